#pragma once

#include "base/diagnostic.h"
#include "plan/plan.h"

#include <cstdint>
#include <vector>

namespace carina::compile {

// One tick of the map's time axis: an NPU operation or a CPU operator.
struct MemoryStep {
    Location source; // an operator of the source model; -1 for one that the compiler added
    bool onNpu = true;
    int firstRow = 0; // the stripe of the output that it computes, of `totalRows`
    int rowCount = 0;
    int totalRows = 0;
    int64_t startCycle = 0; // estimated, counted over all NPU calls; a CPU operator takes no time here
    int64_t endCycle = 0;
};

struct Allocation {
    enum class Kind { Tensor, RollingBuffer, Temporary, StagedWeights, State };

    Kind kind = Kind::Tensor;
    bool inFastScratch = false;
    Location source; // the source model's tensor, or for a temporary and for weights its operator
    int64_t address = 0;
    int64_t sizeBytes = 0;
    int64_t paddingBytes = 0;        // of `sizeBytes`: channels that only fill up a brick
    std::vector<plan::Piece> pieces; // which bytes live during which steps; several when it is freed row by row
};

// What lies where and when.
struct MemoryMap {
    std::vector<MemoryStep> steps;
    std::vector<Allocation> allocations;
    int peakStep = 0; // when the most SRAM is in use
    int64_t peakLiveBytes = 0;
};

} // namespace carina::compile
