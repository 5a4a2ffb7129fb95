#pragma once

// A command word has its opcode in bits 9:0 and a parameter in bits 31:16. Bit 14 marks a long command, which is
// followed by a payload word; its value is then the parameter above the payload. Short and long commands have separate
// opcode spaces, which `Code` joins into one. Registers keep their values until they are written again.

#include "npu/operation.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace carina::npu {

constexpr std::uint32_t kLongCommandBit = 1U << 14;
constexpr int kLongCodes = 0x200;
constexpr int kCodeCount = 0x300;
/// In a DMA region register: the shared buffer, with a mask of cores in place of the region.
constexpr int kShramOfAllCores = 0x103;

enum class Code : std::uint16_t {
    Stop = 0x000,
    Irq = 0x001,
    Conv = 0x002,
    Depthwise = 0x003,
    Pool = 0x005,
    Elementwise = 0x006,
    DmaStart = 0x010,
    DmaWait = 0x011,
    KernelWait = 0x012,
    PmuMask = 0x013,

    PadTop = 0x100,
    PadLeft = 0x101,
    PadRight = 0x102,
    PadBottom = 0x103,
    IfmDepth = 0x104,
    IfmUpscale = 0x107,
    IfmEndBank = 0x10D,
    OfmWidth = 0x111,
    OfmHeight = 0x112,
    OfmDepth = 0x113,
    BlockWidth = 0x115,
    BlockHeight = 0x116,
    BlockDepth = 0x117,
    KernelWidth = 0x120,
    KernelHeight = 0x121,
    KernelStride = 0x122,
    ParallelMode = 0x123,
    AccumulatorFormat = 0x124,
    Activation = 0x125,
    ActivationMin = 0x126,
    ActivationMax = 0x127,
    WeightRegion = 0x128,
    ScaleRegion = 0x129,
    AccumulatorStartBank = 0x12D,
    BlockDependency = 0x12F,
    DmaSourceRegion = 0x130,
    DmaDestinationRegion = 0x131,
    Ifm2Broadcast = 0x180,
    Ifm2Scalar = 0x181,
    Ifm2StartBank = 0x18D,

    OfmScale = kLongCodes + 0x24,
    OperandAScale = kLongCodes + 0x25,
    OperandBScale = kLongCodes + 0x26,
    DmaSource = kLongCodes + 0x30,
    DmaDestination = kLongCodes + 0x31,
    DmaLength = kLongCodes + 0x32,
};

constexpr Code operator+(Code code, int distance) {
    return static_cast<Code>(static_cast<int>(code) + distance);
}
constexpr bool isLong(Code code) {
    return static_cast<int>(code) >= kLongCodes;
}

/// The registers of one feature map. The short ones lie at fixed distances from `first`, the long ones from `base0`.
struct MapRegisters {
    Code first;
    Code precision;
    Code zeroPoint;
    Code base0;
    int sizeShift; ///< Of the element size in the precision register.

    [[nodiscard]] constexpr Code width0() const { return first + 0xA; }
    [[nodiscard]] constexpr Code height0() const { return first + 0xB; }
    [[nodiscard]] constexpr Code height1() const { return first + 0xC; }
    [[nodiscard]] constexpr Code region() const { return first + 0xF; }
    [[nodiscard]] constexpr Code base(int tile) const { return base0 + tile; }
    [[nodiscard]] constexpr Code strideX() const { return base0 + 4; }
    [[nodiscard]] constexpr Code strideY() const { return base0 + 5; }
    [[nodiscard]] constexpr Code strideC() const { return base0 + 6; }
};
constexpr MapRegisters kIfmRegisters{Code{0x100}, Code{0x105}, Code{0x109}, Code{kLongCodes + 0x00}, 2};
constexpr MapRegisters kIfm2Registers{Code{0x180}, Code{0x185}, Code{0x189}, Code{kLongCodes + 0x80}, 2};
constexpr MapRegisters kOfmRegisters{Code{0x110}, Code{0x114}, Code{0x118}, Code{kLongCodes + 0x10}, 1};

/// The registers of the weight or scale streams. Each length follows its base.
struct StreamRegisters {
    Code region;
    Code base0;

    [[nodiscard]] constexpr Code base(int core) const { return base0 + core * 0x70; }
    [[nodiscard]] constexpr Code length(int core) const { return base(core) + 1; }
};
constexpr StreamRegisters kWeightRegisters{Code::WeightRegion, Code{kLongCodes + 0x20}};
constexpr StreamRegisters kScaleRegisters{Code::ScaleRegion, Code{kLongCodes + 0x22}};

// Values of the ACTIVATION register's function field.
constexpr int kTanhFunction = 3;
constexpr int kSigmoidFunction = 4;
constexpr int kFirstTableFunction = 16;

struct CodeInfo {
    enum class Kind : std::uint8_t { Bits, Address, Stride };
    enum class Product : std::uint8_t { Both, U55, U65 };

    std::string_view name;  ///< Arm's; empty for a code that does not exist.
    std::uint64_t mask = 0; ///< The bits that may be set.
    Kind kind = Kind::Bits;
    Product product = Product::Both;
};
const CodeInfo& infoOf(Code code);

struct RawCommand {
    Code code = Code::Stop;
    std::uint64_t value = 0;
};
/// Reads the command at `position` and moves past it. Fails if it is unknown or cut off.
RawCommand readCommand(std::span<const std::uint32_t> words, std::size_t& position);

/// The bytes that `encodeCommands` spends on each command of a stream.
std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator);

} // namespace carina::npu
