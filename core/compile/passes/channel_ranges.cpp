#include "compile/passes/channel_ranges.h"

#include "compile/ir/geometry.h"

#include <cmath>

namespace carina::compile {
namespace {

using npu::OpKind;

IntegerRange rangeAt(const ChannelRanges& ranges, int channel, ElementType type) {
    return ranges.empty() ? IntegerRange{lowestOf(type), highestOf(type)} : ranges[channel];
}

IntegerRange centred(const ChannelRanges& ranges, int channel, const npu::Operand& operand) {
    const IntegerRange range = rangeAt(ranges, channel, operand.type);
    return {range.min - operand.zeroPoint, range.max - operand.zeroPoint};
}

// For any rounding to the nearest. Rounding twice can be off by half a step of the first.
IntegerRange scaled(IntegerRange range, Scale scale) {
    constexpr int kFirstShift = 31;
    constexpr double kFar = 1e6;
    const double slack = 0.5 + 1e-6 + (scale.shift > kFirstShift ? std::ldexp(0.5, kFirstShift - scale.shift) : 0);
    const auto real = [&](int64_t value) {
        return std::clamp(std::ldexp(static_cast<double>(value) * scale.multiplier, -scale.shift), -kFar, kFar);
    };
    return {std::llround(std::ceil(real(range.min) - slack)), std::llround(std::floor(real(range.max) + slack))};
}

// Through the zero point, the clamp and the table.
IntegerRange stored(const Lowered& lowered, const Pass& pass, IntegerRange range) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    for (int64_t* end : {&range.min, &range.max}) {
        *end =
            std::clamp<int64_t>(*end + arithmetic.ofm.zeroPoint, arithmetic.activation.min, arithmetic.activation.max);
    }
    if (pass.table == kNone) {
        return range;
    }
    IntegerRange results{INT64_MAX, INT64_MIN};
    for (int64_t value = range.min; value <= range.max; ++value) {
        const uint8_t byte = lowered.tables[pass.table][value - lowestOf(arithmetic.ofm.type)];
        const int64_t result = isSigned(arithmetic.ofm.type) ? int64_t{static_cast<int8_t>(byte)} : int64_t{byte};
        results = {std::min(results.min, result), std::max(results.max, result)};
    }
    return results;
}

bool hasPlainOutput(const npu::Arithmetic& arithmetic) {
    using Activation = npu::Activation;
    const Activation& activation = arithmetic.activation;
    return bytesOf(arithmetic.ofm.type) <= (activation.usesTable() ? 1 : 2) &&
           activation.clampType == Activation::ClampType::Ofm &&
           (activation.function == Activation::Function::None || activation.function == Activation::Function::Table) &&
           activation.min >= lowestOf(arithmetic.ofm.type) && activation.max <= highestOf(arithmetic.ofm.type) &&
           arithmetic.rounding != Rounding::Truncate && arithmetic.rounding != Rounding::Down;
}

// The scaled sums. A weight w over inputs from a to b gives (w (a + b) - |w| (b - a)) / 2 at the least.
template <typename Weight>
PassRanges weighted(const Pass& pass, const Parameters& parameters, const Weight* values, const ChannelRanges& input) {
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    const WeightView& view = parameters.weights;
    const bool isPadded = paddingOf(pass, allRows(pass)).any();
    std::vector<int> middles;
    std::vector<int> widths;
    for (int channel = 0; channel < pass.ifm.shape.depth; ++channel) {
        IntegerRange range = centred(input, channel, pass.arithmetic.ifm);
        range = isPadded ? IntegerRange{std::min<int64_t>(range.min, 0), std::max<int64_t>(range.max, 0)} : range;
        middles.push_back(static_cast<int>(range.min + range.max));
        widths.push_back(static_cast<int>(range.max - range.min));
    }
    const bool isDepthwise = pass.arithmetic.kind == OpKind::Depthwise;
    const int inputs = isDepthwise ? 1 : pass.ifm.shape.depth;
    std::vector<int> weighs(middles.size());
    int64_t zeros = 0;
    PassRanges result;
    for (int output = 0; output < pass.ofm.shape.depth; ++output) {
        const int first = isDepthwise ? output : 0;
        int middle = 0;
        int width = 0;
        for (int tap = 0; tap < kernel.height * kernel.width; ++tap) {
            const Weight* row = values + output * view.outputStride + tap / kernel.width * view.rowStride +
                                tap % kernel.width * view.columnStride;
            for (int channel = 0; channel < inputs; ++channel) {
                const int weight = row[channel * view.inputStride] - view.zeroPoint;
                middle += weight * middles[first + channel];
                width += std::abs(weight) * widths[first + channel];
                weighs[first + channel] |= weight;
                zeros += weight == 0 ? 1 : 0;
            }
        }
        const ScaleRecord& record = parameters.records[output];
        result.output.push_back(scaled(
            {(int64_t{middle} - width) / 2 + record.bias, (int64_t{middle} + width) / 2 + record.bias}, record.scale));
    }
    result.weighsInput.assign(weighs.begin(), weighs.end());
    result.isSparse = 2 * zeros >= int64_t{pass.ofm.shape.depth} * kernel.height * kernel.width * inputs;
    return result;
}

ChannelRanges products(const Pass& pass, const ChannelRanges& input, const ChannelRanges& other) {
    ChannelRanges ranges;
    for (int channel = 0; channel < pass.ofm.shape.depth; ++channel) {
        const IntegerRange a = centred(input, channel, pass.arithmetic.ifm);
        const IntegerRange b = centred(other, channel, pass.arithmetic.ifm2);
        const auto [least, most] = std::minmax({a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max});
        ranges.push_back(scaled({least, most}, pass.arithmetic.ofmScale.value_or(Scale{})));
    }
    return ranges;
}

} // namespace

bool hasSmallSums(const Lowered& lowered, const Pass& pass) {
    constexpr int64_t kMostWeights = 8192;
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const int64_t inputs = arithmetic.kind == OpKind::Depthwise ? 1 : pass.ifm.shape.depth;
    const auto isSmall = [](const ScaleRecord& record) {
        return std::abs(record.bias) <= INT32_MAX - kMostWeights * 255 * 255;
    };
    return npu::hasWeights(arithmetic.kind) && bytesOf(arithmetic.ifm.type) == 1 && !arithmetic.ofmScale &&
           arithmetic.accumulator == npu::Accumulator::Int32 && arithmetic.upscale == npu::Upscale::None &&
           inputs * arithmetic.kernel.height * arithmetic.kernel.width <= kMostWeights &&
           std::ranges::all_of(lowered.parameters[pass.parameters].records, isSmall);
}

PassRanges rangesAfter(const Lowered& lowered, const Pass& pass, const ChannelRanges& input,
                       const ChannelRanges& other) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    PassRanges result;
    if (hasSmallSums(lowered, pass)) {
        const Parameters& parameters = lowered.parameters[pass.parameters];
        result = std::visit([&](const auto* values) { return weighted(pass, parameters, values, input); },
                            parameters.weights.values);
    } else if (arithmetic.kind == OpKind::Mul && bytesOf(arithmetic.ifm.type) == 1) {
        result.output = products(pass, input, other);
    } else if (arithmetic.kind == OpKind::AveragePool && arithmetic.ofmScale && !arithmetic.alwaysDivides &&
               !paddingOf(pass, allRows(pass)).any()) {
        const int64_t taps = int64_t{arithmetic.kernel.height} * arithmetic.kernel.width;
        for (int channel = 0; channel < countOf(input); ++channel) {
            const IntegerRange range = centred(input, channel, arithmetic.ifm);
            result.output.push_back(scaled({taps * range.min, taps * range.max}, *arithmetic.ofmScale));
        }
    } else if (arithmetic.kind == OpKind::MaxPool && arithmetic.ifm == arithmetic.ofm && !arithmetic.ofmScale) {
        for (int channel = 0; channel < countOf(input); ++channel) {
            result.output.push_back(centred(input, channel, arithmetic.ifm));
        }
    }
    result.output.resize(hasPlainOutput(arithmetic) ? result.output.size() : 0);
    for (IntegerRange& range : result.output) {
        range = stored(lowered, pass, range);
    }
    return result;
}

} // namespace carina::compile
