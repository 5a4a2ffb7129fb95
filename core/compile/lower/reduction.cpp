// Primitives that combine the values along axes.

#include "compile/lower/extremum.h"
#include "compile/lower/layer.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/sums.h"

#include <algorithm>
#include <cmath>

namespace carina::compile::lowering {
namespace {

// The largest of these keys holds the index of the first extreme element: (origin - key) >> shift.
struct IndexKeys {
    Array largest;
    int shift = 0;
};

// 128 positions fit below an 8-bit value, in the low byte of one INT16.
IndexKeys packedKeys(PassWriter& writer, const Array& input, int sign) {
    const int64_t depth = input.size(-1);
    std::vector<ScaleRecord> records;
    for (int64_t position = 0; position < depth; ++position) {
        records.push_back({127 - position - (sign < 0 ? 128 : 0), {2, 0}});
    }
    const std::vector<int16_t> weights(records.size(), static_cast<int16_t>(128 * sign));
    const Array keys = writer.temporary(input.sizes(), ElementType::Int16);
    applyPerPixel(writer, channelwise(writer, weights, std::move(records)), keys,
                  input.as(input.type, isSigned(input.type) ? 0 : 128));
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

void lower(PassWriter& writer, const Sum& work) {
    const Partition parts = partitionOf(work.input, work.isReduced);
    const Array output = work.output.reshaped(withAxes(work.input, parts.kept).sizes()).value();
    sumAlong(writer, formulaOf(work.result), output, work.input, parts);
}

Array lower(PassWriter& writer, const Extremum& work) {
    Array rest = work.input;
    for (int axis = 0; axis < rest.rank(); ++axis) {
        if (work.isReduced[axis]) {
            rest = extremumAlong(writer, work.isLargest ? OpKind::Max : OpKind::Min, rest, axis);
        }
    }
    return rest;
}

void lower(PassWriter& writer, const ExtremeIndex& work) {
    const auto& [output, input, axis, isLargest, words] = work;
    if (input.size(axis) > kMaxAxisLength) {
        refuse(Rule::AxisLength, input.size(axis));
    }
    const int sign = isLargest ? 1 : -1;
    const bool packs = input.elementBytes() == 1 && axis == input.rank() - 1 && input.size(axis) <= 128;
    const IndexKeys keys = packs ? packedKeys(writer, input, sign) : maskedKeys(writer, input, axis, sign);
    // A convolution widens the index, and writes the zero upper word of an INT64 as a second channel.
    std::vector<int16_t> weights(static_cast<size_t>(words));
    weights[0] = -1;
    const std::vector<ScaleRecord> records(weights.size(), {0, {1, keys.shift}});
    const Formula widen{.kind = OpKind::Convolution,
                        .parameters = writer.addParameters(std::move(weights), {}, records),
                        .hasSmallSums = true};
    const Array pixels = keys.largest.at(axis, 0);
    Sizes sizes = pixels.sizes();
    sizes.push_back(words);
    applyPerPixel(writer, widen, output.reshaped(sizes).value(), pixels.repeated(-1));
}

} // namespace carina::compile::lowering
