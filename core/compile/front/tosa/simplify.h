#pragma once

#include "base/job.h"
#include "compile/front/tosa/graph.h"

namespace carina::compile::front::tosa {

struct Simplified {
    Graph graph;
    std::vector<int> sourceTensors; // by tensor: the one of the file that it holds in some order, or kAbsent
    std::vector<bool> isFolded;     // by operator of the file: whether its result is constant
};

// Restates the `needed` operators of a consistent graph. Each has one result, and constants as its parameters.
Simplified simplify(const model::Subgraph& source, const std::vector<bool>& needed, const Job& job);

} // namespace carina::compile::front::tosa
