#pragma once

// Passes that move stored values without changing them.

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// Does nothing if the input lies there already. The input is broadcast.
void copy(PassWriter& writer, const Array& output, const Array& input);
void fill(PassWriter& writer, const Array& output, int64_t value);

Array denseCopy(PassWriter& writer, const Array& input);
// These copy only if no view will do.
Array withAdjacentChannels(PassWriter& writer, const Array& input);
Array withSizes(PassWriter& writer, const Array& input, const Sizes& sizes);

// `before` says where the input starts in the output, for each axis. The rest is filled.
void pad(PassWriter& writer, const Array& output, const Array& input, const Sizes& before, int64_t value);

// Position i of the output's axis is position indices[i] of the input's.
void gather(PassWriter& writer, const Array& output, const Array& input, int axis, const std::vector<int64_t>& indices);

} // namespace carina::compile::lowering
