#include "npu/fixtures.h"
#include "npu/legality/findings.h"
#include "npu/u85/block.h"
#include "npu/u85/family.h"
#include "npu/u85/weight_order.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::test;

namespace {

using Change = void (*)(Operation&);

Operation chosen(Operation op, const Target& target) {
    op.block = target.accelerator.family().chooseBlock(op, target, std::nullopt);
    return op;
}

// The rules that a legal operation breaks after a change.
QString after(OpKind kind, Change change) {
    const Target target = targetFor("u85-256");
    Operation op =
        chosen(operation(kind, {32, 32, 32}, 0, 65536, isElementwise(kind) ? Kernel{} : Kernel{3, 3}), target);
    const auto broken = [&] {
        Findings findings(Standard::Own);
        target.accelerator.family().checkOperation(op, target.accelerator, findings);
        return codesOf(findings.take());
    };
    if (!broken().isEmpty()) {
        return "illegal before the change";
    }
    change(op);
    return broken();
}

// The taps of the first output channel, numbered along the rows, as the stream has them.
std::vector<int> tapOrder(Kernel kernel) {
    const Target target = targetFor("u85-256");
    const Operation op = chosen(operation(OpKind::Depthwise, {4, 4, 1}, 0, 65536, kernel), target);
    std::vector<int> taps;
    u85::StreamOrder(op, u85::hardwareOf(target.accelerator)).forEach([&](const u85::Lanes& lanes) {
        if (lanes.output == 0) {
            taps.push_back(lanes.count > 0 ? lanes.y * kernel.width + lanes.x : -1);
        }
    });
    return taps;
}

} // namespace

class U85CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tapsGoInASnakeThroughEachPhase() {
        QCOMPARE(tapOrder({3, 3}), (std::vector{0, 1, 2, 5, 4, 3, 6, 7, 8, -1}));
        QCOMPARE(tapOrder({3, 3, 2, 2}), (std::vector{0, 2, 8, 6, 1, 7, 3, 5, 4, -1}));
    }

    void weightsAndRecordsSurviveEncoding() {
        Dice dice(85);
        for (int round = 0; round < 100; ++round) {
            const Target target = boards::defaultTarget(u85::sizes()[round % u85::sizes().size()]);
            const Family& family = target.accelerator.family();
            const bool isDepthwise = dice.oneIn(3);
            const int outputs = dice.between(1, 70);
            const int inputs = isDepthwise ? 1 : dice.between(1, 140);
            const Kernel kernel{dice.between(1, 10), dice.between(1, 4), dice.between(1, 3), dice.between(1, 3)};
            Operation op = operation(isDepthwise ? OpKind::Depthwise : OpKind::Convolution, {4, 4, outputs}, 0, 1 << 20,
                                     kernel, isDepthwise ? outputs : inputs);
            if (dice.oneIn(3)) {
                op.arithmetic.ifm.type = ElementType::Int16;
                op.arithmetic.accumulator = Accumulator::Int48;
            }
            op = chosen(op, target);
            std::vector<int16_t> weights(static_cast<size_t>(outputs) * kernel.height * kernel.width * inputs);
            std::ranges::generate(weights, [&] { return static_cast<int16_t>(dice.between(-255, 255)); });
            std::vector<ScaleRecord> records(outputs);
            std::ranges::generate(records, [&] {
                return ScaleRecord{dice.between(-99999, 99999),
                                   {static_cast<uint32_t>(dice.between(0, 32767)), dice.between(0, 63)}};
            });
            const EncodedParameters encoded =
                family.encodeParameters(op, target.accelerator, denseWeights(weights, kernel, inputs), records);
            encoded.attach(op, kConstantRegion, 0);
            QCOMPARE(family.decodeWeights(op, target.accelerator, encoded.bytes), weights);
            QVERIFY(family.decodeScaleRecords(op, target.accelerator, encoded.bytes) == records);
        }
    }

    void aReversedScalarIsTheFirstOperand() {
        const Target target = targetFor("u85-256");
        const Family& family = target.accelerator.family();
        Operation op = operation(OpKind::Sub, {4, 4, 8}, 0, 1024);
        op.arithmetic.second = {.reversed = true, .scalar = -7};
        const std::vector<uint32_t> words = family.encodeCommands({chosen(op, target)}, target.accelerator);
        const QString registers = QString::fromStdString(family.disassemble(words));
        QVERIFY(registers.contains("IFM_BROADCAST 8") && registers.contains("OP_SCALAR 0xfffffff9"));
        const DecodedStream decoded = family.decodeCommands(words, target.accelerator);
        QVERIFY(decoded.faults.empty());
        QVERIFY(std::get<Operation>(decoded.stream.at(0)).arithmetic.second == op.arithmetic.second);
    }

    void aBranchIsLeftUndecoded() {
        const Accelerator& accelerator = acceleratorNamed("u85-256");
        QCOMPARE(
            failureCode([&] { accelerator.family().decodeCommands(std::vector<uint32_t>{0x4100, 0}, accelerator); }),
            "undecoded");
    }

    void eachRuleCanFail() {
        using enum OpKind;
        QCOMPARE(after(Convolution, [](Operation& op) { op.block.shape = {32, 32, 32}; }), "accumulator-buffer");
        QCOMPARE(after(Convolution, [](Operation& op) { op.block.shape = {14, 14, 16}; }), "unproven-buffers");
        QCOMPARE(after(Convolution, [](Operation& op) { op.block.shape = {4, 4, 8}; }), "block-config");
        QCOMPARE(after(Depthwise, [](Operation& op) { op.block.microBlock = {2, 2, 8}; }), "micro-block");
        QCOMPARE(after(Convolution, [](Operation& op) { op.arithmetic.keepsSums = true; }), "accumulator-keep");
        QCOMPARE(after(Convolution, [](Operation& op) { op.weights.cores[0].address = 8; }), "alignment");
        QCOMPARE(after(Convolution, [](Operation& op) { op.scales.cores[0].sizeBytes = 16; }), "parameter-length");
        QCOMPARE(after(Add, [](Operation& op) { op.outputOrder.reversedAxis = 0; }), "output-order unproven-setting");
        QCOMPARE(after(Add, [](Operation& op) { op.arithmetic.ifm2.type = ElementType::UInt8; }), "operand-type");
        QCOMPARE(after(Add, [](Operation& op) { op.ifm2.height0 = 2; }), "unproven-setting");
        QCOMPARE(after(MaxPool, [](Operation& op) { op.ifm.strideY = 0; }), "unproven-setting");
    }

    void latencyLimitsATransferFromDram() {
        // 1,664 bytes on order, four fifths of the time, for each 500 cycles: far below the port's 12 bytes a cycle.
        const Cost cost =
            transferCost({.destinationRegion = kFastScratchRegion, .sizeBytes = 166400}, targetFor("u85-256"));
        QCOMPARE(cost.cycles, 500 + 62500 + 32);
        QCOMPARE(cost.limit, Unit::Latency);
    }
};

CARINA_TEST(U85CommandsTest)
#include "u85_commands_test.moc"
