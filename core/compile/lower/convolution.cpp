#include "compile/lower/choice.h"
#include "compile/lower/layer.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/movement.h"
#include "compile/lower/window.h"
#include "compile/primitive/refusal.h"

namespace carina::compile::lowering {
namespace {

// The hardware pads at no cost, so a PAD with the `neutral` value before the window need not run.
void foldPadding(PassWriter& writer, const Padded* source, Window& window, Array& input, const Array& output,
                 int64_t neutral) {
    if (source == nullptr || source->value != neutral || source->array.size(0) != input.size(0) ||
        source->array.size(3) != input.size(3)) {
        return;
    }
    Window folded = window;
    for (const auto& [slide, axis] : {std::pair(&folded.y, 1), std::pair(&folded.x, 2)}) {
        slide->padBefore += source->before[axis];
        const int64_t size = source->array.size(axis);
        const int64_t padding = std::max(slide->padBefore, slide->reach(output.size(axis)) - size);
        if (padding >= slide->span() || padding > writer.limits().padding || size < slide->dilation) {
            return;
        }
    }
    window = folded;
    input = source->array.as(input.type, input.zeroPoint);
    writer.alsoFor(source->source);
}

// The weights of `count` groups from `first` on as one convolution's, with zeros between the groups.
Formula mergedGroups(PassWriter& writer, const Layer& layer, const Window& window, int64_t groupInputs,
                     int64_t groupOutputs, int64_t first, int64_t count) {
    const WeightView& view = layer.parameters.weights;
    const npu::Kernel kernel{static_cast<int>(window.y.taps), static_cast<int>(window.x.taps)};
    const int64_t taps = window.y.taps * window.x.taps;
    std::vector<int16_t> weights(static_cast<size_t>(count * groupOutputs * taps * count * groupInputs));
    for (int64_t output = 0; output < count * groupOutputs; ++output) {
        for (int64_t tap = 0; tap < taps; ++tap) {
            const int64_t source = (first * groupOutputs + output) * view.outputStride +
                                   tap / kernel.width * view.rowStride + tap % kernel.width * view.columnStride;
            const int64_t target = ((output * taps + tap) * count + output / groupOutputs) * groupInputs;
            for (int64_t input = 0; input < groupInputs; ++input) {
                weights[target + input] = static_cast<int16_t>(view.at(source + input * view.inputStride));
            }
        }
    }
    const auto records = layer.parameters.records.begin() + first * groupOutputs;
    Formula formula = layer.formula;
    formula.parameters = writer.addParameters(std::move(weights), kernel, {records, records + count * groupOutputs});
    return formula;
}

// The hardware reads several channels at a time, so narrower groups share a pass.
void emitGroups(PassWriter& writer, const Layer& layer, Window window, const Array& output, const Array& input,
                int64_t groups) {
    const int64_t groupInputs = input.size(3) / groups;
    const int64_t groupOutputs = output.size(3) / groups;
    const int64_t together = std::max<int64_t>(writer.limits().inputsAtOnce / groupInputs, 1);
    for (int64_t first = 0; first < groups; first += together) {
        const int64_t count = std::min(together, groups - first);
        window.formula = count == 1 ? layer.channels(writer, first * groupOutputs, groupOutputs)
                                    : mergedGroups(writer, layer, window, groupInputs, groupOutputs, first, count);
        applyWindow(writer, window, output.slice(3, first * groupOutputs, count * groupOutputs),
                    input.slice(3, first * groupInputs, count * groupInputs));
    }
}

// The outputs phase, phase + stride, ... of a transposed convolution meet only every stride-th tap of its kernel.
struct Phase {
    Slide slide;
    int64_t lastTap = 0; // the window meets the taps in falling order
    int64_t outputs = 0;
};

Phase phaseOf(const Slide& forward, int64_t outputSize, int64_t phase) {
    const int64_t firstTap = (phase + forward.padBefore) % forward.stride;
    const int64_t taps = ceilDiv(std::max<int64_t>(forward.taps - firstTap, 0), forward.stride);
    return {{.taps = taps, .padBefore = taps - 1 - (phase + forward.padBefore) / forward.stride},
            firstTap + (taps - 1) * forward.stride,
            ceilDiv(outputSize - phase, forward.stride)};
}

void emitPhase(PassWriter& writer, const Layer& layer, const Window& forward, const Phase& down, const Phase& across,
               const Array& output, const Array& input) {
    Window window{layer.formula, down.slide, across.slide};
    if (down.slide.taps == 0 || across.slide.taps == 0) {
        // No tap reaches these outputs, which are their bias alone.
        window = {layer.formula};
        window.formula.parameters =
            writer.addParameters(std::vector<int16_t>(layer.parameters.records.size()), {}, layer.parameters.records);
        const Array anything = input.slice(1, 0, output.size(1), 0).slice(2, 0, output.size(2), 0).slice(3, 0, 1);
        applyWindow(writer, window, output, anything);
        return;
    }
    Parameters parameters = layer.parameters;
    WeightView& weights = parameters.weights;
    weights = weights.shifted(down.lastTap * weights.rowStride + across.lastTap * weights.columnStride);
    weights.rowStride *= -forward.y.stride;
    weights.columnStride *= -forward.x.stride;
    window.formula.parameters = writer.addParameters(std::move(parameters));
    applyWindow(writer, window, output, input);
}

// The phases along a row as the channels of one pass, whose window spans all of theirs. It writes adjacent bytes.
void emitPhasesSideBySide(PassWriter& writer, const Layer& layer, const Window& forward, const Phase& down,
                          const Array& output, const Array& input) {
    const int64_t stride = forward.x.stride;
    const int64_t before = (forward.x.taps - 1 - forward.x.padBefore) / stride;
    const int64_t taps = before + 1 + (stride - 1 + forward.x.padBefore) / stride;
    const WeightView& view = layer.parameters.weights;
    std::vector<int16_t> weights;
    std::vector<ScaleRecord> records;
    for (int64_t channel = 0; channel < stride * output.size(3); ++channel) {
        const int64_t phase = channel / output.size(3);
        records.push_back(layer.parameters.records[channel % output.size(3)]);
        for (int64_t tap = 0; tap < down.slide.taps * taps; ++tap) {
            const int64_t y = down.lastTap - tap / taps * forward.y.stride;
            const int64_t x = phase + forward.x.padBefore + (before - tap % taps) * stride;
            const int64_t first =
                channel % output.size(3) * view.outputStride + y * view.rowStride + x * view.columnStride;
            for (int64_t c = 0; c < input.size(3); ++c) {
                weights.push_back(static_cast<int16_t>(x >= 0 && x < forward.x.taps ? view.at(first + c) : 0));
            }
        }
    }
    Window window{layer.formula, down.slide, {.taps = taps, .padBefore = before}};
    const npu::Kernel kernel{static_cast<int>(down.slide.taps), static_cast<int>(taps)};
    window.formula.parameters = writer.addParameters(std::move(weights), kernel, std::move(records));
    applyWindow(writer, window,
                *output.reshaped({output.size(0), output.size(1), output.size(2) / stride, stride * output.size(3)}),
                input);
}

void emitRowPhase(PassWriter& writer, const Layer& layer, const Window& forward, const Phase& down, const Array& output,
                  const Array& input) {
    const int64_t stride = forward.x.stride;
    std::vector<std::function<void()>> ways{[&] {
        for (int64_t x = 0; x < std::min(stride, output.size(2)); ++x) {
            const Phase across = phaseOf(forward.x, output.size(2), x);
            emitPhase(writer, layer, forward, down, across, output.slice(2, x, across.outputs, stride), input);
        }
    }};
    if (stride > 1 && down.slide.taps > 0 && output.size(2) % stride == 0 && output.size(3) < npu::kBrickDepth &&
        output.axis(2).strideBytes == output.size(3) * output.elementBytes()) {
        ways.emplace_back([&] { emitPhasesSideBySide(writer, layer, forward, down, output, input); });
    }
    emitFastest(writer, ways);
}

// An output may start before the first window, as with TOSA's out_pad, and go on past the last, as with Keras's
// output_padding. Returns the part that windows reach, and makes `forward` count from its start.
Array emitUnreached(PassWriter& writer, const Layer& layer, Window& forward, Array output, const Array& input) {
    const Phase noTaps{{.taps = 0}};
    for (const auto& [slide, axis] : {std::pair(&forward.y, 1), std::pair(&forward.x, 2)}) {
        const int64_t size = output.size(axis);
        const int64_t first = std::max<int64_t>(-slide->padBefore, 0);
        const int64_t end = std::min(slide->reach(input.size(axis)), size);
        if (first >= end) {
            refuse(Rule::Padding, std::abs(slide->padBefore));
        }
        for (const auto& [start, count] : {std::pair(int64_t{0}, first), std::pair(end, size - end)}) {
            if (count > 0) {
                emitPhase(writer, layer, forward, noTaps, noTaps, output.slice(axis, start, count), input);
            }
        }
        output = output.slice(axis, first, end - first);
        slide->padBefore += first;
    }
    return output;
}

} // namespace

void lower(PassWriter& writer, const Convolution& work) {
    Array input = work.input;
    Layer layer(writer, work.filter, work.y.taps, work.x.taps, input.size(3) / work.groups);
    Window window{.y = work.y, .x = work.x};
    foldPadding(writer, work.padded, window, input, work.output, input.zeroPoint);
    if (!work.isDepthwise || work.output.size(3) > input.size(3)) {
        emitGroups(writer, layer, window, work.output, input, work.groups);
        return;
    }
    layer.formula.kind = OpKind::Depthwise;
    window.formula = layer.whole(writer);
    applyWindow(writer, window, work.output, input);
}

void lower(PassWriter& writer, const TransposedConvolution& work) {
    const Array input = writer.withAdjacentChannels(work.input);
    const Layer layer(writer, work.filter, work.y.taps, work.x.taps, input.size(3));
    Window forward{.y = work.y, .x = work.x};
    const Array reached = emitUnreached(writer, layer, forward, work.output, input);
    for (int64_t y = 0; y < std::min(forward.y.stride, reached.size(1)); ++y) {
        const Phase down = phaseOf(forward.y, reached.size(1), y);
        emitRowPhase(writer, layer, forward, down, reached.slice(1, y, down.outputs, forward.y.stride), input);
    }
}

void lower(PassWriter& writer, const Pooling& work) {
    Array input = work.input;
    Window window{.formula = {.kind = work.averages ? OpKind::AveragePool : OpKind::MaxPool, .clamp = work.clamp},
                  .y = work.y,
                  .x = work.x,
                  .averages = work.averages};
    if (!work.averages) {
        foldPadding(writer, work.padded, window, input, work.output, lowestOf(input.type));
    }
    applyWindow(writer, window, work.output, input);
}

} // namespace carina::compile::lowering
