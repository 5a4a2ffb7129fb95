#include "ui/views/histogram_plot.h"

#include "analysis/operands.h"
#include "base/arithmetic.h"
#include "base/result.h"
#include "model/values.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace carina::ui {

HistogramPlot::HistogramPlot() {
    named(this, "histogram", tr("Histogram of the values"));
}

void HistogramPlot::showTensor(const std::shared_ptr<const model::Subgraph>& subgraph, int tensor,
                               analysis::ValueView view) {
    reset();
    const int binCount = subgraph->tensor(tensor).elementCount() < 4096 ? 64 : 256;
    counting_.start(
        {},
        [=](const Job&) {
            return attempt([&] { return analysis::histogram(*subgraph, subgraph->tensor(tensor), view, binCount); })
                .value_or(std::nullopt);
        },
        [this](const std::optional<analysis::Histogram>& histogram) {
            if (histogram && !histogram->counts.empty()) {
                draw(*histogram);
            }
        });
}

void HistogramPlot::draw(const analysis::Histogram& histogram) {
    const double binWidth = (histogram.upper - histogram.lower) / countOf(histogram.counts);
    std::vector<Block> bins;
    for (int bin = 0; bin < countOf(histogram.counts); ++bin) {
        const auto count = static_cast<double>(histogram.counts[bin]);
        bins.push_back({QRectF(histogram.lower + bin * binWidth, 0, binWidth, count), colourOf(Hue::Blue)});
    }
    const auto brief = [](double value) { return realText(value, 3); };
    setAxes(tr("Mean %1, σ %2, %3 zero")
                .arg(brief(histogram.mean), brief(histogram.deviation),
                     percentText(share(histogram.zeros, histogram.sampled))),
            Ticks::Plain, {}, Ticks::Counts);
    yAxis->ticker()->setTickCount(2);
    setExtent({histogram.lower, histogram.upper}, {0, 1.05 * static_cast<double>(std::ranges::max(histogram.counts))});
    setBlocks(std::move(bins));
    describeItem = [this](int bin) {
        const QRectF& area = blocks()[bin].area;
        return tr("%1 to %2: %3")
            .arg(realText(area.left()), realText(area.right()), exactText(qRound64(area.height())));
    };
}

bool hasHistogram(const model::Tensor& tensor) {
    constexpr int64_t kFewestValues = 8;
    return tensor.elementCount() >= kFewestValues && model::hasNumericValues(tensor);
}

int weightsOf(const model::Subgraph& subgraph, int op) {
    int largest = model::kAbsent;
    if (subgraph.op(op).callsNpu()) {
        return largest;
    }
    for (size_t position = 0; position < subgraph.op(op).inputs.size(); ++position) {
        const int input = subgraph.op(op).inputs[position];
        if (input != model::kAbsent && !analysis::isScalingOperand(subgraph.op(op), position) &&
            hasHistogram(subgraph.tensor(input)) &&
            (largest == model::kAbsent ||
             subgraph.tensor(input).elementCount() > subgraph.tensor(largest).elementCount())) {
            largest = input;
        }
    }
    return largest;
}

} // namespace carina::ui
