#include "compile/front/supported.h"

#include "compile/front/operators/operators.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using Op = model::OpCode;
using enum Rule;

constexpr unsigned kBytes = kInt8 | kUInt8;
constexpr unsigned kStored = kBytes | kInt16;
constexpr unsigned kQuantized = kStored | kScaled;
constexpr unsigned kAnyInteger = kStored | kInt32 | kBool;

void addLayers(std::vector<Support>& table) {
    const std::vector<Rule> product{ConstantOperand, FusedActivation, WeightType, WeightZeroPoint,
                                    WeightSum,       BiasRange,       AxisLength};
    std::vector<Rule> convolution = product;
    convolution.insert(convolution.end(), {KernelSize, Padding});
    std::vector<Rule> dense = product;
    dense.push_back(Option);
    std::vector<Rule> lstm = product;
    lstm.push_back(LstmForm);
    const std::vector<Rule> pooling{FusedActivation, KernelSize, Padding, AxisLength};
    table.insert(
        table.end(),
        {{Op::Conv2D, lowerConvolution, kQuantized, convolution,
          "Any stride, dilation, batch and groups. Weights may be sparse or INT4."},
         {Op::DepthwiseConv2D, lowerDepthwise, kQuantized, convolution, "Any stride, dilation, batch and multiplier."},
         {Op::TransposeConv, lowerTransposedConvolution, kQuantized, convolution,
          "Any stride: one convolution for each phase of the output."},
         {Op::FullyConnected, lowerFullyConnected, kQuantized, dense, "Weights may be computed if there is no bias."},
         {Op::BatchMatMul, lowerBatchMatMul, kInt8 | kInt16 | kScaled, product,
          "A constant INT8 right operand makes it a convolution, which is far faster."},
         {Op::UnidirectionalSequenceLstm, lowerLstm, kInt8 | kScaled, lstm, "The arithmetic is TFLite Micro's."},
         {Op::AveragePool2D, lowerPooling, kStored, pooling, "Any stride and batch."},
         {Op::MaxPool2D, lowerPooling, kStored, pooling, "Any stride and batch."}});
}

void addArithmetic(std::vector<Support>& table) {
    const char* const broadcasts = "Either operand, or both, may be broadcast.";
    const char* const anyAxes = "Any axes.";
    const std::vector<Rule> reduction{ConstantOperand, AxisLength};
    table.insert(
        table.end(),
        {{Op::Add, lowerSum, kQuantized | kInt32, {FusedActivation}, broadcasts},
         {Op::Sub, lowerSum, kQuantized | kInt32, {FusedActivation}, broadcasts},
         {Op::Mul, lowerProduct, kQuantized | kInt32, {FusedActivation}, broadcasts},
         {Op::Maximum, lowerExtremum, kStored, {}, broadcasts},
         {Op::Minimum, lowerExtremum, kStored, {}, broadcasts},
         {Op::SquaredDifference, lowerSquaredDifference, kInt8 | kInt16 | kScaled, {}, broadcasts},
         {Op::SelectV2,
          lowerSelect,
          kAnyInteger,
          {Family},
          "A constant condition, such as a causal mask. On a U85, any."},
         {Op::Div,
          lowerDivision,
          kInt32,
          {Family, FusedActivation},
          "Only on a U85. By a constant, 8 bits are a table on any NPU."},
         {Op::Neg, lowerNegation, kInt32, {}, "On 8 bits, between DEQUANTIZE and QUANTIZE, it is a table."},
         {Op::Mean, lowerMeanOrSum, kQuantized, reduction, anyAxes},
         {Op::Sum, lowerMeanOrSum, kQuantized, {ConstantOperand, AxisLength, SumRounding}, anyAxes},
         {Op::ReduceMax, lowerReduceExtremum, kStored, {ConstantOperand}, anyAxes},
         {Op::ReduceMin, lowerReduceExtremum, kStored, {ConstantOperand}, anyAxes},
         {Op::ArgMax, lowerArgExtremum, kStored | kConverts, reduction, "Any axis, to INT32 or INT64."},
         {Op::ArgMin, lowerArgExtremum, kStored | kConverts, reduction, "Any axis, to INT32 or INT64."},
         {Op::Softmax, lowerSoftmax, kQuantized | kConverts, {AxisLength}, "INT8 to INT16 too."},
         {Op::L2Normalization, lowerL2Normalization, kBytes | kScaled, {AxisLength, Option}, "Along the last axis."},
         {Op::ResizeNearestNeighbor, lowerResizeNearest, kStored, reduction, "Any size."},
         {Op::ResizeBilinear,
          lowerResizeBilinear,
          kStored,
          {ConstantOperand, AxisLength, Option, ResizeFactor},
          "INT8 to any size; a factor of 2, 4 or 8 is far faster."}});
}

void addLogic(std::vector<Support>& table) {
    const char* const note = "Only on a U85.";
    for (const Op code : {Op::Equal, Op::NotEqual, Op::Greater, Op::GreaterEqual, Op::Less, Op::LessEqual}) {
        table.push_back({code, lowerComparison, kAnyInteger | kConverts, {Family}, note});
    }
    for (const Op code : {Op::LogicalAnd, Op::LogicalOr, Op::LogicalNot}) {
        table.push_back({code, lowerLogic, kBool, {Family}, note});
    }
    for (const Op code : {Op::ReduceAny, Op::ReduceAll}) {
        table.push_back({code, lowerReduceExtremum, kBool, {Family, ConstantOperand}, note});
    }
}

void addFunctions(std::vector<Support>& table) {
    const char* const asTable = "The result is looked up in a table.";
    const char* const tabled = "On 8 bits it is looked up in a table.";
    table.insert(
        table.end(),
        {{Op::Relu, lowerRelu, kQuantized, {}, tabled},
         {Op::Relu6, lowerRelu, kQuantized, {}, tabled},
         {Op::LeakyRelu, lowerLeakyRelu, kInt16 | kScaled | kTabled, {Table}, tabled},
         {Op::Prelu, lowerPrelu, kBytes | kScaled, {AxisLength}, "Three passes if no slope is above 1, else four."},
         {Op::Abs, lowerAbs, kQuantized, {}, tabled},
         {Op::Logistic, lowerCurve, kInt16 | kScaled | kTabled, {Table}, tabled},
         {Op::Tanh, lowerCurve, kInt16 | kScaled | kTabled, {Table}, tabled},
         {Op::Quantize, lowerQuantize, kQuantized | kConverts, {}, "Between integer types."},
         {Op::Cast, lowerCast, kAnyInteger | kConverts, {}, "Between integer types."}});
    for (const Op code : {Op::Exp, Op::Log, Op::Rsqrt}) {
        table.push_back({code, lowerInterpolated, kInt16 | kScaled | kTabled, {Table, TableSlope}, asTable});
    }
    for (const Op code : {Op::Elu, Op::Gelu, Op::HardSwish, Op::Relu0To1, Op::ReluN1To1}) {
        table.push_back({code, lowerOnlyAsTable, kTabled, {Table}, asTable});
    }
}

void addLayout(std::vector<Support>& table) {
    const char* const addressing = "Only the addresses change; nothing is copied.";
    const char* const joined = "The producers write in place, where that keeps no large result alive for long.";
    const char* const padded = "Folded into a convolution, a maximum or, for channels, an ADD.";
    const char* const dilated = "A pair of these around a convolution becomes its dilation. Alone it is a copy.";
    const std::vector<Rule> constant{ConstantOperand};
    table.insert(
        table.end(),
        {{Op::Reshape, lowerReshape, kAnyInteger, constant, addressing},
         {Op::Squeeze, lowerReshape, kAnyInteger, {}, addressing},
         {Op::ExpandDims, lowerReshape, kAnyInteger, constant, addressing},
         {Op::Slice, lowerSlice, kAnyInteger, constant, addressing},
         {Op::StridedSlice, lowerStridedSlice, kAnyInteger, constant,
          "Only the addresses change, with any steps and masks."},
         {Op::Split, lowerSplit, kAnyInteger, constant, addressing},
         {Op::SplitV, lowerSplit, kAnyInteger, constant, addressing},
         {Op::Unpack, lowerUnpack, kAnyInteger, {}, addressing},
         {Op::Transpose, lowerTranspose, kAnyInteger, constant, "It is copied only if the last axis moves."},
         {Op::ReverseV2, lowerReverse, kAnyInteger, constant, "It is copied only if the last axis is reversed."},
         {Op::BroadcastTo, lowerBroadcast, kAnyInteger, constant, addressing},
         {Op::Tile, lowerTile, kAnyInteger, constant, "It is copied unless only axes of one element repeat."},
         {Op::Concatenation, lowerJoin, kAnyInteger, {FusedActivation, JoinQuantization}, joined},
         {Op::Pack, lowerJoin, kAnyInteger, {}, joined},
         {Op::Pad, lowerPad, kAnyInteger, constant, padded},
         {Op::PadV2, lowerPad, kAnyInteger, constant, padded},
         {Op::Fill, lowerFill, kAnyInteger, constant, "A small one becomes a constant."},
         {Op::ZerosLike, lowerFill, kAnyInteger, {}, "A small one becomes a constant."},
         {Op::MirrorPad, lowerMirrorPad, kAnyInteger, constant, "Any axes."},
         {Op::Gather,
          lowerGather,
          kAnyInteger,
          {Family, Option, AxisLength},
          "Constant indices. On a U85, computed ones too."},
         {Op::DepthToSpace, lowerDepthAndSpace, kAnyInteger, {}, "The elements are copied."},
         {Op::SpaceToDepth, lowerDepthAndSpace, kAnyInteger, {}, "The elements are copied."},
         {Op::SpaceToBatchNd, lowerSpaceToBatch, kAnyInteger, constant, dilated},
         {Op::BatchToSpaceNd, lowerBatchToSpace, kAnyInteger, constant, dilated}});
}

} // namespace

std::span<const Support> supportedOperators() {
    static const std::vector<Support> kTable = [] {
        std::vector<Support> table;
        addLayers(table);
        addArithmetic(table);
        addLogic(table);
        addFunctions(table);
        addLayout(table);
        return table;
    }();
    return kTable;
}

const Support* findSupport(model::OpCode code) {
    const std::span<const Support> table = supportedOperators();
    const auto found =
        std::find_if(table.begin(), table.end(), [code](const Support& each) { return each.code == code; });
    return found == table.end() ? nullptr : &*found;
}

} // namespace carina::compile::front
