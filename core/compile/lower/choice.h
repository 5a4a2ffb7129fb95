#pragma once

#include "compile/lower/pass_writer.h"

#include <functional>

namespace carina::compile::lowering {

// Before scheduling, so with NHWC maps and staged weights. `inArena` tells the buffers that are not in the fast
// scratch.
int64_t estimatedCycles(PassWriter& writer, const Pass& pass, const std::function<bool(int)>& inArena);

// Runs one of several ways to emit the same work: the first, unless the timing model finds another clearly faster.
// The others may refuse.
void emitFastest(PassWriter& writer, const std::vector<std::function<void()>>& ways);

} // namespace carina::compile::lowering
