#pragma once

// Decides which weights are copied from flash to SRAM, to where, and how early.
//
// The feature maps are planned first; staged weights then take whatever SRAM those leave idle. Transfers are made in
// the order in which they are needed, each as soon as the one before is done and some hole stays free until its use. So
// layers that wait for the MACs fetch the weights of later layers that would wait for flash.

#include "compile/schedule/dataflow.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace carina::compile {

struct StagedWeights {
    ChunkIndex chunk;
    StepIndex reservedFor{kNone}; // a reserved place lasts for one step, even if another has the same weights

    bool operator==(const StagedWeights&) const = default;
    bool operator<(const StagedWeights& other) const {
        return std::pair<int, int>(chunk, reservedFor) < std::pair<int, int>(other.chunk, other.reservedFor);
    }
};

// What a part asks of the staging. It is one NPU operation, or a CPU operator, in the order of issue.
struct Demand {
    bool opensCall = false;               // nothing is fetched or kept across the start of an `ethos-u` operator
    std::optional<StagedWeights> weights; // empty if they cannot be staged
    int64_t sizeBytes = 0;
    std::optional<int64_t> reservedAddress; // if the plan has a place for them
    int64_t stagedCycles = 0;
    int64_t directCycles = 0;
    int64_t directFlashCycles = 0;
    int64_t transferCycles = 0;
    std::optional<int> tableFreeAfter; // if it loads a table: the last demand that uses those slots, or -1
    int64_t tableCycles = 0;
};

// Bytes that the plan uses during the demands from `begin` up to `end`.
struct Occupied {
    int64_t address = 0;
    int64_t sizeBytes = 0;
    int begin = 0;
    int end = 0;
};

struct Supply {
    std::optional<int64_t> address;   // empty: the weights are read from flash
    std::optional<int> weightsBefore; // if they need a transfer: the demand that it is issued in front of
    int lastUse = 0;                  // of what that transfer brings
    int tableBefore = 0;
};

struct StagingRoom {
    int64_t plannedBytes = 0; // `occupied` lies below this
    int64_t sizeBytes = 0;
    int lookAhead = 0; // in demands
};

// One for each demand. `occupied` is in order of `begin`. Transfers keep the order of their demands, tables first.
std::vector<Supply> stageWeights(std::span<const Demand> demands, std::span<const Occupied> occupied, StagingRoom room);

} // namespace carina::compile
