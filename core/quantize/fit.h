#pragma once

// Improves the weights and biases, a layer at a time, on the integer network as it is so far. Weights are rounded one
// after another, and those still to come make up for the error, as far as their inputs move together (GPTQ: Frantar and
// others, 2022). Then the bias takes up whatever differs from the float layer on average.

#include "quantize/convert.h"

namespace carina::quantize {

void fitLayers(Converted& converted, const model::Subgraph& floats, const samples::DataSet& data, const Job& job);

} // namespace carina::quantize
