#include "compile/search/rung.h"

#include "compile/ir/tuning.h"

#include <algorithm>

namespace carina::compile {
namespace {

using tuning::scaled;

constexpr size_t kRememberedPlans = 6;

Division required(std::optional<Division> division) {
    if (!division) {
        failInternally("a budget that is known to be enough gives a division");
    }
    return std::move(*division);
}

bool padsItsLastBrick(const BufferUse& use) {
    return use.bricks && use.bricks->depth % npu::kBrickDepth != 0;
}

} // namespace

RungPlanner::RungPlanner(Context& context)
    : context_(context), flow_(context.flow), hasCache_(flow_.options.target.hasFastScratch()),
      floorBytes_(hasCache_ ? 0 : leastBytes(flow_)), wholeBytes_(unstripedBytes(flow_, {})),
      ampleBytes_(unstripedBytes(flow_, {.padsBricks = true})),
      canPadBricks_(std::ranges::any_of(flow_.buffers, padsItsLastBrick)),
      hasOddPlanes_(
          std::ranges::any_of(flow_.buffers, [](const BufferUse& use) { return use.bricks && use.isOddPlane; })) {
    for (StepIndex step{0}; step < flow_.stepCount() && context.costs.stagesWeights(); ++step) {
        ampleBytes_ += context.costs.parameterBytes(step);
    }
}

std::vector<Recipe> RungPlanner::recipesFor(int64_t budgetBytes) {
    const Budget full{budgetBytes, budgetBytes};
    const Division division = bestDivision(budgetBytes);
    const Recipe first{fit(division, full), budgetBytes};
    Recipe second{.roomBytes = budgetBytes};
    if (!flow_.options.target.stagesWeights() && !hasCache_) {
        // The file may lie in SRAM, and with one layout throughout its commands are shorter.
        second.plan = fit(StoragePolicy{.usesBricks = false}, full);
    } else if (!hasCache_ && budgetBytes <= scaled(floorBytes_, tuning::kSizeOverFloor)) {
        // Weights in the plan make it harder to pack.
        second = {fit(StoragePolicy{}, {budgetBytes, budgetBytes, /*stagesWeights=*/false}), 0};
    } else {
        // A division knows nothing of prefetching, so one that leaves SRAM idle can turn out faster.
        second.plan = fit(division.policy, {budgetBytes, scaled(budgetBytes, tuning::kModestAim)});
    }
    const auto roomOf = [](const Recipe& recipe) { return std::max(recipe.roomBytes, recipe.plan->sramBytes); };
    const bool repeats = first.plan == second.plan && roomOf(first) == roomOf(second);
    return repeats ? std::vector{first} : std::vector{first, second};
}

// Of the storage policies, from the simplest on.
Division RungPlanner::bestDivision(int64_t budgetBytes) {
    std::vector<StoragePolicy> policies{{}};
    if (canPadBricks_ && budgetBytes > floorBytes_) {
        policies.push_back({.padsBricks = true});
    }
    if (hasOddPlanes_) {
        policies.push_back({.bricksOddRows = false});
    }
    if (hasCache_ && wholeBytes_ > scaled(budgetBytes, tuning::kModestAim)) {
        for (const double share : tuning::kSpillShares) {
            policies.push_back({.spillAboveBytes = scaled(budgetBytes, share)});
        }
        policies.push_back({.spillAboveBytes = 0});
    }
    std::optional<Division> best;
    for (const StoragePolicy& policy : policies) {
        context_.job.checkCancelled();
        std::optional<Division> division = divide(flow_, context_.costs, policy, {budgetBytes, budgetBytes});
        if (division &&
            (!best || division->estimatedCycles < scaled(best->estimatedCycles, 1 - tuning::kLeastPolicyGain))) {
            best = std::move(division);
        } else if (best && best->policy.spillAboveBytes > policy.spillAboveBytes) {
            break; // spilling still more will not help either
        }
    }
    return required(std::move(best));
}

std::shared_ptr<const Allocated> RungPlanner::fit(const StoragePolicy& policy, Budget budget) {
    return fit(required(divide(flow_, context_.costs, policy, budget)), budget);
}

// A division's sizes are estimates, and packing leaves gaps. One that overshoots is made again with a lower aim.
std::shared_ptr<const Allocated> RungPlanner::fit(const Division& division, Budget budget) {
    std::shared_ptr<const Allocated> best = allocated(division);
    for (int retry = 0; retry < tuning::kRetriesToFit && best->sramBytes > budget.sizeBytes; ++retry) {
        context_.job.checkCancelled();
        const int64_t overBytes = best->sramBytes - budget.sizeBytes;
        budget.aimBytes -= std::max(scaled(budget.sizeBytes, tuning::kLeastRetryShare), overBytes) << retry;
        const auto next = allocated(required(divide(flow_, context_.costs, division.policy, budget)));
        best = next->sramBytes < best->sramBytes ? next : best;
    }
    return best;
}

// Neighbouring budgets often differ only in their room for weights.
std::shared_ptr<const Allocated> RungPlanner::allocated(const Division& division) {
    const auto known = std::ranges::find_if(recent_, [&](const auto& plan) {
        return plan->division.policy == division.policy && plan->division.cascades == division.cascades;
    });
    if (known != recent_.end()) {
        std::rotate(known, known + 1, recent_.end());
    } else {
        if (recent_.size() == kRememberedPlans) {
            recent_.erase(recent_.begin());
        }
        recent_.push_back(std::make_shared<const Allocated>(allocate(context_, division)));
    }
    return recent_.back();
}

} // namespace carina::compile
