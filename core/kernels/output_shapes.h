#pragma once

// The shapes that TFLite gives an operator's outputs as it prepares it. These rules judge the compiler's, and so share
// no code with them.

#include "model/graph.h"

#include <optional>
#include <span>
#include <vector>

namespace carina::kernels {

bool hasShapeRule(model::OpCode code);

// From the shapes of the inputs, and the values of those that hold sizes. `inputs` stands beside `op.inputs`; where an
// entry is empty or missing, the tensor's own data is used. Nothing if the operator has no rule, or needs a value that
// neither gives. Fails with "inconsistent" if the operands do not fit together.
std::optional<std::vector<model::Shape>> outputShapes(const model::Subgraph& subgraph, const model::Operator& op,
                                                      std::span<const Bytes> inputs);

} // namespace carina::kernels
