// Sizes are those of a 32-bit Arm build with TF_LITE_STATIC_MEMORY. Where CMSIS-NN's kernels ask for more than the
// reference ones, the larger amount is counted.

#include "analysis/micro_kernels.h"

#include "analysis/custom_options.h"
#include "analysis/operands.h"

#include <numeric>

namespace carina::analysis {
namespace {

using namespace model;

std::int64_t product(std::initializer_list<std::int64_t> factors) {
    return std::accumulate(factors.begin(), factors.end(), std::int64_t{1}, [](std::int64_t a, std::int64_t b) {
        return std::min(saturatingMultiply(a, std::max<std::int64_t>(b, 0)), kLargestMicroBytes);
    });
}

// The structures that the runtime parses options into, and that the kernel keeps.
struct FixedSizes {
    OpCode code;
    int optionBytes = 0;
    int stateBytes = 0;
};
constexpr FixedSizes kFixedSizes[] = {
    {OpCode::Abs, 0, 28},
    {OpCode::Add, 2, 60},
    {OpCode::AddN, 0, 40},
    {OpCode::ArgMax, 1, 0},
    {OpCode::ArgMin, 1, 0},
    {OpCode::AssignVariable, 0, 16},
    {OpCode::AveragePool2D, 40, 48},
    {OpCode::BatchMatMul, 3, 48},
    {OpCode::CallOnce, 4, 8},
    {OpCode::Cast, 2, 0},
    {OpCode::Concatenation, 8, 24},
    {OpCode::Conv2D, 28, 64},
    {OpCode::Cumsum, 2, 36},
    {OpCode::DepthToSpace, 4, 32},
    {OpCode::DepthwiseConv2D, 28, 64},
    {OpCode::Dequantize, 0, 32},
    {OpCode::Div, 1, 28},
    {OpCode::Elu, 0, 256},
    {OpCode::EmbeddingLookup, 0, 48},
    {OpCode::Equal, 0, 32},
    {OpCode::FullyConnected, 5, 80},
    {OpCode::Gather, 8, 32},
    {OpCode::GatherNd, 0, 32},
    {OpCode::Greater, 0, 32},
    {OpCode::GreaterEqual, 0, 32},
    {OpCode::HardSwish, 0, 20},
    {OpCode::If, 8, 8},
    {OpCode::L2Normalization, 1, 4},
    {OpCode::L2Pool2D, 40, 32},
    {OpCode::LeakyRelu, 4, 24},
    {OpCode::Less, 0, 32},
    {OpCode::LessEqual, 0, 32},
    {OpCode::Logistic, 0, 16},
    {OpCode::LogSoftmax, 0, 48},
    {OpCode::MaxPool2D, 40, 48},
    {OpCode::Mean, 1, 44},
    {OpCode::MirrorPad, 1, 20},
    {OpCode::Mul, 1, 36},
    {OpCode::NotEqual, 0, 32},
    {OpCode::Pack, 8, 0},
    {OpCode::Pad, 0, 56},
    {OpCode::PadV2, 0, 56},
    {OpCode::Prelu, 0, 28},
    {OpCode::Quantize, 0, 32},
    {OpCode::ReduceAll, 1, 44},
    {OpCode::ReduceMax, 1, 44},
    {OpCode::ReduceMin, 1, 44},
    {OpCode::Relu, 0, 28},
    {OpCode::Relu6, 0, 8},
    {OpCode::Reshape, 36, 0},
    {OpCode::ResizeBilinear, 2, 0},
    {OpCode::ResizeNearestNeighbor, 2, 0},
    {OpCode::Rsqrt, 0, 28},
    {OpCode::SelectV2, 0, 1},
    {OpCode::Shape, 1, 0},
    {OpCode::Softmax, 4, 64},
    {OpCode::SpaceToBatchNd, 0, 4},
    {OpCode::SpaceToDepth, 4, 32},
    {OpCode::Split, 4, 0},
    {OpCode::SplitV, 4, 0},
    {OpCode::SquaredDifference, 0, 112},
    {OpCode::Squeeze, 36, 0},
    {OpCode::StridedSlice, 24, 84},
    {OpCode::Sub, 2, 52},
    {OpCode::Sum, 1, 44},
    {OpCode::Svdf, 8, 48},
    {OpCode::Tanh, 0, 16},
    {OpCode::TransposeConv, 16, 96},
    {OpCode::UnidirectionalSequenceLstm, 16, 688},
    {OpCode::Unpack, 8, 0},
    {OpCode::VarHandle, 8, 4},
    {OpCode::While, 8, 8},
};

class Measurer {
public:
    Measurer(const Subgraph& subgraph, const Operator& op) : graph_(subgraph), op_(op) {}

    KernelNeeds measure() {
        if (const auto* row = std::ranges::find(kFixedSizes, op_.code, &FixedSizes::code);
            row != std::end(kFixedSizes)) {
            needs_ = {row->optionBytes, {row->stateBytes}, {}};
        }
        addByShapes();
        std::erase(needs_.workBytes, 0);
        return std::move(needs_);
    }

private:
    [[nodiscard]] const Tensor& orEmpty(const Tensor* tensor) const { return tensor != nullptr ? *tensor : empty_; }
    [[nodiscard]] const Tensor& in(std::size_t position) const { return orEmpty(graph_.input(op_, position)); }
    [[nodiscard]] const Tensor& out() const { return orEmpty(graph_.output(op_)); }
    void keep(std::initializer_list<std::int64_t> sizes) { needs_.stateBytes.insert(needs_.stateBytes.end(), sizes); }
    void borrow(std::initializer_list<std::int64_t> sizes) { needs_.workBytes.insert(needs_.workBytes.end(), sizes); }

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
        case OpCode::Conv2D: return borrow({product({4, width, microAligned(product({taps, weights.dimension(3)}))})});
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
        if (op_.callsNpu()) {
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
            needs_.stateBytes.insert(needs_.stateBytes.end(), 8,
                                     product({2, elementBytes(in(0).type), 2, in(19).dimension(-1)}));
            return borrow({cells, cells, cells, cells});
        default: return;
        }
    }

    static constexpr std::int64_t kDetectionStateBytes = 112;

    const Subgraph& graph_;
    const Operator& op_;
    Tensor empty_{.shape = {0}};
    KernelNeeds needs_;
};

} // namespace

KernelNeeds kernelNeeds(const Subgraph& subgraph, const Operator& op) {
    return Measurer(subgraph, op).measure();
}

} // namespace carina::analysis
