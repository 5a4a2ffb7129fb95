#pragma once

#include "npu/operation.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace carina::npu {

// What can set the pace.
enum class Unit : std::uint8_t {
    Mac,
    WeightDecoder,
    OutputStage,
    Port0, // `Target::memoryAt` says which memory that is.
    Port1,
    Latency, // Too little work to fill the pipeline.
};

// For JSON and CSV: "mac", "weight_decoder", "output_stage", "port0", "port1", "latency".
std::string_view nameOf(Unit unit);

inline Unit portUnit(std::size_t port) {
    return port == 0 ? Unit::Port0 : Unit::Port1;
}

inline std::int64_t wholeCycles(double value) {
    // A damaged stream can ask for more than any sum of these could hold.
    constexpr double kLimit = 1e12;
    const double bounded = std::min(value, kLimit);
    const auto whole = static_cast<std::int64_t>(bounded);
    return static_cast<double>(whole) < bounded ? whole + 1 : whole;
}

struct PortLoad {
    std::int64_t readBytes = 0; // In whole bus beats.
    std::int64_t writeBytes = 0;
    std::int64_t busyCycles = 0;
};

// The estimate for one command that has the memory to itself.
struct Cost {
    std::int64_t cycles = 0; // From the first fetch to the last write: the slowest unit, plus fill and drain.
    // The part of `cycles` before the first block is computed, and after the last one is. With a high enough
    // block dependency, one operation's fill overlaps the end of the operation before it.
    std::int64_t fillCycles = 0;
    std::int64_t drainCycles = 0;
    std::int64_t macCycles = 0; // The MAC array, with its waits for the weight decoder.
    std::int64_t outputCycles = 0;
    std::array<PortLoad, kPortCount> ports{};
    Unit limit = Unit::Latency;
};

Cost transferCost(const Dma& transfer, const Target& target);

struct TimelineEntry {
    std::int64_t startCycle = 0;
    std::int64_t endCycle = 0;
    // This command's share of the total. An operation has the time by which it moves the end of the work on; a
    // transfer has the time that operations stand idle for it; a wait has none. The shares add up to the total.
    std::int64_t chargedCycles = 0;
    Cost cost; // Alone; its `limit` allows for transfers that compete for a port.
    int tag = kNoTag;
};

struct Timeline {
    std::vector<TimelineEntry> entries; // One for each command of the stream.
    std::int64_t totalCycles = 0;
    std::array<PortLoad, kPortCount> ports{}; // The fetch of the commands included.
};

// Plays a stream through the two queues, with its waits, block dependencies and shared ports, in linear time.
Timeline timeline(const Stream& stream, const Target& target);

} // namespace carina::npu
