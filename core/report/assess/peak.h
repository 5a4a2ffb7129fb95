#pragma once

// Why a build needs as much SRAM as it does.

#include "report/assess/report.h"

namespace carina::report {

struct SramShare {
    Text what;
    int64_t sizeBytes = 0;
};

// The `mostBuffers` largest buffers at the peak, the others as one, and then all that the SRAM must hold besides. They
// add up to the build's SRAM. Empty if no buffer lies in SRAM.
std::vector<SramShare> sramShares(const model::Model& source, const Build& build, size_t mostBuffers);

// The same as sentences, for a verdict.
std::vector<Text> explainPeak(const model::Model& source, const Build& build);

// How far the buffers of the memory map may reach: the budget, less what the map does not show.
std::optional<int64_t> roomForBuffers(const Build& build);

// The allocations in SRAM at the peak, largest first.
std::vector<const compile::Allocation*> liveAtPeak(const Build& build);

} // namespace carina::report
