#include "boards/configuration.h"
#include "inspect/liveness.h"
#include "model/reader.h"
#include "report/assess/findings.h"
#include "report/assess/peak.h"
#include "report/assess/words.h"
#include "report/render/comparison.h"
#include "report/render/plain_text.h"
#include "support/cases.h"
#include "support/small_models.h"
#include "support/test_registry.h"
#include "workflow/workflow.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace carina;
using report::Finding;
using report::Goal;
using report::Settings;
using Kind = report::Verdict::Kind;

namespace {

report::Report advised(const model::Model& model, const Settings& settings = {}) {
    const workflow::Opened source = workflow::openModel(model, "net").value();
    const workflow::Built build = workflow::compile(*source, settings).value();
    return {source, build, {}, workflow::advise(*source, *build).value()};
}

std::optional<Finding> withCode(const std::vector<Finding>& findings, std::string_view code) {
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

// The NPU computes the float operator as a table.
model::Model floatIsland() {
    model::GraphBuilder b;
    const int real = b.dequantize(b.conv(b.input({1, 8, 8, 4}), 4));
    return b.finish({b.quantize(b.op(model::OpCode::Neg, {real}, b.like(real)), model::TensorType::Int8)});
}

} // namespace

// Advice, findings, and the explanations that go with a verdict.
class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProductIsNeverSentToTheSlowerPlace() {
        const model::Model model = model::readModelFile(test::casePath("matmul_int16"));
        const Finding quicker = withCode(advised(model).advice.value(), "quicker-on-cpu").value();
        Settings settings;
        settings.pinnedToCpu = quicker.related;
        const std::vector<Finding> whenPinned = advised(model, settings).advice.value();
        QVERIFY(!withCode(whenPinned, "unpin"));
        QVERIFY(withCode(whenPinned, "cpu-operators").value().remedy.empty());
    }

    void pointsOutPaddedChannels() {
        QVERIFY(withCode(advised(test::wideModel(17)).findings(), "padded-channels"));
        QVERIFY(!withCode(advised(test::wideModel(16)).findings(), "padded-channels"));
    }

    void measuresWhatAnEditSaves() {
        for (const auto& [model, code] : {std::pair(test::floatEdgedModel(), "float-edges"),
                                          std::pair(test::modelEndingIn(model::OpCode::Cos), "cpu-tail")}) {
            const report::Report before = advised(model);
            const std::optional<Finding> finding = withCode(before.findings(), code);
            QVERIFY2(finding && finding->edit && finding->saving.measured, code);

            const workflow::Built after =
                workflow::compile(*workflow::edit(*before.source, *finding->edit).value(), {}).value();
            QCOMPARE(after->usage.cpuOperators, 0);
            QVERIFY(finding->saving.sramBytes > 0);
            QCOMPARE(finding->saving.sramBytes, before.build->usage.sramBytes - after->usage.sramBytes);
        }
    }

    void findsTheCutThatFits() {
        const Settings tight{.sramBytes = 24 * 1024};
        const report::Report whole = advised(test::detectorModel(), tight);
        QCOMPARE(whole.build->verdict.kind, Kind::DoesNotFit);
        QCOMPARE(whole.build->usage.cpuOperators, 0);
        QVERIFY(withCode(whole.build->findings, "post-processing").value().edit == report::Edit({1, 3}));

        const Finding first = whole.findings().at(0);
        QCOMPARE(first.code, "post-processing");
        QVERIFY(first.saving.makesItFit);
        const workflow::Opened cut = workflow::edit(*whole.source, *first.edit).value();
        QCOMPARE(cut->workload.total.macs, whole.source->workload.total.macs);
        const workflow::Built built = workflow::compile(*cut, tight).value();
        QCOMPARE(built->verdict.kind, Kind::Fits);

        const report::Comparison comparison = report::compare(whole, {cut, built});
        QCOMPARE(comparison.inputsAndOutputs.at(0).after.english(), "INT8 1x16x16x4"); // the ADD can stay
        QVERIFY(comparison.differences().at(0)->isChanged());
    }

    void cutsOnlyWhatCannotRun() {
        model::GraphBuilder b;
        const int scores = b.add(b.conv(b.input({1, 16, 16, 3}), 4), b.conv(b.input({1, 16, 16, 3}), 4));
        const int real = b.dequantize(scores);
        const report::Report report = advised(b.finish({b.custom("Mine", {real}, b.like(real))}));
        QCOMPARE(report.build->verdict.kind, Kind::CannotRun);
        const Finding first = report.advice.value().at(0);
        QVERIFY(first.saving.makesItFit);
        QCOMPARE(first.related, std::vector<Location>({{0, 4}}));
    }

    void offersNoCutThatLosesATrainedLayer() {
        model::GraphBuilder b;
        const int features = b.conv(b.input({1, 16, 16, 3}), 16);
        const report::Report report = advised(b.finish({b.conv(b.custom("Mine", {features}, b.like(features)), 16)}));
        QCOMPARE(report.advice.value().at(0).code, "no-fix");
        QVERIFY(std::ranges::none_of(*report.advice, [](const Finding& each) { return each.edit.has_value(); }));
    }

    void aCutThatRunsButDoesNotFitIsNoFixAndNotDenied() {
        const Finding first =
            advised(test::modelEndingIn(model::OpCode::Custom), {.sramBytes = 100}).advice.value().at(0);
        QCOMPARE(first.code, "no-fix");
        QVERIFY2(first.message.english().find("is enough") != std::string::npos, first.message.english().c_str());
    }

    void joinsChangesWhereNoneIsEnough() {
        model::GraphBuilder b;
        const int input = b.quantize(b.input({1, 64, 64, 3}, model::TensorType::Float32), model::TensorType::Int8);
        const int scores = b.conv(input, 4, {.stride = 2});
        const Settings tight{.sramBytes = 24 * 1024};
        const report::Report report = advised(b.finish({b.pad(scores, {0, 0, 40, 40, 40, 40, 0, 0})}), tight);
        const Finding first = report.findings().at(0);
        QCOMPARE(first.code, "several-changes");
        QVERIFY(first.edit == report::Edit({{1}, true}));
        const workflow::Opened edited = workflow::edit(*report.source, *first.edit).value();
        QCOMPARE(workflow::compile(*edited, tight).value()->verdict.kind, Kind::Fits);
    }

    void offersOnlyMemoriesThatTheBoardHas() {
        const auto offeredOn = [](const char* board) {
            Settings settings;
            settings.useBoard(boards::boardNamed(board));
            settings.sramBytes = 64 * 1024;
            settings.target.memoryMode = boards::Configuration::builtIn().memoryMode("Sram_Only");
            std::vector<std::string> ids;
            for (const Finding& finding : advised(test::denseModel(), settings).findings()) {
                if (finding.saving.makesItFit) {
                    ids.push_back(finding.settings.value().boardId);
                    [&] { QCOMPARE(finding.settings->sramBytes, settings.sramBytes); }();
                }
            }
            return ids;
        };
        QCOMPARE(offeredOn("alif-e8-sram"), std::vector<std::string>({"alif-e8", "alif-e8-ospi"}));
        QCOMPARE(offeredOn("himax-we2"), std::vector<std::string>({"himax-we2"}));
    }

    void movesTheArenaOnlyWhereThereIsDram() {
        for (const auto& [npu, isOffered] : {std::pair("u65-256", true), std::pair("u55-256", false)}) {
            Settings settings{.target = boards::defaultTarget(npu::acceleratorNamed(npu)), .sramBytes = 4096};
            settings.target.memoryMode = boards::Configuration::builtIn().memoryMode("Shared_Sram");
            QCOMPARE(advised(test::wideModel(), settings).findings().at(0).code, isOffered ? "memory-mode" : "no-fix");
        }
    }

    void findsTheScheduleThatIsFastEnough() {
        const double fastest = advised(test::wideModel(), {.goal = Goal::Fastest}).build->usage.seconds();
        const report::Report slow = advised(test::wideModel(), {.goal = Goal::Smallest, .latencySeconds = fastest});
        QVERIFY(slow.build->verdict.overTime);
        QCOMPARE(slow.findings().at(0).settings.value().goal, Goal::Fastest);
    }

    void pointsOutARangeThatDwarfsItsNeighbours() {
        model::GraphBuilder b;
        const int middle = b.conv(b.conv(b.input({1, 8, 8, 4}), 4), 4);
        model::Model model = b.finish({b.conv(middle, 4)});
        QVERIFY(!withCode(workflow::openModel(model, "net").value()->findings, "range-spike"));
        model.subgraph(0).tensor(middle).quantization.scale[0] *= 200;
        QCOMPARE(withCode(workflow::openModel(model, "net").value()->findings, "range-spike").value().where.tensor,
                 middle);
    }

    void advisesNoCutThatGainsNothing() {
        QVERIFY(!withCode(advised(test::detectorModel(), {.sramBytes = 1 << 20}).findings(), "post-processing"));
        QVERIFY(!withCode(advised(test::wideModel(), {.sramBytes = 1024}).findings(), "post-processing"));
    }

    void advisesSramForWeightsOnlyWhereTheyFit() {
        const report::Report small = advised(test::denseModel(), {.sramBytes = 64 * 1024});
        QCOMPARE(withCode(small.findings(), "waits-for-weights").value().saving.sramBytes, 0);
        QVERIFY(!withCode(small.findings(), "model-in-sram"));

        const report::Report large = advised(test::denseModel(), {.sramBytes = 256 * 1024});
        const Finding advice = withCode(large.findings(), "model-in-sram").value();
        QVERIFY(advice.saving.npuCycles > large.build->usage.npuCycles / 2 && advice.saving.sramBytes < 0);
    }

    void noAdviceBreaksTheBudget() {
        const int64_t smallestBytes = advised(test::wideModel(), {.goal = Goal::Smallest}).build->usage.sramBytes;
        int followed = 0;
        for (const Goal goal : {Goal::Smallest, Goal::FastestThatFits, Goal::Fastest}) {
            for (const int64_t budgetBytes : {smallestBytes, 2 * smallestBytes}) {
                const report::Report report = advised(test::wideModel(), {.goal = goal, .sramBytes = budgetBytes});
                for (const Finding& finding : report.findings()) {
                    if (finding.settings) {
                        QCOMPARE(workflow::compile(*report.source, *finding.settings).value()->verdict.kind,
                                 Kind::Fits);
                        ++followed;
                    }
                }
                QVERIFY(!report.build->verdict.overSram || report.findings().at(0).saving.makesItFit);
            }
        }
        QVERIFY(followed >= 2);
    }

    void theSharesOfThePeakAddUpToTheSram() {
        Settings inSram;
        inSram.target.memoryMode = {"Sram_Only", 0, 0, 0};
        const Settings cached{.target = boards::defaultTarget(npu::acceleratorNamed("u65-256"))};
        for (const Settings& settings : {Settings(), Settings{.goal = Goal::Smallest}, inSram, cached}) {
            for (const model::Model& model : {test::wideModel(), test::denseModel(), test::detectorModel()}) {
                const workflow::Opened source = workflow::openModel(model, "net").value();
                const workflow::Built build = workflow::compile(*source, settings).value();
                int64_t totalBytes = 0;
                for (const report::SramShare& share : report::sramShares(model, *build, 1)) {
                    totalBytes += share.sizeBytes;
                }
                QCOMPARE(totalBytes, build->usage.sramBytes);
                const compile::MemoryMap& memory = build->compiled.memory;
                QCOMPARE(memory.peakLiveBytes,
                         std::ranges::max(inspect::sramByStep(memory, build->compiled.fastScratchBytes > 0)));
            }
        }
    }

    void aFloatIslandOnTheNpuIsNoFinding() {
        const report::Report onNpu = advised(floatIsland());
        QCOMPARE(onNpu.build->usage.cpuOperators, 0);
        QVERIFY(withCode(onNpu.source->findings, "float-island"));
        QVERIFY(!withCode(onNpu.findings(), "float-island"));

        const std::vector<Finding> onCpu = advised(floatIsland(), {.pinnedToCpu = {{0, 2}}}).findings();
        QVERIFY(withCode(onCpu, "float-island"));
        QVERIFY(std::ranges::is_sorted(onCpu, std::greater(), &Finding::severity));
    }

    void zeroIsZeroAtAnyScale() {
        const workflow::Opened zeros = workflow::open(test::casePath("shared_zero_bias")).value();
        QVERIFY(!withCode(zeros->findings, "bias-scale"));

        model::Model changed = *zeros->stored;
        for (model::Tensor& tensor : changed.subgraph(0).tensors) {
            if (tensor.type == model::TensorType::Int32 && tensor.isQuantized()) {
                tensor.data = Bytes(std::vector<uint8_t>(tensor.data.size(), 1));
            }
        }
        QVERIFY(withCode(workflow::openModel(changed, "net").value()->findings, "bias-scale"));
    }

    void comparesTimeAsWellAsCycles() {
        Settings slow;
        slow.target.system.clockHz /= 4;
        const report::Comparison comparison =
            report::compare(advised(test::denseModel(), slow), advised(test::denseModel()));
        const std::string text = report::toText(report::comparisonTables(comparison).front());
        QVERIFY2(QString::fromStdString(text).contains(QRegularExpression("Estimated NPU time .*s .*s +-75.0%")),
                 text.c_str());
    }

    void writesShortTimesInMicroseconds() {
        QCOMPARE(report::formatSeconds(5.47e-6).english(), "5.47 µs");
        QCOMPARE(report::formatSeconds(0.0154).english(), "15.4 ms");
    }
};

CARINA_TEST(AdviceTest)
#include "advice_test.moc"
