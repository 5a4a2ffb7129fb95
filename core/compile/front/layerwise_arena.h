#pragma once

#include "model/graph.h"

namespace carina::compile {

// Lower bounds on the arena of a compiler that keeps each tensor until its last reader is done, as Vela does. A file
// whose plan is within them starts on firmware whose arena was sized for Vela's file.
struct LayerwiseArena {
    int64_t wholeBytes = 0;   // if every layer runs whole, as for Performance
    int64_t stripedBytes = 0; // if chains of layers may run in stripes, as for Size
};

// Of a consistent model with true shapes. `stagedPerOutput` is the bytes of weights that can reach the SRAM while one
// element is computed, and 0 if none are staged.
LayerwiseArena layerwiseArenaOf(const model::Model& model, double stagedPerOutput = 0);

} // namespace carina::compile
