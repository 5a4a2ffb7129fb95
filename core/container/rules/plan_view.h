#pragma once

#include "container/container.h"
#include "container/legality.h"
#include "runtime/runtime.h"

#include <optional>

namespace carina::container {

// A tensor that has bytes in the arena, and the operators that first write and last list it.
struct PlannedTensor {
    int tensor = 0;
    std::int64_t begin = 0;
    std::int64_t end = 0;
    int first = -1; // -1 if it holds data from the start.
    int last = -1;  // The number of operators if it is an output.
    bool isState = false;
    int firstReader = -1; // `last` if no operator reads it.

    [[nodiscard]] bool samePlace(const PlannedTensor& other) const { return begin == other.begin && end == other.end; }
};

// One subgraph of a compiled model, as the rules about its memory see it.
class PlanView {
public:
    PlanView(const model::Model& model, const CompiledModel& compiled, int subgraph);

    // Where a tensor lies; nothing for a constant, or one that is left to the runtime.
    [[nodiscard]] std::optional<npu::ByteRange> placeOf(int tensor) const;
    // Null for the same, for scratch tensors, and for those that are empty or unused.
    [[nodiscard]] const PlannedTensor* find(int tensor) const;
    [[nodiscard]] const std::vector<PlannedTensor>& tensors() const { return tensors_; }
    [[nodiscard]] const npu::Call* callAt(int op) const { return compiled.findCall(subgraph, op); }
    [[nodiscard]] const std::string& nameOf(int tensor) const { return graph.tensor(tensor).name; }

    const model::Subgraph& graph;
    const CompiledModel& compiled;
    int subgraph;

private:
    std::vector<PlannedTensor> tensors_; // In the order of their indices.
};

// Walks the operators, and checks the plan, the streams, and each against the other.
void checkArena(const PlanView& plan, npu::Findings& findings);
// State keeps its value between inferences, so its rules span all subgraphs.
void checkState(std::span<const PlanView> plans, npu::Findings& findings);
// What a delegate demands.
void checkDelegate(const PlanView& plan, const runtime::Demands& demands, npu::Findings& findings);

} // namespace carina::container
