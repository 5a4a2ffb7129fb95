#pragma once

// Nearly every operator that only moves data picks, along each axis of its output by itself, where in the input to
// look. A Selection holds those choices, so that one loop slices, pads, transposes, tiles and broadcasts.

#include "kernels/operators/call.h"

#include <functional>

namespace carina::kernels {

class Selection {
public:
    // In place of an index: the element is padding.
    static constexpr int64_t kOutside = -1;

    // Starts by selecting all of a tensor of this shape, in order.
    explicit Selection(model::Shape shape);
    // Stretches a tensor of shape `from` to the shape `to`.
    static Selection broadcast(const model::Shape& from, const model::Shape& to);

    // The output has `count` positions along `axis`, and position i holds the input's position `index(i)`.
    Selection& pick(size_t axis, int64_t count, const std::function<int64_t(int64_t)>& index);
    Selection& range(size_t axis, int64_t first, int64_t count, int64_t step = 1);
    // Axis i of the output becomes axis `order[i]`. It comes after every pick.
    Selection& permute(const std::vector<size_t>& order);

    // `padding` holds one element, if any pick gave kOutside.
    [[nodiscard]] Bytes apply(const Bytes& data, const Bytes& padding = {}) const;

private:
    model::Shape shape_;
    std::vector<Integers> offsets_; // By output axis and position, in elements.
};

} // namespace carina::kernels
