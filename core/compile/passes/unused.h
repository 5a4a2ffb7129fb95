#pragma once

#include "compile/ir/lowered.h"

namespace carina::compile {

// Drops the passes whose results nothing reads, and then the buffers, parameters and tables that nothing uses.
void removeUnused(Lowered& lowered);

} // namespace carina::compile
