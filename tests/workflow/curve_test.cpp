// Goals, limits, the sweep and the verdict all read one curve.

#include "model/builder.h"
#include "support/cases.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "workflow/choices.h"
#include "workflow/workflow.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace carina;
using report::Goal;
using report::Settings;
using report::Usage;
using test::must;

namespace {

Settings targetOf(const char* accelerator, const char* memoryMode) {
    return must(workflow::chooseTarget({.accelerator = accelerator, .memoryMode = memoryMode})).settings;
}

Settings sharedSram() {
    return targetOf("ethos-u55-128", "Shared_Sram");
}

Settings boardNamed(const char* name) {
    return must(workflow::chooseTarget({.board = name})).settings;
}

workflow::Opened openCase(const char* name) {
    return must(workflow::open(test::casePath(name)));
}

Usage usageOf(const workflow::Opened& source, const Settings& settings) {
    return must(workflow::compile(*source, settings))->usage;
}

Settings smallest(Settings settings) {
    settings.goal = Goal::Smallest;
    return settings;
}

Settings within(Settings settings, int64_t sramBytes) {
    settings.sramBytes = sramBytes;
    return settings;
}

// Convolutions, residual blocks and joins, on maps that are large enough for schedules to differ.
model::Model randomNetwork(uint32_t seed) {
    std::mt19937 random(seed);
    const auto draw = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    model::GraphBuilder b(seed);
    int x = b.input({1, draw(12, 28), draw(8, 24), draw(1, 8)});
    for (int block = draw(2, 4); block > 0; --block) {
        const int channels = draw(6, 40); // apart, since compilers evaluate arguments in different orders
        x = b.conv(x, channels, {.stride = draw(1, 2)});
        const int depth = b.at(x).dimension(-1);
        switch (draw(0, 2)) {
        case 0: x = b.add(x, b.conv(b.depthwise(b.conv(x, 3 * depth, {1, 1})), depth, {1, 1})); break;
        case 1: x = b.concatenate({b.pool(model::OpCode::MaxPool2D, x, {}), x}, 3); break;
        default: x = b.depthwise(x);
        }
    }
    return b.finish({x});
}

} // namespace

class CurveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRequestGivesAPointOfOneCurve_data() {
        QTest::addColumn<workflow::Opened>("source");
        QTest::addColumn<Settings>("target");
        std::vector<workflow::Opened> sources;
        for (const char* name : {"aspp", "densenet", "gru", "se", "sandwich16", "pad_one_column", "two_signatures"}) {
            sources.push_back(openCase(name));
        }
        for (uint32_t seed = 1; seed <= 6; ++seed) {
            sources.push_back(must(workflow::openModel(randomNetwork(seed), "seed " + std::to_string(seed))));
        }
        for (const Settings& target : {sharedSram(), targetOf("ethos-u55-128", "Sram_Only"),
                                       targetOf("ethos-u65-256", "Dedicated_Sram_384KB")}) {
            for (const workflow::Opened& source : sources) {
                QTest::addRow("%s, %s", source->name.c_str(), target.target.memoryMode.name.c_str())
                    << source << target;
            }
        }
    }

    void everyRequestGivesAPointOfOneCurve() {
        QFETCH(workflow::Opened, source);
        QFETCH(Settings, target);
        const std::vector<report::SweepPoint> curve = must(workflow::sweep(*source, target));
        const auto isOnCurve = [&](const Usage& usage, const report::SweepPoint& point) {
            return usage.sramBytes == point.sramBytes && usage.npuCycles == point.cycles &&
                   usage.flashBytes == point.flashBytes;
        };

        // Each limit gives the last point within it, so more SRAM is never slower.
        for (size_t index = 0; index < curve.size(); ++index) {
            QVERIFY(isOnCurve(usageOf(source, within(target, curve[index].sramBytes)), curve[index]));
            if (index > 0) {
                QVERIFY(curve[index].cycles < curve[index - 1].cycles);
                QVERIFY(isOnCurve(usageOf(source, within(target, curve[index].sramBytes - 1)), curve[index - 1]));
            }
        }
        QVERIFY(isOnCurve(usageOf(source, within(target, 1 << 30)), curve.back()));

        // So nothing beats Size in its own SRAM, if it is such a point.
        const Usage size = usageOf(source, smallest(target));
        QVERIFY(std::ranges::any_of(curve, [&](const report::SweepPoint& point) { return isOnCurve(size, point); }));
        QVERIFY(size.sramBytes <= usageOf(source, target).sramBytes);

        // And no size that a flag reaches is refused.
        for (const auto& [name, member] : compile::kOptimisationSwitches) {
            Settings without = within(target, 0);
            without.optimisations.*member = false;
            QVERIFY2(usageOf(source, without).sramBytes >= curve.front().sramBytes, name.data());
        }
    }

    void theVerdictNamesTheFloor() {
        const workflow::Opened source = openCase("densenet");
        const int64_t floorBytes = must(workflow::sweep(*source, sharedSram())).front().sramBytes;
        for (const Goal goal : {Goal::Smallest, Goal::FastestThatFits, Goal::Fastest}) {
            Settings settings = within(sharedSram(), floorBytes - 1);
            settings.goal = goal;
            QCOMPARE(must(workflow::compile(*source, settings))->verdict.smallestSramBytes, floorBytes);
        }
        QCOMPARE(usageOf(source, smallest(within(sharedSram(), floorBytes))).sramBytes, floorBytes);
    }

    void theFileCountsWhereItLiesInSram() {
        const workflow::Opened source = openCase("densenet");
        const Usage size = usageOf(source, smallest(boardNamed("infineon-e84")));
        QCOMPARE(size.sramBytes, size.arenaBytes + size.flashBytes);
        QVERIFY(size.sramBytes <= 62'000);
    }

    void aFlashLimitPicksTheSchedule() {
        const workflow::Opened source = openCase("lstm_unrolled");
        Settings settings = boardNamed("alif-e7-hp-ospi");
        const Usage size = usageOf(source, smallest(settings));
        QVERIFY(size.flashBytes < usageOf(source, settings).flashBytes);
        settings.flashBytes = size.flashBytes;
        QCOMPARE(must(workflow::compile(*source, settings))->verdict.kind, report::Verdict::Kind::Fits);
    }

    void sizePaysNoGreatPriceForItsLastBytes() {
        const workflow::Opened source = openCase("size_cliff");
        QVERIFY(usageOf(source, smallest(sharedSram())).npuCycles < usageOf(source, sharedSram()).npuCycles * 11 / 10);
    }

    void aBudgetIsNotSpentForNextToNothing() {
        model::GraphBuilder b;
        int x = b.input({1, 64, 64, 16});
        for (int layer = 0; layer < 4; ++layer) {
            x = b.conv(x, 16, {5, 5});
        }
        const workflow::Opened source = must(workflow::openModel(b.finish({x}), "busy"));
        Settings ample = within(sharedSram(), 1 << 30);
        const Usage chosen = usageOf(source, ample);
        ample.optimisations.cascades = false;
        const Usage whole = usageOf(source, ample);
        QVERIFY(chosen.sramBytes < whole.sramBytes * 3 / 4);
        QVERIFY(chosen.npuCycles < whole.npuCycles * 102 / 100);
    }

    // The figures are those of Vela 5.1.0 for a U55-128 with Shared_Sram.
    void withNoBudgetTheArenaIsWithinVelas_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<int>("performanceBytes");
        QTest::addColumn<int>("sizeBytes");
        QTest::newRow("attention") << QByteArray("attention") << 19584 << 19584;
        QTest::newRow("aspp") << QByteArray("aspp") << 20800 << 16256;
        QTest::newRow("densenet") << QByteArray("densenet") << 101520 << 99792;
        QTest::newRow("se") << QByteArray("se") << 112880 << 53760;
        QTest::newRow("size_cliff") << QByteArray("size_cliff") << 256368 << 256368;
        QTest::newRow("pad_one_column") << QByteArray("pad_one_column") << 16320 << 16320;
    }

    void withNoBudgetTheArenaIsWithinVelas() {
        QFETCH(QByteArray, name);
        QFETCH(int, performanceBytes);
        QFETCH(int, sizeBytes);
        const workflow::Opened source = openCase(name.data());
        QVERIFY(usageOf(source, sharedSram()).planBytes <= performanceBytes);
        QVERIFY(usageOf(source, smallest(sharedSram())).planBytes <= sizeBytes);
    }
};

CARINA_TEST(CurveTest)
#include "curve_test.moc"
