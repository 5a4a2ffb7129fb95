#include "compile/passes/step_uses.h"

#include <algorithm>

namespace carina::compile {

StepUses usesOf(const Lowered& lowered, const Step& step) {
    StepUses uses;
    const auto note = [&](std::vector<int>& list, int buffer) {
        uses.isComplete = uses.isComplete && buffer != kNone && !lowered.buffers[buffer].isState;
        if (buffer != kNone && lowered.buffers[buffer].constant.empty()) {
            list.push_back(buffer);
        }
    };
    if (const auto* pass = std::get_if<Pass>(&step.work)) {
        note(uses.reads, pass->ifm.buffer);
        note(uses.reads, pass->arithmetic.readsIfm2() ? pass->ifm2.buffer : pass->ifm.buffer);
        note(uses.writes, pass->ofm.buffer);
    } else {
        const auto& op = std::get<CpuOperator>(step.work);
        uses.isComplete = !op.hasSideEffects && !op.isOpaque;
        for (const CpuOperand& input : op.inputs) {
            note(uses.reads, input.buffer);
        }
        for (const CpuOperand& output : op.outputs) {
            note(uses.writes, output.buffer);
        }
    }
    std::sort(uses.reads.begin(), uses.reads.end());
    uses.reads.erase(std::unique(uses.reads.begin(), uses.reads.end()), uses.reads.end());
    return uses;
}

void reorderSteps(std::span<Step> steps, const std::vector<int>& order) {
    if (!std::is_sorted(order.begin(), order.end())) {
        std::vector<Step> before(std::make_move_iterator(steps.begin()), std::make_move_iterator(steps.end()));
        std::transform(order.begin(), order.end(), steps.begin(), [&](int index) { return std::move(before[index]); });
    }
}

} // namespace carina::compile
