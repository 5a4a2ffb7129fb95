#include "ui/inspector/sheets.h"

#include "base/arithmetic.h"
#include "model/archive.h"
#include "model/operator_table.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/tables.h"
#include "ui/common/words.h"
#include "ui/document/document_view.h"
#include "ui/inspector/links.h"

#include <QCoreApplication>

#include <map>

namespace carina::ui {
namespace {

class ModelSheet {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::ModelSheet)

public:
    ModelSheet(const report::Report& report, int subgraph)
        : report_(report), source_(*report.source), model_(*source_.model), subgraph_(subgraph) {}

    Sheet write() {
        if (subgraph_ == 0) {
            sheet_.title(toQt(source_.name));
            addTotals();
        } else {
            sheet_.title(subgraphText(model_, subgraph_), tr("subgraph %1").arg(subgraph_));
            addCallers();
        }
        addTensors(tr("Inputs"), model_.subgraph(subgraph_).inputs);
        addTensors(tr("Outputs"), model_.subgraph(subgraph_).outputs);
        if (report_.build && subgraph_ == 0) {
            addResult();
            addTable(report::settingsTable(report_));
        }
        addOperatorCounts();
        addSubgraphs();
        addSignatures();
        addAttachments();
        return sheet_;
    }

private:
    template <typename Add>
    void addRows(size_t count, const Add& add) {
        for (size_t index = 0; index < std::min(count, kMostLinks); ++index) {
            add(static_cast<int>(index));
        }
        if (count > kMostLinks) {
            sheet_.paragraph(Markup::muted(tr("and %1 more").arg(count - kMostLinks)));
        }
    }

    void addTotals() {
        const analysis::Workload& total = source_.workload.total;
        sheet_.row(tr("Format"), translate(report::formatText(model_)));
        if (!model_.description.empty()) {
            sheet_.row(tr("Description"), toQt(model_.description));
        }
        sheet_.row(tr("File size"), bytesText(static_cast<int64_t>(source_.file.size())));
        if (source_.decoded && !source_.decoded->calls.empty()) {
            sheet_.row(tr("Compiled for"), toQt(source_.decoded->acceleratorName));
        }
        if (total.macs > 0 || !source_.isCompiled) {
            const bool isUnknown = report::needsInputSizes(source_);
            sheet_.row(tr("MACs"), isUnknown ? tr("depend on the input's size") : exactText(total.macs));
            sheet_.row(tr("Parameters"), exactText(total.parameters));
        }
        sheet_.row(tr("Constants"), bytesText(total.constantBytes));
    }

    void addCallers() {
        std::vector<Location> callers;
        for (int subgraph = 0; subgraph < model_.subgraphCount(); ++subgraph) {
            for (int op = 0; op < model_.subgraph(subgraph).operatorCount(); ++op) {
                const auto calls = model::calledSubgraphs(model_.subgraph(subgraph).op(op));
                if (std::ranges::find(calls, subgraph_, &model::SubgraphCall::subgraph) != calls.end()) {
                    callers.push_back({subgraph, op});
                }
            }
        }
        if (model_.subgraph(subgraph_).isValidation()) {
            sheet_.paragraph(tr("It checks a delegate's accuracy, and is no part of inference."));
        }
        sheet_.section(tr("Called by"));
        sheet_.paragraph(linksTo(model_, callers));
    }

    void addTensors(const QString& heading, const std::vector<int>& tensors) {
        sheet_.section(heading);
        addRows(tensors.size(), [&](int position) {
            if (tensors[position] != model::kAbsent) {
                sheet_.paragraph(tensorSummary(model_, subgraph_, tensors[position]));
            }
        });
    }

    // The exact figures, which the banner has no room for.
    void addResult() {
        const report::Build& build = *report_.build;
        sheet_.section(report_.preview ? tr("In float, on the CPU") : tr("Result"));
        sheet_.row(translate(report::arenaText(build)),
                   translate(phrase("{0} bytes", formatExact(build.usage.arenaBytes))));
        if (build.usage.npuCycles > 0) {
            sheet_.row(tr("NPU cycles"), tr("%1, estimated").arg(exactText(build.usage.npuCycles)));
        }
    }

    void addTable(const report::Table& table) {
        sheet_.section(translate(table.title));
        for (const report::Row& row : table.rows) {
            // A name such as Ethos_U55_High_End_Embedded may wrap after its underscores.
            sheet_.row(translate(row.front().text),
                       translate(row.back().text).replace(u'_', QStringLiteral("_\u200b")));
        }
    }

    void addOperatorCounts() {
        std::map<std::string, int> byName;
        for (const model::Operator& op : model_.subgraph(subgraph_).operators) {
            ++byName[model::operatorName(op)];
        }
        std::vector<std::pair<std::string, int>> counts(byName.begin(), byName.end());
        std::ranges::stable_sort(counts, std::greater(), &std::pair<std::string, int>::second);
        sheet_.section(tr("Operators"));
        addRows(counts.size(),
                [&](int index) { sheet_.wideRow(toQt(counts[index].first), exactText(counts[index].second)); });
    }

    void addSubgraphs() {
        sheet_.section(tr("Subgraphs"));
        addRows(model_.subgraphCount() > 1 ? model_.subgraphs.size() : 0, [this](int index) {
            sheet_.wideRow(Link{Link::Kind::Subgraph, index}.labelled(subgraphText(model_, index)),
                           tr("operators: %1").arg(model_.subgraph(index).operatorCount()));
        });
    }

    void addSignatures() {
        addRows(model_.signatures.size(), [this](int index) {
            const model::Signature& signature = model_.signatures[index];
            const auto links = [&](const std::vector<model::SignatureTensor>& tensors) {
                Markup lines;
                for (const model::SignatureTensor& entry :
                     std::span(tensors).first(std::min(tensors.size(), kMostLinks))) {
                    lines.addLine(
                        Link{Link::Kind::Tensor, signature.subgraph, entry.tensor}.labelled(toQt(entry.name)));
                }
                return lines;
            };
            sheet_.section(tr("Signature %1").arg(toQt(signature.key)));
            sheet_.row(tr("Subgraph"), Link{Link::Kind::Subgraph, signature.subgraph}.labelled(
                                           subgraphText(model_, signature.subgraph)));
            sheet_.row(tr("Inputs"), links(signature.inputs));
            sheet_.row(tr("Outputs"), links(signature.outputs));
        });
    }

    void addAttachments() {
        sheet_.section(tr("Metadata"));
        addRows(model_.metadata.size(), [this](int index) {
            const model::Metadata& entry = model_.metadata[index];
            sheet_.wideRow(Link{Link::Kind::Metadata, 0, index}.labelled(toQt(entry.name)),
                           bytesText(static_cast<int64_t>(entry.data.size())));
        });
        sheet_.section(tr("Attached files"));
        const std::vector<model::ArchiveMember> members = model::listArchive(model_.archive);
        addRows(members.size(), [&](int index) {
            sheet_.wideRow(Link{Link::Kind::ArchiveMember, 0, index}.labelled(toQt(members[index].name)),
                           bytesText(static_cast<int64_t>(members[index].sizeBytes)));
        });
    }

    const report::Report& report_;
    const report::Source& source_;
    const model::Model& model_;
    int subgraph_;
    Sheet sheet_;
};

} // namespace

Sheet modelSheet(const report::Report& report, int subgraph) {
    return ModelSheet(report, subgraph).write();
}

} // namespace carina::ui
