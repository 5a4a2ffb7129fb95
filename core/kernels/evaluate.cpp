#include "kernels/evaluate.h"

#include "base/diagnostic.h"
#include "kernels/operators/families.h"
#include "kernels/operators/operators.h"
#include "kernels/tosa/kernels.h"

#include <cstring>
#include <numeric>
#include <unordered_map>

namespace carina::kernels {
namespace {

using Kernel = void (*)(Call&);

template <Kernel ofIntegers>
void layer(Call& call) {
    (call.output().type == TensorType::Float32 ? realLayer : ofIntegers)(call);
}

Kernel findKernel(OpCode code) {
    using enum OpCode;
    static const Families<Kernel> kernels{
        {unary, {Abs, Ceil, Cos, Elu, Exp, Floor, Gelu, HardSwish, LeakyRelu, Log, LogicalNot, Logistic}},
        {unary, {Neg, Relu, Relu0To1, Relu6, ReluN1To1, Round, Rsqrt, Sign, Sin, Sqrt, Square, Tanh}},
        {quantizeOperator, {Quantize}},
        {dequantizeOperator, {Dequantize}},
        {cast, {Cast}},
        {arithmetic, {Add, Sub, Mul, Div, FloorDiv, FloorMod, Maximum, Minimum, Pow, Prelu, SquaredDifference}},
        {addAll, {AddN}},
        {comparison, {Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual, LogicalAnd, LogicalOr}},
        {select, {Select, SelectV2}},
        {layer<convolution>, {Conv2D, TransposeConv}},
        {layer<depthwiseConvolution>, {DepthwiseConv2D}},
        {layer<fullyConnected>, {FullyConnected}},
        {layer<batchMatMul>, {BatchMatMul}},
        {pool, {AveragePool2D, MaxPool2D}},
        {resizeBilinear, {ResizeBilinear}},
        {resizeNearest, {ResizeNearestNeighbor}},
        {reduce, {Mean, Sum, ReduceMax, ReduceMin, ReduceProd, ReduceAny, ReduceAll}},
        {argExtreme, {ArgMax, ArgMin}},
        {softmax, {Softmax}},
        {logSoftmax, {LogSoftmax}},
        {l2Normalization, {L2Normalization}},
        {lstm, {UnidirectionalSequenceLstm}},
        {svdf, {Svdf}},
        {copy, {Reshape, Squeeze, ExpandDims, Densify}},
        {join, {Concatenation, Pack}},
        {split, {Split, SplitV, Unpack}},
        {slice, {Slice}},
        {stridedSlice, {StridedSlice}},
        {pad, {Pad, PadV2, MirrorPad}},
        {transpose, {Transpose}},
        {reverse, {ReverseV2}},
        {tile, {Tile}},
        {broadcast, {BroadcastTo}},
        {gather, {Gather}},
        {gatherNd, {GatherNd}},
        {moveDepthBlocks, {DepthToSpace, SpaceToDepth}},
        {spaceToBatch, {SpaceToBatchNd}},
        {batchToSpace, {BatchToSpaceNd}},
        {shapeOf, {Shape, Rank}},
        {broadcastArguments, {BroadcastArgs}},
        {fill, {Fill, ZerosLike}},
        {sequence, {Range}},
    };
    return model::isTosa(code) ? tosa::findKernel(model::tosaOf(code)) : kernels.find(code);
}

std::optional<Evaluation> tryEvaluate(const model::Subgraph& subgraph, const model::Operator& op) {
    try {
        return evaluate(subgraph, op, {});
    } catch (const Failure&) {
        return std::nullopt;
    }
}

constexpr int kTableEntries = 256;

Tensor withShape(const Tensor& tensor, model::Shape shape, Bytes data = {}) {
    return {
        .type = tensor.type, .shape = std::move(shape), .quantization = tensor.quantization, .data = std::move(data)};
}

// The one value that a constant holds throughout.
std::optional<Tensor> asScalar(const Tensor& tensor) {
    const auto bytes = static_cast<size_t>(model::elementBytes(tensor.type));
    const Bytes& data = tensor.data;
    if (bytes == 0 || data.size() < bytes || tensor.sparsity || tensor.quantization.isPerChannel() ||
        std::memcmp(data.data(), data.data() + bytes, data.size() - bytes) != 0) {
        return std::nullopt;
    }
    return withShape(tensor, {}, data.slice(0, bytes));
}

} // namespace

bool hasKernel(OpCode code) {
    return findKernel(code) != nullptr;
}

Evaluation evaluate(const model::Subgraph& subgraph, const model::Operator& op, std::span<const Bytes> inputs) {
    const Kernel kernel = findKernel(op.code);
    if (kernel == nullptr) {
        fail("no-kernel", phrase("Carina has no reference kernel for it"));
    }
    requireShapes(!model::isTosa(op.code) || tosa::misfitOf(subgraph, op).empty());
    Call call(subgraph, op, inputs);
    kernel(call);
    return call.finish();
}

std::optional<std::vector<Bytes>> fold(const model::Subgraph& subgraph, const model::Operator& op) {
    const Tensor* first = subgraph.input(op, 0);
    if (!hasKernel(op.code) || (readsOnlyShape(op.code) && first != nullptr && first->hasDynamicShape())) {
        return std::nullopt;
    }
    std::optional<Evaluation> result = tryEvaluate(subgraph, op);
    if (!result || result->undefined || !result->states.empty()) {
        return std::nullopt;
    }
    return std::move(result->outputs);
}

std::optional<Bytes> tabulate(const model::Subgraph& subgraph, std::span<const int> chain, int input, int output) {
    const Tensor& source = subgraph.tensor(input);
    if ((source.type != TensorType::Int8 && source.type != TensorType::UInt8) || source.quantization.isPerChannel()) {
        return std::nullopt;
    }
    Integers ramp(kTableEntries);
    std::iota(ramp.begin(), ramp.end(), model::integerRange(source.type).min);

    // A copy of the chain in which every tensor is a constant of 256 elements, or of one.
    model::Subgraph miniature;
    std::unordered_map<int, int> copies{
        {input, miniature.addTensor(withShape(source, {kTableEntries}, narrow(ramp, source.type)))}};
    for (const int index : chain) {
        model::Operator op = subgraph.op(index);
        if (!isElementwise(op.code) || op.outputs.size() != 1) {
            return std::nullopt;
        }
        for (int& operand : op.inputs) {
            if (!copies.contains(operand)) {
                const auto scalar = operand == model::kAbsent ? std::nullopt : asScalar(subgraph.tensor(operand));
                if (!scalar) {
                    return std::nullopt;
                }
                copies[operand] = miniature.addTensor(*scalar);
            }
            operand = copies[operand];
        }
        const Tensor& target = subgraph.tensor(op.outputs[0]);
        op.outputs[0] = copies[op.outputs[0]] = miniature.addTensor(withShape(target, {kTableEntries}));
        const std::optional<Evaluation> result = tryEvaluate(miniature, op);
        if (!result || target.quantization.isPerChannel()) {
            return std::nullopt;
        }
        miniature.tensor(op.outputs[0]).data = result->outputs[0];
    }
    return copies.contains(output) ? std::optional(miniature.tensor(copies[output]).data) : std::nullopt;
}

bool readsOnlyShape(OpCode code) {
    return code == OpCode::Shape || code == OpCode::Rank || code == OpCode::ZerosLike;
}

bool isElementwise(OpCode code) {
    const Kernel kernel = findKernel(code);
    return kernel == unary || kernel == quantizeOperator || kernel == dequantizeOperator || kernel == cast ||
           kernel == arithmetic || kernel == comparison || code == OpCode::SelectV2;
}

} // namespace carina::kernels
