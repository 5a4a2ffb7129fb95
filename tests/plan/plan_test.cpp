#include "plan/plan.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace carina::plan;

namespace {

Block tensor(int64_t sizeBytes, int begin, int end) {
    return {{{0, sizeBytes, begin, end}}};
}

constexpr int kRows = 8;
constexpr int64_t kRowBytes = 64;

// Filled a row a step from step `begin`, then emptied a row a step in the other direction.
Block staircase(int begin, bool fillsDownwards) {
    Block block;
    for (int step = 0; step < 2 * kRows; ++step) {
        const int64_t rows = step < kRows ? step + 1 : 2 * kRows - step;
        block.pieces.push_back(
            {fillsDownwards ? 0 : (kRows - rows) * kRowBytes, rows * kRowBytes, begin + step, begin + step + 1});
    }
    return block;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChainTakesTwoTensors() {
        const std::vector blocks{tensor(320, 0, 2), tensor(160, 1, 3), tensor(320, 2, 4), tensor(160, 3, 5)};
        QCOMPARE(peakBytes(blocks), 480);
        QCOMPARE(planArena(blocks).sizeBytes, 480);
    }

    void staircasesNestWithoutCreeping() {
        std::vector<Block> blocks;
        for (int index = 0; index < 9; ++index) {
            blocks.push_back(staircase(index * kRows, index % 2 == 1));
        }
        const Plan plan = planArena(blocks);
        QCOMPARE(plan.sizeBytes, (kRows + 1) * kRowBytes);
        QVERIFY(checkPlan(blocks, plan).empty());
    }

    void checkerNamesEachFault() {
        const std::vector blocks{tensor(32, 0, 2), tensor(32, 1, 3), tensor(32, 2, 4)};
        QVERIFY(checkPlan(blocks, {{0, 32, 0}, 64}).empty());
        QCOMPARE(checkPlan(blocks, {{0, 16, 48}, 80}).front().code, "plan-overlap");
        QCOMPARE(checkPlan(blocks, {{0, 32, 0}, 48}).front().code, "plan-bounds");
        QCOMPARE(checkPlan(blocks, {{0, 40, 0}, 80}).front().code, "plan-bounds");
        QCOMPARE(checkPlan(blocks, {{0}, 80}).front().code, "plan-count");
    }

    void blocksKeepTheirAlignment() {
        std::vector blocks{tensor(48, 0, 2), tensor(16, 0, 2)};
        blocks[1].alignment = 64;
        const Plan plan = planArena(blocks);
        QCOMPARE(plan.offsets[1] % 64, 0);
        QCOMPARE(plan.sizeBytes, 64);
        QCOMPARE(checkPlan(blocks, {{0, 48}, 64}).front().code, "plan-bounds");
    }

    void crowdsGetSoundAndTightPlans() {
        std::mt19937 random(2);
        std::vector<Block> blocks;
        for (int step = 0; step < 3000; ++step) {
            const auto sizeBytes = static_cast<int64_t>(step % 100 == 0 ? 50'000 : 16 * (1 + random() % 16));
            blocks.push_back(random() % 8 == 0 ? staircase(step, true)
                                               : tensor(sizeBytes, step, step + 1 + static_cast<int>(random() % 1500)));
        }
        const Plan plan = planArena(blocks);
        QVERIFY(checkPlan(blocks, plan).empty());
        QVERIFY(plan.sizeBytes <= peakBytes(blocks) * 5 / 4);
    }

    void randomProblemsGetSoundAndTightPlans() {
        std::mt19937 random(1);
        for (int round = 0; round < 50; ++round) {
            std::vector<Block> blocks;
            for (int step = 0; step < 60; ++step) {
                const auto sizeBytes = static_cast<int64_t>(random() % 4000);
                blocks.push_back(random() % 8 == 0
                                     ? staircase(step, random() % 2 == 0)
                                     : tensor(sizeBytes, step, step + 2 + static_cast<int>(random() % 4)));
            }
            const Plan plan = planArena(blocks);
            QVERIFY(checkPlan(blocks, plan).empty());
            QVERIFY(plan.sizeBytes <= peakBytes(blocks) * 5 / 4);
        }
    }
};

CARINA_TEST(PlanTest)
#include "plan_test.moc"
