#include "kernels/evaluate.h"
#include "kernels/numbers.h"
#include "kernels/output_shapes.h"
#include "kernels/scaling.h"
#include "model/builder.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::kernels;
using model::OpCode;
using model::Quantization;
using model::TensorType;

class EvaluateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void multipliersAtTheirEdges() {
        QCOMPARE(quantizeMultiplier(0.75), (Multiplier{3 << 29, 0}));
        QCOMPARE(quantizeMultiplier(-0.25), (Multiplier{-(1 << 30), -1}));
        QCOMPARE(quantizeMultiplier(1 - 0x1p-40), (Multiplier{1 << 30, 1}));
        QCOMPARE(quantizeMultiplier(0x1p-32), (Multiplier{1 << 30, -31}));
        QCOMPARE(quantizeMultiplier(0x1p-33), Multiplier{});
        QCOMPARE(shortMantissa({INT32_MAX, 0}), 32767);
    }

    void doubleRoundingRoundsTwice() {
        const Multiplier quarter = quantizeMultiplier(0.25);
        QCOMPARE(rescale(1, quarter), 1); // 1/2 becomes 1, and so does its half.
        QCOMPARE(rescaleWide(1, quarter), 0);
        QCOMPARE(rescale(-2, quarter), -1);
        QCOMPARE(rescaleWide(-2, quarter), 0);
    }

    void onlyClampsHaveARange() {
        const model::Tensor output{.type = TensorType::Int8, .quantization = Quantization::perTensor(0.1F, -20)};
        QCOMPARE(activationRange(model::Activation::Relu6, output)->min, -20);
        QCOMPARE(activationRange(model::Activation::Relu6, output)->max, 40);
        QVERIFY(!activationRange(model::Activation::Tanh, output));
    }

    void aFloatIslandBecomesOneTable() {
        model::GraphBuilder b;
        const int x = b.input({2, 3}, TensorType::Int8, Quantization::perTensor(0.5F, -128));
        const int real = b.dequantize(x);
        const int twos = b.constant({3}, TensorType::Float32, Bytes::copyOf(std::vector{2.0F, 2.0F, 2.0F}));
        const int root = b.op(OpCode::Sqrt, {b.binary(OpCode::Mul, real, twos)}, b.like(real));
        const int y = b.quantize(root, TensorType::UInt8, Quantization::perTensor(0.1F, 0));
        const Integers table = widen(tabulate(b.subgraph(), std::array{0, 1, 2, 3}, x, y).value(), TensorType::UInt8);
        QCOMPARE(table.size(), 256U);
        QCOMPARE((Integers{table[0], table[2], table[100], table[255]}), (Integers{0, 14, 100, 160}));

        b.at(twos).data = Bytes::copyOf(std::vector{2.0F, 2.0F, 3.0F});
        QVERIFY(!tabulate(b.subgraph(), std::array{0, 1, 2, 3}, x, y));
        const int probabilities = b.softmax(x);
        QVERIFY(!tabulate(b.subgraph(), std::array{4}, x, probabilities));
    }

    void foldingNeedsConstantsOrStaticShapes() {
        model::GraphBuilder b;
        const int x = b.input({1, 4, 6});
        b.op(OpCode::Shape, {x}, b.tensor({3}, TensorType::Int32));
        b.op(OpCode::Relu, {x}, b.like(x));
        const model::Subgraph& graph = b.subgraph();
        QCOMPARE(widen(fold(graph, graph.op(0)).value()[0], TensorType::Int32), (Integers{1, 4, 6}));
        QVERIFY(!fold(graph, graph.op(1)));
        b.at(x).shapeSignature = {1, -1, 6};
        QVERIFY(!fold(graph, graph.op(0)));
    }

    void arithmeticOnShapesFolds() {
        model::GraphBuilder b;
        const int a = b.int32s({5, 1, 3});
        b.op(OpCode::AddN, {a, a, b.int32s({1, 2, 3})}, b.like(a));
        b.op(OpCode::BroadcastArgs, {a, b.int32s({4, 1})}, b.like(a));
        b.op(OpCode::ReduceProd, {a, b.int32s({0})}, b.like(a, {}));
        const auto folded = [&](int op) {
            return widen(fold(b.subgraph(), b.subgraph().op(op)).value()[0], TensorType::Int32);
        };
        QCOMPARE(folded(0), (Integers{11, 4, 9}));
        QCOMPARE(folded(1), (Integers{5, 4, 3}));
        QCOMPARE(folded(2), (Integers{15}));
    }

    void vectorsOfLengthsMayBeEmpty() {
        model::GraphBuilder b;
        const int a = b.int32s({5, 3});
        const int none = b.like(a, {0});
        b.append(OpCode::SplitV, {a, b.int32s({1, 0, 1}), b.int32s({0})}, {b.like(a, {1}), none, b.like(a, {1})});
        b.op(OpCode::ReduceProd, {none, b.int32s({0})}, b.like(a, {}));
        const std::vector<Bytes> parts = evaluate(b.subgraph(), b.subgraph().op(0), {}).outputs;
        QVERIFY(parts[1].empty());
        QCOMPARE(widen(parts[2], TensorType::Int32), Integers{3});
        QCOMPARE(widen(evaluate(b.subgraph(), b.subgraph().op(1), {}).outputs[0], TensorType::Int32), Integers{1});
    }

    void operatorsWithoutAKernelHaveShapesToo() {
        using Shapes = std::vector<model::Shape>;
        model::GraphBuilder b;
        const auto shapesOf = [&](OpCode code, std::vector<int> inputs, size_t count = 1) {
            const model::Operator& op =
                b.append(code, std::move(inputs), std::vector(count, b.tensor({1}, TensorType::Int8)));
            return outputShapes(b.subgraph(), op, {});
        };
        const int x = b.input({6, 4}, TensorType::Float32);
        const int ids = b.input({6}, TensorType::Int32);
        const int three = b.int32s({3});
        QCOMPARE(shapesOf(OpCode::TopKV2, {x, three}, 2), (Shapes{{6, 3}, {6, 3}}));
        QCOMPARE(shapesOf(OpCode::NonMaxSuppressionV5, {x, ids, three}, 3), (Shapes{{3}, {3}, {}}));
        QCOMPARE(shapesOf(OpCode::UnsortedSegmentSum, {x, ids, three}), (Shapes{{3, 4}}));
        QCOMPARE(shapesOf(OpCode::Dilate, {x, b.int32s({2, 3})}), (Shapes{{11, 10}}));
        QCOMPARE(shapesOf(OpCode::Bitcast, {x}), (Shapes{{6, 4, 4}}));
        QCOMPARE(shapesOf(OpCode::MatrixDiag, {x}), (Shapes{{6, 4, 4}}));
        QVERIFY(!shapesOf(OpCode::Where, {x}));
        QVERIFY(!shapesOf(OpCode::Fill, {ids, three}));
        QCOMPARE(test::failureCode([&] { shapesOf(OpCode::Atan2, {x, ids}); }), kInconsistent);
    }

    void anInputWithTheScaleZeroCountsAsZero() {
        model::GraphBuilder b;
        const int zeros = b.integers({2}, TensorType::Int8, {0, 0}, Quantization::perTensor(0));
        const int x = b.integers({2}, TensorType::Int8, {-7, 90}, Quantization::perTensor(0.5F));
        b.op(OpCode::Add, {zeros, x}, b.like(x));
        QCOMPARE(widen(fold(b.subgraph(), b.subgraph().op(0)).value()[0], TensorType::Int8), (Integers{-7, 90}));
    }

    void packedWeightsAreUnpacked() {
        model::GraphBuilder b;
        const Quantization unit = Quantization::perTensor(1);
        const int x = b.integers({1, 3}, TensorType::Int8, {1, 10, -3}, unit);
        const int weights = b.integers({2, 3}, TensorType::Int4, {-8, 7, 1, 0, -1, 2}, unit);
        b.op(OpCode::FullyConnected, {x, weights}, b.like(x, {1, 2}));
        QCOMPARE(widen(fold(b.subgraph(), b.subgraph().op(0)).value()[0], TensorType::Int8), (Integers{59, -16}));
    }

    void overflowInTheReferenceIsFlagged() {
        model::GraphBuilder b;
        const int x = b.integers({2}, TensorType::Int16, {30000, 30000}, Quantization::perTensor(1));
        b.op(OpCode::Sum, {x, b.int32s({0})}, b.like(x, {1}));
        QVERIFY(evaluate(b.subgraph(), b.subgraph().op(0), {}).undefined);
        QVERIFY(!fold(b.subgraph(), b.subgraph().op(0)));
    }
};

CARINA_TEST(EvaluateTest)
#include "evaluate_test.moc"
