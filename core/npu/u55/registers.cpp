#include "npu/u55/registers.h"
#include "npu/u55/commands.h"

namespace carina::npu::u55 {
namespace {

CodeTable makeTable() {
    using Kind = CodeInfo::Kind;
    constexpr std::uint64_t kScaleBits = 0x3F'FFFF'FFFF;
    CodeTable table;
    table.define(0x002, {"CONV", "DEPTHWISE"}, 0);
    table.define(0x011, {"DMA_WAIT"}, 0x1);
    table.define(0x012, {"KERNEL_WAIT"}, 0x3);
    table.define(0x105, {"IFM_PRECISION"}, 0xC3CD);
    table.define(0x10D, {"IFM_IB_END"}, 0x3F);
    table.define(0x114, {"OFM_PRECISION"}, 0xC1C7);
    table.define(0x115, {"OFM_BLK_WIDTH_M1"}, 0x3F);
    table.define(0x116, {"OFM_BLK_HEIGHT_M1"}, 0x1F);
    table.define(0x117, {"OFM_BLK_DEPTH_M1"}, 0x7F);
    table.define(0x123, {"PARALLEL_MODE"}, 0x1, Kind::Bits, "u65");
    table.define(0x124, {"ACC_FORMAT"}, 0x3);
    table.define(0x125, {"ACTIVATION"}, 0x701F);
    table.define(0x12D, {"AB_START"}, 0x3F);
    table.define(0x12F, {"BLOCKDEP"}, 0x3);
    table.define(0x130, {"DMA0_SRC_REGION", "DMA0_DST_REGION"}, 0x707);
    table.define(0x132, {"DMA0_SIZE0", "DMA0_SIZE1"}, kAll16, Kind::Bits, "u65");
    table.define(0x180, {"IFM2_BROADCAST"}, 0xC7);
    table.define(0x181, {"IFM2_SCALAR"}, kAll16);
    table.define(0x185, {"IFM2_PRECISION"}, 0xCD);
    table.define(0x18D, {"IFM2_IB_START"}, 0x3F);
    table.define(kLongCodes + 0x24, {"OFM_SCALE", "OPA_SCALE"}, kScaleBits);
    table.define(kLongCodes + 0x26, {"OPB_SCALE"}, kAll16);
    table.define(kLongCodes + 0x33, {"DMA0_SKIP0", "DMA0_SKIP1"}, kAll40, Kind::Stride, "u65");
    table.define(kLongCodes + 0x90, {"WEIGHT1_BASE"}, kAll40, Kind::Address, "u65");
    table.define(kLongCodes + 0x91, {"WEIGHT1_LENGTH"}, kAll32, Kind::Bits, "u65");
    table.define(kLongCodes + 0x92, {"SCALE1_BASE"}, kAll40, Kind::Address, "u65");
    table.define(kLongCodes + 0x93, {"SCALE1_LENGTH"}, kScaleLengthBits, Kind::Bits, "u65");
    table.define(kLongCodes + 0xA0,
                 {"USER_DEFINED0", "USER_DEFINED1", "USER_DEFINED2", "USER_DEFINED3", "USER_DEFINED4", "USER_DEFINED5",
                  "USER_DEFINED6", "USER_DEFINED7"},
                 kAll32, Kind::Bits, "u55");
    return table;
}

} // namespace

const CodeTable& codes() {
    static const CodeTable table = makeTable();
    return table;
}

std::string disassemble(std::span<const std::uint32_t> words) {
    return codes().disassemble(words);
}

} // namespace carina::npu::u55
