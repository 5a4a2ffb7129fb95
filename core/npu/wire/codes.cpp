#include "npu/wire/codes.h"
#include "base/diagnostic.h"

#include <fmt/format.h>

namespace carina::npu {

CodeTable::CodeTable() {
    using Kind = CodeInfo::Kind;
    define(0x000, {"STOP", "IRQ"}, kAll16);
    define(0x005, {"POOL"}, 0x7);
    define(0x006, {"ELEMENTWISE"}, 0x3F);
    define(0x010, {"DMA_START"}, 0);
    define(0x013, {"PMU_MASK"}, 0x1);
    define(0x100, {"IFM_PAD_TOP", "IFM_PAD_LEFT"}, 0x7F);
    define(0x102, {"IFM_PAD_RIGHT", "IFM_PAD_BOTTOM"}, 0xFF);
    define(0x104, {"IFM_DEPTH_M1"}, kAll16);
    define(0x107, {"IFM_UPSCALE"}, 0x3);
    define(0x109, {"IFM_ZERO_POINT", "IFM_WIDTH0_M1", "IFM_HEIGHT0_M1", "IFM_HEIGHT1_M1"}, kAll16);
    define(0x10F, {"IFM_REGION"}, 0x7);
    define(0x111, {"OFM_WIDTH_M1", "OFM_HEIGHT_M1", "OFM_DEPTH_M1"}, kAll16);
    define(0x118, {"OFM_ZERO_POINT"}, kAll16);
    define(0x11A, {"OFM_WIDTH0_M1", "OFM_HEIGHT0_M1", "OFM_HEIGHT1_M1"}, kAll16);
    define(0x11F, {"OFM_REGION"}, 0x7);
    define(0x120, {"KERNEL_WIDTH_M1", "KERNEL_HEIGHT_M1"}, kAll16);
    define(0x122, {"KERNEL_STRIDE"}, 0x27F);
    define(0x126, {"ACTIVATION_MIN", "ACTIVATION_MAX"}, kAll16);
    define(0x128, {"WEIGHT_REGION", "SCALE_REGION"}, 0x7);
    define(0x189, {"IFM2_ZERO_POINT", "IFM2_WIDTH0_M1", "IFM2_HEIGHT0_M1", "IFM2_HEIGHT1_M1"}, kAll16);
    define(0x18F, {"IFM2_REGION"}, 0x7);
    define(kLongCodes + 0x00, {"IFM_BASE0", "IFM_BASE1", "IFM_BASE2", "IFM_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x04, {"IFM_STRIDE_X", "IFM_STRIDE_Y", "IFM_STRIDE_C"}, kAll40, Kind::Stride);
    define(kLongCodes + 0x10, {"OFM_BASE0", "OFM_BASE1", "OFM_BASE2", "OFM_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x14, {"OFM_STRIDE_X", "OFM_STRIDE_Y", "OFM_STRIDE_C"}, kAll40, Kind::Stride);
    define(kLongCodes + 0x20, {"WEIGHT_BASE"}, kAll40, Kind::Address);
    define(kLongCodes + 0x21, {"WEIGHT_LENGTH"}, kAll32);
    define(kLongCodes + 0x22, {"SCALE_BASE"}, kAll40, Kind::Address);
    define(kLongCodes + 0x23, {"SCALE_LENGTH"}, kScaleLengthBits);
    define(kLongCodes + 0x30, {"DMA0_SRC", "DMA0_DST", "DMA0_LEN"}, kAll40, Kind::Address);
    define(kLongCodes + 0x80, {"IFM2_BASE0", "IFM2_BASE1", "IFM2_BASE2", "IFM2_BASE3"}, kAll40, Kind::Address);
    define(kLongCodes + 0x84, {"IFM2_STRIDE_X", "IFM2_STRIDE_Y", "IFM2_STRIDE_C"}, kAll40, Kind::Stride);
}

void CodeTable::define(std::size_t first, std::initializer_list<std::string_view> names, std::uint64_t mask,
                       CodeInfo::Kind kind, std::string_view onlyOn) {
    for (const std::string_view name : names) {
        codes_[first++] = {name, mask, kind, onlyOn};
    }
}

RawCommand CodeTable::read(std::span<const std::uint32_t> words, std::size_t& position) const {
    const std::uint32_t word = words[position];
    const bool hasPayload = (word & kLongCommandBit) != 0;
    const std::uint32_t opcode = word & 0xFFFF & ~kLongCommandBit;
    const std::uint32_t index = hasPayload ? opcode + kLongCodes : opcode;
    if (static_cast<int>(index) >= (hasPayload ? kCodeCount : kLongCodes) || codes_[index].name.empty()) {
        fail("stream-syntax", phrase("The command stream has the unknown command {0} at word {1}.",
                                     fmt::format("{:#010x}", word), position));
    }
    RawCommand command{static_cast<Code>(index), word >> 16};
    ++position;
    if (hasPayload) {
        if (position == words.size()) {
            fail("stream-syntax", phrase("The command stream ends in the middle of {0}.", codes_[index].name));
        }
        command.value = command.value << 32 | words[position++];
    }
    return command;
}

std::string CodeTable::disassemble(std::span<const std::uint32_t> words) const {
    std::string lines;
    for (std::size_t position = 0; position < words.size();) {
        const RawCommand command = read(words, position);
        const std::string_view name = (*this)[command.code].name;
        lines += isLong(command.code) ? fmt::format("{} {:#x}\n", name, command.value)
                                      : fmt::format("{} {}\n", name, command.value);
    }
    return lines;
}

} // namespace carina::npu
