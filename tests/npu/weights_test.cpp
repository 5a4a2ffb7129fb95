#include "base/parallel.h"
#include "npu/codec/stream.h"
#include "npu/fixtures.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::npu::u55;
using namespace carina::test;

namespace {

using Weights = std::vector<int16_t>;

std::vector<uint8_t> fromHex(const char* digits) {
    const QByteArray bytes = QByteArray::fromHex(digits);
    return {bytes.begin(), bytes.end()};
}

Weights series(int count, const std::function<int(int)>& at) {
    Weights weights;
    for (int index = 0; index < count; ++index) {
        weights.push_back(static_cast<int16_t>(at(index)));
    }
    return weights;
}

std::vector<uint8_t> compress(const Weights& weights) {
    std::vector<WeightCode> codes;
    for (const int weight : weights) {
        codes.push_back(static_cast<WeightCode>(2 * std::abs(weight) + (weight < 0 ? 1 : 0)));
    }
    std::vector<uint8_t> bytes;
    compressWeights(codes, bytes);
    return bytes;
}

// Stretches that are dense, sparse, clustered or empty, with the odd outlier.
Weights mixedWeights(Dice& dice, size_t count) {
    Weights weights;
    while (weights.size() < count) {
        const int range = (1 << dice.between(0, 8)) - 1;
        const int rarity = dice.oneIn(2) ? 1 : 1 << dice.between(1, 7);
        const int grain = dice.oneIn(4) ? range / 3 + 1 : 1;
        for (int left = dice.between(1, dice.oneIn(3) ? 4000 : 90); left > 0; --left) {
            const int weight = dice.oneIn(500) ? dice.between(-255, 255) : dice.between(-range, range) / grain * grain;
            weights.push_back(static_cast<int16_t>(dice.oneIn(rarity) ? weight : 0));
        }
    }
    weights.resize(count);
    return weights;
}

} // namespace

class WeightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The streams in these two tests were recorded from Arm's encoder.
    void readsArmsCodings() {
        QCOMPARE(
            decompressWeights(fromHex("be006c705bfe7ab3d8e85249ecdd6cb0146a24da54280fc701606fa56b5b89b046ca229a7f4df7f8"
                                      "ffffffffffffffff"),
                              24),
            series(24, [](int i) { return i * 37 % 101 - 50; }));
        QCOMPARE(decompressWeights(fromHex("1b006025aec0ff0205e8ec2506faffff"), 96), series(96, [](int i) {
                     return i == 9 || i == 41 ? 5 : i == 40 ? -5 : i == 82 ? 255 : 0;
                 }));
        QCOMPARE(decompressWeights(fromHex("3e01e0237c80eca0d519b59a578bd900f9ffffffffffffffffffffffffffffff"), 40),
                 series(40, [](int i) { return std::array{-3, 7, 100, -128}[static_cast<size_t>(i * i % 7 % 4)]; }));
    }

    void readsArmsOrders() {
        const auto check = [](const char* accelerator, Operation op, int blockDepth, const char* digits) {
            const std::vector<uint8_t> bytes = fromHex(digits);
            op.block.shape.depth = blockDepth;
            op.weights.cores[0] = {0, countOf(bytes)};
            QCOMPARE(decodeWeights(op, acceleratorNamed(accelerator), bytes),
                     series(static_cast<int>(op.macs()), [](int i) { return i % 5 - 2; }));
        };
        check("u55-32", operation(OpKind::Convolution, {1, 1, 6}, 0, 0, {2, 1}, 3), 8,
              "e3005c31524e00fee8771c8063141f217a88002cf05fa0700eeef82f50fce01fff0502faffffffffffffffffffffffff");
        Operation dilated = operation(OpKind::Convolution, {1, 1, 2}, 0, 0, {.width = 5, .dilationX = 2}, 9);
        dilated.arithmetic.ifm.type = ElementType::Int16;
        dilated.block.traversal = Traversal::PartKernelFirst;
        check(
            "u55-128", dilated, 8,
            "99015c31524e00f0ff78888744f1ffe1617800c0ff09f4ff78781c0c00fc43f0ff1e8777f200f01ff5ff78f400360138fe7fafe0e1"
            "f7bbdf0ff0e37b78054010fc03c9ffc703feffffffffffffffffff");
        check("u55-64", operation(OpKind::Depthwise, {1, 1, 18}, 0, 0, {1, 2}), 16,
              "d8005c31524e4208ffe4e4e4ff8893930321ff9ffdfd003000c019c0ffffffff");
    }

    void anyWeightsSurviveCompression() {
        Dice dice(1);
        std::vector<Weights> cases{
            {0}, {-255}, Weights(70'000), Weights(40'000, 7), series(511, [](int i) { return i - 255; })};
        for (int round = 0; round < 300; ++round) {
            cases.push_back(mixedWeights(dice, static_cast<size_t>(dice.between(1, round % 30 == 0 ? 80'000 : 3000))));
        }
        for (const Weights& weights : cases) {
            const std::vector<uint8_t> bytes = compress(weights);
            QCOMPARE(bytes.size() % 16, 0U);
            QVERIFY(decompressWeights(bytes, weights.size()) == weights);
        }
    }

    void comesCloseToTheEntropy() {
        constexpr int kCount = 64'000;
        Dice dice(2);
        const auto bitsEach = [](const std::function<int(int)>& at) {
            return 8.0 * countOf(compress(series(kCount, at))) / kCount;
        };
        QVERIFY(bitsEach([&](int) { return dice.between(-127, 127); }) < 8.02);
        QVERIFY(bitsEach([&](int) { return dice.between(-8, 7) * 15; }) < 4.02);
        QVERIFY(bitsEach([&](int) { return dice.oneIn(10) ? dice.between(-127, 127) : 0; }) < 1.35);
        // A quarter of the values are real, as in a padded kernel.
        QVERIFY(bitsEach([&](int i) { return i % 256 < 64 ? dice.between(-127, 127) : 0; }) < 2.5);
    }

    void bytesDoNotDependOnThreads() {
        Dice dice(3);
        const Operation op = withBlock(operation(OpKind::Convolution, {1, 1, 300}, 0, 0, {}, 700), Target{});
        const Weights weights = mixedWeights(dice, 300 * 700);
        std::vector<std::vector<uint8_t>> results;
        for (const int threads : {1, 5, 0}) {
            setThreadCount(threads);
            results.push_back(encodeParameters(op, {}, denseWeights(weights, {}, 700), {}).bytes);
        }
        QVERIFY(results[0] == results[1] && results[0] == results[2]);
    }

    void parametersSurviveEveryOrder() {
        Dice dice(4);
        for (int round = 0; round < 150; ++round) {
            const Accelerator& accelerator = dice.accelerator();
            const bool depthwise = dice.oneIn(3);
            const int inputs = depthwise ? 1 : dice.between(1, 40);
            const Kernel kernel{dice.between(1, 10), dice.between(1, 10), 1, 1, dice.between(1, 2), dice.between(1, 2)};
            Operation op = operation(depthwise ? OpKind::Depthwise : OpKind::Convolution, {1, 1, dice.between(1, 40)},
                                     0, 0, kernel, inputs);
            op.arithmetic.ifm.type = dice.oneIn(2) ? ElementType::Int8 : ElementType::Int16;
            op.block = {{1, 1, 16 * dice.between(1, 3)},
                        !depthwise && dice.oneIn(2) ? Traversal::PartKernelFirst : Traversal::DepthFirst};
            const Weights weights = mixedWeights(dice, static_cast<size_t>(op.macs()));
            std::vector<ScaleRecord> records;
            for (int channel = 0; channel < op.ofmShape.depth; ++channel) {
                records.push_back(
                    {int64_t{dice.between(-1000, 1000)} * 500'000'003, {0x8000'0001U + channel, dice.between(0, 63)}});
            }
            EncodedParameters encoded =
                encodeParameters(op, accelerator, denseWeights(weights, kernel, inputs), records);
            encoded.attach(op, kConstantRegion, 32);
            encoded.bytes.insert(encoded.bytes.begin(), 32, 0xAA);
            QVERIFY(decodeWeights(op, accelerator, encoded.bytes) == weights);
            QVERIFY(decodeScaleRecords(op, accelerator, encoded.bytes) == records);
        }
    }

    void viewsFlipAndRemoveTheZeroPoint() {
        std::array<uint8_t, 32> stored{};
        std::generate(stored.begin(), stored.end(), [next = 0]() mutable { return 8 * next++; });
        Operation op = withBlock(operation(OpKind::Convolution, {1, 1, 1}, 0, 0, {2, 1}, 8), Target{});
        const WeightView flipped{stored.data() + 8, 16, -8, 0, 1, 255};
        const EncodedParameters encoded = encodeParameters(op, {}, flipped.fromOutput(1), {});
        encoded.attach(op, kConstantRegion, 0);
        QCOMPARE(decodeWeights(op, {}, encoded.bytes),
                 series(16, [](int i) { return 8 * (i < 8 ? 24 + i : 8 + i) - 255; }));
    }

    void refusesWhatTheFormatCannotHold() {
        const Operation op = withBlock(operation(OpKind::Convolution, {1, 1, 1}, 0, 0, {}, 8), Target{});
        for (const int16_t weight : std::initializer_list<int16_t>{256, -256, INT16_MIN, INT16_MAX}) {
            QVERIFY(
                !failureCode([&] { encodeParameters(op, {}, denseWeights(Weights(8, weight), {}, 8), {}); }).isEmpty());
        }
        const std::array tooLarge{ScaleRecord{int64_t{1} << 39}};
        QVERIFY(!failureCode([&] { encodeParameters(op, {}, denseWeights(Weights(8), {}, 8), tooLarge); }).isEmpty());
    }

    void damageIsRefusedOrChangesTheWeights() {
        Dice dice(5);
        const Weights weights = mixedWeights(dice, 2000);
        const std::vector<uint8_t> bytes = compress(weights);
        QCOMPARE(failureCode([&] { decompressWeights(bytes, 2001); }), "weight-stream");
        QCOMPARE(failureCode([&] { decompressWeights(bytes, 1999); }), "weight-stream");
        QCOMPARE(failureCode([&] { decompressWeights(std::span(bytes).first(bytes.size() / 2), 2000); }),
                 "weight-stream");
        int unnoticed = 0;
        for (size_t position = 0; position + 16 < bytes.size(); ++position) {
            std::vector<uint8_t> damaged = bytes;
            damaged[position] ^= 0xFF;
            const QString code = failureCode([&] { unnoticed += decompressWeights(damaged, 2000) == weights ? 1 : 0; });
            QVERIFY(code.isEmpty() || code == "weight-stream");
        }
        // Only unused palette entries and the steps after a slice's last quotient carry nothing.
        QVERIFY(unnoticed < countOf(bytes) / 20);
    }
};

CARINA_TEST(WeightsTest)
#include "weights_test.moc"
