#include "kernels/operators/patches.h"

#include "kernels/operators/selection.h"
#include "kernels/operators/window.h"

#include <numeric>

namespace carina::kernels {
namespace {

Taps forwardTaps(const Call& call, int axis, const char* stride, const char* dilation) {
    const model::Options& options = call.op.options;
    const WindowAxis window(options.padding(), call.input(0).dimension(axis), call.input(1).dimension(axis),
                            options.int32(stride), options.int32(dilation));
    requireShapes(window.outputSize == call.output().dimension(axis));
    requireModestSize(window.outputSize * window.taps <= kMaxElements);
    Taps taps{window.taps};
    for (int64_t output = 0; output < window.outputSize; ++output) {
        for (int64_t tap = 0; tap < window.taps; ++tap) {
            const int64_t position = window.position(output, tap);
            taps.positions.push_back(position >= 0 && position < window.inputSize ? position : -1);
        }
    }
    return taps;
}

// A transposed convolution is a forward one from its output to its input, run backwards.
Taps backwardTaps(const Call& call, int axis, const char* stride) {
    const WindowAxis window(call.op.options.padding(), call.output().dimension(axis), call.input(1).dimension(axis),
                            call.op.options.int32(stride));
    requireModestSize(window.inputSize * window.taps <= kMaxElements);
    Taps taps{window.taps, Integers(static_cast<size_t>(window.inputSize * window.taps), -1)};
    for (int64_t input = 0; input < std::min<int64_t>(call.input(2).dimension(axis), window.inputSize + window.taps);
         ++input) {
        for (int64_t tap = 0; tap < window.taps; ++tap) {
            if (const int64_t output = window.position(input, tap); output >= 0 && output < window.inputSize) {
                taps.positions[static_cast<size_t>(output * window.taps + tap)] = input;
            }
        }
    }
    return taps;
}

} // namespace

Taps tapsAlong(const Call& call, int axis) {
    const char* stride = axis == 1 ? "stride_h" : "stride_w";
    return call.op.code == OpCode::TransposeConv
               ? backwardTaps(call, axis, stride)
               : forwardTaps(call, axis, stride, axis == 1 ? "dilation_h_factor" : "dilation_w_factor");
}

Bytes matricesOf(const Call& call, size_t position) {
    const Tensor& operand = call.input(position);
    model::Shape shape = call.output().shape;
    requireShapes(operand.rank() >= 2 && shape.size() >= 2);
    std::copy_n(operand.shape.end() - 2, 2, shape.end() - 2);
    std::vector<size_t> order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    if (position == 0 ? call.op.options.flag("adj_x") : !call.op.options.flag("adj_y")) {
        std::reverse(order.end() - 2, order.end());
    }
    return Selection::broadcast(operand.shape, shape).permute(order).apply(call.data(position));
}

ProductSizes productSizes(const Call& call) {
    const bool flipLeft = call.op.options.flag("adj_x");
    const bool flipRight = call.op.options.flag("adj_y");
    const ProductSizes sizes{call.input(0).dimension(flipLeft ? -1 : -2), call.input(0).dimension(flipLeft ? -2 : -1),
                             call.input(1).dimension(flipRight ? -2 : -1)};
    requireShapes(call.input(1).dimension(flipRight ? -1 : -2) == sizes.depth &&
                  call.output().dimension(-2) == sizes.rows && call.output().dimension(-1) == sizes.columns);
    return sizes;
}

} // namespace carina::kernels
