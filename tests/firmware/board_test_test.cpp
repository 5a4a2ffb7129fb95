#include "boards/boards.h"
#include "boards/configuration.h"
#include "firmware/firmware_test.h"
#include "report/firmware/device_model.h"
#include "selftest/probes.h"

#include <algorithm>
#include <iterator>

using namespace carina;
using namespace carina::test;

namespace {

constexpr const char* kRunAll = "#include \"board_test.h\"\nint firmware_main(void) { return board_test_run(); }\n";

QStringList namesFor(const npu::Target& target) {
    QStringList names;
    for (const selftest::Probe& probe : selftest::probes()) {
        if (probe.appliesTo(target)) {
            names << probe.name;
        }
    }
    return names;
}

bool shows(const selftest::Probe& probe, const Bytes& file) {
    const container::CompiledModel image = report::deviceModelOf(file).image;
    return std::ranges::any_of(image.calls, [&](const npu::Call& call) {
        return probe.isShownBy(call.decoded.stream, image.accelerator.value());
    });
}

compile::Options withRemedy(const selftest::CompiledProbe& probe) {
    const selftest::Remedy& remedy = probe.probe->remedy;
    compile::Options options = probe.options;
    options.maxBlockDependency = remedy.forbidsOverlap ? 0 : options.maxBlockDependency;
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        options.optimisations.*member = options.optimisations.*member && name != remedy.without;
    }
    const model::Subgraph& graph = probe.source.subgraph(0);
    for (int op = 0; op < graph.operatorCount(); ++op) {
        if (std::ranges::count(remedy.ignoredOperators, graph.op(op).code) > 0) {
            options.pinnedToCpu.push_back({0, op});
        }
    }
    for (const selftest::Reliance& reliance : selftest::reliancesOf(probe.compiled, options.target)) {
        for (const int op :
             remedy.needsPins&& reliance.probe == probe.probe ? reliance.operators : std::vector<int>()) {
            options.pinnedToCpu.push_back({0, op});
        }
    }
    return options;
}

} // namespace

class BoardTestTest : public FirmwareTest {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    // The words that the NPU gets are decoded again, on every NPU and every preset.
    void eachModelHasWhatItIsNamedFor() {
        std::vector<npu::Target> targets;
        std::ranges::transform(npu::accelerators(), std::back_inserter(targets),
                               [](const npu::Accelerator& each) { return boards::defaultTarget(each); });
        std::ranges::transform(boards::presetBoards(), std::back_inserter(targets), &boards::Board::target);
        for (const npu::Target& target : targets) {
            QStringList shown;
            for (const selftest::CompiledProbe& probe : selftest::compileProbes(target)) {
                if (shows(*probe.probe, probe.compiled.file)) {
                    shown << probe.probe->name;
                }
            }
            QCOMPARE(shown.join(' '), namesFor(target).join(' '));
        }
    }

    // The same by another way, for those settings that one register tells.
    void theRegistersSaySo() {
        QCOMPARE(carina("board-test tests --board nxp-imx93").status, 0);
        const auto registersOf = [&](const QString& test) {
            return carina("inspect --registers tests/" + test + "_vela.tflite").out;
        };
        const QString basic = registersOf("basic");
        for (const auto& [test, pattern] :
             std::initializer_list<std::pair<const char*, const char*>>{{"overlap-read", "BLOCKDEP +[123]"},
                                                                        {"dma-wait-1", "DMA_WAIT +1"},
                                                                        {"staged-weights", "WEIGHT_REGION +2"},
                                                                        {"zero-stride", "IFM_STRIDE_[XY] +(0x)?0\\b"},
                                                                        {"wide-average", "KERNEL_WIDTH_M1 +79"},
                                                                        {"tall-average", "KERNEL_HEIGHT_M1 +71"}}) {
            QVERIFY2(registersOf(test).contains(QRegularExpression(pattern)), test);
            QVERIFY2(!basic.contains(QRegularExpression(pattern)), test);
        }
    }

    void eachRemedyDoesWithoutIt() {
        QFile page(QFINDTESTDATA("../../docs/board-test.md"));
        QVERIFY(page.open(QFile::ReadOnly));
        const QStringList rows = QString(page.readAll()).split('\n');
        for (const char* board : {"nxp-imx93", "corstone-320"}) {
            for (const selftest::CompiledProbe& probe : selftest::compileProbes(boards::boardNamed(board).target)) {
                const QString flags = QString::fromStdString(probe.probe->remedy.flags());
                const QString row = rows.filter(QString("| `%1` |").arg(probe.probe->name)).join(' ');
                QVERIFY2(!row.isEmpty() && row.contains(flags), probe.probe->name);
                if (!flags.isEmpty()) {
                    QVERIFY2(!shows(*probe.probe, compile::compile(probe.source, withRemedy(probe)).file),
                             probe.probe->name);
                }
            }
        }
    }

    void passesOnASoundBoardAndFailsOnAFaultyOne_data() {
        QTest::addColumn<QString>("board");
        for (const char* board : {"himax-we2", "renesas-ra8p1", "nxp-imx93", "alif-e8", "corstone-320-mps4"}) {
            QTest::newRow(board) << board;
        }
    }

    void passesOnASoundBoardAndFailsOnAFaultyOne() {
        QFETCH(const QString, board);
        QCOMPARE(carina("board-test tests --board " + board).status, 0);
        QCOMPARE(buildFirmware("tests", kRunAll), "");
        const Run sound = runFirmware(board);
        QVERIFY2(sound.status == 0, qPrintable(sound.out + sound.err));
        QStringList lines = sound.out.trimmed().split('\n');
        lines.replaceInStrings(QRegularExpression(R"(^carina board-test: PASS (\S+) cycles=\d+ estimate=\d+$)"), "\\1");
        QCOMPARE(lines, namesFor(boards::boardNamed(board.toStdString()).target));

        const Run faulty = runFirmware(board + " misread-weight");
        QCOMPARE(faulty.status, faulty.out.count("FAIL"));
        VERIFY_HAS(faulty.out, "FAIL basic");
        VERIFY_HAS(faulty.out, "PASS tanh");
        VERIFY_HAS(faulty.out, QRegularExpression("FAIL overlap-read .* cause=output avoid: --max-block-dependency 0"));
    }

    void triesNothingThatIsDamaged() {
        QCOMPARE(carina("board-test tests --board corstone-320").status, 0);
        QCOMPARE(buildFirmware("tests", kRunAll), "");
        VERIFY_HAS(runFirmware("corstone-320 no-fast-memory").out,
                   QRegularExpression("staged-weights .*cause=setup\n"));
        damageArray("tests/board_test_model.c", 5000);
        QCOMPARE(buildFirmware("tests", kRunAll), "");
        const Run run = runFirmware("corstone-320");
        QVERIFY(run.status > 0 && run.out.count("cause=model\n") == run.status && !run.out.contains("PASS"));
    }

    void tellsEachBundleWhichTestsConcernIt() {
        model::GraphBuilder b;
        save("pool.tflite", b.finish({b.pool(model::OpCode::AveragePool2D, b.conv(b.input({1, 8, 8, 16}), 16), {})}));
        QCOMPARE(carina("compile pool.tflite --board himax-we2 --firmware fw").status, 0);
        VERIFY_HAS(read("fw/pool_notes.md"), QRegularExpression("`padded-average` .* `--pin-to-cpu 1`"));
        QCOMPARE(carina("compile pool.tflite --board himax-we2 --firmware fw --pin-to-cpu 1").status, 0);
        QVERIFY(!read("fw/pool_notes.md").contains("padded-average"));
    }

    void needsATargetAndAFolder() {
        QCOMPARE(carina("board-test tests").status, 2);
        QCOMPARE(carina("board-test net.tflite --board himax-we2").status, 1);
        QVERIFY(!exists("tests"));
    }

    void buildsForACortexM55() {
        if (!hasArmCompiler()) {
            QSKIP("There is no arm-none-eabi-gcc. .ci/run installs it.");
        }
        for (const char* board : {"himax-we2", "corstone-320"}) {
            QCOMPARE(carina(QString("board-test tests --board ") + board).status, 0);
            const Run run = compileForCortexM55(sourcesIn("tests"), {"-std=c99", "-pedantic"});
            QVERIFY2(run.status == 0 && run.err.isEmpty(), qPrintable(run.err));
        }
    }
};

CARINA_TEST(BoardTestTest)
#include "board_test_test.moc"
