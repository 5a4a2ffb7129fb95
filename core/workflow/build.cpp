#include "analysis/consistency.h"
#include "report/advice/advice.h"
#include "report/assess/assess.h"
#include "report/verdict/verdict.h"
#include "workflow/choices.h"
#include "workflow/progress.h"
#include "workflow/workflow.h"

#include <limits>

namespace carina::workflow {
namespace {

using report::Build;
using report::Goal;
using report::Settings;
using report::Source;

void refuseCompiled(const Source& source) {
    if (source.model->format == model::Format::ExecuTorch) {
        fail("already-compiled", phrase("A .pte does not keep the graph that it was compiled from."),
             phrase(
                 "Export the network again with carina_npu.use_in_executorch, which can keep each part's .tosa file."));
    }
    if (source.isCompiled) {
        fail("already-compiled", phrase("This model is already compiled: it has an ethos-u operator."),
             phrase("Compile the model that it was made from, or inspect this one."));
    }
}

Settings suitedTo(const Source& source, Settings settings) {
    settings.writesRaw = settings.writesRaw || source.model->format == model::Format::Tosa;
    return settings;
}

compile::Options optionsOf(const Settings& settings) {
    compile::Options options{.target = settings.target,
                             .goal = settings.goal == Goal::Smallest ? compile::Goal::Size : compile::Goal::Performance,
                             .writesRaw = settings.writesRaw,
                             .sramLimitBytes = settings.sramBytes,
                             .flashLimitBytes = settings.flashBytes,
                             .planLimitBytes = settings.planBytes,
                             .pinnedToCpu = settings.pinnedToCpu,
                             .optimisations = settings.optimisations,
                             .maxBlockDependency = settings.maxBlockDependency,
                             .tensorAlignmentBytes = settings.tensorAlignmentBytes};
    if (settings.pointBytes) {
        options.sramLimitBytes = settings.pointBytes;
    } else if (settings.goal == Goal::Fastest) {
        options.sramLimitBytes.reset();
        options.planLimitBytes = settings.planBytes.value_or(
            settings.target.memoryMode.arenaCacheBytes.value_or(std::numeric_limits<int64_t>::max()));
    }
    return options;
}

// The search counts SRAM as the verdict does.
compile::SramMeter meterOf(const Settings& settings) {
    return [&settings](const compile::Metered& file) {
        return report::memoryUsage(file.model, file.arenaBytes, file.fastScratchBytes, file.fileBytes, settings)
            .sramBytes;
    };
}

Build compileWith(const Source& source, const Settings& settings, const compile::Options& options, const Job& job) {
    return report::assess(source, settings, compile::compile(*source.model, options, job, meterOf(settings)));
}

// Empty if the build is within its budget.
std::optional<int64_t> smallestSramOf(const Source& source, const Build& build, const Job& job) {
    const Settings& settings = build.settings;
    if (!settings.sramBytes || build.usage.sramBytes <= *settings.sramBytes) {
        return std::nullopt;
    }
    compile::Options options = optionsOf(settings);
    if (options.sramLimitBytes && build.usage.sramBytes > *options.sramLimitBytes) {
        return build.usage.sramBytes; // a limit that is missed gives the floor
    }
    options.sramLimitBytes = 0;
    return compileWith(source, settings, options, job).usage.sramBytes;
}

void checkPins(const model::Model& model, const std::vector<Location>& pins) {
    for (const Location& pin : pins) {
        if (pin.subgraph < 0 || pin.subgraph >= model.subgraphCount() || pin.op < 0 ||
            pin.op >= model.subgraph(pin.subgraph).operatorCount()) {
            fail("no-such-operator", phrase("There is no operator {0} to pin to the CPU.", pin.op));
        }
    }
}

void warnOfMissedWish(Build& build) {
    const Settings& settings = build.settings;
    const bool hasBudget = settings.sramBytes || settings.pointBytes;
    const std::optional<int64_t> wish =
        settings.planBytes || hasBudget ? settings.planBytes : settings.target.memoryMode.arenaCacheBytes;
    if (wish && build.compiled.sramBytes > *wish) {
        build.findings.push_back({{.severity = Severity::Warning,
                                   .code = "over-arena-cache-size",
                                   .message = phrase("The arena cache size of {0} bytes cannot be met: the smallest "
                                                     "schedule needs {1}.",
                                                     *wish, build.compiled.sramBytes),
                                   .remedy = phrase("Give --sram to make a limit that fails the build.")}});
    }
}

Built conclude(const Source& source, Build build, std::optional<int64_t> smallestSramBytes) {
    build.verdict = report::judge(source, build, smallestSramBytes);
    for (report::Finding& finding : report::suggest(source, build)) {
        build.findings.push_back(std::move(finding));
    }
    if (build.settings.requiresNpu && build.usage.cpuOperators > 0) {
        build.findings.push_back({{.code = std::string(report::kRequiresNpuCode),
                                   .message = phrase("--require-npu is not met, with {0} of {1} operators on the CPU.",
                                                     build.usage.cpuOperators, build.compiled.placement.size())}});
    }
    report::rank(build.findings, build);
    return std::make_shared<const Build>(std::move(build));
}

} // namespace

Result<Built> compile(const Source& source, const Settings& chosen, const Job& job) {
    return attempt([&] {
        const Settings settings = suitedTo(source, chosen);
        refuseCompiled(source);
        checkPins(*source.model, settings.pinnedToCpu);
        Build build = compileWith(source, settings, optionsOf(settings), job);
        warnOfMissedWish(build);
        const std::optional<int64_t> smallestSramBytes = smallestSramOf(source, build, job);
        return conclude(source, std::move(build), smallestSramBytes);
    });
}

Result<std::string> dump(const Source& source, const Settings& settings, compile::Stage stage, const Job& job) {
    return attempt([&] {
        refuseCompiled(source);
        const Settings suited = suitedTo(source, settings);
        return compile::dump(*source.model, optionsOf(suited), stage, job, meterOf(suited));
    });
}

Result<Built> inspectCompiled(const Source& source, const Settings& settings, const Job& job) {
    return attempt([&] {
        if (!source.isCompiled) {
            fail("not-compiled", phrase("This model is not compiled: it has no ethos-u operator."));
        }
        if (!source.decoded) {
            container::readCompiled(*source.model); // fails again, with the cause
        }
        analysis::requireConsistent(*source.model);
        job.progress(phrase("Estimating cycles"), 0);
        return conclude(source, report::assessFile(source, settings), std::nullopt);
    });
}

Result<Built> build(const Source& source, const Settings& settings, const Job& job) {
    return source.isCompiled ? inspectCompiled(source, settings, job) : compile(source, settings, job);
}

Result<std::vector<report::SweepPoint>> sweep(const Source& source, const Settings& settings,
                                              const std::vector<npu::Accelerator>& accelerators, const Job& job) {
    return attempt([&] {
        refuseCompiled(source);
        checkPins(*source.model, settings.pinnedToCpu);
        const std::vector chosen = accelerators.empty() ? std::vector{settings.target.accelerator} : accelerators;
        std::vector<report::SweepPoint> points;
        for (size_t i = 0; i < chosen.size(); ++i) {
            Settings point = withAccelerator(suitedTo(source, settings), chosen[i]);
            point.goal = Goal::FastestThatFits;
            point.planBytes.reset();
            point.pointBytes.reset();
            const Job part = partOf(job, i, chosen.size(), phrase("Finding the trade-off"));
            for (const compile::Figures& found :
                 compile::sweep(*source.model, optionsOf(point), part, meterOf(point))) {
                point.pointBytes = found.sramBytes;
                points.push_back({point, found.sramBytes, found.cycles, found.planBytes, found.flashBytes});
            }
        }
        return points;
    });
}

Result<report::Comparison> compare(const report::Report& before, const report::Report& after) {
    return attempt([&] { return report::compare(before, after); });
}

} // namespace carina::workflow
