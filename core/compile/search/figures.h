#pragma once

#include "model/graph.h"

#include <cstdint>
#include <functional>

namespace carina::compile {

// What a schedule takes, in the quantities that limits hold.
struct Figures {
    int64_t planBytes = 0; // the SRAM that the compiler lays out: the cache if there is one, else the arena's plan
    int64_t sramBytes = 0; // as the meter counts it
    int64_t flashBytes = 0;
    int64_t cycles = 0;
    int64_t slowArenaBytes = 0; // only with a cache

    bool operator==(const Figures&) const = default;
};

// A compiled model, which may lack its weights, and its sizes.
struct Metered {
    const model::Model& model;
    int64_t arenaBytes = 0;
    int64_t fastScratchBytes = 0;
    int64_t fileBytes = 0;
};

// How much of the SRAM budget a compiled model takes, with all that the runtime and the board add to the plan. An empty
// meter counts the plan alone.
using SramMeter = std::function<int64_t(const Metered&)>;

} // namespace carina::compile
