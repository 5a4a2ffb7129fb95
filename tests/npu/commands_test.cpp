#include "npu/commands.h"
#include "npu/fixtures.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::npu::u55;
using namespace carina::test;

namespace {

QStringList listing(const Stream& stream, const Accelerator& accelerator = {}) {
    return QString::fromStdString(disassemble(encodeCommands(stream, accelerator))).split('\n', Qt::SkipEmptyParts);
}

// In the form that the decoder gives: tiles no larger than the map, and defaults for what is not used.
FeatureMap randomMap(Dice& dice, Shape3 shape, ElementType type) {
    FeatureMap map =
        denseMap(dice.between(0, 7), dice.between(0, 3) * 64, shape, type, static_cast<Layout>(dice.between(0, 1)));
    map.strideY *= dice.oneIn(4) ? -1 : 1;
    map.width0 = dice.oneIn(3) ? dice.between(1, shape.width) : shape.width;
    map.height0 = dice.oneIn(2) ? dice.between(1, shape.height) : shape.height;
    const bool right = map.width0 < shape.width;
    map.height1 = right ? dice.between(1, shape.height) : map.height0;
    map.bases[1] = right ? dice.between(0, 99) : 0;
    map.bases[2] = map.height0 < shape.height ? dice.between(0, 99) : 0;
    map.bases[3] = right && map.height1 < shape.height ? dice.between(0, 99) : 0;
    return map;
}

Operation randomOperation(Dice& dice, const Accelerator& accelerator) {
    Operation op;
    Arithmetic& arithmetic = op.arithmetic;
    const auto operand = [&] {
        const auto type = static_cast<ElementType>(dice.between(0, 3));
        return Operand{type, static_cast<int>(lowestOf(type)) + dice.between(0, 255)};
    };
    const auto scale = [&] {
        return Scale{0xFFFF'FFF0 + static_cast<uint32_t>(dice.between(0, 15)), dice.between(0, 63)};
    };
    const OpKind kind = arithmetic.kind = static_cast<OpKind>(dice.between(0, 14));
    op.ofmShape = {dice.between(2, 9), dice.between(2, 9), dice.between(1, 40)};
    op.ifmDepth = sumsChannels(kind) ? dice.between(1, 40) : op.ofmShape.depth;
    op.block = {{dice.between(1, 32), dice.between(1, 64), dice.between(1, 128)},
                {},
                dice.between(2, 20),
                0,
                dice.between(2, 20)};
    op.blockDependency = dice.between(0, 3);
    arithmetic.ifm = operand();
    arithmetic.ofm = operand();
    arithmetic.rounding = static_cast<Rounding>(dice.between(0, 2));
    arithmetic.accumulator = static_cast<Accumulator>(dice.between(0, 1));
    arithmetic.ofmScale = dice.oneIn(2) ? std::optional(scale()) : std::nullopt;
    arithmetic.activation = {static_cast<Activation::Function>(dice.between(0, 3)), Activation::ClampType::Int8, 0,
                             static_cast<int>(lowestOf(arithmetic.ofm.type)),
                             static_cast<int>(highestOf(arithmetic.ofm.type))};
    arithmetic.activation.tableSlot = arithmetic.activation.usesTable() ? dice.between(0, 7) : 0;
    if (!isElementwise(kind)) {
        arithmetic.kernel = {dice.between(3, 9), dice.between(3, 9), dice.between(1, 3),
                             dice.between(1, 3), dice.between(1, 2), dice.between(1, 2)};
        arithmetic.upscale = static_cast<Upscale>(dice.between(0, 2));
        op.padding = {dice.between(0, 1), dice.between(0, 1), dice.between(0, 2), dice.between(0, 2)};
        op.block.traversal = static_cast<Traversal>(dice.between(0, 1));
    }
    if (isBinary(kind)) {
        arithmetic.ifm2 = operand();
        arithmetic.second = dice.oneIn(3)
                                ? SecondOperand{.reversed = dice.oneIn(2), .scalar = arithmetic.ifm2.zeroPoint}
                                : SecondOperand{dice.oneIn(2), dice.oneIn(2), dice.oneIn(2), dice.oneIn(2)};
    }
    if (kind == OpKind::Add || kind == OpKind::Sub) {
        arithmetic.operandScaling = dice.oneIn(2)
                                        ? OperandScaling{.bMultiplier = 0xFFFF}
                                        : OperandScaling{OperandScaling::Mode::B32, scale(), 1, Rounding::Natural};
    }
    op.ifm = randomMap(dice, op.ifmShape(), arithmetic.ifm.type);
    op.ofm = randomMap(dice, op.ofmShape, arithmetic.ofm.type);
    if (arithmetic.readsIfm2()) {
        op.ifm2 = randomMap(dice, op.ifm2Shape(), arithmetic.ifm2.type);
        op.block.ifm2StartBank = dice.between(2, 20);
    }
    for (size_t core = 0; core < static_cast<size_t>(accelerator.cores); ++core) {
        op.weights.cores[core] = hasWeights(kind) ? ByteRange{dice.between(0, 99), dice.between(1, 99)} : ByteRange{};
        op.scales.cores[core] =
            op.readsScaleRecords() ? ByteRange{dice.between(0, 99), dice.between(1, 99)} : ByteRange{};
    }
    return op;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheDriversPayload() {
        const Stream stream{Dma{kConstantRegion, 0x20, kShramRegion, 0x5800, 256}, Wait{Wait::Queue::Transfers, 0}};
        const std::vector<uint8_t> bytes = encodePayload(payloadOf(stream, {}));
        QCOMPARE(QByteArray(reinterpret_cast<const char*>(bytes.data()), countOf(bytes)).toHex(),
                 "434f5031010010000718000000000610050000000500000005000000"
                 "02000b00"
                 "30010000"
                 "3040000020000000"
                 "31010301"
                 "3140000000580000"
                 "3240000000010000"
                 "10000000"
                 "11000000"
                 "0000ffff");
        const Payload payload = decodePayload(bytes);
        QCOMPARE(payload.commandOffsetBytes, 32U);
        QVERIFY(decodeCommands(payload.words, payload.accelerator().value()).stream == stream);
    }

    void namesTheAcceleratorOfAConfigWord() {
        std::vector<uint32_t> words;
        for (const Accelerator& accelerator : accelerators()) {
            words.push_back(accelerator.configWord);
            QCOMPARE(Payload{accelerator.configWord}.acceleratorName(), accelerator.name);
        }
        QCOMPARE(words, (std::vector<uint32_t>{0x1005, 0x1006, 0x1807, 0x3008, 0x10003008, 0x10006009, 0x20000117,
                                               0x20000118, 0x20001119, 0x2000251A, 0x2000261B}));
        QCOMPARE(Payload{0x3000'0008}.acceleratorName(), "ethos-product3-256");
        QVERIFY(!Payload{0x3000'0008}.accelerator());
        QCOMPARE(acceleratorNamed(" U65-512").cores, 2);
        QCOMPARE(failureCode([] { acceleratorNamed("ethos-u55-100"); }), "unknown-accelerator");
    }

    void packsTheFields() {
        Operation op = operation(OpKind::Convolution, {4, 5, 6}, 0, 0x1000, {3, 2, 3, 2, 2, 1}, 7);
        op.arithmetic.ifm = {ElementType::Int16, -2};
        op.arithmetic.ofm.type = ElementType::Int32;
        op.arithmetic.rounding = Rounding::Natural;
        op.arithmetic.activation = {Activation::Function::Table, Activation::ClampType::Int8, 4};
        op.ifm.layout = Layout::Bricks;
        op.ofm.strideY = -120;
        op.block.traversal = Traversal::PartKernelFirst;
        const QStringList lines = listing({op});
        for (const char* line : {"KERNEL_STRIDE 533", "KERNEL_HEIGHT_M1 4", "IFM_PRECISION 69", "IFM_ZERO_POINT 65534",
                                 "IFM_STRIDE_X 0x20", "OFM_PRECISION 32773", "OFM_STRIDE_Y 0xffffff88",
                                 "ACTIVATION 12308", "IFM_DEPTH_M1 6"}) {
            QVERIFY2(lines.contains(line), line);
        }
        const QStringList wide = listing({op}, acceleratorNamed("u65-512"));
        QCOMPARE(wide.front(), "PARALLEL_MODE 1");
        QVERIFY(wide.contains("OFM_STRIDE_Y 0xffffffff88") && wide.contains("WEIGHT1_LENGTH 0x0"));
    }

    void writesOnlyWhatChangesAndWaitsLast() {
        const Operation first = operation(OpKind::MaxPool, {4, 4, 8}, 0, 256);
        const Operation shorter = operation(OpKind::MaxPool, {3, 4, 8}, 0, 512);
        QCOMPARE(listing({first, Wait{Wait::Queue::Transfers, 0}, shorter}).mid(listing({first}).size() - 1),
                 (QStringList{"OFM_BASE0 0x200", "OFM_HEIGHT_M1 2", "DMA_WAIT 0", "POOL 0", "STOP 65535"}));
    }

    void anyStreamSurvivesEncoding() {
        Dice dice(1);
        for (int round = 0; round < 60; ++round) {
            const Accelerator& accelerator = dice.accelerator();
            Stream stream;
            for (int index = 0; index < 30; ++index) {
                stream.emplace_back(randomOperation(dice, accelerator));
                if (dice.oneIn(4)) {
                    stream.emplace_back(Wait{Wait::Queue::Operations, dice.between(0, 1)});
                    stream.emplace_back(
                        Dma{0, dice.between(0, 99), dice.between(1, kShramRegion), dice.between(0, 99), 16});
                }
            }
            const DecodedStream decoded = decodeCommands(encodeCommands(stream, accelerator), accelerator);
            QCOMPARE(dump(decoded.stream), dump(stream));
            QVERIFY(decoded.stream == stream && decoded.faults.empty());
        }
    }

    void refusesValuesThatDoNotFit() {
        const std::vector<std::function<void(Operation&)>> damages{
            [](Operation& op) { op.padding.top = 128; },
            [](Operation& op) { op.ofmShape.width = 65537; },
            [](Operation& op) { op.ofm.bases[0] = int64_t{1} << 32; },
            [](Operation& op) { op.ifm.bases[0] = -16; },
            [](Operation& op) { op.arithmetic.kernel.strideX = 5; },
            [](Operation& op) { op.arithmetic.kernel.dilationY = 3; },
            [](Operation& op) { op.arithmetic.ofmScale->shift = 64; },
            [](Operation& op) { op.arithmetic.ofm.type = ElementType::UInt8; },
            [](Operation& op) { op.block.shape.height = 33; }};
        for (const auto& damage : damages) {
            Operation op = operation(OpKind::AveragePool, {4, 4, 8}, 0, 256);
            damage(op);
            QCOMPARE(failureCode([&] { encodeCommands({op}, {}); }), "field-range");
        }
    }

    void namesWhatIsWrongWithWords() {
        const auto codeFor = [](const std::vector<uint32_t>& words) {
            return failureCode([&] { decodeCommands(words, {}); });
        };
        QCOMPARE(codeFor({0x0004}), "stream-syntax");
        QCOMPARE(codeFor({0x8100}), "stream-syntax");
        QCOMPARE(codeFor({0x4030}), "stream-syntax");
        QCOMPARE(codeFor({0x000A'0006}), "field-range");
        QCOMPARE(codeFor({0x0200'0130, 0x0010}), "strided-transfer");

        using Kind = CommandFault::Kind;
        const auto firstFault = [](const std::vector<uint32_t>& words) {
            return decodeCommands(words, {}).faults.at(0).kind;
        };
        QCOMPARE(firstFault({0x0010, 0}), Kind::RegisterUnset);
        QCOMPARE(firstFault({0x0004'012F, 0}), Kind::ReservedBits);
        QCOMPARE(firstFault({0x0001'4030, 0, 0}), Kind::ReservedBits);
        QCOMPARE(firstFault({0x0400'4006, 16, 0}), Kind::ReservedBits);
        QVERIFY(decodeCommands(std::vector{0xFFFF'4006U, ~0U, 0x00FF'4006U, ~0U, 0U}, {}).faults.empty());
        QCOMPARE(firstFault({0x0123, 0}), Kind::WrongProduct);
        QCOMPARE(firstFault({0x0001, 0}), Kind::Interrupt);
        QCOMPARE(firstFault({0x0011}), Kind::NoFinalStop);
        QCOMPARE(firstFault({0, 0}), Kind::NoFinalStop);
    }

    void refusesPayloadsThatTheDriverWould() {
        const std::vector<uint8_t> sound = encodePayload(payloadOf({}, {}));
        for (const size_t size : {size_t{0}, size_t{8}, sound.size() - 4, sound.size() - 1, sound.size() + 4}) {
            std::vector<uint8_t> bytes = sound;
            bytes.resize(size);
            QCOMPARE(failureCode([&] { decodePayload(bytes); }), "container");
        }
    }

    void summarisesAnOperation() {
        Operation op =
            withBlock(operation(OpKind::Convolution, {48, 48, 8}, 0, 0, {3, 3, 2, 2}, 3), Target{}, {8, 12, 8});
        op.padding = {0, 0, 1, 1};
        QCOMPARE(summarise(op), "CONV 3x3 /2 96x96x3 -> 48x48x8, block 8x12x8");
    }
};

CARINA_TEST(CommandsTest)
#include "commands_test.moc"
