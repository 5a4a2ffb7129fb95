#pragma once

// The front end for TOSA. `simplify` merges repeated operators, moves transpositions out of the way and finds tables.
// `fuse` then goes back from the outputs, and takes each RESCALE together with the operator and the RESCALEs before it.

#include "base/job.h"
#include "compile/front/rewrite/graph_rewrites.h"
#include "compile/primitive/placement.h"

namespace carina::compile::front::tosa {

struct Fused {
    Rewritten rewritten;
    model::Subgraph graph;
    // One for each operator of the file. If one of them is refused, `graph` and `rewritten` are empty.
    std::vector<Placement> placement;
};

// A consistent TOSA graph as a graph of fused operators, each of which brings its own lowering.
Fused fuse(const model::Subgraph& source, const Job& job);

} // namespace carina::compile::front::tosa
