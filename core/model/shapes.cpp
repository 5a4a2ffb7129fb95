#include "model/shapes.h"

namespace carina::model {

std::int64_t windowOutputSize(Padding padding, std::int64_t input, std::int64_t kernel, std::int64_t stride,
                              std::int64_t dilation) {
    const std::int64_t reach = padding == Padding::Same ? 1 : ((kernel - 1) * dilation) + 1;
    return (input - reach + stride) / stride;
}

std::optional<Shape> broadcastShape(const Shape& a, const Shape& b) {
    const Shape& shorter = a.size() < b.size() ? a : b;
    Shape result = a.size() < b.size() ? b : a;
    const std::size_t skipped = result.size() - shorter.size();
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        std::int32_t& length = result[skipped + axis];
        if (length == 1) {
            length = shorter[axis];
        } else if (shorter[axis] != 1 && shorter[axis] != length) {
            return std::nullopt;
        }
    }
    return result;
}

std::optional<Shape> reducedShape(const Shape& shape, std::span<const std::int64_t> axes, bool keepDimensions) {
    const auto rank = std::ssize(shape);
    std::vector<bool> reduced(shape.size());
    for (const std::int64_t axis : axes) {
        if (axis < -rank || axis >= rank) {
            return std::nullopt;
        }
        reduced[axis < 0 ? axis + rank : axis] = true;
    }
    Shape result;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (!reduced[axis] || keepDimensions) {
            result.push_back(reduced[axis] ? 1 : shape[axis]);
        }
    }
    return result;
}

} // namespace carina::model
