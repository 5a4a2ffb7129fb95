// The rules about who may have which bytes of the arena, and when.

#include "container/rules/output_coverage.h"

#include <algorithm>
#include <map>
#include <set>

namespace carina::container {
namespace {

// Tensors that share no byte.
class Occupancy {
public:
    // Returns the tensor that is in the way, if there is one.
    const PlannedTensor* add(const PlannedTensor& tensor) {
        const PlannedTensor* obstacle = nullptr;
        forEachIn(tensor.begin, tensor.end, [&](const PlannedTensor& other) { obstacle = &other; });
        if (obstacle == nullptr) {
            byEnd_.emplace(tensor.end, &tensor);
        }
        return obstacle;
    }
    // Returns whether it was there.
    bool remove(const PlannedTensor& tensor) {
        const auto found = byEnd_.find(tensor.end);
        if (found == byEnd_.end() || found->second != &tensor) {
            return false;
        }
        byEnd_.erase(found);
        return true;
    }
    template <typename Visit>
    void forEachIn(std::int64_t begin, std::int64_t end, Visit visit) const {
        for (auto next = byEnd_.upper_bound(begin); next != byEnd_.end() && next->second->begin < end; ++next) {
            visit(*next->second);
        }
    }

private:
    std::map<std::int64_t, const PlannedTensor*> byEnd_;
};

class ArenaWalk {
public:
    ArenaWalk(const PlanView& plan, npu::Findings& findings) : plan_(plan), findings_(findings), coverage_(plan) {}

    void run() {
        // Index 0 is for what precedes the first operator.
        const auto steps = static_cast<std::size_t>(plan_.graph.operatorCount()) + 2;
        std::vector<std::vector<const PlannedTensor*>> born(steps);
        std::vector<std::vector<const PlannedTensor*>> dying(steps);
        for (const PlannedTensor& tensor : plan_.tensors()) {
            if (tensor.isState) {
                states_.add(tensor);
            } else {
                born[static_cast<std::size_t>(tensor.first) + 1].push_back(&tensor);
                dying[static_cast<std::size_t>(tensor.last) + 1].push_back(&tensor);
            }
        }
        for (std::size_t step = 0; step + 1 < steps; ++step) {
            const int op = static_cast<int>(step) - 1;
            // The NPU may write an output over an input that dies; the stream's own rules judge its order of work.
            if (const npu::Call* call = plan_.callAt(op)) {
                release(dying[step]);
                checkCall(*call);
            }
            checkFilled(op);
            occupy(born[step], op);
            release(dying[step]);
        }
        checkFilled(plan_.graph.operatorCount());
    }

private:
    void occupy(const std::vector<const PlannedTensor*>& tensors, int op) {
        for (const PlannedTensor* tensor : tensors) {
            if (const PlannedTensor* other = live_.add(*tensor)) {
                findings_.moveTo({plan_.subgraph, op, tensor->tensor});
                findings_.add("arena-overlap",
                              phrase("The tensors \"{0}\" and \"{1}\" are live together, and share bytes.",
                                     plan_.nameOf(other->tensor), plan_.nameOf(tensor->tensor)));
            }
        }
    }

    void release(const std::vector<const PlannedTensor*>& tensors) {
        for (const PlannedTensor* tensor : tensors) {
            if (live_.remove(*tensor)) {
                coverage_.forget(tensor->begin, tensor->end);
            }
        }
    }

    void checkCall(const npu::Call& call) {
        operands_.clear();
        outputs_.clear();
        std::ranges::copy(npu::idsOf(call.outputs), std::inserter(outputs_, outputs_.end()));
        listedStates_.clear();
        for (const auto* operands : {&call.inputs, &call.outputs}) {
            for (const int operand : npu::idsOf(*operands)) {
                operands_.insert(operand);
                if (const PlannedTensor* tensor = plan_.find(operand); tensor != nullptr && tensor->isState) {
                    listedStates_.insert(tensor->begin);
                }
            }
        }
        npu::checkCall(call, *plan_.compiled.accelerator, findings_, [this](const npu::Access& access) {
            if (access.bytes.region() == npu::kScratchRegion && !access.bytes.empty()) {
                checkAccess(access);
            }
        });
        coverage_.endStream();
        noteOutputs(call);
    }

    // Grid by grid, since the tiles of one map may have any number of tensors between them.
    void checkAccess(const npu::Access& access) {
        for (const npu::Grid& grid : access.bytes.grids()) {
            if (access.writes()) {
                checkWrite(grid);
            } else {
                checkRead(grid);
            }
        }
    }

    void checkWrite(const npu::Grid& grid) {
        coverage_.write(grid);
        const auto protect = [&](const PlannedTensor& tensor) {
            if (outputs_.contains(tensor.tensor) || listedStates_.contains(tensor.begin) ||
                !grid.meets(tensor.begin, tensor.end)) {
                return;
            }
            if (!unfinished_.contains({tensor.firstReader, tensor.tensor}) ||
                coverage_.holdsData(grid, tensor.begin, tensor.end)) {
                findings_.add("live-tensor-overwritten",
                              phrase("It writes over \"{0}\", which is read later.", plan_.nameOf(tensor.tensor)));
            }
        };
        live_.forEachIn(grid.start, grid.end(), protect);
        states_.forEachIn(grid.start, grid.end(), protect);
    }

    void checkRead(const npu::Grid& grid) {
        coverage_.read(grid);
        if (!runtime::demandsOn(*plan_.compiled.accelerator).isDelegate) {
            return;
        }
        live_.forEachIn(grid.start, grid.end(), [&](const PlannedTensor& tensor) {
            const bool listed = operands_.contains(tensor.tensor);
            if (!listed && plan_.callAt(tensor.first) == nullptr && grid.meets(tensor.begin, tensor.end)) {
                findings_.add("delegate-operands",
                              phrase("It reads \"{0}\", which the delegate passes on only if it is an input.",
                                     plan_.nameOf(tensor.tensor)));
            }
        });
    }

    // Only one operator lists a tensor that several fill. Later ones may add to it until it is read.
    void noteOutputs(const npu::Call& call) {
        // An output that starts where an input does may be that input, reshaped.
        std::map<std::int64_t, std::int64_t> inputEnds;
        for (const int input : npu::idsOf(call.inputs)) {
            if (const PlannedTensor* tensor = plan_.find(input)) {
                inputEnds[tensor->begin] = std::max(inputEnds[tensor->begin], tensor->end);
            }
        }
        for (const int output : npu::idsOf(call.outputs)) {
            const PlannedTensor* tensor = plan_.find(output);
            if (tensor == nullptr) {
                continue;
            }
            const std::int64_t begin = std::min(std::max(tensor->begin, inputEnds[tensor->begin]), tensor->end);
            if (!coverage_.keepAsOutput(begin, tensor->end)) {
                unfinished_[{tensor->isState ? call.where.op : tensor->firstReader, output}] = {call.where.op, begin};
            }
        }
    }

    // Of the outputs to which nothing after operator `op` can add.
    void checkFilled(int op) {
        for (auto next = unfinished_.begin(); next != unfinished_.end() && next->first.first <= op;
             next = unfinished_.erase(next)) {
            const PlannedTensor& tensor = *plan_.find(next->first.second);
            if (const std::int64_t missing = coverage_.unwrittenBytes(next->second.begin, tensor.end); missing > 0) {
                findings_.moveTo({plan_.subgraph, next->second.listedBy});
                findings_.add("output-unwritten", phrase("{0} of the {1} bytes of \"{2}\" are never written.", missing,
                                                         tensor.end - tensor.begin, plan_.nameOf(tensor.tensor)));
            }
        }
    }

    struct Unfinished {
        int listedBy = 0;
        std::int64_t begin = 0; // Of the bytes that the NPU must write.
    };

    const PlanView& plan_;
    npu::Findings& findings_;
    OutputCoverage coverage_;
    Occupancy live_;
    Occupancy states_;
    std::map<std::pair<int, int>, Unfinished> unfinished_; // By the last operator that may add to it, and tensor.
    // Of the call being checked.
    std::set<int> operands_;
    std::set<int> outputs_;
    std::set<std::int64_t> listedStates_; // By offset, since a state may go by several tensors.
};

// TFLite Micro takes a planned state for dead after the last operator that lists it, or lists a scratch tensor that
// spans it. A later kernel's work buffer may then land on it.
void checkStateOutlivesKernels(const PlanView& plan, npu::Findings& findings) {
    int lastKernel = plan.graph.operatorCount() - 1;
    std::int64_t guardedEnd = 0;
    for (; lastKernel >= 0; --lastKernel) {
        if (const npu::Call* call = plan.callAt(lastKernel)) {
            guardedEnd = std::max(guardedEnd,
                                  plan.placeOf(call->regions[npu::kScratchRegion].id).value_or(npu::ByteRange{}).end());
        } else if (takesWorkBuffer(plan.graph.op(lastKernel))) {
            break;
        }
    }
    std::set<std::int64_t> listedLater;
    for (const PlannedTensor& tensor : plan.tensors()) {
        if (tensor.isState && tensor.last >= lastKernel) {
            listedLater.insert(tensor.begin);
        }
    }
    for (const PlannedTensor& tensor : plan.tensors()) {
        if (tensor.isState && tensor.end > guardedEnd && !listedLater.contains(tensor.begin)) {
            findings.moveTo({plan.subgraph, lastKernel, tensor.tensor});
            findings.add("unproven-state",
                         phrase("TFLite Micro may put this operator's work buffer on the state \"{0}\".",
                                plan.nameOf(tensor.tensor)));
        }
    }
}

} // namespace

void checkArena(const PlanView& plan, npu::Findings& findings) {
    ArenaWalk(plan, findings).run();
}

// A state may appear again as an operator's output, standing for its next value.
void checkState(std::span<const PlanView> plans, npu::Findings& findings) {
    Occupancy states;
    const auto report = [&](const PlanView& plan, const PlannedTensor& tensor) {
        findings.moveTo({plan.subgraph, -1, tensor.tensor});
        findings.add("state-shared",
                     phrase("The tensor \"{0}\" shares bytes with a state.", plan.nameOf(tensor.tensor)));
    };
    for (const bool updates : {false, true}) {
        for (const PlanView& plan : plans) {
            for (const PlannedTensor& tensor : plan.tensors()) {
                const PlannedTensor* other =
                    tensor.isState && (tensor.first >= 0) == updates ? states.add(tensor) : nullptr;
                if (other != nullptr && !(updates && other->samePlace(tensor))) {
                    report(plan, tensor);
                }
            }
        }
    }
    for (const PlanView& plan : plans) {
        for (const PlannedTensor& tensor : plan.tensors()) {
            if (!tensor.isState) {
                states.forEachIn(tensor.begin, tensor.end,
                                 [&](const PlannedTensor& /*state*/) { report(plan, tensor); });
            }
        }
        checkStateOutlivesKernels(plan, findings);
        for (int tensor = 0; tensor < plan.graph.tensorCount() && plan.subgraph > 0 && plan.compiled.hasPlan;
             ++tensor) {
            if (plan.graph.tensor(tensor).isVariable && !plan.graph.tensor(tensor).isConstant() &&
                !plan.placeOf(tensor)) {
                findings.moveTo({plan.subgraph, -1, tensor});
                findings.add(
                    "unproven-state",
                    phrase("Outside the first subgraph, TFLite Micro may not find the unplanned state \"{0}\".",
                           plan.nameOf(tensor)));
            }
        }
    }
}

} // namespace carina::container
