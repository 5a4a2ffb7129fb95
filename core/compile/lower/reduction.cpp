// Primitives that combine the values along axes.

#include "compile/lower/choice.h"
#include "compile/lower/extremum.h"
#include "compile/lower/layer.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/sums.h"
#include "compile/lower/window.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

// The two halves overlap if the length is odd, which does no harm.
void halve(PassWriter& writer, OpKind kind, const Array& output, Array rest, int axis) {
    while (rest.size(axis) > 1) {
        const int64_t half = ceilDiv(rest.size(axis), 2);
        const Array lower = rest.slice(axis, 0, half);
        const Array result = half == 1 ? output : writer.temporaryLike(lower);
        apply(writer, {.kind = kind}, result, lower, rest.slice(axis, rest.size(axis) - half, half));
        rest = result;
    }
}

// As one image, whose width is the axis.
Sizes aroundAxis(const Array& array, int axis) {
    const Sizes sizes = array.sizes();
    const int64_t before = productOf({sizes.begin(), sizes.begin() + (axis + array.rank()) % array.rank()});
    return {1, before, array.size(axis), array.elementCount() / before / array.size(axis)};
}

bool canPoolAlong(const PassWriter& writer, const Array& input, int axis) {
    return writer.abilities().poolsExtremes && std::ranges::max(aroundAxis(input, axis)) <= kMaxAxisLength;
}

// With one window that spans the axis. `output` is dense.
void poolAlong(PassWriter& writer, const Formula& formula, const Array& output, const Array& input, int axis) {
    Sizes sizes = aroundAxis(input, axis);
    const Array image = writer.withSizes(input, sizes);
    Pass pass = writer.prepare(formula, output, input);
    pass.ifm = viewOfBatch(hasReadableRows(writer, image) ? image : writer.denseCopy(image), 0);
    pass.arithmetic.kernel.width = static_cast<int>(std::exchange(sizes[2], 1));
    pass.ofm = viewOfBatch(output.reshaped(sizes).value(), 0);
    writer.add(std::move(pass));
}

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

void indexByKeys(PassWriter& writer, const ExtremeIndex& work) {
    const auto& [output, input, axis, isLargest, words] = work;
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

} // namespace

Array extremumAlong(PassWriter& writer, OpKind kind, const Array& input, int axis) {
    if (input.size(axis) == 1) {
        return input.raw();
    }
    Sizes sizes = input.sizes();
    sizes[(axis + input.rank()) % input.rank()] = 1;
    Array result = writer.temporary(sizes, input.type);
    std::vector<std::function<void()>> ways{[&] { halve(writer, kind, result, input.raw(), axis); }};
    if (canPoolAlong(writer, input, axis)) {
        const Formula formula{.kind = kind == OpKind::Max ? OpKind::MaxPool : OpKind::MinPool};
        ways.insert(ways.begin(), [&, formula] { poolAlong(writer, formula, result, input.raw(), axis); });
    }
    emitFastest(writer, ways);
    return result;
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
    if (work.input.size(work.axis) > kMaxAxisLength) {
        refuse(Rule::AxisLength, work.input.size(work.axis));
    }
    std::vector<std::function<void()>> ways{[&] { indexByKeys(writer, work); }};
    if (work.isLargest && work.input.elementBytes() == 1 && work.output.isDense() &&
        canPoolAlong(writer, work.input, work.axis)) {
        ways.insert(ways.begin(), [&] {
            const Array output = work.words == 2 ? work.output.at(-1, 0).as(ElementType::Int64) : work.output;
            poolAlong(writer, {.kind = OpKind::ArgMax, .scale = {1, npu::kIndexShift}, .rounding = Rounding::Down},
                      output, work.input, work.axis);
        });
    }
    emitFastest(writer, ways);
}

} // namespace carina::compile::lowering
