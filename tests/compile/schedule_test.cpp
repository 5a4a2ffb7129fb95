#include "base/parallel.h"
#include "boards/configuration.h"
#include "compile/compile.h"
#include "container/container.h"
#include "model/builder.h"
#include "simulate/verify.h"
#include "support/test_registry.h"

#include <QTest>

#include <algorithm>

using namespace carina;
using compile::Allocation;
using compile::Compiled;
using compile::Goal;
using compile::Options;
using model::GraphBuilder;
using model::Model;
using model::OpCode;

namespace {

constexpr int64_t kMapBytes = int64_t{32} * 32 * 16;

Model chain(int layers) {
    GraphBuilder b;
    int x = b.input({1, 32, 32, 16});
    for (int layer = 0; layer < layers; ++layer) {
        x = b.conv(x, 16);
    }
    return b.finish({x});
}

// Inverted residual blocks, whose wide middles dwarf their edges, and then layers that are all weights.
Model residualNetwork() {
    GraphBuilder b;
    int x = b.input({1, 32, 32, 16});
    for (int block = 0; block < 2; ++block) {
        const int wide = b.depthwise(b.conv(x, 96, {.kernelHeight = 1, .kernelWidth = 1}));
        x = b.add(x, b.conv(wide, 16, {.kernelHeight = 1, .kernelWidth = 1}));
    }
    x = b.conv(b.conv(b.conv(x, 24, {.stride = 2}), 64, {.stride = 2}), 64, {.stride = 2});
    return b.finish({b.fullyConnected(b.reshape(x, {1, 1024}), 96)});
}

// A PAD that can be folded, and an activation that can work in place.
Model paddedNetwork() {
    GraphBuilder b;
    const int padded = b.pad(b.input({1, 24, 24, 8}), {0, 0, 1, 1, 1, 1, 0, 0});
    const int wide = b.conv(padded, 32, {.padding = model::Padding::Valid});
    return b.finish({b.conv(b.add(wide, b.depthwise(wide)), 8)});
}

Options optionsFor(const char* accelerator, Goal goal, std::optional<int64_t> limitBytes = {}) {
    return {.target = boards::defaultTarget(npu::acceleratorNamed(accelerator)),
            .goal = goal,
            .sramLimitBytes = limitBytes};
}

QString faultOf(const Model& source, const Compiled& compiled) {
    const auto result = simulate::verify(source, compiled.model, compiled.file.span(), {.inferences = 2});
    return result.passed() ? QString() : QString::fromStdString(result.summary.english());
}

auto countOfKind(const Compiled& compiled, Allocation::Kind kind) {
    return std::ranges::count(compiled.memory.allocations, kind, &Allocation::kind);
}

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outputsAreWrittenOverDeadRows() {
        const Model source = chain(5);
        Options options = optionsFor("u55-128", Goal::Size);
        const Compiled compiled = compile::compile(source, options);
        QCOMPARE(faultOf(source, compiled), QString());
        QVERIFY(compiled.arenaBytes < kMapBytes * 3 / 2);
        options.optimisations.rowFreeing = false;
        QVERIFY(compile::compile(source, options).arenaBytes >= 2 * kMapBytes);
    }

    void cascadesRunThroughResidualBlocks() {
        const Model source = residualNetwork();
        for (const npu::Accelerator& accelerator : npu::accelerators()) {
            npu::Target target; // with no cache, to which the maps could be too large
            target.accelerator = accelerator;
            const Compiled compiled = compile::compile(source, {target, Goal::Size});
            QCOMPARE(faultOf(source, compiled), QString());
            QVERIFY(countOfKind(compiled, Allocation::Kind::RollingBuffer) > 0);
            QVERIFY(compiled.sramBytes <= 3 * kMapBytes); // one wide map alone is six
        }
    }

    void prefetchHidesFlashBehindEarlierLayers() {
        const Model source = residualNetwork();
        Options options = optionsFor("u55-128", Goal::Performance, 1 << 20);
        const Compiled early = compile::compile(source, options);
        options.optimisations.prefetch = false;
        const Compiled late = compile::compile(source, options);
        QCOMPARE(faultOf(source, early), QString());
        QVERIFY(countOfKind(early, Allocation::Kind::StagedWeights) > 0);
        QVERIFY(early.cycles < late.cycles * 9 / 10);
    }

    void everyPointOfTheCurveIsExact_data() {
        QTest::addColumn<QByteArray>("accelerator");
        QTest::newRow("shared SRAM") << QByteArray("u55-64");
        QTest::newRow("dedicated SRAM") << QByteArray("u65-512");
    }

    void everyPointOfTheCurveIsExact() {
        QFETCH(QByteArray, accelerator);
        const Model source = residualNetwork();
        const auto curve = compile::sweep(source, optionsFor(accelerator.data(), Goal::Performance));
        QVERIFY(curve.size() >= 4);
        for (const compile::Figures& point : curve) {
            const Compiled fast =
                compile::compile(source, optionsFor(accelerator.data(), Goal::Performance, point.sramBytes));
            QCOMPARE(fast.cycles, point.cycles);
            QCOMPARE(faultOf(source, fast), QString());
        }
    }

    void everyOptimisationCanBeSwitchedOff() {
        const Model source = residualNetwork();
        const Model padded = paddedNetwork();
        const auto filesWith = [&](const compile::Optimisations& optimisations) {
            std::vector<Bytes> files;
            for (const auto& [network, goal] :
                 {std::pair(&source, Goal::Performance), std::pair(&padded, Goal::Size)}) {
                Options options = optionsFor("u55-128", goal);
                options.optimisations = optimisations;
                const Compiled compiled = compile::compile(*network, options);
                files.push_back(faultOf(*network, compiled).isEmpty() ? compiled.file : Bytes());
            }
            return files;
        };
        const std::vector<Bytes> usual = filesWith({});
        for (const auto& [name, member] : compile::kOptimisationSwitches) {
            compile::Optimisations optimisations;
            optimisations.*member = false;
            const std::vector<Bytes> files = filesWith(optimisations);
            QVERIFY2(std::ranges::none_of(files, &Bytes::empty), name.data());
            const bool hasOwnTest = name == "chains" || name.ends_with("-weights") || name == "channel-slices" ||
                                    name == "dead-channels" || name == "flat-planes";
            QVERIFY2(hasOwnTest || files != usual, name.data());
        }
    }

    void blockDependencyStaysWithinItsLimit() {
        const auto highestWith = [](int limit) {
            Options options = optionsFor("u55-128", Goal::Performance);
            options.maxBlockDependency = limit;
            const Compiled compiled = compile::compile(residualNetwork(), options);
            int highest = 0;
            for (const npu::Command& command : compiled.calls.front().stream) {
                if (const auto* operation = std::get_if<npu::Operation>(&command)) {
                    highest = std::max<int>(highest, operation->blockDependency);
                }
            }
            return highest;
        };
        QCOMPARE(highestWith(0), 0);
        QCOMPARE(highestWith(1), 1);
        QCOMPARE(highestWith(3), 3);
    }

    void tensorsThatTheCpuSeesAreAligned() {
        GraphBuilder b;
        const int first = b.conv(b.input({1, 5, 3, 3}), 7);
        const Model source = b.finish({first, b.conv(first, 5), b.dequantize(b.conv(first, 3))});
        // Every bit that some offset has. The lowest is also set if the file does not verify.
        const auto offsetsWith = [&](int64_t alignment) {
            Options options = optionsFor("u55-128", Goal::Size);
            options.tensorAlignmentBytes = alignment;
            const Compiled compiled = compile::compile(source, options);
            const container::CompiledModel decoded = container::readCompiled(compiled.model);
            int64_t bits = faultOf(source, compiled).isEmpty() ? 0 : 1;
            for (int tensor = 0; tensor < compiled.model.subgraph(0).tensorCount(); ++tensor) {
                bits |= std::max(0, decoded.offsetOf(0, tensor));
            }
            return bits;
        };
        const int64_t usual = offsetsWith(16);
        QCOMPARE(usual % 16, 0);
        QVERIFY(usual % 256 != 0);
        QCOMPARE(offsetsWith(256) % 256, 0);
    }

    void hundredsOfLiveMapsArePackedTightlyAndStayApart() {
        constexpr int kSkips = 300;
        GraphBuilder b;
        std::vector maps{b.input({1, 4, 4, 16})};
        while (std::ssize(maps) <= kSkips) {
            maps.push_back(b.conv(maps.back(), 16));
            b.at(maps.back()).quantization = b.at(maps.front()).quantization;
        }
        int x = maps.back();
        for (maps.pop_back(); !maps.empty(); maps.pop_back()) {
            x = b.conv(b.add(x, maps.back()), 16);
            b.at(x).quantization = b.at(maps.front()).quantization; // or the scales grow without end
        }
        const Model source = b.finish({x});
        const Compiled compiled = compile::compile(source, optionsFor("u55-128", Goal::Performance));
        QCOMPARE(faultOf(source, compiled), QString());
        QVERIFY(countOfKind(compiled, Allocation::Kind::StagedWeights) > 0);
        QVERIFY(compiled.arenaBytes <= (kSkips + 4) * 256 + 16 * 16 * 9); // and one layer's weights
    }

    void theFileIsTheSameOnAnyNumberOfThreads() {
        const Model source = residualNetwork();
        setThreadCount(1);
        const Compiled alone = compile::compile(source, optionsFor("u65-512", Goal::Performance));
        setThreadCount(5);
        const Compiled together = compile::compile(source, optionsFor("u65-512", Goal::Performance));
        setThreadCount(0);
        QVERIFY(alone.file == together.file);
    }

    void aU65OperatorHasAtMostSixteenOperands() {
        GraphBuilder b;
        std::vector<int> outputs;
        int sum = b.input({1, 4, 4, 8});
        for (int index = 0; index < 40; ++index) {
            sum = b.add(sum, b.input({1, 4, 4, 8}));
            outputs.push_back(sum);
        }
        const Model source = b.finish(outputs);
        const Compiled compiled = compile::compile(source, optionsFor("u65-256", Goal::Performance));
        QCOMPARE(compiled.calls.size(), 3);
        QCOMPARE(faultOf(source, compiled), QString());
        QCOMPARE(compile::compile(source, optionsFor("u55-256", Goal::Performance)).calls.size(), 1);
    }

    void aCompileCanBeCancelled() {
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const Text&, double) { stop.request_stop(); }};
        QCOMPARE(test::failureCode([&] { compile::compile(chain(2), {}, job); }), "cancelled");
    }
};

CARINA_TEST(ScheduleTest)
#include "schedule_test.moc"
