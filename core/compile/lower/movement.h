#pragma once

// Passes that move stored values without changing them.

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

void copy(PassWriter& writer, const Array& output, const Array& input);
void fill(PassWriter& writer, const Array& output, int64_t value);

void pad(PassWriter& writer, const Array& output, const Array& input, const Sizes& before, int64_t value);

void gather(PassWriter& writer, const Array& output, const Array& input, int axis, const std::vector<int64_t>& indices);

} // namespace carina::compile::lowering
