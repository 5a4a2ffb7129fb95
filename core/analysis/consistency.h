#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

#include <vector>

namespace carina::analysis {

// What is wrong with a model, errors first. A model with an error cannot run and must not be compiled. Without one:
// sizes fit in 64 bits, constants hold what their shapes need, scales are positive, operators have their required
// operands and the right options table, shapes follow from the options (where none is dynamic), and every tensor is
// written once, before it is read. At most 20 findings of one code are listed, and a further one counts the rest.
std::vector<Diagnostic> checkConsistency(const model::Model& model);

// Fails with the first error.
void requireConsistent(const model::Model& model);

} // namespace carina::analysis
