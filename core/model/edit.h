#pragma once

// Edits of the main subgraph. Each returns a new model without what is no longer needed, with its signatures kept true.

#include "model/graph.h"

#include <span>

namespace carina::model {

// The metadata entry in which the quantizer records its equalization factors, by tensor index. An edit renumbers the
// tensors, so it drops the entry.
inline constexpr std::string_view kEqualizationName = "carina_equalization";

// The model whose outputs are those of these operators. Fails when there are none, or they write nothing.
Model endAt(const Model& model, std::span<const int> operators);

// Whether a float input only feeds a QUANTIZE, or a float output comes from a DEQUANTIZE.
bool hasFloatEdges(const Model& model);
// The model that takes and gives the quantized tensors instead. Fails when there is no such edge.
Model stripFloatEdges(const Model& model);

} // namespace carina::model
