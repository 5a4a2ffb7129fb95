#pragma once

#include "base/diagnostic.h"
#include "npu/target.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace carina::compile {

enum class Goal { Size, Performance };

// Each can be switched off, to measure its gain or to bisect a wrong result.
struct Optimisations {
    bool rewrites = true;      // fused tables, folded PADs, joins by addressing: all that only saves passes
    bool cascades = true;      // stripes through rolling buffers
    bool channelSlices = true; // a layer and the channelwise ones after it run a slice of channels at a time
    bool deadChannels = true;  // channels that are constant or unread are not computed
    bool flatPlanes = true;    // an operation sees its pixels in the shape that fills the MAC array
    bool rowFreeing = true;    // outputs are written over dead rows
    bool inPlace = true;       // an elementwise result replaces its operand
    bool bricks = true;        // NHCWB16 inside the NPU's part
    bool weightStaging = true; // weights are copied to SRAM where that is faster
    bool prefetch = true;      // ... and as early as SRAM is idle, not only one operation ahead
    bool chains = true;        // elementwise operations take a result before it reaches memory
    bool fastWeights = true;   // uncompressed weights where the standard decoder sets the pace
    bool sparseWeights = true; // the MACs skip the zeros of 2:4 sparse weights

    bool operator==(const Optimisations&) const = default;
};

// By the names that users know them by.
constexpr std::pair<std::string_view, bool Optimisations::*> kOptimisationSwitches[] = {
    {"rewrites", &Optimisations::rewrites},
    {"cascades", &Optimisations::cascades},
    {"channel-slices", &Optimisations::channelSlices},
    {"dead-channels", &Optimisations::deadChannels},
    {"flat-planes", &Optimisations::flatPlanes},
    {"row-freeing", &Optimisations::rowFreeing},
    {"in-place", &Optimisations::inPlace},
    {"bricks", &Optimisations::bricks},
    {"weight-staging", &Optimisations::weightStaging},
    {"prefetch", &Optimisations::prefetch},
    {"chains", &Optimisations::chains},
    {"fast-weights", &Optimisations::fastWeights},
    {"sparse-weights", &Optimisations::sparseWeights}};

struct Options {
    npu::Target target;
    Goal goal = Goal::Performance;
    bool writesRaw = false; // the format that ExecuTorch takes, which is also the only one for TOSA
    // Limits on the Figures, the most binding first. With none on SRAM or plan, the plan stays within the memory mode's
    // own size, or else within the arena that Vela would need.
    std::optional<int64_t> sramLimitBytes;
    std::optional<int64_t> flashLimitBytes;
    std::optional<int64_t> planLimitBytes;
    std::vector<Location> pinnedToCpu;
    Optimisations optimisations;
    int maxBlockDependency = 3;        // the most blocks by which an operation may overlap the one before it
    int64_t tensorAlignmentBytes = 16; // of the tensors that the CPU reads or writes; a power of two, 16 or more

    bool operator==(const Options&) const = default;
};

} // namespace carina::compile
