// TFLite Micro fills the arena from both ends. The tail holds what lasts: records, parsed options and kernels' state.
// The head holds the planned tensors, and the work buffers that kernels borrow, which go into gaps of the plan where
// they fit. While the interpreter starts, the head also holds the planner's own tables.

#include "analysis/micro_arena.h"

#include "analysis/micro_kernels.h"
#include "analysis/tensor_memory.h"

#include <map>
#include <numeric>
#include <set>

namespace carina::analysis {
namespace {

using namespace model;
using Sizes = std::vector<std::int64_t>;

constexpr std::int64_t kInterpreterBytes = 132 + 32;
constexpr std::int64_t kSubgraphRecordBytes = 8 + 8; // With what aligning the records after it can lose.
constexpr std::int64_t kTensorRecordBytes = 12;
constexpr std::int64_t kOperatorRecordBytes = 32;
constexpr std::int64_t kEdgeRecordBytes = 32 + 4; // The full record of an input or output, and a pointer to it.
constexpr std::int64_t kEdgeQuantizationBytes = 12 + 8;
constexpr std::int64_t kWorkHandleBytes = 4;
constexpr std::int64_t kResourceRecordBytes = 20;
constexpr std::int64_t kPlannerBytesPerTensor = 24;
constexpr std::int64_t kPlannerBytesPerBuffer = 40;

std::int64_t alignedSum(const Sizes& sizes) {
    return std::transform_reduce(sizes.begin(), sizes.end(), std::int64_t{0}, std::plus(), microAligned);
}

// The offsets of OfflineMemoryAllocation, for the tensors of all subgraphs in turn. Empty when there is none.
std::vector<std::int32_t> offlineOffsets(const Model& model) {
    constexpr std::size_t kHeaderBytes = 12;
    const Metadata* plan = model.findMetadata("OfflineMemoryAllocation");
    if (plan == nullptr || plan->data.size() < kHeaderBytes) {
        return {};
    }
    return plan->data.slice(kHeaderBytes, plan->data.size() - kHeaderBytes).elements<std::int32_t>();
}

// The planned tensors of a subgraph that are alive, operator by operator.
class LiveRanges {
public:
    LiveRanges(const Subgraph& subgraph, std::span<const std::int32_t> offsets)
        : starting_(subgraph.operators.size() + 1) {
        for (TensorBlock block : tensorLifetimes(subgraph)) {
            if (block.tensor < std::ssize(offsets) && offsets[block.tensor] >= 0) {
                block.offset = offsets[block.tensor];
                starting_[block.firstOp].push_back(block);
            }
        }
    }

    // Where the highest of these buffers ends when each, largest first, takes the first gap. Operators come in order.
    std::int64_t place(int op, Sizes work) {
        for (; next_ <= op; ++next_) {
            for (const TensorBlock& block : starting_[next_]) {
                alive_.emplace(block.lastOp, Range{block.offset, block.offset + microAligned(block.sizeBytes)});
            }
        }
        alive_.erase(alive_.begin(), alive_.lower_bound(op));
        constexpr std::size_t kMostSearched = 256;
        if (alive_.size() > kMostSearched) {
            return std::numeric_limits<std::int64_t>::max();
        }
        std::set<Range> taken;
        std::ranges::for_each(alive_, [&](const auto& entry) { taken.insert(entry.second); });
        std::ranges::sort(work, std::greater());
        std::int64_t top = 0;
        for (const std::int64_t sizeBytes : work) {
            std::int64_t start = 0;
            for (auto range = taken.begin(); range != taken.end() && range->first < start + microAligned(sizeBytes);
                 ++range) {
                start = std::max(start, range->second);
            }
            taken.emplace(start, start + microAligned(sizeBytes));
            top = std::max(top, start + microAligned(sizeBytes));
        }
        return top;
    }

private:
    using Range = std::pair<std::int64_t, std::int64_t>;

    std::vector<std::vector<TensorBlock>> starting_;
    std::multimap<int, Range> alive_; // By last operator.
    int next_ = 0;
};

class OverheadCounter {
public:
    OverheadCounter(const Model& model, std::int64_t plannedBytes)
        : model_(model), plannedBytes_(microAligned(plannedBytes)), offsets_(offlineOffsets(model)) {
        result_.startupBytes = plannedBytes_ - std::min(plannedBytes, plannedBytes_);
    }

    MicroOverhead count() {
        result_.interpreterBytes = kInterpreterBytes + (kSubgraphRecordBytes * model_.subgraphCount());
        std::span<const std::int32_t> offsets = offsets_;
        for (const Subgraph& subgraph : model_.subgraphs) {
            const auto own = offsets.first(std::min(offsets.size(), subgraph.tensors.size()));
            countTensors(subgraph, own);
            countOperators(subgraph, own);
            offsets = offsets.subspan(own.size());
        }
        countEdges();
        for (const auto& [name, sizeBytes] : resources_) {
            result_.variableBytes += kResourceRecordBytes + microAligned(sizeBytes);
        }
        result_.variableBytes += resources_.empty() ? 0 : 2 * kMicroAlignment;
        result_.startupBytes += std::max<std::int64_t>(startupHeadBytes() - plannedBytes_ - result_.workBufferBytes, 0);
        result_.startupBytes +=
            microAligned(result_.totalBytes() + plannedBytes_) - result_.totalBytes() - plannedBytes_;
        result_.startupBytes = std::max<std::int64_t>(result_.startupBytes, 0);
        return result_;
    }

private:
    void countTensors(const Subgraph& subgraph, std::span<const std::int32_t> offsets) {
        result_.tensorRecordBytes += kTensorRecordBytes * subgraph.tensorCount();
        for (int index = 0; index < subgraph.tensorCount(); ++index) {
            const Tensor& tensor = subgraph.tensor(index);
            const bool planned = index < std::ssize(offsets) ? offsets[index] >= 0 : !tensor.isVariable;
            if (!tensor.isConstant() && !planned) {
                result_.variableBytes += microAligned(tensor.sizeBytes());
            }
            bufferCount_ += tensor.isConstant() ? 0 : 1;
        }
        tensorCount_ += subgraph.tensorCount();
    }

    void countOperators(const Subgraph& subgraph, std::span<const std::int32_t> offsets) {
        result_.operatorRecordBytes += kOperatorRecordBytes * subgraph.operatorCount();
        // The callers' tensors stay alive in another subgraph, so gaps are sought only in the main one.
        const bool seeksGaps = &subgraph == model_.subgraphs.data() && !offsets.empty();
        LiveRanges live(subgraph, offsets);
        std::map<int, std::string_view> resourceNames;
        for (int index = 0; index < subgraph.operatorCount(); ++index) {
            const Operator& op = subgraph.op(index);
            const KernelNeeds needs = kernelNeeds(subgraph, op);
            result_.optionBytes += roundUp(needs.optionBytes, 4);
            result_.kernelStateBytes += alignedSum(needs.stateBytes) + (kWorkHandleBytes * std::ssize(needs.workBytes));
            workCount_ += std::ssize(needs.workBytes);
            if (!needs.workBytes.empty()) {
                const std::int64_t above =
                    seeksGaps ? live.place(index, needs.workBytes) - plannedBytes_ : kLargestMicroBytes;
                result_.workBufferBytes =
                    std::max(result_.workBufferBytes, std::min(above, alignedSum(needs.workBytes)));
            }
            mostPreparedBytes_ = std::max(mostPreparedBytes_, preparedBytes(subgraph, op));
            if (op.code == OpCode::VarHandle && !op.outputs.empty()) {
                resourceNames[op.outputs[0]] = op.options.string("shared_name");
                resources_.try_emplace(op.options.string("shared_name"), 0);
            } else if (op.code == OpCode::AssignVariable && op.input(1) != kAbsent) {
                std::int64_t& sizeBytes = resources_[resourceNames[op.inputs[0]]];
                sizeBytes = std::max(sizeBytes, subgraph.input(op, 1)->sizeBytes());
            }
        }
    }

    static std::int64_t fullRecordBytes(const Tensor& tensor) {
        const std::int64_t channels = std::ssize(tensor.quantization.scale);
        return kEdgeRecordBytes + (channels > 0 ? kEdgeQuantizationBytes + (4 * (channels - 1)) : 0);
    }

    // A kernel's Prepare sees its operands as full records, which last until it returns.
    static std::int64_t preparedBytes(const Subgraph& subgraph, const Operator& op) {
        std::int64_t total = 0;
        for (const auto* list : {&op.inputs, &op.outputs}) {
            for (const int tensor : *list) {
                total += tensor != kAbsent ? 2 * fullRecordBytes(subgraph.tensor(tensor)) : 0;
            }
        }
        return op.callsNpu() ? kEdgeRecordBytes : total;
    }

    void countEdges() {
        const Subgraph& main = model_.subgraph(0);
        for (const auto* list : {&main.inputs, &main.outputs}) {
            for (const int tensor : *list) {
                result_.interpreterBytes += fullRecordBytes(main.tensor(tensor));
            }
        }
    }

    [[nodiscard]] std::int64_t startupHeadBytes() const {
        constexpr std::int64_t kRequestBytes = 12;
        constexpr std::int64_t kRequestsInReserve = 12;
        const std::int64_t planner = microAligned(4 * model_.subgraphCount()) +
                                     microAligned(kPlannerBytesPerTensor * (tensorCount_ + workCount_)) +
                                     microAligned(kPlannerBytesPerBuffer * (bufferCount_ + workCount_));
        return microAligned(kRequestBytes * (workCount_ + kRequestsInReserve)) + std::max(planner, mostPreparedBytes_);
    }

    const Model& model_;
    std::int64_t plannedBytes_;
    std::vector<std::int32_t> offsets_;
    MicroOverhead result_;
    std::map<std::string_view, std::int64_t> resources_;
    std::int64_t tensorCount_ = 0;
    std::int64_t bufferCount_ = 0;
    std::int64_t workCount_ = 0;
    std::int64_t mostPreparedBytes_ = 0;
};

} // namespace

MicroOverhead microOverhead(const Model& model, std::int64_t plannedBytes) {
    return OverheadCounter(model, plannedBytes).count();
}

} // namespace carina::analysis
