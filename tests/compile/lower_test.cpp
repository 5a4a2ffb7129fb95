// What lowering saves, what it leaves to the CPU and why, and in which order.

#include "compile/driver/supported_page.h"
#include "compile/front/supported.h"
#include "compile/ir/rule_texts.h"
#include "compile/lower/narrow_sum.h"
#include "compile/lower_fixture.h"
#include "kernels/scaling.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

#include <random>

namespace carina::test {
namespace {

using model::GraphBuilder;
using model::OpCode;
using model::Quantization;
using model::TensorType;

// "CONV+table CPU ADD".
QString stepKinds(const model::Model& source, const compile::Options& options = loweringOptions()) {
    QStringList kinds;
    for (const compile::Step& step : test::translated(source, options).steps) {
        const auto* pass = std::get_if<compile::Pass>(&step.work);
        kinds << (pass == nullptr ? QString("CPU")
                                  : QString::fromStdString(std::string(npu::nameOf(pass->arithmetic.kind))) +
                                        (pass->table == compile::kNone ? "" : "+table"));
    }
    return kinds.join(' ');
}

int logistic(GraphBuilder& b, int x) {
    return b.op(OpCode::Logistic, {x},
                b.tensor(b.at(x).shape, TensorType::Int8, Quantization::perTensor(1.0F / 256, -128)));
}

int inFloat(GraphBuilder& b, OpCode code, int x) {
    const int real = b.dequantize(x);
    return b.quantize(b.op(code, {real}, b.like(real)), b.at(x).type);
}

int pointwise(GraphBuilder& b, int x, int channels = 16) {
    return b.conv(x, channels, {.kernelHeight = 1, .kernelWidth = 1});
}

// A convolution whose result has the quantization of `other`, as the parts of a join have.
int partLike(GraphBuilder& b, int x, int other) {
    const int part = pointwise(b, x);
    b.at(part).quantization = b.at(other).quantization;
    return part;
}

} // namespace

#define EXPECT_STEPS(source, kinds)                                                                                    \
    QCOMPARE(stepKinds(source), QString(kinds));                                                                       \
    QCOMPARE(inexactness(source), QString())

class LowerTest : public QObject {
    Q_OBJECT

    GraphBuilder b_;
    int x_ = 0;

    void expectRefusal(const model::Model& source, const QString& rule, const QString& found) {
        const test::Translated lowered = test::translated(source, loweringOptions());
        QCOMPARE(brokenRules(lowered), rule);
        const compile::Placement& placement = lowered.placement.back();
        QCOMPARE(QString::fromStdString(placement.found.english()), found);
        QVERIFY(placement.reason.english().ends_with('.'));
        const bool hasNoValue = rule.endsWith("pinned") || rule.endsWith("nothing-quantized");
        QVERIFY(hasNoValue || placement.reason.english().find(found.toStdString()) != std::string::npos);
        QVERIFY(!placement.remedy.empty());
        QVERIFY(std::holds_alternative<compile::CpuOperator>(lowered.steps.back().work));

        using namespace compile;
        const front::Support* support = front::findSupport(source.subgraph(0).operators.back().code);
        std::vector<Rule> documented = support == nullptr ? std::vector<Rule>() : support->rules;
        for (int general = 0; general < kGeneralRuleCount; ++general) {
            documented.push_back(static_cast<Rule>(general));
        }
        QVERIFY(std::any_of(documented.begin(), documented.end(), [&](Rule each) {
            return rule == describe(each, npu::Accelerator().family().limits).code;
        }));
    }

private Q_SLOTS:
    void init() {
        b_ = GraphBuilder();
        x_ = b_.input({1, 8, 8, 16});
    }

    void swishJoinsItsConvolution() {
        const int y = b_.conv(x_, 16);
        const model::Model source = b_.finish({b_.binary(OpCode::Mul, y, logistic(b_, y))});
        EXPECT_STEPS(source, "CONV+table");
        QCOMPARE(std::get<compile::Pass>(test::translated(source, loweringOptions()).steps[0].work).sources,
                 (std::vector{0, 1, 2}));

        compile::Options plain = loweringOptions();
        plain.optimisations.rewrites = false;
        QCOMPARE(stepKinds(source, plain), "CONV MAX_POOL+table MUL");
        QCOMPARE(inexactness(source, plain), QString());
    }

    void aTableSparesAResultThatOthersRead() {
        const int y = b_.conv(x_, 16);
        EXPECT_STEPS(b_.finish({y, logistic(b_, y)}), "CONV MAX_POOL+table");
    }

    void aChainRestartsAtAResultThatExistsAnyway() {
        const int y = logistic(b_, b_.conv(x_, 16));
        const int z = b_.quantize(y, TensorType::UInt8);
        EXPECT_STEPS(b_.finish({y, z}), "CONV+table MAX_POOL+table");
    }

    void aLongChainIsOneTable() {
        int y = x_;
        for (int i = 0; i < 100; ++i) {
            y = b_.op(OpCode::LeakyRelu, {y}, b_.like(y), {{"alpha", 0.99}});
        }
        EXPECT_STEPS(b_.finish({y}), "MAX_POOL+table");
    }

    void aPlainReluIsAClamp() {
        const int y = b_.conv(x_, 16);
        EXPECT_STEPS(b_.finish({b_.op(OpCode::Relu, {y}, b_.like(y))}), "CONV");
    }

    void aFloatIslandIsATable() { EXPECT_STEPS(b_.finish({inFloat(b_, OpCode::Sin, x_)}), "MAX_POOL+table"); }

    void aFloatResultOfAnIslandStaysOnTheCpu() {
        const int real = b_.dequantize(x_);
        const int sine = b_.op(OpCode::Sin, {real}, b_.like(real));
        EXPECT_STEPS(b_.finish({real, b_.quantize(sine, TensorType::Int8)}), "MAX_POOL+table CPU");
    }

    void aSplitOfFloatsMovesTheIntegers() {
        const int real = b_.dequantize(x_);
        const std::vector halves{b_.like(real, {1, 8, 8, 8}), b_.like(real, {1, 8, 8, 8})};
        b_.append(OpCode::Split, {b_.int32s({3}), real}, halves, {{"num_splits", 2}});
        const model::Model source =
            b_.finish({b_.quantize(halves[0], TensorType::UInt8), b_.quantize(halves[1], TensorType::UInt8)});
        EXPECT_STEPS(source, "MAX_POOL+table MAX_POOL+table");
        const test::Translated lowered = test::translated(source, loweringOptions());
        QCOMPARE(lowered.placement.size(), size_t{4});
        QVERIFY(lowered.placement[0].device == compile::Device::Npu);
        QCOMPARE(std::get<compile::Pass>(lowered.steps[1].work).sources, (std::vector{0, 3}));
    }

    void unpackingUndoesPacking() {
        const int packed =
            b_.op(OpCode::Pack, {x_, b_.input({1, 8, 8, 16})}, b_.like(x_, {2, 1, 8, 8, 16}), {{"values_count", 2}});
        const std::vector parts{b_.like(x_), b_.like(x_)};
        b_.append(OpCode::Unpack, {packed}, parts, {{"num", 2}});
        EXPECT_STEPS(b_.finish({b_.binary(OpCode::Sub, parts[1], parts[0])}), "SUB");
    }

    void valuesAreComputedOnDemand() {
        const std::vector terms{pointwise(b_, x_, 64), pointwise(b_, x_, 64), pointwise(b_, x_, 64),
                                pointwise(b_, x_, 64)};
        EXPECT_STEPS(b_.finish({b_.add(b_.add(b_.add(terms[0], terms[1]), terms[2]), terms[3])}),
                     "CONV CONV ADD CONV ADD CONV ADD");
    }

    void paddingJoinsItsReader() {
        const int padded = b_.pad(x_, {0, 0, 1, 1, 0, 1, 0, 0});
        EXPECT_STEPS(b_.finish({b_.conv(padded, 8, {.stride = 2, .padding = model::Padding::Valid})}), "CONV");
    }

    void paddedChannelsJoinASum() {
        const int wide = pointwise(b_, x_, 24);
        EXPECT_STEPS(b_.finish({b_.add(b_.pad(x_, {0, 0, 0, 0, 0, 0, 0, 8}), wide)}), "CONV ADD ADD");
    }

    void joinsAndReshapesCopyNothing() {
        const int first = pointwise(b_, x_);
        const int second = partLike(b_, x_, first);
        const int joined = b_.concatenate({b_.reshape(first, {1, 64, 16}), b_.reshape(second, {1, 64, 16})}, 1);
        EXPECT_STEPS(b_.finish({logistic(b_, joined)}), "CONV+table CONV+table");
    }

    void aTableAfterAJoinSparesAPartThatOthersRead() {
        const int first = pointwise(b_, x_);
        const int joined = b_.concatenate({first, partLike(b_, first, first)}, 3);
        const int squashed = logistic(b_, joined);
        const int last = partLike(b_, first, squashed);
        EXPECT_STEPS(b_.finish({b_.concatenate({squashed, last}, 3)}), "CONV CONV+table MAX_POOL+table CONV");
    }

    void aTileIsABroadcast() {
        const int gate = b_.input({1, 1, 1, 16});
        const int tiled = b_.op(OpCode::Tile, {gate, b_.int32s({1, 8, 8, 1})}, b_.like(x_));
        EXPECT_STEPS(b_.finish({b_.binary(OpCode::Mul, tiled, x_)}), "MUL");
    }

    void batchesAroundAConvolutionAreADilation() {
        const int block = b_.int32s({2, 2});
        const auto amounts = [&](int64_t value) {
            return b_.integers({2, 2}, TensorType::Int32, std::vector(4, value));
        };
        const int spread = b_.op(OpCode::SpaceToBatchNd, {x_, block, amounts(2)}, b_.like(x_, {4, 6, 6, 16}));
        const int y = b_.depthwise(spread, {.padding = model::Padding::Valid});
        EXPECT_STEPS(b_.finish({b_.op(OpCode::BatchToSpaceNd, {y, block, amounts(0)}, b_.like(y, {1, 8, 8, 16}))}),
                     "DEPTHWISE");
    }

    void shapeArithmeticAndDeadOperatorsVanish() {
        const int shape =
            b_.op(OpCode::Shape, {x_}, b_.tensor({4}, TensorType::Int32), {{"out_type", TensorType::Int32}});
        b_.conv(x_, 4);
        const int y = pointwise(b_, x_);
        const model::Model source = b_.finish({b_.op(OpCode::Reshape, {y, shape}, b_.like(y))});
        EXPECT_STEPS(source, "CONV");
        const test::Translated lowered = test::translated(source, loweringOptions());
        QVERIFY(lowered.placement[0].device == compile::Device::None);
        QVERIFY(lowered.placement[1].device == compile::Device::None);
    }

    void devicesHandOverAsSeldomAsTheyCan() {
        std::vector<int> outputs;
        for (int branch = 0; branch < 2; ++branch) {
            outputs.push_back(b_.dequantize(pointwise(b_, x_)));
        }
        EXPECT_STEPS(b_.finish(outputs), "CONV CONV CPU CPU");
    }

    void aPassThatGrowsItsDataWaitsForItsReader() {
        const int grown = pointwise(b_, x_, 64);
        const int other = b_.binary(OpCode::Maximum, x_, b_.depthwise(x_));
        const int last = b_.concatenate({b_.dequantize(grown), b_.dequantize(b_.conv(other, 64))}, 3);
        compile::Options options = loweringOptions();
        options.pinnedToCpu = {{.subgraph = 0, .op = 2}};
        const model::Model source = b_.finish({last});
        QVERIFY(stepKinds(source, options).startsWith("DEPTHWISE CPU CONV CONV CPU"));
        QCOMPARE(inexactness(source, options), QString());
    }

    void aConstantPartOfAJoinWaitsForTheOthers() {
        const int late = pointwise(b_, logistic(b_, b_.depthwise(x_)));
        const int border = b_.random({1, 8, 8, 16}, TensorType::Int8, b_.at(late).quantization);
        const model::Model source = b_.finish({b_.concatenate({border, late}, 3)});
        compile::Options options = loweringOptions();
        options.pinnedToCpu = {{.subgraph = 0, .op = 1}};
        QVERIFY(stepKinds(source, options).startsWith("DEPTHWISE CPU"));
        QCOMPARE(inexactness(source, options), QString());
    }

    void aPinnedOperatorGetsDenseOperands() {
        const int y = pointwise(b_, x_);
        const int turned = b_.op(OpCode::Transpose, {y, b_.int32s({0, 2, 1, 3})}, b_.like(y));
        const model::Model source = b_.finish({logistic(b_, turned)});
        compile::Options options = loweringOptions();
        options.pinnedToCpu = {{.subgraph = 0, .op = 2}};
        QCOMPARE(stepKinds(source, options), "CONV CPU"); // it writes the transposed map itself
        QCOMPARE(brokenRules(test::translated(source, options)), "pinned");
        QCOMPARE(inexactness(source, options), QString());
    }

    void aU65RunsOnlyTheFirstSubgraph() {
        b_.nextSubgraph({b_.conv(x_, 4)});
        const model::Model source = b_.finish({b_.conv(b_.input({1, 4, 4, 8}), 4)});
        QCOMPARE(stepKinds(source), "CONV CONV");
        QCOMPARE(brokenRules(test::translated(source, loweringOptions("ethos-u65-256"))), "subgraph");
    }

    void refusesFloats() {
        expectRefusal(b_.finish({b_.conv(b_.input({1, 4, 4, 2}, TensorType::Float32), 4)}), "float-tensor", "FLOAT32");
    }
    void refusesIndexArithmeticAmongFloats() {
        GraphBuilder b;
        const int index = b.input({4}, TensorType::Int32);
        expectRefusal(b.finish({b.input({4}, TensorType::Float32), b.add(index, index)}), "nothing-quantized",
                      "not quantized");
    }
    void refusesCustomOperators() {
        expectRefusal(b_.finish({b_.custom("Mine", {x_}, b_.like(x_))}), "unsupported-operator", "Mine");
    }
    void refusesAFusedTanh() {
        expectRefusal(b_.finish({b_.conv(x_, 4, {.activation = model::Activation::Tanh})}), "fused-activation", "TANH");
    }
    void refusesShuffledWeights() {
        const int y = b_.fullyConnected(b_.input({1, 32}, TensorType::UInt8), 4);
        b_.subgraph().operators.back().options.set("weights_format", 1);
        expectRefusal(b_.finish({y}), "option", "weights_format = SHUFFLED4x16INT8");
    }
    void refusesAHugeKernel() {
        const int y = b_.depthwise(b_.input({1, 70, 70, 1}), {65, 65, 1, model::Padding::Valid});
        expectRefusal(b_.finish({y}), "kernel-size", "65x65");
    }
    void refusesComputedPadding() {
        const int y = b_.op(OpCode::Pad, {x_, b_.input({4, 2}, TensorType::Int32)}, b_.like(x_));
        expectRefusal(b_.finish({y}), "constant-operand", "\"paddings\", which is computed while the model runs");
    }
    void refusesStoredState() {
        const int handle = b_.op(OpCode::VarHandle, {}, b_.tensor({}, TensorType::Resource));
        expectRefusal(b_.finish({x_, handle}), "control", "VAR_HANDLE");
    }
    void failsForAnOpenSize() {
        b_.at(x_).shapeSignature = {1, -1, 8, 16};
        const model::Model source = b_.finish({b_.conv(x_, 4)});
        QCOMPARE(failureCode([&] { compile::compile(source, loweringOptions()); }), "open-shape");
    }
    void refusesACountThatLooksLikeABatch() {
        const int found = b_.op(OpCode::Where, {b_.input({8}, TensorType::Bool)}, b_.tensor({1, 1}, TensorType::Int64));
        const int rows = b_.op(OpCode::GatherNd, {b_.input({8, 4}), found}, b_.tensor({1, 4}));
        const int y = logistic(b_, rows);
        for (const int tensor : {found, rows, y}) {
            b_.at(tensor).shapeSignature = {-1, b_.at(tensor).shape[1]};
        }
        const test::Translated lowered = test::translated(b_.finish({y}), loweringOptions());
        QCOMPARE(brokenRules(lowered), "unsupported-operator unsupported-operator dynamic-shape");
        QCOMPARE(std::ranges::count(lowered.buffers, rows, &compile::Buffer::homeOf), 0);
    }
    void refusesOffsetWeights() {
        const int y = b_.conv(x_, 4);
        b_.at(b_.subgraph().operators.back().inputs[1]).quantization.zeroPoint.assign(4, 3);
        expectRefusal(b_.finish({y}), "weight-zero-point", "3");
    }

    void failsForACompiledModel() {
        const model::Model source = b_.finish({b_.custom("ethos-u", {x_}, b_.like(x_))});
        QCOMPARE(failureCode([&] { test::translated(source, loweringOptions()); }), "already-compiled");
    }

    void fourBitWeightsAreUnpacked() {
        const int y = b_.fullyConnected(b_.input({3, 21}), 7);
        const int weights = b_.random({7, 21}, TensorType::Int4, Quantization::perTensor(0.05F));
        b_.subgraph().operators.back().inputs = {b_.subgraph().inputs[1], weights};
        EXPECT_STEPS(b_.finish({y}), "CONV");
    }

    void narrowSumsEqualTheReferenceOnEveryPair() {
        std::mt19937 engine(1);
        const auto scaled = [&](uint32_t choices) {
            const auto steps = engine() % choices + choices / 4;
            const float scale = static_cast<float>(steps) / static_cast<float>(choices * 16);
            return model::Tensor{.type = TensorType::Int8, .quantization = Quantization::perTensor(scale)};
        };
        int narrowed = 0;
        for (int round = 0; round < 60; ++round) {
            // Few choices give simple ratios, which have many exact ties.
            const uint32_t choices = round % 3 == 0 ? 4 : 1U << 20U;
            const model::Tensor a = scaled(choices);
            const model::Tensor b = scaled(choices);
            const kernels::SumScaling scaling = kernels::sumScaling(a, b, scaled(choices));
            const compile::OperandScales scales{scaling.leftShift, compile::scaleOf(scaling.a),
                                                compile::scaleOf(scaling.b), compile::scaleOf(scaling.output)};
            const int sign = round % 2 == 0 ? 1 : -1;
            const auto formula = compile::lowering::narrowSum(sign > 0 ? npu::OpKind::Add : npu::OpKind::Sub, scales,
                                                              {.zeroPoint = -128}, {.zeroPoint = 5});
            narrowed += formula ? 1 : 0;
            for (int pair = 0; formula && pair < 65536; ++pair) {
                const int64_t first = pair / 256;
                const int64_t second = pair % 256 - 133;
                const int32_t expected =
                    kernels::rescale(kernels::rescale(static_cast<int32_t>(first * (1 << 20)), scaling.a) +
                                         sign * kernels::rescale(static_cast<int32_t>(second * (1 << 20)), scaling.b),
                                     scaling.output);
                const int64_t sum =
                    first * formula->operands.a.multiplier + sign * second * formula->operands.bMultiplier;
                const int shift = formula->scale.shift;
                if ((sum * formula->scale.multiplier + (int64_t{1} << (shift - 1))) >> shift != expected) {
                    QFAIL(qPrintable(QString("round %1, operands %2 and %3").arg(round).arg(first).arg(second)));
                }
            }
        }
        QVERIFY2(narrowed >= 45, qPrintable(QString::number(narrowed)));
    }

    void theOperatorsPageIsCurrent() {
        QFile page(QFINDTESTDATA("../../docs/operators.md"));
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(page.readAll().toStdString(), compile::supportedOperatorsPage());
    }
};

CARINA_TEST(LowerTest)

} // namespace carina::test

#include "lower_test.moc"
