#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// Output i reads the inputs i * stride - padBefore + tap * dilation. Those that do not exist are padding.
struct Slide {
    int64_t taps = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t padBefore = 0;

    [[nodiscard]] int64_t span() const { return (taps - 1) * dilation + 1; }
    // How far the windows of `outputs` positions reach into the input.
    [[nodiscard]] int64_t reach(int64_t outputs) const { return (outputs - 1) * stride + span() - padBefore; }
};

struct Window {
    Formula formula;
    Slide y;
    Slide x;
    npu::Upscale upscale = npu::Upscale::None; // only with no stride, dilation or padding
    bool averages = false;                     // an AveragePool divides by the real elements of each window
};

// TFLite's SAME or VALID padding.
Slide slideOf(model::Padding padding, int64_t inputSize, int64_t taps, int64_t stride, int64_t dilation = 1);

// For a depthwise pass that has the same `taps` and `scale` in every channel.
int uniformParameters(PassWriter& writer, const std::vector<int16_t>& taps, const npu::Kernel& kernel, int64_t channels,
                      npu::Scale scale);

// A convolution or pooling over arrays of batch, height, width and channels, with any stride and dilation.
void applyWindow(PassWriter& writer, const Window& window, const Array& output, const Array& input);

} // namespace carina::compile::lowering
