#pragma once

#include "model/graph.h"

namespace carina::model {

// Each block becomes a subgraph, the main one first. CONST and CONST_SHAPE become constant tensors, and shapes vectors
// of INT64. Fails, by its version, on a file from before TOSA 1.0.
Model readTosa(const Bytes& file);

// Whether a file with no identifier starts as a TOSA graph does, and has its main block.
bool isUnmarkedTosa(const Bytes& file);

} // namespace carina::model
