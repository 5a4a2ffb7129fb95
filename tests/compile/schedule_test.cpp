#include "base/parallel.h"
#include "compile/compile.h"
#include "model/builder.h"
#include "model/sample.h"
#include "npu/container.h"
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

Options optionsFor(const char* accelerator, Goal goal, std::optional<int64_t> limitBytes = {}) {
    return {
        .target = npu::defaultTarget(npu::acceleratorNamed(accelerator)), .goal = goal, .sramLimitBytes = limitBytes};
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
            const Compiled compiled = compile::compile(source, {npu::defaultTarget(accelerator), Goal::Size});
            QCOMPARE(faultOf(source, compiled), QString());
            QVERIFY(countOfKind(compiled, Allocation::Kind::RollingBuffer) > 0);
            QVERIFY(compiled.sramBytes < 3 * kMapBytes); // one wide map alone is six
        }
    }

    void prefetchHidesFlashBehindEarlierLayers() {
        const Model source = residualNetwork();
        Options options = optionsFor("u55-128", Goal::Performance);
        const Compiled early = compile::compile(source, options);
        options.optimisations.prefetch = false;
        const Compiled late = compile::compile(source, options);
        QCOMPARE(faultOf(source, early), QString());
        QVERIFY(countOfKind(early, Allocation::Kind::StagedWeights) > 0);
        QVERIFY(early.cycles < late.cycles * 9 / 10);
    }

    void everyPointOfTheCurveCanBeCompiledAndMoreSramIsNeverSlower_data() {
        QTest::addColumn<QByteArray>("accelerator");
        QTest::newRow("shared SRAM") << QByteArray("u55-64");
        QTest::newRow("dedicated SRAM") << QByteArray("u65-512");
    }

    void everyPointOfTheCurveCanBeCompiledAndMoreSramIsNeverSlower() {
        QFETCH(QByteArray, accelerator);
        const Model source = residualNetwork();
        const auto curve = compile::sweep(source, optionsFor(accelerator.data(), Goal::Performance));
        QVERIFY(curve.size() >= 4);
        for (size_t index = 0; index < curve.size(); ++index) {
            const Compiled at =
                compile::compile(source, optionsFor(accelerator.data(), Goal::Performance, curve[index].sramBytes));
            QCOMPARE(at.sramBytes, curve[index].sramBytes);
            QCOMPARE(at.cycles, curve[index].cycles);
            QCOMPARE(faultOf(source, at), QString());
            if (index > 0) {
                QVERIFY(curve[index].cycles < curve[index - 1].cycles);
                const Options justBelow = optionsFor(accelerator.data(), Goal::Performance, curve[index].sramBytes - 1);
                QCOMPARE(compile::compile(source, justBelow).cycles, curve[index - 1].cycles);
            }
        }
    }

    void aLimitThatCannotBeMetGivesTheSmallestSchedule() {
        const Model source = residualNetwork();
        QCOMPARE(compile::compile(source, optionsFor("u55-128", Goal::Performance, 100)).sramBytes,
                 compile::compile(source, optionsFor("u55-128", Goal::Size)).sramBytes);
    }

    void everyOptimisationCanBeSwitchedOff() {
        using Switches = compile::Optimisations;
        const Model source = model::sampleModel();
        for (const auto member : {&Switches::rewrites, &Switches::cascades, &Switches::rowFreeing, &Switches::inPlace,
                                  &Switches::bricks, &Switches::weightStaging, &Switches::prefetch}) {
            for (const Goal goal : {Goal::Size, Goal::Performance}) {
                Options options = optionsFor("u55-32", goal);
                options.optimisations.*member = false;
                QCOMPARE(faultOf(source, compile::compile(source, options)), QString());
            }
        }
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
