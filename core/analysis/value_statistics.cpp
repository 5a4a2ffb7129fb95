#include "analysis/quantization.h"

#include "model/values.h"

#include <algorithm>
#include <cmath>

namespace carina::analysis {

using namespace model;

std::optional<RealRange> realRange(const Tensor& tensor) {
    if (!tensor.isQuantized() || !isInteger(tensor.type)) {
        return std::nullopt;
    }
    const Quantization& quantization = tensor.quantization;
    const IntegerRange levels = integerRange(tensor.type);
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    RealRange range{kInfinity, -kInfinity, kInfinity, -kInfinity};
    for (std::size_t channel = 0; channel < quantization.scale.size(); ++channel) {
        const double step = quantization.scale[channel];
        const auto zeroPoint = static_cast<double>(quantization.zeroPointAt(channel));
        range = {std::min(range.min, step * (static_cast<double>(levels.min) - zeroPoint)),
                 std::max(range.max, step * (static_cast<double>(levels.max) - zeroPoint)),
                 std::min(range.smallestStep, step), std::max(range.largestStep, step)};
    }
    return std::isfinite(range.max - range.min) ? std::optional(range) : std::nullopt;
}

std::optional<Histogram> histogram(const Subgraph& subgraph, const Tensor& tensor, ValueView view, int binCount) {
    constexpr std::size_t kMostValues = 16'000'000;
    std::vector<double> values;
    try {
        values =
            view == ValueView::Real ? realValues(subgraph, tensor, kMostValues) : storedValues(tensor, kMostValues);
    } catch (const Failure&) {
        return std::nullopt;
    }
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty()) {
        return std::nullopt;
    }
    const auto [min, max] = std::ranges::minmax(values);
    Histogram result{.lower = min, .upper = max, .min = min, .max = max, .sampled = std::ssize(values)};

    // Bins that do not line up with the levels would draw a comb that is not in the data.
    const bool scaled = view == ValueView::Real && tensor.isQuantized();
    const bool hasLevels =
        isInteger(tensor.type) && !tensor.quantization.details && !(scaled && tensor.quantization.isPerChannel());
    const double step = scaled ? std::abs(tensor.quantization.scaleAt()) : 1.0;
    if (min == max || (hasLevels && std::round((max - min) / step) < binCount)) {
        binCount = min == max ? 1 : static_cast<int>(std::round((max - min) / step)) + 1;
        result.lower -= step / 2;
        result.upper += step / 2;
    }
    result.counts.resize(binCount);
    const auto count = static_cast<double>(values.size());
    for (const double value : values) {
        const double bin = (value - result.lower) / (result.upper - result.lower) * binCount;
        ++result.counts[bin > 0 ? static_cast<std::size_t>(std::min<double>(bin, binCount - 1)) : 0];
        result.mean += value / count;
        result.zeros += value == 0 ? 1 : 0;
    }
    double variance = 0;
    for (const double value : values) {
        variance += (value - result.mean) * (value - result.mean) / count;
    }
    result.deviation = std::sqrt(variance);
    return result;
}

} // namespace carina::analysis
