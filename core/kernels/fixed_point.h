#pragma once

// The integer arithmetic that TFLite's reference kernels are defined by.

#include <cstdint>

namespace carina::kernels {

// The real number mantissa * 2^(exponent - 31).
struct Multiplier {
    int32_t mantissa = 0;
    int exponent = 0;

    bool operator==(const Multiplier&) const = default;
};

// The mantissa's size is at least 2^30, and its sign that of `real`. Below 2^-32 the result is zero.
Multiplier quantizeMultiplier(double real);

// The mantissa cut to 15 bits, as the kernels with a 64-bit accumulator use it: its unit is 2^(exponent - 15).
int32_t shortMantissa(Multiplier multiplier);

// value * multiplier with double rounding: ties go up at bit 31, then away from zero at the exponent.
// A positive exponent must leave the value within 32 bits.
int32_t rescale(int32_t value, Multiplier multiplier);

// value * multiplier with the short mantissa and single rounding: ties go up. The value has at most 48 bits.
int64_t rescaleWide(int64_t value, Multiplier multiplier);

// value / 2^shift; ties go away from zero.
int32_t roundingShiftRight(int32_t value, int shift);

// 1 / sqrt(value) by five Newton steps. Values below 2 give about 1.
Multiplier inverseSquareRoot(int32_t value);

// exp(x) for x <= 0, from 26 fraction bits to 31.
int32_t expOfNegative(int32_t x);

// 1 / (1 + x) for x from 0 to 1, with 31 fraction bits on both sides.
int32_t reciprocalOfOnePlus(int32_t x);

} // namespace carina::kernels
