// An elementwise pass may write each element where it read it. Where its operand dies there, the two buffers become
// one.

#include "compile/schedule/dataflow.h"

#include <numeric>

namespace carina::compile {
namespace {

bool liesAlike(View a, const View& b) {
    a.buffer = b.buffer;
    return a == b;
}

class Merger {
public:
    explicit Merger(Dataflow& flow)
        : flow_(flow), mergedInto_(flow.buffers.size()), reads_(flow.buffers.size()), writes_(flow.buffers.size()) {
        std::iota(mergedInto_.begin(), mergedInto_.end(), 0);
    }

    void run() {
        forEachView([&](const View& view, Role role) { ++(role == Role::Ofm ? writes_ : reads_)[view.buffer]; });
        // From the end, so that a chain of passes ends up in the buffer of its last.
        for (StepIndex step = flow_.stepCount() - 1; step >= 0; --step) {
            const Pass* pass = flow_.pass(step);
            if (pass == nullptr || !isPointwise(*pass)) {
                continue;
            }
            for (const Role role : rolesOf(*pass)) {
                if (role != Role::Ofm && canReplace(step, role)) {
                    merge(viewOf(*pass, role).buffer, mergedInto_[pass->ofm.buffer]);
                    break;
                }
            }
        }
        forEachView([&](View& view, Role) { view.buffer = mergedInto_[view.buffer]; });
    }

private:
    template <typename Visit>
    void forEachView(const Visit& visit) {
        for (Step& step : flow_.lowered.steps) {
            if (auto* pass = std::get_if<Pass>(&step.work)) {
                for (const Role role : rolesOf(*pass)) {
                    visit(viewOf(*pass, role), role);
                }
            }
        }
    }

    // Only an operand with no other reader: another would have to finish first, which would end a cascade.
    [[nodiscard]] bool canReplace(StepIndex step, Role role) const {
        const Pass& pass = *flow_.pass(step);
        const View& operand = viewOf(pass, role);
        const BufferUse& from = flow_.buffers[operand.buffer];
        const BufferUse& to = flow_.buffers[mergedInto_[pass.ofm.buffer]];
        // A shared buffer lies in the slow arena when there is a fast scratch.
        const bool wouldSlowDown = to.isShared && flow_.options.target.hasFastScratch();
        return from.isUsed() && !from.isShared && reads_[operand.buffer] == 1 && from.lastStep == step &&
               to.firstStep == step && !to.isPermanent && !to.isInput && !wouldSlowDown &&
               writes_[pass.ofm.buffer] == 1 && liesAlike(operand, pass.ofm) &&
               elementBytes(pass, role) == elementBytes(pass, Role::Ofm) &&
               flow_.lowered.buffers[operand.buffer].sizeBytes == flow_.lowered.buffers[pass.ofm.buffer].sizeBytes;
    }

    void merge(int operand, int result) {
        flow_.buffers[result].firstStep = flow_.buffers[operand].firstStep;
        flow_.buffers[operand] = {};
        mergedInto_[operand] = result;
    }

    Dataflow& flow_;
    std::vector<int> mergedInto_;
    std::vector<int> reads_;
    std::vector<int> writes_;
};

} // namespace

void computeInPlace(Dataflow& flow) {
    Merger(flow).run();
}

} // namespace carina::compile
