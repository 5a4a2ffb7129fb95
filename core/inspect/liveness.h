#pragma once

#include "compile/ir/memory_map.h"
#include "model/graph.h"

namespace carina::inspect {

// The memory of a subgraph as the CPU would run it, with a step for each operator.
compile::MemoryMap uncompiledMemory(const model::Model& model, int subgraphIndex);
// The bytes of an allocation that are in use during a step.
int64_t liveBytes(const compile::Allocation& allocation, int step);
// The first and the last step during which any of it is.
std::pair<int, int> liveSteps(const compile::Allocation& allocation);
// The bytes in use during each step, in the NPU's cache or in the arena.
std::vector<int64_t> sramByStep(const compile::MemoryMap& memory, bool inCache);

} // namespace carina::inspect
