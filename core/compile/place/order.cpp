#include "compile/place/order.h"

#include "base/arithmetic.h"
#include "compile/rewrite/graph_rewrites.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace carina::compile::lowering {
namespace {

// Keeps the marked items. `numbers` holds kNone for the others, and gets the new index of those that stay.
template <typename Item>
void compact(std::vector<Item>& items, std::vector<int>& numbers) {
    std::vector<Item> kept;
    for (size_t i = 0; i < items.size(); ++i) {
        if (numbers[i] != kNone) {
            numbers[i] = countOf(kept);
            kept.push_back(std::move(items[i]));
        }
    }
    items = std::move(kept);
}

// Numbers the runs of steps. The NPU has the runs of one parity, and the CPU the others.
class Phases {
public:
    Phases(const Lowered& lowered, int subgraph, int npuParity, std::vector<int>& buffers)
        : subgraph_(lowered.model.subgraph(subgraph)), homes_(lowered.homes[subgraph]), lowered_(lowered),
          npuParity_(npuParity), buffers_(buffers), tensors_(subgraph_.tensors.size()) {}

    int of(const Step& step) {
        const auto* pass = std::get_if<Pass>(&step.work);
        return pass != nullptr ? of(*pass) : of(subgraph_.op(std::get<CpuOperator>(step.work).op));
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

    int& readyAt(int tensor) {
        return homes_[tensor].buffer == kNone ? tensors_[tensor] : buffers_[homes_[tensor].buffer];
    }

    int of(const model::Operator& op) {
        const bool keepsOrder = hasSideEffects(subgraph_, op);
        int earliest = keepsOrder ? lastSideEffect_ : 0;
        for (const int input : op.inputs) {
            earliest = input == model::kAbsent ? earliest : std::max(earliest, readyAt(input));
        }
        const int phase = firstFrom(earliest, 1 - npuParity_);
        lastSideEffect_ = keepsOrder ? phase : lastSideEffect_;
        for (const int input : op.inputs) {
            if (input != model::kAbsent && subgraph_.tensor(input).isVariable) {
                readyAt(input) = phase;
            }
        }
        for (const int output : op.outputs) {
            if (output != model::kAbsent) {
                readyAt(output) = phase;
            }
        }
        return phase;
    }

    const model::Subgraph& subgraph_;
    const std::vector<Home>& homes_;
    const Lowered& lowered_;
    int npuParity_;
    std::vector<int>& buffers_; // the phase in which each was last written
    std::vector<int> tensors_;  // the same for tensors with no home
    int lastSideEffect_ = 0;
};

// The buffers that a step reads and writes, constants left out.
struct Footprint {
    std::vector<int> reads;
    std::vector<int> writes;
    bool isComplete = true; // it touches no state, and no tensor without a home
};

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
        footprint.isComplete = !hasSideEffects(subgraph, op);
        for (const int input : op.inputs) {
            if (input != model::kAbsent && !subgraph.tensor(input).isConstant()) {
                note(footprint.reads, lowered.homes[step.subgraph][input].buffer);
            }
        }
        for (const int output : op.outputs) {
            note(footprint.writes, output == model::kAbsent ? kNone : lowered.homes[step.subgraph][output].buffer);
        }
    }
    footprint.reads.erase(std::unique(footprint.reads.begin(), footprint.reads.end()), footprint.reads.end());
    return footprint;
}

// A delegate runs a CPU operator as soon as it is ready, so those may wait only where there is none.
void delayGrowingSteps(const Lowered& lowered, std::span<const Step> steps, bool delaysCpu, std::vector<int>& phases) {
    const int lastPhase = *std::max_element(phases.begin(), phases.end());
    std::unordered_map<int, int> firstUse; // by buffer, among the steps seen so far
    std::unordered_map<int, int> writerCounts;
    std::vector<Footprint> footprints;
    for (const Step& step : steps) {
        for (const int buffer : footprints.emplace_back(footprintOf(lowered, step)).writes) {
            ++writerCounts[buffer];
        }
    }
    for (size_t i = steps.size(); i-- > 0;) {
        const Footprint& footprint = footprints[i];
        bool mayWait = footprint.isComplete && (delaysCpu || std::holds_alternative<Pass>(steps[i].work));
        int latest = lastPhase;
        int64_t growthBytes = 0;
        for (const int buffer : footprint.writes) {
            mayWait = mayWait && writerCounts[buffer] == 1;
            latest = std::min(latest, firstUse.try_emplace(buffer, lastPhase).first->second);
            growthBytes += lowered.buffers[buffer].sizeBytes;
        }
        for (const int buffer : footprint.reads) {
            // A part of a join may be overwritten in place later.
            mayWait = mayWait && writerCounts[buffer] <= 1;
            growthBytes -= lowered.buffers[buffer].sizeBytes;
        }
        if (mayWait && growthBytes > 0) {
            phases[i] += (latest - phases[i]) / 2 * 2;
        }
        for (const int buffer : footprint.reads) {
            int& use = firstUse.try_emplace(buffer, lastPhase).first->second;
            use = std::min(use, phases[i]);
        }
    }
}

} // namespace

void removeUnused(Lowered& lowered) {
    std::vector<int> buffers(lowered.buffers.size(), kNone);
    std::vector<int> parameters(lowered.parameters.size(), kNone);
    std::vector<int> tables(lowered.tables.size(), kNone);
    std::vector<int> steps(lowered.steps.size(), kNone);
    const auto forEachHome = [&](const auto& visit) {
        for (std::vector<Home>& homes : lowered.homes) {
            for (Home& home : homes) {
                visit(buffers, home.buffer);
            }
        }
    };
    const auto forEachUse = [&](Pass& pass, const auto& visit) {
        visit(buffers, pass.ifm.buffer);
        visit(buffers, pass.ifm2.buffer);
        visit(buffers, pass.ofm.buffer);
        visit(parameters, pass.parameters);
        visit(tables, pass.table);
    };
    const auto mark = [](std::vector<int>& numbers, int index) {
        if (index != kNone) {
            numbers[index] = 0;
        }
    };
    const auto renumber = [](const std::vector<int>& numbers, int& index) {
        index = index == kNone ? kNone : numbers[index];
    };

    forEachHome(mark);
    for (size_t i = steps.size(); i-- > 0;) {
        Pass* pass = std::get_if<Pass>(&lowered.steps[i].work);
        steps[i] = pass == nullptr ? 0 : buffers[pass->ofm.buffer];
        if (pass != nullptr && steps[i] != kNone) {
            forEachUse(*pass, mark);
        }
    }
    compact(lowered.steps, steps);
    compact(lowered.buffers, buffers);
    compact(lowered.parameters, parameters);
    compact(lowered.tables, tables);
    forEachHome(renumber);
    for (Step& step : lowered.steps) {
        if (Pass* pass = std::get_if<Pass>(&step.work)) {
            forEachUse(*pass, renumber);
        }
    }
}

void orderSteps(Lowered& lowered, const Options& options) {
    std::array<std::vector<int>, 2> bufferPhases;
    bufferPhases.fill(std::vector<int>(lowered.buffers.size()));
    for (auto first = lowered.steps.begin(); first != lowered.steps.end();) {
        const int subgraph = first->subgraph;
        const auto end =
            std::find_if(first, lowered.steps.end(), [&](const Step& s) { return s.subgraph != subgraph; });
        std::vector<int> best;
        std::pair<int, int> fewest; // runs of passes, and runs in all
        for (const int npuParity : {0, 1}) {
            Phases phases(lowered, subgraph, npuParity, bufferPhases[npuParity]);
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
            delayGrowingSteps(lowered, {first, end}, !options.target.accelerator.isU65, best);
        }
        if (!std::is_sorted(best.begin(), best.end())) {
            std::vector<int> order(best.size());
            std::iota(order.begin(), order.end(), 0);
            std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return best[a] < best[b]; });
            std::vector<Step> unsorted(std::make_move_iterator(first), std::make_move_iterator(end));
            std::transform(order.begin(), order.end(), first, [&](int index) { return std::move(unsorted[index]); });
        }
        first = end;
    }
}

} // namespace carina::compile::lowering
