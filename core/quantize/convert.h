#pragma once

#include "quantize/widen.h"

namespace carina::quantize {

struct Converted {
    // Tensors keep their numbers. Copies at other scales, and constants, come after them.
    model::Subgraph graph;
    std::vector<int> origins; // by operator: the float one, or kAbsent for an added conversion
};

// The integer graph, with each weight rounded to the nearest step.
Converted convert(const model::Subgraph& floats, const std::vector<Range>& ranges, const Widths& widths);

// Sets a layer's bias, at the scales of its input and weights.
void setBias(model::Subgraph& graph, const model::Operator& layer, std::span<const double> reals);

} // namespace carina::quantize
