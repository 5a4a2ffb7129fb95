// Advice that is measured, by compiling each change.

#include "boards/configuration.h"
#include "report/advice/advice.h"
#include "report/assess/assess.h"
#include "workflow/progress.h"
#include "workflow/solve.h"
#include "workflow/workflow.h"

#include <algorithm>

namespace carina::workflow {
namespace {

using report::Build;
using report::Finding;
using report::Goal;
using report::Settings;
using report::Source;

void addOtherGoals(const Build& build, std::vector<Finding>& ideas) {
    const Settings& current = build.settings;
    const auto add = [&](Goal goal, const char* code, Text message) {
        Settings settings = current;
        settings.goal = goal;
        if (goal != current.goal || current.planBytes || current.pointBytes) {
            ideas.push_back(changeOfSettings(code, std::move(message),
                                             phrase("Choose the goal \"{0}\".", report::goalText(goal)), settings));
        }
    };
    add(Goal::Smallest, "less-sram", phrase("The smallest schedule needs less SRAM."));
    add(current.sramBytes ? Goal::FastestThatFits : Goal::Fastest, "more-sram",
        phrase("A schedule with more SRAM needs fewer cycles."));
}

// Only a budget tells whether the SRAM has room for the model.
void addModelInSram(const Build& build, std::vector<Finding>& ideas) {
    Settings settings = build.settings;
    npu::Target& target = settings.target;
    const bool waits = std::ranges::count(build.findings, report::kSlowMemoryCode, &Finding::code) > 0;
    if (!waits || !settings.sramBytes || build.usage.flashBytes >= *settings.sramBytes || target.hasFastScratch() ||
        settings.keepsModelInSram()) {
        return;
    }
    target.memoryMode = boards::Configuration::builtIn().memoryMode("Sram_Only");
    if (target.memoryOf(npu::kConstantRegion).kind == npu::MemoryKind::Sram) {
        settings.goal = Goal::FastestThatFits;
        ideas.push_back(changeOfSettings(
            "model-in-sram", phrase("The SRAM has room for the model itself, which spares the wait for weights."),
            phrase("Choose the memory mode Sram_Only. The firmware must then copy the model to SRAM, and set the NPU's "
                   "driver to read it there."),
            settings));
    }
}

// Changes of which only a compile shows whether they are advice at all.
std::vector<Finding> ideasFor(const Build& build) {
    std::vector<Finding> ideas;
    if (std::optional<Finding> idea = unpinning(build.settings)) {
        ideas.push_back(std::move(*idea));
    }
    if (build.usage.npuOperators > 0) {
        addOtherGoals(build, ideas);
        addModelInSram(build, ideas);
    }
    return ideas;
}

bool isWorthFollowing(const Finding& idea, const Build& from, const Build& to) {
    constexpr int kNoticeableParts = 50;
    const report::Saving& saving = idea.saving;
    const bool savesSram = saving.sramBytes > from.usage.sramBytes / kNoticeableParts;
    const bool savesTime = to.usage.seconds() < from.usage.seconds() &&
                           (saving.npuCycles > from.usage.npuCycles / kNoticeableParts || saving.roughCpuCycles > 0);
    return !report::isBad(to.verdict) && (savesSram || savesTime);
}

// The build's own findings, without the guesses and the repeats of what the search has found.
std::vector<Finding> factsBeside(const std::vector<Finding>& fixes, const Build& build) {
    std::vector<Finding> facts = build.findings;
    std::erase_if(facts, [&](const Finding& fact) {
        const auto supersedes = [&](const Finding& fix) {
            return fact.code == fix.code || (fact.code == "cpu-tail" && fix.edit && !fix.edit->ends.empty());
        };
        return fact.code == report::kPostProcessingCode || fact.code == report::kSmallerModelCode ||
               std::ranges::any_of(fixes, supersedes);
    });
    return facts;
}

} // namespace

Result<std::vector<report::Finding>> advise(const Source& source, const Build& build, const Job& job) {
    return attempt([&] {
        if (build.fromFile) {
            return build.findings;
        }
        // For a float model the way out is to quantize it, which its findings say.
        const bool needsFix =
            report::isBad(build.verdict) && std::ranges::count(build.findings, "float-model", &Finding::code) == 0;
        std::vector<Finding> findings = needsFix ? solve(source, build, job) : std::vector<Finding>();
        std::vector<Finding> candidates = factsBeside(findings, build);
        const size_t factCount = candidates.size();
        if (!report::isBad(build.verdict)) {
            std::ranges::move(ideasFor(build), std::back_inserter(candidates));
        }
        for (size_t i = 0; i < candidates.size(); ++i) {
            Finding& finding = candidates[i];
            bool holds = i < factCount;
            if (finding.edit || finding.settings) {
                const Result<Built> tried = follow(finding, source, build.settings,
                                                   partOf(job, i, candidates.size(), phrase("Measuring advice")));
                job.checkCancelled();
                if (tried) {
                    finding.saving = report::measuredSaving(build, **tried);
                    finding.severity = finding.saving.makesItFit ? Severity::Warning : finding.severity;
                    holds = holds || isWorthFollowing(finding, build, **tried);
                } else {
                    finding.edit.reset();
                }
            }
            if (holds) {
                findings.push_back(std::move(finding));
            }
        }
        report::rank(findings, build);
        return findings;
    });
}

} // namespace carina::workflow
