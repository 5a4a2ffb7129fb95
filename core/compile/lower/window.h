#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

struct Window {
    Formula formula;
    Slide y;
    Slide x;
    npu::Upscale upscale = npu::Upscale::None; // only with no stride, dilation or padding
    bool averages = false;                     // an AveragePool divides by the real elements of each window
};

// For a depthwise pass that has the same `taps` and `scale` in every channel.
int uniformParameters(PassWriter& writer, const std::vector<int16_t>& taps, const npu::Kernel& kernel, int64_t channels,
                      Scale scale);

// A convolution or pooling over arrays of batch, height, width and channels, with any stride and dilation.
void applyWindow(PassWriter& writer, const Window& window, const Array& output, const Array& input);

// Whether the NPU can walk an array with four axes where it lies.
bool hasReadableRows(const PassWriter& writer, const Array& input);
// One image of an array with four axes.
View viewOfBatch(const Array& array, int64_t batch);

} // namespace carina::compile::lowering
