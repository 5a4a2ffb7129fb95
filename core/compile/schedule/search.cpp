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
constexpr double kLeastGain = 0.002;
constexpr int kAttemptsToFit = 3;
// The smallest schedule gives 1% more SRAM for 6% fewer cycles, or for 3% less flash.
constexpr double kCycleWeight = 1.0 / 6;
constexpr double kFlashWeight = 1.0 / 3;
constexpr int64_t kSmallestUsefulCacheBytes = 4096;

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

Program required(std::optional<Program> program) {
    if (!program) {
        failInternally("a budget that is known to be enough gives a schedule");
    }
    return std::move(*program);
}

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
        const int64_t unstriped = unstripedBytes(flow_, {});
        int64_t ample = unstripedBytes(flow_, {.padsBricks = true});
        for (int step = 0; step < flow_.stepCount(); ++step) {
            ample += 2 * shop_.costs.parameterBytes(step);
        }
        Program best = required(programFor(2 * ample + 1024));
        int64_t fewestCycles = best.cycles;
        std::vector<int64_t> rungs = rungsBetween(unstriped - unstriped / 4, best.sramBytes);
        for (size_t low = 0, high = rungs.size(); low < high;) {
            const size_t middle = (low + high) / 2;
            std::optional<Program> program = programFor(rungs[middle]);
            if (program && !isClearlyFaster(fewestCycles, program->cycles) && program->sramBytes <= best.sramBytes) {
                fewestCycles = std::min(fewestCycles, program->cycles);
                best = std::move(*program);
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return best;
    }

    // The last few per cent of SRAM can multiply the cycles and the commands, and are then left alone.
    Program smallest() {
        const int64_t least = leastBytes(flow_, {});
        std::optional<Program> best;
        const auto score = [](const Program& program) {
            return static_cast<double>(program.sramBytes) * std::pow(program.cycles + 1, kCycleWeight) *
                   std::pow(program.flashBytes + 1, kFlashWeight);
        };
        for (const int percent : {100, 104, 110, 120, 135}) {
            const int64_t budget = roundUp(least * percent / 100, npu::kAlignmentBytes);
            shop_.job.progress(phrase("Scheduling"), (percent - 100) / 40.0);
            const std::optional<Division> division = divide(flow_, shop_.costs, {}, budget);
            if (!division) {
                continue;
            }
            Program program = buildProgram(shop_, allocated(*division), budget);
            if (!best || score(program) < score(*best)) {
                best = std::move(program);
            } else if (program.sramBytes > best->sramBytes + best->sramBytes / 8) {
                break;
            }
        }
        return required(std::move(best));
    }

    // Where the curve starts. With a cache that is no SRAM at all.
    Program lowest() { return hasCache_ ? required(programFor(0)) : smallest(); }

    // The rungs within a limit that are clearly faster than all smaller ones, between the two ends of the curve.
    std::vector<Rung> climb(const Program& lowest, const Program& fastest, int64_t limitBytes) {
        const int64_t ceilingBytes = std::min(fastest.sramBytes - 1, limitBytes);
        const std::vector<int64_t> budgets =
            rungsBetween(std::max(lowest.sramBytes, hasCache_ ? kSmallestUsefulCacheBytes : 0),
                         std::min(fastest.sramBytes, withSlack(ceilingBytes) + 1));
        std::vector<Rung> rungs;
        for (int index = 0; index < countOf(budgets); ++index) {
            shop_.job.progress(phrase("Scheduling"), static_cast<double>(index) / countOf(budgets));
            const std::optional<Program> program = programFor(budgets[index]);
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

    // The estimates of a division can be a little low; it is then tried again with less.
    std::optional<Program> programFor(int64_t budgetBytes) {
        std::shared_ptr<const Allocated> best;
        int64_t aimBytes = budgetBytes;
        for (int attempt = 0; attempt < kAttemptsToFit && (!best || best->sramBytes > budgetBytes); ++attempt) {
            shop_.job.checkCancelled();
            const std::optional<Division> division = bestDivision(aimBytes);
            if (!division) {
                break;
            }
            const std::shared_ptr<const Allocated> next = allocated(*division);
            aimBytes -= std::max(aimBytes / 32, (next->sramBytes - budgetBytes) * 3 / 4);
            best = !best || next->sramBytes < best->sramBytes ? next : best;
        }
        return best ? std::optional(buildProgram(shop_, best, budgetBytes)) : std::nullopt;
    }

private:
    std::optional<Division> bestDivision(int64_t budgetBytes) {
        std::vector<StoragePolicy> policies{{}};
        if (canPadBricks_) {
            policies.push_back({.padsBricks = true});
        }
        if (hasCache_ && unstripedBytes(flow_, {}) > budgetBytes / 2) {
            for (const int64_t spillAboveBytes :
                 {budgetBytes * 7 / 8, budgetBytes / 2, budgetBytes / 4, budgetBytes / 16}) {
                policies.push_back({.spillAboveBytes = spillAboveBytes});
            }
        }
        std::optional<Division> best;
        for (const StoragePolicy& policy : policies) {
            std::optional<Division> division = divide(flow_, shop_.costs, policy, budgetBytes);
            if (division && (!best || isClearlyFaster(division->estimatedCycles, best->estimatedCycles))) {
                best = std::move(division);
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
    return rungs.empty() ? std::move(lowest) : required(search.programFor(rungs.back().budgetBytes));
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
