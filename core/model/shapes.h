#pragma once

#include "model/graph.h"

namespace carina::model {

// The output's length along one axis of a convolution or pooling. At most 0 when the window does not fit.
std::int64_t windowOutputSize(Padding padding, std::int64_t input, std::int64_t kernel, std::int64_t stride,
                              std::int64_t dilation = 1);
// Nothing when the shapes do not broadcast.
std::optional<Shape> broadcastShape(const Shape& a, const Shape& b);
// After MEAN and its like. Nothing when an axis is out of range.
std::optional<Shape> reducedShape(const Shape& shape, std::span<const std::int64_t> axes, bool keepDimensions);

} // namespace carina::model
