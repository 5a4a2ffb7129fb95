#include "kernels/numbers.h"
#include "model/builder.h"
#include "model/sample.h"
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

// 0 CONV_2D, 1 DEPTHWISE_CONV_2D, 2 ADD, 3 CONV_2D, 4 MAX_POOL_2D.
Model residual() {
    model::GraphBuilder b;
    const int first = b.conv(b.input({1, 24, 24, 3}), 24, {.activation = model::Activation::Relu});
    return b.finish({b.pool(OpCode::MaxPool2D, b.conv(b.add(first, b.depthwise(first)), 8), {.stride = 2})});
}

// 0 CONV_2D, 1 an operator with no kernel, 2 DEPTHWISE_CONV_2D.
Model sandwich() {
    model::GraphBuilder b;
    const int x = b.conv(b.input({1, 8, 8, 3}), 8);
    return b.finish({b.depthwise(b.custom("Mystery", {x}, b.like(x))), x});
}

model::Tensor& inputOf(Model& model, int op, size_t position) {
    return model.subgraph(0).tensor(model.subgraph(0).op(op).input(position));
}

void addTo(model::Tensor& tensor, size_t element, int64_t amount) {
    kernels::Integers values = kernels::widen(tensor.data, tensor.type);
    values[element] += amount;
    tensor.data = kernels::narrow(values, tensor.type);
}

Model withOperations(const Model& model, npu::OpKind kind, const std::function<void(npu::Operation&)>& change) {
    return withStream(model, [&](npu::Stream& stream) {
        for (npu::Command& command : stream) {
            if (auto* operation = std::get_if<npu::Operation>(&command);
                operation != nullptr && operation->arithmetic.kind == kind) {
                change(*operation);
            }
        }
    });
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSampleMatches() {
        const Verification result = check(model::sampleModel(), compiled(model::sampleModel()));
        QVERIFY2(result.passed(), result.summary.english().c_str());
        QVERIFY(says(result, "Matches the reference kernels exactly on 4 inputs, by simulation."));
    }

    void theFirstWrongOperatorIsNamed_data() {
        QTest::addColumn<bool>("striped");
        QTest::newRow("whole") << false;
        QTest::newRow("striped") << true;
    }

    void theFirstWrongOperatorIsNamed() {
        QFETCH(bool, striped);
        const Model sound = compiled(residual(), striped ? compile::Goal::Size : compile::Goal::Performance);
        const Verification slightly =
            check(residual(), withOperations(sound, npu::OpKind::Add, [](npu::Operation& add) {
                      add.arithmetic.ofmScale->multiplier += 1 << 24;
                  }));
        QCOMPARE(slightly.outcome, Outcome::Differs);
        QVERIFY2(says(slightly, "The first operator that differs is ADD #2"), slightly.summary.english().c_str());
        const Verification wholly =
            check(residual(), withOperations(sound, npu::OpKind::Depthwise,
                                             [](npu::Operation& op) { op.arithmetic.ofm.zeroPoint += 40; }));
        QCOMPARE(wholly.outcome, Outcome::Differs);
        QCOMPARE(wholly.firstDifference.op, 1);
    }

    void oneWrongStripeIsTracedThoughTheOthersAreRight() {
        const Model sound = compiled(residual(), compile::Goal::Size);
        for (const int offset : {1, 40}) {
            int stripe = 0;
            const Model damaged = withOperations(sound, npu::OpKind::Depthwise, [&](npu::Operation& op) {
                op.arithmetic.ofm.zeroPoint += ++stripe == 2 ? offset : 0;
            });
            QVERIFY(stripe > 2);
            const Verification result = check(residual(), damaged);
            QVERIFY2(says(result, "The first operator that differs is DEPTHWISE_CONV_2D #1"),
                     result.summary.english().c_str());
        }
    }

    void parametersThatNoInputRevealsAreStillChecked() {
        // Only an input that follows the signs of all its weights lifts this channel above the ReLU.
        Model original = residual();
        addTo(inputOf(original, 0, 2), 5, -150'000);
        for (const size_t position : {1, 2}) {
            Model changed = original;
            addTo(inputOf(changed, 0, position), position == 1 ? 5 * 27 : 5, 1);
            const Verification result = check(original, compiled(changed));
            QCOMPARE(result.outcome, Outcome::Differs);
            QVERIFY2(says(result, position == 1 ? "CONV_2D #0 differs in output channel 5: weight 0"
                                                : "output channel 5: the bias"),
                     result.summary.english().c_str());
        }
    }

    void aParameterThatCannotMatterMayDiffer() {
        Model original = residual();
        addTo(inputOf(original, 0, 2), 5, -10'000'000);
        Model changed = original;
        addTo(inputOf(changed, 0, 2), 5, 1000);
        QVERIFY(check(original, compiled(changed)).passed());
    }

    void anErrorThatAnArgMaxHidesIsFound() {
        model::GraphBuilder b;
        const int x = b.input({1, 1, 1, 100});
        const int scores = b.add(x, b.input({1, 1, 1, 100}));
        const Model original =
            b.finish({b.op(OpCode::ArgMax, {scores, b.int32s({3})}, b.tensor({1, 1, 1}, TensorType::Int32),
                           {{"output_type", TensorType::Int32}})});
        const Model sound = compile::compile(original, {.pinnedToCpu = {{0, 1}}}).model;
        const Verification result = check(original, withOperations(sound, npu::OpKind::Add, [](npu::Operation& add) {
                                              add.arithmetic.activation.min = -90;
                                          }));
        QCOMPARE(result.outcome, Outcome::Differs);
        QCOMPARE(result.firstDifference, (Location{0, 0, scores}));
    }

    void aMissingWaitIsIllegalThoughTheValuesAreRight() {
        model::GraphBuilder b;
        const int x = b.input({1, 8, 8, 8});
        const Model original = b.finish({b.op(
            OpCode::Tanh, {x}, b.tensor({1, 8, 8, 8}, TensorType::Int8, model::Quantization::perTensor(0x1p-7F)))});
        const Model racing = withStream(compiled(original), [](npu::Stream& stream) {
            std::erase_if(stream,
                          [](const npu::Command& command) { return std::holds_alternative<npu::Wait>(command); });
        });
        QCOMPARE(check(original, racing).outcome, Outcome::Illegal);
    }

    void damagedWeightStreamsFail() {
        Model damaged = compiled(residual());
        model::Tensor& constants = inputOf(damaged, 0, 1);
        constants.data = Bytes(std::vector<uint8_t>(constants.data.size(), 0xFF));
        const Verification result = check(residual(), damaged);
        QCOMPARE(result.outcome, Outcome::Illegal);
        QVERIFY2(says(result, "of ethos-u #0"), result.summary.english().c_str());
        QVERIFY(result.findings.empty());
    }

    void readingUnwrittenMemoryIsCalledOut() {
        const Model skipping = withStream(compiled(residual()), [](npu::Stream& stream) {
            stream.erase(std::ranges::find_if(
                stream, [](const npu::Command& command) { return std::holds_alternative<npu::Operation>(command); }));
        });
        const Verification result = check(residual(), skipping);
        QCOMPARE(result.outcome, Outcome::Differs);
        QCOMPARE(std::ranges::count(result.findings, "reads-unwritten", &Diagnostic::code), 1);
    }

    void bothSidesOfAnOperatorWithoutAKernelAreChecked() {
        const Verification result = check(sandwich(), compiled(sandwich()));
        QVERIFY(result.passed() && says(result, "Left out: Mystery #1"));
        QCOMPARE(result.leftOut.size(), 1U);
        QVERIFY(result.outputs[0].data.empty() && !result.outputs[1].data.empty());
        for (const int op : {0, 2}) {
            Model changed = sandwich();
            changed.subgraph(0).op(op).options.set("fused_activation_function", model::Activation::Relu);
            QCOMPARE(check(sandwich(), compiled(changed)).firstDifference.op, op);
        }
    }

    void anOperatorIsLeftOutInATypeThatItsKernelLacks() {
        const Verification result = check(caseModel("gelu16"), compiled(caseModel("gelu16")));
        QVERIFY2(result.passed() && says(result, "Left out: GELU #4"), result.summary.english().c_str());
    }

    void whatCannotBeJudgedDoesNotPass() {
        Model replaced = sandwich();
        replaced.subgraph(0).op(1) = {.code = OpCode::Relu,
                                      .inputs = replaced.subgraph(0).op(1).inputs,
                                      .outputs = replaced.subgraph(0).op(1).outputs};
        const Verification result = check(sandwich(), compiled(replaced));
        QCOMPARE(result.outcome, Outcome::Unchecked);
        QVERIFY(says(result, "Mystery #1"));
    }

    void everySignatureIsRun() {
        model::GraphBuilder b;
        b.nextSubgraph({b.conv(b.input({1, 6, 6, 3}), 8)});
        Model original = b.finish({b.depthwise(b.input({1, 5, 5, 8}))});
        original.signatures = {{.key = "first", .subgraph = 0}, {.key = "second", .subgraph = 1}};
        QVERIFY(check(original, compiled(original)).passed());
        Model changed = original;
        changed.subgraph(1).op(0).options.set("fused_activation_function", model::Activation::Relu);
        const Verification result = check(original, compiled(changed));
        QVERIFY2(says(result, "DEPTHWISE_CONV_2D #0 of subgraph 1"), result.summary.english().c_str());
    }

    void theUsersInputsAreQuantizedAndTheirOutputsKept() {
        model::GraphBuilder b;
        const int x = b.input({1, 2}, TensorType::Int8, model::Quantization::perTensor(0.5F, 10));
        const Model original = b.finish({b.op(OpCode::Relu, {x}, b.like(x))});
        model::Tensor array{.shape = {3, 2},
                            .data = Bytes::copyOf(std::vector{1.0F, -1.0F, 0.0F, 2.5F, 900.0F, -3.0F})};
        const Verification result = check(original, compiled(original), {.inputs = {array}});
        QVERIFY(result.passed() && says(result, "on 3 inputs"));
        QCOMPARE(result.outputs[0].shape, (model::Shape{3, 1, 2}));
        QCOMPARE(kernels::widen(result.outputs[0].data, TensorType::Int8),
                 (kernels::Integers{12, 10, 10, 15, 127, 10}));

        array.shape = {2, 3};
        QCOMPARE(test::failureCode([&] { check(original, compiled(original), {.inputs = {array}}); }), "bad-input");
    }

    void realValuesThatAnInputCannotHoldAreReported() {
        const model::Quantization unit = model::Quantization::perTensor(0x1p-7F);
        const model::Tensor array{
            .shape = {1, 8}, .data = Bytes::copyOf(std::vector{1.0F, -1.0F, 0.5F, 255.0F, INFINITY, -3.0F, NAN, 0.0F})};
        for (const bool floatEdge : {false, true}) {
            model::GraphBuilder b;
            const int x = floatEdge ? b.quantize(b.input({1, 8}, TensorType::Float32), TensorType::Int8, unit)
                                    : b.input({1, 8}, TensorType::Int8, unit);
            const Model original = b.finish({b.op(OpCode::Relu, {x}, b.like(x))});
            const Verification result = check(original, compiled(original), {.inputs = {array}});
            QVERIFY(result.passed());
            QCOMPARE(result.findings.size(), 2U);
            QCOMPARE(result.findings[0].code, "input-clipped");
            QVERIFY(QString::fromStdString(result.findings[0].message.english()).contains("37.5% (3 of 8)"));
            QCOMPARE(result.findings[1].code, "input-nan");
            QVERIFY(QString::fromStdString(result.findings[1].message.english()).contains("12.5% (1 of 8)"));
            if (!floatEdge) {
                QCOMPARE(kernels::widen(result.outputs[0].data, TensorType::Int8),
                         (kernels::Integers{127, 0, 64, 127, 127, 0, 0, 0}));
            }
        }
    }

    void aFileWithNoNpuOperatorDoesNotPass() {
        const Verification result = check(caseModel("se"), caseModel("se"));
        QCOMPARE(result.outcome, Outcome::Unchecked);
        QVERIFY(says(result, "no NPU operator"));
        const Verification accepted = check(residual(), residual(), {.inferences = 1, .acceptsCpuOnly = true});
        QVERIFY(accepted.passed() && says(accepted, "Nothing runs on the NPU") && !says(accepted, "Matches"));
    }

    void laterOperatorsMayFillAConcatenation() {
        QVERIFY(check(caseModel("partial_concat"), caseModel("partial_concat_vela")).passed());
    }

    void aMatrixProductMayHaveAScaleForEachColumn() {
        Model source = caseModel("matmul_per_channel");
        const Model sound = compiled(source);
        QCOMPARE(doubtsAbout(check(source, sound)), "");
        inputOf(source, 0, 1).quantization.scale[2] *= 1.01F;
        QCOMPARE(check(source, sound).outcome, Outcome::Differs);
    }

    // TensorFlow Lite gives 1 on a PC, from a shift by a negative count.
    void aValueLessItselfIsZeroAtAnyScale() {
        const Verification result = check(caseModel("sub_self"), compiled(caseModel("sub_self")));
        QVERIFY(result.passed() && says(result, "no defined result at the scales of SUB #0"));
        QCOMPARE(kernels::widen(result.outputs[0].data, TensorType::Int8), kernels::Integers(8, 0));

        model::GraphBuilder b;
        const Model saturating =
            b.finish({b.op(OpCode::Sub, {b.input({1, 64}), b.input({1, 64})},
                           b.tensor({1, 64}, TensorType::Int8, model::Quantization::perTensor(1e-9F)))});
        QCOMPARE(doubtsAbout(check(saturating, compiled(saturating))), "");
    }

    void filesThatDoNotBelongTogether() {
        QVERIFY(says(check(residual(), compiled(sandwich())), "INT8 1x24x24x3"));
        QCOMPARE(test::failureCode([&] { check(compiled(residual()), residual()); }), "already-compiled");
    }

    void cancellingIsNoVerdict() {
        const compile::Compiled result = compile::compile(residual(), {});
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const Text&, double fraction) {
                          if (fraction > 0) {
                              stop.request_stop();
                          }
                      }};
        QCOMPARE(test::failureCode(
                     [&] { simulate::verify(residual(), model::readModel(result.file), result.file.span(), {}, job); }),
                 "cancelled");
    }
};

CARINA_TEST(VerifyTest)
#include "verify_test.moc"
