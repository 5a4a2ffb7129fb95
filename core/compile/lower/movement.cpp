#include "compile/lower/movement.h"

#include "compile/lower/choice.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/reorder.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

// Output positions first, first + step, ... come from input positions source, source + sourceStep, ...
struct Progression {
    int64_t first = 0;
    int64_t step = 1;
    int64_t count = 1;
    int64_t source = 0;
    int64_t sourceStep = 0;
};

// Covers every `period`-th index, from each start, with runs of one step.
std::vector<Progression> progressionsOf(const std::vector<int64_t>& indices, size_t period) {
    std::vector<Progression> runs;
    for (size_t start = 0; start < period; ++start) {
        for (size_t i = start; i < indices.size(); i += period) {
            Progression run{static_cast<int64_t>(i), static_cast<int64_t>(period), 1, indices[i], 0};
            run.sourceStep = i + period < indices.size() ? indices[i + period] - indices[i] : 0;
            for (; i + period < indices.size() && indices[i + period] - indices[i] == run.sourceStep; i += period) {
                ++run.count;
            }
            runs.push_back(run);
        }
    }
    return runs;
}

Array asWords(const Array& array) {
    Array words = array.as(ElementType::Int16);
    words.axes.push_back({2, 2});
    return words;
}

} // namespace

void copy(PassWriter& writer, const Array& output, const Array& input) {
    const Array source = input.broadcastTo(output.sizes());
    if (source.isSamePlace(output)) {
        return;
    }
    if (output.elementBytes() == 4) {
        copy(writer, asWords(output), asWords(source));
        return;
    }
    Sizes sizes = output.sizes();
    std::erase(sizes, 1);
    const Array to = *output.raw().reshaped(sizes);
    const Array from = *source.as(output.type).reshaped(sizes);
    if (to.hasAdjacentChannels() && !from.hasAdjacentChannels() && from.storedCount() == from.elementCount()) {
        copyReordered(writer, to, from);
    } else {
        rescale(writer, {}, to, from);
    }
}

void fill(PassWriter& writer, const Array& output, int64_t value) {
    // Channels cannot be repeated by a stride, so the constant has them all.
    const int64_t depth = output.rank() == 0 ? 1 : output.size(-1);
    const Array pixel = writer.constant(std::vector<int64_t>(static_cast<size_t>(depth), value), output.type);
    const Array source = output.rank() == 0 ? pixel.at(0, 0) : pixel;
    // Each pixel reads the constant again, which in flash takes a whole burst.
    const auto fromSram = [&] {
        const Array near = writer.temporaryLike(source);
        copy(writer, near, source);
        copy(writer, output, near);
    };
    emitFastest(writer, {[&] { copy(writer, output, source); }, fromSram});
}

void pad(PassWriter& writer, const Array& output, const Array& input, const Sizes& before, int64_t value) {
    Array inner = output;
    for (int axis = 0; axis < output.rank(); ++axis) {
        const int64_t first = before[static_cast<size_t>(axis)];
        const int64_t end = first + input.size(axis);
        if (first > 0) {
            fill(writer, inner.slice(axis, 0, first), value);
        }
        if (end < inner.size(axis)) {
            fill(writer, inner.slice(axis, end, inner.size(axis) - end), value);
        }
        inner = inner.slice(axis, first, input.size(axis));
    }
    copy(writer, inner, input);
}

void gather(PassWriter& writer, const Array& output, const Array& input, int axis,
            const std::vector<int64_t>& indices) {
    constexpr size_t kLongestPeriod = 32;
    std::vector<Progression> fewest = progressionsOf(indices, 1);
    for (size_t period = 2; period < std::min(fewest.size(), kLongestPeriod); ++period) {
        std::vector<Progression> runs = progressionsOf(indices, period);
        if (runs.size() < fewest.size()) {
            fewest = std::move(runs);
        }
    }
    for (const Progression& run : fewest) {
        copy(writer, output.slice(axis, run.first, run.count, run.step),
             input.slice(axis, run.source, run.count, run.sourceStep));
    }
}

} // namespace carina::compile::lowering
