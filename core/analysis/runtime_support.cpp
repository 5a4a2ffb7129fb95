#include "analysis/runtime_support.h"

#include "analysis/findings.h"
#include "model/operator_table.h"

#include <algorithm>
#include <map>

namespace carina::analysis {
namespace {

using namespace model;

// By Runtime. docs/contributing/models.md says which sources the tables below were read from.
constexpr auto kRuntimeNames = std::to_array<std::string_view>({"TFLite", "TFLite Micro", "ONE"});

struct Kernels {
    int lowestVersion = 0; // In TFLite's builtin resolver; 0 when it lacks the operator.
    int highestVersion = 0;
    std::string_view microMethod;
    bool oneLoads = false;
};
constexpr bool kOne = true;
constexpr bool kNotOne = false;

template <typename Key>
struct Row {
    Key key;
    Kernels kernels;
};

// By code.
constexpr Row<OpCode> kBuiltins[] = {
    {OpCode::RunModel, {0, 0, "", kOne}},
    {OpCode::Rope, {0, 0, "", kOne}},
    {OpCode::RmsNorm, {0, 0, "", kOne}},
    {OpCode::BcqGather, {0, 0, "", kOne}},
    {OpCode::BcqFullyConnected, {0, 0, "", kOne}},
    {OpCode::InstanceNorm, {0, 0, "", kOne}},
    {OpCode::Add, {1, 6, "AddAdd", kOne}},
    {OpCode::AveragePool2D, {1, 3, "AddAveragePool2D", kOne}},
    {OpCode::Concatenation, {1, 7, "AddConcatenation", kOne}},
    {OpCode::Conv2D, {1, 8, "AddConv2D", kOne}},
    {OpCode::DepthwiseConv2D, {1, 7, "AddDepthwiseConv2D", kOne}},
    {OpCode::DepthToSpace, {1, 2, "AddDepthToSpace", kOne}},
    {OpCode::Dequantize, {1, 9, "AddDequantize", kOne}},
    {OpCode::EmbeddingLookup, {1, 5, "AddEmbeddingLookup", kOne}},
    {OpCode::Floor, {1, 1, "AddFloor", kOne}},
    {OpCode::FullyConnected, {1, 14, "AddFullyConnected", kOne}},
    {OpCode::HashtableLookup, {1, 1, "", kOne}},
    {OpCode::L2Normalization, {1, 2, "AddL2Normalization", kOne}},
    {OpCode::L2Pool2D, {1, 1, "AddL2Pool2D", kNotOne}},
    {OpCode::LocalResponseNormalization, {1, 1, "", kNotOne}},
    {OpCode::Logistic, {1, 3, "AddLogistic", kOne}},
    {OpCode::LshProjection, {1, 1, "", kNotOne}},
    {OpCode::Lstm, {1, 4, "", kNotOne}},
    {OpCode::MaxPool2D, {1, 3, "AddMaxPool2D", kOne}},
    {OpCode::Mul, {1, 8, "AddMul", kOne}},
    {OpCode::Relu, {1, 3, "AddRelu", kOne}},
    {OpCode::ReluN1To1, {1, 1, "", kOne}},
    {OpCode::Relu6, {1, 3, "AddRelu6", kOne}},
    {OpCode::Reshape, {1, 1, "AddReshape", kOne}},
    {OpCode::ResizeBilinear, {1, 4, "AddResizeBilinear", kOne}},
    {OpCode::Rnn, {1, 3, "", kNotOne}},
    {OpCode::Softmax, {1, 4, "AddSoftmax", kOne}},
    {OpCode::SpaceToDepth, {1, 2, "AddSpaceToDepth", kOne}},
    {OpCode::Svdf, {1, 4, "AddSvdf", kNotOne}},
    {OpCode::Tanh, {1, 3, "AddTanh", kOne}},
    {OpCode::SkipGram, {1, 1, "", kNotOne}},
    {OpCode::Call, {0, 0, "", kOne}},
    {OpCode::EmbeddingLookupSparse, {1, 1, "", kNotOne}},
    {OpCode::Pad, {1, 6, "AddPad", kOne}},
    {OpCode::UnidirectionalSequenceRnn, {1, 3, "", kNotOne}},
    {OpCode::Gather, {1, 8, "AddGather", kOne}},
    {OpCode::BatchToSpaceNd, {1, 4, "AddBatchToSpaceNd", kOne}},
    {OpCode::SpaceToBatchNd, {1, 4, "AddSpaceToBatchNd", kOne}},
    {OpCode::Transpose, {1, 9, "AddTranspose", kOne}},
    {OpCode::Mean, {1, 3, "AddMean", kOne}},
    {OpCode::Sub, {1, 5, "AddSub", kOne}},
    {OpCode::Div, {1, 2, "AddDiv", kOne}},
    {OpCode::Squeeze, {1, 2, "AddSqueeze", kOne}},
    {OpCode::UnidirectionalSequenceLstm, {1, 4, "AddUnidirectionalSequenceLSTM", kOne}},
    {OpCode::StridedSlice, {1, 8, "AddStridedSlice", kOne}},
    {OpCode::BidirectionalSequenceRnn, {1, 3, "", kNotOne}},
    {OpCode::Exp, {1, 2, "AddExp", kOne}},
    {OpCode::TopKV2, {1, 3, "", kNotOne}},
    {OpCode::Split, {1, 5, "AddSplit", kOne}},
    {OpCode::LogSoftmax, {1, 2, "AddLogSoftmax", kOne}},
    {OpCode::BidirectionalSequenceLstm, {1, 3, "", kNotOne}},
    {OpCode::Cast, {1, 9, "AddCast", kOne}},
    {OpCode::Prelu, {1, 1, "AddPrelu", kOne}},
    {OpCode::Maximum, {1, 4, "AddMaximum", kOne}},
    {OpCode::ArgMax, {1, 3, "AddArgMax", kOne}},
    {OpCode::Minimum, {1, 4, "AddMinimum", kOne}},
    {OpCode::Less, {1, 3, "AddLess", kOne}},
    {OpCode::Neg, {1, 1, "AddNeg", kOne}},
    {OpCode::PadV2, {1, 6, "AddPadV2", kOne}},
    {OpCode::Greater, {1, 2, "AddGreater", kOne}},
    {OpCode::GreaterEqual, {1, 3, "AddGreaterEqual", kOne}},
    {OpCode::LessEqual, {1, 2, "AddLessEqual", kOne}},
    {OpCode::Select, {1, 4, "", kOne}},
    {OpCode::Slice, {1, 8, "AddSlice", kOne}},
    {OpCode::Sin, {1, 2, "AddSin", kOne}},
    {OpCode::TransposeConv, {1, 5, "AddTransposeConv", kOne}},
    {OpCode::SparseToDense, {1, 3, "", kNotOne}},
    {OpCode::Tile, {1, 3, "", kOne}},
    {OpCode::ExpandDims, {1, 1, "AddExpandDims", kOne}},
    {OpCode::Equal, {1, 5, "AddEqual", kOne}},
    {OpCode::NotEqual, {1, 4, "AddNotEqual", kOne}},
    {OpCode::Log, {1, 2, "AddLog", kOne}},
    {OpCode::Sum, {1, 2, "AddSum", kOne}},
    {OpCode::Sqrt, {1, 2, "AddSqrt", kOne}},
    {OpCode::Rsqrt, {1, 3, "AddRsqrt", kOne}},
    {OpCode::Shape, {1, 1, "AddShape", kOne}},
    {OpCode::Pow, {1, 1, "", kOne}},
    {OpCode::ArgMin, {1, 3, "AddArgMin", kOne}},
    {OpCode::FakeQuant, {1, 2, "", kNotOne}},
    {OpCode::ReduceProd, {1, 2, "", kOne}},
    {OpCode::ReduceMax, {1, 3, "AddReduceMax", kOne}},
    {OpCode::Pack, {1, 5, "AddPack", kOne}},
    {OpCode::LogicalOr, {1, 1, "AddLogicalOr", kOne}},
    {OpCode::OneHot, {1, 1, "", kOne}},
    {OpCode::LogicalAnd, {1, 1, "AddLogicalAnd", kOne}},
    {OpCode::LogicalNot, {1, 1, "AddLogicalNot", kOne}},
    {OpCode::Unpack, {1, 6, "AddUnpack", kOne}},
    {OpCode::ReduceMin, {1, 3, "AddReduceMin", kNotOne}},
    {OpCode::FloorDiv, {1, 3, "AddFloorDiv", kOne}},
    {OpCode::ReduceAny, {1, 1, "", kOne}},
    {OpCode::Square, {1, 1, "AddSquare", kOne}},
    {OpCode::ZerosLike, {1, 1, "AddZerosLike", kOne}},
    {OpCode::Fill, {1, 5, "AddFill", kOne}},
    {OpCode::FloorMod, {1, 2, "AddFloorMod", kOne}},
    {OpCode::Range, {1, 2, "", kOne}},
    {OpCode::ResizeNearestNeighbor, {1, 4, "AddResizeNearestNeighbor", kOne}},
    {OpCode::LeakyRelu, {1, 2, "AddLeakyRelu", kOne}},
    {OpCode::SquaredDifference, {1, 2, "AddSquaredDifference", kOne}},
    {OpCode::MirrorPad, {1, 3, "AddMirrorPad", kNotOne}},
    {OpCode::Abs, {1, 5, "AddAbs", kOne}},
    {OpCode::SplitV, {1, 3, "AddSplitV", kOne}},
    {OpCode::Unique, {1, 1, "", kNotOne}},
    {OpCode::Ceil, {1, 1, "AddCeil", kNotOne}},
    {OpCode::ReverseV2, {1, 4, "AddReverseV2", kOne}},
    {OpCode::AddN, {1, 1, "AddAddN", kOne}},
    {OpCode::GatherNd, {1, 6, "AddGatherNd", kNotOne}},
    {OpCode::Cos, {1, 2, "AddCos", kOne}},
    {OpCode::Where, {1, 2, "", kNotOne}},
    {OpCode::Rank, {1, 1, "", kOne}},
    {OpCode::Elu, {1, 1, "AddElu", kOne}},
    {OpCode::ReverseSequence, {1, 1, "", kNotOne}},
    {OpCode::MatrixDiag, {1, 1, "", kNotOne}},
    {OpCode::Quantize, {1, 6, "AddQuantize", kOne}},
    {OpCode::MatrixSetDiag, {1, 1, "", kNotOne}},
    {OpCode::Round, {1, 1, "AddRound", kOne}},
    {OpCode::HardSwish, {1, 1, "AddHardSwish", kNotOne}},
    {OpCode::If, {1, 1, "AddIf", kOne}},
    {OpCode::While, {1, 1, "AddWhile", kOne}},
    {OpCode::NonMaxSuppressionV4, {1, 1, "", kNotOne}},
    {OpCode::NonMaxSuppressionV5, {1, 1, "", kNotOne}},
    {OpCode::ScatterNd, {1, 1, "", kNotOne}},
    {OpCode::SelectV2, {1, 2, "AddSelectV2", kOne}},
    {OpCode::Densify, {1, 1, "", kNotOne}},
    {OpCode::SegmentSum, {1, 1, "", kNotOne}},
    {OpCode::BatchMatMul, {1, 4, "AddBatchMatMul", kOne}},
    {OpCode::Cumsum, {1, 1, "AddCumSum", kNotOne}},
    {OpCode::CallOnce, {1, 1, "AddCallOnce", kNotOne}},
    {OpCode::BroadcastTo, {2, 4, "AddBroadcastTo", kNotOne}},
    {OpCode::Rfft2D, {1, 1, "", kNotOne}},
    {OpCode::Conv3D, {1, 1, "", kNotOne}},
    {OpCode::Imag, {1, 1, "", kNotOne}},
    {OpCode::Real, {1, 1, "", kNotOne}},
    {OpCode::ComplexAbs, {1, 1, "", kNotOne}},
    {OpCode::Hashtable, {1, 1, "", kNotOne}},
    {OpCode::HashtableFind, {1, 1, "", kNotOne}},
    {OpCode::HashtableImport, {1, 1, "", kNotOne}},
    {OpCode::HashtableSize, {1, 1, "", kNotOne}},
    {OpCode::ReduceAll, {1, 1, "AddReduceAll", kNotOne}},
    {OpCode::Conv3DTranspose, {1, 1, "", kNotOne}},
    {OpCode::VarHandle, {1, 1, "AddVarHandle", kNotOne}},
    {OpCode::ReadVariable, {1, 1, "AddReadVariable", kNotOne}},
    {OpCode::AssignVariable, {1, 1, "AddAssignVariable", kNotOne}},
    {OpCode::BroadcastArgs, {1, 1, "AddBroadcastArgs", kNotOne}},
    {OpCode::RandomStandardNormal, {1, 1, "", kNotOne}},
    {OpCode::Bucketize, {1, 1, "", kNotOne}},
    {OpCode::RandomUniform, {1, 1, "", kNotOne}},
    {OpCode::Multinomial, {1, 1, "", kNotOne}},
    {OpCode::Gelu, {1, 3, "", kOne}},
    {OpCode::DynamicUpdateSlice, {1, 6, "AddDynamicUpdateSlice", kNotOne}},
    {OpCode::Relu0To1, {1, 1, "", kNotOne}},
    {OpCode::UnsortedSegmentProd, {1, 1, "", kNotOne}},
    {OpCode::UnsortedSegmentMax, {1, 1, "", kNotOne}},
    {OpCode::UnsortedSegmentSum, {1, 1, "", kNotOne}},
    {OpCode::Atan2, {1, 1, "", kNotOne}},
    {OpCode::UnsortedSegmentMin, {1, 1, "", kNotOne}},
    {OpCode::Sign, {1, 2, "", kNotOne}},
    {OpCode::Bitcast, {1, 1, "", kNotOne}},
    {OpCode::BitwiseXor, {1, 1, "", kNotOne}},
    {OpCode::RightShift, {1, 1, "", kNotOne}},
    {OpCode::StablehloAdd, {1, 1, "", kNotOne}},
    {OpCode::StablehloMultiply, {1, 1, "", kNotOne}},
    {OpCode::StablehloMaximum, {1, 1, "", kNotOne}},
    {OpCode::StablehloAnd, {1, 1, "", kNotOne}},
    {OpCode::StablehloMinimum, {1, 1, "", kNotOne}},
    {OpCode::StablehloScatter, {1, 1, "", kNotOne}},
    {OpCode::StablehloPad, {1, 1, "", kNotOne}},
    {OpCode::StablehloReduceWindow, {1, 1, "", kNotOne}},
    {OpCode::StablehloGather, {1, 1, "", kNotOne}},
    {OpCode::Dilate, {1, 1, "", kNotOne}},
    {OpCode::StablehloRngBitGenerator, {1, 1, "", kNotOne}},
    {OpCode::ReduceWindow, {1, 1, "", kNotOne}},
    {OpCode::StablehloComposite, {1, 1, "", kNotOne}},
    {OpCode::StablehloShiftLeft, {1, 1, "", kNotOne}},
    {OpCode::StablehloCase, {1, 1, "", kNotOne}},
};
static_assert(std::ranges::is_sorted(kBuiltins, {}, &Row<OpCode>::key));

constexpr Row<std::string_view> kCustoms[] = {
    {"NumericVerify", {1, 1, "", kNotOne}},
    {"Mfcc", {1, 1, "", kNotOne}},
    {"AudioSpectrogram", {1, 1, "", kNotOne}},
    {"TFLite_Detection_PostProcess", {1, 1, "AddDetectionPostprocess", kNotOne}},
    {"aeq.hadamard_rotation", {1, 1, "", kNotOne}},
    {"CIRCULAR_BUFFER", {0, 0, "AddCircularBuffer", kNotOne}},
    {"TFLM_DECODE", {0, 0, "AddDecode", kNotOne}},
    {"SignalDelay", {0, 0, "AddDelay", kNotOne}},
    {"SignalEnergy", {0, 0, "AddEnergy", kNotOne}},
    {"SignalFftAutoScale", {0, 0, "AddFftAutoScale", kNotOne}},
    {"SignalFilterBank", {0, 0, "AddFilterBank", kNotOne}},
    {"SignalFilterBankLog", {0, 0, "AddFilterBankLog", kNotOne}},
    {"SignalFilterBankSquareRoot", {0, 0, "AddFilterBankSquareRoot", kNotOne}},
    {"SignalFilterBankSpectralSubtraction", {0, 0, "AddFilterBankSpectralSubtraction", kNotOne}},
    {"SignalFramer", {0, 0, "AddFramer", kNotOne}},
    {"SignalIrfft", {0, 0, "AddIrfft", kNotOne}},
    {"SignalOverlapAdd", {0, 0, "AddOverlapAdd", kNotOne}},
    {"SignalPCAN", {0, 0, "AddPCAN", kNotOne}},
    {"SignalRfft", {0, 0, "AddRfft", kNotOne}},
    {"SignalStacker", {0, 0, "AddStacker", kNotOne}},
    {"SignalWindow", {0, 0, "AddWindow", kNotOne}},
    {"ethos-u", {0, 0, "AddEthosU", kNotOne}},
    {"AddV2", {0, 0, "", kOne}},
    {"All", {0, 0, "", kOne}},
    {"MatrixBandPart", {0, 0, "", kOne}},
    {"BatchMatMulV2", {0, 0, "", kOne}},
    {"Einsum", {0, 0, "", kOne}},
    {"FusedBatchNormV3", {0, 0, "", kOne}},
    {"BroadcastTo", {0, 0, "", kOne}},
    {"StatelessRandomUniform", {0, 0, "", kOne}},
    {"Erf", {0, 0, "", kOne}},
};

Kernels kernelsOf(const Operator& op) {
    if (op.code == OpCode::Custom) {
        const auto* row = std::ranges::find(kCustoms, op.customCode, &Row<std::string_view>::key);
        return row != std::end(kCustoms) ? row->kernels : Kernels();
    }
    const auto* row = std::ranges::lower_bound(kBuiltins, op.code, {}, &Row<OpCode>::key);
    return row != std::end(kBuiltins) && row->key == op.code ? row->kernels : Kernels();
}

struct Use {
    Location first;
    int count = 0;
};

void explain(const Operator& op, const Use& use, Findings& findings) {
    const RuntimeSupport tflite = runtimeSupport(Runtime::Tflite, op);
    const bool microHasIt = runtimeSupport(Runtime::TfliteMicro, op).support == Support::Supported;
    const std::string name =
        use.count > 1 ? operatorName(op) + " (" + std::to_string(use.count) + "x)" : operatorName(op);
    if (tflite.support == Support::NeedsFlex) {
        findings.add(
            Severity::Warning, "flex-operator", use.first,
            phrase("{0} is a TensorFlow operator. It needs the Flex delegate, which TFLite Micro lacks.", name),
            phrase("Convert without SELECT_TF_OPS, and replace the layers that then fail."));
    } else if (tflite.support == Support::Unresolved && !microHasIt) {
        findings.add(
            Severity::Warning, "unresolved-operator", use.first,
            phrase("The custom operator {0} is unresolved: neither TFLite nor TFLite Micro comes with a kernel for "
                   "it, so the model fails to load.",
                   name),
            phrase("Register a kernel of that name in your application with AddCustom, or end the model before it."));
    } else if (!microHasIt) {
        findings.add(Severity::Warning, "no-micro-kernel", use.first,
                     tflite.support == Support::Missing
                         ? phrase("Neither TFLite nor TFLite Micro has a kernel for {0}.", name)
                         : phrase("TFLite Micro has no kernel for {0}.", name),
                     phrase("Unless the NPU takes it, replace the layer or end the model before it."));
    }
    if (tflite.support == Support::WrongVersion) {
        findings.add(Severity::Note, "operator-version", use.first,
                     phrase("{0} has version {1}; TFLite has versions {2} to {3}. TFLite Micro ignores versions.", name,
                            op.version, tflite.lowestVersion, tflite.highestVersion));
    }
}

} // namespace

std::string_view runtimeName(Runtime runtime) {
    return kRuntimeNames.at(static_cast<std::size_t>(runtime));
}

RuntimeSupport runtimeSupport(Runtime runtime, const Operator& op) {
    const Kernels kernels = kernelsOf(op);
    if (runtime == Runtime::Tflite && kernels.highestVersion > 0) {
        const bool inRange = op.version >= kernels.lowestVersion && op.version <= kernels.highestVersion;
        return {inRange ? Support::Supported : Support::WrongVersion, kernels.lowestVersion, kernels.highestVersion};
    }
    if ((runtime == Runtime::TfliteMicro && !kernels.microMethod.empty()) ||
        (runtime == Runtime::One && kernels.oneLoads)) {
        return {Support::Supported};
    }
    if (op.code != OpCode::Custom) {
        return {Support::Missing};
    }
    if (op.customCode.starts_with("Flex")) {
        return {runtime == Runtime::Tflite ? Support::NeedsFlex : Support::Missing};
    }
    return {Support::Unresolved};
}

Text supportText(const RuntimeSupport& support) {
    const int lowest = support.lowestVersion;
    const int highest = support.highestVersion;
    const Text versions =
        lowest == highest ? phrase("version {0}", lowest) : phrase("versions {0} to {1}", lowest, highest);
    switch (support.support) {
    case Support::Supported: return highest > 0 ? phrase("yes ({0})", versions) : phrase("yes");
    case Support::WrongVersion: return phrase("only {0}", versions);
    case Support::NeedsFlex: return phrase("with the Flex delegate");
    case Support::Unresolved: return phrase("unresolved: the application must register it");
    default: return phrase("no kernel");
    }
}

std::string_view microResolverMethod(const Operator& op) {
    return kernelsOf(op).microMethod;
}

std::vector<Diagnostic> checkRuntimeSupport(const Model& model) {
    std::map<std::tuple<OpCode, std::string_view, int>, Use> uses;
    Use wrongTypes;
    for (int index = 0; index < model.subgraphCount(); ++index) {
        const Subgraph& subgraph = model.subgraph(index);
        for (int op = 0; op < subgraph.operatorCount() && !subgraph.isValidation(); ++op) {
            const Operator& used = subgraph.op(op);
            ++uses.try_emplace({used.code, used.customCode, used.version}, Use{{index, op}}).first->second.count;
            if (typesMicroLacks(subgraph, used) && wrongTypes.count++ == 0) {
                wrongTypes.first = {index, op};
            }
        }
    }
    Findings findings;
    for (const auto& [kind, use] : uses) {
        explain(model.subgraph(use.first.subgraph).op(use.first.op), use, findings);
    }
    if (const Location first = wrongTypes.first; wrongTypes.count > 0) {
        const std::string label = operatorLabel(model.subgraph(first.subgraph), first.op);
        findings.add(Severity::Note, "micro-type", first,
                     wrongTypes.count == 1
                         ? phrase("TFLite Micro's kernel does not take the element type of {0}.", label)
                         : phrase("TFLite Micro's kernels do not take the element types of {0} operators, such as {1}.",
                                  wrongTypes.count, label),
                     phrase("This matters only for those that stay on the CPU. Quantizing to int8 helps with most."));
    }
    return findings.list();
}

} // namespace carina::analysis
