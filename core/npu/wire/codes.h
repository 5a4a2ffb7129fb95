#pragma once

// A command word has its opcode in bits 9:0 and a parameter in bits 31:16. Bit 14 marks a long command, which is
// followed by a payload word; its value is then the parameter above the payload. Short and long commands have separate
// opcode spaces, which `Code` joins into one. Registers keep their values until they are written again.
//
// This is what all families have in common.

#include "npu/operation.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace carina::npu {

constexpr std::uint32_t kLongCommandBit = 1U << 14;
constexpr int kLongCodes = 0x200;
constexpr int kCodeCount = 0x301;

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

    PadTop = 0x100,
    PadLeft = 0x101,
    PadRight = 0x102,
    PadBottom = 0x103,
    IfmDepth = 0x104,
    IfmUpscale = 0x107,
    OfmWidth = 0x111,
    OfmHeight = 0x112,
    OfmDepth = 0x113,
    BlockWidth = 0x115,
    BlockHeight = 0x116,
    BlockDepth = 0x117,
    KernelWidth = 0x120,
    KernelHeight = 0x121,
    KernelStride = 0x122,
    AccumulatorFormat = 0x124,
    Activation = 0x125,
    ActivationMin = 0x126,
    ActivationMax = 0x127,
    WeightRegion = 0x128,
    ScaleRegion = 0x129,
    BlockDependency = 0x12F,
    DmaSourceRegion = 0x130,
    DmaDestinationRegion = 0x131,
    Ifm2Broadcast = 0x180,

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

// Some bits of a register.
struct Field {
    int lowestBit = 0;
    int width = 1;

    [[nodiscard]] constexpr int in(std::int64_t bits) const {
        return static_cast<int>(bits >> lowestBit & ((1 << width) - 1));
    }
    [[nodiscard]] constexpr std::int64_t holding(std::int64_t value) const { return value << lowestBit; }
    // For a field of one bit.
    [[nodiscard]] constexpr bool isSetIn(std::int64_t bits) const { return in(bits) != 0; }
    [[nodiscard]] constexpr std::int64_t set(bool isSet = true) const { return holding(isSet ? 1 : 0); }
};

// The registers of one feature map. The short ones lie at fixed distances from `first`, the long ones from `base0`.
struct MapRegisters {
    Code first;
    Code precision;
    Code zeroPoint;
    Code base0;
    Field size; // In the precision register.

    [[nodiscard]] constexpr Code width0() const { return first + 0xA; }
    [[nodiscard]] constexpr Code height0() const { return first + 0xB; }
    [[nodiscard]] constexpr Code height1() const { return first + 0xC; }
    [[nodiscard]] constexpr Code region() const { return first + 0xF; }
    [[nodiscard]] constexpr Code base(int tile) const { return base0 + tile; }
    [[nodiscard]] constexpr Code strideX() const { return base0 + 4; }
    [[nodiscard]] constexpr Code strideY() const { return base0 + 5; }
    [[nodiscard]] constexpr Code strideC() const { return base0 + 6; }
};
constexpr MapRegisters kIfmRegisters{Code{0x100}, Code{0x105}, Code{0x109}, Code{kLongCodes + 0x00}, {2, 2}};
constexpr MapRegisters kIfm2Registers{Code{0x180}, Code{0x185}, Code{0x189}, Code{kLongCodes + 0x80}, {2, 2}};
constexpr MapRegisters kOfmRegisters{Code{0x110}, Code{0x114}, Code{0x118}, Code{kLongCodes + 0x10}, {1, 2}};

// A field whose values stand for those of an enumeration. A value without an entry is reserved.
template <typename Enum, std::size_t Count>
struct ModeField {
    Field field;
    std::array<std::optional<Enum>, Count> modes;

    [[nodiscard]] constexpr std::optional<Enum> in(std::int64_t bits) const {
        const auto number = static_cast<std::size_t>(field.in(bits));
        return number < Count ? modes[number] : std::nullopt;
    }
    [[nodiscard]] constexpr std::int64_t holding(Enum mode) const {
        return field.holding(std::ranges::find(modes, mode) - modes.begin());
    }
};

// The precision registers. The size of an element has its place in MapRegisters.
constexpr Field kIsSigned{0};
constexpr ModeField<Layout, 2> kLayout{{6, 2}, {Layout::Nhwc, Layout::Bricks}};
constexpr Field kHasOfmScale{8};
// By the logarithm of the size, and then the sign.
constexpr std::array<std::array<ElementType, 2>, 4> kElementTypes{{{ElementType::UInt8, ElementType::Int8},
                                                                   {ElementType::UInt16, ElementType::Int16},
                                                                   {ElementType::UInt32, ElementType::Int32},
                                                                   {ElementType::UInt64, ElementType::Int64}}};

// KERNEL_STRIDE. Strides and dilations are stored less one, and a stride's second bit lies apart from its first.
struct AxisFields {
    Field strideLow;
    Field strideHigh;
    Field dilation;
};
constexpr AxisFields kAlongX{{0}, {6}, {3}};
constexpr AxisFields kAlongY{{1}, {9}, {4}};
constexpr ModeField<Traversal, 2> kTraversal{{2}, {Traversal::DepthFirst, Traversal::PartKernelFirst}};
constexpr Field kSmallSubKernels{5};

// The broadcast registers.
constexpr Field kBroadcastHeight{0};
constexpr Field kBroadcastWidth{1};
constexpr Field kBroadcastDepth{2};

constexpr ModeField<Upscale, 3> kUpscale{{0, 2}, {Upscale::None, Upscale::Nearest, Upscale::Zeros}};
// A scale register has the multiplier below this.
constexpr Field kScaleShift{32, 6};

// The registers of weight or scale streams. Each length follows its base.
struct StreamRegisters {
    Code region;
    Code base0;
    Code base1; // Any further streams follow it.

    [[nodiscard]] constexpr Code base(int stream) const { return stream == 0 ? base0 : base1 + 2 * (stream - 1); }
    [[nodiscard]] constexpr Code length(int stream) const { return base(stream) + 1; }
};
constexpr StreamRegisters kWeightRegisters{Code::WeightRegion, Code{kLongCodes + 0x20}, Code{kLongCodes + 0x90}};
// Only an NPU with two cores has the second.
constexpr StreamRegisters kScaleRegisters{Code::ScaleRegion, Code{kLongCodes + 0x22}, Code{kLongCodes + 0x92}};

// The DMA region registers. The NPU's own memory goes by `kAllCores` in place of a region.
constexpr Field kDmaRegion{0, 3};
constexpr Field kDmaIsShram{8};
constexpr Field kDmaStrideMode{9, 2};
constexpr int kAllCores = 3;

constexpr std::uint64_t kAll16 = 0xFFFF;
constexpr std::uint64_t kAll32 = 0xFFFF'FFFF;
constexpr std::uint64_t kAll40 = 0xFF'FFFF'FFFF;
constexpr std::uint64_t kScaleLengthBits = 0xF'FFFF;

struct CodeInfo {
    enum class Kind : std::uint8_t { Bits, Address, Stride };

    std::string_view name;  // Arm's; empty for a code that does not exist.
    std::uint64_t mask = 0; // The bits that may be set.
    Kind kind = Kind::Bits;
    std::string_view onlyOn; // A product's name, if the others of its family lack it.
};

struct RawCommand {
    Code code = Code::Stop;
    std::uint64_t value = 0;
};

// The commands of one family.
class CodeTable {
public:
    // Starts with those that have the same name and bits in every family.
    CodeTable();

    // Consecutive codes, from `first` on.
    void define(std::size_t first, std::initializer_list<std::string_view> names, std::uint64_t mask,
                CodeInfo::Kind kind = CodeInfo::Kind::Bits, std::string_view onlyOn = {});
    [[nodiscard]] const CodeInfo& operator[](Code code) const { return codes_[static_cast<std::size_t>(code)]; }
    // Reads the command at `position` and moves past it. Fails if it is unknown or cut off.
    RawCommand read(std::span<const std::uint32_t> words, std::size_t& position) const;
    [[nodiscard]] std::string disassemble(std::span<const std::uint32_t> words) const;

private:
    std::array<CodeInfo, kCodeCount> codes_{};
};

} // namespace carina::npu
