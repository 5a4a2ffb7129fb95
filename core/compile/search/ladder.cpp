#include "compile/search/ladder.h"

#include "base/arithmetic.h"
#include "compile/emit/compiled_model.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace carina::compile {
namespace {

using tuning::scaled;

constexpr int64_t Figures::* kFigures[] = {&Figures::planBytes, &Figures::sramBytes, &Figures::flashBytes,
                                           &Figures::cycles};

// Round sizes, so that 384 KiB and 512 KiB are rungs.
int64_t roundSizeAbove(int64_t sizeBytes) {
    const auto doubling = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(sizeBytes)));
    const int64_t step = std::max(tuning::kSmallestRungStepBytes, doubling / tuning::kRungsPerDoubling);
    return (sizeBytes / step + 1) * step;
}

// Each budget, and whether it is a landmark.
std::map<int64_t, bool> budgetsOf(const RungPlanner& planner, const npu::Target& target, int64_t usualBytes) {
    const int64_t floorBytes = planner.floorBytes();
    const int64_t topBytes = std::max(roundSizeAbove(planner.ampleBytes()), floorBytes);
    std::map<int64_t, bool> budgets;
    const int64_t startBytes = floorBytes > 0 ? floorBytes : tuning::kSmallestUsefulCacheBytes - 1;
    for (int64_t size = roundSizeAbove(startBytes); size < topBytes; size = roundSizeAbove(size)) {
        const auto bits = static_cast<uint64_t>(size);
        budgets[size] = std::has_single_bit(bits) && std::countr_zero(bits) % tuning::kDoublingsBetweenLandmarks == 0;
    }
    budgets.try_emplace(roundUp(scaled(floorBytes, tuning::kJustOverFloor), npu::kAlignmentBytes), false);
    budgets.try_emplace(planner.wholeBytes(), false);
    // What a compile with no budget stays within.
    const int64_t usual = target.memoryMode.arenaCacheBytes.value_or(usualBytes);
    budgets[std::clamp(usual - usual % npu::kAlignmentBytes, floorBytes, topBytes)] = true;
    budgets[floorBytes] = budgets[topBytes] = true;
    budgets.erase(budgets.upper_bound(topBytes), budgets.end());
    return budgets;
}

template <typename Of>
int64_t leastOf(const std::vector<Candidate>& candidates, const Of& of) {
    int64_t least = kUnlimited;
    for (const Candidate& candidate : candidates) {
        least = std::min(least, std::invoke(of, candidate.figures));
    }
    return least;
}

Figures higherOf(Figures a, const Figures& b) {
    for (const auto figure : kFigures) {
        a.*figure = std::max(a.*figure, b.*figure);
    }
    return a;
}

} // namespace

Ladder::Ladder(const front::Translation& source, Context& context, const SramMeter& meter)
    : source_(source), context_(context), meter_(meter), planner_(context) {
    for (const auto& [budgetBytes, isLandmark] :
         budgetsOf(planner_, context.flow.options.target, source.layerwiseArena.wholeBytes)) {
        rungs_.push_back({budgetBytes, isLandmark});
    }
}

const Candidate& Ladder::best(const Preference& preference) {
    Leader leader;
    std::multimap<Preference::Rank, Gap> gaps;
    const auto open = [&](int low, int high, const Figures& outerBound) {
        if (const std::optional<Gap> gap = gapBetween(low, high, outerBound)) {
            gaps.emplace(preference.rank(gap->bound), *gap);
        }
    };
    visit(0, {}, preference, leader);
    for (int low = 0, high = 1; high < countOf(rungs_) && preference.rank(boundAbove(low)) <= leader.rank; ++high) {
        if (rungs_[high].isLandmark) {
            context_.job.progress(phrase("Scheduling"), 0.5 * high / countOf(rungs_));
            visit(high, {}, preference, leader);
            open(std::exchange(low, high), high, {});
        }
    }
    while (!gaps.empty() && gaps.begin()->first <= leader.rank) {
        const Gap gap = gaps.extract(gaps.begin()).mapped();
        const int middle = (gap.low + gap.high) / 2;
        visit(middle, gap.bound, preference, leader);
        open(gap.low, middle, gap.bound);
        open(middle, gap.high, gap.bound);
    }
    return *leader.candidate;
}

Program Ladder::programOf(const Candidate& candidate) {
    if (&candidate == keptCandidate_) {
        keptCandidate_ = nullptr;
        return std::move(keptProgram_);
    }
    return buildProgram(context_, std::make_shared<const Allocated>(allocate(context_, candidate.division)),
                        candidate.roomBytes);
}

int64_t Ladder::floorPlanBytes() const {
    return leastOf(rungs_.front().candidates, &Figures::planBytes);
}

int64_t Ladder::leastSlowArenaBytes(int64_t cacheBytes) {
    // The most room leaves the least to spill.
    const auto fits = [&](const Rung& rung) { return rung.budgetBytes <= cacheBytes; };
    Rung& rung = *std::find_if(rungs_.rbegin(), rungs_.rend() - 1, fits);
    if (rung.candidates.empty()) {
        schedule(rung, {});
    }
    return leastOf(rung.candidates, &Figures::slowArenaBytes);
}

void Ladder::visit(int rung, Figures bound, const Preference& preference, Leader& leader) {
    if (rungs_[rung].candidates.empty()) {
        schedule(rungs_[rung], preference);
    }
    if (rung > 0) {
        bound = higherOf(bound, boundAbove(rung - 1));
    }
    for (const Candidate& candidate : rungs_[rung].candidates) {
        const Preference::Rank rank = preference.rank(candidate.figures);
        if (higherOf(candidate.figures, bound) == candidate.figures &&
            (leader.candidate == nullptr || rank < leader.rank)) {
            leader = {&candidate, rank};
        }
    }
}

void Ladder::schedule(Rung& rung, const Preference& preference) {
    const std::vector<Recipe> recipes = planner_.recipesFor(rung.budgetBytes);
    rung.candidates.reserve(recipes.size());
    for (const auto& [plan, roomBytes] : recipes) {
        Program program = buildProgram(context_, plan, roomBytes);
        const Candidate& candidate = rung.candidates.emplace_back(measure(program), plan->division, roomBytes);
        if (keptCandidate_ == nullptr ||
            preference.rank(candidate.figures) < preference.rank(keptCandidate_->figures)) {
            keptCandidate_ = &candidate;
            keptProgram_ = std::move(program);
        }
    }
}

Figures Ladder::measure(const Program& program) const {
    const SizedModel sized = sizeModel(source_.model, context_.flow, program);
    const int64_t cacheBytes = context_.flow.options.target.hasFastScratch() ? program.sramBytes : 0;
    return {program.sramBytes,
            meter_ ? meter_({sized.model, sized.arenaBytes, cacheBytes, sized.fileBytes}) : program.sramBytes,
            sized.fileBytes, program.cycles, program.allocated->slowArenaBytes};
}

// For all rungs above this one. A schedule that leaves much of its budget unused repeats that of a lower rung.
Figures Ladder::boundAbove(int rung) const {
    const int64_t budgetBytes = rungs_[std::min(rung + 1, countOf(rungs_) - 1)].budgetBytes;
    const bool isSmall = budgetBytes <= tuning::kSmallestUsefulCacheBytes;
    const int64_t leastBytes = isSmall ? 0 : scaled(budgetBytes, tuning::kLeastBudgetShare);
    return {.planBytes = leastBytes, .sramBytes = leastBytes};
}

std::optional<Ladder::Gap> Ladder::gapBetween(int low, int high, const Figures& outerBound) const {
    const std::vector<Candidate>& below = rungs_[low].candidates;
    const std::vector<Candidate>& above = rungs_[high].candidates;
    const bool isFlat =
        scaled(leastOf(below, &Figures::cycles), 1 - tuning::kFlatShare) <= leastOf(above, &Figures::cycles);
    // Packing is a matter of luck, so a rung above the floor's may give the smallest plan.
    const bool mayLowerFloor = boundAbove(low).planBytes < floorPlanBytes();
    if (high - low < 2 || (isFlat && !mayLowerFloor)) {
        return std::nullopt;
    }
    const auto nearNeighbours = [&](const auto& of) {
        return scaled(std::min(leastOf(below, of), leastOf(above, of)), tuning::kLeastNeighbourShare);
    };
    Figures bound = boundAbove(low);
    bound.sramBytes += nearNeighbours([](const Figures& each) { return each.sramBytes - each.planBytes; });
    bound.flashBytes = nearNeighbours(&Figures::flashBytes);
    bound.cycles = nearNeighbours(&Figures::cycles);
    return Gap{low, high, higherOf(bound, outerBound)};
}

} // namespace carina::compile
