#include "compile/primitive/scales.h"
#include "compile/primitive/refusal.h"

#include <bit>
#include <cmath>

namespace carina::compile {
namespace {

void requireScale(kernels::Multiplier multiplier) {
    if (multiplier.mantissa < 0 || multiplier.exponent > 15 || multiplier.exponent < -32) {
        refuse(Rule::ScaleRange, std::ldexp(multiplier.mantissa, multiplier.exponent - 31));
    }
}

} // namespace

Scale scaleOf(kernels::Multiplier multiplier) {
    requireScale(multiplier);
    return {static_cast<uint32_t>(multiplier.mantissa), 31 - multiplier.exponent};
}

Scale shortScaleOf(kernels::Multiplier multiplier) {
    requireScale(multiplier);
    return {static_cast<uint32_t>(kernels::shortMantissa(multiplier)), 15 - multiplier.exponent};
}

Scale divisionBy(int64_t count, int multiplierBits) {
    // A hair over 1 / count, so that ties leave zero on both sides.
    const int bits = static_cast<int>(std::bit_width(static_cast<uint64_t>(count - 1)));
    return {static_cast<uint32_t>((((int64_t{1} << (multiplierBits - 1)) + 1) << bits) / count),
            multiplierBits - 1 + bits};
}

kernels::Multiplier multiplierOf(Scale scale) {
    return {static_cast<int32_t>(scale.multiplier), 31 - scale.shift};
}

} // namespace carina::compile
