#pragma once

// The two loops in which a simulation spends its time, in vector instructions. Sums wrap at 32 bits.

#include <cstddef>
#include <cstdint>

namespace carina::simulate {

// Rows of dotProducts are padded with zeros to a multiple of this length, and its filters to a multiple of this count.
inline constexpr size_t kDotLengthStep = 16;
inline constexpr size_t kDotFilterStep = 4;

// sums[f] = the dot product of `patch` and row f of `filters`.
void dotProducts(const int16_t* patch, const int16_t* filters, size_t length, size_t filterCount, int32_t* sums);

// sums[i] += a[i] * b[i].
void multiplyAdd(const int16_t* a, const int16_t* b, size_t count, int32_t* sums);

} // namespace carina::simulate
