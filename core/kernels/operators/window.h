#pragma once

#include "kernels/operators/call.h"

namespace carina::kernels {

// How a window slides along the height or the width.
struct WindowAxis {
    int64_t inputSize = 1;
    int64_t taps = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t outputSize = 1;
    int64_t paddingBefore = 0;

    WindowAxis(model::Padding padding, int inputSize, int taps, int stride, int dilation = 1)
        : inputSize(inputSize), taps(taps), stride(stride), dilation(dilation) {
        requireShapes(taps > 0 && stride > 0 && dilation > 0);
        const int64_t span = (this->taps - 1) * dilation + 1;
        const int64_t starts = padding == model::Padding::Same ? inputSize : inputSize - span + 1;
        requireShapes(starts > 0);
        outputSize = (starts - 1) / stride + 1;
        paddingBefore = std::max<int64_t>((outputSize - 1) * stride + span - inputSize, 0) / 2;
    }

    // Where a tap of an output's window lies in the input. It may be outside.
    [[nodiscard]] int64_t position(int64_t output, int64_t tap) const {
        return output * stride + tap * dilation - paddingBefore;
    }
};

} // namespace carina::kernels
