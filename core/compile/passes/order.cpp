#include "compile/passes/order.h"

#include "compile/passes/step_uses.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace carina::compile {
namespace {

// Numbers the runs of steps. The NPU has the runs of one parity, and the CPU the others.
class Phases {
public:
    Phases(const Lowered& lowered, int npuParity, std::vector<int>& buffers)
        : lowered_(lowered), npuParity_(npuParity), buffers_(buffers) {}

    int of(const Step& step) {
        return std::visit([this](const auto& work) { return of(work); }, step.work);
    }

private:
    static int firstFrom(int earliest, int parity) { return earliest + (earliest + parity) % 2; }

    int of(const Pass& pass) {
        std::vector<int> touched{pass.ifm.buffer, pass.ofm.buffer};
        if (pass.arithmetic.readsIfm2()) {
            touched.push_back(pass.ifm2.buffer);
        }
        int earliest = 0;
        for (const int buffer : touched) {
            earliest = std::max(earliest, buffers_[buffer]);
        }
        const int phase = firstFrom(earliest, npuParity_);
        for (const int buffer : touched) {
            // State is overwritten, so its readers count as well.
            if (buffer == pass.ofm.buffer || lowered_.buffers[buffer].isState) {
                buffers_[buffer] = phase;
            }
        }
        return phase;
    }

    int& readyAt(const CpuOperand& operand) {
        return operand.buffer == kNone ? tensors_[operand.tensor] : buffers_[operand.buffer];
    }

    int of(const CpuOperator& op) {
        int earliest = op.hasSideEffects ? lastSideEffect_ : 0;
        for (const CpuOperand& input : op.inputs) {
            earliest = std::max(earliest, readyAt(input));
        }
        const int phase = firstFrom(earliest, 1 - npuParity_);
        lastSideEffect_ = op.hasSideEffects ? phase : lastSideEffect_;
        for (const CpuOperand& input : op.inputs) {
            if (input.isState) {
                readyAt(input) = phase;
            }
        }
        for (const CpuOperand& output : op.outputs) {
            readyAt(output) = phase;
        }
        return phase;
    }

    const Lowered& lowered_;
    int npuParity_;
    std::vector<int>& buffers_;            // the phase in which each was last written
    std::unordered_map<int, int> tensors_; // the same for tensors with no home
    int lastSideEffect_ = 0;
};

struct Holding {
    int writers = 0;
    int readers = 0;
    int64_t leastBytes = 0;   // to hold it, or what it is made from by steps that serve nothing else
    int64_t waitingBytes = 0; // what its writers so far hold if they wait; its own size once one of them does not
    int firstUse = std::numeric_limits<int>::max();
};

// A delegate runs a CPU operator as soon as it is ready, so those may wait only where there is none.
void delayGrowingSteps(const Lowered& lowered, std::span<const Step> steps, bool delaysCpu, std::vector<int>& phases) {
    std::unordered_map<int, Holding> buffers;
    std::vector<StepUses> allUses;
    for (const Step& step : steps) {
        const StepUses& uses = allUses.emplace_back(usesOf(lowered, step));
        for (const int buffer : uses.reads) {
            ++buffers[buffer].readers;
            buffers[buffer].leastBytes = lowered.buffers[buffer].sizeBytes;
        }
        for (const int buffer : uses.writes) {
            ++buffers[buffer].writers;
        }
    }
    std::vector<bool> grows(steps.size());
    for (size_t i = 0; i < steps.size(); ++i) {
        const StepUses& uses = allUses[i];
        bool mayWait =
            uses.isComplete && uses.writes.size() == 1 && (delaysCpu || std::holds_alternative<Pass>(steps[i].work));
        int64_t heldBytes = 0;
        for (const int buffer : uses.reads) {
            // A part of a join may be overwritten in place later.
            mayWait = mayWait && buffers[buffer].writers <= 1;
            heldBytes += buffers[buffer].readers == 1 ? buffers[buffer].leastBytes : lowered.buffers[buffer].sizeBytes;
        }
        // The first part of a join makes the whole of it live.
        for (const int buffer : uses.writes) {
            Holding& holding = buffers[buffer];
            const int64_t sizeBytes = lowered.buffers[buffer].sizeBytes;
            grows[i] = mayWait && holding.waitingBytes + heldBytes < sizeBytes;
            holding.leastBytes = holding.waitingBytes = grows[i] ? holding.waitingBytes + heldBytes : sizeBytes;
        }
    }
    const int lastPhase = *std::max_element(phases.begin(), phases.end());
    for (size_t i = steps.size(); i-- > 0;) {
        if (grows[i]) {
            phases[i] += (std::min(lastPhase, buffers[allUses[i].writes[0]].firstUse) - phases[i]) / 2 * 2;
        }
        for (const std::vector<int>* touched : {&allUses[i].reads, &allUses[i].writes}) {
            for (const int buffer : *touched) {
                buffers[buffer].firstUse = std::min(buffers[buffer].firstUse, phases[i]);
            }
        }
    }
}

} // namespace

void orderSteps(Lowered& lowered, const runtime::Demands& demands) {
    std::array<std::vector<int>, 2> bufferPhases;
    bufferPhases.fill(std::vector<int>(lowered.buffers.size()));
    for (auto first = lowered.steps.begin(); first != lowered.steps.end();) {
        const int subgraph = first->subgraph;
        const auto end =
            std::find_if(first, lowered.steps.end(), [&](const Step& s) { return s.subgraph != subgraph; });
        std::vector<int> best;
        std::pair<int, int> fewest; // runs of passes, and runs in all
        for (const int npuParity : {0, 1}) {
            Phases phases(lowered, npuParity, bufferPhases[npuParity]);
            std::vector<int> numbers;
            std::transform(first, end, std::back_inserter(numbers), [&](const Step& step) { return phases.of(step); });
            const auto [low, high] = std::minmax_element(numbers.begin(), numbers.end());
            const int runs = *high - *low + 1;
            const std::pair counts{(runs + (*low % 2 == npuParity ? 1 : 0)) / 2, runs};
            if (best.empty() || counts < fewest) {
                fewest = counts;
                best = std::move(numbers);
            }
        }
        if (fewest.second > 2) {
            delayGrowingSteps(lowered, {first, end}, !demands.isDelegate, best);
        }
        std::vector<int> order(best.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return best[a] < best[b]; });
        reorderSteps({first, end}, order);
        first = end;
    }
}

} // namespace carina::compile
