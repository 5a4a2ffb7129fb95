#include "npu/u85/registers.h"
#include "npu/u85/commands.h"

namespace carina::npu::u85 {
namespace {

CodeTable makeTable() {
    using Kind = CodeInfo::Kind;
    CodeTable table;
    table.define(0x002, {"CONV"}, 0x1);
    table.define(0x003, {"DEPTHWISE"}, 0);
    table.define(0x007, {"RESIZE"}, 0x3);
    table.define(0x011, {"DMA_WAIT"}, 0x3);
    table.define(0x012, {"KERNEL_WAIT"}, 0x1);
    table.define(0x105, {"IFM_PRECISION"}, 0xC0CD);
    table.define(0x108, {"IFM_BROADCAST"}, 0xF);
    table.define(0x114, {"OFM_PRECISION"}, 0xFFC7);
    table.define(0x115, {"OFM_BLK_WIDTH_M1", "OFM_BLK_HEIGHT_M1"}, 0x7F);
    table.define(0x117, {"OFM_BLK_DEPTH_M1"}, 0x3FF);
    table.define(0x124, {"ACC_FORMAT"}, 0x773);
    table.define(0x125, {"ACTIVATION"}, 0x10FF);
    table.define(0x12A, {"RESIZE_X_SCALE_N_M1", "RESIZE_Y_SCALE_N_M1"}, 0x7FF);
    table.define(0x12C, {"RESIZE_X_OFFSET", "RESIZE_Y_OFFSET"}, 0xFFF);
    table.define(0x12E, {"WEIGHT_FORMAT"}, 0x11);
    table.define(0x12F, {"BLOCKDEP"}, 0x7);
    table.define(0x130, {"DMA0_SRC_REGION"}, 0xF07);
    table.define(0x131, {"DMA0_DST_REGION"}, 0x907);
    table.define(0x132, {"DMA0_SIZE0", "DMA0_SIZE1"}, kAll16);
    table.define(0x134, {"DMA0_IDX_REGION"}, 0x7);
    table.define(0x180, {"IFM2_BROADCAST"}, 0xF);
    table.define(0x185, {"IFM2_PRECISION"}, 0xC0CD);

    table.define(kLongCodes + 0x24, {"OFM_SCALE"}, 0xE7FF'7FFF'FFFF);
    table.define(kLongCodes + 0x25, {"IFM_SCALE", "IFM2_SCALE"}, 0x27FF'7FFF'FFFF);
    table.define(kLongCodes + 0x27, {"OP_SCALAR"}, kAll32);
    table.define(kLongCodes + 0x33, {"DMA0_SRC_STRIDE0", "DMA0_SRC_STRIDE1", "DMA0_DST_STRIDE0", "DMA0_DST_STRIDE1"},
                 kAll40, Kind::Stride);
    table.define(kLongCodes + 0x37, {"DMA0_IDX"}, kAll40, Kind::Address);
    table.define(kLongCodes + 0x38, {"DMA0_IDX_MAX"}, 0x7FFF'FFFF);
    table.define(kLongCodes + 0x39, {"DMA0_IDX_SKIP1"}, kAll40, Kind::Stride);
    table.define(kLongCodes + 0x90, {"WEIGHT1_BASE"}, kAll40, Kind::Address);
    table.define(kLongCodes + 0x91, {"WEIGHT1_LENGTH"}, kAll32);
    table.define(kLongCodes + 0x92, {"WEIGHT2_BASE"}, kAll40, Kind::Address);
    table.define(kLongCodes + 0x93, {"WEIGHT2_LENGTH"}, kAll32);
    table.define(kLongCodes + 0x94, {"WEIGHT3_BASE"}, kAll40, Kind::Address);
    table.define(kLongCodes + 0x95, {"WEIGHT3_LENGTH"}, kAll32);
    table.define(kLongCodes + 0x96, {"RESIZE_X_STEP", "RESIZE_Y_STEP"}, 0x7FFF'07FF'07FF);
    table.define(kLongCodes + 0x100, {"BRANCH"}, 0x1'FFFF'FFFF);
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

} // namespace carina::npu::u85
