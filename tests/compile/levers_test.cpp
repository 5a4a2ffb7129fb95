#include "compile/lower_fixture.h"
#include "model/values.h"
#include "support/cases.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace carina;
using compile::Goal;
using compile::Optimisations;
using model::Activation;
using model::GraphBuilder;
using model::Model;

namespace {

constexpr model::WindowSpec kPointwise{1, 1, 1, model::Padding::Same, Activation::Relu};
constexpr std::array kAccelerators{"ethos-u55-32", "ethos-u55-256", "ethos-u65-512", "ethos-u85-256"};

compile::Options optionsFor(Goal goal, std::string_view accelerator = "ethos-u55-128") {
    compile::Options options = test::loweringOptions(accelerator);
    options.goal = goal;
    return options;
}

compile::Compiled without(bool Optimisations::* lever, const Model& source, compile::Options options) {
    options.optimisations.*lever = false;
    return compile::compile(source, options);
}

QString inexactnessAnywhere(const Model& source) {
    QString faults;
    for (const char* accelerator : kAccelerators) {
        faults += test::inexactness(source, optionsFor(Goal::Size, accelerator));
        faults += test::inexactness(source, optionsFor(Goal::Performance, accelerator));
    }
    return faults;
}

// Makes a channel of the last convolution constant: its bias alone decides it.
void silence(GraphBuilder& b, int channel) {
    model::Tensor& weights = b.at(b.subgraph().operators.back().inputs[1]);
    std::vector<uint8_t> bytes(weights.data.begin(), weights.data.end());
    const int64_t length = weights.elementCount() / weights.dimension(0);
    std::fill_n(bytes.begin() + channel * length, length, 0);
    weights.data = Bytes(std::move(bytes));
}

Model halfDead(uint32_t seed, const model::WindowSpec& last) {
    GraphBuilder b(seed);
    std::mt19937 random(seed);
    const int x = b.conv(b.input({1, 9, 8, 8}), 64, kPointwise);
    for (int channel = 0; channel < 64; ++channel) {
        if (random() % 2 == 0) {
            silence(b, channel);
        }
    }
    const int mixed = seed % 3 == 0 ? b.depthwise(x, {.activation = Activation::Relu})
                      : seed % 3 == 1
                          ? b.pool(model::OpCode::MaxPool2D, x, {2, 2, 2})
                          : b.binary(model::OpCode::Mul, x, b.conv(b.mean(x, {1, 2}, true), 64, kPointwise));
    return b.finish({b.conv(mixed, 16, last)});
}

} // namespace

class LeversTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slicesSpareAWideMapAndReadNoWeightTwice() {
        GraphBuilder b;
        const int wide = b.depthwise(b.conv(b.input({1, 8, 7, 64}), 200, kPointwise));
        const Model source = b.finish({b.pool(model::OpCode::AveragePool2D, wide, {8, 7, 1, model::Padding::Valid})});
        QCOMPARE(inexactnessAnywhere(source), "");
        const compile::Options options = optionsFor(Goal::Size);
        const compile::Compiled sliced = compile::compile(source, options);
        const compile::Compiled striped = without(&Optimisations::channelSlices, source, options);
        QVERIFY(2 * sliced.arenaBytes < striped.arenaBytes);
        QVERIFY(sliced.cycles < striped.cycles);
    }

    void deadChannelsGoWithoutChangingAResult() {
        for (uint32_t seed = 0; seed < 6; ++seed) {
            // Padding keeps a constant other than zero from being folded into a bias.
            const Model source = halfDead(seed, seed < 3 ? kPointwise : model::WindowSpec{});
            QCOMPARE(test::inexactness(source), "");
            const compile::Options options = optionsFor(Goal::Performance);
            QVERIFY2(compile::compile(source, options).constantBytes <
                         without(&Optimisations::deadChannels, source, options).constantBytes,
                     qPrintable(QString::number(seed)));
        }
    }

    void aWrongWeightShowsInATrimmedLayer() {
        const Model source = halfDead(1, kPointwise);
        Model changed = source;
        model::Tensor& weights = changed.subgraph(0).tensor(changed.subgraph(0).operators.back().inputs[1]);
        std::vector<uint8_t> bytes(weights.data.begin(), weights.data.end());
        std::transform(bytes.begin(), bytes.begin() + 8, bytes.begin(), [](uint8_t byte) { return byte ^ 1U; });
        weights.data = Bytes(std::move(bytes));
        const compile::Compiled compiled = compile::compile(changed, optionsFor(Goal::Performance));
        // One input of zeros after the zero point excites no weight.
        model::Tensor quiet = source.subgraph(0).tensor(source.subgraph(0).inputs[0]);
        quiet.data =
            Bytes(std::vector<uint8_t>(quiet.sizeBytes(), static_cast<uint8_t>(quiet.quantization.zeroPointAt())));
        const simulate::Verification result =
            simulate::verify(source, compiled.model, compiled.file.span(), {.inputs = {quiet}});
        QVERIFY2(result.summary.english().find("weights are not those") != std::string::npos,
                 result.summary.english().c_str());
    }

    void aSignalIsStripedAtNoCostInCycles() {
        GraphBuilder b;
        const int x = b.conv(b.input({1, 1, 400, 4}), 32, {1, 5});
        const Model source =
            b.finish({b.conv(b.depthwise(x, {1, 3, 2}), 4, {1, 3, 1, model::Padding::Same, Activation::None, 2})});
        QCOMPARE(inexactnessAnywhere(source), "");
        compile::Options options = optionsFor(Goal::Size);
        options.sramLimitBytes = 1;
        QVERIFY(2 * compile::compile(source, options).arenaBytes <
                without(&Optimisations::flatPlanes, source, options).arenaBytes);
        options.goal = Goal::Performance;
        options.sramLimitBytes = 1 << 20;
        QVERIFY(10 * compile::compile(source, options).cycles <
                11 * without(&Optimisations::flatPlanes, source, options).cycles);
    }

    void anOddPlaneIsLaidFlat() {
        GraphBuilder b;
        const Model source = b.finish({b.conv(b.conv(b.input({1, 40, 3, 128}), 128, kPointwise), 128, kPointwise)});
        QCOMPARE(inexactnessAnywhere(source), "");
        compile::Options options = optionsFor(Goal::Performance);
        options.sramLimitBytes = 1 << 20;
        QVERIFY(10 * compile::compile(source, options).cycles <
                9 * without(&Optimisations::flatPlanes, source, options).cycles);
    }

    void equalLayersAreStoredOnce() {
        const Model source = model::readModelFile(test::casePath("repeated_dense"));
        QVERIFY(compile::compile(source, optionsFor(Goal::Performance)).constantBytes < 8000);
    }

    void aFillReadsFlashOnce() {
        GraphBuilder b;
        const Model source = b.finish({b.pad(b.input({1, 16, 16, 4}), {0, 0, 0, 0, 0, 0, 0, 4})});
        QVERIFY(compile::compile(source, optionsFor(Goal::Performance)).cycles < 16 * 16 * 32);
    }
};

CARINA_TEST(LeversTest)
#include "levers_test.moc"
