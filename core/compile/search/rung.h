#pragma once

// A rung is one budget for the plan. This finds the few ways in which a rung is worth being scheduled.

#include "compile/schedule/allocation.h"

#include <memory>
#include <vector>

namespace carina::compile {

struct Recipe {
    std::shared_ptr<const Allocated> plan;
    int64_t roomBytes = 0; // within which weights are staged, or within the plan if that is larger
};

class RungPlanner {
public:
    explicit RungPlanner(Context& context);

    // The estimated least that the feature maps fit in, which is nothing where they can spill from a cache.
    [[nodiscard]] int64_t floorBytes() const { return floorBytes_; }
    // What they take without stripes.
    [[nodiscard]] int64_t wholeBytes() const { return wholeBytes_; }
    // What holds all of them and all weights.
    [[nodiscard]] int64_t ampleBytes() const { return ampleBytes_; }

    // One or two, for a budget of at least floorBytes. Their plans may exceed it.
    std::vector<Recipe> recipesFor(int64_t budgetBytes);

private:
    Division bestDivision(int64_t budgetBytes);
    std::shared_ptr<const Allocated> fit(const StoragePolicy& policy, Budget budget);
    std::shared_ptr<const Allocated> fit(const Division& division, Budget budget);
    std::shared_ptr<const Allocated> allocated(const Division& division);

    Context& context_;
    const Dataflow& flow_;
    bool hasCache_;
    int64_t floorBytes_;
    int64_t wholeBytes_;
    int64_t ampleBytes_;
    bool canPadBricks_;
    bool hasOddPlanes_;
    std::vector<std::shared_ptr<const Allocated>> recent_;
};

} // namespace carina::compile
