#pragma once

#include "compile/front/front.h"
#include "compile/front/rewrite/graph_rewrites.h"

namespace carina::compile::front {

bool mayUseNpu(const model::Subgraph& subgraph, int index, const Choices& choices);

// Gives each operator to the builder, and notes where it went in the `placements` of the file's operators.
void lowerSubgraph(Builder& builder, const model::Subgraph& subgraph, int index, const Rewritten& rewritten,
                   const Choices& choices, std::span<Placement> placements, const Job& job);

} // namespace carina::compile::front
