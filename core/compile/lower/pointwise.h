#pragma once

// Operations with no window, on arrays of any rank.

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// An elementwise operation, or a pooling of one element. The operands are broadcast to the output.
void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a);
void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a, const Array& b);
// Whether `a` would be read as the second operand, which is the one that can be a scalar or be repeated cheaply.
bool swapsOperands(const PassWriter& writer, const Array& output, const Array& a, const Array& b);
// Like `apply`, into a new temporary.
Array computed(PassWriter& writer, const Formula& formula, ElementType type, const Array& a, const Array& b);

// A 1x1 convolution, depthwise convolution or sum, whose channels are the last axis of both arrays.
void applyPerPixel(PassWriter& writer, const Formula& formula, const Array& output, const Array& input);

// An 8- or 16-bit input less its zero point, through the formula's scale, clamp, curve and table. The formula's kind is
// ignored.
void rescale(PassWriter& writer, Formula formula, const Array& output, const Array& input);

} // namespace carina::compile::lowering
