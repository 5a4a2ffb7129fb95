#pragma once

// Between real values and what a tensor stores.

#include "model/graph.h"

namespace carina::samples {

using Reals = std::vector<float>;

// Rounded and saturated, for a tensor of floats or of whole-byte integers with one scale.
Bytes storedFor(const model::Tensor& tensor, std::span<const float> reals);
Reals realsOf(const model::Tensor& tensor, const Bytes& stored);

struct RealRange {
    float min = 0;
    float max = 0;

    [[nodiscard]] float span() const { return max - min; }
    [[nodiscard]] float reach() const { return std::max(-min, max); }
    void include(RealRange other) { *this = {std::min(min, other.min), std::max(max, other.max)}; }
};

// What an integer tensor can hold.
RealRange rangeOf(const model::Tensor& tensor);

} // namespace carina::samples
