#pragma once

#include "npu/accelerator.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carina::npu {

// A command stream addresses memory as an offset in a region; the driver says where each region starts.
constexpr int kConstantRegion = 0;
constexpr int kScratchRegion = 1;
constexpr int kFastScratchRegion = 2;
constexpr int kRegionCount = 8;
// Stands in for a region number when a transfer writes or reads the NPU's own shared buffer.
constexpr int kShramRegion = 8;
// And these for the buffers in which an operation hands its result to the next, and for no storage at all.
constexpr int kFirstChainRegion = 9;
constexpr int kChainBuffers = 3;
constexpr int kNoRegion = kFirstChainRegion + kChainBuffers;

constexpr bool isMemory(int region) {
    return region < kFirstChainRegion;
}

constexpr bool isChained(int region) {
    return !isMemory(region) && region != kNoRegion;
}

constexpr int kPortCount = 2;

enum class MemoryKind : std::uint8_t { Sram, Dram, OnChipFlash, OffChipFlash };

// The spelling of configuration files: "Sram", "OffChipFlash".
std::string_view nameOf(MemoryKind kind);

// What lies behind one AXI port.
struct Memory {
    MemoryKind kind = MemoryKind::Sram;
    double clockScale = 1.0; // Share of the port's full rate that the memory sustains.
    int burstBytes = 32;
    int readLatencyCycles = 32;
    int writeLatencyCycles = 32;
    int maxReads = 0; // Outstanding transactions that the memory accepts; 0 when it sets no limit.
    int maxWrites = 0;
    int portsUsed = 0; // Of the NPU's buses to it; 0 for all.

    // As in a simulator with no timing adapters, where only the bus is a limit.
    [[nodiscard]] bool isIdeal() const { return readLatencyCycles + writeLatencyCycles == 0 && maxWrites > 0; }
    bool operator==(const Memory&) const = default;
};

// A clock and two memories. The default is Arm's Ethos_U55_High_End_Embedded.
struct System {
    std::string name = "Ethos_U55_High_End_Embedded";
    double clockHz = 500e6;
    std::array<Memory, kPortCount> ports{Memory{MemoryKind::Sram, 1.0, 32, 32, 32, 4, 4},
                                         Memory{MemoryKind::OffChipFlash, 0.125, 128, 64, 0, 2, 0}};

    bool operator==(const System&) const = default;
};

// Which port serves the constants, the arena and the cache. The default is Shared_Sram.
struct MemoryMode {
    std::string name = "Shared_Sram";
    int constantPort = 1;
    int arenaPort = 0;
    int cachePort = 0;
    // The SRAM that the mode offers: for the cache if there is one, else for the arena.
    std::optional<std::int64_t> arenaCacheBytes;

    bool operator==(const MemoryMode&) const = default;
};

// All that a compile needs to know of the hardware.
struct Target {
    Accelerator accelerator;
    System system;
    MemoryMode memoryMode;

    // Dedicated_Sram: the arena is in slow memory, and region 2 is a separate SRAM.
    [[nodiscard]] bool hasFastScratch() const { return memoryMode.cachePort != memoryMode.arenaPort; }
    // Whether constants lie behind another port than the SRAM, so that staging them can pay.
    [[nodiscard]] bool stagesWeights() const { return memoryMode.constantPort != memoryMode.cachePort; }
    // Where staged weights go.
    [[nodiscard]] int stagingRegion() const { return hasFastScratch() ? kFastScratchRegion : kScratchRegion; }
    [[nodiscard]] int portOf(int region) const {
        if (region == kConstantRegion) {
            return memoryMode.constantPort;
        }
        return region == kFastScratchRegion ? memoryMode.cachePort : memoryMode.arenaPort;
    }
    [[nodiscard]] const Memory& memoryAt(int port) const { return system.ports[static_cast<std::size_t>(port)]; }
    [[nodiscard]] const Memory& memoryOf(int region) const { return memoryAt(portOf(region)); }
    [[nodiscard]] int busesAt(int port) const {
        const int all = accelerator.buses[static_cast<std::size_t>(port)];
        return memoryAt(port).portsUsed > 0 ? std::min(memoryAt(port).portsUsed, all) : all;
    }
    // The time that reads take when the reader can have only `bufferBytes` on order, and the memory only so many
    // bursts.
    [[nodiscard]] double roundTripCycles(int port, double sizeBytes, double bursts, int bufferBytes) const;
    // The peak rate of a port.
    [[nodiscard]] double bytesPerCycle(int port) const {
        return accelerator.product->portWidthBytes * busesAt(port) * memoryAt(port).clockScale;
    }
    [[nodiscard]] double seconds(std::int64_t cycles) const { return static_cast<double>(cycles) / system.clockHz; }

    bool operator==(const Target&) const = default;
};

} // namespace carina::npu
