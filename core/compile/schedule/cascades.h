#pragma once

// A cascade is a run of passes that advance together, a stripe of rows at a time, so that the maps between them need
// only a few rows each. Where all but the first keep their channels apart, it may advance by slices of channels
// instead, which reads no weight twice. This divides all steps into cascades: the division with the fewest estimated
// cycles among those that fit an SRAM budget, found by dynamic programming over every run of up to kLongestCascade
// passes.

#include "compile/schedule/pass_costs.h"

#include <optional>
#include <vector>

namespace carina::compile {

struct Cascade {
    StepRange steps;
    int stripeRows = 0;                   // 0: whole maps
    int sliceChannels = 0;                // 0: all channels. With neither stripes nor slices there is one step
    std::vector<StepIndex> residentSteps; // whose weights stay in SRAM for all their stripes

    bool operator==(const Cascade&) const = default;
};

struct Division {
    StoragePolicy policy;
    std::vector<Cascade> cascades;
    int64_t estimatedCycles = 0;
};

// The most output rows in one stripe of a step.
int stripeRowsOf(const Dataflow& flow, StepIndex step, int cascadeStripeRows);

// Whether a buffer lives within a striped cascade and has rows to roll.
bool rollsIn(const BufferUse& use, const Cascade& cascade);

// Estimated SRAM for feature maps: with no stripes, and with the division that needs the least.
int64_t unstripedBytes(const Dataflow& flow, const StoragePolicy& policy);
int64_t leastBytes(const Dataflow& flow);

struct Budget {
    int64_t sizeBytes = 0;
    // Feature maps stay below this wherever they can, which leaves the rest to weights and to gaps in the plan.
    int64_t aimBytes = 0;
    bool stagesWeights = true; // if not, the division counts on no room for them
};

// Empty if no division is estimated to fit.
std::optional<Division> divide(const Dataflow& flow, PassCosts& costs, const StoragePolicy& policy, Budget budget);

} // namespace carina::compile
