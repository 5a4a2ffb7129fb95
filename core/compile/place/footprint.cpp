#include "compile/place/footprint.h"

#include "compile/rewrite/graph_rewrites.h"

#include <algorithm>

namespace carina::compile::lowering {

Footprint footprintOf(const Lowered& lowered, const Step& step) {
    Footprint footprint;
    const auto note = [&](std::vector<int>& list, int buffer) {
        footprint.isComplete = footprint.isComplete && buffer != kNone && !lowered.buffers[buffer].isState;
        if (buffer != kNone && lowered.buffers[buffer].constant.empty()) {
            list.push_back(buffer);
        }
    };
    if (const auto* pass = std::get_if<Pass>(&step.work)) {
        note(footprint.reads, pass->ifm.buffer);
        note(footprint.reads, pass->arithmetic.readsIfm2() ? pass->ifm2.buffer : pass->ifm.buffer);
        note(footprint.writes, pass->ofm.buffer);
    } else {
        const model::Subgraph& subgraph = lowered.model.subgraph(step.subgraph);
        const model::Operator& op = subgraph.op(std::get<CpuOperator>(step.work).op);
        footprint.isComplete = !hasSideEffects(subgraph, op) && op.code != model::OpCode::Custom;
        for (const int input : op.inputs) {
            if (input != model::kAbsent && !subgraph.tensor(input).isConstant()) {
                note(footprint.reads, lowered.homes[step.subgraph][input].buffer);
            }
        }
        for (const int output : op.outputs) {
            note(footprint.writes, output == model::kAbsent ? kNone : lowered.homes[step.subgraph][output].buffer);
        }
    }
    std::sort(footprint.reads.begin(), footprint.reads.end());
    footprint.reads.erase(std::unique(footprint.reads.begin(), footprint.reads.end()), footprint.reads.end());
    return footprint;
}

void reorderSteps(std::span<Step> steps, const std::vector<int>& order) {
    if (!std::is_sorted(order.begin(), order.end())) {
        std::vector<Step> before(std::make_move_iterator(steps.begin()), std::make_move_iterator(steps.end()));
        std::transform(order.begin(), order.end(), steps.begin(), [&](int index) { return std::move(before[index]); });
    }
}

} // namespace carina::compile::lowering
