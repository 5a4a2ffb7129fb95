// The element types that TFLite Micro's kernels take, from their sources at the revision of runtime_support.cpp. A
// kernel that is not listed takes any type, or its types are not known here.

#include "analysis/runtime_support.h"

#include "analysis/operands.h"

namespace carina::analysis {
namespace {

using namespace model;

bool kernelTakes(OpCode code, TensorType type) {
    using enum TensorType;
    const auto among = [code](std::initializer_list<OpCode> codes) { return isOneOf(code, codes); };
    const auto takes = [type](std::initializer_list<TensorType> types) { return isOneOf(type, types); };
    using enum OpCode;
    if (among({Ceil, Cos, Exp, Floor, FloorDiv, FloorMod, L2Pool2D, Log, Neg, Round, Sin, Sqrt, Square})) {
        return takes({Float32});
    }
    if (among({AddN, ArgMax, ArgMin, BatchToSpaceNd, Cumsum, DepthToSpace, Elu, EmbeddingLookup, Gather, GatherNd,
               HardSwish, L2Normalization, LogSoftmax, MirrorPad, ResizeBilinear, SpaceToBatchNd, SpaceToDepth})) {
        return takes({Float32, Int8});
    }
    if (among({Abs,
               AveragePool2D,
               BatchMatMul,
               Conv2D,
               DepthwiseConv2D,
               ExpandDims,
               FullyConnected,
               LeakyRelu,
               Logistic,
               MaxPool2D,
               Mean,
               Prelu,
               ReduceMax,
               ReduceMin,
               Relu,
               Relu6,
               ResizeNearestNeighbor,
               Rsqrt,
               SelectV2,
               Softmax,
               Sum,
               Svdf,
               Tanh,
               Transpose,
               TransposeConv,
               UnidirectionalSequenceLstm})) {
        return takes({Float32, Int8, Int16});
    }
    if (among({Add, Mul, Pad, PadV2, Split, SplitV, SquaredDifference, Sub, Unpack})) {
        return takes({Float32, Int8, Int16, Int32});
    }
    if (among({DynamicUpdateSlice, Maximum, Minimum, Pack})) {
        return takes({Float32, Int8, Int16, Int32, Int64});
    }
    if (among({Concatenation, Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual, Slice})) {
        return takes({Float32, Int8, Int16, Int32, Int64, Bool});
    }
    switch (code) {
    case Cast: return takes({Float32, Int8, Int16, Int32, UInt32, Bool});
    case Dequantize: return takes({Int8, UInt8, Int16});
    case Div: return takes({Float32, Int8, Int32});
    case Quantize: return takes({Float32, Int8, UInt8, Int16, Int32});
    case StridedSlice: return takes({Float32, Int8, Int16, Int32, Bool});
    case ZerosLike: return takes({Float32, Int8, Int32, Int64});
    default: return true;
    }
}

} // namespace

std::optional<std::string> typesMicroLacks(const Subgraph& subgraph, const Operator& op) {
    const bool dataIsSecond = isOneOf(op.code, {OpCode::Split, OpCode::SelectV2, OpCode::EmbeddingLookup});
    const Tensor* data = subgraph.input(op, op.code == OpCode::TransposeConv ? 2 : (dataIsSecond ? 1 : 0));
    if (data == nullptr || microResolverMethod(op).empty()) {
        return std::nullopt;
    }
    if (op.isCustom("TFLite_Detection_PostProcess") && data->type != TensorType::Float32) {
        return typeName(data->type);
    }
    // The layers have no hybrid kernels: a float input needs float weights.
    const auto layer = weightedOperands(op);
    const Tensor* weights = layer ? subgraph.input(op, layer->weights) : nullptr;
    if (weights != nullptr && isFloat(data->type) && data->type != weights->type) {
        return typeName(data->type) + " x " + typeName(weights->type);
    }
    return kernelTakes(op.code, data->type) ? std::nullopt : std::optional(typeName(data->type));
}

} // namespace carina::analysis
