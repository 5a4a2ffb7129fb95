#include "simulate/hardware/execute.h"
#include "simulate/hardware/output_stage.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using Values = std::vector<int32_t>;

namespace {

// One operation on a scratch region that holds its IFM, IFM2 and OFM a kilobyte apart.
struct Bench {
    Accelerator accelerator;
    std::vector<uint8_t> scratch = std::vector<uint8_t>(3072);
    std::vector<uint8_t> shram = std::vector<uint8_t>(size_t{24} * kBankBytes);
    simulate::Memory memory;
    Operation op;

    Bench(OpKind kind, ElementType type, Shape3 ofmShape) {
        memory.map(kScratchRegion, scratch);
        memory.map(kShramRegion, shram);
        op.arithmetic.kind = kind;
        op.arithmetic.ifm = op.arithmetic.ifm2 = op.arithmetic.ofm = {type};
        op.arithmetic.activation = {.min = -32768, .max = 32767};
        op.ofmShape = ofmShape;
    }

    FeatureMap place(int64_t address, Shape3 shape, ElementType type, const Values& values) {
        const FeatureMap map = denseMap(kScratchRegion, address, shape, type, Layout::Nhwc);
        simulate::Volume volume(shape);
        std::ranges::copy(values, volume.values.begin());
        memory.write(map, type, volume);
        return map;
    }

    Values run(const Values& ifm, const Values& ifm2 = {}) {
        op.ifm = place(0, op.ifmShape(), op.arithmetic.ifm.type, ifm);
        op.ifm2 = place(1024, op.ifm2Shape(), op.arithmetic.ifm2.type, ifm2);
        op.ofm = place(2048, op.ofmShape, op.arithmetic.ofm.type, {});
        simulate::ParameterCache cache;
        simulate::execute(op, accelerator, memory, cache);
        return memory.read(op.ofm, op.arithmetic.ofm.type, op.ofmShape).values;
    }
};

} // namespace

// Expected values are worked out by hand from the hardware's rules.
class HardwareTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roundingModes() {
        const Scale quarter{1U << 30, 32};
        const auto scaled = [&](Rounding rounding) {
            Values results;
            for (const int value : {-7, -2, 1, 2, 7}) {
                results.push_back(static_cast<int32_t>(simulate::applyScale(value, quarter, rounding)));
            }
            return results;
        };
        QCOMPARE(scaled(Rounding::Natural), (Values{-2, 0, 0, 1, 2}));
        QCOMPARE(scaled(Rounding::Double), (Values{-2, -1, 1, 1, 2}));
        QCOMPARE(scaled(Rounding::Truncate), (Values{-1, 0, 0, 0, 1}));
        QCOMPARE(simulate::applyScale(int64_t{1} << 39, {0x80000001, 63}, Rounding::Natural), 128);
    }

    void bricksAndTilesAreAddressed() {
        Bench bench(OpKind::MaxPool, ElementType::UInt8, {});
        std::iota(bench.scratch.begin(), bench.scratch.end(), 0);
        const FeatureMap rolling{
            .layout = Layout::Bricks, .height0 = 1, .bases = {128, 0, 0, 0}, .strideY = 64, .strideC = 32};
        const simulate::Volume volume = bench.memory.read(rolling, ElementType::UInt8, {3, 2, 18});
        QCOMPARE((Values{volume.pixel(0, 1)[17], volume.pixel(1, 0)[15], volume.pixel(2, 1)[16]}),
                 (Values{177, 15, 112}));
    }

    void accessesOutsideARegionFail() {
        Bench bench(OpKind::MaxPool, ElementType::Int8, {});
        const FeatureMap reversed{.bases = {1}, .strideX = -1};
        QCOMPARE(test::failureCode([&] { (void)bench.memory.read(reversed, ElementType::Int8, {1, 2, 1}); }), "");
        QCOMPARE(test::failureCode([&] { (void)bench.memory.read(reversed, ElementType::Int8, {1, 3, 1}); }),
                 "out-of-bounds");
        QCOMPARE(test::failureCode([&] { bench.memory.transfer({kScratchRegion, 0, kScratchRegion, 3064, 16}); }),
                 "out-of-bounds");
        QCOMPARE(test::failureCode([&] { bench.memory.transfer({kScratchRegion, 0, kConstantRegion, 0, 16}); }),
                 "out-of-bounds");
    }

    void averagesDivideOnlyWithPadding() {
        Bench bench(OpKind::AveragePool, ElementType::Int8, {1, 2, 1});
        bench.op.arithmetic.kernel.width = 2;
        bench.op.arithmetic.ofmScale = Scale{};
        QCOMPARE(bench.run({-3, -4, 9}), (Values{-7, 5}));
        bench.op.padding.right = 1;
        QCOMPARE(bench.run({-3, -4}), (Values{-4, -4}));
    }

    void paddingNeverWinsAMaximum() {
        Bench bench(OpKind::MaxPool, ElementType::Int8, {1, 2, 1});
        bench.op.arithmetic.kernel.width = 2;
        bench.op.padding.left = 1;
        QCOMPARE(bench.run({-9, -5}), (Values{-9, -5}));
    }

    void aMaximumIgnoresItsScale() {
        Bench bench(OpKind::MaxPool, ElementType::Int8, {1, 1, 2});
        bench.op.arithmetic.ofmScale = Scale{1, 1};
        QCOMPARE(bench.run({-9, 40}), (Values{-9, 40}));
    }

    void aWideResultIsClampedAsInt16() {
        Bench bench(OpKind::Add, ElementType::Int32, {1, 1, 3});
        bench.op.arithmetic.activation = {.clampType = Activation::ClampType::Int16, .min = -100, .max = 32767};
        bench.op.arithmetic.ofm.zeroPoint = 7;
        QCOMPARE(bench.run({-500, 1, 50000}, {1, 1, 1}), (Values{-100, 9, 32767}));
    }

    void upscalingRepeatsOrInsertsZeros() {
        Bench bench(OpKind::AveragePool, ElementType::Int8, {2, 3, 1});
        bench.op.arithmetic.ofmScale = Scale{};
        bench.op.arithmetic.ifm.zeroPoint = 1;
        bench.op.arithmetic.upscale = Upscale::Nearest;
        QCOMPARE(bench.run({5, 8}), (Values{4, 4, 7, 4, 4, 7}));
        bench.op.arithmetic.upscale = Upscale::Zeros;
        QCOMPARE(bench.run({5, 8}), (Values{4, 0, 7, 0, 0, 0}));
    }

    void wideProductsIgnoreMultiplierZeroPointAndClamp() {
        Bench bench(OpKind::Mul, ElementType::Int32, {1, 1, 2});
        bench.op.arithmetic.ofmScale = Scale{12345, 1};
        bench.op.arithmetic.ofm.zeroPoint = 7;
        bench.op.arithmetic.second.broadcastDepth = true;
        QCOMPARE(bench.run({50001, -2000000000}, {4}), (Values{100002, INT32_MIN}));
    }

    void operandScalingFollowsTheSwap() {
        Bench bench(OpKind::Sub, ElementType::Int8, {1, 1, 1});
        bench.op.arithmetic.second = {.reversed = true, .scalar = 100};
        bench.op.arithmetic.operandScaling = {OperandScaling::Mode::A32, {1U << 30, 13}};
        bench.op.arithmetic.ofmScale = Scale{1, 19};
        QCOMPARE(bench.run({3}), Values{100 / 4 - 3});
    }

    void sixteenBitTablesInterpolateAfterTheClamp() {
        Bench bench(OpKind::MaxPool, ElementType::Int16, {1, 1, 2});
        bench.op.arithmetic.activation = {.function = Activation::Function::Table, .min = -32768, .max = 96};
        const std::array<int16_t, 2> entry{1000, -256};
        std::memcpy(&bench.shram[bench.accelerator.tableAddress(4)], entry.data(), sizeof entry);
        QCOMPARE(bench.run({32, 5000}), (Values{936, 808}));
    }
};

CARINA_TEST(HardwareTest)
#include "hardware_test.moc"
