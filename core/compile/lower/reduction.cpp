// Operators that combine the values along axes.

#include "compile/lower/extremum.h"
#include "compile/lower/layer.h"
#include "compile/lower/operators.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/sums.h"
#include "kernels/scaling.h"

#include <algorithm>
#include <cmath>

namespace carina::compile::lowering {
namespace {

std::vector<bool> reducedAxes(const Site& site, int rank) {
    std::vector<bool> isReduced(static_cast<size_t>(rank));
    for (const int64_t axis : rank == 0 ? std::vector<int64_t>() : site.integers(1)) {
        isReduced[Site::axisIn(axis, rank)] = true;
    }
    return isReduced;
}

// TFLite has no working integer kernel for an INT8 SUM, and rounds it in float. That is a rising step function of the
// sum, so each step bounds the multipliers that reproduce it.
npu::Scale scaleOfFloatSum(const Site& site, const Array& input, const Array& output, int64_t count) {
    const float scale = site.inputTensor().quantization.scaleAt() / site.outputTensor().quantization.scaleAt();
    const float bias = static_cast<float>(-input.zeroPoint) * scale * static_cast<float>(count);
    const auto resultOf = [&](int64_t sum) {
        return std::round(static_cast<float>(sum + input.zeroPoint * count) * scale + bias);
    };
    const npu::Scale nominal = scaleOf(kernels::quantizeMultiplier(scale));
    double least = nominal.multiplier * 0.999;
    double most = nominal.multiplier * 1.001;
    for (const int sign : {1, -1}) {
        const int64_t reach = count * (sign > 0 ? 127 - input.zeroPoint : 128 + input.zeroPoint);
        for (int steps = 1; steps <= (sign > 0 ? 127 - output.zeroPoint : 128 + output.zeroPoint); ++steps) {
            // The first sum, counted away from zero, that gives as many steps.
            auto first = std::min(static_cast<int64_t>(std::max((steps - 0.5) / scale * 0.999 - 2, 1.0)), reach + 1);
            for (; first <= reach && static_cast<float>(sign) * resultOf(sign * first) < static_cast<float>(steps);
                 ++first) {
            }
            const double threshold = std::ldexp(steps - 0.5, nominal.shift);
            least = first <= reach ? std::max(least, threshold / static_cast<double>(first)) : least;
            most = first > 1 ? std::min(most, threshold / static_cast<double>(first - 1)) : most;
        }
    }
    if (most - least < 3) {
        refuse(Rule::SumRounding, phrase("that of 32-bit floats"));
    }
    return {static_cast<uint32_t>((least + most) / 2), nominal.shift};
}

// The largest of these keys holds the index of the first extreme element: (origin - key) >> shift.
struct IndexKeys {
    Array largest;
    int shift = 0;
};

// 128 positions fit below an 8-bit value, in the low byte of one INT16.
IndexKeys packedKeys(PassWriter& writer, const Array& input, int sign) {
    const int64_t depth = input.size(-1);
    std::vector<npu::ScaleRecord> records;
    for (int64_t position = 0; position < depth; ++position) {
        records.push_back({127 - position - (sign < 0 ? 128 : 0), {2, 0}});
    }
    const std::vector<int16_t> weights(records.size(), static_cast<int16_t>(128 * sign));
    const Array keys = writer.temporary(input.sizes(), ElementType::Int16);
    applyPerPixel(writer, channelwise(writer, weights, std::move(records)), keys,
                  input.as(input.type, npu::isSigned(input.type) ? 0 : 128));
    return {extremumAlong(writer, OpKind::Max, keys, -1).as(ElementType::UInt8, 254), 1};
}

// All but the extreme elements saturate, and those get their negated position.
IndexKeys maskedKeys(PassWriter& writer, const Array& input, int axis, int sign) {
    const Array extreme = extremumAlong(writer, sign > 0 ? OpKind::Max : OpKind::Min, input, axis);
    const Array mask = computed(writer, {.kind = OpKind::Sub, .scale = {32768, 0}}, ElementType::Int16,
                                sign > 0 ? input : extreme, sign > 0 ? extreme : input);
    std::vector<int64_t> negated(static_cast<size_t>(input.size(axis)));
    std::generate(negated.begin(), negated.end(), [next = int64_t{0}]() mutable { return next--; });
    Array positions = writer.constant(negated, ElementType::Int16);
    positions.axes.resize(static_cast<size_t>(input.rank() - axis));
    const Array keys = computed(writer, {.kind = OpKind::Min}, ElementType::Int16, mask, positions);
    return {extremumAlong(writer, OpKind::Max, keys, axis), 0};
}

} // namespace

Array extremumAlong(PassWriter& writer, OpKind kind, const Array& input, int axis) {
    // The two halves overlap if the length is odd, which does no harm.
    Array rest = input.raw();
    while (rest.size(axis) > 1) {
        const int64_t half = ceilDiv(rest.size(axis), 2);
        rest = computed(writer, {.kind = kind}, rest.type, rest.slice(axis, 0, half),
                        rest.slice(axis, rest.size(axis) - half, half));
    }
    return rest;
}

void lowerMeanOrSum(Site& site) {
    const Array input = site.input();
    const Array whole = site.output();
    const Partition parts = partitionOf(input, reducedAxes(site, input.rank()));
    const Array output = whole.reshaped(withAxes(input, parts.kept).sizes()).value();
    const int64_t count = input.elementCount() / output.elementCount();
    Formula formula;
    if (site.op.code == model::OpCode::Mean) {
        formula.scale = scaleOf(kernels::meanMultiplier(site.inputTensor(), site.outputTensor(), count));
    } else if (input.type == ElementType::Int8) {
        formula.scale = scaleOfFloatSum(site, input, output, count);
        formula.rounding = npu::Rounding::Natural;
    } else {
        formula.scale = scaleOf(kernels::requantizeMultiplier(site.inputTensor(), site.outputTensor()));
    }
    sumAlong(site.writer, formula, output, input, parts);
}

void lowerReduceExtremum(Site& site) {
    Array rest = site.input();
    const std::vector<bool> isReduced = reducedAxes(site, rest.rank());
    for (int axis = 0; axis < rest.rank(); ++axis) {
        if (isReduced[axis]) {
            rest = extremumAlong(site.writer, site.op.code == model::OpCode::ReduceMax ? OpKind::Max : OpKind::Min,
                                 rest, axis);
        }
    }
    site.outputIs(rest);
}

void lowerArgExtremum(Site& site) {
    PassWriter& writer = site.writer;
    const Array input = site.input().raw();
    const Array output = site.output().raw();
    const int axis = Site::axisIn(site.integers(1).at(0), input.rank());
    if (input.size(axis) > kMaxAxisLength) {
        refuse(Rule::AxisLength, input.size(axis));
    }
    if (output.elementBytes() != 4) {
        refuse(Rule::TensorType, model::typeName(site.outputTensor().type), phrase("INT32 or INT64 indices"));
    }
    const int sign = site.op.code == model::OpCode::ArgMax ? 1 : -1;
    const bool packs = input.elementBytes() == 1 && axis == input.rank() - 1 && input.size(axis) <= 128;
    const IndexKeys keys = packs ? packedKeys(writer, input, sign) : maskedKeys(writer, input, axis, sign);
    // A convolution widens the index, and writes the zero upper word of an INT64 as a second channel.
    const int64_t words = site.outputTensor().type == model::TensorType::Int64 ? 2 : 1;
    std::vector<int16_t> weights(static_cast<size_t>(words));
    weights[0] = -1;
    const std::vector<npu::ScaleRecord> records(weights.size(), {0, {1, keys.shift}});
    const Formula widen{.kind = OpKind::Convolution,
                        .parameters = writer.addParameters(std::move(weights), {}, records),
                        .hasSmallSums = true};
    const Array pixels = keys.largest.at(axis, 0);
    Sizes sizes = pixels.sizes();
    sizes.push_back(words);
    applyPerPixel(writer, widen, output.reshaped(sizes).value(), pixels.repeated(-1));
}

} // namespace carina::compile::lowering
