#pragma once

#include "model/graph.h"

namespace carina::quantize {

// The main subgraph, in which what follows from constants and shapes is constant. Its operators stay in their places.
// Fails with "cannot-quantize" on control flow or state.
model::Subgraph folded(const model::Model& model);

// The same function as a graph that quantizes well: folded, with lone activations fused, with integer kernels in place
// of some that have none, and with a bias of its own for each layer. Tensors keep their numbers.
model::Subgraph prepared(const model::Model& model);

} // namespace carina::quantize
