#pragma once

// TOSA's integer operators, bit for bit as its specification has them.

#include "kernels/operators/call.h"
#include "kernels/tosa/operands.h"

namespace carina::kernels::tosa {

using Kernel = void (*)(Call&);

// Null for an operator that works only on floats, or has state or regions. The operands must fit: see misfitOf.
Kernel findKernel(model::Tosa op);

// `value * multiplier >> shift`, to the nearest with ties up. Double rounding first rounds at bit 31.
inline int64_t scaled(int64_t value, int64_t multiplier, int64_t shift, bool roundsTwice = false) {
    const int64_t nudge = roundsTwice && shift > 31 ? (value >= 0 ? 1 : -1) * (int64_t{1} << 30) : 0;
    // In two steps, so that the sum stays within 64 bits.
    return (((value * multiplier + nudge) >> (shift - 1)) + 1) >> 1;
}

// elementwise.cpp
void elementwise(Call& call);
void rescale(Call& call);
// layers.cpp
void convolution(Call& call);
void transposedConvolution(Call& call);
void pooling(Call& call);
void matrixProduct(Call& call);
void resize(Call& call);
// layout.cpp
void reduce(Call& call);
void rearrange(Call& call);
void join(Call& call);
void moveRows(Call& call);

// For each element of `shape` in order, its index in an array that has these strides.
std::vector<int64_t> indicesOf(const model::Shape& shape, const std::vector<int64_t>& strides, int64_t first = 0);
// Of a dense array, with 0 for an axis of one element.
std::vector<int64_t> stridesOf(const model::Shape& shape);
// Marks the result as undefined if a value is beyond the output's type.
void putChecked(Call& call, const Integers& values);

} // namespace carina::kernels::tosa
