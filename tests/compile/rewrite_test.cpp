// What converters write with an open batch, and what the rewrites make of it.

#include "base/arithmetic.h"
#include "compile/lower_fixture.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

namespace carina::test {
namespace {

using namespace model;

// Of one kind, or of all.
int passCount(const Model& source, std::optional<npu::OpKind> kind = {}) {
    const test::Translated lowered = test::translated(source, loweringOptions());
    return static_cast<int>(std::ranges::count_if(lowered.steps, [&](const compile::Step& step) {
        const auto* pass = std::get_if<compile::Pass>(&step.work);
        return pass != nullptr && pass->arithmetic.kind == kind.value_or(pass->arithmetic.kind);
    }));
}

// Empty if all of it runs on the NPU, and gives the reference's results.
QString faultsOf(const Model& source) {
    return brokenRules(test::translated(source, loweringOptions())) + inexactness(source);
}

struct Dilated {
    std::vector<int> lengths; // one or two
    std::vector<int> block;
    int taps = 3;
    bool pads = false;
    bool isDepthwise = false;
    int branches = 1;
};

// As TensorFlow writes it: the padding fills the blocks up, and what that adds is cropped.
Model dilatedModel(const Dilated& spec) {
    GraphBuilder b;
    Shape input{1};
    Shape spread{1};
    Shape output{1};
    std::vector<std::int64_t> pads;
    std::vector<std::int64_t> crops;
    for (size_t axis = 0; axis < spec.block.size(); ++axis) {
        const int block = spec.block[axis];
        const int reach = (spec.taps - 1) * block;
        const int padded = spec.lengths[axis] + (spec.pads ? reach : 0);
        const int surplus = roundUp(padded, block) - padded;
        pads.insert(pads.end(), {spec.pads ? reach / 2 : 0, (spec.pads ? reach - reach / 2 : 0) + surplus});
        crops.insert(crops.end(), {0, surplus});
        input.push_back(spec.lengths[axis]);
        spread[0] *= block;
        spread.push_back((padded + surplus) / block);
        output.push_back(padded - reach);
    }
    for (Shape* shape : {&input, &spread, &output}) {
        shape->push_back(8);
    }
    const auto pairs = [&](const auto& values) {
        return b.integers({countOf(spec.block), 2}, TensorType::Int32, values);
    };
    const bool isFlat = spec.block.size() == 1;
    const int x = b.input(input);
    int small = b.op(OpCode::SpaceToBatchNd, {x, b.int32s(spec.block), pairs(pads)}, b.like(x, spread));
    small = isFlat ? b.reshape(small, {spread[0], 1, spread[1], 8}) : small;
    std::vector<int> results;
    for (int branch = 0; branch < spec.branches; ++branch) {
        const WindowSpec window{isFlat ? 1 : spec.taps, spec.taps, 1, Padding::Valid};
        int y = spec.isDepthwise ? b.depthwise(small, window) : b.conv(small, 8, window);
        y = isFlat ? b.reshape(y, {spread[0], b.at(y).shape[2], 8}) : y;
        results.push_back(b.op(OpCode::BatchToSpaceNd, {y, b.int32s(spec.block), pairs(crops)}, b.like(y, output)));
    }
    return b.finish(results);
}

Model maskedModel(TensorType type, std::int64_t filler) {
    constexpr int kSteps = 40;
    GraphBuilder b;
    const int x = b.input({1, 3, kSteps, kSteps}, type);
    std::vector<std::int64_t> causal;
    for (int i = 0; i < kSteps * kSteps; ++i) {
        causal.push_back(i % kSteps <= i / kSteps ? 1 : 0);
    }
    const int shape = b.op(OpCode::Shape, {x}, b.tensor({4}, TensorType::Int32));
    const int all =
        b.op(OpCode::Fill, {shape, b.integers({}, TensorType::Bool, {1})}, b.tensor(b.at(x).shape, TensorType::Bool));
    const int mask =
        b.op(OpCode::LogicalAnd, {all, b.integers({kSteps, kSteps}, TensorType::Bool, causal)}, b.like(all));
    return b.finish(
        {b.op(OpCode::SelectV2, {mask, x, b.integers({}, type, {filler}, b.at(x).quantization)}, b.like(x))});
}

} // namespace

class RewriteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDilatedConvolutionIsOnePass() {
        for (const bool isDepthwise : {false, true}) {
            for (const bool pads : {false, true}) {
                QCOMPARE(passCount(dilatedModel({{21}, {2}, 3, pads, isDepthwise})), 1);
                QCOMPARE(passCount(dilatedModel({{11, 13}, {2, 2}, 3, pads, isDepthwise})), 1);
            }
        }
        QCOMPARE(passCount(dilatedModel({.lengths = {21}, .block = {2}, .pads = true, .branches = 2})), 2);
    }

    void dilatedConvolutionsAreExact() {
        std::mt19937 random(7);
        const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
        for (int round = 0; round < 40; ++round) {
            Dilated spec{.taps = between(1, 4), .pads = round % 2 == 0, .isDepthwise = round % 3 == 0};
            spec.branches = between(1, 2);
            for (int axes = between(1, 2); axes > 0; --axes) {
                spec.block.push_back(between(1, 7));
                spec.lengths.push_back(between(1, 12) + (spec.pads ? 0 : (spec.taps - 1) * spec.block.back()));
            }
            QCOMPARE(faultsOf(dilatedModel(spec)), QString());
        }
    }

    void batchesThatAreReadElsewhereStay() {
        Model source = dilatedModel({{21}, {2}});
        source.subgraph(0).outputs.push_back(source.subgraph(0).op(2).outputs[0]);
        QCOMPARE(faultsOf(source), QString());
    }

    void aTransposedConvolutionMayOutrunItsWindows() {
        GraphBuilder b;
        const int x = b.input({1, 5, 4, 8});
        const int weights = b.random({4, 3, 3, 8}, TensorType::Int8, Quantization::perTensor(0.002F));
        const int bias = b.integers({4}, TensorType::Int32, {-9000, 0, 4000, 20000},
                                    Quantization::perTensor(b.at(x).quantization.scaleAt() * 0.002F));
        const int y = b.op(OpCode::TransposeConv, {b.int32s({1, 12, 14, 4}), weights, x, bias},
                           b.tensor({1, 12, 14, 4}), {{"padding", Padding::Valid}, {"stride_h", 2}, {"stride_w", 3}});
        QCOMPARE(faultsOf(b.finish({y})), QString());
    }

    void aConstantMaskRunsOnTheNpu() {
        QCOMPARE(passCount(maskedModel(TensorType::Int8, -128), npu::OpKind::Max), 0);
        QCOMPARE(faultsOf(maskedModel(TensorType::Int8, -128)), QString());
        QCOMPARE(faultsOf(maskedModel(TensorType::Int8, 5)), QString());
        QCOMPARE(faultsOf(maskedModel(TensorType::Int16, -300)), QString());
    }

    void selectBecomesSelectV2UnlessItChoosesRows() {
        const auto written = [](const Shape& condition) {
            GraphBuilder b;
            const int x = b.input({4, 4});
            const int y = b.op(OpCode::Select, {b.input(condition, TensorType::Bool), x, b.input({4, 4})}, b.like(x));
            return compile::compile(b.finish({y}), loweringOptions()).model.subgraph(0).op(0).code;
        };
        QCOMPARE(written({4, 4}), OpCode::SelectV2);
        QCOMPARE(written({4}), OpCode::Select);
    }

    void aFirstStateMayHaveTheScaleZero() {
        for (const int rows : {1, 300}) {
            GraphBuilder b;
            const Quantization zero = Quantization::perTensor(0);
            const int x = b.input({rows, 16}, TensorType::Int16);
            const int state = b.op(OpCode::Fill, {b.int32s({rows, 16}), b.integers({}, TensorType::Int16, {0}, zero)},
                                   b.tensor({rows, 16}, TensorType::Int16, zero));
            QCOMPARE(faultsOf(b.finish({b.add(x, b.op(OpCode::Mul, {x, state}, b.like(x)))})), QString());
        }
    }

    void aJoinInFloatsIsDoneInIntegers() {
        GraphBuilder b;
        const int real = b.dequantize(b.input({2, 8}));
        const int waves = b.op(OpCode::Sin, {real}, b.like(real));
        const int joined = b.op(OpCode::Concatenation, {real, b.random({2, 3}, TensorType::Float32), waves},
                                b.like(real, {2, 19}), {{"axis", 1}});
        QCOMPARE(faultsOf(b.finish({b.quantize(joined, TensorType::Int8)})), QString());
    }

    void aBroadcastToTheSameShapeDoesNotEndATable() {
        GraphBuilder b;
        const int x = b.input({4, 8});
        const int same = b.op(OpCode::BroadcastTo, {x, b.int32s({4, 8})}, b.like(x));
        const int filler = b.integers({}, TensorType::Int8, {9}, b.at(x).quantization);
        const int isLarge = b.op(OpCode::Greater, {x, filler}, b.tensor({4, 8}, TensorType::Bool));
        QCOMPARE(faultsOf(b.finish({b.op(OpCode::SelectV2, {isLarge, same, filler}, b.like(x))})), QString());
    }
};

CARINA_TEST(RewriteTest)

} // namespace carina::test

#include "rewrite_test.moc"
