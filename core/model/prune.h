#pragma once

#include "model/graph.h"

namespace carina::model {

// Removes the tensors that nothing refers to, and forgets the file's unused buffers and operator codes. Renumbers
// operands, signatures and blockwise scales, but not what metadata says about tensors. Returns, for each subgraph, the
// new index of every old tensor, or kAbsent.
std::vector<std::vector<int>> dropUnused(Model& model);

} // namespace carina::model
