#pragma once

// A layer with weights, seen as a matrix product: a convolution, a depthwise or transposed one, or FULLY_CONNECTED.

#include "kernels/numbers.h"

namespace carina::kernels {

inline bool isLayer(model::OpCode code) {
    using enum model::OpCode;
    return code == Conv2D || code == DepthwiseConv2D || code == TransposeConv || code == FullyConnected;
}

// Among a layer's inputs. The weights are always number 1.
inline size_t dataPosition(const model::Operator& op) {
    return op.code == model::OpCode::TransposeConv ? 2 : 0;
}
inline size_t biasPosition(const model::Operator& op) {
    return op.code == model::OpCode::TransposeConv ? 3 : 2;
}

// What the weights meet, for the output pixels `first`, `first + step` and so on, with zeros for padding. Each pixel
// gives a row, by tap and then by input channel.
Reals layerInputs(const model::Subgraph& subgraph, const model::Operator& op, Reals input, int64_t first = 0,
                  int64_t step = 1);

} // namespace carina::kernels
