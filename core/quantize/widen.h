#pragma once

#include "quantize/ranges.h"

namespace carina::quantize {

using Widths = std::vector<bool>; // by operator: whether it works in int16

// Where an output joins scores with values so much larger that one int8 scale would leave the scores a few steps.
Widths widenMixedOutputs(const model::Subgraph& graph, const std::vector<Range>& ranges);

// Adds the operators that gain most for their cycles, until `share` of the activations' elements are int16. A gain is
// measured by rounding one tensor of the float network at a time.
Widths widen(const model::Subgraph& graph, const std::vector<Range>& ranges, Widths widths, double share,
             const samples::DataSet& data, const Job& job);

} // namespace carina::quantize
