// A plain copy that changes the innermost axis moves one element in each burst of memory. A convolution whose weights
// are ones and zeros can do the same reordering with whole pixels on both sides. Some NPUs can also reorder
// as they write.

#include "compile/lower/reorder.h"

#include "compile/lower/choice.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"

#include <algorithm>
#include <numeric>

namespace carina::compile::lowering {
namespace {

constexpr int64_t kLargestPermutation = 512;
constexpr int64_t kMostTransposingPasses = 1024;

// Output channel i is weight `picks[i]` of as many. A network that shuffles does so again and again in the same way.
Formula selection(PassWriter& writer, const std::vector<int64_t>& picks, const npu::Kernel& kernel, ElementType type) {
    const int parameters = writer.sharedParameters(SelectionKey{picks, kernel.height, bytesOf(type)}, [&] {
        std::vector<int16_t> weights(picks.size() * picks.size());
        for (size_t channel = 0; channel < picks.size(); ++channel) {
            weights[channel * picks.size() + static_cast<size_t>(picks[channel])] = 1;
        }
        return writer.addParameters(std::move(weights), kernel, std::vector<ScaleRecord>(picks.size()));
    });
    return {.kind = OpKind::Convolution, .parameters = parameters, .hasSmallSums = true};
}

// For a channel shuffle or reversal: the last axes only permute a short run of adjacent elements.
void permuteChannels(PassWriter& writer, Array output, Array input) {
    std::vector<int64_t> picks{0}; // in elements, from the input's offset
    do {
        if (input.rank() == 0 || countOf(picks) * input.size(-1) > kLargestPermutation ||
            output.axis(-1).strideBytes != int64_t{countOf(picks)} * output.elementBytes()) {
            refuse(Rule::AxisLength, picks.size());
        }
        const size_t inner = picks.size();
        const int64_t step = input.axis(-1).strideBytes / input.elementBytes();
        for (size_t i = inner; i < inner * static_cast<size_t>(input.size(-1)); ++i) {
            picks.push_back(picks[i - inner] + step);
        }
        input.axes.pop_back();
        output.axes.pop_back();
    } while (*std::max_element(picks.begin(), picks.end()) - *std::min_element(picks.begin(), picks.end()) + 1 !=
             countOf(picks));
    const int64_t lowest = *std::min_element(picks.begin(), picks.end());
    for (int64_t& pick : picks) {
        pick -= lowest;
    }
    input.offset += lowest * input.elementBytes();
    for (Array* array : {&input, &output}) {
        array->axes.push_back({countOf(picks), array->elementBytes()});
    }
    applyPerPixel(writer, selection(writer, picks, {}, input.type), output, input);
}

// The arrays end in the input's adjacent axis and the output's. Kernel rows become output channels, a brick at a time.
void transposeByTaps(PassWriter& writer, const Array& output, const Array& input) {
    if (output.rank() > 2) {
        for (int64_t i = 0; i < output.size(0); ++i) {
            transposeByTaps(writer, output.at(0, i), input.at(0, i));
        }
        return;
    }
    for (int64_t first = 0; first < output.size(1); first += npu::kBrickDepth) {
        const int64_t taps = std::min<int64_t>(npu::kBrickDepth, output.size(1) - first);
        std::vector<int64_t> picks(static_cast<size_t>(taps));
        std::iota(picks.begin(), picks.end(), 0);
        applyWindow(writer, {selection(writer, picks, {.height = static_cast<int>(taps)}, input.type), {.taps = taps}},
                    output.slice(1, first, taps).repeated(0).repeated(0),
                    input.slice(1, first, taps).swapped(0, 1).repeated(0).repeated(-1));
    }
}

void transposeChannels(PassWriter& writer, const Array& output, const Array& input) {
    std::vector<int> order(static_cast<size_t>(input.rank()));
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end() - 1,
                     [&](int a, int b) { return input.axis(a).strideBytes > input.axis(b).strideBytes; });
    Array target = output.permuted(order);
    Array source = input.permuted(order);
    while (source.rank() > 2) {
        Sizes merged = source.sizes();
        *(merged.end() - 3) *= source.size(-2);
        merged.erase(merged.end() - 2);
        if (!source.reshaped(merged) || !target.reshaped(merged)) {
            break;
        }
        source = *source.reshaped(merged);
        target = *target.reshaped(merged);
    }
    if (source.rank() < 2 ||
        source.elementCount() / source.size(-1) / source.size(-2) * ceilDiv(source.size(-1), npu::kBrickDepth) >
            kMostTransposingPasses) {
        refuse(Rule::PassCount, source.elementCount());
    }
    transposeByTaps(writer, target, source);
}

// For an image whose few channels come as planes. Runs of each plane are put side by side, and then shuffled. Every
// pass goes by rows, so that neither the planes nor the result need be whole at any time.
void interleavePlanes(PassWriter& writer, const Array& output, const Array& input, int64_t run) {
    const Sizes sizes{input.size(0), input.size(1) / run, run, input.size(2)};
    const Array planes = input.reshaped(sizes).value();
    const Array runs = writer.temporary({sizes[0], sizes[1], sizes[3], run}, input.type).swapped(2, 3);
    for (int64_t plane = 0; plane < input.size(2); ++plane) {
        rescale(writer, {}, runs.at(3, plane), planes.at(3, plane));
    }
    permuteChannels(writer, output.reshaped(sizes).value(), runs);
}

// The last axis is adjacent in the input. In the output it is reversed, or the one before it is adjacent.
void writeReordered(PassWriter& writer, const Array& output, const Array& input) {
    for (int axis = 0; axis + 2 < output.rank() && output.rank() > 3; ++axis) {
        Sizes merged = output.sizes();
        merged[axis + 1] *= merged[axis];
        merged.erase(merged.begin() + axis);
        const std::optional<Array> to = output.reshaped(merged);
        const std::optional<Array> from = input.reshaped(merged);
        if (to && from && merged[axis] <= npu::kMaxExtent) {
            writeReordered(writer, *to, *from);
            return;
        }
    }
    if (output.rank() > 3) {
        for (int64_t i = 0; i < output.size(0); ++i) {
            writeReordered(writer, output.at(0, i), input.at(0, i));
        }
        return;
    }
    if (const int64_t longest = std::ranges::max(output.sizes()); longest > npu::kMaxExtent) {
        refuse(Rule::AxisLength, longest);
    }
    const auto viewOf = [](Array array) {
        array.axes.insert(array.axes.begin(), static_cast<size_t>(4 - array.rank()), Axis{});
        return viewOfBatch(array, 0);
    };
    Pass pass = writer.prepare({.kind = OpKind::MaxPool}, output, input);
    pass.ifm = viewOf(input);
    pass.ofm = viewOf(output);
    pass.ofm.strideC = output.axis(-1).strideBytes;
    pass.reordersOutput = true;
    writer.add(std::move(pass));
}

void reorderOnWrite(PassWriter& writer, const Array& output, const Array& input) {
    const auto adjacent = std::ranges::find(input.axes, input.elementBytes(),
                                            [](const Axis& axis) { return std::abs(axis.strideBytes); });
    if (adjacent == input.axes.end()) {
        refuse(Rule::Shapes, sizesText(input.sizes()));
    }
    std::vector<int> order(static_cast<size_t>(input.rank()));
    std::iota(order.begin(), order.end(), 0);
    const auto moved = order.begin() + (adjacent - input.axes.begin());
    std::rotate(moved, moved + 1, order.end());
    const auto arranged = [&](const Array& array) {
        const Array permuted = array.permuted(order);
        return adjacent->strideBytes > 0 ? permuted : permuted.slice(-1, adjacent->size - 1, adjacent->size, -1);
    };
    writeReordered(writer, arranged(output), arranged(input));
}

} // namespace

void copyReordered(PassWriter& writer, const Array& output, const Array& input) {
    constexpr int64_t kMostPlanes = 4;
    if (!writer.abilities().reordersOutput && writer.options().optimisations.rewrites && input.rank() == 3 &&
        input.size(2) <= kMostPlanes && input.axis(1).strideBytes == input.elementBytes() && output.isDense() &&
        input.size(1) % 8 == 0 && input.axis(0).strideBytes > 0 &&
        input.axis(2).strideBytes >= input.size(0) * input.axis(0).strideBytes) {
        std::vector<std::function<void()>> ways;
        for (const int64_t run : {8, 16}) {
            if (input.size(1) % run == 0) {
                ways.emplace_back([&, run] { interleavePlanes(writer, output, input, run); });
            }
        }
        emitFastest(writer, ways);
        return;
    }
    std::vector<std::function<void()>> ways{[&] { rescale(writer, {}, output, input); },
                                            [&] { permuteChannels(writer, output, input); },
                                            [&] { transposeChannels(writer, output, input); }};
    if (writer.abilities().reordersOutput) {
        ways.emplace_back([&] { reorderOnWrite(writer, output, input); });
    }
    emitFastest(writer, ways);
}

} // namespace carina::compile::lowering
