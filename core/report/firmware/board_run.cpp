#include "report/firmware/board_run.h"

#include "report/assess/words.h"
#include "report/firmware/device_model.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <string_view>

namespace carina::report {
namespace {

using selftest::Outcome;

[[noreturn]] void refuse(const selftest::Log& log, const std::string& id) {
    constexpr size_t kLongestName = 64;
    if (!log.lines.empty()) {
        const selftest::Line& line = log.lines.back();
        fail("other-model",
             phrase("The log is from another compiled model: the board ran {0} with the id {1}, and this one has the "
                    "id {2}.",
                    shortened(line.name, kLongestName), shortened(line.id, kLongestName), id),
             phrase("Use the model file of the bundle that the board ran, or the same settings as for that bundle."));
    }
    if (log.damagedLines > 0) {
        fail("no-self-test", phrase("The self-test's line in this log is cut short or garbled."),
             phrase("Capture it again, whole and on one line."));
    }
    fail("no-self-test", phrase("The log has no line from a self-test."),
         phrase("Call the bundle's self-test on the board, and capture the line that starts with \"carina "
                "self-test:\"."));
}

void explainFailure(BoardRun& run) {
    const auto numberAfter = [&](std::string_view word) { return printable(run.cause.substr(word.size())); };
    if (run.cause == "model") {
        run.headline = phrase("Failed. The model in the board's memory is not the one that was compiled.");
        run.explanation.push_back(phrase("Flash it again, and check its address or its section."));
    } else if (run.cause == "setup") {
        run.headline = phrase("Failed. The model could not be set up.");
        run.explanation.push_back(phrase("Check that the driver is initialised, with its fast memory if the model has "
                                         "a cache, and that TFLite Micro, if it is used, has the Ethos-U kernel."));
    } else if (run.cause == "run") {
        run.headline = phrase("Failed. The inference ended with an error.");
        run.explanation.push_back(phrase("Check that the model is compiled for this NPU, and that the NPU can reach "
                                         "the model and the arena."));
    } else {
        run.headline =
            run.cause.starts_with("output")
                ? phrase("Failed. Output {0} differs from the simulator's.", numberAfter("output"))
            : run.cause.starts_with("call")
                ? phrase("Failed. The result of NPU call {0} differs from the simulator's.", numberAfter("call"))
                : phrase("Failed, with the cause \"{0}\".", printable(run.cause));
        run.explanation.push_back(phrase("Check the data cache and the driver's memory mode, and then run the board "
                                         "tests to find the setting at fault."));
    }
    if (run.failedRuns < run.runs) {
        run.explanation.push_back(phrase("Of the {0} runs in the log, {1} failed.", run.runs, run.failedRuns));
    }
}

void explain(BoardRun& run, const selftest::Log& log, const Build& build) {
    if (run.outcome == Outcome::Fail) {
        explainFailure(run);
    } else if (run.outcome == Outcome::Unchecked) {
        run.headline = phrase("Not checked. The model ran, but none of its results can be compared bit for bit.");
    } else if (run.uncheckedOperators > 0) {
        run.headline = phrase("Passed. Every result that was compared is the simulator's.");
        run.explanation.push_back(
            run.uncheckedOperators == 1
                ? phrase("One operator was not checked, since the CPU's kernels may differ in the last bit.")
                : phrase("{0} operators were not checked, since the CPU's kernels may differ in the last bit.",
                         run.uncheckedOperators));
    } else {
        run.headline = phrase("Passed. The board computes what the simulator did.");
    }
    if (!run.cycles && run.outcome != Outcome::Fail && !build.compiled.calls.empty()) {
        run.explanation.push_back(phrase("No cycles were counted. The self-test needs the driver's pmu_ethosu.h on its "
                                         "include path, and a counter that nothing else resets."));
    }
    if (log.damagedLines > 0) {
        run.explanation.push_back(phrase("The log also has a garbled line, which was passed over."));
    }
}

Text timeText(int64_t cycles, const Build& build) {
    return phrase("{0} ({1} cycles)", formatSeconds(build.settings.target.seconds(cycles)), formatExact(cycles));
}

Text differenceText(int64_t measured, int64_t estimated) {
    const int64_t percent =
        std::llround(100.0 * static_cast<double>(measured - estimated) / static_cast<double>(estimated));
    if (percent == 0) {
        return phrase("The board takes as long as estimated");
    }
    return percent > 0 ? phrase("The board takes {0}% more time than estimated", percent)
                       : phrase("The board takes {0}% less time than estimated", -percent);
}

} // namespace

BoardRun boardRunOf(const selftest::Log& log, const Build& build) {
    BoardRun run{.id = deviceModelOf(build.compiled.file).id()};
    for (const selftest::Line& line : log.lines) {
        if (line.id != run.id) {
            continue;
        }
        ++run.runs;
        if (line.outcome == Outcome::Fail) {
            ++run.failedRuns;
            run.cause = line.cause;
        }
        run.outcome = run.failedRuns > 0 ? Outcome::Fail : line.outcome;
        run.uncheckedOperators = line.uncheckedOperators;
        run.cycles = line.cycles ? line.cycles : run.cycles;
    }
    if (run.runs == 0) {
        refuse(log, run.id);
    }
    explain(run, log, build);
    return run;
}

Table boardRunTable(const BoardRun& run, const Build& build) {
    Table table{phrase("NPU time at {0} MHz", build.settings.target.system.clockHz / 1e6)};
    table.rows.push_back({{phrase("Measured")}, {run.cycles ? timeText(*run.cycles, build) : phrase("not counted")}});
    if (build.hasCycles) {
        table.rows.push_back({{phrase("Estimated")}, {timeText(build.usage.npuCycles, build)}});
    }
    if (run.cycles && build.hasCycles && build.usage.npuCycles > 0) {
        table.rows.push_back({{phrase("Difference")}, {differenceText(*run.cycles, build.usage.npuCycles)}});
    }
    return table;
}

std::string toJson(const BoardRun& run, const Build& build) {
    const npu::Target& target = build.settings.target;
    nlohmann::ordered_json json;
    json["result"] = run.outcome == Outcome::Pass ? "pass" : run.outcome == Outcome::Fail ? "fail" : "unchecked";
    json["summary"] = validUtf8(run.headline.english());
    if (run.outcome == Outcome::Fail) {
        json["cause"] = validUtf8(run.cause);
    }
    json["model_id"] = run.id;
    json["runs"] = run.runs;
    json["failed_runs"] = run.failedRuns;
    json["unchecked_operators"] = run.uncheckedOperators;
    json["clock_hz"] = target.system.clockHz;
    if (run.cycles) {
        json["measured_cycles"] = *run.cycles;
        json["measured_seconds"] = target.seconds(*run.cycles);
    }
    if (build.hasCycles) {
        json["estimated_cycles"] = build.usage.npuCycles;
        json["estimated_seconds"] = build.usage.npuSeconds;
    }
    return nlohmann::ordered_json{{"format_version", 1}, {"self_test", json}}.dump(2) + '\n';
}

} // namespace carina::report
