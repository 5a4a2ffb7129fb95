// Resizes. A bilinear output is a weighted sum of four inputs, whose weights the reference holds in 1024ths.

#include "compile/lower/lowerings.h"
#include "compile/lower/movement.h"
#include "compile/lower/native_resize.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"

#include <bit>
#include <numeric>

namespace carina::compile::lowering {
namespace {

constexpr int64_t kLargestWeight = 255;

// The power of two by which `indices` repeat every input, or 0.
int64_t repeatFactor(const std::vector<int64_t>& indices, int64_t inputs) {
    const int64_t factor = countOf(indices) / inputs;
    for (size_t i = 0; i < indices.size(); ++i) {
        if (!std::has_single_bit(static_cast<uint64_t>(factor)) || indices[i] != static_cast<int64_t>(i) / factor) {
            return 0;
        }
    }
    return factor;
}

// Outputs along one axis that are evenly spaced and have the same weights.
struct BlendRun {
    int64_t first = 0;
    int64_t count = 1;
    int64_t step = 1;
    Blend blend; // of the first
    int64_t inputStep = 1;

    [[nodiscard]] std::vector<int64_t> weights() const {
        const int64_t unit = std::gcd(blend.upperWeight, kWholeWeight);
        return blend.upperWeight == 0
                   ? std::vector<int64_t>{1}
                   : std::vector<int64_t>{(kWholeWeight - blend.upperWeight) / unit, blend.upperWeight / unit};
    }
};

std::vector<BlendRun> runsOf(const std::vector<Blend>& blends) {
    std::vector<BlendRun> runs;
    std::map<int64_t, size_t> latest; // by weight
    for (int64_t i = 0; i < countOf(blends); ++i) {
        const auto [entry, isNew] = latest.try_emplace(blends[i].upperWeight, runs.size());
        if (!isNew) {
            BlendRun& run = runs[entry->second];
            const int64_t step = run.count == 1 ? i - run.first : run.step;
            const int64_t inputStep = run.count == 1 ? blends[i].lower - run.blend.lower : run.inputStep;
            if (i == run.first + run.count * step && blends[i].lower == run.blend.lower + run.count * inputStep) {
                run = {run.first, run.count + 1, step, run.blend, inputStep};
                continue;
            }
            entry->second = runs.size();
        }
        runs.push_back({.first = i, .blend = blends[i]});
    }
    return runs;
}

int64_t largestWeight(const std::vector<BlendRun>& runs) {
    int64_t largest = 1;
    for (const BlendRun& run : runs) {
        const std::vector<int64_t> weights = run.weights();
        largest = std::max({largest, weights.front(), weights.back()});
    }
    return largest;
}

// Sets one axis of a window to a run, and narrows the arrays to it.
Slide slideAlong(const BlendRun& run, int axis, Array& output, Array& input) {
    output = output.slice(axis, run.first, run.count, run.step);
    if (run.blend.upperWeight == 0) {
        input = input.slice(axis, run.blend.lower, run.count, run.inputStep);
        return {};
    }
    return {.taps = 2, .stride = run.inputStep, .padBefore = -run.blend.lower};
}

// How to scale a sum whose weights add up to `total`.
using BlendScaling = std::function<Rescaling(int64_t total)>;

// For an input that holds `gain` times the values.
BlendScaling dividing(const PassWriter& writer, int64_t gain = 1) {
    return [&writer, gain](int64_t total) {
        return Rescaling{divisionBy(gain * total, writer.limits().multiplierBits), Rounding::Natural};
    };
}

// One small depthwise convolution for each pair of runs.
void blendByRuns(PassWriter& writer, const Array& output, const Array& input, const std::vector<BlendRun>& rows,
                 const std::vector<BlendRun>& columns, const BlendScaling& scalingOf) {
    for (const BlendRun& down : rows) {
        for (const BlendRun& across : columns) {
            Array target = output;
            Array source = input;
            Window window{.y = slideAlong(down, 1, target, source), .x = slideAlong(across, 2, target, source)};
            std::vector<int16_t> taps;
            for (const int64_t vertical : down.weights()) {
                for (const int64_t horizontal : across.weights()) {
                    taps.push_back(static_cast<int16_t>(vertical * horizontal));
                }
            }
            const npu::Kernel kernel{static_cast<int>(window.y.taps), static_cast<int>(window.x.taps)};
            const Rescaling result = scalingOf(std::accumulate(taps.begin(), taps.end(), 0));
            window.formula = formulaOf(result, OpKind::Depthwise);
            window.formula.parameters = uniformParameters(writer, taps, kernel, input.size(3), result.scale);
            window.formula.hasSmallSums = true;
            applyWindow(writer, window, target, source);
        }
    }
}

// With aligned corners, doubling again and again gives the same sums. The passes keep whole rows, so they cascade.
// Only an average may upscale a rolling buffer, and it keeps its type, so a last step from 16-bit sums goes by runs.
void blendByDoubling(PassWriter& writer, const Array& output, const Array& input, int64_t factor) {
    Window doubling{{.kind = OpKind::AveragePool}, {.taps = 2}, {.taps = 2}, npu::Upscale::Nearest};
    if (factor == 2) {
        doubling.averages = true;
        applyWindow(writer, doubling, output, input);
        return;
    }
    Array sums = writer.temporary(input.sizes(), ElementType::Int16);
    rescale(writer, {}, sums, input);
    for (int64_t reached = 2; reached < factor; reached *= 2) {
        const Sizes sizes{sums.size(0), 2 * sums.size(1) - 1, 2 * sums.size(2) - 1, sums.size(3)};
        const Array next = writer.temporary(sizes, ElementType::Int16);
        applyWindow(writer, doubling, next, sums);
        sums = next;
    }
    const auto runs = [&](int axis) {
        return runsOf(blendsOf(Sampling{.alignsCorners = true}, sums.size(axis), output.size(axis)));
    };
    blendByRuns(writer, output, sums, runs(1), runs(2), dividing(writer, factor * factor / 4));
}

// Any weights at all: along the width into 32 bits, and then along the height, a row at a time.
void blendSeparably(PassWriter& writer, const Array& output, const Array& input, const std::vector<Blend>& rows,
                    const std::vector<Blend>& columns) {
    const Array wide = writer.temporary(input.sizes(), ElementType::Int16);
    rescale(writer, {}, wide, input);
    const auto side = [&](bool isUpper) {
        std::vector<int64_t> indices;
        std::vector<int64_t> weights;
        for (const Blend& blend : columns) {
            indices.push_back(isUpper ? blend.upper() : blend.lower);
            weights.push_back(isUpper ? blend.upperWeight : kWholeWeight - blend.upperWeight);
        }
        const Array gathered =
            writer.temporary({input.size(0), input.size(1), output.size(2), input.size(3)}, wide.type);
        gather(writer, gathered, wide, 2, indices);
        return computed(writer, {.kind = OpKind::Mul}, ElementType::Int32, gathered,
                        writer.constant(weights, wide.type).repeated(-1));
    };
    const Array lower = side(false);
    const Array blended = computed(writer, {.kind = OpKind::Add}, ElementType::Int32, lower, side(true));
    const auto weighted = [&](int64_t row, int64_t weight) {
        return computed(writer, {.kind = OpKind::Mul}, ElementType::Int32, blended.at(1, row),
                        writer.scalar(weight, ElementType::Int32));
    };
    for (int64_t y = 0; y < output.size(1); ++y) {
        const Array above = weighted(rows[y].lower, kWholeWeight - rows[y].upperWeight);
        const Array sum = computed(writer, {.kind = OpKind::Add}, ElementType::Int32, above,
                                   weighted(rows[y].upper(), rows[y].upperWeight));
        // A hair over 2^-20, so that ties leave zero.
        apply(writer, {.kind = OpKind::Mul, .scale = {1, 50}, .rounding = Rounding::Natural}, output.at(1, y), sum,
              writer.scalar((1 << 30) + 1, ElementType::Int32));
    }
}

} // namespace

void lower(PassWriter& writer, const NearestResize& work) {
    const auto& [output, input, rows, columns] = work;
    if (resizeNatively(writer, work)) {
        return;
    }
    const Sizes sizes = output.sizes();
    Array current = input;
    const int64_t factor = repeatFactor(rows, current.size(1));
    if (writer.limits().resizeUnit == 0 && factor > 1 && factor == repeatFactor(columns, current.size(2))) {
        const Window doubling{.formula = {.kind = OpKind::AveragePool}, .upscale = npu::Upscale::Nearest};
        while (current.size(1) < sizes[1]) {
            const Sizes doubled{sizes[0], 2 * current.size(1), 2 * current.size(2), sizes[3]};
            const Array next = doubled == sizes ? output : writer.temporary(doubled, output.type);
            applyWindow(writer, doubling, next, current);
            current = next;
        }
        return;
    }
    const Array widened = writer.temporary({sizes[0], current.size(1), sizes[2], sizes[3]}, output.type);
    gather(writer, widened, current, 2, columns);
    gather(writer, output, widened, 1, rows);
}

void lower(PassWriter& writer, const BilinearResize& work) {
    constexpr int64_t kLargestDoubling = 16; // the last sums but one must fit 16 bits
    if (resizeNatively(writer, work)) {
        return;
    }
    const Array input = writer.withAdjacentChannels(work.input);
    const Array& output = work.output;
    const Sampling sampling = work.sampling;
    const Sizes sizes = output.sizes();
    const int64_t factor = input.size(1) > 1 ? (sizes[1] - 1) / (input.size(1) - 1) : 0;
    if (writer.limits().resizeUnit == 0 && sampling.alignsCorners &&
        std::has_single_bit(static_cast<uint64_t>(factor)) &&
        factor <= (input.elementBytes() == 1 ? kLargestDoubling : 2) && sizes[1] - 1 == factor * (input.size(1) - 1) &&
        sizes[2] - 1 == factor * (input.size(2) - 1)) {
        blendByDoubling(writer, output, input, factor);
        return;
    }
    const std::vector<Blend> rows = blendsOf(sampling, input.size(1), sizes[1]);
    const std::vector<Blend> columns = blendsOf(sampling, input.size(2), sizes[2]);
    const std::vector<BlendRun> rowRuns = runsOf(rows);
    const std::vector<BlendRun> columnRuns = runsOf(columns);
    if (work.blendsAreExact && largestWeight(rowRuns) * largestWeight(columnRuns) <= kLargestWeight) {
        blendByRuns(writer, output, input, rowRuns, columnRuns, dividing(writer));
    } else if (work.blendsAreExact && input.elementBytes() == 1) {
        blendSeparably(writer, output, input, rows, columns);
    } else {
        refuse(Rule::ResizeFactor,
               phrase("{0} from {1} to {2}", elementName(input.type), sizesText(input.sizes()), sizesText(sizes)));
    }
}

void lower(PassWriter& writer, const WeightedResize& work) {
    if (resizeNatively(writer, work)) {
        return;
    }
    const int64_t units = work.down.unit * work.across.unit;
    if (kWholeWeight % work.down.unit == 0 && kWholeWeight % work.across.unit == 0) {
        const std::vector<BlendRun> rows = runsOf(blendsOf(work.down, work.input.size(1), work.output.size(1)));
        const std::vector<BlendRun> columns = runsOf(blendsOf(work.across, work.input.size(2), work.output.size(2)));
        // The runs have the smallest weights, and the shift makes up for that.
        const auto scalingOf = [&](int64_t total) {
            Rescaling result = work.result;
            result.scale.shift -= std::countr_zero(static_cast<uint64_t>(units / total));
            return result;
        };
        if (largestWeight(rows) * largestWeight(columns) <= kLargestWeight && scalingOf(1).scale.shift >= 0 &&
            work.result.rounding == Rounding::Natural) {
            blendByRuns(writer, work.output, writer.withAdjacentChannels(work.input), rows, columns, scalingOf);
            return;
        }
    }
    refuse(Rule::ResizeFactor,
           phrase("{0} from {1} to {2}", elementName(work.input.type), sizesText(work.input.sizes()),
                  sizesText(work.output.sizes())),
           phrase("a small power of two as the factor"));
}

} // namespace carina::compile::lowering
