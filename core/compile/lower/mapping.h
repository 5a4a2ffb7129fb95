#pragma once

// Cuts work with no window, on arrays of any rank, into as few three-dimensional passes as the strides allow.

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// The operands have the output's sizes. `second` is null unless it is read from memory.
void mapElementwise(PassWriter& writer, Pass pass, const Array& output, const Array& first, const Array* second);
// The arrays differ only in their last axis, which is adjacent in both.
void mapPerPixel(PassWriter& writer, Pass pass, const Array& output, const Array& input);

} // namespace carina::compile::lowering
