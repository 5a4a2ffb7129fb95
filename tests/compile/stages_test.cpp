// Each stage of the compiler by itself.

#include "compile/emit/image.h"
#include "compile/lower_fixture.h"
#include "compile/schedule/dump.h"
#include "container/container.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace carina;
using namespace carina::compile;
using model::GraphBuilder;

namespace {

constexpr int64_t kRowBytes = int64_t{32} * 16;
constexpr int64_t kMapBytes = 32 * kRowBytes;

// The map between the two layers is eight times as large as those at the ends.
model::Model bulge() {
    GraphBuilder b;
    return b.finish({b.conv(b.conv(b.input({1, 32, 32, 16}), 128, {1, 1}), 16)});
}

QStringList linesOf(const std::string& text) {
    return QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
}

struct Scheduler {
    explicit Scheduler(const model::Model& source) : prepared(prepare(source, test::loweringOptions())) {}

    std::optional<Division> within(int64_t sizeBytes) {
        return divide(prepared.flow, context.costs, {}, {sizeBytes, sizeBytes});
    }
    [[nodiscard]] int outputOf(int step) const { return prepared.flow.pass(StepIndex(step))->ofm.buffer; }

    Prepared prepared;
    Job job;
    Context context{prepared.flow, job};
};

// Staging makes it ten times as fast, and its transfer takes as long as it then does.
Demand layer(int chunk, int64_t sizeBytes = 1024) {
    return {.opensCall = chunk == 0,
            .weights = StagedWeights{ChunkIndex(chunk)},
            .sizeBytes = sizeBytes,
            .stagedCycles = 1000,
            .directCycles = 10000,
            .directFlashCycles = 10000,
            .transferCycles = 500};
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPaddedConvolutionIsTwoPrimitivesAndOnePass() {
        GraphBuilder b;
        const int padded = b.pad(b.input({1, 6, 6, 8}), {0, 0, 1, 1, 1, 1, 0, 0});
        const model::Model source = b.finish({b.conv(padded, 4, {.padding = model::Padding::Valid})});
        const QStringList primitives = linesOf(dump(source, {}, Stage::Primitives));
        QCOMPARE(primitives.size(), 2);
        QVERIFY(primitives[0].startsWith("Pad b1+0:int8[1x8x8x8]"));
        QVERIFY(primitives[1].startsWith("Convolution b") && primitives[1].contains("+0:int8[1x6x6x4]"));
        QVERIFY(primitives[1].endsWith("window 3x3 stride 1x1 dilation 1x1 pad 0,0 for #1"));
        QCOMPARE(dump(source, {}, Stage::Passes), "CONV b1+0:int8[6x6x4 by 24,4] <- b0+0:int8[6x6x8 by 48,8] kernel "
                                                  "3x3 stride 1x1 dilation 1x1 pad 1,1 for #1,0\n");
    }

    void onlyWhatTheCpuDoesNotSeeCanRoll() {
        QCOMPARE(linesOf(dump(bulge(), {}, Stage::Buffers)),
                 QStringList({"b0: 16384 bytes in rows of 512, steps 0..0, shared",
                              "b1: 131072 bytes in rows of 4096, steps 0..1, can roll, can be bricks",
                              "b2: 16384 bytes in rows of 512, steps 1..1, shared"}));
    }

    void stripesAreChosenOnlyWhereTheBudgetCallsForThem() {
        Scheduler scheduler(bulge());
        const Division ample = scheduler.within(20 * kMapBytes).value();
        QCOMPARE(ample.cascades.size(), 2);
        QCOMPARE(ample.cascades[0].stripeRows + ample.cascades[1].stripeRows, 0);

        const Division roomy = scheduler.within(6 * kMapBytes).value();
        const Division tight = scheduler.within(2 * kMapBytes).value();
        for (const Division& division : {roomy, tight}) {
            QCOMPARE(division.cascades.size(), 1);
            QCOMPARE(division.cascades[0].steps.count(), 2);
        }
        QCOMPARE_GT(roomy.cascades[0].stripeRows, tight.cascades[0].stripeRows);
        QCOMPARE_LT(roomy.estimatedCycles, tight.estimatedCycles);
        QVERIFY(!scheduler.within(kMapBytes));
    }

    void aRollingBufferHoldsAStripeAndItsHalo() {
        Scheduler scheduler(bulge());
        const Allocated allocated = allocate(scheduler.context, {.cascades = {{{StepIndex(0), StepIndex(2)}, 4}}});
        QCOMPARE(allocated.schedule.storages[scheduler.outputOf(0)].rollingRows, 4 + 2);
        // The second layer's first four rows need five of the first's.
        QCOMPARE(linesOf(dump(allocated)).first(4),
                 QStringList({"steps 0..1 in stripes of 4", "task 0: step 0, rows 0..3", "task 1: step 0, rows 4..4",
                              "task 2: step 1, rows 0..3"}));
    }

    void rowsLiveFromTheirWriteToTheirLastRead() {
        Scheduler scheduler(bulge());
        const Schedule schedule = expand(scheduler.prepared.flow, {.cascades = {{{StepIndex(0), StepIndex(2)}, 4}}});
        const std::vector<plan::Piece>& input = schedule.lifetimes[0].pieces;
        QCOMPARE(input.front().sizeBytes, kMapBytes);
        QCOMPARE(input[1].offset, 4 * kRowBytes);
        QCOMPARE(input.back().sizeBytes, 3 * kRowBytes);
        const std::vector<plan::Piece>& output = schedule.lifetimes[scheduler.outputOf(1)].pieces;
        QCOMPARE(output.front().begin, 2);
        QCOMPARE(output.front().sizeBytes, 4 * kRowBytes);
        QCOMPARE(output.back().sizeBytes, kMapBytes);
    }

    void weightsAreFetchedEarlyOnlyWhereThereIsRoom() {
        const std::vector demands{layer(0), layer(1), layer(2)};
        const auto fetchedBefore = [&](StagingRoom room) {
            QList<int> positions;
            for (const Supply& supply : stageWeights(demands, {}, room)) {
                positions << supply.weightsBefore.value_or(-1);
            }
            return positions;
        };
        QCOMPARE(fetchedBefore({0, 1023, 256}), QList({-1, -1, -1}));
        QCOMPARE(fetchedBefore({0, 1024, 256}), QList({0, 1, 2}));
        const QList<int> early = fetchedBefore({0, 3072, 256});
        QVERIFY(early[0] == 0 && early[1] <= 1 && early[2] == 1);
    }

    void stagedWeightsKeepOffThePlan() {
        const std::vector demands{layer(0), layer(1)};
        const std::vector<Occupied> occupied{{0, 2048, 0, 1}, {1024, 2048, 1, 2}};
        const std::vector<Supply> supplies = stageWeights(demands, occupied, {3072, 3072, 256});
        QCOMPARE(supplies[0].address, 2048);
        QCOMPARE(supplies[1].address, 0);
        QCOMPARE(supplies[1].weightsBefore, 1);
    }

    void weightsThatAreUsedAgainAreFetchedOnce() {
        std::vector demands{layer(0), layer(1), layer(0)};
        demands[2].opensCall = false;
        std::vector<Supply> supplies = stageWeights(demands, {}, {0, 8192, 256});
        QCOMPARE(supplies[2].address, supplies[0].address);
        QVERIFY(supplies[2].address && !supplies[2].weightsBefore);
        // ... but nothing outlasts a call.
        demands[2].opensCall = true;
        QCOMPARE(stageWeights(demands, {}, {0, 8192, 256})[2].weightsBefore, 2);
    }

    void theFileHoldsTheImageThatTheCompilerGave() {
        GraphBuilder b;
        const int middle = b.conv(b.conv(b.input({1, 8, 8, 4}), 6), 5);
        const model::Model source = b.finish({b.conv(middle, 3)});
        const Options options{.pinnedToCpu = {{0, 1}}};
        const auto withoutIds = [](const std::string& text) {
            return QString::fromStdString(text).remove(QRegularExpression(R"((?<=put) \d+|  region [3-7].*\n)"));
        };
        const QString given = withoutIds(dump(source, options, Stage::Image));
        QCOMPARE(given.count("call in subgraph 0"), 2);
        QVERIFY(given.contains("output: int8[1x8x8x6]") && given.contains("input: int8[1x8x8x5]"));
        QCOMPARE(withoutIds(npu::dump(container::readCompiled(compile::compile(source, options).model))), given);
    }
};

CARINA_TEST(StagesTest)
#include "stages_test.moc"
