#pragma once

#include "base/arithmetic.h"
#include "model/graph.h"

#include <algorithm>

namespace carina::analysis {

inline constexpr std::int64_t kMicroAlignment = 16;
// No Cortex-M has such memory, and the cap keeps a damaged model's sums from overflowing.
inline constexpr std::int64_t kLargestMicroBytes = std::int64_t{1} << 32;

inline std::int64_t microAligned(std::int64_t sizeBytes) {
    return roundUp(std::clamp<std::int64_t>(sizeBytes, 0, kLargestMicroBytes), kMicroAlignment);
}

// What one operator asks of TFLite Micro's arena. Each entry of a list is an allocation of its own, not yet aligned.
struct KernelNeeds {
    std::int64_t optionBytes = 0;
    std::vector<std::int64_t> stateBytes; // Kept for good.
    std::vector<std::int64_t> workBytes;  // Borrowed while the operator runs.
};
KernelNeeds kernelNeeds(const model::Subgraph& subgraph, const model::Operator& op);

} // namespace carina::analysis
