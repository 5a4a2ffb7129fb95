#pragma once

// Which of two schedules a compile would rather have.

#include "compile/ir/tuning.h"
#include "compile/search/figures.h"

#include <limits>
#include <tuple>

namespace carina::compile {

constexpr int64_t kUnlimited = std::numeric_limits<int64_t>::max();

struct Preference {
    tuning::Weights weights = tuning::kPerformance;
    int64_t sramLimitBytes = kUnlimited;
    int64_t flashLimitBytes = kUnlimited;
    int64_t planLimitBytes = kUnlimited;
    int64_t slowArenaLimitBytes = kUnlimited;

    // How far a schedule is from the limits.
    using Miss = std::tuple<int64_t, bool, int64_t, int64_t>;
    [[nodiscard]] Miss miss(const Figures& figures) const;
    // The lower, the better. It never falls when a figure rises, so a bound on the figures is one on the rank.
    using Rank = std::tuple<Miss, double, int64_t, int64_t>;
    [[nodiscard]] Rank rank(const Figures& figures) const;
    [[nodiscard]] bool isMetBy(const Figures& figures) const;
};

} // namespace carina::compile
