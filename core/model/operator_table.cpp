#include "model/operator_table.h"

#include "model/schema.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::model {
namespace {

struct Row {
    OpCode code;
    Category category;
    std::string_view optionsTable;
    std::string_view inputs; // Names; "?" marks an optional one, and "..." any number more.
    int minOutputs = 1;
    int maxOutputs = 1;
};

constexpr std::string_view kLstmInputs =
    "input input_to_input? input_to_forget input_to_cell input_to_output recurrent_to_input? recurrent_to_forget "
    "recurrent_to_cell recurrent_to_output cell_to_input? cell_to_forget? cell_to_output? input_bias? forget_bias "
    "cell_bias output_bias projection_weights? projection_bias? output_state cell_state input_norm? forget_norm? "
    "cell_norm? output_norm?";

constexpr Row kRows[] = {
    {OpCode::Conv2D, Category::Layer, "Conv2DOptions", "input weights bias?"},
    {OpCode::DepthwiseConv2D, Category::Layer, "DepthwiseConv2DOptions", "input weights bias?"},
    {OpCode::Conv3D, Category::Layer, "Conv3DOptions", "input weights bias?"},
    {OpCode::TransposeConv, Category::Layer, "TransposeConvOptions", "output_shape weights input bias?"},
    {OpCode::Conv3DTranspose, Category::Layer, "Conv3DOptions", "output_shape weights input bias?"},
    {OpCode::FullyConnected, Category::Layer, "FullyConnectedOptions", "input weights bias?", 1, 2},
    {OpCode::BatchMatMul, Category::Layer, "BatchMatMulOptions", "a b"},
    {OpCode::Svdf, Category::Layer, "SVDFOptions", "input feature_weights time_weights bias? state"},
    {OpCode::Rnn, Category::Layer, "RNNOptions", "input weights recurrent_weights bias state"},
    {OpCode::UnidirectionalSequenceRnn, Category::Layer, "SequenceRNNOptions",
     "input weights recurrent_weights bias state"},
    {OpCode::BidirectionalSequenceRnn, Category::Layer, "BidirectionalSequenceRNNOptions", "input ...", 1, 2},
    {OpCode::Lstm, Category::Layer, "LSTMOptions", "input ...", 1, 4},
    {OpCode::UnidirectionalSequenceLstm, Category::Layer, "UnidirectionalSequenceLSTMOptions", kLstmInputs},
    {OpCode::BidirectionalSequenceLstm, Category::Layer, "BidirectionalSequenceLSTMOptions", "input ...", 1, 2},
    {OpCode::Gru, Category::Layer, "GRUOptions", "input ..."},
    {OpCode::Attention, Category::Layer, "AttentionOptions", "input ..."},
    {OpCode::BcqFullyConnected, Category::Layer, "BCQFullyConnectedOptions",
     "input scales binary_weights bias? clusters"},
    {OpCode::StablehloConvolution, Category::Layer, "StablehloConvolutionOptions", "input weights"},
    {OpCode::StablehloDotGeneral, Category::Layer, "StablehloDotGeneralOptions", "a b"},

    {OpCode::AveragePool2D, Category::Pool, "Pool2DOptions", "input"},
    {OpCode::MaxPool2D, Category::Pool, "Pool2DOptions", "input"},
    {OpCode::L2Pool2D, Category::Pool, "Pool2DOptions", "input"},
    {OpCode::Mean, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::Sum, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ReduceProd, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ReduceMax, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ReduceMin, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ReduceAny, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ReduceAll, Category::Pool, "ReducerOptions", "input axes"},
    {OpCode::ArgMax, Category::Pool, "ArgMaxOptions", "input axis"},
    {OpCode::ArgMin, Category::Pool, "ArgMinOptions", "input axis"},
    {OpCode::Cumsum, Category::Pool, "CumsumOptions", "input axis"},
    {OpCode::SegmentSum, Category::Pool, "SegmentSumOptions", "input segment_ids"},
    {OpCode::UnsortedSegmentProd, Category::Pool, "UnsortedSegmentProdOptions", "input segment_ids segment_count"},
    {OpCode::UnsortedSegmentMax, Category::Pool, "UnsortedSegmentMaxOptions", "input segment_ids segment_count"},
    {OpCode::UnsortedSegmentMin, Category::Pool, "UnsortedSegmentMinOptions", "input segment_ids segment_count"},
    {OpCode::UnsortedSegmentSum, Category::Pool, "UnsortedSegmentSumOptions", "input segment_ids segment_count"},
    {OpCode::ReduceWindow, Category::Pool, "ReduceWindowOptions", "input initial_value window strides dilations"},
    {OpCode::StablehloReduce, Category::Pool, "StablehloReduceOptions", "input ...", 0, kAnyCount},
    {OpCode::StablehloReduceWindow, Category::Pool, "StablehloReduceWindowOptions", "input ...", 0, kAnyCount},

    {OpCode::Relu, Category::Activation, "", "input"},
    {OpCode::Relu6, Category::Activation, "", "input"},
    {OpCode::ReluN1To1, Category::Activation, "", "input"},
    {OpCode::Relu0To1, Category::Activation, "", "input"},
    {OpCode::LeakyRelu, Category::Activation, "LeakyReluOptions", "input"},
    {OpCode::Prelu, Category::Activation, "", "input alpha"},
    {OpCode::Elu, Category::Activation, "", "input"},
    {OpCode::Gelu, Category::Activation, "GeluOptions", "input"},
    {OpCode::HardSwish, Category::Activation, "HardSwishOptions", "input"},
    {OpCode::Logistic, Category::Activation, "", "input"},
    {OpCode::Tanh, Category::Activation, "", "input"},
    {OpCode::Softmax, Category::Activation, "SoftmaxOptions", "input"},
    {OpCode::LogSoftmax, Category::Activation, "LogSoftmaxOptions", "input"},
    {OpCode::StablehloLogistic, Category::Activation, "", "input"},
    {OpCode::StablehloTanh, Category::Activation, "", "input"},

    {OpCode::L2Normalization, Category::Normalization, "L2NormOptions", "input"},
    {OpCode::LocalResponseNormalization, Category::Normalization, "LocalResponseNormalizationOptions", "input"},
    {OpCode::InstanceNorm, Category::Normalization, "InstanceNormOptions", "input gamma beta"},
    {OpCode::RmsNorm, Category::Normalization, "RmsNormOptions", "input gamma beta?"},

    {OpCode::Add, Category::Elementwise, "AddOptions", "a b"},
    {OpCode::Sub, Category::Elementwise, "SubOptions", "a b"},
    {OpCode::Mul, Category::Elementwise, "MulOptions", "a b"},
    {OpCode::Div, Category::Elementwise, "DivOptions", "a b"},
    {OpCode::Pow, Category::Elementwise, "PowOptions", "a b"},
    {OpCode::FloorDiv, Category::Elementwise, "FloorDivOptions", "a b"},
    {OpCode::FloorMod, Category::Elementwise, "FloorModOptions", "a b"},
    {OpCode::Maximum, Category::Elementwise, "MaximumMinimumOptions", "a b"},
    {OpCode::Minimum, Category::Elementwise, "MaximumMinimumOptions", "a b"},
    {OpCode::SquaredDifference, Category::Elementwise, "SquaredDifferenceOptions", "a b"},
    {OpCode::Atan2, Category::Elementwise, "ATan2Options", "a b"},
    {OpCode::BitwiseXor, Category::Elementwise, "BitwiseXorOptions", "a b"},
    {OpCode::RightShift, Category::Elementwise, "RightShiftOptions", "a b"},
    {OpCode::Less, Category::Elementwise, "LessOptions", "a b"},
    {OpCode::LessEqual, Category::Elementwise, "LessEqualOptions", "a b"},
    {OpCode::Greater, Category::Elementwise, "GreaterOptions", "a b"},
    {OpCode::GreaterEqual, Category::Elementwise, "GreaterEqualOptions", "a b"},
    {OpCode::Equal, Category::Elementwise, "EqualOptions", "a b"},
    {OpCode::NotEqual, Category::Elementwise, "NotEqualOptions", "a b"},
    {OpCode::LogicalOr, Category::Elementwise, "LogicalOrOptions", "a b"},
    {OpCode::LogicalAnd, Category::Elementwise, "LogicalAndOptions", "a b"},
    {OpCode::LogicalNot, Category::Elementwise, "LogicalNotOptions", "input"},
    {OpCode::AddN, Category::Elementwise, "AddNOptions", "input ..."},
    {OpCode::Select, Category::Elementwise, "SelectOptions", "condition a b"},
    {OpCode::SelectV2, Category::Elementwise, "SelectV2Options", "condition a b"},
    {OpCode::Abs, Category::Elementwise, "AbsOptions", "input"},
    {OpCode::Neg, Category::Elementwise, "NegOptions", "input"},
    {OpCode::Sign, Category::Elementwise, "SignOptions", "input"},
    {OpCode::Floor, Category::Elementwise, "", "input"},
    {OpCode::Ceil, Category::Elementwise, "", "input"},
    {OpCode::Round, Category::Elementwise, "", "input"},
    {OpCode::Exp, Category::Elementwise, "ExpOptions", "input"},
    {OpCode::Log, Category::Elementwise, "", "input"},
    {OpCode::Sin, Category::Elementwise, "", "input"},
    {OpCode::Cos, Category::Elementwise, "CosOptions", "input"},
    {OpCode::Sqrt, Category::Elementwise, "", "input"},
    {OpCode::Rsqrt, Category::Elementwise, "", "input"},
    {OpCode::Square, Category::Elementwise, "SquareOptions", "input"},
    {OpCode::Real, Category::Elementwise, "", "input"},
    {OpCode::Imag, Category::Elementwise, "", "input"},
    {OpCode::ComplexAbs, Category::Elementwise, "", "input"},
    {OpCode::Cast, Category::Elementwise, "CastOptions", "input"},
    {OpCode::Rope, Category::Elementwise, "RoPEOptions", "input sines cosines"},
    {OpCode::StablehloAdd, Category::Elementwise, "", "a b"},
    {OpCode::StablehloSubtract, Category::Elementwise, "", "a b"},
    {OpCode::StablehloMultiply, Category::Elementwise, "", "a b"},
    {OpCode::StablehloDivide, Category::Elementwise, "", "a b"},
    {OpCode::StablehloRemainder, Category::Elementwise, "", "a b"},
    {OpCode::StablehloPower, Category::Elementwise, "", "a b"},
    {OpCode::StablehloMaximum, Category::Elementwise, "", "a b"},
    {OpCode::StablehloMinimum, Category::Elementwise, "", "a b"},
    {OpCode::StablehloAnd, Category::Elementwise, "", "a b"},
    {OpCode::StablehloOr, Category::Elementwise, "", "a b"},
    {OpCode::StablehloShiftLeft, Category::Elementwise, "StablehloShiftLeftOptions", "a b"},
    {OpCode::StablehloCompare, Category::Elementwise, "StablehloCompareOptions", "a b"},
    {OpCode::StablehloSelect, Category::Elementwise, "", "condition a b"},
    {OpCode::StablehloClamp, Category::Elementwise, "", "min input max"},
    {OpCode::StablehloAbs, Category::Elementwise, "", "input"},
    {OpCode::StablehloNegate, Category::Elementwise, "", "input"},
    {OpCode::StablehloFloor, Category::Elementwise, "", "input"},
    {OpCode::StablehloCosine, Category::Elementwise, "", "input"},
    {OpCode::StablehloExponential, Category::Elementwise, "", "input"},
    {OpCode::StablehloLog, Category::Elementwise, "", "input"},
    {OpCode::StablehloRsqrt, Category::Elementwise, "", "input"},
    {OpCode::StablehloCbrt, Category::Elementwise, "", "input"},
    {OpCode::StablehloConvert, Category::Elementwise, "", "input"},

    {OpCode::Reshape, Category::Shape, "ReshapeOptions", "input shape?"},
    {OpCode::Squeeze, Category::Shape, "SqueezeOptions", "input"},
    {OpCode::ExpandDims, Category::Shape, "ExpandDimsOptions", "input axis"},
    {OpCode::Bitcast, Category::Shape, "BitcastOptions", "input"},
    {OpCode::Shape, Category::Shape, "ShapeOptions", "input"},
    {OpCode::Rank, Category::Shape, "RankOptions", "input"},
    {OpCode::BroadcastArgs, Category::Shape, "", "a b"},
    {OpCode::StablehloReshape, Category::Shape, "", "input"},

    {OpCode::Concatenation, Category::Transform, "ConcatenationOptions", "input ..."},
    {OpCode::Pack, Category::Transform, "PackOptions", "input ..."},
    {OpCode::Unpack, Category::Transform, "UnpackOptions", "input", 0, kAnyCount},
    {OpCode::Split, Category::Transform, "SplitOptions", "axis input", 0, kAnyCount},
    {OpCode::SplitV, Category::Transform, "SplitVOptions", "input sizes axis", 0, kAnyCount},
    {OpCode::Slice, Category::Transform, "SliceOptions", "input begin size"},
    {OpCode::StridedSlice, Category::Transform, "StridedSliceOptions", "input begin end strides"},
    {OpCode::Pad, Category::Transform, "PadOptions", "input paddings value?"},
    {OpCode::PadV2, Category::Transform, "PadV2Options", "input paddings value?"},
    {OpCode::MirrorPad, Category::Transform, "MirrorPadOptions", "input paddings"},
    {OpCode::Dilate, Category::Transform, "DilateOptions", "input dilations value"},
    {OpCode::Transpose, Category::Transform, "TransposeOptions", "input permutation"},
    {OpCode::ReverseV2, Category::Transform, "ReverseV2Options", "input axes"},
    {OpCode::ReverseSequence, Category::Transform, "ReverseSequenceOptions", "input lengths"},
    {OpCode::Tile, Category::Transform, "TileOptions", "input multiples"},
    {OpCode::BroadcastTo, Category::Transform, "BroadcastToOptions", "input shape"},
    {OpCode::DepthToSpace, Category::Transform, "DepthToSpaceOptions", "input"},
    {OpCode::SpaceToDepth, Category::Transform, "SpaceToDepthOptions", "input"},
    {OpCode::BatchToSpaceNd, Category::Transform, "BatchToSpaceNDOptions", "input block_shape crops"},
    {OpCode::SpaceToBatchNd, Category::Transform, "SpaceToBatchNDOptions", "input block_shape paddings"},
    {OpCode::ResizeBilinear, Category::Transform, "ResizeBilinearOptions", "input size"},
    {OpCode::ResizeNearestNeighbor, Category::Transform, "ResizeNearestNeighborOptions", "input size"},
    {OpCode::Gather, Category::Transform, "GatherOptions", "input indices"},
    {OpCode::GatherNd, Category::Transform, "GatherNdOptions", "input indices"},
    {OpCode::ScatterNd, Category::Transform, "ScatterNdOptions", "indices updates shape"},
    {OpCode::DynamicUpdateSlice, Category::Transform, "DynamicUpdateSliceOptions", "input update start"},
    {OpCode::EmbeddingLookup, Category::Transform, "", "indices weights"},
    {OpCode::EmbeddingLookupSparse, Category::Transform, "EmbeddingLookupSparseOptions",
     "ids indices shape factors weights"},
    {OpCode::ConcatEmbeddings, Category::Transform, "ConcatEmbeddingsOptions", "input ..."},
    {OpCode::BcqGather, Category::Transform, "BCQGatherOptions", "scales binary_weights indices clusters"},
    {OpCode::SparseToDense, Category::Transform, "SparseToDenseOptions", "indices shape values default_value"},
    {OpCode::Densify, Category::Transform, "DensifyOptions", "input"},
    {OpCode::MatrixDiag, Category::Transform, "MatrixDiagOptions", "diagonal"},
    {OpCode::MatrixSetDiag, Category::Transform, "MatrixSetDiagOptions", "input diagonal"},
    {OpCode::StablehloConcatenate, Category::Transform, "StablehloConcatenateOptions", "input ..."},
    {OpCode::StablehloBroadcastInDim, Category::Transform, "StablehloBroadcastInDimOptions", "input"},
    {OpCode::StablehloSlice, Category::Transform, "StablehloSliceOptions", "input"},
    {OpCode::StablehloDynamicSlice, Category::Transform, "StablehloDynamicSliceOptions", "input ..."},
    {OpCode::StablehloDynamicUpdateSlice, Category::Transform, "", "input update ..."},
    {OpCode::StablehloPad, Category::Transform, "StablehloPadOptions", "input value"},
    {OpCode::StablehloGather, Category::Transform, "StablehloGatherOptions", "input indices"},
    {OpCode::StablehloScatter, Category::Transform, "StablehloScatterOptions", "input ...", 0, kAnyCount},
    {OpCode::StablehloTranspose, Category::Transform, "StablehloTransposeOptions", "input"},

    {OpCode::Quantize, Category::Quantization, "QuantizeOptions", "input"},
    {OpCode::Dequantize, Category::Quantization, "DequantizeOptions", "input"},
    {OpCode::FakeQuant, Category::Quantization, "FakeQuantOptions", "input"},

    {OpCode::If, Category::Control, "IfOptions", "condition ...", 0, kAnyCount},
    {OpCode::While, Category::Control, "WhileOptions", "...", 0, kAnyCount},
    {OpCode::Call, Category::Control, "CallOptions", "...", 0, kAnyCount},
    {OpCode::CallOnce, Category::Control, "CallOnceOptions", "", 0, 0},
    {OpCode::RunModel, Category::Control, "RunModelOptions", "...", 0, kAnyCount},
    {OpCode::VarHandle, Category::Control, "VarHandleOptions", ""},
    {OpCode::ReadVariable, Category::Control, "ReadVariableOptions", "resource"},
    {OpCode::AssignVariable, Category::Control, "AssignVariableOptions", "resource value", 0, 0},
    {OpCode::Hashtable, Category::Control, "HashtableOptions", ""},
    {OpCode::HashtableFind, Category::Control, "HashtableFindOptions", "table keys default_value"},
    {OpCode::HashtableImport, Category::Control, "HashtableImportOptions", "table keys values", 0, 0},
    {OpCode::HashtableSize, Category::Control, "HashtableSizeOptions", "table"},
    {OpCode::HashtableLookup, Category::Control, "", "lookups keys values", 2, 2},
    {OpCode::StablehloWhile, Category::Control, "StablehloWhileOptions", "...", 0, kAnyCount},
    {OpCode::StablehloCase, Category::Control, "StablehloCaseOptions", "index ...", 0, kAnyCount},
    {OpCode::StablehloComposite, Category::Control, "StableHLOCompositeOptions", "...", 0, kAnyCount},

    {OpCode::Custom, Category::Custom, "", "...", 0, kAnyCount},
    {OpCode::Delegate, Category::Custom, "", "...", 0, kAnyCount},
    {OpCode::StablehloCustomCall, Category::Custom, "StablehloCustomCallOptions", "...", 0, kAnyCount},

    {OpCode::Fill, Category::Other, "FillOptions", "shape value"},
    {OpCode::ZerosLike, Category::Other, "ZerosLikeOptions", "input"},
    {OpCode::Range, Category::Other, "RangeOptions", "start limit step"},
    {OpCode::OneHot, Category::Other, "OneHotOptions", "indices depth on_value off_value"},
    {OpCode::Where, Category::Other, "WhereOptions", "condition"},
    {OpCode::Unique, Category::Other, "UniqueOptions", "input", 2, 2},
    {OpCode::TopKV2, Category::Other, "TopKV2Options", "input k", 2, 2},
    {OpCode::Bucketize, Category::Other, "BucketizeOptions", "input"},
    {OpCode::Rfft2D, Category::Other, "Rfft2dOptions", "input fft_length"},
    {OpCode::NonMaxSuppressionV4, Category::Other, "NonMaxSuppressionV4Options",
     "boxes scores max_count iou_threshold score_threshold", 2, 2},
    {OpCode::NonMaxSuppressionV5, Category::Other, "NonMaxSuppressionV5Options",
     "boxes scores max_count iou_threshold score_threshold sigma", 3, 3},
    {OpCode::LshProjection, Category::Other, "LSHProjectionOptions", "hash input weights?"},
    {OpCode::SkipGram, Category::Other, "SkipGramOptions", "input"},
    {OpCode::RandomStandardNormal, Category::Other, "RandomOptions", "shape"},
    {OpCode::RandomUniform, Category::Other, "RandomOptions", "shape"},
    {OpCode::Multinomial, Category::Other, "RandomOptions", "logits sample_count"},
    {OpCode::StablehloIota, Category::Other, "StablehloIotaOptions", ""},
    {OpCode::StablehloSort, Category::Other, "StablehloSortOptions", "input ...", 0, kAnyCount},
    {OpCode::StablehloRngBitGenerator, Category::Other, "StablehloRngBitGeneratorOptions", "state", 2, 2},
    {OpCode::PlaceholderForGreaterOpCodes, Category::Other, "", "...", 0, kAnyCount},
};

constexpr int kFirstCode = static_cast<int>(OpCode::Attention);

void describeInputs(OperatorInfo& info, std::string_view words) {
    info.maxInputs = 0;
    while (!words.empty()) {
        std::string_view word = words.substr(0, words.find(' '));
        words.remove_prefix(std::min(word.size() + 1, words.size()));
        if (word == "...") {
            info.maxInputs = kAnyCount;
            return;
        }
        const bool optional = word.ends_with('?');
        word.remove_suffix(optional ? 1 : 0);
        info.inputNames.push_back(word);
        info.inputOptional.push_back(optional);
        ++info.maxInputs;
        info.minInputs = optional ? info.minInputs : info.maxInputs;
    }
}

// By code, from kFirstCode. Circle's schema has all of TFLite's operators.
const std::vector<OperatorInfo>& table() {
    static const std::vector<OperatorInfo> infos = [] {
        const std::vector<EnumValue> names = schemaEnum(Format::Circle, "BuiltinOperator");
        std::vector<OperatorInfo> result(static_cast<std::size_t>(names.back().number - kFirstCode + 1));
        for (const EnumValue& entry : names) {
            result.at(static_cast<std::size_t>(entry.number - kFirstCode)).name = entry.name;
        }
        for (const Row& row : kRows) {
            OperatorInfo& info = result.at(static_cast<std::size_t>(static_cast<int>(row.code) - kFirstCode));
            info.category = row.category;
            info.optionsTable = row.optionsTable;
            info.minOutputs = row.minOutputs;
            info.maxOutputs = row.maxOutputs;
            describeInputs(info, row.inputs);
        }
        return result;
    }();
    return infos;
}

// By number, from 1. Later versions' operators have a name, and any operands.
const std::vector<OperatorInfo>& tosaTable() {
    static const std::vector<OperatorInfo> infos = [] {
        std::vector<OperatorInfo> result;
        for (const OptionsTable& attributes : optionsTables(Format::Tosa)) {
            result.push_back({.name = attributes.name, .optionsTable = attributes.name});
        }
        const auto describe = [&](std::initializer_list<Tosa> operators, Category category, std::string_view inputs,
                                  int outputs = 1) {
            for (const Tosa op : operators) {
                OperatorInfo& info = result.at(static_cast<std::size_t>(op) - 1);
                info.category = category;
                info.minOutputs = outputs == kAnyCount ? 0 : outputs;
                info.maxOutputs = outputs;
                describeInputs(info, inputs);
            }
        };
        using enum Tosa;
        describe({Conv2D, Conv3D, DepthwiseConv2D, TransposeConv2D}, Category::Layer,
                 "input weights bias input_zp weight_zp");
        describe({MatMul}, Category::Layer, "a b a_zp b_zp");
        describe({AvgPool2D}, Category::Pool, "input input_zp output_zp");
        describe({MaxPool2D, ArgMax, ReduceAll, ReduceAny, ReduceMax, ReduceMin, ReduceProduct, ReduceSum},
                 Category::Pool, "input");
        describe({Clamp, Erf, Sigmoid, Tanh}, Category::Activation, "input");
        describe({Table}, Category::Activation, "input table");
        describe({Add, Sub, IntDiv, Pow, Maximum, Minimum, ArithmeticRightShift, LogicalLeftShift, LogicalRightShift,
                  BitwiseAnd, BitwiseOr, BitwiseXor, LogicalAnd, LogicalOr, LogicalXor, Equal, Greater, GreaterEqual},
                 Category::Elementwise, "a b");
        describe({Mul}, Category::Elementwise, "a b shift");
        describe({Abs, BitwiseNot, Ceil, Clz, Cos, Exp, Floor, Log, LogicalNot, Reciprocal, Rsqrt, Sin, Cast},
                 Category::Elementwise, "input");
        describe({Negate}, Category::Elementwise, "input input_zp output_zp");
        describe({Select}, Category::Elementwise, "condition a b");
        describe({Identity}, Category::Shape, "input");
        describe({Reshape}, Category::Shape, "input shape");
        describe({Concat}, Category::Transform, "input ...");
        describe({Pad}, Category::Transform, "input paddings value");
        describe({Reverse, Transpose}, Category::Transform, "input");
        describe({Slice}, Category::Transform, "input begin size");
        describe({Tile}, Category::Transform, "input multiples");
        describe({Gather}, Category::Transform, "input indices");
        describe({Scatter}, Category::Transform, "input indices updates");
        describe({Resize}, Category::Transform, "input scale offset border");
        describe({Rescale}, Category::Quantization, "input multiplier shift input_zp output_zp");
        describe({CondIf, WhileLoop, Variable, VariableWrite, VariableRead}, Category::Control, "...", kAnyCount);
        describe({Custom}, Category::Custom, "...", kAnyCount);
        return result;
    }();
    return infos;
}

// Cuts between characters of UTF-8, and keeps the end, which tells converters' names apart.
std::string shortened(std::string_view name) {
    constexpr std::size_t kLongest = 60;
    if (name.size() <= kLongest) {
        return std::string(name);
    }
    name.remove_prefix(name.size() - kLongest);
    while (!name.empty() && (static_cast<unsigned char>(name.front()) & 0xC0U) == 0x80U) {
        name.remove_prefix(1);
    }
    return std::string("...").append(name);
}

} // namespace

const OperatorInfo& operatorInfo(OpCode code) {
    static const OperatorInfo unknown;
    if (isTosa(code)) {
        const std::size_t index = static_cast<std::size_t>(tosaOf(code)) - 1;
        return index < tosaTable().size() ? tosaTable()[index] : unknown;
    }
    const auto index = static_cast<std::size_t>(static_cast<std::int64_t>(code) - kFirstCode);
    return index < table().size() ? table()[index] : unknown;
}

bool isKnown(OpCode code) {
    return !operatorInfo(code).name.empty();
}

std::string opCodeName(OpCode code) {
    const int number = isTosa(code) ? static_cast<int>(tosaOf(code)) : static_cast<int>(code);
    return isKnown(code) ? std::string(operatorInfo(code).name) : fmt::format("UNKNOWN({})", number);
}

std::optional<OpCode> opCodeNamed(std::string_view name) {
    const auto found = std::ranges::find(table(), name, &OperatorInfo::name);
    if (name.empty() || found == table().end()) {
        return std::nullopt;
    }
    return static_cast<OpCode>(kFirstCode + (found - table().begin()));
}

std::string operatorName(const Operator& op) {
    return op.code == OpCode::Custom && !op.customCode.empty() ? op.customCode : opCodeName(op.code);
}

std::string inputName(const Operator& op, std::size_t position) {
    // The full LSTM takes the operands of the sequence LSTM; the basic kernel has five of its own.
    const bool isFullLstm = op.code == OpCode::Lstm && op.options.integer("kernel_type") == 0;
    const auto& names = operatorInfo(isFullLstm ? OpCode::UnidirectionalSequenceLstm : op.code).inputNames;
    return position < names.size() ? std::string(names[position]) : fmt::format("input {}", position);
}

std::string operatorLabel(const Subgraph& subgraph, int op) {
    return fmt::format("{} #{}", shortened(operatorName(subgraph.op(op))), op);
}

std::string tensorLabel(const Subgraph& subgraph, int tensor) {
    const std::string& name = subgraph.tensor(tensor).name;
    return name.empty() ? fmt::format("#{}", tensor) : fmt::format("#{} ({})", tensor, shortened(plainName(name)));
}

std::string_view plainName(std::string_view tensorName) {
    std::string_view name = tensorName.substr(0, tensorName.find(';', 1));
    for (size_t slash = name.rfind('/'); slash != std::string_view::npos && slash > 0; slash = name.rfind('/')) {
        const std::string_view last = name.substr(slash + 1, name.find_last_not_of("_0123456789") - slash);
        if (last != "ReadVariableOp" && last != "resource") {
            break;
        }
        name = name.substr(0, slash);
    }
    return name;
}

} // namespace carina::model
