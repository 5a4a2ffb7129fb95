#pragma once

// What firmware sees of a model: its entry points, inputs and outputs. Each function fails with "different-interface"
// where a model and its compiled form disagree.

#include "model/graph.h"

namespace carina::simulate {

// A subgraph that a user can call, by its index in both files.
struct Entry {
    int original = 0;
    int compiled = 0;
};

// Those of the signatures, then the main subgraph.
std::vector<Entry> entriesOf(const model::Model& original, const model::Model& compiled);

// The original, with the compiled file's sizes where its inputs leave them open.
model::Model withInputSizesOf(model::Model original, const model::Model& compiled, const std::vector<Entry>& entries);

// The parts for the NPU in a raw file or a .pte that could be the original's, each in the raw format. Such a part
// states only sizes, so it takes the types and scales of the original's inputs and outputs.
std::vector<model::Model> partsLike(const model::Model& original, const model::Model& compiled);

// Both must have run, so that their shapes are true.
void requireSameOutputs(const model::Model& original, const model::Model& compiled, Entry entry);

} // namespace carina::simulate
