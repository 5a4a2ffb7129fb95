#include "ui/views/quantization_view.h"

#include "base/arithmetic.h"
#include "model/operator_table.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/histogram_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

#include <cmath>

namespace carina::ui {

QuantizationView::QuantizationView()
    : DocumentView(0), table_(named(new Table, "quantization", tr("Quantized tensors"))), title_(new ElidedLabel),
      form_(named(new QComboBox, "histogramForm", tr("Form of the values"))), histogram_(new HistogramPlot),
      scales_(named(new Plot, "scales", tr("Scale of each channel"))),
      ranges_(named(new Plot, "ranges", tr("Real range of each operator's output"))), placeholder_(placeholderLabel()) {
    form_->addItems({tr("As stored"), tr("Dequantized")});
    connect(form_, &QComboBox::currentIndexChanged, this, &QuantizationView::showSelection);
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            selection().select(Location{subgraphIndex(), -1, tensors_[items.back()]});
        }
    });
    scales_->setAxes(tr("Channel"), Plot::Ticks::Integers, tr("Scale"), Plot::Ticks::Plain);
    scales_->describeItem = [this](int channel) {
        return tr("Channel %1: %2").arg(channel).arg(realText(scales_->blocks()[channel].area.height()));
    };
    ranges_->setAxes(tr("Operator"), Plot::Ticks::Integers, tr("Real range"), Plot::Ticks::Plain);
    ranges_->describeItem = [this](int op) {
        const QRectF& area = ranges_->blocks()[op].area;
        return tr("%1\n%2 to %3")
            .arg(locationText(model(), {subgraphIndex(), op}), realText(area.top()), realText(area.bottom()));
    };
    ranges_->chooseItem = [this](int op) {
        const std::vector<int>& outputs = model().subgraph(subgraphIndex()).op(op).outputs;
        selection().select(Location{subgraphIndex(), -1, outputs.empty() ? -1 : outputs.front()});
    };

    QHBoxLayout* controls = controlRow();
    controls->addWidget(title_, 1);
    controls->addWidget(form_);
    auto* plots = new QHBoxLayout;
    for (QWidget* plot : std::initializer_list<QWidget*>{histogram_, scales_, ranges_, placeholder_}) {
        plots->addWidget(plot, 1);
    }
    auto* right = new QWidget;
    QVBoxLayout* rightColumn = tightColumn(right);
    rightColumn->addLayout(controls);
    rightColumn->addLayout(plots, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(table_);
    splitter->addWidget(right);
    splitter->setSizes({6200, 3800});
    tightColumn(this)->addWidget(splitter);
}

void QuantizationView::showContent() {
    const model::Subgraph& subgraph = model().subgraph(subgraphIndex());
    tensors_.clear();
    for (int tensor = 0; tensor < subgraph.tensorCount(); ++tensor) {
        if (analysis::realRange(subgraph.tensor(tensor))) {
            tensors_.push_back(tensor);
        }
    }
    // Accuracy is mostly lost in the activations, and a range means most beside those before and after it.
    const model::Connections links = model::connections(subgraph);
    std::ranges::stable_sort(tensors_, {}, [&](int tensor) {
        const bool isConstant = subgraph.tensor(tensor).isConstant();
        return std::pair(isConstant, isConstant && !links.consumers[tensor].empty() ? links.consumers[tensor].front()
                                                                                    : links.producer[tensor]);
    });
    table_->setVisible(!tensors_.empty());
    placeholder_->setText(
        model().format == model::Format::Tosa
            ? tr("TOSA keeps its scales in RESCALE operators, and none on tensors. Select an operator to see how its "
                 "weights are spread.")
            : tr("No activation is quantized. Select an operator to see how its weights are spread."));
    listTensors();
}

void QuantizationView::listTensors() {
    const auto tensors = std::make_shared<const std::vector<int>>(tensors_);
    const auto at = [tensors, subgraph = sharedSubgraph()](int item) -> const model::Tensor& {
        return subgraph->tensor((*tensors)[item]);
    };
    const auto rangeColumn = [at](const QString& title, double analysis::RealRange::* part) {
        const auto value = [at, part](int item) { return (*analysis::realRange(at(item))).*part; };
        return Column{title, 9, [value](int item) { return realText(value(item), 4); }, value};
    };
    const auto owner =
        [tensors, subgraph = sharedSubgraph(),
         links = std::make_shared<const model::Connections>(model::connections(*sharedSubgraph()))](int item) {
            const int tensor = (*tensors)[item];
            const bool isWritten = links->producer[tensor] != model::kAbsent;
            if (!isWritten && (!subgraph->tensor(tensor).isConstant() || links->consumers[tensor].empty())) {
                return QString();
            }
            return toQt(model::operatorLabel(*subgraph,
                                             isWritten ? links->producer[tensor] : links->consumers[tensor].front()));
        };
    const auto flag = [tensors, source = document().report().source, subgraph = subgraphIndex()](int item) {
        const auto isAboutRange = [&](const report::Finding& finding) {
            return (finding.code == "range-spike" || finding.code == "shared-scale") &&
                   finding.where.subgraph == subgraph && finding.where.tensor == (*tensors)[item];
        };
        return std::ranges::any_of(source->findings, isAboutRange) ? iconOf(Tone::Warning) : QIcon();
    };
    const auto zeroPoint = [at](int item) { return static_cast<double>(at(item).quantization.zeroPointAt()); };
    table_->setContent(
        countOf(tensors_),
        {{QStringLiteral("#"), countOf(QString::number(sharedSubgraph()->tensorCount())),
          [tensors](int item) { return QString::number((*tensors)[item]); },
          [tensors](int item) { return (*tensors)[item]; }},
         {tr("Operator"), 20, owner, {}, flag},
         {tr("Tensor"), 0, [at](int item) { return layerText(at(item).name); }, {}, {}, true},
         {tr("Type"), 6, [at](int item) { return toQt(model::typeName(at(item).type)); }},
         rangeColumn(tr("From"), &analysis::RealRange::min),
         rangeColumn(tr("To"), &analysis::RealRange::max),
         rangeColumn(tr("Step"), &analysis::RealRange::largestStep),
         {tr("Zero"), 4, [zeroPoint](int item) { return realText(zeroPoint(item)); }, zeroPoint},
         Column::amount(tr("Scales"), 5, exactText, [at](int item) { return countOf(at(item).quantization.scale); })});
}

void QuantizationView::showSelection() {
    const auto subgraph = sharedSubgraph();
    int chosen = selection().current().tensor;
    if (const int op = selection().op(); op >= 0) {
        chosen = weightsOf(*subgraph, op);
        if (chosen == model::kAbsent && !subgraph->op(op).outputs.empty()) {
            chosen = subgraph->op(op).outputs.front();
        }
    }
    const auto row = std::ranges::find(tensors_, chosen);
    table_->selectItems(row == tensors_.end() ? std::vector<int>()
                                              : std::vector{static_cast<int>(row - tensors_.begin())});

    const model::Tensor* weights =
        chosen >= 0 && hasHistogram(subgraph->tensor(chosen)) ? &subgraph->tensor(chosen) : nullptr;
    const bool showsScales = weights != nullptr && weights->quantization.isPerChannel();
    histogram_->setVisible(weights != nullptr);
    form_->setVisible(weights != nullptr && (weights->isQuantized() || weights->quantization.details));
    scales_->setVisible(showsScales);
    ranges_->hide();
    placeholder_->hide();
    if (weights == nullptr) {
        drawRanges(chosen);
        return;
    }
    title_->setText(tr("Values of %1").arg(toQt(model::tensorLabel(*subgraph, chosen))));
    histogram_->showTensor(subgraph, chosen,
                           form_->currentIndex() == 0 ? analysis::ValueView::Stored : analysis::ValueView::Real);
    if (showsScales) {
        drawScales(weights->quantization);
    }
}

void QuantizationView::drawScales(const model::Quantization& quantization) {
    std::vector<Block> bars;
    double largest = 0;
    for (const float scale : quantization.scale) {
        const double height = std::isfinite(scale) ? scale : 0;
        largest = std::max(largest, height);
        bars.push_back({QRectF(countOf(bars) - 0.5, 0, 1, height), colourOf(Hue::Green)});
    }
    scales_->setExtent({-0.5, countOf(bars) - 0.5}, {0, largest * 1.05});
    scales_->setBlocks(std::move(bars));
}

void QuantizationView::drawRanges(int chosenTensor) {
    const model::Subgraph& subgraph = model().subgraph(subgraphIndex());
    std::vector<Block> bars;
    QCPRange extent(0, 0);
    for (const model::Operator& op : subgraph.operators) {
        const model::Tensor* output = subgraph.output(op);
        analysis::RealRange range =
            (output == nullptr ? std::nullopt : analysis::realRange(*output)).value_or(analysis::RealRange{});
        if (!std::isfinite(range.max - range.min)) {
            range = {};
        }
        extent = {std::min(extent.lower, range.min), std::max(extent.upper, range.max)};
        bars.push_back({QRectF(countOf(bars) - 0.45, range.min, 0.9, range.max - range.min), colourOf(Hue::Blue),
                        output != nullptr && op.outputs.front() == chosenTensor});
    }
    const bool isQuantized = extent.size() > 0;
    title_->setText(isQuantized ? tr("What each operator's output can hold. Select weights to see their values.")
                                : QString());
    ranges_->setVisible(isQuantized);
    placeholder_->setVisible(!isQuantized);
    ranges_->setExtent(Plot::slotsFor(countOf(bars)), extent * 1.05);
    ranges_->setBlocks(std::move(bars));
}

} // namespace carina::ui
