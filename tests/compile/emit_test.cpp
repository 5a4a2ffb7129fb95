#include "compile/lower_fixture.h"
#include "container/container.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using model::GraphBuilder;
using model::Model;
using model::OpCode;
using model::Quantization;
using model::TensorType;
using test::inexactness;
using test::loweringOptions;

namespace {

// Operator 0 is an LSTM, and operator 1 a dense layer.
Model lstmThenDense() {
    GraphBuilder b;
    std::vector<int> inputs(24, model::kAbsent);
    inputs[0] = b.input({1, 1, 8});
    for (int gate = 0; gate < 4; ++gate) {
        inputs[1 + gate] = b.random({8, 8}, TensorType::Int8, Quantization::perTensor(0.003F));
        inputs[5 + gate] = b.random({8, 8}, TensorType::Int8, Quantization::perTensor(0.004F));
        inputs[12 + gate] = b.integers({8}, TensorType::Int32, std::vector<int64_t>(8, 100));
    }
    inputs[18] = b.tensor({1, 8}, TensorType::Int8, Quantization::perTensor(0.007F));
    inputs[19] = b.tensor({1, 8}, TensorType::Int16, Quantization::perTensor(0x1p-11F));
    b.at(inputs[18]).isVariable = b.at(inputs[19]).isVariable = true;
    const int hidden = b.op(OpCode::UnidirectionalSequenceLstm, inputs, b.like(inputs[18], {1, 1, 8}),
                            {{"fused_activation_function", model::Activation::Tanh}});
    for (int index = 0; index < 5; ++index) {
        const int intermediate = b.like(inputs[18], {1});
        b.subgraph().operators.back().intermediates.push_back(intermediate);
    }
    return b.finish({b.fullyConnected(hidden, 4)});
}

// A map is kept across a loop whose body runs on the NPU too.
Model loopBetweenLayers() {
    GraphBuilder b;
    const int kept = b.conv(b.input({1, 8, 8, 8}), 8);
    const model::Tensor carried = b.at(kept);
    const int looped = b.like(kept);
    b.append(OpCode::While, {b.int32s({0}), kept}, {b.tensor({1}, TensorType::Int32), looped},
             {{"cond_subgraph_index", 1}, {"body_subgraph_index", 2}});
    b.nextSubgraph({b.add(kept, looped)});

    const int counter = b.input({1}, TensorType::Int32);
    b.input(carried.shape, carried.type, carried.quantization);
    b.nextSubgraph({b.op(OpCode::Less, {counter, b.int32s({3})}, b.tensor({1}, TensorType::Bool))});

    const int count = b.input({1}, TensorType::Int32);
    const int x = b.input(carried.shape, carried.type, carried.quantization);
    const int next = b.op(OpCode::Add, {count, b.int32s({1})}, b.like(count));
    return b.finish({next, b.quantize(b.conv(b.conv(x, 32), 8), carried.type, carried.quantization)});
}

} // namespace

class EmitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stateOutlivesALaterCpuKernel() {
        const Model source = lstmThenDense();
        for (const char* accelerator : {"ethos-u55-64", "ethos-u65-256"}) {
            compile::Options options = loweringOptions(accelerator);
            QCOMPARE(compile::compile(source, options).model.subgraph(0).operatorCount(), 1);
            options.pinnedToCpu = {{.subgraph = 0, .op = 1}};
            QCOMPARE(inexactness(source, options), QString());
            const Model compiled = compile::compile(source, options).model;
            QCOMPARE(compiled.subgraph(0).operatorCount(), 3);
            QVERIFY(compiled.subgraph(0).op(2).callsNpu());
        }
    }

    void aCpuOperatorsIntermediatesLoseTheirSize() {
        compile::Options options = loweringOptions();
        options.pinnedToCpu = {{.subgraph = 0, .op = 0}};
        QCOMPARE(inexactness(lstmThenDense(), options), QString());
        const model::Subgraph graph = compile::compile(lstmThenDense(), options).model.subgraph(0);
        QCOMPARE(graph.tensor(graph.op(0).intermediates.at(4)).sizeBytes(), 0);
    }

    void aLoopSharesTheArenaWithItsCaller() {
        const Model source = loopBetweenLayers();
        for (const compile::Goal goal : {compile::Goal::Size, compile::Goal::Performance}) {
            compile::Options options = loweringOptions();
            options.goal = goal;
            QCOMPARE(inexactness(source, options), QString());
            QCOMPARE(compile::compile(source, options).calls.back().subgraph, 2);
        }
    }

    void aJoinThatSpansTwoCallsMayBeOverwritten() {
        GraphBuilder b;
        const int first = b.conv(b.input({1, 16, 16, 4}), 8);
        const int second = b.op(OpCode::Relu, {first}, b.like(first));
        const int joined = b.concatenate({first, second, first}, 3);
        compile::Options options = loweringOptions();
        options.goal = compile::Goal::Size;
        options.pinnedToCpu = {{.subgraph = 0, .op = 1}};
        QCOMPARE(inexactness(b.finish({b.binary(OpCode::Mul, joined, joined)}), options), QString());
    }

    void timeStepsShareOneCopyOfTheirWeights() {
        GraphBuilder b;
        int x = b.fullyConnected(b.input({1, 128}), 128);
        const model::Operator layer = b.subgraph().op(0);
        for (int step = 1; step < 10; ++step) {
            const int y =
                b.tensor({1, 128}, TensorType::Int8, Quantization::perTensor(b.at(x).quantization.scaleAt() * 1.5F));
            b.subgraph().operators.emplace_back(layer).inputs = {x, layer.inputs[1]};
            b.subgraph().operators.back().outputs = {y};
            x = y;
        }
        const Model source = b.finish({x});
        QCOMPARE(inexactness(source, loweringOptions("ethos-u65-512")), QString());
        QVERIFY(compile::compile(source, loweringOptions()).constantBytes < int64_t{2} * 128 * 128);
    }

    void anArenaPlanInTheInputIsReplaced() {
        GraphBuilder b;
        Model source = b.finish({b.conv(b.input({1, 8, 8, 8}), 8)});
        const compile::Compiled plain = compile::compile(source, {});
        source.setMetadata(container::kPlanMetadataName,
                           container::encodePlan({std::vector<int32_t>(source.subgraph(0).tensors.size(), 4096)}));
        QVERIFY(compile::compile(source, {}).file == plain.file);
    }
};

CARINA_TEST(EmitTest)
#include "emit_test.moc"
