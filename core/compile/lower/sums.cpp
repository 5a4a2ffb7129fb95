// Sums along any axes. Pooling sums across pixels, and REDUCE_SUM along channels.

#include "compile/lower/sums.h"

#include "compile/lower/movement.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

// So many bytes, less their zero point, add up within 16 bits.
constexpr int kLongestRun = INT16_MAX / 255;

int64_t largestDivisor(int64_t count, int64_t limit) {
    int64_t divisor = std::min(count, limit);
    for (; count % divisor != 0; --divisor) {
    }
    return divisor;
}

// Sums over one or two axes as an average or a depthwise pass. `input` has the output's axes, of which the last is
// adjacent in both.
void poolOver(PassWriter& writer, const Formula& formula, const Array& output, const Array& input,
              const std::vector<Axis>& reduced) {
    const size_t freeAxes = 2 - reduced.size();
    if (static_cast<size_t>(output.rank()) > 2 + freeAxes) {
        for (int64_t i = 0; i < output.size(0); ++i) {
            poolOver(writer, formula, output.at(0, i), input.at(0, i), reduced);
        }
        return;
    }
    Array sums = output;
    Array source = input;
    while (static_cast<size_t>(sums.rank()) < 2 + freeAxes) {
        sums = sums.repeated(0);
        source = source.repeated(0);
    }
    for (const Axis& axis : reduced) {
        sums = sums.repeated(-2);
        source.axes.insert(source.axes.end() - 1, axis);
    }
    if (freeAxes == 1 && source.axis(2).strideBytes > source.axis(1).strideBytes && source.size(1) > 1) {
        sums = sums.swapped(1, 2);
        source = source.swapped(1, 2);
    }
    Window window{formula};
    window.y.taps = source.size(1) / sums.size(1);
    window.x.taps = source.size(2) / sums.size(2);
    if (formula.kind == OpKind::Depthwise) {
        const npu::Kernel kernel{static_cast<int>(window.y.taps), static_cast<int>(window.x.taps)};
        const std::vector<int16_t> ones(static_cast<size_t>(window.y.taps * window.x.taps), 1);
        window.formula.parameters = uniformParameters(writer, ones, kernel, sums.size(3), formula.scale);
    }
    applyWindow(writer, window, sums, source);
}

bool fitsPooling(const PassWriter& writer, const std::vector<Axis>& reduced) {
    const auto [first, second] = std::minmax({reduced.front().size, reduced.size() == 2 ? reduced.back().size : 1});
    return reduced.size() <= 2 && first <= writer.limits().poolRows && first * second <= writer.limits().poolTaps;
}

// Sums each `run` into 16 bits, and pools those sums along the `rest`.
void poolByRuns(PassWriter& writer, const Formula& formula, const Array& output, Array input, const Axis& run,
                const std::vector<Axis>& rest) {
    input.axes.insert(input.axes.end() - 1, rest.begin(), rest.end());
    Array partial = writer.temporary(input.sizes(), ElementType::Int16);
    if (run.size == 1) {
        rescale(writer, {}, partial, input);
    } else {
        poolOver(writer, {.kind = OpKind::Depthwise}, partial, input, {run});
    }
    const auto first = partial.axes.end() - 1 - countOf(rest);
    const std::vector<Axis> pooled(first, partial.axes.end() - 1);
    partial.axes.erase(first, partial.axes.end() - 1);
    poolOver(writer, formula, output, partial, pooled);
}

// Many channels go in slices, which share their weights and scale records and keep the partial sums small.
int64_t sliceDepth(int64_t channels, int64_t partialSumsPerChannel) {
    constexpr int64_t kMostUnsliced = 256;
    if (channels <= kMostUnsliced) {
        return channels;
    }
    constexpr int64_t kPartialSums = 1024;
    constexpr int64_t kBurst = 32;
    return std::clamp<int64_t>(kPartialSums / partialSumsPerChannel / kBurst, 1, 4) * kBurst;
}

// An average over a window has no precedent with a zero point. A depthwise pass takes it off and sums short runs
// down the columns, which keeps the MAC array busier than one whole window would. Pooling adds those sums up, and a
// copy puts the output's zero point on.
void poolWithZeroPoints(PassWriter& writer, const Formula& formula, const Array& output, const Array& input,
                        std::vector<Axis> reduced) {
    const Axis outer = reduced.front();
    const Axis run{largestDivisor(outer.size, std::min(writer.limits().kernelRows, kLongestRun)), outer.strideBytes};
    reduced.front() = {outer.size / run.size, outer.strideBytes * run.size};
    std::erase_if(reduced, [](const Axis& axis) { return axis.size == 1; });
    const int64_t channels = output.size(-1);
    const int64_t depth =
        sliceDepth(channels, withAxes(input, reduced).elementCount() * (output.elementCount() / channels));
    const Array sums = reduced.empty() ? output : writer.temporary(output.sizes(), ElementType::Int16);
    for (int64_t first = 0; first < channels; first += depth) {
        const int64_t count = std::min(depth, channels - first);
        const Array target = sums.slice(-1, first, count);
        const Array source = input.slice(-1, first, count);
        if (reduced.empty()) {
            poolOver(writer, {OpKind::Depthwise, formula.scale, formula.rounding}, target, source, {run});
        } else {
            poolByRuns(writer, formula, target, source, run, reduced);
        }
    }
    if (!reduced.empty()) {
        rescale(writer, {}, output, sums);
    }
}

// The sums of each `length` elements along the last axis.
Array partialSums(PassWriter& writer, const Array& input, Sizes sizes, int64_t length) {
    sizes.back() /= length;
    sizes.push_back(length);
    Array rows = writer.withSizes(input, sizes);
    if (rows.elementBytes() == 1) {
        // A sum from 8 bits to 32 has no precedent.
        const Array wide = writer.temporary(sizes, ElementType::Int16);
        rescale(writer, {}, wide, rows);
        rows = wide;
    }
    sizes.back() = 1;
    Array sums = writer.temporary(sizes, ElementType::Int32);
    applyPerPixel(writer, {.kind = OpKind::ReduceSum}, sums, rows);
    return sums;
}

} // namespace

Partition partitionOf(const Array& array, const std::vector<bool>& isReduced) {
    Partition parts;
    for (size_t i = 0; i < array.axes.size(); ++i) {
        if (array.axes[i].size > 1) {
            (isReduced[i] ? parts.reduced : parts.kept).push_back(array.axes[i]);
        }
    }
    return parts;
}

Array withAxes(Array array, std::vector<Axis> first, const std::vector<Axis>& second) {
    first.insert(first.end(), second.begin(), second.end());
    array.axes = std::move(first);
    return array;
}

// Only REDUCE_SUM reads 32 bits, so it comes last.
void sumAlong(PassWriter& writer, Formula formula, const Array& output, const Array& input, Partition parts) {
    constexpr int64_t kPartialSumLength = 4096;
    const bool keepsChannels =
        input.elementBytes() < 4 && !parts.kept.empty() && parts.kept.back().strideBytes == input.elementBytes();
    if (!keepsChannels || parts.reduced.size() > 2 || (!parts.reduced.empty() && !fitsPooling(writer, parts.reduced))) {
        parts.reduced = coalesced(parts.reduced);
    }
    if (parts.reduced.empty() && input.elementBytes() < 4) {
        rescale(writer, formula, output, withAxes(input, parts.kept));
        return;
    }
    if (keepsChannels && fitsPooling(writer, parts.reduced)) {
        formula.kind = OpKind::AveragePool;
        if (input.zeroPoint != 0 || output.zeroPoint != 0) {
            poolWithZeroPoints(writer, formula, output, withAxes(input, parts.kept), parts.reduced);
        } else {
            poolOver(writer, formula, output, withAxes(input, parts.kept), parts.reduced);
        }
        return;
    }
    Array rest = withAxes(input, parts.kept, parts.reduced);
    Sizes sizes = output.sizes();
    sizes.push_back(rest.elementCount() / output.elementCount());
    if (sizes.back() > npu::kMaxExtent) {
        const bool isHuge = sizes.back() > kPartialSumLength * kPartialSumLength;
        const int64_t length = largestDivisor(parts.reduced.back().size, isHuge ? npu::kMaxExtent : kPartialSumLength);
        rest = partialSums(writer, rest, sizes, length);
        sizes.back() /= length;
    }
    formula.kind = OpKind::ReduceSum;
    applyPerPixel(writer, formula, output.repeated(-1), writer.withSizes(rest, sizes));
}

} // namespace carina::compile::lowering
