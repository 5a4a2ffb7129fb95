// The hardware takes strides up to 3, dilations up to 2, kernels of limited height and no batch. A window beyond that
// is restated, one obstacle at a time, as smaller windows over other views of the same arrays. So is one that has no
// precedent (npu/precedent.h).

#include "compile/lower/window.h"

#include "compile/lower/choice.h"
#include "compile/lower/layer.h"
#include "compile/lower/movement.h"
#include "compile/place/rules.h"
#include "model/shapes.h"
#include "npu/precedent.h"

#include <algorithm>
#include <numeric>

namespace carina::compile::lowering {
namespace {

constexpr int kRowAxis = 1;
constexpr int kColumnAxis = 2;

struct Task {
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
    [[nodiscard]] bool isVeryWide() const { return window.x.span() > npu::kLongestCommonKernel; }
    [[nodiscard]] bool pools() const { return npu::isPooling(window.formula.kind); }

    // The outputs first, first + step, ... along one axis.
    [[nodiscard]] Task part(int axis, int64_t first, int64_t count, int64_t step = 1) const {
        Task result{window, output.slice(axis, first, count, step), input};
        result.slide(axis).padBefore -= first * slide(axis).stride;
        result.slide(axis).stride *= step;
        return result;
    }
};

void emitTask(PassWriter& writer, Task task);

// Cuts the input to what the windows read, and drops the settings that have no effect.
void simplify(Task& task, int axis) {
    Slide& slide = task.slide(axis);
    const int64_t outputs = task.output.size(axis);
    const int64_t first = std::max<int64_t>(-slide.padBefore, 0);
    const int64_t end =
        std::min(ceilDiv(std::max<int64_t>(slide.reach(outputs), 0), task.upscale()), task.input.size(axis));
    if (slide.padBefore >= slide.span() || task.padAfter(axis) >= slide.span()) {
        refuse(Rule::Padding, std::max(slide.padBefore, task.padAfter(axis)));
    }
    task.input = task.input.slice(axis, first, end - first);
    slide.padBefore += first;
    slide.dilation = slide.taps == 1 ? 1 : slide.dilation;
    if (outputs == 1) {
        slide.stride = 1;
        if (task.pools() && task.upscale() == 1) {
            slide = {.taps = end - first};
        }
    } else if (slide.taps == 1 && slide.stride > npu::kMaxStride) {
        task.input = task.input.slice(axis, 0, outputs, slide.stride);
        slide.stride = 1;
    }
}

// Whether a dilation of 2 along this axis goes with the rest of the window.
bool keepsDilation(const Task& task, int axis) {
    const Window& window = task.window;
    const int64_t height = axis == kRowAxis ? window.y.span() : window.y.taps;
    return window.y.stride == 1 && window.x.stride == 1 && !task.isVeryWide() &&
           (window.formula.kind != OpKind::Convolution || height <= npu::kSubKernel);
}

// Outputs that are a dilation apart read every dilation-th input, so they form an undilated window.
void emitByPhase(PassWriter& writer, const Task& task, int axis) {
    const int64_t dilation = task.slide(axis).dilation;
    const int64_t spacing = dilation % 2 == 0 && dilation > 2 ? dilation / 2 : dilation;
    const int64_t phases = spacing / std::gcd(spacing, task.slide(axis).stride);
    const int64_t outputs = task.output.size(axis);
    for (int64_t phase = 0; phase < std::min(phases, outputs); ++phase) {
        Task part = task.part(axis, phase, ceilDiv(outputs - phase, phases), phases);
        Slide& slide = part.slide(axis);
        const int64_t first = (-slide.padBefore % spacing + spacing) % spacing;
        if (first >= task.input.size(axis)) {
            refuse(Rule::Padding, task.slide(axis).padBefore);
        }
        part.input = task.input.slice(axis, first, ceilDiv(task.input.size(axis) - first, spacing), spacing);
        slide = {slide.taps, slide.stride / spacing, dilation / spacing, (slide.padBefore + first) / spacing};
        emitTask(writer, std::move(part));
    }
}

void emitOneByOne(PassWriter& writer, const Task& task, int axis, int64_t first, int64_t end) {
    for (int64_t i = first; i < end; ++i) {
        emitTask(writer, task.part(axis, i, 1));
    }
}

// The outputs whose windows touch padding go one at a time, and the others together.
void emitBordersApart(PassWriter& writer, const Task& task, int axis) {
    const Slide& slide = task.slide(axis);
    const int64_t outputs = task.output.size(axis);
    const int64_t first = std::min(ceilDiv(slide.padBefore, slide.stride), outputs);
    const int64_t end = std::max(outputs - ceilDiv(task.padAfter(axis), slide.stride), first);
    emitOneByOne(writer, task, axis, 0, first);
    if (first < end) {
        emitTask(writer, task.part(axis, first, end - first));
    }
    emitOneByOne(writer, task, axis, end, outputs);
}

bool canFoldColumns(const PassWriter& writer, const Task& task) {
    if (task.window.formula.kind != OpKind::Convolution || task.window.x.dilation != 1) {
        return false;
    }
    const int64_t depth = task.input.size(3);
    const npu::WeightView& weights = writer.parameters(task.window.formula.parameters).weights;
    return task.input.axis(kRowAxis).strideBytes >= 0 &&
           task.input.axis(kColumnAxis).strideBytes == depth * task.input.elementBytes() &&
           (depth == 1 || weights.columnStride == depth * weights.inputStride) &&
           depth * task.window.x.taps <= npu::kMaxExtent;
}

// Writes the padding along one axis out, into a copy of the input.
void padInMemory(PassWriter& writer, Task& task, int axis) {
    if (!task.isPadded(axis)) {
        return;
    }
    Sizes before(4);
    before[axis] = task.slide(axis).padBefore;
    Sizes sizes = task.input.sizes();
    sizes[axis] += before[axis] + task.padAfter(axis);
    const Array padded = writer.temporary(sizes, task.input.type, task.input.zeroPoint);
    pad(writer, padded, task.input, before, task.input.zeroPoint);
    task.input = padded;
    task.slide(axis).padBefore = 0;
}

// The pixels under one row of the kernel are adjacent, so they can pass for the channels of one wide pixel.
void emitFolded(PassWriter& writer, Task task) {
    const Slide across = task.window.x;
    const int64_t columns = task.output.size(kColumnAxis);
    const int64_t depth = task.input.size(3);
    padInMemory(writer, task, kColumnAxis);
    Parameters parameters = writer.parameters(task.window.formula.parameters);
    parameters.weights.inputStride = parameters.weights.columnStride / depth;
    task.window.formula.parameters = writer.addParameters(std::move(parameters));
    task.input = task.input.slice(kColumnAxis, 0, columns, across.stride);
    task.input.axis(3) = {depth * across.taps, task.input.elementBytes()};
    task.window.x = {};
    emitTask(writer, std::move(task));
}

// A copy of a convolution's weights in the order output, y, x, input, whose rows are filled up with zeros to `taps`
// groups of pixels.
int denseParameters(PassWriter& writer, const Task& task, int64_t taps, int64_t group = 1, int64_t leadingZeros = 0) {
    const int64_t depth = task.input.size(3);
    const Parameters& parameters = writer.parameters(task.window.formula.parameters);
    const npu::WeightView& view = parameters.weights;
    std::vector<int16_t> weights;
    for (int64_t output = 0; output < task.output.size(3); ++output) {
        for (int64_t y = 0; y < task.window.y.taps; ++y) {
            const int64_t row = output * view.outputStride + y * view.rowStride;
            for (int64_t x = -leadingZeros; x < taps * group - leadingZeros; ++x) {
                for (int64_t c = 0; c < depth; ++c) {
                    const bool exists = x >= 0 && x < task.window.x.taps;
                    const int weight = exists ? weightAt(view, row + x * view.columnStride + c * view.inputStride) : 0;
                    weights.push_back(static_cast<int16_t>(weight));
                }
            }
        }
    }
    const npu::Kernel kernel{static_cast<int>(task.window.y.taps), static_cast<int>(taps)};
    return writer.addParameters(std::move(weights), kernel, parameters.records);
}

// A stride's worth of pixels become one, under a kernel that is that much narrower and is filled up with zeros.
void emitGrouped(PassWriter& writer, Task task) {
    const Slide across = task.window.x;
    const int64_t depth = task.input.size(3);
    const int64_t padBefore = ceilDiv(across.padBefore, across.stride);
    const int64_t leadingZeros = padBefore * across.stride - across.padBefore;
    const int64_t taps = ceilDiv(leadingZeros + across.taps, across.stride);
    task.window.formula.parameters = denseParameters(writer, task, taps, across.stride, leadingZeros);
    task.input = task.input.slice(kColumnAxis, 0, task.input.size(kColumnAxis) / across.stride, across.stride);
    task.input.axis(3) = {depth * across.stride, task.input.elementBytes()};
    task.window.x = {.taps = taps, .padBefore = padBefore};
    emitTask(writer, std::move(task));
}

// Computes the windows in between as well, and keeps those that are wanted.
void emitOversampled(PassWriter& writer, const Task& task) {
    const int64_t stride = task.window.x.stride;
    const int64_t shorter = stride % 3 == 0 ? 3 : 2 - stride % 2;
    const int64_t columns = task.output.size(kColumnAxis);
    Sizes sizes = task.output.sizes();
    sizes[kColumnAxis] = (columns - 1) * (stride / shorter) + 1;
    Task all{task.window, writer.temporary(sizes, task.output.type, task.output.zeroPoint), task.input};
    all.window.x.stride = shorter;
    emitTask(writer, all);
    copy(writer, task.output, all.output.slice(kColumnAxis, 0, columns, stride / shorter));
}

void emitWideStride(PassWriter& writer, const Task& task) {
    constexpr int64_t kFewPasses = 64;
    const int64_t columns = task.output.size(kColumnAxis);
    const int64_t rowPasses = task.window.y.stride > npu::kMaxStride ? task.output.size(kRowAxis) : 1;
    if (canFoldColumns(writer, task)) {
        emitFolded(writer, task);
    } else if (columns * rowPasses <= kFewPasses) {
        emitOneByOne(writer, task, kColumnAxis, 0, columns);
    } else {
        emitOversampled(writer, task);
    }
}

void emitTransposed(PassWriter& writer, Task task) {
    std::swap(task.window.y, task.window.x);
    task.input = task.input.swapped(kRowAxis, kColumnAxis);
    task.output = task.output.swapped(kRowAxis, kColumnAxis);
    if (!task.pools()) {
        Parameters parameters = writer.parameters(task.window.formula.parameters);
        std::swap(parameters.weights.rowStride, parameters.weights.columnStride);
        task.window.formula.parameters = writer.addParameters(std::move(parameters));
    }
    emitTask(writer, std::move(task));
}

// The maximum of each row of the window, and then of those.
void emitSeparably(PassWriter& writer, const Task& task) {
    Sizes sizes = task.input.sizes();
    sizes[kColumnAxis] = task.output.size(kColumnAxis);
    const Array maxima = writer.temporary(sizes, task.input.type, task.input.zeroPoint);
    emitTask(writer, {{.formula = {.kind = OpKind::MaxPool}, .x = task.window.x}, maxima, task.input});
    emitTask(writer, {{.formula = task.window.formula, .y = task.window.y}, task.output, maxima});
}

// Returns whether a very wide window had to be restated. It has a precedent only if it is low and has no padding.
bool emitVeryWide(PassWriter& writer, Task task) {
    const OpKind kind = task.window.formula.kind;
    const bool isTall = task.window.y.span() > npu::kSubKernel;
    const bool isPadded = task.isPadded(kRowAxis) || task.isPadded(kColumnAxis);
    if (kind == OpKind::MaxPool && (isTall || task.isPadded(kRowAxis))) {
        emitSeparably(writer, task);
    } else if (kind == OpKind::MaxPool && isPadded) {
        emitBordersApart(writer, task, kColumnAxis);
    } else if (kind == OpKind::Convolution && isTall) {
        if (!canFoldColumns(writer, task)) {
            task.input = denseCopy(writer, task.input);
            task.window.formula.parameters = denseParameters(writer, task, task.window.x.taps);
        }
        emitFolded(writer, std::move(task));
    } else if (isPadded) {
        padInMemory(writer, task, kRowAxis);
        padInMemory(writer, task, kColumnAxis);
        emitTask(writer, std::move(task));
    } else {
        return false;
    }
    return true;
}

void requireKernelSize(const Task& task) {
    const int64_t height = task.window.y.span();
    const int64_t width = task.window.x.span();
    const bool isWideAverage = task.window.averages && task.input.elementBytes() == 2;
    const int largest = isWideAverage ? kMaxAverageTaps16 : task.pools() ? kMaxPoolTaps : kMaxKernelTaps;
    if (std::min(height, width) > (task.pools() ? kMaxPoolRows : kMaxKernelRows) || height * width > largest) {
        refuse(Rule::KernelSize, sizesText({height, width}));
    }
}

View viewOfBatch(const Array& array, int64_t batch) {
    return {array.buffer,
            array.offset + batch * array.axis(0).strideBytes,
            {static_cast<int>(array.size(1)), static_cast<int>(array.size(2)), static_cast<int>(array.size(3))},
            array.axis(1).strideBytes,
            array.axis(2).strideBytes};
}

void emitPasses(PassWriter& writer, const Task& task) {
    const auto& [formula, y, x, upscale, averages] = task.window;
    const int64_t padding = std::max({y.padBefore, x.padBefore, task.padAfter(kRowAxis), task.padAfter(kColumnAxis)});
    if (padding > kMaxPadding) {
        refuse(Rule::Padding, padding);
    }
    if (const int64_t depth = std::max(task.input.size(3), task.output.size(3)); depth > npu::kMaxExtent) {
        refuse(Rule::AxisLength, depth);
    }
    const auto narrow = [](int64_t value) { return static_cast<int>(value); };
    Pass pass = PassWriter::prepare(formula, task.output, task.input);
    pass.arithmetic.kernel = {narrow(y.taps),   narrow(x.taps),     narrow(y.stride),
                              narrow(x.stride), narrow(y.dilation), narrow(x.dilation)};
    pass.arithmetic.upscale = upscale;
    pass.padTop = narrow(y.padBefore);
    pass.padLeft = narrow(x.padBefore);
    if (averages) {
        pass.arithmetic.rounding = npu::Rounding::Natural;
        pass.arithmetic.ofmScale = padding > 0 ? std::nullopt : std::optional(divisionBy(y.taps * x.taps));
    }
    for (int64_t batch = 0; batch < task.output.size(0); ++batch) {
        pass.ifm = viewOfBatch(task.input, batch);
        pass.ofm = viewOfBatch(task.output, batch);
        writer.add(pass);
    }
}

// With a kernel of one row, the images of a batch are only further rows.
void stackBatches(Task& task) {
    const Slide& y = task.window.y;
    if (task.output.size(0) == 1 || y.taps != 1 || y.stride != 1 || task.upscale() != 1) {
        return;
    }
    const auto stacked = [](const Array& array) {
        return array.reshaped({1, array.size(0) * array.size(1), array.size(2), array.size(3)});
    };
    std::optional<Array> input = stacked(task.input);
    std::optional<Array> output = stacked(task.output);
    if (input && output) {
        task.input = std::move(*input);
        task.output = std::move(*output);
    }
}

// Returns whether one axis of the task was beyond the hardware, and was emitted in parts.
bool emitInParts(PassWriter& writer, const Task& task, int axis) {
    const Slide& slide = task.slide(axis);
    const int64_t outputs = task.output.size(axis);
    const bool isLargeAverage =
        task.window.averages && std::max(task.window.y.taps, task.window.x.taps) > npu::kSubKernel;
    if (slide.dilation > 2 || (slide.dilation == 2 && !keepsDilation(task, axis))) {
        emitByPhase(writer, task, axis);
    } else if (slide.stride > npu::kMaxStride && axis == kColumnAxis) {
        emitWideStride(writer, task);
    } else if (slide.stride > npu::kMaxStride) {
        emitOneByOne(writer, task, axis, 0, outputs);
    } else if (isLargeAverage && task.isPadded(axis)) {
        emitBordersApart(writer, task, axis);
    } else if (std::max(outputs, task.input.size(axis)) > npu::kMaxExtent && outputs > 1 && task.upscale() == 1) {
        emitTask(writer, task.part(axis, 0, outputs / 2));
        emitTask(writer, task.part(axis, outputs / 2, outputs - outputs / 2));
    } else {
        return false;
    }
    return true;
}

void emitTask(PassWriter& writer, Task task) {
    simplify(task, kRowAxis);
    simplify(task, kColumnAxis);
    stackBatches(task);
    if (emitInParts(writer, task, kColumnAxis) || emitInParts(writer, task, kRowAxis)) {
        return;
    }
    requireKernelSize(task);
    const bool sums = task.window.formula.kind == OpKind::AveragePool;
    if (!sums && task.isVeryWide() && emitVeryWide(writer, task)) {
        return;
    }
    if (task.window.y.span() > (sums ? kMaxPoolRows : kMaxKernelRows)) {
        emitTransposed(writer, std::move(task));
    } else {
        emitPasses(writer, task);
    }
}

// A window may walk one axis backwards, if it walks the other forwards.
bool hasReadableRows(const Array& input) {
    const auto step = [&](int axis) { return input.size(axis) > 1 ? input.axis(axis).strideBytes : 1; };
    const auto [least, most] = std::minmax({step(kRowAxis), step(kColumnAxis)});
    return input.hasAdjacentChannels() && (least >= 0 || most > 0);
}

} // namespace

int uniformParameters(PassWriter& writer, const std::vector<int16_t>& taps, const npu::Kernel& kernel, int64_t channels,
                      npu::Scale scale) {
    // The sign keeps it apart from the keys of selections.
    std::vector<int64_t> key{-channels, kernel.height, scale.multiplier, scale.shift};
    key.insert(key.end(), taps.begin(), taps.end());
    return writer.sharedParameters(key, [&] {
        std::vector<int16_t> weights;
        for (int64_t channel = 0; channel < channels; ++channel) {
            weights.insert(weights.end(), taps.begin(), taps.end());
        }
        return writer.addParameters(std::move(weights), kernel,
                                    std::vector<npu::ScaleRecord>(static_cast<size_t>(channels), {0, scale}));
    });
}

Slide slideOf(model::Padding padding, int64_t inputSize, int64_t taps, int64_t stride, int64_t dilation) {
    if (std::min({taps, stride, dilation}) < 1) {
        refuse(Rule::Shapes, sizesText({taps, stride, dilation}));
    }
    Slide slide{taps, stride, dilation};
    const int64_t outputs = model::windowOutputSize(padding, inputSize, taps, stride, dilation);
    slide.padBefore = std::max<int64_t>(slide.reach(outputs) - inputSize, 0) / 2;
    return slide;
}

void applyWindow(PassWriter& writer, const Window& window, const Array& output, const Array& input) {
    const bool depthsAgree = npu::sumsChannels(window.formula.kind) || input.size(3) == output.size(3);
    if (input.size(0) != output.size(0) || !depthsAgree) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    const Array target = output.hasAdjacentChannels() ? output : writer.temporaryLike(output);
    const Task task{window, target, hasReadableRows(input) ? input : denseCopy(writer, input)};
    std::vector<std::function<void()>> ways{[&] { emitTask(writer, task); }};
    // The hardware multiplies eight input channels at a time, which a network's first layer seldom has.
    if (window.x.taps > 1 && input.size(3) < 8 && canFoldColumns(writer, task)) {
        Task trimmed = task;
        simplify(trimmed, kColumnAxis);
        ways.emplace_back([&writer, trimmed] { emitFolded(writer, trimmed); });
        if (window.x.stride > 1 && window.x.padBefore >= 0 && input.size(kColumnAxis) % window.x.stride == 0) {
            ways.emplace_back([&] { emitGrouped(writer, task); });
        }
    }
    emitFastest(writer, ways);
    copy(writer, output, target);
}

} // namespace carina::compile::lowering
