#include "analysis/consistency.h"
#include "analysis/shape_inference.h"
#include "model/builder.h"
#include "model/open_inputs.h"
#include "support/test_registry.h"

#include <QTest>

namespace carina::test {
namespace {

using namespace model;
using analysis::inferShapes;
using enum TensorType;

// A tensor as the converter writes it: 1 in place of each -1.
int open(GraphBuilder& b, int tensor, const Shape& signature) {
    b.at(tensor).shape = b.at(tensor).shapeSignature = signature;
    std::ranges::replace(b.at(tensor).shape, -1, 1);
    return tensor;
}

int openInput(GraphBuilder& b, const Shape& signature, const std::string& name = "x") {
    return b.named(open(b, b.input({}), signature), name);
}

int openTensor(GraphBuilder& b, const Shape& signature, TensorType type = Int8) {
    return open(b, b.tensor({}, type), signature);
}

QString outputShapes(const Model& model, int subgraph = 0) {
    QStringList shapes;
    for (const int tensor : model.subgraph(subgraph).outputs) {
        shapes << QString::fromStdString(shapeText(model.subgraph(subgraph).tensor(tensor)));
    }
    return shapes.join(' ');
}

// Also holds the result to what every inference promises.
QString inferred(const Model& stored, const std::vector<InputShape>& shapes = {}) {
    const Model model = inferShapes(stored, shapes);
    if (const QString code = failureCode([&] { analysis::requireConsistent(model); }); !code.isEmpty()) {
        return code;
    }
    return inferShapes(model) == model ? outputShapes(model) : "changed by a second inference";
}

QString findingCodes(const Model& stored) {
    QStringList codes;
    for (const Diagnostic& finding : analysis::explainShapes(stored, inferShapes(stored))) {
        codes << QString::fromStdString(finding.code);
    }
    return codes.join(' ');
}

Model anyImage() {
    GraphBuilder b;
    const int x = b.named(b.input({1, 8, 8, 3}), "image");
    const int y = b.conv(x, 4, {.stride = 2, .padding = Padding::Valid});
    open(b, x, {-1, -1, -1, 3});
    return b.finish({open(b, y, {-1, -1, -1, 4})});
}

// A loop over one variable, whose body is `code` on that variable twice.
Model loopOf(OpCode code) {
    GraphBuilder b;
    const int result = openTensor(b, {-1, 4});
    b.op(OpCode::While, {openInput(b, {-1, 4})}, result, {{"cond_subgraph_index", 1}, {"body_subgraph_index", 2}});
    b.nextSubgraph({result});
    openInput(b, {-1, 4});
    b.nextSubgraph({b.integers({}, Bool, {0})});
    const int x = openInput(b, {-1, 4});
    return b.finish({b.op(code, {x, x}, openTensor(b, {-1, 4}))});
}

struct Row {
    OpCode code;
    std::vector<Shape> inputs;
    std::vector<std::vector<int>> constants; // follow the inputs
    Options options;
    const char* outputs;
};

Row row(OpCode code, std::vector<Shape> inputs, std::vector<std::vector<int>> constants,
        std::initializer_list<OptionSetting> options, const char* outputs) {
    return {code, std::move(inputs), std::move(constants), Options::of(code, options), outputs};
}

} // namespace

class ShapeInferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapesFollowFromOperands() {
        using enum OpCode;
        const std::vector<Row> rows{
            row(SpaceToBatchNd, {{1, 20, 8}}, {{3}, {3, 4}}, {}, "3x9x8"),
            row(BatchToSpaceNd, {{12, 4, 2, 6}}, {{2, 3}, {1, 0, 0, 2}}, {}, "2x7x4x6"),
            row(Reshape, {{2, 3, 4}}, {{4, -1}}, {}, "4x6"),
            row(Reshape, {{2, 3}}, {}, {{"new_shape", std::vector{-1}}}, "6"),
            row(Squeeze, {{1, 3, 1}}, {}, {}, "3"),
            row(Squeeze, {{1, 3, 1}}, {}, {{"squeeze_dims", std::vector{-1}}}, "1x3"),
            row(ExpandDims, {{2, 3}}, {{-2}}, {}, "2x1x3"),
            row(StridedSlice, {{2, 3, 8}}, {{0, 0, 1}, {0, 0, -1}, {1, 1, 2}},
                {{"ellipsis_mask", 1}, {"new_axis_mask", 2}}, "2x3x1x3"),
            row(BroadcastTo, {{3, 1}}, {{2, 3, 4}}, {}, "2x3x4"),
            row(Conv3D, {{1, 5, 6, 7, 2}, {2, 3, 3, 2, 4}}, {},
                {{"padding", "VALID"}, {"stride_d", 1}, {"stride_h", 2}, {"stride_w", 1}}, "1x4x2x5x4"),
            row(GatherNd, {{4, 5, 6}, {7, 2}}, {}, {}, "7x6"),
            row(EmbeddingLookup, {{3}, {9, 5}}, {}, {}, "3x5"),
            row(TopKV2, {{2, 9}}, {{4}}, {}, "2x4 2x4"),
            row(OneHot, {{2, 3}}, {{5}, {1}, {0}}, {{"axis", 1}}, "2x5x3"),
            row(Range, {}, {{9}, {0}, {-4}}, {}, "3"),
            row(Fill, {}, {{2, 3}, {7}}, {}, "2x3"),
            row(Rfft2D, {{3, 1, 60}}, {{1, 64}}, {}, "3x1x33"),
            row(SelectV2, {{3, 1}, {4}, {2, 1, 1}}, {}, {}, "2x3x4"),
            row(Svdf, {{2, 3}, {8, 3}, {8, 5}, {4}, {2, 40}}, {}, {{"rank", 2}}, "2x4"),
            row(Where, {{2, 3}}, {}, {}, "?x2"),
            row(Unique, {{5}}, {}, {}, "? 5"),
        };
        for (const Row& each : rows) {
            GraphBuilder b;
            Operator op{.code = each.code, .options = each.options};
            for (const model::Shape& shape : each.inputs) {
                op.inputs.push_back(b.input(shape, Float32));
            }
            for (const std::vector<int>& values : each.constants) {
                op.inputs.push_back(b.int32s(values));
            }
            for (qsizetype count = QString(each.outputs).count(' '); count >= 0; --count) {
                op.outputs.push_back(b.tensor({}, Float32));
            }
            b.subgraph().operators.push_back(op);
            QCOMPARE(inferred(b.finish(op.outputs)), each.outputs);
        }
    }

    void shapeArithmeticIsFollowed() {
        GraphBuilder b;
        const int x = openInput(b, {-1, 5, 6});
        const int shape = b.op(OpCode::Shape, {x}, b.tensor({3}, Int32));
        const int leading = b.op(OpCode::Gather, {shape, b.int32s({0, 1})}, b.tensor({2}, Int32));
        const int rows = b.op(OpCode::ReduceProd, {leading, b.int32s({0})}, b.tensor({}, Int32));
        const int doubled = b.op(OpCode::Mul, {rows, b.integers({}, Int32, {2})}, b.tensor({}, Int32));
        const int target =
            b.op(OpCode::Pack, {doubled, b.integers({}, Int32, {3})}, b.tensor({2}, Int32), {{"values_count", 2}});
        const Model model = b.finish({b.op(OpCode::Reshape, {x, target}, openTensor(b, {-1, -1}))});
        QCOMPARE(inferred(model), "10x3");
        QCOMPARE(inferred(model, {{"", {4, 5, 6}}}), "40x3");
        QCOMPARE(findingCodes(model), "");
    }

    void aWrongStoredShapeIsReplacedAndReported() {
        GraphBuilder b;
        const int y = b.conv(b.input({1, 8, 8, 3}), 4);
        b.at(y).shape = {1, 4, 4, 4};
        const Model model = b.finish({y});
        QCOMPARE(inferred(model), "1x8x8x4");
        QCOMPARE(findingCodes(model), "stored-shape");
    }

    void anOpenSizeMustBeGiven() {
        QCOMPARE(inferred(anyImage()), "?x?x?x4");
        QCOMPARE(inferred(anyImage(), {parseInputShape("1x9x17x3")}), "1x4x8x4");
        QCOMPARE(inferred(anyImage(), {parseInputShape("image=1x2x2x3")}), "shape-mismatch");
        const Diagnostic error = analysis::explainShapes(anyImage(), inferShapes(anyImage())).at(0);
        QCOMPARE(error.code, "open-shape");
        QCOMPARE(error.message.english(),
                 "The input \"image\" has the shape 1x?x?x3: the model leaves the sizes of axes 1 and 2 open.");
        QCOMPARE(error.remedy.english(), "Give --input-shape image=1xNxNx3, with a size for each N.");
    }

    void aLoneVectorIsASignalAndNoBatch() {
        GraphBuilder alone;
        QCOMPARE(findingCodes(alone.finish({openInput(alone, {-1})})), "open-shape");
        GraphBuilder both;
        QCOMPARE(inferred(both.finish({openInput(both, {-1}, "id"), openInput(both, {-1, 4})})), "1 1x4");
    }

    void sizesThatDoNotSuitAreRefused() {
        for (const char* text : {"other=1x8x8x3", "1x8x8x4", "8x8x3"}) {
            QCOMPARE(failureCode([&] { inferShapes(anyImage(), std::array{parseInputShape(text)}); }),
                     "bad-input-shape");
        }
        for (const char* text : {"", "1x", "x3", "1x0x3", "1x-1", "1x?x3", "a=", "1x3.5", "1x99999999999"}) {
            QCOMPARE(failureCode([&] { parseInputShape(text); }), "bad-input-shape");
        }
        QCOMPARE(inputShapeText(parseInputShape("a=b:0= 1X2, 3")), "a=b:0=1x2x3");
    }

    void eachSignatureHasItsOwnInputs() {
        GraphBuilder b;
        b.nextSubgraph({openInput(b, {-1, -1}, "")});
        Model model = b.finish({openInput(b, {-1, -1}, "")});
        model.signatures = {{"encode", 0, {{"x", 0}}}, {"decode", 1, {{"x", 0}}}};
        QCOMPARE(openInputs(model).at(1).name, "decode/x");
        QCOMPARE(failureCode([&] { inferShapes(model, std::array{parseInputShape("1x2")}); }), "bad-input-shape");
        QCOMPARE(outputShapes(inferShapes(model, std::array{parseInputShape("x=1x2")}), 1), "1x2");
        const std::vector shapes{parseInputShape("encode/x=1x2"), parseInputShape("decode/x=3x4")};
        const Model sized = inferShapes(model, shapes);
        QCOMPARE(outputShapes(sized, 0) + " " + outputShapes(sized, 1), "1x2 3x4");
    }

    void aLoopKeepsOnlyTheSizesThatItsBodyKeeps() {
        QCOMPARE(inferred(loopOf(OpCode::Add), {{"x", {3, 4}}}), "3x4");
        QCOMPARE(outputShapes(inferShapes(loopOf(OpCode::Add), std::array{InputShape{"x", {3, 4}}}), 2), "3x4");
        QCOMPARE(inferred(loopOf(OpCode::Concatenation)), "?x4");
    }

    void branchesMustAgreeForASizeToBeKnown() {
        const auto choice = [](int repeats) {
            GraphBuilder b;
            const int result = openTensor(b, {-1, 4});
            b.op(OpCode::If, {b.input({1}, Bool), openInput(b, {-1, 4})}, result,
                 {{"then_subgraph_index", 1}, {"else_subgraph_index", 2}});
            b.nextSubgraph({result});
            b.nextSubgraph({openInput(b, {-1, 4})});
            return b.finish(
                {b.op(OpCode::Tile, {openInput(b, {-1, 4}), b.int32s({repeats, 1})}, openTensor(b, {-1, 4}))});
        };
        QCOMPARE(inferred(choice(1)), "1x4");
        QCOMPARE(inferred(choice(2)), "?x4");
    }

    void aCountThatLooksFixedIsStillUnknown() {
        GraphBuilder b;
        const int found = b.op(OpCode::Where, {b.input({8}, Bool)}, b.tensor({1, 1}, Int64));
        const Model model = b.finish({b.op(OpCode::GatherNd, {b.input({8, 4}), found}, b.tensor({1, 4}))});
        QCOMPARE(inferred(model), "?x?");
        QCOMPARE(findingCodes(model), "sized-by-data");
    }

    void anEmptyPartOfAShapeIsFollowed() {
        GraphBuilder b;
        const int x = openInput(b, {-1, 6});
        const std::vector parts{b.tensor({2}, Int32), b.tensor({0}, Int32)};
        const int shape = b.op(OpCode::Shape, {x}, b.tensor({2}, Int32));
        b.append(OpCode::SplitV, {shape, b.int32s({2, 0}), b.int32s({0})}, parts, {{"num_splits", 2}});
        const int target = b.op(OpCode::Concatenation, {parts[1], b.int32s({1}), parts[0]}, b.tensor({3}, Int32));
        QCOMPARE(inferred(b.finish({b.op(OpCode::Reshape, {x, target}, openTensor(b, {1, -1, -1}))})), "1x1x6");
    }

    void aStatedLengthOfZeroIsNotBelieved() {
        GraphBuilder b;
        QCOMPARE(inferred(b.finish({b.custom("Own", {b.input({1, 4})}, b.tensor({0, 4}))})), "?");
    }

    void aCustomOperatorKeepsABatchOfOneOnly() {
        const auto through = [](const char* name) {
            GraphBuilder b;
            return b.finish({b.custom(name, {openInput(b, {-1, 4})}, openTensor(b, {-1, 9}))});
        };
        QCOMPARE(inferred(through("Own")), "1x9");
        QCOMPARE(inferred(through("Own"), {{"x", {2, 4}}}), "?x9");
        QCOMPARE(inferred(through("FlexWhere")), "?x9");
    }
};

CARINA_TEST(ShapeInferenceTest)

} // namespace carina::test

#include "shape_inference_test.moc"
