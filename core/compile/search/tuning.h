#pragma once

// The numbers that steer the search. benchmarks/versus_vela.py shows what a change to one does.

#include <cstdint>

namespace carina::compile::tuning {

constexpr int64_t scaled(int64_t amount, double factor) {
    return static_cast<int64_t>(static_cast<double>(amount) * factor);
}

// A schedule's score is cycles * (SRAM + freeBytes)^sramWeight * flash^flashWeight, and the lowest wins.
struct Weights {
    double sramWeight = 0;
    double flashWeight = 0;
    int64_t freeBytes = 0; // so that a tiny arena may grow by a large factor
};

// Twice the SRAM must save 2% of the cycles.
constexpr Weights kPerformance{.sramWeight = 0.03, .freeBytes = 16384};
// 1% more SRAM must save 6% of the cycles, or 3% of the flash.
constexpr Weights kSize{.sramWeight = 6, .flashWeight = 2, .freeBytes = 256};
// ... and Size takes at most this many times the least SRAM.
constexpr double kSizeOverFloor = 1.25;
// A plan can grow by about this much within what the runtime needs anyway, to start up.
constexpr int64_t kRuntimeSlackBytes = 1024;

// A model within both is also scheduled with each optimisation off, even where no limit calls for that.
constexpr int kQuickSteps = 400;
constexpr int64_t kQuickConstantBytes = 65536;
// ... unless the winner takes less than this share of the smallest schedule's cycles, which no smaller one will beat.
constexpr double kLeastFallbackShare = 0.6;

constexpr int kRungsPerDoubling = 8;
constexpr int kDoublingsBetweenLandmarks = 2;
constexpr int64_t kSmallestRungStepBytes = 64;
constexpr int64_t kSmallestUsefulCacheBytes = 1024;
// Just above the floor a few per cent of SRAM can halve the cycles, so there is a further rung at this multiple.
constexpr double kJustOverFloor = 1.03;
// Between two rungs whose cycles are closer than this share, no other is tried.
constexpr double kFlatShare = 0.015;

// What a rung's schedules must keep to, or be dropped: at least this share of its budget in use, and at least this
// share of the cycles and the flash of the better of its two neighbours.
constexpr double kLeastBudgetShare = 0.8;
constexpr double kLeastNeighbourShare = 0.95;

// The share of a budget that the feature maps aim for in a rung's second schedule. The rest is for prefetching.
constexpr double kModestAim = 0.75;
// How often, and by at least which share, the aim is lowered when a plan turns out larger than its estimate.
constexpr int kRetriesToFit = 2;
constexpr double kLeastRetryShare = 1.0 / 32;
// With a cache: the shares of the budget above which a feature map may be left in the slow arena.
constexpr double kSpillShares[] = {3.0 / 4, 1.0 / 3, 1.0 / 16};
// A storage policy replaces a simpler one if it saves this share of the estimated cycles.
constexpr double kLeastPolicyGain = 0.004;

} // namespace carina::compile::tuning
