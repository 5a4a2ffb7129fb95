#pragma once

#include "compile/ir/lowered.h"
#include "compile/ir/options.h"

namespace carina::compile {

// With a fast scratch, what the CPU sees lies in slow memory, where short runs and repeated reads cost ten times as
// much. Where that pays, passes get a private buffer instead, and one dense copy links the two.
void shieldSharedBuffers(Lowered& lowered, const Options& options);

} // namespace carina::compile
