#include "compile/compile.h"
#include "model/reader.h"
#include "model/writer.h"
#include "random_graph.h"
#include "simulate/verify.h"
#include "support/test_registry.h"

#include <QTest>

#include <fmt/format.h>

using namespace carina;

namespace {

int setting(const char* name, int fallback) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

// Why the compiled graph is not exact and legal, or nothing.
std::string faultOf(const model::Model& graph, const compile::Compiled& compiled) {
    const simulate::Verification result = simulate::verify(graph, model::readModel(compiled.file), compiled.file.span(),
                                                           {.inferences = 2, .acceptsCpuOnly = true});
    std::string fault = result.passed() ? "" : result.summary.english();
    for (const Diagnostic& finding : result.findings) {
        fault += "\n  " + finding.code + ": " + finding.message.english();
    }
    for (const Diagnostic& note : result.leftOut) {
        if (!graph.subgraph(0).op(note.where.op).isCustom("Mystery")) {
            fault += "\n  " + note.message.english();
        }
    }
    return fault;
}

} // namespace

// CARINA_FIRST_SEED and CARINA_SEEDS choose other graphs. A failing one is saved in CARINA_KEEP_FAILURES, if that is
// set.
class PropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomGraphsCompileToLegalExactFiles_data() {
        QTest::addColumn<int>("seed");
        const int first = setting("CARINA_FIRST_SEED", 1);
        for (int seed = first; seed < first + setting("CARINA_SEEDS", 150); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void randomGraphsCompileToLegalExactFiles() {
        QFETCH(int, seed);
        const model::Model graph = test::randomGraph(seed);
        compile::Options options = test::randomOptions(seed, graph);
        std::string fault;
        try {
            const compile::Compiled free = compile::compile(graph, options);
            fault = faultOf(graph, free);
            if (fault.empty() && options.goal == compile::Goal::Performance) {
                options.sramLimitBytes = free.sramBytes * (5 + seed % 5) / 10;
                fault = faultOf(graph, compile::compile(graph, options));
            }
        } catch (const Failure& failure) {
            fault = failure.what();
        }
        if (fault.empty()) {
            return;
        }
        if (const QString folder = qEnvironmentVariable("CARINA_KEEP_FAILURES"); !folder.isEmpty()) {
            model::saveModel(graph, fmt::format("{}/random-{}.tflite", folder.toStdString(), seed));
        }
        QFAIL(fmt::format("{}, {}, {}, SRAM limit {}: {}\n{}", options.target.accelerator.name,
                          options.target.memoryMode.name, options.goal == compile::Goal::Size ? "Size" : "Performance",
                          options.sramLimitBytes.value_or(0), fault, model::dump(graph))
                  .c_str());
    }

    // Leaving everything on the CPU would be exact too.
    void mostOperatorsReachTheNpu() {
        int64_t onNpu = 0;
        int64_t onCpu = 0;
        for (uint32_t seed = 1; seed <= 50; ++seed) {
            const model::Model graph = test::randomGraph(seed);
            const compile::Compiled compiled = compile::compile(graph, test::randomOptions(seed, graph));
            onNpu += std::ranges::count(compiled.placement, compile::Device::Npu, &compile::Placement::device);
            onCpu += std::ranges::count(compiled.placement, compile::Device::Cpu, &compile::Placement::device);
        }
        QCOMPARE_GT(onNpu, 300);
        QCOMPARE_GE(onNpu, 4 * onCpu);
    }
};

CARINA_TEST(PropertyTest)
#include "property_test.moc"
