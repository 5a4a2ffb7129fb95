#pragma once

#include "model/graph.h"

#include <vector>

namespace carina::analysis {

// Counts stop at the largest int64, and never overflow.
struct Workload {
    std::int64_t macs = 0;            // Multiply-accumulates of convolutions, matrix products and recurrent cells.
    std::int64_t parameters = 0;      // Elements of weights and biases; not of shapes, axes or paddings.
    std::int64_t constantBytes = 0;   // As stored in the file.
    std::int64_t activationBytes = 0; // Read and written.
};

struct ModelWorkload {
    std::vector<std::vector<Workload>> operators; // By subgraph, then by operator.
    // A constant counts once, however many operators share it. A subgraph counts once, and a validation one not at all.
    Workload total;
};

// Safe on an inconsistent model.
ModelWorkload measureWorkload(const model::Model& model);
std::int64_t countMacs(const model::Subgraph& subgraph, const model::Operator& op);

} // namespace carina::analysis
