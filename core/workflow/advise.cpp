// Advice that is measured, by compiling each change.

#include "report/advice.h"
#include "workflow/progress.h"
#include "workflow/workflow.h"

namespace carina::workflow {
namespace {

using report::Build;
using report::Goal;
using report::Settings;
using report::Source;

// One compile that shows what a piece of advice is worth.
struct Trial {
    report::Finding finding;
    Settings settings;
};

// As if the weights were in a memory as quick as the SRAM.
Settings withQuickWeights(Settings settings) {
    npu::Target& target = settings.target;
    npu::Memory& memory = target.system.ports[target.memoryMode.constantPort];
    const npu::MemoryKind kind = memory.kind;
    memory = target.memoryAt(target.memoryMode.cachePort);
    memory.kind = kind;
    return settings;
}

Trial otherGoal(const Settings& current, Goal goal, const char* code, Text message) {
    Settings settings = current;
    settings.goal = goal;
    settings.planBytes.reset();
    return {{{.severity = Severity::Note, .code = code, .message = std::move(message)}, {}, {}, {}, settings},
            settings};
}

std::vector<Trial> trialsFor(const Build& build, std::vector<report::Finding>& untried) {
    const Settings& settings = build.settings;
    std::vector<Trial> trials;
    for (const report::Finding& finding : build.findings) {
        if (finding.edit) {
            trials.push_back({finding, settings});
            trials.back().settings.pinnedToCpu.clear();
        } else if (finding.code == report::kSlowMemoryCode) {
            trials.push_back({finding, withQuickWeights(settings)});
        } else {
            untried.push_back(finding);
        }
    }
    if (build.usage.npuOperators == 0) {
        return trials;
    }
    if (settings.goal != Goal::Smallest) {
        trials.push_back(
            otherGoal(settings, Goal::Smallest, "less-sram", phrase("The smallest schedule needs less SRAM.")));
    }
    if (settings.goal == Goal::Smallest || settings.planBytes ||
        (settings.goal == Goal::FastestThatFits && settings.sramBytes)) {
        trials.push_back(
            otherGoal(settings, Goal::Fastest, "more-sram", phrase("The fastest schedule needs fewer cycles.")));
    }
    if (!settings.pinnedToCpu.empty()) {
        trials.push_back(otherGoal(settings, settings.goal, "unpin", phrase("Some operators are pinned to the CPU.")));
        trials.back().settings.pinnedToCpu.clear();
        trials.back().finding.settings = trials.back().settings;
        trials.back().finding.remedy = phrase("Let the NPU take them.");
    }
    return trials;
}

Result<Built> runTrial(const Source& source, const Trial& trial, const Job& job) {
    if (!trial.finding.edit) {
        return compile(source, trial.settings, job);
    }
    return edit(source, *trial.finding.edit, {job.stop}).and_then([&](const Opened& edited) {
        return compile(*edited, trial.settings, job);
    });
}

bool isNoticeable(const report::Saving& saving, const report::Usage& usage) {
    constexpr int kParts = 50;
    return saving.sramBytes > usage.sramBytes / kParts || saving.npuCycles > usage.npuCycles / kParts ||
           saving.roughCpuCycles > 0;
}

} // namespace

Result<std::vector<report::Finding>> advise(const Source& source, const Build& build, const Job& job) {
    return attempt([&] {
        if (build.fromFile) {
            return build.findings;
        }
        std::vector<report::Finding> findings;
        std::vector<Trial> trials = trialsFor(build, findings);
        for (size_t i = 0; i < trials.size(); ++i) {
            report::Finding& finding = trials[i].finding;
            const Result<Built> tried =
                runTrial(source, trials[i], partOf(job, i, trials.size(), phrase("Measuring advice")));
            job.checkCancelled();
            if (tried) { // otherwise the estimate stands
                finding.saving = report::measuredSaving(build, **tried);
            }
            if (finding.edit || isNoticeable(finding.saving, build.usage)) {
                findings.push_back(std::move(finding));
            }
        }
        report::rank(findings, build);
        return findings;
    });
}

} // namespace carina::workflow
