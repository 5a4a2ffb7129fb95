// A plain copy that changes the innermost axis moves one element in each burst of memory. A convolution whose weights
// are ones and zeros can do the same reordering with whole pixels on both sides.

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

} // namespace

void copyReordered(PassWriter& writer, const Array& output, const Array& input) {
    emitFastest(writer, {[&] { rescale(writer, {}, output, input); }, [&] { permuteChannels(writer, output, input); },
                         [&] { transposeChannels(writer, output, input); }});
}

} // namespace carina::compile::lowering
