#include "base/files.h"
#include "model/sample.h"
#include "report/firmware/firmware.h"
#include "report/render/plain_text.h"
#include "support/must.h"
#include "support/small_models.h"
#include "support/test_registry.h"
#include "workflow/choices.h"
#include "workflow/export.h"
#include "workflow/quantities.h"
#include "workflow/workflow.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace carina;
using report::Goal;
using report::Settings;
using test::must;
using Kind = report::Verdict::Kind;

namespace {

report::Report compiled(const model::Model& model, const Settings& settings = {}) {
    const workflow::Opened source = must(workflow::openModel(model, "net"));
    return {source, must(workflow::compile(*source, settings))};
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSizes() {
        for (const char* text : {"524288", "512K", "512k", "512KiB", "512 kb", " 0.5M ", "524288B"}) {
            QCOMPARE(workflow::parseSize(text).value_or(0), 524288);
        }
        for (const char* text : {"", "K", "-1", "1.5", "1e3", "nan", "inf", "5 12K", "1,5M", "12Q", "99999999999G"}) {
            QVERIFY2(!workflow::parseSize(text), text);
        }
    }

    void namesModels() {
        QCOMPARE(workflow::modelName("a/net_1.0.tflite"), "net_1.0");
        QCOMPARE(workflow::modelName("net.tflite.cpp"), "net");
    }

    void fitsToTheByte() {
        const int64_t smallest = compiled(test::wideModel(), {.sramBytes = 1}).build->usage.sramBytes;
        const workflow::Built exact = compiled(test::wideModel(), {.sramBytes = smallest}).build;
        QCOMPARE(exact->verdict.kind, Kind::Fits);
        QVERIFY(exact->usage.sramBytes > exact->usage.planBytes);

        const report::Report over = compiled(test::wideModel(), {.sramBytes = smallest - 1});
        const report::Verdict& verdict = over.build->verdict;
        QCOMPARE(verdict.kind, Kind::DoesNotFit);
        QCOMPARE(verdict.smallestSramBytes, smallest);
        QVERIFY(verdict.peakOperator.op >= 0 && !verdict.peakTensors.empty());
        QVERIFY(verdict.headline.english().find(" 1 byte over") != std::string::npos);
    }

    void leavesRoomForTheRuntime() {
        const report::Usage fastest = compiled(test::wideModel()).build->usage;
        const workflow::Built built = compiled(test::wideModel(), {.sramBytes = fastest.planBytes}).build;
        QCOMPARE(built->verdict.kind, Kind::Fits);
        QVERIFY(built->usage.planBytes < fastest.planBytes);

        const Settings regardless{.goal = Goal::Fastest, .sramBytes = fastest.planBytes};
        const report::Verdict verdict = compiled(test::wideModel(), regardless).build->verdict;
        QCOMPARE(verdict.kind, Kind::DoesNotFit);
        QVERIFY(verdict.smallestSramBytes < fastest.planBytes);
    }

    void countsSramByMemoryMode() {
        const auto usageIn = [](const char* accelerator, const char* mode) {
            const Settings settings =
                must(workflow::chooseTarget({.accelerator = accelerator, .memoryMode = mode})).settings;
            return compiled(test::denseModel(), settings).build;
        };
        const report::Usage only = usageIn("ethos-u55-128", "Sram_Only")->usage;
        QCOMPARE(only.sramBytes, only.arenaBytes + only.flashBytes);
        const workflow::Built dedicated = usageIn("ethos-u65-256", "Dedicated_Sram_384KB");
        QCOMPARE(dedicated->usage.sramBytes, dedicated->compiled.fastScratchBytes);
    }

    void cannotRunWithoutAKernel() {
        const workflow::Built built = compiled(test::modelEndingIn(model::OpCode::Sign), {.sramBytes = 1 << 20}).build;
        QCOMPARE(built->verdict.kind, Kind::CannotRun);
        QVERIFY(built->verdict.headline.english().find("SIGN") != std::string::npos);

        model::GraphBuilder b;
        const model::Model legacy = b.finish({b.conv(b.input({1, 8, 8, 3}, model::TensorType::UInt8), 8)});
        QCOMPARE(compiled(legacy).build->verdict.kind, Kind::NoBudget);
        QCOMPARE(compiled(legacy, {.pinnedToCpu = {{0, 0}}}).build->verdict.headline.english(),
                 "TFLite Micro has no kernel for UINT8 CONV_2D.");
    }

    // The bytes beyond the plan with which TFLite Micro first allocated each compiled model: see docs/measurements.md.
    void givesAnArenaThatAllocates() {
        struct Trial {
            model::Model model;
            std::vector<Location> pins;
            int64_t foundBytes;
            int64_t allowedSlackBytes = 64;
        };
        for (const Trial& trial :
             {Trial{test::denseModel(), {}, 480}, Trial{test::floatEdgedModel(), {}, 592},
              Trial{test::modelEndingIn(model::OpCode::Cos), {}, 560}, Trial{test::floatModel(), {}, 800},
              Trial{test::wideModel(), {{0, 0}, {0, 2}}, 1376, 256},
              // With room for CMSIS-NN's work buffer, which the reference kernels do not ask for.
              Trial{test::wideModel(), {{0, 1}}, 1232, 5000}}) {
            const report::Report result = compiled(trial.model, {.pinnedToCpu = trial.pins});
            const workflow::Built& built = result.build;
            const int64_t slackBytes = built->usage.arenaBytes - built->usage.planBytes - trial.foundBytes;
            QCOMPARE(built->usage.arenaBytes % 32, 0);
            QVERIFY2(slackBytes >= 0 && slackBytes <= trial.allowedSlackBytes, std::to_string(slackBytes).c_str());
            const std::string header = report::firmwareBundle(*result.source, *built, "net").at(1).content;
            QVERIFY(header.find("NET_ARENA_BYTES " + std::to_string(built->usage.arenaBytes) + "\n") !=
                    std::string::npos);
        }
    }

    void sharesOutEveryCycle() {
        const workflow::Built built = compiled(model::sampleModel()).build;
        int64_t cycles = 0;
        for (const report::OperatorResult& result : built->operators.front()) {
            cycles += result.cycles;
            QCOMPARE(result.roughCpuCycles > 0, result.placement.device == compile::Device::Cpu);
        }
        QCOMPARE(cycles, built->usage.npuCycles);
        QCOMPARE(built->usage.cpuOperators, 1);
    }

    void tellsAFloatModelOnce() {
        const std::vector<report::Finding> findings = compiled(test::floatModel()).findings();
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings.front().code, "float-model");
        QCOMPARE(findings.front().related.size(), 3U);
    }

    void reproducesEachPointOfTheCurve() {
        const workflow::Opened source = must(workflow::openModel(test::wideModel(), "net"));
        const auto points =
            must(workflow::sweep(*source, {}, {npu::acceleratorNamed("u55-64"), npu::acceleratorNamed("u65-256")}));
        QVERIFY(points.size() >= 3);
        for (const report::SweepPoint& point : points) {
            const report::Usage usage = must(workflow::compile(*source, point.settings))->usage;
            QCOMPARE(usage.npuCycles, point.cycles);
            QCOMPARE(usage.sramBytes, point.sramBytes);
        }
    }

    void takesACompiledFileApart() {
        const workflow::Built built = compiled(model::sampleModel()).build;
        const workflow::Opened file = must(workflow::openModel(built->compiled.model, "net_vela"));
        const workflow::Built read = must(workflow::build(*file, {}));
        QCOMPARE(read->usage.npuCycles, built->usage.npuCycles);
        QCOMPARE(read->usage.sramBytes, built->usage.sramBytes);

        const compile::MemoryMap& traced = read->compiled.memory;
        QVERIFY(traced.peakLiveBytes <= read->usage.planBytes);
        QVERIFY(traced.peakLiveBytes > built->compiled.memory.peakLiveBytes * 3 / 4);
        QCOMPARE(workflow::compile(*file, {}).error().code, "already-compiled");
    }

    void leavesEarlierFilesWhenAnExportFails() {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        const report::Report report = compiled(test::denseModel());
        writeFile(root / "net_vela.tflite", bytesOf("earlier"));
        writeFile(root / "file", bytesOf(""));

        const workflow::Destinations blocked{.velaFolder = root, .firmwareFolder = root / "file" / "below"};
        QCOMPARE(workflow::exportFiles(report, blocked).error().code, "cannot-write");
        const std::stop_source cancel;
        cancel.request_stop();
        QCOMPARE(workflow::exportFiles(report, {.velaFolder = root}, {cancel.get_token()}).error().code, "cancelled");
        QCOMPARE(textOf(readFile(root / "net_vela.tflite", 100)), "earlier");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(root), {}), 2);
    }

    void keepsFormulasOutOfCsv() {
        QCOMPARE(report::toCsv(
                     {{"=1+1", " @x", "-2+3", "-2.5", "\t+x"}, {"a,b", "say \"hi\"", "two\nlines", "caf\xe9", ""}}),
                 "'=1+1,' @x,'-2+3,-2.5,' +x\n\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",caf\xef\xbf\xbd,\n");
    }

    void hashesModels() {
        QCOMPARE(report::sha256(Bytes::copyOf("abc")),
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
};

CARINA_TEST(WorkflowTest)
#include "workflow_test.moc"
