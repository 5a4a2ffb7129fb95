// On the i.MX 93 a U65 file runs in full TFLite, which regroups the operators for NXP's delegate. The plan was made for
// the file's order, so the new order is safe only if every byte that is read still comes from the same operator. Bytes
// decide, not operand lists: one stream may leave data in scratch for another.

#include "base/arithmetic.h"
#include "container/rules/plan_view.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace carina::container {
namespace {

using model::OpCode;

bool keepsItsOrder(const model::Subgraph& graph, const model::Operator& op) {
    const auto isResource = [&](int tensor) {
        return tensor != model::kAbsent && graph.tensor(tensor).type == model::TensorType::Resource;
    };
    return op.code == OpCode::CallOnce || op.code == OpCode::If || op.code == OpCode::While ||
           std::ranges::any_of(op.inputs, isResource) || std::ranges::any_of(op.outputs, isResource);
}

// The operator that last wrote each byte.
class Authorship {
public:
    void write(std::int64_t begin, std::int64_t end, int author) {
        const int after = std::prev(from_.upper_bound(end))->second;
        from_.erase(from_.lower_bound(begin), from_.upper_bound(end));
        from_[begin] = author;
        from_[end] = after;
    }

    // A checksum of which bytes come from whom, leaving out the reader's own. It does not depend on how runs are cut.
    [[nodiscard]] std::uint64_t read(std::int64_t begin, std::int64_t end, int reader) const {
        std::uint64_t sum = 0;
        for (auto run = std::prev(from_.upper_bound(begin)); run != from_.end() && run->first < end;) {
            const auto [start, author] = *run++;
            const std::int64_t stop = run == from_.end() ? end : std::min(run->first, end);
            sum +=
                author == reader ? 0 : (scrambled(stop) - scrambled(std::max(start, begin))) * (scrambled(author) | 1);
        }
        return sum;
    }

private:
    static std::uint64_t scrambled(std::int64_t value) {
        constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t mixed = (static_cast<std::uint64_t>(value) + 2) * kGoldenRatio;
        return (mixed ^ mixed >> 32) * kGoldenRatio;
    }

    std::map<std::int64_t, int> from_{{INT64_MIN, -1}};
};

class Provenance {
public:
    explicit Provenance(const PlanView& plan) : plan_(plan) {
        // TFLite keeps all other tensors in an arena of its own.
        for (int op = 0; op < plan.graph.operatorCount(); ++op) {
            if (const npu::Call* call = plan.callAt(op)) {
                for (const auto* bindings : {&call->inputs, &call->outputs}) {
                    std::ranges::copy(npu::idsOf(*bindings), std::inserter(shared_, shared_.end()));
                }
            }
        }
    }

    // A checksum of the sources of what each operator reads, and a last one for the outputs and the state.
    std::vector<std::uint64_t> trace(const std::vector<int>& order) {
        authors_ = {};
        std::vector<std::uint64_t> sums(order.size() + 1);
        for (const int op : order) {
            const npu::Call* call = plan_.callAt(op);
            sums[static_cast<std::size_t>(op)] = call != nullptr ? runStream(*call) : runOnCpu(op);
        }
        for (const PlannedTensor& tensor : plan_.tensors()) {
            if (shared_.contains(tensor.tensor) && (tensor.isState || tensor.last == countOf(order))) {
                sums.back() += authors_.read(tensor.begin, tensor.end, countOf(order));
            }
        }
        return sums;
    }

private:
    std::uint64_t runOnCpu(int op) {
        std::uint64_t sum = 0;
        for (const int input : plan_.graph.op(op).inputs) {
            if (const PlannedTensor* tensor = plan_.find(input); tensor != nullptr && shared_.contains(input)) {
                sum += authors_.read(tensor->begin, tensor->end, op);
            }
        }
        for (const int output : plan_.graph.op(op).outputs) {
            if (const PlannedTensor* tensor = plan_.find(output); tensor != nullptr && shared_.contains(output)) {
                authors_.write(tensor->begin, tensor->end, op);
            }
        }
        return sum;
    }

    std::uint64_t runStream(const npu::Call& call) {
        npu::Findings reportedElsewhere;
        std::uint64_t sum = 0;
        npu::checkCall(call, *plan_.compiled.accelerator, reportedElsewhere, [&](const npu::Access& access) {
            const int memory = access.bytes.region();
            const std::int64_t base = memory == npu::kFastScratchRegion ? std::int64_t{1} << 48 : 0;
            for (const npu::Grid& grid : memory == npu::kScratchRegion || memory == npu::kFastScratchRegion
                                             ? access.bytes.grids()
                                             : std::span<const npu::Grid>()) {
                grid.forEachRun([&](std::int64_t begin, std::int64_t end) {
                    if (access.writes()) {
                        authors_.write(base + begin, base + end, call.where.op);
                    } else {
                        sum += authors_.read(base + begin, base + end, call.where.op);
                    }
                });
            }
        });
        return sum;
    }

    const PlanView& plan_;
    std::set<int> shared_;
    Authorship authors_;
};

void checkOrder(const PlanView& plan, npu::Findings& findings) {
    const std::vector<int> order = delegateOrder(plan.graph);
    std::vector<int> asWritten(plan.graph.operators.size());
    std::iota(asWritten.begin(), asWritten.end(), 0);
    if (order == asWritten) {
        return;
    }
    const auto [moved, expected] = std::ranges::mismatch(order, asWritten);
    if (order.size() < asWritten.size()) {
        findings.moveTo({plan.subgraph, *expected});
        findings.add("delegate-order",
                     phrase("In TFLite an operator never becomes ready: it reads what it, or a later one, writes."));
    } else if (Provenance provenance(plan); provenance.trace(asWritten) != provenance.trace(order)) {
        findings.moveTo({plan.subgraph, *moved});
        findings.add(
            "delegate-order",
            phrase("For a delegate TFLite runs operator {0} early, and the plan does not hold in that order.", *moved));
    }
}

void checkDemands(const npu::Call& call, const runtime::Demands& demands, npu::Findings& findings) {
    findings.moveTo(call.where);
    if (call.where.subgraph > 0 && demands.runsOnlyFirstSubgraph) {
        findings.add("delegate-subgraph", phrase("The delegate finds the plan of the first subgraph only."));
    }
    if (std::max(countOf(call.inputs), countOf(call.outputs)) > demands.maxOperands) {
        findings.add("delegate-operands",
                     phrase("It has {0} inputs and {1} outputs; the delegate has room for {2} of each.",
                            call.inputs.size(), call.outputs.size(), demands.maxOperands));
    }
    for (int region = demands.regionCount; region < npu::kRegionCount; ++region) {
        if (call.usesRegion(region)) {
            findings.add("delegate-operands",
                         phrase("It uses region {0}, which the delegate's firmware does not pass.", region));
        }
    }
}

} // namespace

// Each pass of TFLite over the operators takes those of one kind that are ready when it reaches them.
std::vector<int> delegateOrder(const model::Subgraph& subgraph) {
    const auto at = [](auto& values, int index) -> auto& { return values[static_cast<std::size_t>(index)]; };
    // A token stands for each tensor, and for the end of each operator.
    const int tensors = subgraph.tensorCount();
    std::vector<std::vector<int>> waiting(subgraph.tensors.size() + subgraph.operators.size());
    std::vector<std::uint8_t> isProduced(subgraph.tensors.size());
    for (const model::Operator& op : subgraph.operators) {
        for (const int output : op.outputs) {
            if (output != model::kAbsent) {
                at(isProduced, output) = 1;
            }
        }
    }
    std::vector<int> missing(subgraph.operators.size());
    std::array<std::set<int>, 2> ready;
    const auto readyLike = [&](int op) -> std::set<int>& { return ready[subgraph.op(op).callsNpu() ? 1 : 0]; };
    for (int op = 0, lastOrdered = -1; op < subgraph.operatorCount(); ++op) {
        const auto await = [&](int token) {
            at(waiting, token).push_back(op);
            ++at(missing, op);
        };
        for (const int input : subgraph.op(op).inputs) {
            if (input != model::kAbsent && at(isProduced, input) != 0) {
                await(input);
            }
        }
        if (keepsItsOrder(subgraph, subgraph.op(op))) {
            if (lastOrdered >= 0) {
                await(tensors + lastOrdered);
            }
            lastOrdered = op;
        }
        if (at(missing, op) == 0) {
            readyLike(op).insert(op);
        }
    }
    const auto provide = [&](int token) {
        for (const int op : std::exchange(at(waiting, token), {})) {
            if (--at(missing, op) == 0) {
                readyLike(op).insert(op);
            }
        }
    };
    const auto firstOf = [](const std::set<int>& ops) { return ops.empty() ? INT32_MAX : *ops.begin(); };
    std::vector<int> order;
    while (!ready[0].empty() || !ready[1].empty()) {
        std::set<int>& kind = ready[firstOf(ready[0]) < firstOf(ready[1]) ? 0 : 1];
        for (auto next = kind.begin(); next != kind.end(); next = kind.upper_bound(order.back())) {
            order.push_back(kind.extract(next).value());
            provide(tensors + order.back());
            for (const int output : subgraph.op(order.back()).outputs) {
                if (output != model::kAbsent) {
                    provide(output);
                }
            }
        }
    }
    return order;
}

void checkDelegate(const PlanView& plan, const runtime::Demands& demands, npu::Findings& findings) {
    bool hasCall = false;
    for (int op = 0; op < plan.graph.operatorCount(); ++op) {
        if (const npu::Call* call = plan.callAt(op)) {
            hasCall = true;
            checkDemands(*call, demands, findings);
        }
    }
    if (!hasCall) {
        return;
    }
    const std::vector<model::Operator>& ops = plan.graph.operators;
    const auto initialises = std::ranges::find(ops, OpCode::CallOnce, &model::Operator::code);
    const auto reads = std::ranges::find(ops, OpCode::ReadVariable, &model::Operator::code);
    if (initialises != ops.end() && reads < initialises) {
        findings.moveTo({plan.subgraph, static_cast<int>(reads - ops.begin())});
        findings.add("delegate-order",
                     phrase("A variable is read before CALL_ONCE has assigned it, which TFLite refuses."));
    }
    checkOrder(plan, findings);
}

} // namespace carina::container
