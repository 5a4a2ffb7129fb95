#include "npu/fixtures.h"
#include "npu/legality.h"
#include "npu/synchronise.h"
#include "npu/timing.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::npu::u55;
using namespace carina::test;

namespace {

constexpr int64_t kFar = 1 << 20;

Operation staged(Operation op) {
    op.weights.region = op.scales.region = kScratchRegion;
    return op;
}

// 32,768 cycles of the MAC array on a U55-128, in 16 blocks.
Operation busyLayer(int64_t from, int64_t to) {
    return staged(withBlock(operation(OpKind::Convolution, {32, 16, 32}, from, to, {2, 2}, 64), Target{}, {4, 8, 32}));
}

Operation randomLayer(Dice& dice) {
    constexpr std::array kKinds{OpKind::Convolution, OpKind::Convolution, OpKind::Depthwise,
                                OpKind::MaxPool,     OpKind::ReduceSum,   OpKind::Add};
    const OpKind kind = kKinds[static_cast<size_t>(dice.between(0, 5))];
    const bool windowed = hasWeights(kind) || kind == OpKind::MaxPool;
    const Kernel kernel =
        windowed ? Kernel{dice.between(1, 9), dice.between(1, 9), dice.between(1, 3), dice.between(1, 3)} : Kernel{};
    const Shape3 shape{dice.between(1, 40), dice.between(1, 80), kind == OpKind::ReduceSum ? 1 : dice.between(1, 200)};
    Operation op = operation(kind, shape, 0, 64 * kFar, kernel, sumsChannels(kind) ? dice.between(1, 100) : 0);
    op.weights.cores[1] = op.weights.cores[0];
    op.scales.cores[1] = op.scales.cores[0];
    if (dice.oneIn(3)) {
        op.arithmetic.ifm.type = op.arithmetic.ifm2.type =
            windowed || dice.oneIn(2) ? ElementType::Int16 : ElementType::Int32;
        if (kind == OpKind::MaxPool) {
            op.arithmetic.ofm.type = ElementType::Int16;
            op.ofm = denseMap(kScratchRegion, 64 * kFar, shape, ElementType::Int16, Layout::Nhwc);
        }
        op.arithmetic.accumulator = hasWeights(kind) ? Accumulator::Int40 : Accumulator::Int32;
        op.ifm = op.ifm2 = denseMap(kScratchRegion, 0, op.ifmShape(), op.arithmetic.ifm.type, Layout::Nhwc);
    }
    op.arithmetic.activation.function = dice.oneIn(3) ? Activation::Function::Table : Activation::Function::None;
    return op;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void macArrayRunsAtItsDocumentedRates() {
        const auto use = [](const char* name, OpKind kind, int side, Traversal traversal) {
            const Target target = targetFor(name);
            const Operation op =
                withBlock(operation(kind, {8, 16, 32}, 0, kFar, {side, side}), target, {4, 8, 16}, traversal);
            return static_cast<double>(op.macs()) / target.accelerator.macsPerCycle /
                   static_cast<double>(cost(op, target).macCycles);
        };
        for (const char* name : {"u55-32", "u55-64", "u55-128", "u55-256", "u65-512"}) {
            QCOMPARE(use(name, OpKind::Convolution, 1, Traversal::DepthFirst), 1.0);
            QCOMPARE(use(name, OpKind::Convolution, 3, Traversal::PartKernelFirst), 0.75);
            QCOMPARE(use(name, OpKind::Convolution, 1, Traversal::PartKernelFirst), 0.25);
            QCOMPARE(use(name, OpKind::Depthwise, 3, Traversal::DepthFirst), 0.09375);
        }
    }

    void namesTheLimitingUnit() {
        const Target target;
        const auto costOf = [&](const Operation& op) { return cost(withBlock(op, target), target); };
        QCOMPARE(cost(busyLayer(0, kFar), target).limit, Unit::Mac);

        Operation dense = operation(OpKind::Convolution, {1, 1, 256}, 0, kFar, {}, 256);
        dense.weights.cores[0].sizeBytes = 60'000;
        QCOMPARE(costOf(dense).limit, Unit::Port1);
        QCOMPARE(costOf(dense).ports[1].busyCycles, 60'000 + 2560);
        dense.weights.cores[0].sizeBytes = 30'000;
        QCOMPARE(costOf(staged(dense)).limit, Unit::WeightDecoder);
        QCOMPARE(costOf(staged(dense)).macCycles, 256 * 256 / 8);

        Operation copy = operation(OpKind::AveragePool, {32, 32, 16}, 0, kFar);
        QCOMPARE(costOf(copy).limit, Unit::OutputStage);
        QCOMPARE(costOf(copy).outputCycles, 8192);
        copy.arithmetic.activation.function = Activation::Function::Table;
        QCOMPARE(costOf(copy).outputCycles, 16384);
        QCOMPARE(costOf(operation(OpKind::Abs, {1, 1, 8}, 0, kFar)).limit, Unit::Latency);
    }

    void everyBlockFetchesItsOwnWeightsAndHalo() {
        const Target target;
        const Operation op = operation(OpKind::Convolution, {16, 8, 32}, 0, kFar, {3, 3}, 32);
        const Cost cut = cost(withBlock(op, target, {4, 8, 16}), target);
        QCOMPARE(cut.ports[1].readBytes, 4 * (1024 + 320));
        QCOMPARE(cut.ports[0].readBytes, 8 * 6 * 10 * 32);
        QCOMPARE(cut.ports[0].writeBytes, 16 * 8 * 32);
    }

    void shortRunsCostWholeBursts() {
        const Target target;
        Operation op = withBlock(operation(OpKind::Abs, {8, 32, 1}, 0, kFar), target, {8, 32, 8});
        QCOMPARE(cost(op, target).ports[0].busyCycles, 2 * 256 / 8);
        op.ofm.strideX = 2;
        QCOMPARE(cost(op, target).ports[0].busyCycles, 256 / 8 + 256 * 32 / 8);
    }

    void chosenBlocksAreLegalAndHardToBeat() {
        Dice dice(1);
        const std::vector<int64_t> regions(2, 128 * kFar);
        for (int round = 0; round < 400; ++round) {
            const Target target = boards::defaultTarget(dice.accelerator());
            const Accelerator& accelerator = target.accelerator;
            Operation op = withBlock(randomLayer(dice), target);
            Stream stream{op};
            if (const std::optional<Dma> load = TableLoader(accelerator).prepare(op, 0)) {
                stream = {*load, op};
            }
            QCOMPARE(codesOf(checkStream(synchronise(stream, accelerator), accelerator, regions)), "");

            const int64_t chosen = cost(op, target).cycles;
            const Shape3 micro = accelerator.microBlock;
            for (int attempt = 0; attempt < 30; ++attempt) {
                const Shape3 block{micro.height * dice.between(1, 8), micro.width * dice.between(1, 16),
                                   16 * dice.between(1, 4)};
                if (Operation rival = op; const auto config = fitBlock(op, accelerator, block, Traversal::DepthFirst)) {
                    rival.block = *config;
                    QVERIFY2(cost(rival, target).cycles * 1.2 + 500 > chosen,
                             describe(rival).append("\n").append(describe(op)).c_str());
                }
            }
        }
    }

    void stripesKeepTheOrderOfTheirWeights() {
        const Operation op = operation(OpKind::Convolution, {3, 20, 100}, 0, kFar, {}, 64);
        const BlockConfig block = chooseBlock(op, {}, WeightOrder{Traversal::PartKernelFirst, 48});
        QCOMPARE(block.shape.depth, 48);
        QCOMPARE(block.traversal, Traversal::PartKernelFirst);
    }

    void transfersHideBehindOperationsUntilAWait() {
        const Target target;
        const Dma prefetch{kConstantRegion, 0, kScratchRegion, 4 * kFar, 20'000, 7};
        const Operation layer = busyLayer(0, kFar);
        const int64_t alone = timeline({layer}, target).totalCycles;
        QCOMPARE(transferCost(prefetch, target).cycles, 64 + 20'000 + 32);

        QCOMPARE(timeline({}, target).totalCycles, 0);

        const Timeline hidden = timeline({prefetch, layer}, target);
        QVERIFY(hidden.totalCycles < alone + 500);
        const Timeline waited = timeline({prefetch, Wait{Wait::Queue::Transfers, 0}, layer}, target);
        QVERIFY(waited.totalCycles > alone + 19'500);
        QVERIFY(waited.entries[0].chargedCycles > 20'000);
        QCOMPARE(waited.entries[0].tag, 7);
        QCOMPARE(waited.entries[1].chargedCycles, 0);
        QCOMPARE(waited.entries[2].endCycle, waited.totalCycles);
        // A U55 holds one transfer, so a second holds the operation back.
        QVERIFY(timeline({prefetch, prefetch, layer}, target).totalCycles > alone + 19'500);
    }

    void aPortIsSharedNotDoubled() {
        const Target target;
        Operation dense = operation(OpKind::Convolution, {1, 1, 128}, 0, kFar, {}, 256);
        dense.weights.cores[0].sizeBytes = 30'000;
        const Timeline both =
            timeline({Dma{kConstantRegion, 0, kScratchRegion, 4 * kFar, 30'000}, withBlock(dense, target)}, target);
        QVERIFY(both.totalCycles >= 61'280 && both.totalCycles < 63'000);
    }

    void blockDependencyHidesFillAndDrain() {
        const Operation first = busyLayer(0, kFar);
        Operation second = busyLayer(0, 2 * kFar);
        const int64_t strict = timeline({first, second}, {}).totalCycles;
        second.blockDependency = 1;
        const Cost each = cost(first, {});
        QCOMPARE(each.macCycles, 32'768);
        QVERIFY(each.cycles > each.macCycles + 500);
        QCOMPARE(timeline({first, second}, {}).totalCycles, strict - (each.fillCycles + each.drainCycles));
    }
};

CARINA_TEST(TimingTest)
#include "timing_test.moc"
