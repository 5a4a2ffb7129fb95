#include "compile/schedule/search.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace carina::compile {
namespace {

constexpr int64_t kUnlimited = std::numeric_limits<int64_t>::max();
// SRAM that saves a smaller share of the cycles than this buys nothing.
constexpr double kLeastGain = 0.004;
constexpr int kRetriesToFit = 2;
// How many NPU operations are scheduled in all while looking past bumps. A huge model is spared that search.
constexpr size_t kPartsForBumps = 4000;
constexpr int64_t kUsualCacheBytes = int64_t{384} * 1024;
// The smallest schedule gives 1% more SRAM for 10% fewer cycles, or for 3% less flash.
constexpr double kCycleWeight = 1.0 / 10;
constexpr double kFlashWeight = 1.0 / 3;
constexpr int64_t kSmallestUsefulCacheBytes = 1024;

bool isClearlyFaster(int64_t cycles, int64_t than) {
    return static_cast<double>(cycles) < static_cast<double>(than) * (1 - kLeastGain);
}

// Round sizes, eight to a doubling, so that 384 KiB and 512 KiB are rungs.
int64_t rungAbove(int64_t sizeBytes) {
    const auto step = std::max<int64_t>(64, static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(sizeBytes))) / 8);
    return (sizeBytes / step + 1) * step;
}

std::vector<int64_t> rungsBetween(int64_t lowBytes, int64_t highBytes) {
    std::vector<int64_t> rungs;
    for (int64_t rung = rungAbove(lowBytes); rung < highBytes; rung = rungAbove(rung)) {
        rungs.push_back(rung);
    }
    return rungs;
}

// A rung whose program is smaller than its budget by more than this repeats a lower rung.
int64_t withSlack(int64_t sizeBytes) {
    return sizeBytes + sizeBytes / 4;
}

template <typename Value>
Value required(std::optional<Value> value) {
    if (!value) {
        failInternally("a budget that is known to be enough gives a schedule");
    }
    return std::move(*value);
}

int64_t fewestBytes(const std::vector<Program>& programs) {
    return std::ranges::min_element(programs, {}, &Program::sramBytes)->sramBytes;
}

enum class Effort : uint8_t { Quick, Thorough };

struct Rung {
    CurvePoint point;
    int64_t budgetBytes = 0;
};

class Search {
public:
    explicit Search(Workshop& shop) : shop_(shop), flow_(shop.flow), hasCache_(flow_.options.target.hasFastScratch()) {
        const auto pads = [](const BufferUse& use) { return use.bricks && use.bricks->depth % npu::kBrickDepth != 0; };
        canPadBricks_ = std::ranges::any_of(flow_.buffers, pads);
    }

    // The least SRAM that buys nothing more, found by bisection from a budget that holds everything.
    Program fastest() {
        int64_t ample = unstripedBytes(flow_, {.padsBricks = true});
        for (int step = 0; step < flow_.stepCount(); ++step) {
            ample += 2 * shop_.costs.parameterBytes(step);
        }
        Program best = required(programFor(2 * ample + 1024, Effort::Quick));
        int64_t fewestCycles = best.cycles;
        const auto adopt = [&](std::optional<Program>& program) {
            if (!program || isClearlyFaster(fewestCycles, program->cycles) || program->sramBytes > best.sramBytes) {
                return false;
            }
            fewestCycles = std::min(fewestCycles, program->cycles);
            best = std::move(*program);
            return true;
        };
        const auto isClose = [&](const std::optional<Program>& program) {
            return program && program->cycles < fewestCycles + fewestCycles / 32;
        };
        const std::vector<int64_t> rungs =
            rungsBetween(hasCache_ ? kSmallestUsefulCacheBytes : unstripedBytes_ / 4, best.sramBytes);
        size_t high = rungs.size();
        for (auto low = static_cast<size_t>(std::ranges::upper_bound(rungs, unstripedBytes_ * 3 / 4) - rungs.begin());
             low < high;) {
            const size_t middle = (low + high) / 2;
            if (std::optional<Program> program = programFor(rungs[middle], Effort::Quick); adopt(program)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        // The curve has bumps, at which bisection stops too soon. While it stays flat, ever longer strides go past
        // them.
        for (size_t misses = 0, parts = best.parts.size(); high > 0 && parts < kPartsForBumps;) {
            high -= std::min(high, std::max<size_t>(1, misses / 2));
            std::optional<Program> program = programFor(rungs[high], Effort::Thorough);
            if (!isClose(program)) {
                break;
            }
            parts += program->parts.size();
            misses = adopt(program) ? 0 : misses + 1;
        }
        // Where SRAM buys next to nothing the curve is flat, and its other end may be as fast.
        if (!hasCache_ && isClose(programFor(unstripedBytes_, Effort::Quick))) {
            if (Program small = smallest(); !isClearlyFaster(fewestCycles, small.cycles)) {
                return small;
            }
        }
        return best;
    }

    // The last few per cent of SRAM can multiply the cycles and the commands, and are then left alone. A peak that
    // stripes do not set, such as a CPU operator's, is met exactly.
    Program smallest() {
        const int64_t least = leastBytes(flow_);
        const int64_t negotiableBytes = isSetByOneStep(flow_, least) ? 0 : std::min(least, unstripedBytes_ - least) / 4;
        std::vector<Program> programs;
        for (const int percent : {0, 4, 11, 22}) {
            shop_.job.progress(phrase("Scheduling"), percent / 25.0);
            const int64_t extraBytes = least * percent / 100;
            const int64_t soFar = programs.empty() ? kUnlimited : fewestBytes(programs) + negotiableBytes;
            if (percent == 0 || least + extraBytes < soFar) {
                const int64_t budgetBytes = roundUp(least + extraBytes, npu::kAlignmentBytes);
                const Budget budget{budgetBytes, budgetBytes};
                const auto plan = fit(required(divide(flow_, shop_.costs, {}, budget)), budget);
                programs.push_back(buildProgram(shop_, plan, std::min(least + extraBytes, least + negotiableBytes)));
            }
        }
        const int64_t ceilingBytes = fewestBytes(programs) + negotiableBytes;
        std::erase_if(programs, [&](const Program& program) { return program.sramBytes > ceilingBytes; });
        return std::move(*std::ranges::min_element(programs, {}, [](const Program& program) {
            return static_cast<double>(program.sramBytes) * std::pow(program.cycles + 1, kCycleWeight) *
                   std::pow(program.flashBytes + 1, kFlashWeight);
        }));
    }

    // Where the curve starts. With a cache that is no SRAM at all.
    Program lowest() { return hasCache_ ? required(programFor(0, Effort::Quick)) : smallest(); }

    // The rungs within a limit that are clearly faster than all smaller ones, between the two ends of the curve.
    std::vector<Rung> climb(const Program& lowest, const Program& fastest, int64_t limitBytes) {
        const int64_t ceilingBytes = std::min(fastest.sramBytes - 1, limitBytes);
        std::vector<int64_t> budgets =
            rungsBetween(std::max(lowest.sramBytes, hasCache_ ? kSmallestUsefulCacheBytes : 0),
                         std::min(fastest.sramBytes, withSlack(ceilingBytes) + 1));
        // Caches come in round sizes, and far below what the model wants only those are worth the time.
        std::erase_if(budgets, [&](int64_t budgetBytes) {
            return hasCache_ && budgetBytes < std::min(unstripedBytes_ / 2, kUsualCacheBytes / 2) &&
                   std::popcount(static_cast<uint64_t>(budgetBytes)) > 1;
        });
        std::vector<Rung> rungs;
        for (int index = 0; index < countOf(budgets); ++index) {
            shop_.job.progress(phrase("Scheduling"), static_cast<double>(index) / countOf(budgets));
            const std::optional<Program> program = programFor(budgets[index], Effort::Thorough);
            if (program && program->sramBytes > lowest.sramBytes && program->sramBytes <= ceilingBytes &&
                program->cycles > fastest.cycles && withSlack(program->sramBytes) >= budgets[index]) {
                rungs.push_back({{program->sramBytes, program->cycles}, budgets[index]});
            }
        }
        std::ranges::stable_sort(rungs, {},
                                 [](const Rung& rung) { return std::pair(rung.point.sramBytes, rung.point.cycles); });
        int64_t toBeat = lowest.cycles;
        std::vector<Rung> worthwhile;
        for (const Rung& rung : rungs) {
            if (isClearlyFaster(rung.point.cycles, toBeat)) {
                toBeat = rung.point.cycles;
                worthwhile.push_back(rung);
            }
        }
        return worthwhile;
    }

    // A division knows nothing of prefetching, so one that leaves SRAM idle can turn out faster than one that uses it.
    std::optional<Program> programFor(int64_t budgetBytes, Effort effort) {
        const std::optional<Division> division = bestDivision(budgetBytes);
        if (!division) {
            return std::nullopt;
        }
        Program full = buildProgram(shop_, fit(*division, {budgetBytes, budgetBytes}), budgetBytes);
        if (effort == Effort::Quick) {
            return full;
        }
        const Budget modest{budgetBytes, budgetBytes * 3 / 4};
        const auto plan = fit(required(divide(flow_, shop_.costs, division->policy, modest)), modest);
        if (plan == full.allocated) {
            return full;
        }
        Program roomy = buildProgram(shop_, plan, budgetBytes);
        const auto rank = [&](const Program& each) {
            return std::pair(std::max(each.sramBytes, budgetBytes), each.cycles);
        };
        return rank(roomy) < rank(full) ? std::move(roomy) : std::move(full);
    }

private:
    // The estimates of a division can be a little low; it is then made again with a lower aim.
    std::shared_ptr<const Allocated> fit(const Division& division, Budget budget) {
        std::shared_ptr<const Allocated> best = allocated(division);
        for (int retry = 0; retry < kRetriesToFit && best->sramBytes > budget.sizeBytes; ++retry) {
            shop_.job.checkCancelled();
            budget.aimBytes -= std::max(budget.sizeBytes / 32, best->sramBytes - budget.sizeBytes) << retry;
            const auto next = allocated(required(divide(flow_, shop_.costs, division.policy, budget)));
            best = next->sramBytes < best->sramBytes ? next : best;
        }
        return best;
    }

    std::optional<Division> bestDivision(int64_t budgetBytes) {
        std::vector<StoragePolicy> policies{{}};
        if (canPadBricks_) {
            policies.push_back({.padsBricks = true});
        }
        if (hasCache_ && unstripedBytes_ > budgetBytes * 3 / 4) {
            for (const int64_t spillAboveBytes : {budgetBytes * 3 / 4, budgetBytes / 3, budgetBytes / 16}) {
                policies.push_back({.spillAboveBytes = spillAboveBytes});
            }
        }
        std::optional<Division> best;
        for (const StoragePolicy& policy : policies) {
            shop_.job.checkCancelled();
            std::optional<Division> division = divide(flow_, shop_.costs, policy, {budgetBytes, budgetBytes});
            if (division && (!best || isClearlyFaster(division->estimatedCycles, best->estimatedCycles))) {
                best = std::move(division);
            } else if (best && best->policy.spillAboveBytes > policy.spillAboveBytes) {
                break; // spilling still more will not help either
            }
        }
        return best;
    }

    // Neighbouring budgets often differ only in their room for weights.
    std::shared_ptr<const Allocated> allocated(const Division& division) {
        if (!latest_ || latest_->division.policy != division.policy ||
            latest_->division.cascades != division.cascades) {
            latest_ = std::make_shared<const Allocated>(allocate(shop_, division));
        }
        return latest_;
    }

    Workshop& shop_;
    const Dataflow& flow_;
    bool hasCache_;
    int64_t unstripedBytes_ = unstripedBytes(flow_, {});
    bool canPadBricks_ = false;
    std::shared_ptr<const Allocated> latest_;
};

Program fastestWithin(Search& search, int64_t limitBytes) {
    Program fastest = search.fastest();
    if (fastest.sramBytes <= limitBytes) {
        return fastest;
    }
    Program lowest = search.lowest();
    if (lowest.sramBytes >= fastest.sramBytes) {
        return fastest;
    }
    const std::vector<Rung> rungs = search.climb(lowest, fastest, limitBytes);
    return rungs.empty() ? std::move(lowest) : required(search.programFor(rungs.back().budgetBytes, Effort::Thorough));
}

} // namespace

Program chooseProgram(Workshop& shop) {
    const Options& options = shop.flow.options;
    const int64_t limitBytes =
        options.sramLimitBytes.value_or(options.target.memoryMode.arenaCacheBytes.value_or(kUnlimited));
    Search search(shop);
    if (options.goal == Goal::Size) {
        Program smallest = search.smallest();
        // A cache that is too small for it can still be used, with maps spilling to the arena.
        if (!options.target.hasFastScratch() || smallest.sramBytes <= limitBytes) {
            return smallest;
        }
    }
    return fastestWithin(search, limitBytes);
}

std::vector<CurvePoint> traceCurve(Workshop& shop) {
    Search search(shop);
    const Program fastest = search.fastest();
    const Program lowest = search.lowest();
    std::vector<CurvePoint> curve;
    if (lowest.sramBytes < fastest.sramBytes) {
        curve.push_back({lowest.sramBytes, lowest.cycles});
        for (const Rung& rung : search.climb(lowest, fastest, kUnlimited)) {
            curve.push_back(rung.point);
        }
    }
    curve.push_back({fastest.sramBytes, fastest.cycles});
    return curve;
}

} // namespace carina::compile
