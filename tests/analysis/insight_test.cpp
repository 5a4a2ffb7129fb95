#include "analysis/alignment.h"
#include "analysis/custom_options.h"
#include "analysis/quantization.h"
#include "analysis/runtime_support.h"
#include "analysis/workload.h"
#include "model/builder.h"
#include "model/sample.h"
#include "support/test_registry.h"

#include <QTest>
#include <flatbuffers/flatbuffer_builder.h>
#include <flatbuffers/flexbuffers.h>

using namespace carina;
using namespace carina::analysis;
using namespace carina::model;
using namespace std::string_literals;

namespace {

std::string codesOf(const std::vector<Diagnostic>& findings) {
    std::string codes;
    for (const Diagnostic& finding : findings) {
        codes += (codes.empty() ? "" : " ") + finding.code;
    }
    return codes;
}

Operator customOperator(std::string name, Bytes options = {}) {
    return {.code = OpCode::Custom, .customCode = std::move(name), .customOptions = std::move(options)};
}

Bytes finished(flexbuffers::Builder& builder) {
    builder.Finish();
    return Bytes::copyOf(builder.GetBuffer());
}

std::string protoField(int number, const std::string& payload) {
    return std::string{static_cast<char>((number << 3) | 2), static_cast<char>(payload.size())} + payload;
}

// One operator for each letter, with outputs named `prefix` and a number.
Subgraph chainOf(std::string_view letters, const std::string& prefix) {
    GraphBuilder b;
    int x = b.input({4});
    for (const char letter : letters) {
        x = b.named(b.custom({letter}, {x}, b.like(x)), prefix + std::to_string(x));
    }
    return b.finish({x}).subgraph(0);
}

} // namespace

class InsightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void macsParametersAndBytes() {
        GraphBuilder b;
        const int x = b.conv(b.input({1, 8, 8, 3}), 4, {.stride = 2});
        const int y = b.fullyConnected(b.reshape(b.depthwise(x, {}, 2), {2, 64}), 5);
        b.op(OpCode::FullyConnected, b.subgraph().operators.back().inputs, b.like(y));
        b.op(OpCode::BatchMatMul, {b.input({3, 7, 2}), b.input({3, 7, 4})}, b.tensor({3, 2, 4}), {{"adj_x", true}});
        b.op(OpCode::TransposeConv, {b.int32s({1, 8, 8, 6}), b.random({6, 2, 2, 4}), x}, b.tensor({1, 8, 8, 6}));
        const ModelWorkload work = measureWorkload(b.finish({y}));
        std::vector<std::int64_t> macs;
        std::ranges::transform(work.operators[0], std::back_inserter(macs), &Workload::macs);
        QCOMPARE(macs, (std::vector<std::int64_t>{16 * 4 * 27, 16 * 8 * 9, 0, 640, 640, 24 * 7, 64 * 24}));
        QCOMPARE(work.operators[0][0].constantBytes, 108 + 16);
        QCOMPARE(work.operators[0][0].activationBytes, 192 + 64);
        QCOMPARE(work.operators[0][2].parameters, 0);
        QCOMPARE(work.total.parameters, (108 + 4) + (72 + 8) + (320 + 5) + 96);
    }

    void absurdShapesDoNotOverflow() {
        GraphBuilder b;
        const Shape vast = {INT32_MAX, INT32_MAX};
        b.op(OpCode::FullyConnected, {b.input(vast), b.input(vast)}, b.tensor(vast));
        QCOMPARE(measureWorkload(b.finish({})).total.macs, INT64_MAX);
    }

    void runtimesDiffer() {
        const auto support = [](const Operator& op) {
            std::vector<Support> all;
            std::ranges::transform(kRuntimes, std::back_inserter(all),
                                   [&](Runtime r) { return runtimeSupport(r, op).support; });
            return all;
        };
        using enum Support;
        QCOMPARE(support({.code = OpCode::Conv2D, .version = 99}), (std::vector{WrongVersion, Supported, Supported}));
        QCOMPARE(support({.code = OpCode::Gelu}), (std::vector{Supported, Missing, Supported}));
        QCOMPARE(support({.code = OpCode::InstanceNorm}), (std::vector{Missing, Missing, Supported}));
        QCOMPARE(support(customOperator("Mfcc")), (std::vector{Supported, Unresolved, Unresolved}));
        QCOMPARE(support(customOperator("Erf")), (std::vector{Unresolved, Unresolved, Supported}));
        QCOMPARE(support(customOperator("FlexErf")), (std::vector{NeedsFlex, Missing, Missing}));
        QCOMPARE(microResolverMethod(customOperator("ethos-u")), "AddEthosU");
        QCOMPARE(microResolverMethod({.code = OpCode::Cumsum}), "AddCumSum");
    }

    void eachUnsupportedKindIsReportedOnce() {
        GraphBuilder b;
        const int x = b.input({1, 4}, TensorType::UInt8);
        b.custom("Mine", {x}, b.like(x));
        b.custom("Mine", {x}, b.like(x));
        b.op(OpCode::Gelu, {x}, b.like(x));
        b.softmax(b.reshape(x, {4}));
        b.nextSubgraph({}, "VALIDATION:main");
        b.custom("FlexErf", {}, b.tensor({1}));
        const std::vector<Diagnostic> findings = checkRuntimeSupport(b.finish({}));
        QCOMPARE(codesOf(findings), "unresolved-operator no-micro-kernel micro-type");
        QCOMPARE(findings[2].where.op, 4);
    }

    void microKernelsTakeOnlySomeTypes() {
        const auto lacks = [](OpCode code, TensorType first, TensorType second) {
            GraphBuilder b;
            b.op(code, {b.input({4}, first), b.input({4}, second)}, b.tensor({4}, first));
            return typesMicroLacks(b.subgraph(), b.subgraph().op(0)).value_or("");
        };
        using enum TensorType;
        QCOMPARE(lacks(OpCode::FloorDiv, Int32, Int32), "INT32");
        QCOMPARE(lacks(OpCode::FloorDiv, Float32, Float32), "");
        QCOMPARE(lacks(OpCode::Gather, Int16, Int32), "INT16");
        QCOMPARE(lacks(OpCode::Split, Int32, Int16), "");
        QCOMPARE(lacks(OpCode::Split, Int32, UInt8), "UINT8");
        QCOMPARE(lacks(OpCode::FullyConnected, Float32, Int8), "FLOAT32 x INT8");
        QCOMPARE(lacks(OpCode::Reshape, UInt8, Int32), "");
    }

    void rangesAndHistograms() {
        GraphBuilder b;
        const Tensor tensor = b.at(b.integers({4}, TensorType::Int8, {-2, 0, 0, 2}, Quantization::perTensor(0.5, 2)));
        QCOMPARE(realRange(tensor)->min, -65.0);
        QCOMPARE(realRange(tensor)->max, 62.5);
        const Histogram stored = *histogram({}, tensor, ValueView::Stored);
        QCOMPARE(stored.counts, (std::vector<std::int64_t>{1, 0, 2, 0, 1}));
        QCOMPARE(stored.deviation, std::sqrt(2.0));
        const Histogram real = *histogram({}, tensor, ValueView::Real, 2);
        QCOMPARE(real.counts, (std::vector<std::int64_t>{1, 3}));
        QCOMPARE(real.mean, -1.0);
        QVERIFY(!histogram({}, b.at(b.input({4})), ValueView::Stored));
    }

    void floatIslandsButNotFloatEdges() {
        QCOMPARE(codesOf(checkQuantization(sampleModel())), "");
        GraphBuilder b;
        int x = b.dequantize(b.quantize(b.input({4}, TensorType::Float32), TensorType::Int8));
        x = b.op(OpCode::Sin, {x}, b.like(x));
        QCOMPARE(codesOf(checkQuantization(b.finish({x}))), "");
        const std::vector<Diagnostic> findings = checkQuantization(b.finish({b.quantize(x, TensorType::Int8)}));
        QCOMPARE(codesOf(findings), "float-island");
        QCOMPARE(findings[0].where.op, 2);
    }

    void boxesStarveScores() {
        const auto findings = [](float boxRange, bool rescalesFirst) {
            GraphBuilder b;
            const int boxes = b.input({8, 4}, TensorType::Int8, Quantization::perTensor(boxRange / 255, -128));
            const int logits = b.input({8, 4});
            const int scores = rescalesFirst ? b.quantize(b.softmax(logits), TensorType::Int8, b.at(boxes).quantization)
                                             : b.op(OpCode::Logistic, {logits}, b.like(boxes));
            return codesOf(checkQuantization(b.finish({b.concatenate({boxes, scores}, 1)})));
        };
        QCOMPARE(findings(640, true), "shared-scale");
        QCOMPARE(findings(640, false), "shared-scale");
        QCOMPARE(findings(2, true), "");
    }

    void biasesAndChannels() {
        GraphBuilder b;
        const Model sound = b.finish({b.depthwise(b.input({1, 4, 4, 3}), {1, 2})});
        Model model = sound;
        model.subgraph(0).tensor(2).quantization.scale[2] *= 1.1F;
        QCOMPARE(codesOf(checkQuantization(model)), "bias-scale");
        model = sound;
        model.subgraph(0).tensor(1).data = Bytes({1, 0, 0, 1, 0, 1});
        QVERIFY(checkQuantization(model).at(0).message.english().ends_with("in 1 of its 3 channels."));
        model = sound;
        model.subgraph(0).tensor(1).quantization.scale[0] *= 500;
        model.subgraph(0).tensor(2).quantization.scale[0] *= 500;
        QCOMPARE(codesOf(checkQuantization(model)), "extreme-channels");
    }

    void customOptionsAreATreeOrHex() {
        flexbuffers::Builder builder;
        builder.Map([&] {
            builder.Float("threshold", 0.6F);
            builder.String("mode", "fast");
            builder.Vector("sizes", [&] { builder.Int(-1), builder.Bool(true); });
        });
        const Bytes options = finished(builder);
        QCOMPARE(valueText(customOptions(customOperator("Mine", options))),
                 "{mode: fast, sizes: [-1, true], threshold: 0.6}");
        QCOMPARE(valueText(customOptions(customOperator("Mine", Bytes({1, 4, 1})))), "01 04 01");
        QCOMPARE(customOptions(customOperator("Mine", options.slice(8, options.size() - 8))).kind,
                 ValueNode::Kind::Hex);
        const ValueNode first = customOptions(customOperator("TFLite_Detection_PostProcess", options)).children.at(0);
        QCOMPARE(first.name + '=' + first.text, "detections_per_class=100");
        QVERIFY(first.isDefault);
    }

    void tensorFlowOperatorsShowTheirAttributes() {
        const auto attribute = [](const std::string& name, const std::string& value) {
            return protoField(5, protoField(1, name) + protoField(2, value));
        };
        flexbuffers::Builder builder;
        builder.Vector([&] {
            builder.String("Conv");
            builder.String(protoField(2, "Conv") + attribute("strides", protoField(1, protoField(3, "\x01\xac\x02"))) +
                           attribute("T", "\x30\x01") + attribute("padding", protoField(2, "SAME")));
        });
        const Operator op = customOperator("FlexConv", finished(builder));
        QCOMPARE(valueText(customOptions(op)), "{T: float32, padding: SAME, strides: [1, 300]}");
        QVERIFY(explainOperator(op).english().starts_with("The TensorFlow operator Conv. It needs the Flex delegate"));
        QVERIFY(explainOperator(customOperator("ADDN")).english().starts_with("The builtin ADD_N"));
        QVERIFY(explainOperator(customOperator("Einsum")).english().starts_with("The TensorFlow operator Einsum"));
        QVERIFY(!explainOperator({.code = OpCode::Delegate}).empty());
        QVERIFY(explainOperator({.code = OpCode::Add}).empty());
    }

    void metadataIsDecoded() {
        QCOMPARE(valueText(metadataContent({"min_runtime_version", Bytes::copyOf("2.3.0\0\0\0"s)})), "2.3.0");
        flatbuffers::FlatBufferBuilder builder;
        const auto name = builder.CreateString("Detector");
        const auto start = builder.StartTable();
        builder.AddOffset(flatbuffers::FieldIndexToOffset(0), name);
        builder.Finish(flatbuffers::Offset<void>(builder.EndTable(start)), "M001");
        const Bytes data = Bytes::copyOf(builder.GetBufferPointer(), builder.GetSize());
        QCOMPARE(valueText(metadataContent({"TFLITE_METADATA", data})), "{name: Detector}");
        QCOMPARE(metadataContent({"TFLITE_METADATA", data.slice(0, 20)}).kind, ValueNode::Kind::Hex);
    }

    void operatorsAlignAsLinesDo() {
        std::string marks;
        for (const AlignedOperators& row : alignOperators(chainOf("abcabd", "x"), chainOf("acaebd", "y"))) {
            marks += row.before == kAbsent ? '+' : (row.after == kAbsent ? '-' : '=');
        }
        QCOMPARE(marks, "=-==+==");
    }

    void longModelsAlignWithoutATable() {
        std::string middle;
        for (int i = 0; i < 3000; ++i) {
            middle += static_cast<char>('a' + (i % 7));
        }
        const auto rows = alignOperators(chainOf("X" + middle + "Y", "x"), chainOf(middle + "Z", "y"));
        QCOMPARE(rows.size(), 3003U);
    }

    void changesAreListed() {
        const Model before = sampleModel();
        Model after = before;
        Subgraph& graph = after.subgraph(0);
        graph.op(0).options.set("fused_activation_function", Activation::Relu);
        graph.tensor(graph.op(0).inputs[2]).data = Bytes(std::vector<std::uint8_t>(64));
        graph.tensor(0).quantization = Quantization::perTensor(0.5, 7);
        std::string changes;
        for (const AlignedOperators& row : alignOperators(before.subgraph(0), graph)) {
            QCOMPARE(row.before, row.after);
            for (const Change& change : row.changes) {
                changes += change.what.english() + " -> " + change.after.english() + "; ";
            }
        }
        QCOMPARE(
            changes,
            "fused_activation_function -> RELU; input: quantization -> 0.5 * (q -7); bias: values -> other values; ");
    }
};

CARINA_TEST(InsightTest)
#include "insight_test.moc"
