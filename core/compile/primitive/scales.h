#pragma once

#include "base/integers.h"
#include "kernels/fixed_point.h"

namespace carina::compile {

// Refuses a multiplier beyond the range of a Scale.
Scale scaleOf(kernels::Multiplier multiplier);
// For the kernels with 64-bit sums. It goes with natural rounding.
Scale shortScaleOf(kernels::Multiplier multiplier);
// Divides by `count`, with ties away from zero. It goes with natural rounding.
Scale divisionBy(int64_t count, int multiplierBits);

// The inverse of scaleOf.
kernels::Multiplier multiplierOf(Scale scale);

} // namespace carina::compile
