#pragma once

#include "model/graph.h"

namespace carina::interpret {

// Changes seeded inputs where the model could not run on them: indices are folded into their axis, shifts into their
// type's width, and integer divisors are never zero. It follows an input only through operators that move its values.
void keepWithinDomains(const model::Subgraph& subgraph, std::vector<Bytes>& inputs);

} // namespace carina::interpret
