#include "analysis/consistency.h"
#include "model/builder.h"
#include "model/sample.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::model;
using carina::analysis::checkConsistency;

namespace {

// Tensors: 0 image, 1 weights, 2 bias, 3 features, 4 pooled, 5 shift, 6 shifted, 7 new shape, 8 flat, 9 matrix, 10
// bias, 11 scores.
Model classifier() {
    GraphBuilder b;
    const int features = b.conv(b.input({1, 8, 8, 3}), 8);
    const int pooled = b.pool(OpCode::MaxPool2D, features, {2, 2, 2, Padding::Valid});
    return b.finish({b.fullyConnected(b.reshape(b.add(pooled, b.random({8})), {1, 128}), 5)});
}

std::string firstCode(const Model& model) {
    const std::vector<Diagnostic> findings = checkConsistency(model);
    return findings.empty() ? "" : findings[0].code;
}

struct Damage {
    const char* code;
    void (*apply)(Subgraph&);
};

struct ShapeCase {
    OpCode code;
    std::vector<Shape> inputs;
    std::vector<std::vector<int>> constants; // Follow the inputs.
    Options options;
    std::vector<Shape> outputs;
};

ShapeCase shapeCase(OpCode code, std::vector<Shape> inputs, std::vector<std::vector<int>> constants,
                    std::initializer_list<OptionSetting> options, std::vector<Shape> outputs) {
    return {code, std::move(inputs), std::move(constants), Options::of(code, options), std::move(outputs)};
}

Model modelOf(const ShapeCase& row) {
    GraphBuilder b;
    Operator op{.code = row.code, .options = row.options};
    for (const Shape& shape : row.inputs) {
        op.inputs.push_back(b.input(shape));
    }
    for (const std::vector<int>& values : row.constants) {
        const bool comesFirst = row.code == OpCode::Split || row.code == OpCode::TransposeConv;
        op.inputs.insert(comesFirst ? op.inputs.begin() : op.inputs.end(), b.int32s(values));
    }
    for (const Shape& shape : row.outputs) {
        op.outputs.push_back(b.tensor(shape));
    }
    b.subgraph().operators.push_back(op);
    return b.finish(op.outputs);
}

// Subgraphs 0 to `depth`, each calling the next; the last calls `last`, if that is one.
Model nestedCalls(int depth, int last) {
    Model model;
    for (int index = 0; index <= depth; ++index) {
        const int callee = index < depth ? index + 1 : last;
        Subgraph& subgraph = model.subgraphs.emplace_back();
        if (callee >= 0) {
            subgraph.operators = {{.code = OpCode::CallOnce,
                                   .options = Options::of(OpCode::CallOnce, {{"init_subgraph_index", callee}})}};
        }
    }
    return model;
}

} // namespace

class ConsistencyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundModelsHaveNoFindings() {
        QCOMPARE(firstCode(classifier()), "");
        QCOMPARE(firstCode(sampleModel()), "");
        for (const TensorType type : {TensorType::UInt8, TensorType::Int16, TensorType::Float32}) {
            GraphBuilder b;
            const int x =
                b.depthwise(b.conv(b.input({1, 9, 9, 2}, type), 4, {.padding = Padding::Valid, .dilation = 2}), {}, 2);
            QCOMPARE(firstCode(b.finish({b.softmax(b.mean(b.pad(x, {0, 0, 1, 2, 0, 0, 0, 0}), {1, 2}))})), "");
        }
    }

    void eachFaultIsNamed() {
        const std::vector<Damage> damages = {
            {"unknown-type", [](Subgraph& g) { g.tensor(3).type = static_cast<TensorType>(kUnknownTypeBase + 99); }},
            {"bad-shape", [](Subgraph& g) { g.tensor(3).shape[1] = -8; }},
            {"bad-shape", [](Subgraph& g) { g.tensor(0).shape.assign(4, INT32_MAX); }},
            {"buffer-size", [](Subgraph& g) { g.tensor(1).data = g.tensor(1).data.slice(0, 10); }},
            {"buffer-size", [](Subgraph& g) { g.tensor(9).shape[0] += 1 << 25; }},
            {"missing-data", [](Subgraph& g) { g.tensor(5) = {.shape = {8}, .externalBuffer = 1}; }},
            {"compressed-data", [](Subgraph& g) { g.tensor(5).compression = 1; }},
            {"variable-with-data", [](Subgraph& g) { g.tensor(5).isVariable = true; }},
            {"bad-sparsity", [](Subgraph& g) { g.tensor(9).sparsity.emplace(); }},
            {"bad-scale", [](Subgraph& g) { g.tensor(11).quantization.scale = {0}; }},
            {"bad-scale", [](Subgraph& g) { g.tensor(1).quantization.scale[3] = NAN; }},
            {"bad-scale", [](Subgraph& g) { g.tensor(1).quantization = {}; }},
            {"bad-zero-point", [](Subgraph& g) { g.tensor(0).quantization.zeroPoint = {128}; }},
            {"bad-zero-point", [](Subgraph& g) { g.tensor(1).quantization.zeroPoint.resize(3); }},
            {"scale-count", [](Subgraph& g) { g.tensor(1).quantization.axis = 1; }},
            {"quantized-dimension", [](Subgraph& g) { g.tensor(1).quantization.axis = 4; }},
            {"cycle", [](Subgraph& g) { g.op(2).inputs[1] = 6; }},
            {"cycle", [](Subgraph& g) { g.op(1).inputs[0] = 6; }},
            {"out-of-order", [](Subgraph& g) { std::ranges::reverse(g.operators); }},
            {"written-twice", [](Subgraph& g) { g.operators.push_back(g.op(1)); }},
            {"written-twice", [](Subgraph& g) { g.inputs.push_back(4); }},
            {"never-written", [](Subgraph& g) { g.tensor(1).data = {}; }},
            {"never-written", [](Subgraph& g) { g.operators.pop_back(); }},
            {"writes-constant", [](Subgraph& g) { g.tensor(11).data = Bytes::copyOf("12345"); }},
            {"operand-count", [](Subgraph& g) { g.op(0).inputs = {0}; }},
            {"operand-count", [](Subgraph& g) { g.op(4).inputs.push_back(10); }},
            {"operand-missing", [](Subgraph& g) { g.op(4).inputs[1] = kAbsent; }},
            {"operand-type",
             [](Subgraph& g) { g.tensor(5).type = TensorType::UInt8, g.tensor(5).quantization.zeroPoint = {0}; }},
            {"operand-type", [](Subgraph& g) { g.tensor(2).type = TensorType::Float32; }},
            {"operand-type", [](Subgraph& g) { g.tensor(7).type = TensorType::Float32; }},
            {"bad-option", [](Subgraph& g) { g.op(0).options.set("stride_w", 0); }},
            {"bad-option", [](Subgraph& g) { g.op(0).options.set("fused_activation_function", 42); }},
            {"wrong-options", [](Subgraph& g) { g.op(0).options = {}; }},
            {"wrong-options", [](Subgraph& g) { g.op(2).options = Options::of(OpCode::Softmax); }},
            {"shape-mismatch", [](Subgraph& g) { g.tensor(0).shape[3] = 4; }},
            {"shape-mismatch", [](Subgraph& g) { g.op(4).inputs[2] = 2; }},
            {"shape-mismatch", [](Subgraph& g) { g.op(2).inputs[1] = 9; }},
        };
        for (const Damage& damage : damages) {
            Model model = classifier();
            damage.apply(model.subgraph(0));
            QCOMPARE(test::failureCode([&] { analysis::requireConsistent(model); }), damage.code);
        }
    }

    void whatRealFilesDoIsAccepted() {
        const std::vector<Damage> habits = {
            {"", [](Subgraph& g) { g.op(2).options = {}; }},
            {"", [](Subgraph& g) { g.op(4).inputs[2] = kAbsent; }},
            {"", [](Subgraph& g) { g.tensor(1).quantization.scale[0] = 0; }},
            {"", [](Subgraph& g) { g.tensor(0).shape[1] = 1, g.tensor(0).shapeSignature = {1, -1, 8, 3}; }},
            {"quantized-dimension", [](Subgraph& g) { g.tensor(2).quantization.axis = 3; }},
            {"unknown-operator", [](Subgraph& g) { g.op(1).code = static_cast<OpCode>(9999); }},
        };
        for (const Damage& habit : habits) {
            Model model = classifier();
            habit.apply(model.subgraph(0));
            QCOMPARE(firstCode(model), habit.code);
            analysis::requireConsistent(model);
        }
    }

    void shapesFollowFromOptions() {
        using enum OpCode;
        const std::vector<ShapeCase> rows = {
            shapeCase(Conv2D, {{1, 9, 10, 4}, {6, 3, 3, 2}}, {},
                      {{"padding", "VALID"}, {"stride_h", 2}, {"stride_w", 1}, {"dilation_w_factor", 3}},
                      {{1, 4, 4, 6}}),
            shapeCase(DepthwiseConv2D, {{1, 9, 9, 4}, {1, 3, 3, 8}}, {}, {{"stride_h", 2}, {"stride_w", 3}},
                      {{1, 5, 3, 8}}),
            shapeCase(TransposeConv, {{5, 2, 2, 4}, {1, 3, 3, 4}}, {{1, 6, 6, 5}}, {{"stride_h", 2}, {"stride_w", 2}},
                      {{1, 6, 6, 5}}),
            shapeCase(FullyConnected, {{2, 3, 4}, {5, 4}}, {}, {{"keep_num_dims", true}}, {{2, 3, 5}}),
            shapeCase(BatchMatMul, {{2, 1, 4, 3}, {7, 5, 4}}, {}, {{"adj_x", true}, {"adj_y", true}}, {{2, 7, 3, 5}}),
            shapeCase(Mul, {{3, 1, 2}, {4, 1}}, {}, {}, {{3, 4, 2}}),
            shapeCase(Tanh, {{3, 2}}, {}, {}, {{1, 3, 2}}),
            shapeCase(Mean, {{2, 3, 4}}, {{-1, 0, 2}}, {}, {{3}}),
            shapeCase(Concatenation, {{2, 3}, {2, 4}}, {}, {{"axis", -1}}, {{2, 7}}),
            shapeCase(Pack, {{2, 3}, {2, 3}}, {}, {{"axis", -1}}, {{2, 3, 2}}),
            shapeCase(Unpack, {{3, 2}}, {}, {{"axis", 1}}, {{3}, {3}}),
            shapeCase(Split, {{3, 4}}, {{1}}, {{"num_splits", 2}}, {{3, 2}, {3, 2}}),
            shapeCase(SplitV, {{5, 4}}, {{2, -1}, {0}}, {{"num_splits", 2}}, {{2, 4}, {3, 4}}),
            shapeCase(Pad, {{2, 3}}, {{1, 2, 0, 4}}, {}, {{5, 7}}),
            shapeCase(Tile, {{2, 3}}, {{2, 3}}, {}, {{4, 9}}),
            shapeCase(Transpose, {{2, 3, 4}}, {{2, 0, 1}}, {}, {{4, 2, 3}}),
            shapeCase(Slice, {{5, 6}}, {{1, 2}, {3, -1}}, {}, {{3, 4}}),
            shapeCase(StridedSlice, {{5, 6, 7}}, {{1, 0, -2}, {2, 0, 0}, {1, 4, -2}},
                      {{"shrink_axis_mask", 1}, {"end_mask", 6}}, {{2, 3}}),
            shapeCase(ResizeBilinear, {{1, 2, 2, 3}}, {{4, 5}}, {}, {{1, 4, 5, 3}}),
            shapeCase(DepthToSpace, {{1, 2, 3, 8}}, {}, {{"block_size", 2}}, {{1, 4, 6, 2}}),
            shapeCase(Gather, {{2, 9, 3}}, {{0, 1, 1, 0}}, {{"axis", 1}}, {{2, 4, 3}}),
        };
        for (ShapeCase row : rows) {
            const Model sound = modelOf(row);
            QVERIFY2(firstCode(sound).empty(), dump(sound).c_str());
            ++row.outputs.back().back();
            QVERIFY2(firstCode(modelOf(row)) == "shape-mismatch", dump(sound).c_str());
        }
    }

    void callsMayNotRecurseNorNestTooDeep() {
        QCOMPARE(firstCode(nestedCalls(100, -1)), "");
        QCOMPARE(firstCode(nestedCalls(101, -1)), "too-large");
        const Diagnostic finding = checkConsistency(nestedCalls(3, 3)).at(0);
        QCOMPARE(finding.code, "recursion");
        QCOMPARE(finding.where.subgraph, 3);
    }

    void aRepeatedFaultIsCounted() {
        GraphBuilder b;
        for (int i = 0; i < 50; ++i) {
            b.input({-1});
        }
        const std::vector<Diagnostic> findings = checkConsistency(b.finish({}));
        QCOMPARE(findings.size(), 21U);
        QVERIFY(findings.back().message.english().starts_with("30 more"));
    }
};

CARINA_TEST(ConsistencyTest)
#include "consistency_test.moc"
