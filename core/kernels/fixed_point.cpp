#include "kernels/fixed_point.h"

#include <fixedpoint/fixedpoint.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace carina::kernels {

Multiplier quantizeMultiplier(double real) {
    if (real == 0 || !std::isfinite(real)) {
        return {};
    }
    int exponent = 0;
    int64_t mantissa = std::llround(std::ldexp(std::frexp(real, &exponent), 31));
    if (mantissa == int64_t{1} << 31) {
        mantissa /= 2;
        ++exponent;
    }
    return exponent < -31 ? Multiplier{} : Multiplier{static_cast<int32_t>(mantissa), exponent};
}

int32_t shortMantissa(Multiplier multiplier) {
    return static_cast<int32_t>(std::min<int64_t>((int64_t{multiplier.mantissa} + (1 << 15)) >> 16, 32767));
}

int32_t rescale(int32_t value, Multiplier multiplier) {
    const auto widened = static_cast<int32_t>(int64_t{value} << std::clamp(multiplier.exponent, 0, 32));
    return roundingShiftRight(gemmlowp::SaturatingRoundingDoublingHighMul(widened, multiplier.mantissa),
                              std::max(-multiplier.exponent, 0));
}

int64_t rescaleWide(int64_t value, Multiplier multiplier) {
    constexpr int64_t kLimit = int64_t{1} << 47;
    const int shift = std::clamp(15 - multiplier.exponent, 1, 62);
    return (std::clamp(value, -kLimit, kLimit) * shortMantissa(multiplier) + (int64_t{1} << (shift - 1))) >> shift;
}

int32_t roundingShiftRight(int32_t value, int shift) {
    if (shift <= 0) {
        return value;
    }
    const int bits = std::min(shift, 62);
    return static_cast<int32_t>((value + (int64_t{1} << (bits - 1)) - (value < 0 ? 1 : 0)) >> bits);
}

Multiplier inverseSquareRoot(int32_t value) {
    if (value <= 1) {
        return {std::numeric_limits<int32_t>::max(), 0};
    }
    // Powers of four bring the value to 28 or 29 bits, and change its root by powers of two.
    const int fours = (29 - static_cast<int>(std::bit_width(static_cast<uint32_t>(value)))) >> 1;
    const int32_t normal = fours >= 0 ? value << (2 * fours) : value >> (-2 * fours);

    using Q3 = gemmlowp::FixedPoint<int32_t, 3>;
    const Q3 half = gemmlowp::SaturatingRoundingMultiplyByPOT<-1>(Q3::FromRaw(normal >> 1));
    const Q3 threeHalves = Q3::FromRaw(3 << 27);
    Q3 root = Q3::One();
    for (int step = 0; step < 5; ++step) {
        root = gemmlowp::Rescale<3>(threeHalves * root - half * gemmlowp::Rescale<3>(root * root * root));
    }
    constexpr int32_t kRootOfHalf = 1518500250;
    const int32_t mantissa = gemmlowp::SaturatingRoundingDoublingHighMul(root.raw(), kRootOfHalf);
    const int exponent = fours - 11;
    return exponent > 0 ? Multiplier{mantissa << exponent, 0} : Multiplier{mantissa, exponent};
}

int32_t expOfNegative(int32_t x) {
    return gemmlowp::exp_on_negative_values(gemmlowp::FixedPoint<int32_t, 5>::FromRaw(x)).raw();
}

int32_t reciprocalOfOnePlus(int32_t x) {
    return gemmlowp::one_over_one_plus_x_for_x_in_0_1(gemmlowp::FixedPoint<int32_t, 0>::FromRaw(x)).raw();
}

} // namespace carina::kernels
