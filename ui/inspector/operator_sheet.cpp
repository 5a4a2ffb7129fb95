#include "ui/inspector/sheets.h"

#include "analysis/runtime_support.h"
#include "base/arithmetic.h"
#include "layout/diagram.h"
#include "model/operator_table.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/tables.h"
#include "ui/common/words.h"
#include "ui/document/document_view.h"
#include "ui/inspector/links.h"

#include <QCoreApplication>
#include <algorithm>

namespace carina::ui {
namespace {

class OperatorSheet {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::OperatorSheet)

public:
    OperatorSheet(const report::Report& report, int subgraph, int op)
        : report_(report), model_(*report.source->model), where_{subgraph, op}, op_(model_.subgraph(subgraph).op(op)) {}

    Sheet single() {
        sheet_.title(toQt(model::operatorName(op_)), QStringLiteral("#%1").arg(where_.op));
        if (const model::Tensor* result = model_.subgraph(where_.subgraph).output(op_);
            result != nullptr && !result->name.empty()) {
            sheet_.paragraph(Markup::muted(layerText(result->name).replace(u'/', QStringLiteral("/\u200b"))));
        }
        sheet_.paragraph(translate(analysis::explainOperator(op_)));
        if (report_.build) {
            addPlacement(report_.build->operators[where_.subgraph][where_.op]);
        }
        addFindings(sheet_, report::sourceFindings(report_), where_);
        addOptions();
        addOperands();
        addWork({where_.op});
        if (model::isTfliteOrCircle(model_.format)) {
            addRuntimes();
        }
        return sheet_;
    }

    Sheet several(const std::vector<int>& operators) {
        sheet_.title(tr("%1 operators").arg(exactText(countOf(operators))));
        std::vector<Location> places;
        int64_t cycles = 0;
        for (const int op : operators) {
            places.push_back({where_.subgraph, op});
            cycles += report_.build ? report_.build->operators[where_.subgraph][op].cycles : 0;
        }
        if (cycles > 0) {
            sheet_.callout(Tone::Neutral, cyclesText(cycles));
        }
        addWork(operators);
        sheet_.section(tr("Operators"));
        sheet_.paragraph(linksTo(model_, places));
        return sheet_;
    }

    Sheet command(int index) {
        const std::optional<container::CompiledModel>& decoded = report_.source->decoded;
        const npu::Call* call = decoded ? decoded->findCall(where_.subgraph, where_.op) : nullptr;
        if (call == nullptr || index >= countOf(call->decoded.stream)) {
            return single();
        }
        sheet_.title(tr("NPU command"), QStringLiteral("#%1").arg(index));
        sheet_.paragraph(linksTo(model_, std::array{where_}));
        if (const npu::TimelineEntry* timing = timingOf(index); timing != nullptr && timing->chargedCycles > 0) {
            sheet_.callout(Tone::Neutral,
                           Markup(cyclesText(timing->chargedCycles)).addLine(limitText(timing->cost.limit)));
        }
        sheet_.code(toQt(npu::describe(call->decoded.stream[index])));
        return sheet_;
    }

private:
    [[nodiscard]] const npu::TimelineEntry* timingOf(int index) const {
        if (report_.build) {
            for (const compile::TimedCall& call : report_.build->compiled.calls) {
                if (call.subgraph == where_.subgraph && call.op == where_.op &&
                    index < countOf(call.timeline.entries)) {
                    return &call.timeline.entries[index];
                }
            }
        }
        return nullptr;
    }

    [[nodiscard]] QString cyclesText(int64_t cycles) const {
        return tr("An estimated %1 cycles: %2, or %3 of the NPU's time.")
            .arg(countText(cycles), durationText(report_.build->settings.target.seconds(cycles)),
                 percentText(share(cycles, report_.build->usage.npuCycles)));
    }

    [[nodiscard]] QString limitText(npu::Unit unit) const {
        return tr("Limited by: %1").arg(translate(report::unitText(unit, report_.build->settings)));
    }

    void addPlacement(const report::OperatorResult& result) {
        const compile::Placement& placement = result.placement;
        if (placement.device == compile::Device::Cpu) {
            Markup text = Markup::strong(tr("Runs on the CPU"));
            for (const Text& sentence : {placement.reason, placement.remedy}) {
                text.addLine(translate(sentence));
            }
            if (result.roughCpuCycles > 0) {
                text.addLine(
                    Markup::muted(tr("Roughly %1 CPU cycles, or %2.")
                                      .arg(countText(result.roughCpuCycles),
                                           durationText(report_.build->settings.cpuSeconds(result.roughCpuCycles)))));
            }
            sheet_.callout(Tone::Warning, text);
        } else if (placement.device == compile::Device::None) {
            sheet_.callout(Tone::Neutral,
                           Markup::strong(tr("Folded away")).addLine(tr("Nothing of it is left to run.")));
        } else {
            Markup text = Markup::strong(tr("Runs on the NPU"));
            if (result.cycles > 0) {
                text.addLine(cyclesText(result.cycles));
            } else if (report_.build->hasCycles) {
                text.addLine(tr("It takes no cycles of its own."));
            }
            if (result.limit && result.cycles > 0) {
                text.addLine(limitText(*result.limit));
            }
            sheet_.callout(Tone::Neutral, text);
        }
    }

    [[nodiscard]] Markup optionValue(const model::OptionField& field, size_t index) const {
        // The schema's default for this field is the number of FLOAT32, and stands for no choice.
        if (field.name == "quantized_bias_type" && op_.options.integer(field.name) == 0) {
            return Markup::muted(tr("not set"));
        }
        const auto& value = op_.options.values()[index];
        // One for each channel.
        if (const auto* all = std::get_if<std::vector<double>>(&value);
            field.name == "factor" && all != nullptr && !all->empty()) {
            return QString(realText(std::ranges::min(*all), 4) + QStringLiteral(" … ") +
                           realText(std::ranges::max(*all), 4));
        }
        constexpr size_t kMostLetters = 160;
        return toQt(layout::shortened(model::optionText(field, value), kMostLetters));
    }

    void addOptions() {
        sheet_.section(tr("Options"));
        for (size_t index = 0; index < op_.options.fields().size(); ++index) {
            if (const model::OptionField& field = op_.options.fields()[index]; !field.deprecated) {
                sheet_.wideRow(toQt(field.name), optionValue(field, index));
            }
        }
        for (const model::UnknownField& field : model_.unknownFields) {
            if (field.subgraph == where_.subgraph && field.op == where_.op) {
                sheet_.wideRow(toQt(field.table) + QStringLiteral(" #%1").arg(field.id), tr("unknown"));
            }
        }
        addValueTree(sheet_, analysis::customOptions(op_));

        sheet_.section(tr("Calls"));
        for (const model::SubgraphCall& call : model::calledSubgraphs(op_)) {
            if (call.subgraph >= 0 && call.subgraph < model_.subgraphCount()) {
                sheet_.wideRow(toQt(call.field),
                               Link{Link::Kind::Subgraph, call.subgraph}.labelled(subgraphText(model_, call.subgraph)));
            }
        }
    }

    void addOperands() {
        addTensors(tr("Inputs"), op_.inputs, [this](size_t position) { return toQt(model::inputName(op_, position)); });
        const auto byPosition = [](size_t position) { return QString::number(position); };
        addTensors(tr("Outputs"), op_.outputs, byPosition);
        addTensors(tr("Intermediates"), op_.intermediates, byPosition);
    }

    void addTensors(const QString& heading, const std::vector<int>& tensors,
                    const std::function<QString(size_t)>& nameOf) {
        sheet_.section(heading);
        for (size_t position = 0; position < std::min(tensors.size(), kMostLinks); ++position) {
            sheet_.narrowRow(nameOf(position), tensors[position] == model::kAbsent
                                                   ? Markup::muted(tr("left out"))
                                                   : tensorSummary(model_, where_.subgraph, tensors[position]));
        }
        if (tensors.size() > kMostLinks) {
            sheet_.paragraph(Markup::muted(tr("and %1 more").arg(tensors.size() - kMostLinks)));
        }
    }

    void addWork(const std::vector<int>& operators) {
        sheet_.section(tr("Work"));
        const auto add = [&](const QString& name, int64_t analysis::Workload::* part, QString (*format)(int64_t)) {
            int64_t total = 0;
            for (const int op : operators) {
                total = checkedAdd(total, report_.source->workload.operators[where_.subgraph][op].*part)
                            .value_or(INT64_MAX);
            }
            if (total > 0) {
                sheet_.row(name, format(total));
            }
        };

        add(tr("Parameters"), &analysis::Workload::parameters, exactText);
        add(tr("Constants"), &analysis::Workload::constantBytes, bytesText);
        if (!report::needsInputSizes(*report_.source)) {
            add(tr("MACs"), &analysis::Workload::macs, exactText);
            add(tr("Activations"), &analysis::Workload::activationBytes, bytesText);
        }
    }

    void addRuntimes() {
        sheet_.section(tr("Runtimes, at operator version %1").arg(op_.version));
        for (const analysis::Runtime runtime : analysis::kRuntimes) {
            sheet_.row(toQt(analysis::runtimeName(runtime)),
                       translate(analysis::supportText(analysis::runtimeSupport(runtime, op_))));
        }
    }

    const report::Report& report_;
    const model::Model& model_;
    Location where_;
    const model::Operator& op_;
    Sheet sheet_;
};

void addValueNode(Sheet& sheet, const analysis::ValueNode& node, const QString& name, int depth, int& rowsLeft) {
    using Kind = analysis::ValueNode::Kind;
    if (rowsLeft-- <= 0) {
        return;
    }
    const QString label = QString(qsizetype{3} * depth, QChar::Nbsp) + name;
    const auto isBranch = [](const analysis::ValueNode& child) { return !child.children.empty(); };
    if (node.children.empty() || (node.kind == Kind::List && std::ranges::none_of(node.children, isBranch))) {
        const QString text = toQt(node.children.empty() ? node.text : analysis::valueText(node));
        sheet.wideRow(label,
                      node.isDefault ? Markup::muted(OperatorSheet::tr("%1 (default)").arg(text)) : Markup(text));
        return;
    }
    sheet.wideRow(label, {});
    for (int index = 0; index < countOf(node.children); ++index) {
        const analysis::ValueNode& child = node.children[index];
        addValueNode(sheet, child, node.kind == Kind::List ? QString::number(index) : toQt(child.name), depth + 1,
                     rowsLeft);
    }
}

} // namespace

Sheet operatorSheet(const report::Report& report, int subgraph, int op) {
    return OperatorSheet(report, subgraph, op).single();
}

Sheet operatorsSheet(const report::Report& report, int subgraph, const std::vector<int>& operators) {
    return OperatorSheet(report, subgraph, operators.back()).several(operators);
}

Sheet commandSheet(const report::Report& report, int subgraph, int op, int command) {
    return OperatorSheet(report, subgraph, op).command(command);
}

void addValueTree(Sheet& sheet, const analysis::ValueNode& root) {
    using Kind = analysis::ValueNode::Kind;
    if (root.kind != Kind::Map) {
        if (root.kind != Kind::Null) {
            sheet.code(toQt(root.children.empty() ? root.text : analysis::valueText(root)));
        }
        return;
    }
    int rowsLeft = 500;
    for (const analysis::ValueNode& child : root.children) {
        addValueNode(sheet, child, toQt(child.name), 0, rowsLeft);
    }
    if (rowsLeft < 0) {
        sheet.paragraph(Markup::muted(OperatorSheet::tr("The rest is not shown.")));
    }
}

void addFindings(Sheet& sheet, const std::vector<report::Finding>& findings, const Location& where) {
    for (const report::Finding& finding : findings) {
        if (finding.where.subgraph == where.subgraph &&
            (where.op >= 0 ? finding.where.op == where.op : finding.where.tensor == where.tensor)) {
            sheet.callout(toneOf(finding.severity), translate(finding));
        }
    }
}

} // namespace carina::ui
