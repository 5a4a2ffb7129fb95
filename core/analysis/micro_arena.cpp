// TFLite Micro fills the arena from both ends. The tail holds what lasts: records, parsed options and kernels' state.
// The head holds the planned tensors, and the work buffers that kernels borrow, which go into gaps of the plan where
// they fit. While the interpreter starts, the head also holds the planner's own tables.
//
// Sizes are those of a 32-bit Arm build with TF_LITE_STATIC_MEMORY. Where CMSIS-NN's kernels ask for more than the
// reference ones, the larger amount is counted.

#include "analysis/micro_arena.h"

#include "analysis/custom_options.h"
#include "analysis/operands.h"
#include "analysis/tensor_memory.h"

#include <map>
#include <numeric>
#include <set>

namespace carina::analysis {
namespace {

using namespace model;
using Sizes = std::vector<std::int64_t>;

constexpr std::int64_t kAlignment = 16;
constexpr std::int64_t kInterpreterBytes = 132 + 32;
constexpr std::int64_t kSubgraphRecordBytes = 8;
constexpr std::int64_t kTensorRecordBytes = 12;
constexpr std::int64_t kOperatorRecordBytes = 32;
constexpr std::int64_t kEdgeRecordBytes = 32 + 4; // The full record of an input or output, and a pointer to it.
constexpr std::int64_t kEdgeQuantizationBytes = 12 + 8;
constexpr std::int64_t kWorkHandleBytes = 4;
constexpr std::int64_t kResourceRecordBytes = 20;
constexpr std::int64_t kPlannerBytesPerTensor = 24;
constexpr std::int64_t kPlannerBytesPerBuffer = 40;
// No Cortex-M has such memory, and the cap keeps a damaged model's sums from overflowing.
constexpr std::int64_t kLargestBytes = std::int64_t{1} << 32;

std::int64_t aligned(std::int64_t sizeBytes) {
    return roundUp(std::clamp<std::int64_t>(sizeBytes, 0, kLargestBytes), kAlignment);
}

std::int64_t alignedSum(const Sizes& sizes) {
    return std::transform_reduce(sizes.begin(), sizes.end(), std::int64_t{0}, std::plus(), aligned);
}

std::int64_t product(std::initializer_list<std::int64_t> factors) {
    return std::accumulate(factors.begin(), factors.end(), std::int64_t{1}, [](std::int64_t a, std::int64_t b) {
        return std::min(saturatingMultiply(a, std::max<std::int64_t>(b, 0)), kLargestBytes);
    });
}

// The structures that the runtime parses options into, and that the kernel keeps.
struct FixedSizes {
    OpCode code;
    int optionBytes = 0;
    int stateBytes = 0;
};
constexpr FixedSizes kFixedSizes[] = {
    {OpCode::Add, 4, 60},
    {OpCode::Sub, 4, 60},
    {OpCode::Mul, 4, 36},
    {OpCode::Div, 4, 32},
    {OpCode::Conv2D, 28, 80},
    {OpCode::DepthwiseConv2D, 28, 80},
    {OpCode::TransposeConv, 16, 128},
    {OpCode::FullyConnected, 8, 80},
    {OpCode::AveragePool2D, 40, 48},
    {OpCode::MaxPool2D, 40, 48},
    {OpCode::Softmax, 4, 80},
    {OpCode::Concatenation, 8, 32},
    {OpCode::Reshape, 36, 0},
    {OpCode::Mean, 4, 48},
    {OpCode::UnidirectionalSequenceLstm, 16, 800},
};

// What one operator asks for. Each entry is an allocation of its own, aligned to 16 bytes.
struct Needs {
    std::int64_t optionBytes = 0;
    Sizes state;
    Sizes work;
};

class KernelNeeds {
public:
    KernelNeeds(const Subgraph& subgraph, const Operator& op) : graph_(subgraph), op_(op) {}

    Needs measure() {
        if (const auto* row = std::ranges::find(kFixedSizes, op_.code, &FixedSizes::code);
            row != std::end(kFixedSizes)) {
            needs_ = {row->optionBytes, {row->stateBytes}, {}};
        }
        addByShapes();
        std::erase(needs_.work, 0);
        return std::move(needs_);
    }

private:
    [[nodiscard]] const Tensor& orEmpty(const Tensor* tensor) const { return tensor != nullptr ? *tensor : empty_; }
    [[nodiscard]] const Tensor& in(std::size_t position) const { return orEmpty(graph_.input(op_, position)); }
    [[nodiscard]] const Tensor& out() const { return orEmpty(graph_.output(op_)); }
    void keep(std::initializer_list<std::int64_t> sizes) { needs_.state.insert(needs_.state.end(), sizes); }
    void borrow(std::initializer_list<std::int64_t> sizes) { needs_.work.insert(needs_.work.end(), sizes); }

    void layer() {
        const Tensor& weights = in(1);
        const std::int64_t wordEachChannel =
            product({4, weights.dimension(op_.code == OpCode::DepthwiseConv2D ? 3 : 0)});
        const bool quantized = isInteger(out().type);
        if (op_.code != OpCode::FullyConnected || weights.quantization.isPerChannel()) {
            keep({wordEachChannel, wordEachChannel}); // Multipliers and shifts.
        }
        if (weights.type == TensorType::Int4) {
            borrow({weights.elementCount()});
        }
        if (!quantized) {
            return;
        }
        const std::int64_t width = elementBytes(out().type);
        const std::int64_t taps = product({weights.dimension(1), weights.dimension(2)});
        constexpr std::int64_t kHeliumChannelBlock = 124;
        switch (op_.code) {
        case OpCode::FullyConnected: return keep({wordEachChannel}); // The sum of each row.
        case OpCode::Conv2D: return borrow({product({4, width, aligned(product({taps, weights.dimension(3)}))})});
        case OpCode::DepthwiseConv2D:
            return borrow(
                {product({taps, std::max(4 * kHeliumChannelBlock, product({2, width, width, weights.dimension(3)}))})});
        default: return borrow({product({4, width, out().elementCount()}), 2 * wordEachChannel, weights.sizeBytes()});
        }
    }

    void detection() {
        std::int64_t most = 0;
        for (const ValueNode& option : customOptions(op_).children) {
            most = option.name == "max_detections" ? std::strtoll(option.text.c_str(), nullptr, 10) : most;
        }
        const std::int64_t boxes = in(0).dimension(1);
        const std::int64_t classes = in(1).dimension(2);
        const auto words = [&](std::int64_t each) { return product({4, boxes, each}); };
        keep({kDetectionStateBytes});
        borrow({boxes, words(4), words(classes), words(1), words(1), words(1), words(most), words(most), words(most),
                words(std::max(classes, most)), words(std::min(boxes, most))});
    }

    void custom() {
        if (op_.customCode == "ethos-u") {
            const auto operands = std::ssize(op_.inputs) + std::ssize(op_.outputs);
            keep({12});
            borrow({8 * operands, 4 * operands});
        } else if (op_.customCode == "TFLite_Detection_PostProcess") {
            detection();
        } else {
            // The kernel is not known. Those of the signal library keep a few frames of their operands.
            keep({128, product({4, std::max(in(0).sizeBytes(), out().sizeBytes())})});
        }
    }

    // The reference kernel keeps a transposed copy of each operand that does not lie as it wants.
    void matrixProduct() {
        keep({32, product({4, out().dimension(-1)})});
        for (const std::size_t side : {0, 1}) {
            if (side == 0 ? op_.options.flag("adj_x") : !op_.options.flag("adj_y")) {
                keep({12, 4 * (in(side).rank() + 1), in(side).sizeBytes()});
            }
        }
    }

    void addByShapes() {
        using enum OpCode;
        constexpr std::int64_t kInt16TableBytes = 2 * 513;
        const std::int64_t cells = in(19).sizeBytes();
        switch (op_.code) {
        case Conv2D:
        case DepthwiseConv2D:
        case TransposeConv:
        case FullyConnected: return layer();
        case BatchMatMul: return matrixProduct();
        case Custom: return custom();
        case AveragePool2D: return borrow({isInteger(out().type) ? product({4, out().dimension(3)}) : 0});
        case Softmax: return in(0).type == TensorType::Int16 ? keep({kInt16TableBytes, kInt16TableBytes}) : void();
        case Mean:
        case Sum: borrow({product({4, out().elementCount()})}); [[fallthrough]];
        case ReduceMax:
        case ReduceMin:
        case ReduceAll:
        case MirrorPad:
            return borrow({4 * std::int64_t{in(0).rank()},
                           product({4, std::max<std::int64_t>(in(0).rank(), in(1).elementCount())})});
        case AddN: return borrow({4 * std::ssize(op_.inputs)});
        case Svdf:
            keep({product({4, in(1).dimension(0)})});
            return borrow({product({4, in(0).dimension(0), in(1).dimension(0)}), product({4, out().elementCount()})});
        case UnidirectionalSequenceLstm:
            needs_.state.insert(needs_.state.end(), 8, product({2, elementBytes(in(0).type), 2, in(19).dimension(-1)}));
            return borrow({cells, cells, cells, cells});
        default: return;
        }
    }

    static constexpr std::int64_t kDetectionStateBytes = 128;

    const Subgraph& graph_;
    const Operator& op_;
    Tensor empty_{.shape = {0}};
    Needs needs_;
};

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
                alive_.emplace(block.lastOp, Range{block.offset, block.offset + aligned(block.sizeBytes)});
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
            for (auto range = taken.begin(); range != taken.end() && range->first < start + aligned(sizeBytes);
                 ++range) {
                start = std::max(start, range->second);
            }
            taken.emplace(start, start + aligned(sizeBytes));
            top = std::max(top, start + aligned(sizeBytes));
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
        : model_(model), plannedBytes_(aligned(plannedBytes)), offsets_(offlineOffsets(model)) {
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
            result_.variableBytes += kResourceRecordBytes + aligned(sizeBytes);
        }
        result_.variableBytes += resources_.empty() ? 0 : 2 * kAlignment;
        result_.startupBytes += std::max<std::int64_t>(startupHeadBytes() - plannedBytes_ - result_.workBufferBytes, 0);
        result_.startupBytes += aligned(result_.totalBytes() + plannedBytes_) - result_.totalBytes() - plannedBytes_;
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
                result_.variableBytes += aligned(tensor.sizeBytes());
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
            const Needs needs = KernelNeeds(subgraph, op).measure();
            result_.optionBytes += roundUp(needs.optionBytes, 4);
            result_.kernelStateBytes += alignedSum(needs.state) + (kWorkHandleBytes * std::ssize(needs.work));
            workCount_ += std::ssize(needs.work);
            if (!needs.work.empty()) {
                const std::int64_t above = seeksGaps ? live.place(index, needs.work) - plannedBytes_ : kLargestBytes;
                result_.workBufferBytes = std::max(result_.workBufferBytes, std::min(above, alignedSum(needs.work)));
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
        return op.isCustom("ethos-u") ? kEdgeRecordBytes : total;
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
        const std::int64_t planner = aligned(4 * model_.subgraphCount()) +
                                     aligned(kPlannerBytesPerTensor * (tensorCount_ + workCount_)) +
                                     aligned(kPlannerBytesPerBuffer * (bufferCount_ + workCount_));
        return aligned(kRequestBytes * (workCount_ + kRequestsInReserve)) + std::max(planner, mostPreparedBytes_);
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
