#pragma once

// Turns a goal and limits into one schedule of a model's ladder.

#include "compile/search/ladder.h"

#include <deque>

namespace carina::compile {

// The model lowered with one set of optimisations, and its schedules.
struct Variant {
    Variant(const model::Model& source, const Options& options, const SramMeter& meter, const Job& job);

    Prepared prepared;
    Context context;
    Ladder ladder;
};

struct Choice {
    Variant* variant = nullptr;
    const Candidate* candidate = nullptr;
};

class Search {
public:
    // It keeps the references.
    Search(const model::Model& source, const Options& options, const SramMeter& meter, const Job& job);

    // For the options' goal and limits.
    Choice choose();
    // All that Performance gives with some SRAM limit, from the smallest to the fastest.
    std::vector<Figures> curve();

private:
    [[nodiscard]] Preference statedLimits() const;
    [[nodiscard]] bool standsInForVela() const;
    Choice best(const Preference& preference);
    Choice smallest(const Preference& limits);
    void addFallbacks();

    const model::Model& source_;
    const Options& options_;
    const SramMeter& meter_;
    const Job& job_;
    std::deque<Variant> variants_; // the first has the options' own optimisations
    bool hasFallbacks_ = false;
};

} // namespace carina::compile
