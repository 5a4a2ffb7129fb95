// Whole files from another compiler.

#include "support/cases.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "workflow/choices.h"
#include "workflow/workflow.h"

#include <QTest>

using namespace carina;
using test::must;

class VelaFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The arenas are those of Vela's own summaries.
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<QByteArray>("suffix");
        QTest::addColumn<QByteArray>("accelerator");
        QTest::addColumn<int>("arenaBytes");
        QTest::addColumn<int>("velasCycles");
        const auto row = [](const char* model, const char* suffix, const char* accelerator, int arenaBytes,
                            int cycles) {
            QTest::newRow(suffix) << QByteArray(model) << QByteArray(suffix) << QByteArray(accelerator) << arenaBytes
                                  << cycles;
        };
        row("se", "_vela_u55", "ethos-u55-64", 53760, 756624);
        row("gru", "_vela_u65", "ethos-u65-512", 768, 8852);
        row("unrolled_rnn", "_vela_u85", "ethos-u85-256", 544, 4433);
    }

    void opensWithItsTargetPlanAndCycles() {
        QFETCH_GLOBAL(QByteArray, accelerator);
        QFETCH_GLOBAL(int, arenaBytes);
        QFETCH_GLOBAL(int, velasCycles);
        const workflow::Opened file = compiledFile();
        const workflow::Built built = must(workflow::inspectCompiled(*file, workflow::settingsForFile(*file, {})));
        QCOMPARE(built->acceleratorName, accelerator.toStdString());
        QCOMPARE(built->usage.planBytes, arenaBytes);
        QVERIFY(built->compiled.memory.peakLiveBytes > 0 && built->compiled.memory.peakLiveBytes <= arenaBytes);
        QVERIFY(built->hasCycles);
        // Vela counts nothing for starting an operation, which is most of the time of a tiny network.
        QVERIFY(built->usage.npuCycles >= velasCycles / 2 && built->usage.npuCycles <= int64_t{velasCycles} * 3);
    }

    void matchesItsModel() {
        QFETCH_GLOBAL(QByteArray, model);
        const workflow::Opened source = must(workflow::open(test::casePath(model.data())));
        const simulate::Verification result = must(workflow::verify(*source, compiledFile()->file, {}));
        QCOMPARE(result.outcome, simulate::Outcome::Matches);
    }

private:
    static workflow::Opened compiledFile() {
        QFETCH_GLOBAL(QByteArray, model);
        QFETCH_GLOBAL(QByteArray, suffix);
        return must(workflow::open(test::casePath((model + suffix).toStdString())));
    }
};

CARINA_TEST(VelaFilesTest)
#include "vela_files_test.moc"
