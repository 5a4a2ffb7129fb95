// Resizes. A bilinear output is a weighted sum of four inputs, whose weights the reference holds in 1024ths.

#include "compile/lower/movement.h"
#include "compile/lower/operators.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace carina::compile::lowering {
namespace {

constexpr int64_t kWholeWeight = 1024;

struct Sampling {
    bool alignsCorners = false;
    bool centresPixels = false;

    // The distance between outputs, in inputs, as a fraction.
    [[nodiscard]] std::pair<int64_t, int64_t> spacing(int64_t inputs, int64_t outputs) const {
        return alignsCorners && outputs > 1 ? std::pair(inputs - 1, outputs - 1) : std::pair(inputs, outputs);
    }
};

Sampling samplingOf(const Site& site) {
    const Sizes sizes = sizesOf(site.outputTensor());
    if (site.integers(1) != Sizes{sizes[1], sizes[2]}) {
        refuse(Rule::Shapes, sizesText(sizes));
    }
    return {site.op.options.flag("align_corners"), site.op.options.flag("half_pixel_centers")};
}

std::vector<int64_t> nearestIndices(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [numerator, denominator] = sampling.spacing(inputs, outputs);
    const float scale = static_cast<float>(numerator) / static_cast<float>(denominator);
    std::vector<int64_t> indices;
    for (int64_t i = 0; i < outputs; ++i) {
        const float position = (static_cast<float>(i) + (sampling.centresPixels ? 0.5F : 0.0F)) * scale;
        const auto nearest = static_cast<int64_t>(sampling.alignsCorners ? std::round(position) : std::floor(position));
        indices.push_back(std::min(nearest, inputs - 1));
    }
    return indices;
}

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

// An output takes `upperWeight` from the input after `lower`, and the rest from that one.
struct Blend {
    int64_t lower = 0;
    int64_t upperWeight = 0;

    [[nodiscard]] int64_t upper() const { return upperWeight == 0 ? lower : lower + 1; }
};

std::vector<Blend> blendsOf(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [numerator, denominator] = sampling.spacing(inputs, outputs);
    const int64_t step = (kWholeWeight * numerator + denominator / 2) / denominator;
    std::vector<Blend> blends;
    for (int64_t i = 0; i < outputs; ++i) {
        const int64_t position = i * step + (sampling.centresPixels ? step / 2 - kWholeWeight / 2 : 0);
        const int64_t inside = std::clamp<int64_t>(position, 0, (inputs - 1) * kWholeWeight);
        blends.push_back({inside / kWholeWeight, inside % kWholeWeight});
    }
    return blends;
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

// One small depthwise convolution for each pair of runs. The input holds `gain` times the values.
void blendByRuns(PassWriter& writer, const Array& output, const Array& input, const std::vector<BlendRun>& rows,
                 const std::vector<BlendRun>& columns, int64_t gain = 1) {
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
            const npu::Scale scale = divisionBy(gain * std::accumulate(taps.begin(), taps.end(), 0));
            window.formula = {.kind = OpKind::Depthwise,
                              .rounding = npu::Rounding::Natural,
                              .parameters = uniformParameters(writer, taps, kernel, input.size(3), scale),
                              .hasSmallSums = true};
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
        return runsOf(blendsOf({.alignsCorners = true}, sums.size(axis), output.size(axis)));
    };
    blendByRuns(writer, output, sums, runs(1), runs(2), factor * factor / 4);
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
        apply(writer, {.kind = OpKind::Mul, .scale = {1, 50}, .rounding = npu::Rounding::Natural}, output.at(1, y), sum,
              writer.scalar((1 << 30) + 1, ElementType::Int32));
    }
}

// UINT8 is resized in float, which agrees with the integers only where it is exact.
bool isExactInFloat(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [numerator, denominator] = sampling.spacing(inputs, outputs);
    return inputs == 1 || (64 * numerator % denominator == 0 && inputs < 65536);
}

} // namespace

void lowerResizeNearest(Site& site) {
    PassWriter& writer = site.writer;
    Array current = site.input(0, 4).raw();
    const Sampling sampling = samplingOf(site);
    const Sizes sizes = sizesOf(site.outputTensor());
    if (current.sizes() == sizes || current.size(1) * current.size(2) == 1) {
        site.outputIs(current.broadcastTo(sizes));
        return;
    }
    const Array output = site.output().raw();
    const std::vector<int64_t> rows = nearestIndices(sampling, current.size(1), sizes[1]);
    const std::vector<int64_t> columns = nearestIndices(sampling, current.size(2), sizes[2]);
    const int64_t factor = repeatFactor(rows, current.size(1));
    if (factor > 1 && factor == repeatFactor(columns, current.size(2))) {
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

void lowerResizeBilinear(Site& site) {
    constexpr int64_t kLargestWeight = 255;
    constexpr int64_t kLargestDoubling = 16; // the last sums but one must fit 16 bits
    const Array source = site.input(0, 4).raw();
    const Sampling sampling = samplingOf(site);
    const Sizes sizes = sizesOf(site.outputTensor());
    if (sampling.alignsCorners && sampling.centresPixels) {
        refuse(Rule::Option, "align_corners + half_pixel_centers");
    }
    if (source.sizes() == sizes || source.size(1) * source.size(2) == 1) {
        site.outputIs(source.broadcastTo(sizes));
        return;
    }
    const Array input = withAdjacentChannels(site.writer, source);
    const Array output = site.output().raw();
    const int64_t factor = input.size(1) > 1 ? (sizes[1] - 1) / (input.size(1) - 1) : 0;
    if (sampling.alignsCorners && std::has_single_bit(static_cast<uint64_t>(factor)) &&
        factor <= (input.elementBytes() == 1 ? kLargestDoubling : 2) && sizes[1] - 1 == factor * (input.size(1) - 1) &&
        sizes[2] - 1 == factor * (input.size(2) - 1)) {
        blendByDoubling(site.writer, output, input, factor);
        return;
    }
    const std::vector<Blend> rows = blendsOf(sampling, input.size(1), sizes[1]);
    const std::vector<Blend> columns = blendsOf(sampling, input.size(2), sizes[2]);
    const std::vector<BlendRun> rowRuns = runsOf(rows);
    const std::vector<BlendRun> columnRuns = runsOf(columns);
    const bool isExact = input.type != ElementType::UInt8 || (isExactInFloat(sampling, input.size(1), sizes[1]) &&
                                                              isExactInFloat(sampling, input.size(2), sizes[2]));
    if (isExact && largestWeight(rowRuns) * largestWeight(columnRuns) <= kLargestWeight) {
        blendByRuns(site.writer, output, input, rowRuns, columnRuns);
    } else if (isExact && input.elementBytes() == 1) {
        blendSeparably(site.writer, output, input, rows, columns);
    } else {
        refuse(Rule::ResizeFactor, phrase("{0} from {1} to {2}", model::typeName(site.inputTensor().type),
                                          sizesText(input.sizes()), sizesText(sizes)));
    }
}

} // namespace carina::compile::lowering
