#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// Copies 8- or 16-bit stored values whose last axis is adjacent in the output, but not in the input.
void copyReordered(PassWriter& writer, const Array& output, const Array& input);

} // namespace carina::compile::lowering
