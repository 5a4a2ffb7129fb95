#include "npu/u55/registers.h"

#include "base/diagnostic.h"
#include "npu/u55/commands.h"

#include <fmt/format.h>

#include <array>

namespace carina::npu::u55 {
namespace {

using Kind = CodeInfo::Kind;
using Product = CodeInfo::Product;

constexpr std::uint64_t kAll16 = 0xFFFF;
constexpr std::uint64_t kAll32 = 0xFFFF'FFFF;
constexpr std::uint64_t kAll40 = 0xFF'FFFF'FFFF;
constexpr std::uint64_t kScaleBits = 0x3F'FFFF'FFFF;
constexpr std::uint64_t kScaleLengthBits = 0xF'FFFF;

constexpr std::array<CodeInfo, kCodeCount> makeTable() {
    std::array<CodeInfo, kCodeCount> table{};
    // Consecutive codes, from `first` on.
    const auto define = [&](std::size_t first, std::initializer_list<std::string_view> names, std::uint64_t mask,
                            Kind kind = Kind::Bits, Product product = Product::Both) {
        for (const std::string_view name : names) {
            table[first++] = {name, mask, kind, product};
        }
    };
    define(0x000, {"STOP", "IRQ"}, kAll16);
    define(0x002, {"CONV", "DEPTHWISE"}, 0);
    define(0x005, {"POOL"}, 0x7);
    define(0x006, {"ELEMENTWISE"}, 0x3F);
    define(0x010, {"DMA_START"}, 0);
    define(0x011, {"DMA_WAIT"}, 0x1);
    define(0x012, {"KERNEL_WAIT"}, 0x3);
    define(0x013, {"PMU_MASK"}, 0x1);

    define(0x100, {"IFM_PAD_TOP", "IFM_PAD_LEFT"}, 0x7F);
    define(0x102, {"IFM_PAD_RIGHT", "IFM_PAD_BOTTOM"}, 0xFF);
    define(0x104, {"IFM_DEPTH_M1"}, kAll16);
    define(0x105, {"IFM_PRECISION"}, 0xC3CD);
    define(0x107, {"IFM_UPSCALE"}, 0x3);
    define(0x109, {"IFM_ZERO_POINT", "IFM_WIDTH0_M1", "IFM_HEIGHT0_M1", "IFM_HEIGHT1_M1"}, kAll16);
    define(0x10D, {"IFM_IB_END"}, 0x3F);
    define(0x10F, {"IFM_REGION"}, 0x7);
    define(0x111, {"OFM_WIDTH_M1", "OFM_HEIGHT_M1", "OFM_DEPTH_M1"}, kAll16);
    define(0x114, {"OFM_PRECISION"}, 0xC1C7);
    define(0x115, {"OFM_BLK_WIDTH_M1"}, 0x3F);
    define(0x116, {"OFM_BLK_HEIGHT_M1"}, 0x1F);
    define(0x117, {"OFM_BLK_DEPTH_M1"}, 0x7F);
    define(0x118, {"OFM_ZERO_POINT"}, kAll16);
    define(0x11A, {"OFM_WIDTH0_M1", "OFM_HEIGHT0_M1", "OFM_HEIGHT1_M1"}, kAll16);
    define(0x11F, {"OFM_REGION"}, 0x7);
    define(0x120, {"KERNEL_WIDTH_M1", "KERNEL_HEIGHT_M1"}, kAll16);
    define(0x122, {"KERNEL_STRIDE"}, 0x27F);
    define(0x123, {"PARALLEL_MODE"}, 0x1, Kind::Bits, Product::U65);
    define(0x124, {"ACC_FORMAT"}, 0x3);
    define(0x125, {"ACTIVATION"}, 0x701F);
    define(0x126, {"ACTIVATION_MIN", "ACTIVATION_MAX"}, kAll16);
    define(0x128, {"WEIGHT_REGION", "SCALE_REGION"}, 0x7);
    define(0x12D, {"AB_START"}, 0x3F);
    define(0x12F, {"BLOCKDEP"}, 0x3);
    define(0x130, {"DMA0_SRC_REGION", "DMA0_DST_REGION"}, 0x707);
    define(0x132, {"DMA0_SIZE0", "DMA0_SIZE1"}, kAll16, Kind::Bits, Product::U65);
    define(0x180, {"IFM2_BROADCAST"}, 0xC7);
    define(0x181, {"IFM2_SCALAR"}, kAll16);
    define(0x185, {"IFM2_PRECISION"}, 0xCD);
    define(0x189, {"IFM2_ZERO_POINT", "IFM2_WIDTH0_M1", "IFM2_HEIGHT0_M1", "IFM2_HEIGHT1_M1"}, kAll16);
    define(0x18D, {"IFM2_IB_START"}, 0x3F);
    define(0x18F, {"IFM2_REGION"}, 0x7);

    define(kLongCodes + 0x00, {"IFM_BASE0", "IFM_BASE1", "IFM_BASE2", "IFM_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x04, {"IFM_STRIDE_X", "IFM_STRIDE_Y", "IFM_STRIDE_C"}, kAll40, Kind::Stride);
    define(kLongCodes + 0x10, {"OFM_BASE0", "OFM_BASE1", "OFM_BASE2", "OFM_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x14, {"OFM_STRIDE_X", "OFM_STRIDE_Y", "OFM_STRIDE_C"}, kAll40, Kind::Stride);
    define(kLongCodes + 0x20, {"WEIGHT_BASE"}, kAll40, Kind::Address);
    define(kLongCodes + 0x21, {"WEIGHT_LENGTH"}, kAll32);
    define(kLongCodes + 0x22, {"SCALE_BASE"}, kAll40, Kind::Address);
    define(kLongCodes + 0x23, {"SCALE_LENGTH"}, kScaleLengthBits);
    define(kLongCodes + 0x24, {"OFM_SCALE", "OPA_SCALE"}, kScaleBits);
    define(kLongCodes + 0x26, {"OPB_SCALE"}, kAll16);
    define(kLongCodes + 0x30, {"DMA0_SRC", "DMA0_DST", "DMA0_LEN"}, kAll40, Kind::Address);
    define(kLongCodes + 0x33, {"DMA0_SKIP0", "DMA0_SKIP1"}, kAll40, Kind::Stride, Product::U65);
    define(kLongCodes + 0x80, {"IFM2_BASE0", "IFM2_BASE1", "IFM2_BASE2", "IFM2_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x84, {"IFM2_STRIDE_X", "IFM2_STRIDE_Y", "IFM2_STRIDE_C"}, kAll40, Kind::Stride);
    define(kLongCodes + 0x90, {"WEIGHT1_BASE"}, kAll40, Kind::Address, Product::U65);
    define(kLongCodes + 0x91, {"WEIGHT1_LENGTH"}, kAll32, Kind::Bits, Product::U65);
    define(kLongCodes + 0x92, {"SCALE1_BASE"}, kAll40, Kind::Address, Product::U65);
    define(kLongCodes + 0x93, {"SCALE1_LENGTH"}, kScaleLengthBits, Kind::Bits, Product::U65);
    define(kLongCodes + 0xA0,
           {"USER_DEFINED0", "USER_DEFINED1", "USER_DEFINED2", "USER_DEFINED3", "USER_DEFINED4", "USER_DEFINED5",
            "USER_DEFINED6", "USER_DEFINED7"},
           kAll32, Kind::Bits, Product::U55);
    return table;
}

constexpr std::array<CodeInfo, kCodeCount> kTable = makeTable();

} // namespace

const CodeInfo& infoOf(Code code) {
    return kTable[static_cast<std::size_t>(code)];
}

RawCommand readCommand(std::span<const std::uint32_t> words, std::size_t& position) {
    const std::uint32_t word = words[position];
    const bool hasPayload = (word & kLongCommandBit) != 0;
    const std::uint32_t opcode = word & 0xFFFF & ~kLongCommandBit;
    const std::uint32_t index = hasPayload ? opcode + kLongCodes : opcode;
    if (static_cast<int>(index) >= (hasPayload ? kCodeCount : kLongCodes) || kTable[index].name.empty()) {
        fail("stream-syntax", phrase("The command stream has the unknown command {0} at word {1}.",
                                     fmt::format("{:#010x}", word), position));
    }
    RawCommand command{static_cast<Code>(index), word >> 16};
    ++position;
    if (hasPayload) {
        if (position == words.size()) {
            fail("stream-syntax", phrase("The command stream ends in the middle of {0}.", kTable[index].name));
        }
        command.value = command.value << 32 | words[position++];
    }
    return command;
}

std::string disassemble(std::span<const std::uint32_t> words) {
    std::string lines;
    for (std::size_t position = 0; position < words.size();) {
        const RawCommand command = readCommand(words, position);
        const std::string_view name = infoOf(command.code).name;
        lines += isLong(command.code) ? fmt::format("{} {:#x}\n", name, command.value)
                                      : fmt::format("{} {}\n", name, command.value);
    }
    return lines;
}

} // namespace carina::npu::u55
