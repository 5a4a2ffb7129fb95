#pragma once

#include "compile/ir/lowered.h"

namespace carina::compile {

// The buffers that a step reads, each once, and those that it writes. Constants are left out.
struct StepUses {
    std::vector<int> reads;
    std::vector<int> writes;
    bool isComplete = true; // it is known to have no side effect, and touches no state and no tensor without a home
};

StepUses usesOf(const Lowered& lowered, const Step& step);

// Step i becomes the one that was at order[i].
void reorderSteps(std::span<Step> steps, const std::vector<int>& order);

} // namespace carina::compile
