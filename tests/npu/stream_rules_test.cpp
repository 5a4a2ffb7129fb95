#include "npu/fixtures.h"
#include "npu/footprint.h"
#include "npu/legality.h"
#include "npu/synchronise.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace carina;
using namespace carina::npu;
using namespace carina::npu::u55;
using namespace carina::test;

namespace {

constexpr int64_t kRegionBytes = 1 << 20;

QString findings(const Stream& stream, const Target& target = {}, Standard standard = Standard::Any) {
    return codesOf(checkStream(stream, target.accelerator, std::vector<int64_t>(3, kRegionBytes), standard));
}

// What is refused in Carina's own output alone.
QString strictFindings(const Stream& stream, const Target& target = {}) {
    return findings(stream, target).isEmpty() ? findings(stream, target, Standard::Own) : "illegal for anyone";
}

// Four blocks of two rows, and 1 KiB in all.
Operation copy(int64_t from, int64_t to, const Target& target = {}) {
    return withBlock(operation(OpKind::AveragePool, {8, 8, 16}, from, to), target, {2, 8, 16});
}

Operation lookUp(int64_t from, int64_t to, const Target& target) {
    Operation op = copy(from, to, target);
    op.arithmetic.activation.function = Activation::Function::Table;
    return withBlock(op, target, op.block.shape);
}

Dma tableLoad(const Target& target) {
    return {kConstantRegion, 0, kShramRegion, target.accelerator.tableAddress(0), 256};
}

// "D" for a transfer, an operation's block dependency, and "k0" or "d1" for a wait.
QString outline(const Stream& stream) {
    QStringList parts;
    for (const Command& command : stream) {
        if (const auto* wait = std::get_if<Wait>(&command)) {
            parts << (wait->queue == Wait::Queue::Operations ? "k" : "d") + QString::number(wait->remaining);
        } else {
            const auto* op = std::get_if<Operation>(&command);
            parts << (op != nullptr ? QString::number(op->blockDependency) : "D");
        }
    }
    return parts.join(' ');
}

struct Sample {
    Footprint footprint;
    std::set<int64_t> bytes;
};

Sample randomSample(Dice& dice) {
    const Shape3 shape{dice.between(1, 4), dice.between(1, 4), dice.between(1, 20)};
    const bool bricks = dice.oneIn(4);
    FeatureMap map{kScratchRegion, bricks ? Layout::Bricks : Layout::Nhwc, dice.between(1, 6), dice.between(1, 6),
                   dice.between(1, 8)};
    for (int64_t* value :
         {&map.bases[0], &map.bases[1], &map.bases[2], &map.bases[3], &map.strideY, &map.strideX, &map.strideC}) {
        *value = dice.oneIn(2) ? dice.between(-3, 3) * 24 : dice.between(-150, 150);
    }
    const Box box{
        {dice.between(-1, 1), dice.between(2, 5)}, {dice.between(-1, 1), dice.between(2, 5)}, {0, dice.between(1, 20)}};
    Sample sample{Footprint(map, shape, ElementType::Int8, box)};
    const int channels = roundUp(std::min(box.channels.end, shape.depth), bricks ? kBrickDepth : 1);
    for (int y = std::max(box.rows.begin, 0); y < std::min(box.rows.end, shape.height); ++y) {
        for (int x = std::max(box.columns.begin, 0); x < std::min(box.columns.end, shape.width); ++x) {
            for (int c = 0; c < channels; ++c) {
                sample.bytes.insert(map.addressOf(y, x, c, 1));
            }
        }
    }
    return sample;
}

} // namespace

class StreamRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void footprintsMeetExactlyWhenTheyShareAByte() {
        Dice dice(1);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 4000; ++round) {
            const Sample a = randomSample(dice);
            const Sample b = randomSample(dice);
            const bool shared = std::ranges::any_of(a.bytes, [&](int64_t byte) { return b.bytes.contains(byte); });
            QCOMPARE(a.footprint.meets(b.footprint), shared);
            ++outcomes[shared ? 1 : 0];
        }
        QVERIFY(outcomes[0] > 500 && outcomes[1] > 500);
    }

    void blockDependencyFollowsAddresses() {
        const Operation first = copy(0, 1024);
        QCOMPARE(safeBlockDependency(first, copy(1024, 2048), Accelerator()), 3);
        Operation reversed = copy(1024 + 7 * 128, 2048);
        reversed.ifm.strideY = -128;
        QCOMPARE(safeBlockDependency(first, reversed, Accelerator()), 0);
        // The first job reads rows 0 to 2, so it needs the second block.
        const Operation window = withBlock(operation(OpKind::MaxPool, {7, 8, 16}, 1024, 2048, {2, 1}), {}, {2, 8, 16});
        QCOMPARE(safeBlockDependency(first, window, Accelerator()), 2);
        // The second job is the other 32 channels of the same pixels, which lie in the last block.
        const Operation deep = withBlock(operation(OpKind::AveragePool, {1, 2, 64}, 0, 1024), {}, {1, 2, 32});
        QCOMPARE(safeBlockDependency(deep, withBlock(operation(OpKind::Convolution, {1, 2, 8}, 1024, 2048, {}, 64), {}),
                                     Accelerator()),
                 1);
    }

    void addsOnlyTheWaitsThatAreDue() {
        const auto into = [](int64_t address) { return Dma{kConstantRegion, 0, kScratchRegion, address, 1024}; };
        const Accelerator& u65 = acceleratorNamed("u65-256");
        QCOMPARE(outline(synchronise({into(0), copy(0, 1024), into(4096), copy(1024, 0)}, {})), "D d0 0 D 3");
        QCOMPARE(outline(synchronise({copy(0, 1024), copy(2048, 3072), into(0), into(2048)}, {})), "0 3 k1 D k0 D");
        QCOMPARE(outline(synchronise({into(0), into(4096), copy(0, 1024)}, {})), "D d0 D 0");
        QCOMPARE(outline(synchronise({into(4096), into(0), copy(0, 1024)}, {})), "D D d0 0");
        QCOMPARE(outline(synchronise({into(0), into(4096), into(8192), copy(0, 1024)}, u65)), "D D d1 D 0");
        QCOMPARE(outline(synchronise({into(0), into(4096), copy(0, 1024), into(4096)}, u65)), "D D d1 0 d0 D");
        Operation computedWeights = withBlock(operation(OpKind::Convolution, {1, 1, 8}, 0, 2048), {});
        computedWeights.weights.region = kScratchRegion;
        QCOMPARE(outline(synchronise({copy(0, 4096), computedWeights}, {})), "0 k0 3");
        QCOMPARE(findings({copy(0, 4096), computedWeights}), "unproven-weight-order");
    }

    void overwritesLowerTheBlockDependencyJustEnough() {
        const auto after = [](const Operation& previous, int64_t to) {
            return outline(synchronise({previous, copy(16384, to)}, {}));
        };
        // The first block written lands on what block 0, 1, 2 or 3 of the four before it reads, or writes.
        for (const int64_t base : {2048, 4096}) {
            QCOMPARE(after(copy(2048, 4096), base), "0 3");
            QCOMPARE(after(copy(2048, 4096), base + 256), "0 2");
            QCOMPARE(after(copy(2048, 4096), base + 512), "0 1");
            QCOMPARE(after(copy(2048, 4096), base + 768), "0 0");
        }
        // Any block reads any weight.
        Operation staged = withBlock(operation(OpKind::Convolution, {8, 8, 16}, 0, 1024), {}, {2, 8, 16});
        staged.weights.region = kScratchRegion;
        QCOMPARE(after(staged, 4096), "0 0");
        QCOMPARE(after(staged, 4096 - 512), "0 2");
        QCOMPARE(after(staged, 4096 - 768), "0 3");
    }

    void theBlockDependencyCanBeCapped() {
        const Stream stream{copy(2048, 4096), copy(16384, 2560), copy(8192, 12288)};
        QCOMPARE(outline(synchronise(stream, {})), "0 1 3");
        QCOMPARE(outline(synchronise(stream, {}, 2)), "0 1 2");
        QCOMPARE(outline(synchronise(stream, {}, 0)), "0 0 0");
    }

    void ownOutputTakesNothingOnTrust() {
        const auto into = [](int64_t address) { return Dma{kConstantRegion, 0, kScratchRegion, address, 1024}; };
        QCOMPARE(strictFindings({into(0), into(4096), copy(0, 1024)}), "unproven-dma-queue");
        QCOMPARE(strictFindings({into(0), Wait{Wait::Queue::Transfers, 0}, into(4096), copy(0, 1024)}), "");
        Operation eager = copy(16384, 512);
        eager.blockDependency = 2;
        QCOMPARE(strictFindings({eager}), "unproven-first-blockdep");
        QCOMPARE(strictFindings({copy(0, 1024), eager}), "unproven-overwrite");
        eager.blockDependency = 1;
        QCOMPARE(strictFindings({copy(0, 1024), eager}), "");
    }

    void judgesTypesAndAccumulators() {
        using enum ElementType;
        const auto judged = [](OpKind kind, ElementType from, ElementType to, Accumulator sums = {}, int taps = 1) {
            Operation op = operation(kind, {2, 2, kind == OpKind::ReduceSum ? 1 : 8}, 0, 8192, {taps, taps}, 8);
            op.arithmetic.ifm.type = op.arithmetic.ifm2.type = from;
            op.arithmetic.ofm.type = to;
            op.arithmetic.accumulator = sums;
            op.ifm = op.ifm2 = denseMap(kScratchRegion, 0, op.ifmShape(), from, Layout::Nhwc);
            op.ofm = denseMap(kScratchRegion, 8192, op.ofmShape, to, Layout::Nhwc);
            return findings({withBlock(op, {})});
        };
        for (const OpKind kind : {OpKind::AveragePool, OpKind::MaxPool}) {
            QCOMPARE(judged(kind, Int16, Int16), "");
            QCOMPARE(judged(kind, Int16, Int16, Accumulator::Int40), "accumulator-format");
            QCOMPARE(judged(kind, Int16, Int8, {}, 2), "operand-type");
        }
        for (const OpKind kind : {OpKind::Convolution, OpKind::Depthwise, OpKind::ReduceSum}) {
            QCOMPARE(judged(kind, Int16, Int16, Accumulator::Int40), "");
        }
        QCOMPARE(judged(OpKind::ReduceSum, Int32, Int32, Accumulator::Int40), "accumulator-format");
        for (const OpKind kind : {OpKind::CountLeadingZeros, OpKind::ShiftLeft}) {
            QCOMPARE(judged(kind, Int32, Int32), "");
            QCOMPARE(judged(kind, Int32, UInt8), "operand-type");
        }
        QCOMPARE(judged(OpKind::ShiftRight, Int32, UInt8), "");
        QCOMPARE(judged(OpKind::AveragePool, UInt16, Int8), "");
        QCOMPARE(judged(OpKind::Add, UInt16, Int16), "operand-type");
        QCOMPARE(judged(OpKind::Add, Int32, UInt32), "operand-type");
    }

    void synchronisedStreamsAreLegalAndNeedEveryWait() {
        Dice dice(2);
        for (int round = 0; round < 60; ++round) {
            const Target target = boards::defaultTarget(dice.accelerator());
            TableLoader tables(target.accelerator);
            Stream stream;
            for (int index = 0; index < 20; ++index) {
                const int64_t from = dice.between(0, 12) * 256;
                const int64_t to = (from + 1024 * dice.between(1, 3)) % 4096 + (from > 2048 ? 4096 : 0);
                if (dice.oneIn(3)) {
                    stream.emplace_back(Dma{kConstantRegion, 0, kScratchRegion, to, 512});
                    continue;
                }
                Operation op = dice.oneIn(2) ? copy(from, to, target) : lookUp(from, to, target);
                if (const std::optional<Dma> load = tables.prepare(op, 256 * dice.between(0, 11))) {
                    stream.emplace_back(*load);
                }
                stream.emplace_back(op);
            }
            const Stream safe = synchronise(stream, target.accelerator);
            QCOMPARE(findings(safe, target, Standard::Own), "");
            for (size_t index = 0; index < safe.size(); ++index) {
                Stream bolder = safe;
                if (auto* wait = std::get_if<Wait>(&bolder[index])) {
                    ++wait->remaining;
                } else if (auto* op = std::get_if<Operation>(&bolder[index]);
                           op != nullptr && op->blockDependency < 3) {
                    ++op->blockDependency;
                } else {
                    continue;
                }
                QVERIFY(!findings(bolder, target, Standard::Own).isEmpty());
            }
        }
    }

    void tablesAreLoadedOnlyWhenLost() {
        const auto loads = [](const Target& target, std::initializer_list<int64_t> tables) {
            TableLoader loader(target.accelerator);
            QString pattern;
            for (const int64_t table : tables) {
                Operation op = table < 0 ? copy(0, 1024, target) : lookUp(0, 1024, target);
                op.arithmetic.ofm.type = table >= 4096 ? ElementType::Int16 : ElementType::Int8;
                pattern += loader.prepare(op, table) ? QString::number(op.arithmetic.activation.tableSlot) : "-";
            }
            return pattern;
        };
        QCOMPARE(loads({}, {0, 256, -1, 0, 256, 4096, 4096, 256}), "01---0-0");
        QCOMPARE(loads(targetFor("u55-64"), {0, 256, 0, -1, 256}), "01--0");
    }

    void findsRaces() {
        const Dma load{kConstantRegion, 0, kScratchRegion, 0, 1024};
        QCOMPARE(findings({load, copy(0, 1024)}), "dma-wait");
        QCOMPARE(findings({copy(0, 1024), load}), "kernel-wait");
        QCOMPARE(findings({load, load}), "");
        QCOMPARE(findings({load, load}, targetFor("u65-256")), "unproven-dma-order");
        Operation eager = withBlock(operation(OpKind::MaxPool, {1, 8, 16}, 1024, 2048, {8, 1}), {});
        eager.blockDependency = 1;
        QCOMPARE(findings({copy(0, 1024), eager}), "blockdep");
        Operation tall = withBlock(operation(OpKind::MaxPool, {1, 8, 16}, 0, 2048, {16, 1}), {});
        tall.blockDependency = 1;
        QCOMPARE(findings({copy(4096, 1024), tall}), "unproven-blockdep");
    }

    void findsLostTables() {
        const Target small = targetFor("u55-64");
        const Wait loaded{Wait::Queue::Transfers, 0};
        Operation plain = copy(4096, 8192, small);
        QCOMPARE(findings({lookUp(0, 1024, small)}, small), "lut-not-loaded");
        QCOMPARE(findings({tableLoad(small), loaded, plain, lookUp(0, 1024, small)}, small), "lut-overwritten");
        QCOMPARE(findings({tableLoad({}), loaded, copy(4096, 8192), lookUp(0, 1024, {})}), "");
        plain.block = lookUp(0, 0, small).block;
        QCOMPARE(findings({tableLoad(small), loaded, plain, lookUp(0, 1024, small)}, small), "unproven-lut");
        plain.blockDependency = 1;
        QCOMPARE(findings({tableLoad(small), loaded, lookUp(0, 1024, small), plain}, small), "blockdep-lut");
    }

    void judgesOverlapWithinAnOperation() {
        QCOMPARE(findings({copy(1024, 1024)}), "");
        QCOMPARE(findings({copy(1024, 1024 + 128)}), "in-place");
        QCOMPARE(findings({copy(1024, 1024 - 128)}), "unproven-in-place");
        Operation transposed = copy(1024, 1024);
        std::swap(transposed.ofm.strideX, transposed.ofm.strideY);
        QCOMPARE(findings({transposed}), "in-place");
        Operation folded = copy(0, 1024);
        folded.ofm.height0 = 4;
        folded.ofm.bases[2] = 1024 + 3 * 128;
        QCOMPARE(findings({folded}), "unproven-in-place");
        // Channels of the same pixels do not overlap.
        Operation interleaved = copy(0, 16);
        interleaved.ifm.strideX = interleaved.ofm.strideX = 32;
        interleaved.ifm.strideY = interleaved.ofm.strideY = 256;
        QCOMPARE(findings({interleaved}), "");
    }

    void judgesOneOperation() {
        const Operation convolution =
            withBlock(operation(OpKind::Convolution, {8, 8, 32}, 0, 8192, {3, 3}), {}, {4, 8, 32});
        const Operation add = withBlock(operation(OpKind::Add, {8, 8, 32}, 0, 8192), {}, {8, 8, 32});
        QCOMPARE(findings({convolution, add}), "");
        const auto damaged = [](Operation op, void (*damage)(Operation&)) {
            damage(op);
            return findings({op});
        };
        QCOMPARE(damaged(convolution, [](Operation& op) { op.ofm.bases[0] = kRegionBytes - 2047; }), "region-bounds");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.ifm.region = 5; }), "region-bounds");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.ofm.region = kConstantRegion; }), "constant-write");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.weights.cores[0].address += 8; }), "alignment");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.scales.cores[0].sizeBytes -= 16; }), "parameter-length");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.block.shape.width = 7; }), "block-config");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.block.shape.depth = 24; }), "unproven-block");
        QCOMPARE(damaged(convolution, [](Operation& op) { --op.block.ifmEndBank; }), "shram-ifm");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.block.accumulatorStartBank += 3; }), "shram-accumulators");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.block.accumulatorStartBank += 1; }), "unproven-shram");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.padding.top = 10; }), "geometry");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.arithmetic.activation.max = -129; }), "operand-type");
        QCOMPARE(damaged(convolution, [](Operation& op) { op.arithmetic.ifm.zeroPoint = 128; }), "unproven-operand");
        QCOMPARE(damaged(add, [](Operation& op) { op.block.ifm2StartBank = op.block.ifmEndBank - 1; }), "shram-ifm2");
        QCOMPARE(damaged(add, [](Operation& op) { op.arithmetic.kind = OpKind::ShiftLeft; }), "operand-type");
        QCOMPARE(damaged(add, [](Operation& op) { op.arithmetic.ifm2.type = ElementType::Int16; }), "operand-type");
        QCOMPARE(damaged(add, [](Operation& op) { op.ofm = denseMap(1, 8200, op.ofmShape, {}, Layout::Bricks); }),
                 "alignment");
        QCOMPARE(damaged(add,
                         [](Operation& op) {
                             op.arithmetic.activation = {Activation::Function::Table, Activation::ClampType::Int16, 1};
                         }),
                 "lut-not-loaded lut-range");
        const Dma odd{kConstantRegion, 0, kScratchRegion, 8, 16};
        QCOMPARE(findings({odd}), "alignment");
        QCOMPARE(findings({odd}, targetFor("u65-256")), "");
    }
};

CARINA_TEST(StreamRulesTest)
#include "stream_rules_test.moc"
