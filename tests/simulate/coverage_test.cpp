// Whatever the compiler puts on the NPU, the verifier can judge.

#include "compile/front/supported.h"
#include "kernels/evaluate.h"
#include "kernels/output_shapes.h"
#include "model/builder.h"
#include "model/operator_table.h"
#include "support/test_registry.h"
#include "verify_fixture.h"

using namespace carina;
using namespace carina::compile::front;
using model::GraphBuilder;
using model::OpCode;
using model::Quantization;
using model::TensorType;

namespace {

// Each of these adds the operator, on an `x` of 1x4x4x4, and gives its outputs. They give none for other operators.

std::vector<int> addLayer(GraphBuilder& b, OpCode code, int x) {
    using enum OpCode;
    switch (code) {
    case Conv2D: return {b.conv(x, 8)};
    case DepthwiseConv2D: return {b.depthwise(x)};
    case FullyConnected: return {b.fullyConnected(x, 8)};
    case AveragePool2D:
    case MaxPool2D: return {b.pool(code, x, {})};
    case Softmax: return {b.softmax(x)};
    case Quantize: return {b.quantize(x, b.at(x).type, Quantization::perTensor(b.at(x).quantization.scaleAt() * 2))};
    case TransposeConv: {
        const int y = b.conv(x, 8);
        const model::Operator layer = b.subgraph().operators.back();
        b.subgraph().operators.pop_back();
        return {b.op(code, {b.int32s({1, 4, 4, 8}), layer.inputs[1], x, layer.inputs[2]}, y,
                     {{"stride_w", 1}, {"stride_h", 1}})};
    }
    case BatchMatMul: return {b.op(code, {x, x}, b.tensor({1, 4, 4, 4}, b.at(x).type, Quantization::perTensor(0.05F)))};
    case L2Normalization:
        return {b.op(code, {x},
                     b.tensor({1, 4, 4, 4}, b.at(x).type,
                              Quantization::perTensor(0x1p-7F, b.at(x).type == TensorType::UInt8 ? 128 : 0)))};
    case Mean:
    case Sum:
    case ReduceMax:
    case ReduceMin: return {b.op(code, {x, b.int32s({1})}, b.like(x, {1, 4, 4}))};
    case ArgMax:
    case ArgMin:
        return {b.op(code, {x, b.int32s({3})}, b.tensor({1, 4, 4}, TensorType::Int32),
                     {{"output_type", TensorType::Int32}})};
    case ResizeBilinear:
    case ResizeNearestNeighbor: return {b.op(code, {x, b.int32s({8, 8})}, b.like(x, {1, 8, 8, 4}))};
    default: return {};
    }
}

std::vector<int> addMovement(GraphBuilder& b, OpCode code, int x) {
    using enum OpCode;
    const auto pairs = [&](int count, const std::vector<int64_t>& values) {
        return b.integers({count, 2}, TensorType::Int32, values);
    };
    const auto split = [&](std::vector<int> inputs, const model::Shape& part, model::OptionSetting option) {
        std::vector<int> parts{b.like(x, part), b.like(x, part), b.like(x, part), b.like(x, part)};
        b.append(code, std::move(inputs), parts, {std::move(option)});
        return parts;
    };
    switch (code) {
    case Reshape: return {b.reshape(x, {8, 8})};
    case Squeeze: return {b.op(code, {x}, b.like(x, {4, 4, 4}))};
    case ExpandDims: return {b.op(code, {x, b.int32s({2})}, b.like(x, {1, 4, 1, 4, 4}))};
    case Concatenation: return {b.concatenate({x, x}, 2)};
    case Pack: return {b.op(code, {x, x}, b.like(x, {2, 1, 4, 4, 4}), {{"values_count", 2}})};
    case Split: return split({b.int32s({1}), x}, {1, 1, 4, 4}, {"num_splits", 4});
    case SplitV: return split({x, b.int32s({1, -1, 1, 1}), b.int32s({1})}, {1, 1, 4, 4}, {"num_splits", 4});
    case Unpack: {
        std::vector<int> parts = split({x}, {1, 4, 4}, {"num", 4});
        b.subgraph().operators.back().options.set("axis", 1);
        return parts;
    }
    case Slice: return {b.op(code, {x, b.int32s({0, 1, 0, 0}), b.int32s({1, -1, 2, 4})}, b.like(x, {1, 3, 2, 4}))};
    case StridedSlice:
        return {b.op(code, {x, b.int32s({0, 1}), b.int32s({1, 4}), b.int32s({1, 2})}, b.like(x, {1, 2, 4, 4}))};
    case Pad:
    case MirrorPad: return {b.op(code, {x, pairs(4, {0, 0, 1, 2, 0, 0, 0, 0})}, b.like(x, {1, 7, 4, 4}))};
    case PadV2:
        return {b.op(code,
                     {x, pairs(4, {0, 0, 1, 2, 0, 0, 0, 0}), b.integers({}, b.at(x).type, {5}, b.at(x).quantization)},
                     b.like(x, {1, 7, 4, 4}))};
    case Transpose: return {b.op(code, {x, b.int32s({1, 0, 3, 2})}, b.like(x, {4, 1, 4, 4}))};
    case ReverseV2: return {b.op(code, {x, b.int32s({2})}, b.like(x))};
    case Tile: return {b.op(code, {x, b.int32s({1, 2, 1, 1})}, b.like(x, {1, 8, 4, 4}))};
    case BroadcastTo: return {b.op(code, {x, b.int32s({3, 4, 4, 4})}, b.like(x, {3, 4, 4, 4}))};
    case Gather: return {b.op(code, {x, b.int32s({3, 0})}, b.like(x, {1, 2, 4, 4}), {{"axis", 1}})};
    case Fill:
        return {
            b.op(code, {b.int32s({1, 4, 4, 4}), b.integers({}, b.at(x).type, {5}, b.at(x).quantization)}, b.like(x)),
            x};
    case ZerosLike: return {b.op(code, {x}, b.like(x)), x};
    case SelectV2:
        return {b.op(code,
                     {b.integers({4}, TensorType::Bool, {1, 0, 0, 1}), x,
                      b.integers({}, b.at(x).type, {5}, b.at(x).quantization)},
                     b.like(x))};
    case DepthToSpace: return {b.op(code, {x}, b.like(x, {1, 8, 8, 1}), {{"block_size", 2}})};
    case SpaceToDepth: return {b.op(code, {x}, b.like(x, {1, 2, 2, 16}), {{"block_size", 2}})};
    case SpaceToBatchNd: return {b.op(code, {x, b.int32s({2, 2}), pairs(2, {1, 1, 0, 0})}, b.like(x, {4, 3, 2, 4}))};
    case BatchToSpaceNd:
        return {b.op(code, {b.reshape(x, {4, 2, 2, 4}), b.int32s({2, 2}), pairs(2, {1, 0, 0, 0})},
                     b.like(x, {1, 3, 4, 4}))};
    default: return {};
    }
}

std::vector<int> addElementwise(GraphBuilder& b, OpCode code, int x) {
    using enum OpCode;
    const TensorType type = b.at(x).type;
    const int y = b.like(x);
    switch (code) {
    case Add:
    case Sub:
    case Mul:
    case Maximum:
    case Minimum:
    case Prelu:
    case SquaredDifference: return {b.binary(code, x, b.integers({4}, type, {3, 50, 7, 100}, b.at(x).quantization))};
    case Div: return {b.op(code, {x, b.integers({4}, type, {3, -50, 7, 100})}, y)};
    case Equal:
    case NotEqual:
    case Greater:
    case GreaterEqual:
    case Less:
    case LessEqual:
        return {b.op(code, {x, b.integers({4}, type, {3, 50, 7, 100}, b.at(x).quantization)},
                     b.tensor({1, 4, 4, 4}, TensorType::Bool))};
    case Cast:
        return {
            b.op(code, {x}, b.tensor({1, 4, 4, 4}, type == TensorType::Int32 ? TensorType::Int16 : TensorType::Int32))};
    case Logistic:
    case Tanh:
        b.at(y).quantization = type == TensorType::Int16 ? Quantization::perTensor(0x1p-15F)
                               : code == Tanh ? Quantization::perTensor(0x1p-7F, model::integerRange(type).min + 128)
                                              : Quantization::perTensor(0x1p-8F, model::integerRange(type).min);
        break;
    case Log:
    case Rsqrt: b.at(y).quantization.scale[0] *= 64; break;
    default: break;
    }
    return kernels::isElementwise(code) ? std::vector{b.op(code, {x}, y)} : std::vector<int>();
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySupportedOperatorIsJudgedInEveryType_data() {
        QTest::addColumn<OpCode>("code");
        QTest::addColumn<TensorType>("type");
        QTest::addColumn<bool>("isPlain");
        for (const Support& support : supportedOperators()) {
            for (const auto& [trait, type] :
                 {std::pair(kUInt8, TensorType::UInt8), std::pair(kInt8, TensorType::Int8),
                  std::pair(kInt16, TensorType::Int16), std::pair(kInt32, TensorType::Int32)}) {
                // The sweeps of the lowerings verify the fused LSTM, in its one type.
                if ((support.traits & trait) == 0 || support.code == OpCode::UnidirectionalSequenceLstm) {
                    continue;
                }
                const std::string name = model::operatorName({.code = support.code}) + ' ' + model::typeName(type);
                if (trait != kInt32) {
                    QTest::addRow("%s", name.c_str()) << support.code << type << false;
                }
                if (trait == kInt32 || (support.traits & kScaled) == 0) {
                    QTest::addRow("%s, not quantized", name.c_str()) << support.code << type << true;
                }
            }
        }
    }

    void everySupportedOperatorIsJudgedInEveryType() {
        QFETCH(OpCode, code);
        QFETCH(TensorType, type);
        QFETCH(bool, isPlain);
        GraphBuilder b;
        // Plain integers reach the NPU only beside quantized data.
        const int data = b.input({1, 4, 4, 4}, isPlain ? TensorType::Int8 : type);
        const int x = isPlain ? b.op(OpCode::Cast, {b.conv(data, 4)}, b.tensor({1, 4, 4, 4}, type)) : data;
        const int firstAdded = b.subgraph().tensorCount();
        std::vector<int> outputs;
        for (const auto add : {addLayer, addMovement, addElementwise}) {
            outputs = outputs.empty() ? add(b, code, x) : outputs;
        }
        QVERIFY2(!outputs.empty(), "this test needs a model of the new operator");
        for (int tensor = firstAdded; isPlain && tensor < b.subgraph().tensorCount(); ++tensor) {
            b.at(x).quantization = b.at(tensor).quantization = {};
        }
        const model::Model source = b.finish(outputs);
        const bool needsU85 = std::ranges::count(compile::front::findSupport(code)->rules, compile::Rule::Family) > 0;
        const compile::Compiled result =
            compile::compile(source, {.target = {npu::acceleratorNamed(needsU85 ? "ethos-u85-128" : "ethos-u55-128")}});
        QVERIFY2(result.placement.back().device == compile::Device::Npu, result.placement.back().rule.c_str());
        QCOMPARE(test::doubtsAbout(test::check(source, result.model)), "");
    }

    // The compiler folds constants and makes tables with the kernels, so those are all that it can.
    void everyKernelHasAShapeRule() {
        int kernelCount = 0;
        for (int number = 0; number <= static_cast<int>(OpCode::StablehloCase); ++number) {
            const auto code = static_cast<OpCode>(number);
            QVERIFY2(!kernels::hasKernel(code) || kernels::hasShapeRule(code),
                     model::operatorName({.code = code}).c_str());
            kernelCount += kernels::hasKernel(code) ? 1 : 0;
        }
        QCOMPARE_GT(kernelCount, std::ssize(supportedOperators()));
    }
};

CARINA_TEST(CoverageTest)
#include "coverage_test.moc"
