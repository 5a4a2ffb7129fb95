#include "base/files.h"
#include "compile/lower_fixture.h"
#include "container/container.h"
#include "support/cases.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::test;

namespace {

Bytes caseBytes(const std::string& name) {
    return Bytes(readFile(casePath(name), 1 << 20));
}

model::Model opened(const std::string& name) {
    return model::readModel(caseBytes(name));
}

QString commandsOf(const model::Model& compiled) {
    std::string text;
    for (const npu::Call& call : container::readCompiled(compiled).calls) {
        text += npu::dump(call.decoded.stream);
    }
    return QString::fromStdString(text);
}

} // namespace

class U85Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verifiesWhatOnlyVelaEmits_data() {
        QTest::addColumn<QString>("feature");
        QTest::newRow("select") << "AND_NOT";
        QTest::newRow("aspp") << "chain0";
        QTest::newRow("matmul_int16") << "MATMUL";
        QTest::newRow("pad_channels") << "and kept";
    }

    void verifiesWhatOnlyVelaEmits() {
        QFETCH(QString, feature);
        const std::string name = QTest::currentDataTag();
        const Bytes file = caseBytes(name + "_vela_u85");
        QVERIFY(commandsOf(model::readModel(file)).contains(feature));
        QCOMPARE(simulate::verify(opened(name), model::readModel(file), file.span(), {}).outcome,
                 simulate::Outcome::Matches);
    }

    void resizesInOneOperation() {
        for (const model::OpCode code : {model::OpCode::ResizeBilinear, model::OpCode::ResizeNearestNeighbor}) {
            model::GraphBuilder b;
            const int x = b.input({1, 5, 6, 20});
            const model::Model source = b.finish(
                {b.op(code, {x, b.int32s({15, 12})}, b.like(x, {1, 15, 12, 20}), {{"half_pixel_centers", true}})});
            compile::Options options = loweringOptions("u85-128");
            options.target.memoryMode = {}; // an input in DRAM may be copied first
            const Translated lowered = translated(source, options);
            QCOMPARE(lowered.steps.size(), 1U);
            QCOMPARE(std::get<compile::Pass>(lowered.steps[0].work).arithmetic.kind, npu::OpKind::Resize);
            QCOMPARE(inexactness(source), QString());
        }
    }

    void usesItsOwnOperationsOnEverySize_data() {
        QTest::addColumn<QString>("operation");
        QTest::newRow("attention") << "MATMUL";
        QTest::newRow("matmul_int16") << "MATMUL";
    }

    void usesItsOwnOperationsOnEverySize() {
        QFETCH(QString, operation);
        const model::Model source = opened(QTest::currentDataTag());
        for (const char* size : {"u85-128", "u85-256", "u85-512", "u85-1024", "u85-2048"}) {
            compile::Options options = loweringOptions(size);
            options.goal = compile::Goal::Size;
            QVERIFY(commandsOf(compile::compile(source, options).model).contains(operation));
            QCOMPARE(inexactness(source, options), QString());
        }
    }
};

CARINA_TEST(U85Test)
#include "u85_test.moc"
