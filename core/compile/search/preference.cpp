#include "compile/search/preference.h"

#include <algorithm>
#include <cmath>

namespace carina::compile {

// A miss by little comes before a miss by much, so a limit that nothing meets gives the floor. Flash only counts as met
// or missed: a model that is too large for it anyway is not made slow for a few bytes.
Preference::Miss Preference::miss(const Figures& figures) const {
    return {std::max<int64_t>(0, figures.sramBytes - sramLimitBytes), figures.flashBytes > flashLimitBytes,
            std::max<int64_t>(0, figures.planBytes - planLimitBytes),
            std::max<int64_t>(0, figures.slowArenaBytes - slowArenaLimitBytes)};
}

Preference::Rank Preference::rank(const Figures& figures) const {
    const double score = std::log(figures.cycles + 1) +
                         weights.sramWeight * std::log(figures.sramBytes + weights.freeBytes) +
                         weights.flashWeight * std::log(figures.flashBytes + 1);
    return {miss(figures), score, figures.flashBytes, figures.planBytes};
}

bool Preference::isMetBy(const Figures& figures) const {
    return miss(figures) == Miss{};
}

} // namespace carina::compile
