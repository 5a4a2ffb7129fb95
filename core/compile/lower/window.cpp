// The hardware takes strides up to 3, dilations up to 2, kernels of limited height and no batch. A window beyond that
// is restated, one obstacle at a time, as smaller windows over other views of the same arrays.

#include "compile/lower/window.h"

#include "compile/lower/choice.h"
#include "compile/lower/layer.h"
#include "compile/lower/movement.h"
#include "compile/place/rules.h"
#include "model/shapes.h"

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

// Outputs that are a dilation apart read every dilation-th input, so they form an undilated window.
void emitByPhase(PassWriter& writer, const Task& task, int axis) {
    const int64_t dilation = task.slide(axis).dilation;
    const int64_t spacing = dilation % 2 == 0 ? dilation / 2 : dilation;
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
    return task.input.axis(kColumnAxis).strideBytes == depth * task.input.elementBytes() &&
           (depth == 1 || weights.columnStride == depth * weights.inputStride) &&
           depth * task.window.x.taps <= npu::kMaxExtent;
}

// The pixels under one row of the kernel are adjacent, so they can pass for the channels of one wide pixel.
void emitFolded(PassWriter& writer, Task task) {
    const Slide across = task.window.x;
    const int64_t columns = task.output.size(kColumnAxis);
    const int64_t depth = task.input.size(3);
    if (task.isPadded(kColumnAxis)) {
        Sizes sizes = task.input.sizes();
        sizes[kColumnAxis] = across.reach(columns) + across.padBefore;
        const Array padded = writer.temporary(sizes, task.input.type, task.input.zeroPoint);
        pad(writer, padded, task.input, {0, 0, across.padBefore, 0}, task.input.zeroPoint);
        task.input = padded;
    }
    Parameters parameters = writer.parameters(task.window.formula.parameters);
    parameters.weights.inputStride = parameters.weights.columnStride / depth;
    task.window.formula.parameters = writer.addParameters(std::move(parameters));
    task.input = task.input.slice(kColumnAxis, 0, columns, across.stride);
    task.input.axis(3) = {depth * across.taps, task.input.elementBytes()};
    task.window.x = {};
    emitTask(writer, std::move(task));
}

// A stride's worth of pixels become one, under a kernel that is that much narrower and is filled up with zeros.
void emitGrouped(PassWriter& writer, Task task) {
    const Slide across = task.window.x;
    const int64_t depth = task.input.size(3);
    const int64_t padBefore = ceilDiv(across.padBefore, across.stride);
    const int64_t leadingZeros = padBefore * across.stride - across.padBefore;
    const int64_t taps = ceilDiv(leadingZeros + across.taps, across.stride);
    const Parameters& parameters = writer.parameters(task.window.formula.parameters);
    const npu::WeightView& view = parameters.weights;
    std::vector<int16_t> weights;
    for (int64_t output = 0; output < task.output.size(3); ++output) {
        for (int64_t y = 0; y < task.window.y.taps; ++y) {
            const int64_t row = output * view.outputStride + y * view.rowStride;
            for (int64_t x = -leadingZeros; x < taps * across.stride - leadingZeros; ++x) {
                for (int64_t c = 0; c < depth; ++c) {
                    const bool exists = x >= 0 && x < across.taps;
                    const int weight = exists ? weightAt(view, row + x * view.columnStride + c * view.inputStride) : 0;
                    weights.push_back(static_cast<int16_t>(weight));
                }
            }
        }
    }
    const npu::Kernel kernel{static_cast<int>(task.window.y.taps), static_cast<int>(taps)};
    task.window.formula.parameters = writer.addParameters(std::move(weights), kernel, parameters.records);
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

int tallestKernel(const Task& task) {
    return task.pools() ? kMaxPoolRows : kMaxKernelRows;
}

void requireKernelSize(const Task& task) {
    const int64_t height = task.window.y.span();
    const int64_t width = task.window.x.span();
    const bool isWideAverage = task.window.averages && task.input.elementBytes() == 2;
    const int largest = isWideAverage ? kMaxAverageTaps16 : task.pools() ? kMaxPoolTaps : kMaxKernelTaps;
    if (std::min(height, width) > tallestKernel(task) || height * width > largest) {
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
    if (slide.dilation > 2) {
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
    if (task.window.y.span() > tallestKernel(task)) {
        emitTransposed(writer, std::move(task));
    } else {
        emitPasses(writer, task);
    }
}

} // namespace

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
    const Task task{window, target, withAdjacentChannels(writer, input)};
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
