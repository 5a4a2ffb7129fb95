#pragma once

// What TOSA demands of the operands of its operators.

#include "base/text.h"
#include "model/graph.h"
#include "model/tosa/operators.h"

#include <optional>

namespace carina::kernels::tosa {

// Why an operator's shapes, types, attributes and constant operands do not fit together. Empty if they do, or if it has
// no rule here. It trusts nothing.
Text misfitOf(const model::Subgraph& subgraph, const model::Operator& op);

// The numbers of an integer constant. Nothing for any other operand.
std::optional<std::vector<int64_t>> constantOf(const model::Tensor* tensor);

// The bits of a stored value, read as an unsigned number of its type's width.
inline int64_t asUnsigned(int64_t stored, model::TensorType type) {
    return stored & ((int64_t{1} << std::min(model::elementBits(type), 48)) - 1);
}

// Whether each result depends only on the elements at its own position, apart from a RESCALE's scales by channel.
bool isElementwise(model::Tosa op);

// How many of the first inputs are data. The others are parameters, such as zero points and tables.
size_t dataInputCount(const model::Operator& op);

} // namespace carina::kernels::tosa
