// The verifier believes no shape that a file stores.

#include "interpret/interpreter.h"
#include "model/builder.h"
#include "support/test_registry.h"
#include "verify_fixture.h"

using namespace carina;
using namespace carina::test;
using model::Model;
using model::OpCode;
using model::TensorType;
using simulate::Outcome;
using simulate::Verification;

namespace {

// 0 CONV_2D, 1 RESHAPE, 2 RELU.
Model flattening(int side) {
    model::GraphBuilder b;
    const int features = b.conv(b.input({1, side, side, 3}), 4);
    const int flat = b.op(OpCode::Reshape, {features, b.int32s({1, -1})}, b.like(features, {1, 4 * side * side}));
    return b.finish({b.op(OpCode::Relu, {flat}, b.like(flat))});
}

Model withReshapeOnCpu(const Model& source) {
    return compile::compile(source, {.pinnedToCpu = {{0, 1}}}).model;
}

model::Operator& reshapeOf(Model& model) {
    return *std::ranges::find(model.subgraph(0).operators, OpCode::Reshape, &model::Operator::code);
}

} // namespace

class TrueShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReferenceWorksShapesOut() {
        const Job job;
        interpret::Interpreter reference(caseModel("upsampling"), job);
        const model::Subgraph& graph = reference.model().subgraph(0);
        const model::Tensor& output = graph.tensor(graph.outputs[0]);
        const int64_t storedBytes = output.sizeBytes();
        const Bytes input(std::vector<uint8_t>(static_cast<size_t>(graph.tensor(graph.inputs[0]).sizeBytes())));
        const Bytes result = reference.run(0, {&input, 1})[0];
        QVERIFY(reference.lastRun().standIns.empty());
        QCOMPARE(output.sizeBytes(), 8 * storedBytes);
        QCOMPARE(std::ssize(result), output.sizeBytes());
    }

    void filesMadeWithStoredShapesFail() {
        for (const std::string name : {"dilated_conv1d", "upsampling"}) {
            const Verification result = check(caseModel(name), caseModel(name + "_wrong"));
            QCOMPARE(result.outcome, Outcome::Illegal);
        }
    }

    void exportsWithAnOpenBatchAreJudgedWhole() {
        for (const char* name : {"dilated_conv1d", "dilated_conv2d", "upsampling", "dense_on_1x1", "dense_on_sequence",
                                 "lstm_open_batch", "zero_scale_constant"}) {
            QCOMPARE(name + doubtsAbout(check(caseModel(name), compiled(caseModel(name)))), name);
        }
    }

    void openInputSizesAreTheCompiledFiles() {
        Model open = flattening(1);
        open.subgraph(0).tensor(open.subgraph(0).inputs[0]).shapeSignature = {-1, -1, -1, 3};
        const Verification result = check(open, compiled(flattening(6)));
        QCOMPARE(doubtsAbout(result), "");
        QCOMPARE(result.outputs[0].shape, (model::Shape{1, 144}));
        QCOMPARE(check(flattening(1), compiled(flattening(6))).outcome, Outcome::Differs);
    }

    void aCpuOperatorMustStateTheShapeThatItGives() {
        Model damaged = withReshapeOnCpu(flattening(4));
        QCOMPARE(doubtsAbout(check(flattening(4), damaged)), "");
        damaged.subgraph(0).tensor(reshapeOf(damaged).outputs[0]).shape = {2, 32};
        const Verification result = check(flattening(4), damaged);
        QCOMPARE(result.outcome, Outcome::Illegal);
        QVERIFY2(says(result, "which is 1x64 when the model runs"), result.summary.english().c_str());
    }

    void anInconsistentOperatorIsNeverPassedOver() {
        Model source = flattening(4);
        Model twin = withReshapeOnCpu(source);
        for (Model* model : {&source, &twin}) {
            model->subgraph(0).tensor(reshapeOf(*model).inputs[1]).data = Bytes::copyOf(std::vector{1, 32});
        }
        const Verification result = check(source, twin);
        QCOMPARE(result.outcome, Outcome::Unchecked);
        QVERIFY2(says(result, "RESHAPE #1 cannot run"), result.summary.english().c_str());
        QCOMPARE(check(flattening(4), twin).outcome, Outcome::Illegal);
    }

    void anOperatorWithoutAKernelStillHasItsShapeChecked() {
        model::GraphBuilder b;
        const int features = b.conv(b.input({1, 4, 4, 3}), 4);
        const int unknown = b.op(OpCode::LogSoftmax, {features}, b.like(features));
        const Model source = b.finish({b.reshape(unknown, {1, 64})});
        Model damaged = compile::compile(source, {.pinnedToCpu = {{0, 2}}}).model;
        QVERIFY(check(source, damaged).passed());
        damaged.subgraph(0).tensor(reshapeOf(damaged).inputs[0]).shape = {1, 2, 8, 4};
        QCOMPARE(check(source, damaged).outcome, Outcome::Illegal);
    }

    void aTensorThatGrowsInALoopIsLeftToTheRuntime() {
        model::GraphBuilder b;
        const auto growing = [&](int tensor) {
            b.at(tensor).shapeSignature = {-1};
            return tensor;
        };
        const int start = b.input({1}, TensorType::Int32);
        const int grown = b.op(OpCode::While, {start}, growing(b.like(start)),
                               {{"cond_subgraph_index", 1}, {"body_subgraph_index", 2}});
        b.nextSubgraph({grown, b.conv(b.input({1, 4, 4, 3}), 4)});
        const int length =
            b.op(OpCode::Shape, {growing(b.input({1}, TensorType::Int32))}, b.tensor({1}, TensorType::Int32));
        b.nextSubgraph({b.op(OpCode::Less, {length, b.int32s({5})}, b.tensor({1}, TensorType::Bool))});
        const int x = growing(b.input({1}, TensorType::Int32));
        const Model source = b.finish({b.op(OpCode::Concatenation, {x, x}, growing(b.like(x)))});
        const Verification result = check(source, compiled(source));
        QCOMPARE(doubtsAbout(result), "");
        QCOMPARE(result.outputs[0].shape, model::Shape{8});
    }

    void sizesThatDependOnTheDataAreLeftOut() {
        model::GraphBuilder b;
        const int limit = b.input({}, TensorType::Int32);
        const int numbers =
            b.op(OpCode::Range, {b.int32s({0}), limit, b.int32s({1})}, b.tensor({1}, TensorType::Int32));
        b.at(numbers).shapeSignature = {-1};
        const Job job;
        interpret::Interpreter reference(b.finish({numbers}), job);
        reference.run(0, std::array{Bytes::copyOf(std::vector{5})});
        QCOMPARE(reference.lastRun().standIns.size(), 1U);
        QCOMPARE(reference.lastRun().standIns[0].reason.english(), "its sizes depend on the data");
    }
};

CARINA_TEST(TrueShapesTest)
#include "true_shapes_test.moc"
