#pragma once

// The shapes that TFLite's kernels give their outputs. Each function serves one family of operators, and returns no
// shape for an operator of another.

#include "analysis/shapes/site.h"

namespace carina::analysis::shapes {

using Outputs = std::vector<Numbers>;

// Convolutions, pooling, matrix products and recurrent cells.
Outputs layerShapes(const Site& site);
// Operators that move or select elements.
Outputs layoutShapes(const Site& site);
// Elementwise operators, reductions, and those that make a tensor from a few numbers.
Outputs arithmeticShapes(const Site& site);

} // namespace carina::analysis::shapes
