#include "compile/lower_fixture.h"
#include "interpret/interpreter.h"
#include "model/archive.h"
#include "model/npy.h"
#include "support/cases.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;

namespace {

model::Model graphNamed(const QString& name) {
    return model::readModelFile(test::casePath(name.toStdString() + ".tosa"));
}

compile::Options rawOptions(std::string_view accelerator, compile::Goal goal = compile::Goal::Performance) {
    compile::Options options = test::loweringOptions(accelerator);
    options.writesRaw = true;
    options.goal = goal;
    return options;
}

QString refusalOf(const model::Model& source, const compile::Options& options) {
    try {
        compile::compile(source, options);
        return {};
    } catch (const Failure& failure) {
        return QString::fromStdString(failure.diagnostic().message.english() + failure.diagnostic().remedy.english());
    }
}

} // namespace

class TosaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kernelsGiveWhatArmsModelGave_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"layers", "arithmetic", "logic"}) {
            QTest::newRow(name) << name;
        }
    }

    void kernelsGiveWhatArmsModelGave() {
        QFETCH(QString, name);
        const model::Model source = graphNamed(name);
        const Bytes archive = model::loadFile(test::casePath(name.toStdString() + ".npz"));
        std::vector<Bytes> recorded;
        for (size_t index = 0; index < model::listArchive(archive).size(); ++index) {
            recorded.push_back(model::readNpy(model::readArchiveMember(archive, index)).data);
        }
        const size_t inputs = source.subgraph(0).inputs.size();
        const Job job;
        const std::vector<Bytes> outputs =
            interpret::Interpreter(source, job).run(0, std::span(recorded).first(inputs));
        QCOMPARE(inputs + outputs.size(), recorded.size());
        for (size_t index = 0; index < outputs.size(); ++index) {
            QVERIFY2(outputs[index].text() == recorded[inputs + index].text(), qPrintable(QString::number(index)));
        }
    }

    void everyFamilyIsExact() {
        for (const char* accelerator : {"ethos-u55-32", "ethos-u65-512", "ethos-u85-256"}) {
            QCOMPARE(test::inexactness(graphNamed("layers"), rawOptions(accelerator, compile::Goal::Size)), "");
            QCOMPARE(test::inexactness(graphNamed("arithmetic"), rawOptions(accelerator)), "");
        }
        QCOMPARE(test::inexactness(graphNamed("logic"), rawOptions("ethos-u85-1024")), "");
    }

    void whatTheNpuLacksIsAnErrorWithItsRemedy() {
        const QString refusal = refusalOf(graphNamed("logic"), rawOptions("ethos-u55-128"));
        QVERIFY2(refusal.contains("BITWISE_AND #0") && refusal.contains("U85"), qPrintable(refusal));
    }

    void rescalesAndTransposesLeaveNoWideMap() {
        const test::Translated part = test::translated(graphNamed("mixed_part"), rawOptions("ethos-u85-256"));
        for (const compile::Step& step : part.steps) {
            QCOMPARE(std::get<compile::Pass>(step.work).arithmetic.ofm.type, ElementType::Int8);
        }
        QVERIFY(part.steps.size() <= 2);
    }

    void withACacheOnlyTheEdgesTakeScratch() {
        model::GraphBuilder b;
        const model::Model source = b.finish({b.conv(b.conv(b.conv(b.input({1, 32, 32, 1}), 64), 64), 1)});
        for (const compile::Goal goal : {compile::Goal::Performance, compile::Goal::Size}) {
            const compile::Options options = rawOptions("ethos-u65-256", goal);
            QVERIFY(options.target.hasFastScratch());
            QVERIFY(compile::compile(source, options).arenaBytes <= 2 * 32 * 32);
        }
    }

    void patchesAreOneProduct() {
        model::GraphBuilder b;
        const model::Model source =
            b.finish({b.conv(b.input({1, 64, 64, 3}), 32, {16, 16, 16, model::Padding::Valid})});
        QCOMPARE(test::inexactness(source), "");
        const auto multiplies = [](const compile::Step& step) {
            return std::get<compile::Pass>(step.work).arithmetic.kind == npu::OpKind::Convolution;
        };
        QCOMPARE(std::ranges::count_if(test::translated(source).steps, multiplies), 1);
    }

    void theRawFormatHasNoCpu() {
        model::GraphBuilder b;
        const model::Model source = b.finish({b.dequantize(b.conv(b.input({1, 8, 8, 3}), 8))});
        const QString refusal = refusalOf(source, rawOptions("ethos-u55-128"));
        QVERIFY2(refusal.contains("DEQUANTIZE #1"), qPrintable(refusal));
    }
};

CARINA_TEST(TosaTest)
#include "tosa_test.moc"
