#include "ui/inspector/sheets.h"

#include "analysis/quantization.h"
#include "base/arithmetic.h"
#include "base/result.h"
#include "model/values.h"
#include "report/assess/findings.h"
#include "ui/common/words.h"
#include "ui/inspector/links.h"
#include "ui/inspector/values_dialog.h"

#include <QCoreApplication>

namespace carina::ui {
namespace {

constexpr size_t kPreviewValues = 8;

// The first few of `total` values.
template <typename Values>
QString listText(const Values& values, size_t total = 0) {
    QStringList parts;
    for (size_t index = 0; index < std::min(values.size(), kPreviewValues); ++index) {
        const auto value = static_cast<double>(values[index]);
        parts << (value == std::trunc(value) ? realText(value, 16) : realText(value));
    }
    if (std::max(total, values.size()) > kPreviewValues) {
        parts << QStringLiteral("…");
    }
    return parts.join(listSeparator());
}

QString previewText(const model::Tensor& tensor) {
    // A sparse tensor would have to be made dense first, whatever its size.
    if (tensor.sparsity || !model::hasNumericValues(tensor)) {
        return {};
    }
    return attempt([&] {
               return listText(model::storedValues(tensor, kPreviewValues), static_cast<size_t>(tensor.elementCount()));
           })
        .value_or(QString());
}

class TensorSheet {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::TensorSheet)

public:
    TensorSheet(const report::Report& report, int subgraph, int tensor)
        : report_(report), model_(*report.source->model), subgraph_(model_.subgraph(subgraph)),
          where_{subgraph, -1, tensor}, tensor_(subgraph_.tensor(tensor)) {}

    Sheet write() {
        sheet_.title(tr("Tensor"), QStringLiteral("#%1").arg(where_.tensor));
        sheet_.paragraph(toQt(tensor_.name));
        addFindings(sheet_, report::sourceFindings(report_), where_);
        addForm();
        addQuantization();
        addSparsity();
        addValues();
        addConnections();
        addPlace();
        return sheet_;
    }

private:
    void addForm() {
        sheet_.row(tr("Type"), toQt(model::typeName(tensor_.type)));
        sheet_.row(tr("Shape"), toQt(model::shapeText(tensor_)));
        const model::Tensor& stored = report_.source->stored->subgraph(where_.subgraph).tensor(where_.tensor);
        if (stored.shape != tensor_.shape) {
            sheet_.row(tr("Stored shape"), toQt(model::shapeText(stored.shape)));
        }
        if (!stored.shapeSignature.empty() && stored.shapeSignature != stored.shape) {
            sheet_.row(tr("Shape signature"), listText(stored.shapeSignature));
        }
        if (!tensor_.hasDynamicShape()) {
            sheet_.row(tr("Elements"), exactText(tensor_.elementCount()));
            sheet_.row(tr("Size"), bytesText(tensor_.sizeBytes()));
        }
        if (tensor_.isVariable) {
            sheet_.row(tr("Role"), tr("variable, kept between inferences"));
        }
        const auto external =
            std::ranges::find(model_.externalBuffers, tensor_.externalBuffer, &model::ExternalBuffer::id);
        if (tensor_.externalBuffer != 0 && external != model_.externalBuffers.end() &&
            external->group < model_.externalFiles.size()) {
            sheet_.row(tr("Data file"), toQt(model_.externalFiles[external->group]));
        }
        for (const model::VariantSubType& variant : tensor_.variants) {
            sheet_.row(tr("Holds"), toQt(model::typeName(variant.type) + " " + model::shapeText(variant.shape)));
        }
        for (const model::UnknownField& field : model_.unknownFields) {
            if (field.subgraph == where_.subgraph && field.tensor == where_.tensor) {
                sheet_.row(toQt(field.table) + QStringLiteral(" #%1").arg(field.id), tr("unknown"));
            }
        }
    }

    void addQuantization() {
        const model::Quantization& quantization = tensor_.quantization;
        sheet_.section(tr("Quantization"));
        if (const std::optional<analysis::RealRange> range = analysis::realRange(tensor_)) {
            sheet_.row(tr("Real range"), spanText(range->min, range->max));
            if (quantization.isPerChannel()) {
                sheet_.row(tr("Step"), spanText(range->smallestStep, range->largestStep));
            }
        }
        if (quantization.isPerChannel()) {
            sheet_.row(tr("Channels"),
                       tr("%1, along dimension %2").arg(quantization.scale.size()).arg(quantization.axis));
            sheet_.row(tr("Scales"), listText(quantization.scale));
            sheet_.row(tr("Zero points"), listText(quantization.zeroPoint));
        } else if (!quantization.empty()) {
            sheet_.row(tr("Scale, or step"), realText(quantization.scaleAt(), 9));
            sheet_.row(tr("Zero point"), QString::number(quantization.zeroPointAt()));
        }
        if (!quantization.min.empty() && !quantization.max.empty()) {
            sheet_.row(tr("Calibrated on"),
                       spanText(std::ranges::min(quantization.min), std::ranges::max(quantization.max)));
        }
        if (quantization.details) {
            addQuantizationDetails(*quantization.details);
        }
    }

    void addQuantizationDetails(const model::QuantizationDetails& details) {
        const QStringList kinds{tr("custom"), tr("blockwise"), tr("along several axes"), tr("microscaling")};
        sheet_.row(tr("Scheme"), kinds[static_cast<int>(details.kind)]);
        if (details.blockSize != 0) {
            sheet_.row(tr("Block size"), exactText(details.blockSize));
        }
        if (!details.axes.empty()) {
            sheet_.row(tr("Axes"), listText(details.axes));
        }
        for (const auto& [name, tensor] :
             {std::pair(tr("Scales"), details.scalesTensor), std::pair(tr("Zero points"), details.zeroPointsTensor)}) {
            if (tensor >= 0 && tensor < subgraph_.tensorCount()) {
                sheet_.row(name, tensorSummary(model_, where_.subgraph, tensor));
            }
        }
        if (!details.custom.empty()) {
            constexpr size_t kShownBytes = 256;
            const auto shown = details.custom.span().first(std::min(details.custom.size(), kShownBytes));
            sheet_.code(QString::fromLatin1(QByteArrayView(shown).toByteArray().toHex(' ')));
        }
    }

    void addSparsity() {
        if (!tensor_.sparsity) {
            return;
        }
        sheet_.section(tr("Sparsity"));
        sheet_.row(tr("Stored"), bytesText(static_cast<int64_t>(tensor_.data.size())));
        sheet_.row(tr("Traversal order"), listText(tensor_.sparsity->traversalOrder));
        if (!tensor_.sparsity->blockMap.empty()) {
            sheet_.row(tr("Block map"), listText(tensor_.sparsity->blockMap));
        }
        QStringList dimensions;
        for (const model::SparseDimension& dimension : tensor_.sparsity->dimensions) {
            dimensions << (dimension.layout == model::SparseDimension::Layout::Dense
                               ? tr("dense, %1").arg(dimension.denseSize)
                               : tr("compressed, %1 indices").arg(dimension.indices.values.size()));
        }
        sheet_.row(tr("Dimensions"), dimensions.join(u'\n'));
    }

    void addValues() {
        if (ValuesDialog::canShow(tensor_)) {
            sheet_.section(tr("Values"));
            sheet_.paragraph(Markup(previewText(tensor_))
                                 .addLine(Link{Link::Kind::Values, where_.subgraph, where_.tensor}.labelled(
                                     tr("Show and export all…"))));
        }
    }

    void addConnections() {
        const auto holds = [this](const std::vector<int>& tensors) {
            return std::ranges::find(tensors, where_.tensor) != tensors.end();
        };
        std::vector<Location> writers;
        std::vector<Location> readers;
        for (int op = 0; op < subgraph_.operatorCount(); ++op) {
            if (holds(subgraph_.op(op).outputs)) {
                writers.push_back({where_.subgraph, op});
            }
            if (holds(subgraph_.op(op).inputs)) {
                readers.push_back({where_.subgraph, op});
            }
        }
        sheet_.section(tr("Written by"));
        sheet_.paragraph(
            linksTo(model_, writers).addLine(holds(subgraph_.inputs) ? tr("The caller: it is an input.") : QString()));
        sheet_.section(tr("Read by"));
        sheet_.paragraph(linksTo(model_, readers)
                             .addLine(holds(subgraph_.outputs) ? tr("The caller: it is an output.") : QString()));
    }

    void addPlace() {
        sheet_.section(tr("In memory"));
        const std::optional<container::CompiledModel>& decoded = report_.source->decoded;
        if (decoded && decoded->offsetOf(where_.subgraph, where_.tensor) != container::kUnplanned) {
            sheet_.row(tr("Arena offset"), exactText(decoded->offsetOf(where_.subgraph, where_.tensor)));
        }
        if (!report_.build || decoded) {
            return;
        }
        for (const compile::Allocation& allocation : report_.build->compiled.memory.allocations) {
            if (allocation.source.subgraph == where_.subgraph && allocation.source.tensor == where_.tensor) {
                sheet_.row(allocation.inFastScratch ? tr("Cache offset") : tr("Arena offset"),
                           exactText(allocation.address));
                sheet_.row(allocation.kind == compile::Allocation::Kind::RollingBuffer ? tr("Rolling buffer")
                                                                                       : tr("Buffer"),
                           bytesText(allocation.sizeBytes));
                if (allocation.paddingBytes > 0) {
                    sheet_.row(tr("Of that, padding"), bytesText(allocation.paddingBytes));
                }
                return;
            }
        }
    }

    static QString spanText(double from, double to) { return tr("%1 to %2").arg(realText(from), realText(to)); }

    const report::Report& report_;
    const model::Model& model_;
    const model::Subgraph& subgraph_;
    Location where_;
    const model::Tensor& tensor_;
    Sheet sheet_;
};

} // namespace

Sheet tensorSheet(const report::Report& report, int subgraph, int tensor) {
    return TensorSheet(report, subgraph, tensor).write();
}

Markup tensorSummary(const model::Model& model, int subgraph, int index) {
    constexpr qsizetype kLongestName = 26;
    const model::Tensor& tensor = model.subgraph(subgraph).tensor(index);
    const QString name = layerText(tensor.name);
    Markup summary = Link{Link::Kind::Tensor, subgraph, index}.labelled(
        name.isEmpty()               ? QStringLiteral("#%1").arg(index)
        : name.size() > kLongestName ? u'…' + name.right(kLongestName - 1)
                                     : name);
    summary.addLine(toQt(model::typeName(tensor.type) + " " + model::shapeText(tensor)));

    const model::Quantization& quantization = tensor.quantization;
    if (quantization.isPerChannel()) {
        summary.addLine(Markup::muted(TensorSheet::tr("%1 scales, one a channel").arg(quantization.scale.size())));
    } else if (!quantization.empty()) {
        summary.addLine(Markup::muted(TensorSheet::tr("scale %1, zero %2")
                                          .arg(realText(quantization.scaleAt(), 4))
                                          .arg(quantization.zeroPointAt())));
    }
    if (const QString values =
            tensor.elementCount() <= static_cast<int64_t>(kPreviewValues) ? previewText(tensor) : QString();
        !values.isEmpty()) {
        summary.addLine(QStringLiteral("= ") + values);
    }
    return summary;
}

} // namespace carina::ui
