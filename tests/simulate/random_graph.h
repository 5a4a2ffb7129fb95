#pragma once

#include "compile/ir/options.h"
#include "model/graph.h"

namespace carina::test {

// A valid quantized network of a few to some twenty operators, with branches, odd sizes and now and then a CPU
// operator. A seed gives the same one everywhere.
model::Model randomGraph(uint32_t seed);

// Any accelerator, memory mode and goal, sometimes with an optimisation off or an operator pinned to the CPU.
compile::Options randomOptions(uint32_t seed, const model::Model& model);

} // namespace carina::test
