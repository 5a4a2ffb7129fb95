#include "model/builder.h"
#include "model/edit.h"
#include "model/prune.h"
#include "model/reader.h"
#include "model/writer.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::model;

class EditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endingKeepsOnlyWhatTheNewOutputsNeed() {
        GraphBuilder b;
        const int image = b.input({1, 4, 4, 2});
        const int extra = b.input({1, 4, 4, 3});
        const int left = b.conv(image, 3);
        const int right = b.op(OpCode::Tanh, {image}, b.like(image));
        const int sum = b.add(left, extra);
        Model model = b.finish({sum, right});
        model.signatures = {{"serve", 0, {{"image", image}, {"extra", extra}}, {{"sum", sum}, {"output_0", right}}}};
        model.setMetadata("OfflineMemoryAllocation", Bytes::copyOf("by tensor index"));

        const Model cut = readModel(writeModel(endAt(model, std::vector{0, 1, 0})));
        QCOMPARE(dump(cut), "subgraph (0) -> (3, 4)\n"
                            "  3 = CONV_2D(0, 1, 2) INT8 1x4x4x3\n"
                            "  4 = TANH(0) INT8 1x4x4x2\n");
        QVERIFY(cut.signatures[0] == (Signature{"serve", 0, {{"image", 0}}, {{"output_0", 4}, {"output_1", 3}}}));
        QVERIFY(cut.metadata.empty());
        QCOMPARE(test::failureCode([&] { endAt(model, std::vector{3}); }), "cannot-edit");
        QCOMPARE(test::failureCode([&] { endAt(model, {}); }), "cannot-edit");
    }

    void endingKeepsTheUpdatesOfState() {
        GraphBuilder b;
        const int x = b.input({1, 4});
        const auto handle = [&] {
            return b.op(OpCode::VarHandle, {}, b.tensor({}, TensorType::Resource), {{"shared_name", "state"}});
        };
        const int sum = b.add(x, b.op(OpCode::ReadVariable, {handle()}, b.like(x)));
        b.append(OpCode::AssignVariable, {handle(), sum}, {});
        const Model cut = endAt(b.finish({b.softmax(sum)}), std::vector{2});
        QCOMPARE(cut.subgraph(0).operatorCount(), 5);
        QCOMPARE(cut.subgraph(0).operators.back().code, OpCode::AssignVariable);
    }

    void floatEdgesAreStripped() {
        GraphBuilder b;
        const int x = b.input({1, 4}, TensorType::Float32);
        const int y = b.dequantize(b.softmax(b.quantize(x, TensorType::Int8)));
        Model model = b.finish({y});
        model.signatures = {{"serve", 0, {{"x", x}}, {{"y", y}}}};
        QVERIFY(hasFloatEdges(model));
        const Model stripped = stripFloatEdges(model);
        QCOMPARE(dump(stripped), "subgraph (0) -> (1)\n  1 = SOFTMAX(0) INT8 1x4\n");
        QVERIFY(stripped.signatures[0] == (Signature{"serve", 0, {{"x", 0}}, {{"y", 1}}}));
        QCOMPARE(test::failureCode([&] { stripFloatEdges(stripped); }), "cannot-edit");
    }

    void aFloatThatIsAlsoComputedWithIsNoEdge() {
        GraphBuilder b;
        const int x = b.input({1, 4}, TensorType::Float32);
        const int y = b.dequantize(b.quantize(x, TensorType::Int8));
        QVERIFY(!hasFloatEdges(b.finish({y, b.add(x, y)})));
    }

    void droppingRenumbersBlockScales() {
        GraphBuilder b;
        b.tensor({1});
        const int scales = b.random({1}, TensorType::Float32);
        const int weights = b.random({4}, TensorType::Int4);
        b.at(weights).quantization.details = {QuantizationDetails::Kind::Blockwise, {}, scales, kAbsent, 4};
        Model model = b.finish({b.dequantize(weights)});
        QCOMPARE(dropUnused(model)[0], (std::vector{kAbsent, 0, 1, 2}));
        QCOMPARE(model.subgraph(0).tensor(1).quantization.details->scalesTensor, 0);
    }
};

CARINA_TEST(EditTest)
#include "edit_test.moc"
