#pragma once

#include "compile/ir/lowered.h"
#include "compile/ir/options.h"

namespace carina::compile {

// Where a copy only rearranges the result of one pass, that pass writes the arrangement itself, if that is faster.
// The copy is left with nothing to do, and is dropped.
void writeDirectly(Lowered& lowered, const Options& options);

} // namespace carina::compile
