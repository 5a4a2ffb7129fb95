#pragma once

// A chain hands a result to the next elementwise operation block by block, without a trip to memory. Chains are made
// last, of operations that a schedule has put side by side, so they change neither the order nor the plan.

#include "compile/schedule/dataflow.h"

namespace carina::compile {

// Adds an elementwise operation to a chain, which may be one operation so far. `role` is that of its chained input.
// Returns false, and changes nothing, if the NPU cannot have it there.
bool extendChain(std::vector<npu::Operation>& chain, npu::Operation next, Role role);

// Whether writing the output of `last` would spoil what the chain reads. Blocks go through a chain one by one, so its
// last member writes while the first is still reading.
bool spoilsChain(std::span<const npu::Operation> chain, const npu::Operation& last,
                 const npu::Accelerator& accelerator);

} // namespace carina::compile
