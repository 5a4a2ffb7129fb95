#include "quantize/rules.h"
#include "kernels/layer_inputs.h"

#include <algorithm>

namespace carina::quantize {
namespace {

using model::OpCode;
using enum model::OpCode;

bool isAmong(OpCode code, std::initializer_list<OpCode> codes) {
    return std::ranges::count(codes, code) > 0;
}

bool isFloat32(const model::Subgraph& graph, int tensor) {
    return tensor != model::kAbsent && graph.tensor(tensor).type == model::TensorType::Float32;
}

} // namespace

Rule ruleOf(const model::Subgraph& graph, const model::Operator& op) {
    if (std::ranges::none_of(op.inputs, [&](int input) { return isFloat32(graph, input); })) {
        return Rule::Float;
    }
    if (kernels::isLayer(op.code)) {
        const model::Tensor* bias = graph.input(op, kernels::biasPosition(op));
        const bool isPlain = isActivation(graph, op.input(kernels::dataPosition(op))) &&
                             isFloat32(graph, op.input(1)) && graph.input(op, 1)->isConstant() &&
                             (bias == nullptr || bias->isConstant());
        return isPlain ? Rule::Layer : Rule::Float;
    }
    if (isAmong(op.code, {Abs,  Add, ArgMax, ArgMin, BatchMatMul, Elu,   Exp,       Gelu,  HardSwish,         LeakyRelu,
                          Mean, Mul, Prelu,  Relu,   Relu0To1,    Relu6, ReluN1To1, Rsqrt, SquaredDifference, Sub,
                          Sum})) {
        return Rule::Free;
    }
    if (isAmong(op.code, {AveragePool2D,  BatchToSpaceNd,
                          BroadcastTo,    Concatenation,
                          DepthToSpace,   ExpandDims,
                          Gather,         GatherNd,
                          MaxPool2D,      Maximum,
                          Minimum,        MirrorPad,
                          Pack,           Pad,
                          PadV2,          ReduceMax,
                          ReduceMin,      Reshape,
                          ResizeBilinear, ResizeNearestNeighbor,
                          ReverseV2,      Slice,
                          SpaceToBatchNd, SpaceToDepth,
                          Split,          SplitV,
                          Squeeze,        StridedSlice,
                          Tile,           Transpose,
                          Unpack})) {
        return Rule::Shared;
    }
    return isAmong(op.code, {L2Normalization, Logistic, Softmax, Tanh}) ? Rule::Fixed : Rule::Float;
}

bool hasInt16Kernel(OpCode code) {
    return kernels::isLayer(code) ||
           isAmong(code, {Add,          AveragePool2D, BatchMatMul, Concatenation, ExpandDims, LeakyRelu,
                          Logistic,     MaxPool2D,     Maximum,     Mean,          Minimum,    Mul,
                          Pack,         Pad,           Relu,        Relu6,         Reshape,    ResizeNearestNeighbor,
                          Rsqrt,        Slice,         Softmax,     Split,         SplitV,     Squeeze,
                          StridedSlice, Sub,           Tanh,        Transpose,     Unpack});
}

model::Quantization fixedQuantization(OpCode code, model::TensorType type) {
    if (type == model::TensorType::Int16) {
        return model::Quantization::perTensor(1.0F / 32768);
    }
    return code == Softmax || code == Logistic ? model::Quantization::perTensor(1.0F / 256, -128)
                                               : model::Quantization::perTensor(1.0F / 128);
}

int versionOf(const model::Subgraph& graph, const model::Operator& op, bool isWide) {
    const auto scale = [&](int tensor) { return graph.tensor(tensor).quantization.scaleAt(); };
    switch (op.code) {
    case ExpandDims:
    case HardSwish:
    case Prelu:
    case Relu0To1:
    case ReluN1To1:
    case Reshape:
    case Squeeze: return 1;
    case Conv2D: return graph.input(op, 0)->dimension(3) != graph.input(op, 1)->dimension(3) ? 6 : isWide ? 4 : 3;
    case DepthwiseConv2D: return isWide ? 5 : 3;
    case FullyConnected: return isWide ? 7 : op.options.flag("keep_num_dims") ? 5 : 4;
    case TransposeConv: return op.options.activation() != model::Activation::None ? 4 : 3;
    case Mul: return isWide ? 4 : scale(op.inputs[0]) * scale(op.inputs[1]) >= scale(op.outputs[0]) ? 3 : 2;
    case Maximum:
    case Minimum:
    case Pack:
    case Slice:
    case Split:
    case SplitV:
    case Unpack: return isWide && op.code != SplitV ? 4 : 2;
    case Transpose: return isWide ? 5 : 2;
    case ResizeBilinear:
    case ResizeNearestNeighbor: return isWide ? 4 : op.options.flag("half_pixel_centers") ? 3 : 2;
    case LeakyRelu: return isWide ? 2 : 1;
    default: return isWide ? 3 : 2;
    }
}

bool isActivation(const model::Subgraph& graph, int tensor) {
    return isFloat32(graph, tensor) && !graph.tensor(tensor).isConstant();
}

std::vector<int> activationsInto(const model::Subgraph& graph, const model::Operator& op) {
    std::vector<int> found;
    std::ranges::copy_if(op.inputs, std::back_inserter(found), [&](int input) {
        return isActivation(graph, input) && std::ranges::count(found, input) == 0;
    });
    return found;
}

bool isJoin(const model::Subgraph& graph, const model::Operator& op) {
    return isAmong(op.code, {Concatenation, Maximum, Minimum, Pack}) || activationsInto(graph, op).empty();
}

const model::Operator* soleReader(const model::Subgraph& graph, const model::Connections& links, int tensor) {
    return links.consumers[tensor].size() == 1 && std::ranges::count(graph.outputs, tensor) == 0
               ? &graph.op(links.consumers[tensor][0])
               : nullptr;
}

} // namespace carina::quantize
