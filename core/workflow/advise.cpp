// Advice that is measured, by compiling each change.

#include "boards/configuration.h"
#include "report/advice/advice.h"
#include "report/assess/assess.h"
#include "workflow/progress.h"
#include "workflow/workflow.h"

#include <algorithm>

namespace carina::workflow {
namespace {

using report::Build;
using report::Finding;
using report::Goal;
using report::Settings;
using report::Source;

Finding changeOfSettings(const char* code, Text message, Text remedy, Settings settings) {
    // A point of the trade-off belongs to the settings that it was found with.
    settings.planBytes.reset();
    settings.pointBytes.reset();
    return {{Severity::Note, code, std::move(message), std::move(remedy)}, {}, {}, {}, std::move(settings)};
}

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
    if (build.verdict.overSram) {
        add(Goal::FastestThatFits, "less-sram", phrase("Another schedule needs less SRAM."));
        return;
    }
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
std::vector<Finding> ideasFor(const Source& source, const Build& build) {
    std::vector<Finding> ideas;
    if (!build.settings.pinnedToCpu.empty()) {
        Settings settings = build.settings;
        settings.pinnedToCpu.clear();

        ideas.push_back(changeOfSettings("unpin", phrase("Some operators are pinned to the CPU."),
                                         phrase("Let the NPU take them."), settings));
    }
    if (build.usage.npuOperators == 0) {
        return ideas;
    }
    addOtherGoals(build, ideas);
    addModelInSram(build, ideas);
    if (std::optional<Finding> cut =
            report::isBad(build.verdict) ? report::cutPostProcessing(source, build) : std::nullopt) {
        ideas.push_back(std::move(*cut));
    }
    return ideas;
}

Result<Built> follow(const Finding& advice, const Source& source, Settings settings, const Job& job) {
    if (advice.settings) {
        return compile(source, *advice.settings, job);
    }
    settings.pinnedToCpu.clear();
    return edit(source, *advice.edit, {job.stop}).and_then([&](const Opened& edited) {
        return compile(*edited, settings, job);
    });
}

bool isWorthFollowing(const Finding& idea, const Build& from, const Build& to) {
    constexpr int kNoticeableParts = 50;
    const report::Saving& saving = idea.saving;
    const bool savesSram = saving.sramBytes > from.usage.sramBytes / kNoticeableParts;
    const bool breaksBudget = (to.verdict.overSram && !savesSram) || (to.verdict.overFlash && !from.verdict.overFlash);
    const double savedSeconds =
        from.usage.npuSeconds - to.usage.npuSeconds + from.settings.cpuSeconds(saving.roughCpuCycles);
    const bool savesTime =
        savedSeconds > 0 && (saving.npuCycles > from.usage.npuCycles / kNoticeableParts || saving.roughCpuCycles > 0);
    return saving.makesItFit || (!breaksBudget && (savesSram || savesTime));
}

bool endsAlike(const Finding& a, const Finding& b) {
    return a.edit && b.edit && a.edit->kind == b.edit->kind && a.edit->operators == b.edit->operators;
}

} // namespace

Result<std::vector<report::Finding>> advise(const Source& source, const Build& build, const Job& job) {
    return attempt([&] {
        if (build.fromFile) {
            return build.findings;
        }
        std::vector<Finding> candidates = build.findings;
        std::erase_if(candidates, [](const Finding& finding) { return finding.code == report::kPostProcessingCode; });
        const size_t factCount = candidates.size();
        for (Finding& idea : ideasFor(source, build)) {
            if (std::ranges::none_of(candidates, [&](const Finding& known) { return endsAlike(known, idea); })) {
                candidates.push_back(std::move(idea));
            }
        }
        std::vector<Finding> findings;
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
                    const bool repeatsCut = finding.edit && std::ranges::any_of(findings, [](const Finding& known) {
                                                return known.code == "cpu-tail" && known.saving.makesItFit;
                                            });
                    holds = holds || (!repeatsCut && isWorthFollowing(finding, build, **tried));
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
