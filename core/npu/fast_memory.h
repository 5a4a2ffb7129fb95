#pragma once

#include "npu/container.h"

namespace carina::npu {

/// Whether a call uses region 2, and that is taken to lie in a memory of its own. The driver moves it there if the
/// firmware gives it one, and the file does not say. A U65 is taken to have one. On a U55 the region stays where the
/// plan has it, unless the plan puts it on top of region 1: such a file can be meant only for a board with a cache.
bool usesFastMemory(const model::Subgraph& graph, const CompiledModel& compiled, const NpuCall& call);

} // namespace carina::npu
