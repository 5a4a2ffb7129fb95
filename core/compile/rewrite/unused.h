#pragma once

#include "compile/lowered.h"

namespace carina::compile::lowering {

// Drops the passes whose results nothing reads, and then the buffers, parameters and tables that nothing uses.
void removeUnused(Lowered& lowered);

} // namespace carina::compile::lowering
