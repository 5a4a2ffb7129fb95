#pragma once

#include "base/diagnostic.h"

#include <cstdint>
#include <span>
#include <vector>

// Places blocks of memory in one arena. It knows sizes and lifetimes, and nothing of tensors.
namespace carina::plan {

constexpr int64_t kAlignment = 16;

// Bytes of a block that are in use during the steps from `begin` up to but not including `end`.
struct Piece {
    int64_t offset = 0; // from the start of the block
    int64_t sizeBytes = 0;
    int begin = 0;
    int end = 0;
};

// What must stay together. A plain tensor is one piece; one that is filled and freed row by row is a staircase of
// them, and other blocks may nest into its steps.
struct Block {
    std::vector<Piece> pieces;
    int64_t alignment = kAlignment; // a power of two, and no less than that
};

struct Plan {
    std::vector<int64_t> offsets; // one for each block
    int64_t sizeBytes = 0;
};

// From its start to the end of its highest piece, rounded up to kAlignment.
int64_t extentOf(const Block& block);

// The most bytes in use during one step. No plan is smaller.
int64_t peakBytes(std::span<const Block> blocks);

// The smallest arena found; the search ends early at `goodEnoughBytes`. Effort is counted in steps, never in seconds.
Plan planArena(std::span<const Block> blocks, int64_t goodEnoughBytes = 0);

// Empty when the plan is sound. Shares no code with planArena.
std::vector<Diagnostic> checkPlan(std::span<const Block> blocks, const Plan& plan);

} // namespace carina::plan
