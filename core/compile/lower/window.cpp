// The hardware limits strides, dilations and kernels (npu::Limits), and has no batch. A window beyond that
// is restated, one obstacle at a time, as smaller windows over other views of the same arrays. So is one that has no
// precedent.

#include "compile/lower/window.h"

#include "compile/ir/tuning.h"
#include "compile/lower/choice.h"
#include "compile/lower/layer.h"
#include "compile/lower/movement.h"
#include "compile/lower/patches.h"
#include "compile/lower/pointwise.h"
#include "compile/primitive/refusal.h"

#include <algorithm>
#include <numeric>

namespace carina::compile::lowering {
namespace {

constexpr int kRowAxis = 1;
constexpr int kColumnAxis = 2;

struct Sweep {
    Window window;
    Array output;
    Array input;

    [[nodiscard]] Slide& slide(int axis) { return axis == kRowAxis ? window.y : window.x; }
    [[nodiscard]] const Slide& slide(int axis) const { return axis == kRowAxis ? window.y : window.x; }
    [[nodiscard]] int64_t upscale() const { return window.upscale == npu::Upscale::None ? 1 : 2; }
    [[nodiscard]] int64_t padAfter(int axis) const {
        return std::max<int64_t>(slide(axis).reach(output.size(axis)) - input.size(axis) * upscale(), 0);
    }
    [[nodiscard]] bool isPadded(int axis) const { return slide(axis).padBefore > 0 || padAfter(axis) > 0; }
    [[nodiscard]] bool isVeryWide(const npu::Limits& limits) const {
        return window.x.span() > limits.commonKernelWidth;
    }
    [[nodiscard]] bool pools() const { return npu::isPooling(window.formula.kind); }

    // The outputs first, first + step, ... along one axis.
    [[nodiscard]] Sweep part(int axis, int64_t first, int64_t count, int64_t step = 1) const {
        Sweep result{window, output.slice(axis, first, count, step), input};
        result.slide(axis).padBefore -= first * slide(axis).stride;
        result.slide(axis).stride *= step;
        return result;
    }
};

void emitSweep(PassWriter& writer, Sweep sweep);

// Cuts the input to what the windows read, and drops the settings that have no effect.
void simplify(const PassWriter& writer, Sweep& sweep, int axis) {
    Slide& slide = sweep.slide(axis);
    const int64_t outputs = sweep.output.size(axis);
    const int64_t first = std::max<int64_t>(-slide.padBefore, 0);
    const int64_t end =
        std::min(ceilDiv(std::max<int64_t>(slide.reach(outputs), 0), sweep.upscale()), sweep.input.size(axis));
    if (slide.padBefore >= slide.span() || sweep.padAfter(axis) >= slide.span()) {
        refuse(Rule::Padding, std::max(slide.padBefore, sweep.padAfter(axis)));
    }
    sweep.input = sweep.input.slice(axis, first, end - first);
    slide.padBefore += first;
    slide.dilation = slide.taps == 1 ? 1 : slide.dilation;
    if (outputs == 1) {
        slide.stride = 1;
        if (sweep.pools() && sweep.upscale() == 1) {
            slide = {.taps = end - first};
        }
    } else if (slide.taps == 1 && slide.stride > writer.limits().stride) {
        sweep.input = sweep.input.slice(axis, 0, outputs, slide.stride);
        slide.stride = 1;
    }
}

// Whether a dilation of 2 along this axis goes with the rest of the window.
bool keepsDilation(const PassWriter& writer, const Sweep& sweep, int axis) {
    const Window& window = sweep.window;
    const int64_t height = axis == kRowAxis ? window.y.span() : window.y.taps;
    return window.y.stride == 1 && window.x.stride == 1 && !sweep.isVeryWide(writer.limits()) &&
           (window.formula.kind != OpKind::Convolution || height <= npu::kSubKernel);
}

// Outputs that are a dilation apart read every dilation-th input, so they form an undilated window.
void emitByPhase(PassWriter& writer, const Sweep& sweep, int axis) {
    const int64_t dilation = sweep.slide(axis).dilation;
    const int64_t spacing = dilation % 2 == 0 && dilation > 2 ? dilation / 2 : dilation;
    const int64_t phases = spacing / std::gcd(spacing, sweep.slide(axis).stride);
    const int64_t outputs = sweep.output.size(axis);
    for (int64_t phase = 0; phase < std::min(phases, outputs); ++phase) {
        Sweep part = sweep.part(axis, phase, ceilDiv(outputs - phase, phases), phases);
        Slide& slide = part.slide(axis);
        const int64_t first = (-slide.padBefore % spacing + spacing) % spacing;
        if (first >= sweep.input.size(axis)) {
            refuse(Rule::Padding, sweep.slide(axis).padBefore);
        }
        part.input = sweep.input.slice(axis, first, ceilDiv(sweep.input.size(axis) - first, spacing), spacing);
        slide = {slide.taps, slide.stride / spacing, dilation / spacing, (slide.padBefore + first) / spacing};
        emitSweep(writer, std::move(part));
    }
}

void emitOneByOne(PassWriter& writer, const Sweep& sweep, int axis, int64_t first, int64_t end) {
    for (int64_t i = first; i < end; ++i) {
        emitSweep(writer, sweep.part(axis, i, 1));
    }
}

// The outputs whose windows touch padding go one at a time, and the others together.
void emitBordersApart(PassWriter& writer, const Sweep& sweep, int axis) {
    const Slide& slide = sweep.slide(axis);
    const int64_t outputs = sweep.output.size(axis);
    const int64_t first = std::min(ceilDiv(slide.padBefore, slide.stride), outputs);
    const int64_t end = std::max(outputs - ceilDiv(sweep.padAfter(axis), slide.stride), first);
    emitOneByOne(writer, sweep, axis, 0, first);
    if (first < end) {
        emitSweep(writer, sweep.part(axis, first, end - first));
    }
    emitOneByOne(writer, sweep, axis, end, outputs);
}

bool canFoldColumns(const PassWriter& writer, const Sweep& sweep) {
    if (sweep.window.formula.kind != OpKind::Convolution || sweep.window.x.dilation != 1) {
        return false;
    }
    const int64_t depth = sweep.input.size(3);
    const WeightView& weights = writer.parameters(sweep.window.formula.parameters).weights;
    return sweep.input.axis(kRowAxis).strideBytes >= 0 &&
           sweep.input.axis(kColumnAxis).strideBytes == depth * sweep.input.elementBytes() &&
           (depth == 1 || weights.columnStride == depth * weights.inputStride) &&
           depth * sweep.window.x.taps <= npu::kMaxExtent;
}

// Writes the padding along one axis out, into a copy of the input.
void padInMemory(PassWriter& writer, Sweep& sweep, int axis) {
    if (!sweep.isPadded(axis)) {
        return;
    }
    Sizes before(4);
    before[axis] = sweep.slide(axis).padBefore;
    Sizes sizes = sweep.input.sizes();
    sizes[axis] += before[axis] + sweep.padAfter(axis);
    const Array padded = writer.temporaryLike(sweep.input, sizes);
    pad(writer, padded, sweep.input, before, sweep.input.zeroPoint);
    sweep.input = padded;
    sweep.slide(axis).padBefore = 0;
}

// The pixels under one row of the kernel are adjacent, so they can pass for the channels of one wide pixel.
void emitFolded(PassWriter& writer, Sweep sweep) {
    const Slide across = sweep.window.x;
    const int64_t columns = sweep.output.size(kColumnAxis);
    const int64_t depth = sweep.input.size(3);
    padInMemory(writer, sweep, kColumnAxis);
    Parameters parameters = writer.parameters(sweep.window.formula.parameters);
    parameters.weights.inputStride = parameters.weights.columnStride / depth;
    sweep.window.formula.parameters = writer.addParameters(std::move(parameters));
    sweep.input = sweep.input.slice(kColumnAxis, 0, columns, across.stride);
    sweep.input.axis(3) = {depth * across.taps, sweep.input.elementBytes()};
    sweep.window.x = {};
    emitSweep(writer, std::move(sweep));
}

// A copy of a convolution's weights in the order output, y, x, input, whose rows are filled up with zeros to `taps`
// groups of pixels.
int denseParameters(PassWriter& writer, const Sweep& sweep, int64_t taps, int64_t group = 1, int64_t leadingZeros = 0) {
    const int64_t depth = sweep.input.size(3);
    const Parameters& parameters = writer.parameters(sweep.window.formula.parameters);
    const WeightView& view = parameters.weights;
    std::vector<int16_t> weights;
    for (int64_t output = 0; output < sweep.output.size(3); ++output) {
        for (int64_t y = 0; y < sweep.window.y.taps; ++y) {
            const int64_t row = output * view.outputStride + y * view.rowStride;
            for (int64_t x = -leadingZeros; x < taps * group - leadingZeros; ++x) {
                for (int64_t c = 0; c < depth; ++c) {
                    const bool exists = x >= 0 && x < sweep.window.x.taps;
                    const int weight = exists ? view.at(row + x * view.columnStride + c * view.inputStride) : 0;
                    weights.push_back(static_cast<int16_t>(weight));
                }
            }
        }
    }
    const npu::Kernel kernel{static_cast<int>(sweep.window.y.taps), static_cast<int>(taps)};
    return writer.addParameters(std::move(weights), kernel, parameters.records);
}

// A stride's worth of pixels become one, under a kernel that is that much narrower and is filled up with zeros.
void emitGrouped(PassWriter& writer, Sweep sweep) {
    const Slide across = sweep.window.x;
    const int64_t depth = sweep.input.size(3);
    const int64_t padBefore = ceilDiv(across.padBefore, across.stride);
    const int64_t leadingZeros = padBefore * across.stride - across.padBefore;
    const int64_t taps = ceilDiv(leadingZeros + across.taps, across.stride);
    sweep.window.formula.parameters = denseParameters(writer, sweep, taps, across.stride, leadingZeros);
    sweep.input = sweep.input.slice(kColumnAxis, 0, sweep.input.size(kColumnAxis) / across.stride, across.stride);
    sweep.input.axis(3) = {depth * across.stride, sweep.input.elementBytes()};
    sweep.window.x = {.taps = taps, .padBefore = padBefore};
    emitSweep(writer, std::move(sweep));
}

// Computes the windows in between as well, and keeps those that are wanted.
void emitOversampled(PassWriter& writer, const Sweep& sweep) {
    const int64_t stride = sweep.window.x.stride;
    const int64_t shorter = stride % 3 == 0 ? 3 : 2 - stride % 2;
    const int64_t columns = sweep.output.size(kColumnAxis);
    Sizes sizes = sweep.output.sizes();
    sizes[kColumnAxis] = (columns - 1) * (stride / shorter) + 1;
    Sweep all{sweep.window, writer.temporaryLike(sweep.output, sizes), sweep.input};
    all.window.x.stride = shorter;
    emitSweep(writer, all);
    copy(writer, sweep.output, all.output.slice(kColumnAxis, 0, columns, stride / shorter));
}

void emitWideStride(PassWriter& writer, const Sweep& sweep) {
    constexpr int64_t kFewPasses = 64;
    const int64_t columns = sweep.output.size(kColumnAxis);
    const int64_t rowPasses = sweep.window.y.stride > writer.limits().stride ? sweep.output.size(kRowAxis) : 1;
    if (canFoldColumns(writer, sweep)) {
        emitFolded(writer, sweep);
    } else if (columns * rowPasses <= kFewPasses) {
        emitOneByOne(writer, sweep, kColumnAxis, 0, columns);
    } else {
        emitOversampled(writer, sweep);
    }
}

void emitTransposed(PassWriter& writer, Sweep sweep) {
    std::swap(sweep.window.y, sweep.window.x);
    sweep.input = sweep.input.swapped(kRowAxis, kColumnAxis);
    sweep.output = sweep.output.swapped(kRowAxis, kColumnAxis);
    if (!sweep.pools()) {
        Parameters parameters = writer.parameters(sweep.window.formula.parameters);
        std::swap(parameters.weights.rowStride, parameters.weights.columnStride);
        sweep.window.formula.parameters = writer.addParameters(std::move(parameters));
    }
    emitSweep(writer, std::move(sweep));
}

// The maximum of each row of the window, and then of those.
void emitSeparably(PassWriter& writer, const Sweep& sweep) {
    Sizes sizes = sweep.input.sizes();
    sizes[kColumnAxis] = sweep.output.size(kColumnAxis);
    const Array maxima = writer.temporaryLike(sweep.input, sizes);
    emitSweep(writer, {{.formula = {.kind = OpKind::MaxPool}, .x = sweep.window.x}, maxima, sweep.input});
    emitSweep(writer, {{.formula = sweep.window.formula, .y = sweep.window.y}, sweep.output, maxima});
}

// Returns whether a very wide window had to be restated. It has a precedent only if it is low and has no padding.
bool emitVeryWide(PassWriter& writer, Sweep sweep) {
    const OpKind kind = sweep.window.formula.kind;
    const bool isTall = sweep.window.y.span() > npu::kSubKernel;
    const bool isPadded = sweep.isPadded(kRowAxis) || sweep.isPadded(kColumnAxis);
    if (kind == OpKind::MaxPool && (isTall || sweep.isPadded(kRowAxis))) {
        emitSeparably(writer, sweep);
    } else if (kind == OpKind::MaxPool && isPadded) {
        emitBordersApart(writer, sweep, kColumnAxis);
    } else if (kind == OpKind::Convolution && isTall) {
        if (!canFoldColumns(writer, sweep)) {
            sweep.input = writer.denseCopy(sweep.input);
            sweep.window.formula.parameters = denseParameters(writer, sweep, sweep.window.x.taps);
        }
        emitFolded(writer, std::move(sweep));
    } else if (isPadded) {
        padInMemory(writer, sweep, kRowAxis);
        padInMemory(writer, sweep, kColumnAxis);
        emitSweep(writer, std::move(sweep));
    } else {
        return false;
    }
    return true;
}

void requireKernelSize(const PassWriter& writer, const Sweep& sweep) {
    const int64_t height = sweep.window.y.span();
    const int64_t width = sweep.window.x.span();
    const bool isWideAverage = sweep.window.averages && sweep.input.elementBytes() == 2;
    const int largest = isWideAverage   ? writer.limits().averageTaps16
                        : sweep.pools() ? writer.limits().poolTaps
                                        : writer.limits().kernelTaps;
    if (std::min(height, width) > (sweep.pools() ? writer.limits().poolRows : writer.limits().kernelRows) ||
        height * width > largest) {
        refuse(Rule::KernelSize, sizesText({height, width}));
    }
}

void emitPasses(PassWriter& writer, const Sweep& sweep) {
    const auto& [formula, y, x, upscale, averages] = sweep.window;
    const int64_t padding = std::max({y.padBefore, x.padBefore, sweep.padAfter(kRowAxis), sweep.padAfter(kColumnAxis)});
    if (padding > writer.limits().padding) {
        refuse(Rule::Padding, padding);
    }
    if (const int64_t depth = std::max(sweep.input.size(3), sweep.output.size(3)); depth > npu::kMaxExtent) {
        refuse(Rule::AxisLength, depth);
    }
    const auto narrow = [](int64_t value) { return static_cast<int>(value); };
    Pass pass = writer.prepare(formula, sweep.output, sweep.input);
    pass.arithmetic.kernel = {narrow(y.taps),   narrow(x.taps),     narrow(y.stride),
                              narrow(x.stride), narrow(y.dilation), narrow(x.dilation)};
    pass.arithmetic.upscale = upscale;
    pass.padTop = narrow(y.padBefore);
    pass.padLeft = narrow(x.padBefore);
    if (averages) {
        pass.arithmetic.rounding = Rounding::Natural;
        pass.arithmetic.ofmScale =
            padding > 0 ? std::nullopt : std::optional(divisionBy(y.taps * x.taps, writer.limits().multiplierBits));
    }
    for (int64_t batch = 0; batch < sweep.output.size(0); ++batch) {
        pass.ifm = viewOfBatch(sweep.input, batch);
        pass.ofm = viewOfBatch(sweep.output, batch);
        writer.add(pass);
    }
}

// With a kernel of one row, the images of a batch are only further rows.
void stackBatches(Sweep& sweep) {
    const Slide& y = sweep.window.y;
    if (sweep.output.size(0) == 1 || y.taps != 1 || y.stride != 1 || sweep.upscale() != 1) {
        return;
    }
    const auto stacked = [](const Array& array) {
        return array.reshaped({1, array.size(0) * array.size(1), array.size(2), array.size(3)});
    };
    std::optional<Array> input = stacked(sweep.input);
    std::optional<Array> output = stacked(sweep.output);
    if (input && output) {
        sweep.input = std::move(*input);
        sweep.output = std::move(*output);
    }
}

// Returns whether one axis of the sweep was beyond the hardware, and was emitted in parts.
bool emitInParts(PassWriter& writer, const Sweep& sweep, int axis) {
    const Slide& slide = sweep.slide(axis);
    const int64_t outputs = sweep.output.size(axis);
    const bool isLargeAverage =
        sweep.window.averages && std::max(sweep.window.y.taps, sweep.window.x.taps) > npu::kSubKernel;
    if (slide.dilation > writer.limits().dilation || (slide.dilation > 1 && !keepsDilation(writer, sweep, axis))) {
        emitByPhase(writer, sweep, axis);
    } else if (slide.stride > writer.limits().stride && axis == kColumnAxis) {
        emitWideStride(writer, sweep);
    } else if (slide.stride > writer.limits().stride) {
        emitOneByOne(writer, sweep, axis, 0, outputs);
    } else if (isLargeAverage && sweep.isPadded(axis)) {
        emitBordersApart(writer, sweep, axis);
    } else if (std::max(outputs, sweep.input.size(axis)) > npu::kMaxExtent && outputs > 1 && sweep.upscale() == 1) {
        emitSweep(writer, sweep.part(axis, 0, outputs / 2));
        emitSweep(writer, sweep.part(axis, outputs / 2, outputs - outputs / 2));
    } else {
        return false;
    }
    return true;
}

// A signal is one long row. As a column it can be striped, and each stripe is laid flat again to be computed.
bool isBetterUpright(const PassWriter& writer, const Sweep& sweep) {
    const Window& window = sweep.window;
    return writer.options().optimisations.flatPlanes && sweep.output.size(kRowAxis) == 1 && window.y.taps == 1 &&
           sweep.input.size(kRowAxis) == 1 && sweep.upscale() == 1 &&
           sweep.output.size(kColumnAxis) >= tuning::kLeastUprightWidth &&
           sweep.input.axis(kColumnAxis).strideBytes >= sweep.input.size(3) * sweep.input.elementBytes() &&
           window.x.span() <= (window.x.dilation > 1 || window.averages ? npu::kSubKernel : writer.limits().kernelRows);
}

// Returns whether the NPU takes it so.
bool emitUpright(PassWriter& writer, const Sweep& sweep) {
    const int first = writer.stepCount();
    try {
        emitTransposed(writer, sweep);
        return true;
    } catch (const Refusal&) {
        writer.dropStepsFrom(first);
        return false;
    }
}

void emitSweep(PassWriter& writer, Sweep sweep) {
    simplify(writer, sweep, kRowAxis);
    simplify(writer, sweep, kColumnAxis);
    stackBatches(sweep);
    if (emitInParts(writer, sweep, kColumnAxis) || emitInParts(writer, sweep, kRowAxis)) {
        return;
    }
    requireKernelSize(writer, sweep);
    const bool sums = sweep.window.formula.kind == OpKind::AveragePool;
    if (!sums && sweep.isVeryWide(writer.limits()) && emitVeryWide(writer, sweep)) {
        return;
    }
    if (sweep.window.y.span() > (sums ? writer.limits().poolRows : writer.limits().kernelRows)) {
        emitTransposed(writer, std::move(sweep));
    } else if (!isBetterUpright(writer, sweep) || !emitUpright(writer, sweep)) {
        emitPasses(writer, sweep);
    }
}

Array readable(PassWriter& writer, const Array& input) {
    if (hasReadableRows(writer, input)) {
        return input;
    }
    if (writer.abilities().takesAnyStride || !input.hasAdjacentChannels()) {
        return writer.denseCopy(input);
    }
    // A copy may choose to go by a window, which would come back here.
    Array dense = writer.temporaryLike(input);
    rescale(writer, {}, dense.raw(), input.raw());
    return dense;
}

void slide(PassWriter& writer, const Window& window, const Array& output, const Array& input) {
    const Sweep sweep{window, output, input};
    std::vector<std::function<void()>> ways{[&] { emitSweep(writer, sweep); }};
    // The hardware multiplies several input channels at a time, which a network's first layer seldom has.
    if (window.x.taps > 1 && input.size(3) < writer.limits().inputsAtOnce && canFoldColumns(writer, sweep)) {
        Sweep trimmed = sweep;
        simplify(writer, trimmed, kColumnAxis);
        ways.emplace_back([&writer, trimmed] { emitFolded(writer, trimmed); });
        if (window.x.stride > 1 && window.x.padBefore >= 0 && input.size(kColumnAxis) % window.x.stride == 0) {
            ways.emplace_back([&] { emitGrouped(writer, sweep); });
        }
    }
    emitFastest(writer, ways);
}

} // namespace

// Where strides are free, a window may walk one axis backwards, if it walks the other forwards.
bool hasReadableRows(const PassWriter& writer, const Array& input) {
    const auto step = [&](int axis) { return input.size(axis) > 1 ? input.axis(axis).strideBytes : 1; };
    const auto [least, most] = std::minmax({step(kRowAxis), step(kColumnAxis)});
    return input.hasAdjacentChannels() && (writer.abilities().takesAnyStride ? least >= 0 || most > 0 : least > 0);
}

View viewOfBatch(const Array& array, int64_t batch) {
    return {array.buffer,
            array.offset + batch * array.axis(0).strideBytes,
            {static_cast<int>(array.size(1)), static_cast<int>(array.size(2)), static_cast<int>(array.size(3))},
            array.axis(1).strideBytes,
            array.axis(2).strideBytes};
}

int uniformParameters(PassWriter& writer, const std::vector<int16_t>& taps, const npu::Kernel& kernel, int64_t channels,
                      Scale scale) {
    return writer.sharedParameters(UniformKey{taps, kernel.height, channels, scale}, [&] {
        std::vector<int16_t> weights;
        for (int64_t channel = 0; channel < channels; ++channel) {
            weights.insert(weights.end(), taps.begin(), taps.end());
        }
        return writer.addParameters(std::move(weights), kernel,
                                    std::vector<ScaleRecord>(static_cast<size_t>(channels), {0, scale}));
    });
}

void applyWindow(PassWriter& writer, const Window& window, const Array& output, const Array& input) {
    const bool depthsAgree = npu::sumsChannels(window.formula.kind) || input.size(3) == output.size(3);
    if (input.size(0) != output.size(0) || !depthsAgree) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    const Array target = output.hasAdjacentChannels() ? output : writer.temporaryLike(output);
    std::vector<std::function<void()>> ways{[&] { slide(writer, window, target, readable(writer, input)); }};
    if (cutsPatches(writer, window, output, input)) {
        ways.emplace_back([&] { multiplyPatches(writer, window, target, input); });
    }
    emitFastest(writer, ways);
    copy(writer, output, target);
}

} // namespace carina::compile::lowering
