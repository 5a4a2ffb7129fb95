#pragma once

#include "model/graph.h"

#include <vector>

namespace carina::analysis {

struct TensorBlock {
    int tensor = 0;
    std::int64_t sizeBytes = 0;
    int firstOp = 0; // Alive while these operators run, both included.
    int lastOp = 0;
    std::int64_t offset = 0; // In the planned arena.
};

// The memory that a subgraph's activations need when every operator runs on the CPU, in the file's order.
struct TensorMemory {
    std::vector<TensorBlock> blocks;
    std::vector<std::int64_t> liveBytes; // By operator.
    int peakOp = 0;
    std::int64_t peakBytes = 0;
    std::int64_t arenaBytes = 0;
};

// Inputs live from the start, outputs to the end, and variables throughout. Constants, unused tensors and those with
// no size, or one past 1 TiB, are left out. `offset` is not set. Safe on an inconsistent model.
std::vector<TensorBlock> tensorLifetimes(const model::Subgraph& subgraph);
TensorMemory planTensorMemory(const model::Subgraph& subgraph);

} // namespace carina::analysis
