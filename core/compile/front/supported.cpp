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
          "Any stride, dilation, batch size and number of groups. Weights may be sparse or INT4."},
         {Op::DepthwiseConv2D, lowerDepthwise, kQuantized, convolution,
          "Any stride, dilation, batch size and depth multiplier."},
         {Op::TransposeConv, lowerTransposedConvolution, kQuantized, convolution,
          "Any stride. It becomes several plain convolutions, whose outputs are interleaved."},
         {Op::FullyConnected, lowerFullyConnected, kQuantized, dense,
          "The weights need not be constant if there is no bias."},
         {Op::BatchMatMul, lowerBatchMatMul, kInt8 | kInt16 | kScaled, product,
          "It is far faster if the right operand is an INT8 constant, since it then runs as a convolution."},
         {Op::UnidirectionalSequenceLstm, lowerLstm, kInt8 | kScaled, lstm, "The arithmetic is TFLite Micro's."},
         {Op::AveragePool2D, lowerPooling, kStored, pooling, "Any stride and batch size."},
         {Op::MaxPool2D, lowerPooling, kStored, pooling, "Any stride and batch size."}});
}

void addArithmetic(std::vector<Support>& table) {
    const char* const broadcasts = "Either operand, or both, may be broadcast.";
    const char* const anyAxes = "Along any axes.";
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
          "Except on a U85, the condition must be a constant, such as a causal mask."},
         {Op::Div,
          lowerDivision,
          kInt32,
          {Family, FusedActivation},
          "Only on a U85. On any NPU, dividing 8-bit data by one constant becomes a table."},
         {Op::Neg, lowerNegation, kInt32, {}, "Between an 8-bit DEQUANTIZE and QUANTIZE, it becomes a table."},
         {Op::Mean, lowerMeanOrSum, kQuantized, reduction, anyAxes},
         {Op::Sum, lowerMeanOrSum, kQuantized, {ConstantOperand, AxisLength, SumRounding}, anyAxes},
         {Op::ReduceMax, lowerReduceExtremum, kStored, {ConstantOperand}, anyAxes},
         {Op::ReduceMin, lowerReduceExtremum, kStored, {ConstantOperand}, anyAxes},
         {Op::ArgMax, lowerArgExtremum, kStored | kConverts, reduction,
          "Along any axis. The result is INT32 or INT64."},
         {Op::ArgMin, lowerArgExtremum, kStored | kConverts, reduction,
          "Along any axis. The result is INT32 or INT64."},
         {Op::Softmax,
          lowerSoftmax,
          kQuantized | kConverts,
          {AxisLength},
          "An INT8 input may also have an INT16 output."},
         {Op::L2Normalization, lowerL2Normalization, kBytes | kScaled, {AxisLength, Option}, "Along the last axis."},
         {Op::ResizeNearestNeighbor, lowerResizeNearest, kStored, reduction, "To any size."},
         {Op::ResizeBilinear,
          lowerResizeBilinear,
          kStored,
          {ConstantOperand, AxisLength, Option, ResizeFactor},
          "INT8 data can be resized to any size, but a factor of 2, 4 or 8 is far faster."}});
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
    const char* const tabled = "For 8-bit data, the result is looked up in a table.";
    table.insert(table.end(),
                 {{Op::Relu, lowerRelu, kQuantized, {}, tabled},
                  {Op::Relu6, lowerRelu, kQuantized, {}, tabled},
                  {Op::LeakyRelu, lowerLeakyRelu, kInt16 | kScaled | kTabled, {Table}, tabled},
                  {Op::Prelu,
                   lowerPrelu,
                   kBytes | kScaled,
                   {AxisLength},
                   "It takes three passes, or four if a slope is above 1."},
                  {Op::Abs, lowerAbs, kQuantized, {}, tabled},
                  {Op::Logistic, lowerCurve, kInt16 | kScaled | kTabled, {Table}, tabled},
                  {Op::Tanh, lowerCurve, kInt16 | kScaled | kTabled, {Table}, tabled},
                  {Op::Quantize, lowerQuantize, kQuantized | kConverts, {}, "Only from one integer type to another."},
                  {Op::Cast, lowerCast, kAnyInteger | kConverts, {}, "Only from one integer type to another."}});
    for (const Op code : {Op::Exp, Op::Log, Op::Rsqrt}) {
        table.push_back({code, lowerInterpolated, kInt16 | kScaled | kTabled, {Table, TableSlope}, asTable});
    }
    for (const Op code : {Op::Elu, Op::Gelu, Op::HardSwish, Op::Relu0To1, Op::ReluN1To1}) {
        table.push_back({code, lowerOnlyAsTable, kTabled, {Table}, asTable});
    }
}

void addLayout(std::vector<Support>& table) {
    const char* const addressing = "Only the addresses change; nothing is copied.";
    const char* const joined =
        "Its inputs are written straight into the result, unless that would keep a large result in memory for long.";
    const char* const padded =
        "It can become part of a convolution or MAX_POOL_2D that follows, or of an ADD if it pads only channels.";
    const char* const dilated =
        "Around a convolution, it is [rewritten](#rewrites) as a dilation. Elsewhere the elements are copied.";
    const std::vector<Rule> constant{ConstantOperand};
    table.insert(
        table.end(),
        {{Op::Reshape, lowerReshape, kAnyInteger, constant, addressing},
         {Op::Squeeze, lowerReshape, kAnyInteger, {}, addressing},
         {Op::ExpandDims, lowerReshape, kAnyInteger, constant, addressing},
         {Op::Slice, lowerSlice, kAnyInteger, constant, addressing},
         {Op::StridedSlice, lowerStridedSlice, kAnyInteger, constant,
          "Any strides and masks. Only the addresses change."},
         {Op::Split, lowerSplit, kAnyInteger, constant, addressing},
         {Op::SplitV, lowerSplit, kAnyInteger, constant, addressing},
         {Op::Unpack, lowerUnpack, kAnyInteger, {}, addressing},
         {Op::Transpose, lowerTranspose, kAnyInteger, constant, "The elements are copied only if the last axis moves."},
         {Op::ReverseV2, lowerReverse, kAnyInteger, constant,
          "The elements are copied only if the last axis is reversed."},
         {Op::BroadcastTo, lowerBroadcast, kAnyInteger, constant, addressing},
         {Op::Tile, lowerTile, kAnyInteger, constant, "The elements are copied, unless all repeated axes have size 1."},
         {Op::Concatenation, lowerJoin, kAnyInteger, {FusedActivation, JoinQuantization}, joined},
         {Op::Pack, lowerJoin, kAnyInteger, {}, joined},
         {Op::Pad, lowerPad, kAnyInteger, constant, padded},
         {Op::PadV2, lowerPad, kAnyInteger, constant, padded},
         {Op::Fill, lowerFill, kAnyInteger, constant, "A small result is stored as a constant."},
         {Op::ZerosLike, lowerFill, kAnyInteger, {}, "A small result is stored as a constant."},
         {Op::MirrorPad, lowerMirrorPad, kAnyInteger, constant, "Along any axes."},
         {Op::Gather,
          lowerGather,
          kAnyInteger,
          {Family, Option, AxisLength},
          "Except on a U85, the indices must be constant."},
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
