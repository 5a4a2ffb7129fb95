#include "workflow/solve.h"
#include "boards/configuration.h"
#include "report/advice/advice.h"
#include "report/assess/words.h"

#include <algorithm>
#include <utility>

namespace carina::workflow {
namespace {

using report::Build;
using report::Finding;
using report::Goal;
using report::Settings;
using report::Source;

// The presets of one product are named alike: alif-e8, alif-e8-ospi and alif-e8-sram.
std::string productOf(const std::string& presetId) {
    const auto presets = boards::presetBoards(); // by id, so the shortest comes first
    const auto first = std::ranges::find_if(
        presets, [&](const boards::Board& each) { return (presetId + '-').starts_with(each.id + '-'); });
    return first == presets.end() ? std::string() : first->id;
}

// A vendor's product has only the arrangements that the vendor shows. Any other system has those that it can serve.
std::vector<Finding> otherMemories(const Settings& current) {
    std::vector<Finding> ideas;
    const auto presets = boards::presetBoards();
    if (const auto own = std::ranges::find(presets, current.boardId, &boards::Board::id); own != presets.end()) {
        for (const boards::Board& board : presets) {
            Settings settings = current;
            settings.useBoard(board);
            // Budgets that the user has set still hold.
            settings.sramBytes =
                current.sramBytes.value_or(0) == own->sramBytes ? settings.sramBytes : current.sramBytes;
            settings.flashBytes =
                current.flashBytes.value_or(0) == own->flashBytes ? settings.flashBytes : current.flashBytes;
            if (productOf(board.id) == productOf(own->id) && board.target != current.target &&
                board.target.accelerator == current.target.accelerator && board.cpu == current.cpu &&
                board.target.system.clockHz == current.target.system.clockHz) {
                ideas.push_back(changeOfSettings(
                    report::kMemoryModeCode, phrase("This board's memory can be arranged another way."),
                    phrase("Choose the board \"{0}\" ({1}).", board.name, board.id), settings));
            }
        }
        return ideas;
    }
    for (const char* name : {"Shared_Sram", "Dedicated_Sram", "Sram_Only"}) {
        Settings settings = current;
        npu::Target& target = settings.target;
        target.memoryMode = boards::Configuration::builtIn().memoryMode(name);
        const bool isNew = target.memoryMode.constantPort != current.target.memoryMode.constantPort ||
                           target.memoryMode.arenaPort != current.target.memoryMode.arenaPort;
        const bool hasDriver =
            target.hasFastScratch() ? target.accelerator.product->expectsFastMemory : !current.platform.runsFullTflite;
        // Only a budget tells whether the SRAM has room for more than it holds now.
        const bool hasRoom = current.sramBytes || target.hasFastScratch();
        if (isNew && hasDriver && hasRoom && attempt([&] { boards::checkTarget(target); })) {
            ideas.push_back(changeOfSettings(
                report::kMemoryModeCode, phrase("This system's memory can be arranged another way."),
                phrase("Choose the memory mode {0}, and set the firmware's driver to it.", name), settings));
        }
    }
    return ideas;
}

std::optional<Finding> otherSchedule(const Settings& current) {
    Settings settings = current;
    settings.goal = current.sramBytes || !current.latencySeconds ? Goal::FastestThatFits : Goal::Fastest;
    Finding idea = changeOfSettings(current.latencySeconds ? "other-schedule" : "less-sram",
                                    phrase("Another schedule keeps within the limits."),
                                    phrase("Choose the goal \"{0}\".", report::goalText(settings.goal)), settings);
    return idea.settings == current ? std::nullopt : std::optional(idea);
}

std::optional<Finding> withCode(const std::vector<Finding>& findings, std::string_view code) {
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

// One piece of advice that does what both do. Only the first may change the settings.
Finding together(Finding first, const Finding& second) {
    if (first.code.empty()) {
        return second;
    }
    first.code = "several-changes";
    first.message = phrase("No single change is enough, but these together are.");
    first.remedy = phrase("{0} {1}", first.remedy, second.remedy);
    first.related.insert(first.related.end(), second.related.begin(), second.related.end());
    first.where = second.where;
    if (second.edit) {
        const bool strips = second.edit->stripsFloatEdges || (first.edit && first.edit->stripsFloatEdges);
        first.edit = {second.edit->ends, strips};
    }
    return first;
}

class Solver {
public:
    Solver(const Source& source, const Build& build, const Job& job) : source_(source), build_(build), job_(job) {}

    std::vector<Finding> run() {
        std::vector<Finding> bases = changesOfSettings();
        const std::optional<Finding> strip = withCode(build_.findings, "float-edges");
        for (const Finding& base : bases) {
            keep(tried(base));
        }
        if (strip) {
            keep(tried(*strip));
        }
        if (fixes_.empty() || fixes_.front().edit || fixes_.front().code == report::kMemoryModeCode) {
            searchCuts({});
        }
        bases.insert(bases.begin(), Finding());
        for (const Finding& base : bases) {
            const bool isAlone = base.code.empty();
            if (fixes_.empty() && strip && !isAlone) {
                keep(tried(together(base, *strip)));
            }
            if (fixes_.empty() && !isAlone) {
                searchCuts(base);
            }
            if (fixes_.empty() && strip) {
                searchCuts(together(base, *strip));
            }
        }
        return fixes_.empty() ? std::vector{noFix()} : fixes_;
    }

private:
    // The least first. Each keeps those before it that leave the memory as it is.
    [[nodiscard]] std::vector<Finding> changesOfSettings() const {
        std::vector<Finding> ideas;
        Finding soFar{.settings = build_.settings};
        const auto after = [&soFar](const Finding& next) {
            Finding both = together(soFar, next);
            both.settings = next.settings;
            return both;
        };
        const bool missesLimit = build_.verdict.overSram || build_.verdict.overFlash || build_.verdict.overTime;
        if (const std::optional<Finding> schedule = otherSchedule(build_.settings); schedule && missesLimit) {
            ideas.push_back(soFar = *schedule);
        }
        if (const std::optional<Finding> idea = unpinning(*soFar.settings)) {
            if (!ideas.empty()) {
                ideas.push_back(*unpinning(build_.settings));
            }
            ideas.push_back(soFar = after(*idea));
        }
        if (missesLimit) {
            std::ranges::copy(otherMemories(build_.settings), std::back_inserter(ideas));
            if (!soFar.code.empty()) {
                std::ranges::transform(otherMemories(*soFar.settings), std::back_inserter(ideas), after);
            }
        }
        return ideas;
    }

    // The idea with its saving, if it mends the verdict.
    std::optional<Finding> tried(Finding idea) {
        constexpr double kUsualAttempts = 6;
        job_.progress(phrase("Looking for a change that works"), attempts_ / (attempts_ + kUsualAttempts));
        const Result<Built> built = follow(idea, source_, build_.settings, {job_.stop});
        job_.checkCancelled();
        if (!built) {
            return std::nullopt;
        }
        ++attempts_;
        anyRuns_ = anyRuns_ || (*built)->verdict.kind != report::Verdict::Kind::CannotRun;
        leastSramBytes_ =
            std::min(leastSramBytes_, (*built)->verdict.smallestSramBytes.value_or((*built)->usage.sramBytes));
        idea.saving = report::measuredSaving(build_, **built);
        idea.severity = Severity::Warning;
        return idea.saving.makesItFit ? std::optional(idea) : std::nullopt;
    }

    // Several changes are offered only where one is not enough.
    void keep(const std::optional<Finding>& fix) {
        if (fix && (fixes_.empty() || fix->code != "several-changes")) {
            fixes_.push_back(*fix);
        }
    }

    // No cut loses a trained layer. The deepest is tried first; if it works, bisection finds one that keeps the most.
    void searchCuts(const Finding& base) {
        const auto triedCut = [&](const report::PostProcessing& cut) {
            return cut.operators.empty() ? std::nullopt : tried(together(base, report::adviseCut(source_, cut)));
        };
        const std::optional<Finding> whole = triedCut(deepestCut_);
        if (!whole) {
            return;
        }
        Finding least = *whole;
        std::vector<int> starts = deepestCut_.operators;
        starts.push_back(source_.model->subgraph(0).operatorCount());
        size_t working = 0;
        size_t failing = starts.size();
        // The last start drops only what cannot run, which is often enough.
        for (size_t next = failing - 1; working < next; next = (working + failing) / 2) {
            const std::optional<Finding> fix = triedCut(report::findPostProcessing(source_, build_, starts[next]));
            (fix ? working : failing) = next;
            least = fix.value_or(least);
        }
        keep(least);
        // An application would rather take a few heads than many loose ends.
        if (whole->edit->ends.size() < least.edit->ends.size()) {
            keep(whole);
        }
    }

    [[nodiscard]] Finding noFix() const {
        Finding finding{{Severity::Warning, std::string(report::kNoFixCode)}};
        const report::Verdict& verdict = build_.verdict;
        if (!anyRuns_) {
            finding.message = phrase("No cut that keeps the trained layers makes it run here.");
            return finding;
        }
        finding.message = phrase("No schedule, cut, stripped edge or memory mode of this target is enough.");
        if (verdict.overSram && leastSramBytes_ > build_.settings.sramBytes &&
            leastSramBytes_ < verdict.smallestSramBytes) {
            finding.message = phrase("{0} The least SRAM that any of them needs is {1}.", finding.message,
                                     formatBytes(leastSramBytes_));
        }
        finding.remedy =
            verdict.overSram
                ? phrase("Give the model a smaller input, or fewer channels at the peak. Or try it on every board.")
            : verdict.overFlash ? phrase("Give the model fewer weights. Or try it on every board.")
                                : phrase("Give the model a smaller input, or fewer layers. Or try it on every board.");
        return finding;
    }

    const Source& source_;
    const Build& build_;
    const Job& job_;
    const report::PostProcessing deepestCut_ = report::findPostProcessing(source_, build_);
    std::vector<Finding> fixes_;
    double attempts_ = 0;
    bool anyRuns_ = build_.verdict.kind != report::Verdict::Kind::CannotRun;
    int64_t leastSramBytes_ = build_.verdict.smallestSramBytes.value_or(build_.usage.sramBytes);
};

} // namespace

Finding changeOfSettings(std::string_view code, Text message, Text remedy, Settings settings) {
    // A point of the trade-off belongs to the settings that it was found with.
    settings.planBytes.reset();
    settings.pointBytes.reset();
    return {
        {Severity::Note, std::string(code), std::move(message), std::move(remedy)}, {}, {}, {}, std::move(settings)};
}

std::optional<Finding> unpinning(Settings settings) {
    if (std::exchange(settings.pinnedToCpu, {}).empty()) {
        return std::nullopt;
    }
    return changeOfSettings("unpin", phrase("Some operators are pinned to the CPU."),
                            phrase("Let the NPU take the pinned operators."), settings);
}

Result<Built> follow(const Finding& advice, const Source& source, Settings settings, const Job& job) {
    settings = advice.settings.value_or(settings);
    if (!advice.edit) {
        return compile(source, settings, job);
    }
    settings.pinnedToCpu.clear();
    return edit(source, *advice.edit, {job.stop}).and_then([&](const Opened& edited) {
        return compile(*edited, settings, job);
    });
}

std::vector<Finding> solve(const Source& source, const Build& build, const Job& job) {
    return Solver(source, build, job).run();
}

} // namespace carina::workflow
