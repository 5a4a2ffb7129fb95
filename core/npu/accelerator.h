#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace carina::npu {

/// The three dimensions that an operation sees. There is no batch.
struct Shape3 {
    int height = 1;
    int width = 1;
    int depth = 1;

    [[nodiscard]] constexpr std::int64_t elements() const { return std::int64_t{height} * width * depth; }
    bool operator==(const Shape3&) const = default;
};

constexpr int kBankBytes = 1024;     ///< The shared buffer (SHRAM) is divided into banks.
constexpr int kOutputBanks = 2;      ///< The first banks belong to the output stage.
constexpr int kTableBanks = 2;       ///< The last banks hold lookup tables.
constexpr int kTableSlotBytes = 256; ///< An 8-bit table takes one slot.
constexpr int kTableSlots = 8;
constexpr int kBrickDepth = 16; ///< Channels in an NHCWB16 brick.
constexpr int kSubKernel = 8;   ///< Larger kernels run in pieces of this height and width.
constexpr int kAlignmentBytes = 16;
constexpr int kMaxCores = 2;
constexpr int kOperationsInFlight = 2;
constexpr int kMaxBlockDependency = 3;
constexpr int kMaxExtent = 65536; ///< Of any side of a feature map.
constexpr int kMaxStride = 3;
constexpr Shape3 kMaxBlock{32, 64, 128};

/// The fixed parameters of one NPU configuration. The default is the Ethos-U55-128.
struct Accelerator {
    std::string_view name = "ethos-u55-128";
    bool isU65 = false;
    int macsPerCycle = 128; ///< Of all cores.
    int cores = 1;
    Shape3 microBlock{1, 2, 8};
    int banks = 24;               ///< Of one core.
    int ifmGranuleBanks = 4;      ///< For 8- and 16-bit input; twice this for 32-bit input.
    int accumulator32Granule = 8; ///< In banks.
    int accumulator40Granule = 12;

    [[nodiscard]] constexpr int firstTableBank() const { return banks - kTableBanks; }
    /// Where a table slot lies in SHRAM.
    [[nodiscard]] constexpr int tableAddress(int slot) const {
        return firstTableBank() * kBankBytes + slot * kTableSlotBytes;
    }
    /// Whether an operation without a table uses the table banks as buffers, and so destroys the tables.
    [[nodiscard]] constexpr bool sharesTableBanks() const { return banks == 16; }
    [[nodiscard]] constexpr int transfersInFlight() const { return isU65 ? 2 : 1; }
    [[nodiscard]] constexpr int portWidthBytes() const { return isU65 ? 16 : 8; }
    [[nodiscard]] constexpr int addressBits() const { return isU65 ? 40 : 32; }
    /// The word that the driver compares with the hardware.
    [[nodiscard]] std::uint32_t configWord() const;

    bool operator==(const Accelerator&) const = default;
};

/// The six accelerators, smallest first.
std::span<const Accelerator> accelerators();

/// Finds "ethos-u55-128" or "u55-128", in any letter case. Fails for an Ethos-U85 and for unknown names.
const Accelerator& acceleratorNamed(std::string_view name);

} // namespace carina::npu
