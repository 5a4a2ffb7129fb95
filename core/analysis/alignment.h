#pragma once

#include "base/text.h"
#include "model/graph.h"

#include <vector>

namespace carina::analysis {

struct Change {
    Text what; // "stride_w", "weights: shape"
    Text before;
    Text after;
};

// One row of a comparison. An operator that only one side has is kAbsent on the other.
struct AlignedOperators {
    int before = model::kAbsent;
    int after = model::kAbsent;
    std::vector<Change> changes; // In version, options, and the operands' types, shapes, quantization and values.
};

// Pairs the operators of two subgraphs, as diff pairs lines. Every operator of both is in exactly one row, in order.
std::vector<AlignedOperators> alignOperators(const model::Subgraph& before, const model::Subgraph& after);

} // namespace carina::analysis
