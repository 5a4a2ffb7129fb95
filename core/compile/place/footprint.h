#pragma once

#include "compile/lowered.h"

namespace carina::compile::lowering {

// The buffers that a step reads and writes, each once and constants left out.
struct Footprint {
    std::vector<int> reads;
    std::vector<int> writes;
    bool isComplete = true; // it is known to have no side effect, and touches no state and no tensor without a home
};

Footprint footprintOf(const Lowered& lowered, const Step& step);

// Step i becomes the one that was at order[i].
void reorderSteps(std::span<Step> steps, const std::vector<int>& order);

} // namespace carina::compile::lowering
