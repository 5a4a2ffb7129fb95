#pragma once

// The schedules of one lowered model, of which every goal and limit picks one.
//
// They come from a ladder of budgets that depends on the model and the target alone. Its landmarks are rungs far apart.
// Between two rungs that have been scheduled lies a gap, whose middle rung is scheduled next, unless the curve is flat
// there. Each schedule is written out as a file and measured, so its figures are those that the verdict will see.
//
// Scheduling every rung would be slow. So each gap has a bound, figures that no schedule inside it may go below, and a
// gap is left alone if even its bound would lose. The rare schedule that goes below its bound is dropped. The set of
// schedules is thus the same whatever was asked for and in whichever order, which is why more SRAM is never slower.

#include "compile/driver/prepare.h"
#include "compile/schedule/program.h"
#include "compile/search/preference.h"
#include "compile/search/rung.h"

#include <optional>
#include <vector>

namespace carina::compile {

struct Candidate {
    Figures figures;
    Division division;
    int64_t roomBytes = 0;
};

class Ladder {
public:
    Ladder(const front::Translation& source, Context& context, const SramMeter& meter);

    // The reference lasts as long as the ladder.
    const Candidate& best(const Preference& preference);
    Program programOf(const Candidate& candidate);
    // Of the lowest rung, once `best` has been called.
    [[nodiscard]] int64_t floorPlanBytes() const;
    // What stays outside a cache of this size when all of it is used.
    int64_t leastSlowArenaBytes(int64_t cacheBytes);

private:
    struct Rung {
        int64_t budgetBytes = 0;
        bool isLandmark = false;
        std::vector<Candidate> candidates; // empty until it is scheduled
    };

    // The rungs strictly between two that have been scheduled.
    struct Gap {
        int low = 0;
        int high = 0;
        Figures bound;
    };

    struct Leader {
        const Candidate* candidate = nullptr;
        Preference::Rank rank;
    };

    void visit(int rung, Figures bound, const Preference& preference, Leader& leader);
    void schedule(Rung& rung, const Preference& preference);
    [[nodiscard]] Figures measure(const Program& program) const;
    [[nodiscard]] Figures boundAbove(int rung) const;
    [[nodiscard]] std::optional<Gap> gapBetween(int low, int high, const Figures& outerBound) const;

    const front::Translation& source_;
    Context& context_;
    const SramMeter& meter_;
    RungPlanner planner_;
    std::vector<Rung> rungs_;
    // The likeliest winner, which then need not be built again.
    const Candidate* keptCandidate_ = nullptr;
    Program keptProgram_;
};

} // namespace carina::compile
