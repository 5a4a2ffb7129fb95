#pragma once

#include "base/job.h"
#include "layout/diagram.h"

namespace carina::inspect {

// Puts a text into the reader's language.
using Wording = std::function<std::string(const Text&)>;

// Names the fixed inputs of each `ethos-u` node, and gives it a row that leads inside.
void markNpuOperators(layout::Diagram& diagram, const model::Model& model, const Wording& say);

// Where the steps of a stream went. Both are by step, and -1 for a wait.
struct StepMap {
    std::vector<int> nodes;
    std::vector<int> layers; // the step of the layer's first operation
};

struct NpuDiagram {
    layout::Diagram diagram;
    StepMap steps;
};

// The operations and transfers of one `ethos-u` operator, with a node for each layer that is not `opened`. Fails with
// the cause if they cannot be decoded.
NpuDiagram describeNpuOperator(const model::Model& model, int subgraph, int op, const std::set<int>& opened,
                               const Wording& say, const Job& job);

} // namespace carina::inspect
