#pragma once

// What TFLite Micro, a delegate and the driver expect of a compiled file, beyond the legality of its image.

#include "container/container.h"
#include "npu/legality.h"

namespace carina::container {

// Checks a whole file. `model` must have been read from `file`, which shows how its buffers are aligned.
std::vector<Diagnostic> checkLegality(const model::Model& model, const CompiledModel& compiled,
                                      std::span<const std::uint8_t> file, npu::Standard standard = npu::Standard::Any);

// The order in which TFLite runs a subgraph's operators for a delegate that takes the `ethos-u` ones, as on the
// i.MX 93: every ready operator of one kind, then every ready one of the other. Leaves out what never becomes ready.
std::vector<int> delegateOrder(const model::Subgraph& subgraph);

} // namespace carina::container
