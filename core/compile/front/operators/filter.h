#pragma once

// The weights and scales of convolutions and matrix products.

#include "compile/front/site.h"

namespace carina::compile::front {

// A constant operand as weights with no strides yet. `channelAxis` is the one that may have scales of its own.
Parameters weightsOf(const Site& site, size_t position, int channelAxis, bool allowsZeroPoint);
// Zeros if the operand is absent.
std::vector<int64_t> biasOf(const Site& site, size_t position, int64_t channels);
// With the operator's scales, rounding and clamp. `parameters` gets its records.
Filter filterOf(const Site& site, Parameters parameters, const std::vector<int64_t>& bias);

} // namespace carina::compile::front
