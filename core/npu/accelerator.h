#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace carina::npu {

// The three dimensions that an operation sees. There is no batch.
struct Shape3 {
    int height = 1;
    int width = 1;
    int depth = 1;

    [[nodiscard]] constexpr std::int64_t elements() const { return std::int64_t{height} * width * depth; }
    auto operator<=>(const Shape3&) const = default;
};

constexpr int kBankBytes = 1024;     // The shared buffer (SHRAM) is divided into banks.
constexpr int kTableBanks = 2;       // The last banks hold lookup tables.
constexpr int kTableSlotBytes = 256; // An 8-bit table takes one slot.
constexpr int kTableSlots = 8;
constexpr int kBrickDepth = 16; // Channels in an NHCWB16 brick.
constexpr int kSubKernel = 8;   // Larger kernels run in pieces of this height and width.
constexpr int kAlignmentBytes = 16;
constexpr int kMaxCores = 4; // Or weight decoders, each of which has a stream of its own too.
constexpr int kMaxTransfersInFlight = 4;
constexpr int kOperationsInFlight = 2;
constexpr int kMaxBlockDependency = 3;     // That Carina gives an operation.
constexpr int kLongestBlockDependency = 7; // That any NPU takes.
constexpr int kMaxExtent = 65536;          // Of any side of a feature map.

struct Family;

// What all sizes of one NPU have in common.
struct Product {
    std::string_view name; // As it stands in the names of its sizes.
    const Family* family = nullptr;
    std::string_view usualSystem; // Of Arm's.
    int transfersInFlight = 1;
    int longestBlockDependency = kMaxBlockDependency;
    int portWidthBytes = 8;
    int addressBits = 32;
    bool expectsFastMemory = false; // Its drivers keep region 2 in a memory of its own.
    bool runsBesideLinux = false;   // Some chips drive it from full TFLite, through a delegate.
};

const Product& defaultProduct();

// The fixed parameters of one NPU configuration. The default is the Ethos-U55-128.
struct Accelerator {
    std::string_view name = "ethos-u55-128";
    const Product* product = &defaultProduct();
    std::uint32_t configWord = 0x1807; // The driver compares it with the hardware.
    int macsPerCycle = 128;            // Of all cores.
    int cores = 1;
    Shape3 microBlock{1, 2, 8};
    int banks = 24;                 // Of one core. Where tables have a memory of their own, only its banks count.
    std::array<int, 2> buses{1, 1}; // To each of the two memories.
    int transferBufferBytes = 0;    // What a transfer can have on order; 0 if latency does not limit it.

    [[nodiscard]] const Family& family() const { return *product->family; }
    [[nodiscard]] constexpr int firstTableBank() const { return banks - kTableBanks; }
    // Where a table slot lies in SHRAM.
    [[nodiscard]] constexpr int tableAddress(int slot) const {
        return firstTableBank() * kBankBytes + slot * kTableSlotBytes;
    }
    // Whether an operation without a table uses the table banks as buffers, and so destroys the tables.
    [[nodiscard]] constexpr bool sharesTableBanks() const { return banks == 16; }

    bool operator==(const Accelerator&) const = default;
};

// All that Carina compiles for, by product and then by size.
std::span<const Accelerator> accelerators();

// Finds "ethos-u55-128" or "u55-128", in any letter case. Fails for unknown names.
const Accelerator& acceleratorNamed(std::string_view name);

} // namespace carina::npu
