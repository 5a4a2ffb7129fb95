#include "compile/search/search.h"

#include <algorithm>
#include <utility>

namespace carina::compile {
namespace {

bool placesAlike(const Variant& a, const Variant& b) {
    const auto isOnCpu = [](const Placement& placement) { return placement.device == Device::Cpu; };
    return std::ranges::equal(a.prepared.source.placement, b.prepared.source.placement, {}, isOnCpu, isOnCpu);
}

bool isQuickToSchedule(const Variant& variant) {
    int64_t constantBytes = 0;
    for (const model::Subgraph& subgraph : variant.prepared.source.model.subgraphs) {
        for (const model::Tensor& tensor : subgraph.tensors) {
            constantBytes += static_cast<int64_t>(tensor.data.size());
        }
    }
    return variant.prepared.flow.stepCount() <= tuning::kQuickSteps && constantBytes <= tuning::kQuickConstantBytes;
}

bool mayCostMemory(bool Optimisations::* member, const npu::Target& target) {
    if (member == &Optimisations::weightStaging || member == &Optimisations::prefetch) {
        return target.stagesWeights();
    }
    // These lengthen only the file, which counts where it may lie in SRAM.
    if (member == &Optimisations::chains || member == &Optimisations::fastWeights) {
        const npu::Abilities& abilities = target.accelerator.family().abilities;
        return (abilities.chains || abilities.hasWeightFormats) && !target.stagesWeights();
    }
    return member != &Optimisations::sparseWeights && member != &Optimisations::deadChannels;
}

} // namespace

Variant::Variant(const model::Model& source, const Options& options, const SramMeter& meter, const Job& job)
    : prepared(prepare(source, options, job)), context{prepared.flow, job}, ladder(prepared.source, context, meter) {}

Search::Search(const model::Model& source, const Options& options, const SramMeter& meter, const Job& job)
    : source_(source), options_(options), meter_(meter), job_(job) {
    variants_.emplace_back(source, options, meter, job);
}

Choice Search::choose() {
    Preference limits = statedLimits();
    if (options_.writesRaw && options_.target.hasFastScratch() && !options_.sramLimitBytes) {
        // ExecuTorch's firmware has a fixed cache and a fixed pool, so both goals spill as little as they can.
        limits.slowArenaLimitBytes = variants_.front().ladder.leastSlowArenaBytes(limits.planLimitBytes);
        return best(limits);
    }
    if (options_.goal == Goal::Size) {
        return smallest(limits);
    }
    if (!standsInForVela()) {
        return best(limits);
    }
    limits.planLimitBytes = variants_.front().prepared.source.layerwiseArena.wholeBytes;
    const Choice fast = best(limits);
    // So close to the floor, Size may take more, and Performance is never the slower of the two.
    if (fast.candidate->figures.planBytes >
        tuning::scaled(variants_.front().ladder.floorPlanBytes(), tuning::kJustOverFloor)) {
        return fast;
    }
    const Choice small = smallest(statedLimits());
    return small.candidate->figures.sramBytes > fast.candidate->figures.sramBytes ? small : fast;
}

std::vector<Figures> Search::curve() {
    // Each point is what its SRAM gives as a limit, which also lifts the memory mode's size.
    Preference limits = statedLimits();
    limits.sramLimitBytes = kUnlimited;
    limits.planLimitBytes = kUnlimited;
    std::vector curve{best(limits).candidate->figures};
    const bool fitsFlash = curve.back().flashBytes <= limits.flashLimitBytes;
    while (curve.back().sramBytes > 0) {
        limits.sramLimitBytes = curve.back().sramBytes - 1;
        const Figures next = best(limits).candidate->figures;
        if (next.sramBytes > limits.sramLimitBytes || (fitsFlash && next.flashBytes > limits.flashLimitBytes)) {
            break;
        }
        std::erase_if(curve, [&](const Figures& larger) { return larger.cycles >= next.cycles; });
        curve.push_back(next);
    }
    std::ranges::reverse(curve);
    return curve;
}

Preference Search::statedLimits() const {
    // A memory mode's size only stands in for a budget.
    const std::optional<int64_t> modeBytes =
        options_.sramLimitBytes ? std::nullopt : options_.target.memoryMode.arenaCacheBytes;
    return {.sramLimitBytes = options_.sramLimitBytes.value_or(kUnlimited),
            .flashLimitBytes = options_.flashLimitBytes.value_or(kUnlimited),
            .planLimitBytes = options_.planLimitBytes.value_or(modeBytes.value_or(kUnlimited))};
}

// With no budget, the firmware's arena may be one that was sized for Vela's file.
bool Search::standsInForVela() const {
    const npu::Target& target = options_.target;
    return !options_.sramLimitBytes && !options_.planLimitBytes && !target.memoryMode.arenaCacheBytes &&
           !target.hasFastScratch();
}

Choice Search::best(const Preference& preference) {
    Variant& own = variants_.front();
    Choice choice{&own, &own.ladder.best(preference)};
    Preference stated = preference;
    stated.planLimitBytes = statedLimits().planLimitBytes;
    const bool isMet = stated.isMetBy(choice.candidate->figures);
    if (isMet && !isQuickToSchedule(own)) {
        return choice;
    }
    // A fallback counts only where it reaches what the model's own ladder cannot.
    Preference beyondReach = preference;
    if (isMet) {
        const Figures floor = own.ladder.best({.sramLimitBytes = 0}).figures;
        beyondReach.sramLimitBytes = std::min(preference.sramLimitBytes, floor.sramBytes - 1);
        if (floor.sramBytes == 0 ||
            choice.candidate->figures.cycles < tuning::scaled(floor.cycles, tuning::kLeastFallbackShare)) {
            return choice;
        }
    }
    addFallbacks();
    const auto ownMiss = beyondReach.miss(own.ladder.best(beyondReach).figures);
    for (Variant& variant : variants_) {
        const Candidate& candidate = variant.ladder.best(beyondReach);
        const auto miss = beyondReach.miss(candidate.figures);
        if ((isMet ? std::get<0>(miss) == 0 : miss < ownMiss) &&
            preference.rank(candidate.figures) < preference.rank(choice.candidate->figures)) {
            choice = {&variant, &candidate};
        }
    }
    return choice;
}

Choice Search::smallest(const Preference& limits) {
    Variant& own = variants_.front();
    const Preference least{.sramLimitBytes = 0};
    const Figures floor = (isQuickToSchedule(own) ? *best(least).candidate : own.ladder.best(least)).figures;
    Preference small = limits;
    small.weights = tuning::kSize;
    if (floor.flashBytes <= limits.flashLimitBytes) {
        small.sramLimitBytes = std::min(limits.sramLimitBytes, tuning::scaled(floor.sramBytes, tuning::kSizeOverFloor));
    }
    if (standsInForVela()) {
        // A bound below the floor knows less than Vela does, and is no reason to pay any price.
        const int64_t boundBytes = own.prepared.source.layerwiseArena.stripedBytes;
        const int64_t leastBytes = std::min(floor.planBytes, own.ladder.floorPlanBytes());
        small.planLimitBytes =
            boundBytes >= leastBytes ? boundBytes : tuning::scaled(leastBytes, tuning::kJustOverFloor);
    }
    // The result is the point of the curve at that size: nothing within its SRAM is faster.
    const auto smallestPoint = [&] {
        const Figures figures = best(small).candidate->figures;
        Preference point = limits;
        point.sramLimitBytes = std::min(limits.sramLimitBytes, figures.sramBytes);
        // But room that a CPU kernel's work buffer needs anyway is no licence for a plan far larger than Vela's.
        if (standsInForVela() && options_.target.stagesWeights()) {
            point.planLimitBytes = std::max(small.planLimitBytes, figures.planBytes + tuning::kRuntimeSlackBytes);
        }
        return best(point);
    };
    const Choice choice = smallestPoint();
    if (options_.target.stagesWeights() || choice.candidate->figures.planBytes <= small.planLimitBytes) {
        return choice;
    }
    // The file lies in the SRAM too, and a plan within the bound cost more file than it saved. So the bound goes.
    small.planLimitBytes = limits.planLimitBytes;
    return smallestPoint();
}

// An optimisation that saves SRAM nearly always can cost a few bytes in some model. So the model is tried with each
// such one off: before a limit is given up, and also where that is quick and a smaller schedule could win.
void Search::addFallbacks() {
    if (std::exchange(hasFallbacks_, true) || options_.optimisations != Optimisations{}) {
        return;
    }
    for (const auto& [name, member] : kOptimisationSwitches) {
        Options options = options_;
        options.optimisations.*member = false;
        if (!mayCostMemory(member, options.target)) {
            continue;
        }
        if (!placesAlike(variants_.emplace_back(source_, options, meter_, job_), variants_.front())) {
            variants_.pop_back();
        }
    }
}

} // namespace carina::compile
