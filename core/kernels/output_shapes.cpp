#include "kernels/output_shapes.h"

#include "base/diagnostic.h"
#include "kernels/operators/families.h"
#include "kernels/shapes/rules.h"

namespace carina::kernels {
namespace {

using Rule = Shapes (*)(const Call&);

Rule findRule(OpCode code) {
    using enum OpCode;
    using namespace shapes;
    static const Families<Rule> rules{
        {unchanged, {Abs, Ceil, Cos, Elu, Exp, Floor, Gelu, HardSwish, LeakyRelu, Log, LogicalNot, Logistic}},
        {unchanged, {Neg, Relu, Relu0To1, Relu6, ReluN1To1, Round, Rsqrt, Sign, Sin, Sqrt, Square, Tanh}},
        {unchanged, {Quantize, Dequantize, FakeQuant, Cast, Densify, ZerosLike, Bucketize, Real, Imag, ComplexAbs}},
        {unchanged, {Softmax, LogSoftmax, L2Normalization, LocalResponseNormalization, InstanceNorm, RmsNorm, Rope}},
        {unchanged,
         {ReverseV2, ReverseSequence, Cumsum, DynamicUpdateSlice, StablehloDynamicUpdateSlice, MatrixSetDiag}},
        {elementwise, {Add, Sub, Mul, Div, FloorDiv, FloorMod, Maximum, Minimum, Pow, Prelu, SquaredDifference}},
        {elementwise, {Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual, LogicalAnd, LogicalOr}},
        {elementwise, {SelectV2, AddN, Atan2, BitwiseXor, RightShift}},
        {likeSecond, {Select, HashtableFind}},
        {convolved, {Conv2D, DepthwiseConv2D}},
        {convolvedVolume, {Conv3D}},
        {pooled, {AveragePool2D, MaxPool2D, L2Pool2D}},
        {fullyConnected, {FullyConnected}},
        {matrixProduct, {BatchMatMul}},
        {recurrent, {UnidirectionalSequenceLstm, UnidirectionalSequenceRnn, Rnn, Svdf}},
        {bidirectional, {BidirectionalSequenceLstm, BidirectionalSequenceRnn}},
        {resized, {ResizeBilinear, ResizeNearestNeighbor}},
        {reduced, {Mean, Sum, ReduceMax, ReduceMin, ReduceProd, ReduceAny, ReduceAll, ArgMax, ArgMin}},
        {topK, {TopKV2}},
        {suppressed, {NonMaxSuppressionV4, NonMaxSuppressionV5}},
        {segmented, {UnsortedSegmentMax, UnsortedSegmentMin, UnsortedSegmentProd, UnsortedSegmentSum}},
        {sampled, {Multinomial}},
        {spectrum, {Rfft2D}},
        {reshaped, {Reshape}},
        {squeezed, {Squeeze}},
        {expanded, {ExpandDims}},
        {concatenated, {Concatenation}},
        {packed, {Pack}},
        {unpacked, {Unpack}},
        {splitEvenly, {Split}},
        {splitBySizes, {SplitV}},
        {sliced, {Slice}},
        {slicedWithSteps, {StridedSlice}},
        {padded, {Pad, PadV2, MirrorPad}},
        {transposed, {Transpose}},
        {dilated, {Dilate}},
        {diagonal, {MatrixDiag}},
        {reinterpreted, {Bitcast}},
        {tiled, {Tile}},
        {gathered, {Gather}},
        {gatheredByTuples, {GatherNd}},
        {lookedUp, {EmbeddingLookup}},
        {oneHot, {OneHot}},
        {depthBlocksMoved, {DepthToSpace, SpaceToDepth}},
        {batchBlocksMoved, {SpaceToBatchNd, BatchToSpaceNd}},
        {described, {Shape, Rank}},
        {broadcastSizes, {BroadcastArgs}},
        {sequence, {Range}},
        {givenBy<0>, {Fill, TransposeConv, Conv3DTranspose, RandomUniform, RandomStandardNormal}},
        {givenBy<1>, {BroadcastTo, SparseToDense}},
        {givenBy<2>, {ScatterNd}},
        {sizedByData, {Where, Unique, SegmentSum}},
    };
    return rules.find(code);
}

} // namespace

bool hasShapeRule(OpCode code) {
    return findRule(code) != nullptr;
}

std::optional<Shapes> outputShapes(const model::Subgraph& subgraph, const model::Operator& op,
                                   std::span<const Bytes> inputs) {
    const Rule rule = findRule(op.code);
    if (rule == nullptr) {
        return std::nullopt;
    }
    try {
        Shapes result = rule(Call(subgraph, op, inputs));
        requireShapes(result.size() == op.outputs.size());
        for (const model::Shape& shape : result) {
            requireShapes(model::countElements(shape).has_value());
        }
        return result;
    } catch (const Failure& failure) {
        if (failure.diagnostic().code == kInconsistent) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace carina::kernels
