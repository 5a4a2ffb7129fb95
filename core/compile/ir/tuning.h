#pragma once

// The numbers that steer the compiler's choices. None can make a model wrong, and benchmarks/versus_vela.py shows what
// a change to one does.

#include <array>
#include <cstdint>

namespace carina::compile::tuning {

constexpr int64_t scaled(int64_t amount, double factor) {
    return static_cast<int64_t>(static_cast<double>(amount) * factor);
}

struct Share {
    int64_t parts = 1;
    int64_t whole = 1;

    [[nodiscard]] constexpr int64_t of(int64_t amount) const { return amount * parts / whole; }
};

// Lowering.

// What it is worth to do without a pass: its commands take flash, and many small passes do not cascade.
constexpr int64_t kCyclesPerPass = 300;
// Other ways to lower a layer take more flash, so they must come below this share of its cycles, less a fixed amount.
constexpr Share kShareToBeat{9, 10};
constexpr int64_t kCyclesToBeat = 1000;
// Below this the search for narrow operand scales takes longer than it is worth.
constexpr int64_t kLeastNarrowSumElements = 2048;
// Pixels that come in no rows are cut near this width. A row costs a few elements more than it has, and straying from
// the width by the tolerance doubles the cost.
constexpr int kBestFreeWidth = 8;
constexpr double kRowOverheadElements = 8;
constexpr double kFreeWidthTolerance = 256;
// A private copy of a slow buffer may not stay in fast memory, so it must save this many times its cycles.
constexpr int64_t kShieldGainFactor = 2;

// A map of one row that is at least this wide is stood upright, so that it has rows to stripe.
constexpr int kLeastUprightWidth = 32;
// Dead channels are dropped so many at a time, since odd depths make for odd addresses.
constexpr int kKeptChannelMultiple = 4;

// Cascades.

constexpr int kLongestCascade = 40;
inline constexpr std::array kStripeHeights{32, 16, 8, 4, 2, 1};
inline constexpr std::array kSliceDepths{128, 64, 32, 16};
// Very tall maps get taller stripes, which bounds the commands.
constexpr int kMostStripes = 128;
// The price of feature maps that go over their aim, and so take room from weights.
constexpr int64_t kCyclesPerByteOverAim = 64;
// A cascade that leaves this share of the budget idle is not tried with lower stripes.
constexpr Share kIdleRoomShare{1, 16};
// What one more operation costs in flash and in fetching its commands, put in cycles.
constexpr int64_t kCommandCycles = 100;

// Weights.

// Their size is estimated from a sample's entropy, what the format spends beyond that, and the zeros that pad them.
constexpr int kSamples = 1024;
constexpr double kCodingOverhead = 1.08;
constexpr double kBitsPerPaddingZero = 0.25;
// Parts of so few channels have room for a block that covers more pixels, and so read their weights less often.
constexpr int kNarrowChannels = 8;
constexpr int kMostNarrowPixels = 256;
// Another format must take less than this share of a layer's cycles, in no more than this share of its flash.
constexpr Share kFormatCycleShare{9, 10};
constexpr Share kFormatFlashShare{5, 4};

// Staging needs room for two slices of the fewest channels, and some slack.
constexpr int kLeastStagedChannels = 40;
// Transfers hide behind other work, though seldom wholly. This share is taken to show.
constexpr Share kUnhiddenOverlap{1, 4};
// Idle SRAM is not in one piece. So a layer needs more than its size, or else two slices must fit, one in use and one
// arriving.
constexpr Share kRoomForWholeLayer{2, 1};
constexpr Share kSliceShareOfRoom{2, 5};
// With room to spare a layer is still cut, so that it can start before all its weights have come. Smaller slices would
// only add commands, and those that fit most budgets are encoded only once.
constexpr int kUsefulSlices = 8;
constexpr int64_t kSmallestUsefulSliceBytes = int64_t{6} * 1024;
constexpr int64_t kLargestUsefulSliceBytes = int64_t{24} * 1024;
// The plan lies low, so a slice of more than this share of the SRAM goes to the top, and leaves the rest in one piece.
constexpr Share kTopSliceShare{1, 5};
// In operations.
constexpr int kPrefetchLookAhead = 256;
// Weights that are used again may stay above the plan, but leave this share of that room to those that pass through.
constexpr Share kPassingRoomShare{1, 8};
// Time on the flash port counts at this share, since later transfers could have used it.
constexpr Share kPortTimeWorth{1, 2};

// The search.

// A schedule's score is cycles * (SRAM + freeBytes)^sramWeight * flash^flashWeight, and the lowest wins.
struct Weights {
    double sramWeight = 0;
    double flashWeight = 0;
    int64_t freeBytes = 0; // so that a tiny arena may grow by a large factor
};

// Twice the SRAM must save 2% of the cycles.
constexpr Weights kPerformance{.sramWeight = 0.03, .freeBytes = 16384};
// 1% more SRAM must save 10% of the cycles, or 5% of the flash.
constexpr Weights kSize{.sramWeight = 10, .flashWeight = 2, .freeBytes = 256};
// ... and Size takes at most this many times the least SRAM.
constexpr double kSizeOverFloor = 1.25;
// A plan can grow by about this much within what the runtime needs anyway, to start up.
constexpr int64_t kRuntimeSlackBytes = 1024;

// A model within both is also scheduled with each optimisation off, even where no limit calls for that.
constexpr int kQuickSteps = 400;
constexpr int64_t kQuickConstantBytes = 65536;
// ... unless the winner takes less than this share of the smallest schedule's cycles, which no smaller one will beat.
constexpr double kLeastFallbackShare = 0.6;

constexpr int kRungsPerDoubling = 16;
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
constexpr double kModestAim = 0.85;
// How often, and by at least which share, the aim is lowered when a plan turns out larger than its estimate.
constexpr int kRetriesToFit = 2;
constexpr double kLeastRetryShare = 1.0 / 32;
// With a cache: the shares of the budget above which a feature map may be left in the slow arena.
constexpr double kSpillShares[] = {3.0 / 4, 1.0 / 3, 1.0 / 16};
// A storage policy replaces a simpler one if it saves this share of the estimated cycles.
constexpr double kLeastPolicyGain = 0.004;

} // namespace carina::compile::tuning
