#pragma once

#include "compile/ir/memory_map.h"
#include "compile/schedule/program.h"

namespace carina::compile {

// Fails if the independent plan checker finds two allocations on the same bytes.
MemoryMap mapMemory(const Context& context, const Program& program);

} // namespace carina::compile
