#include "npu/target.h"

namespace carina::npu {

std::string_view nameOf(MemoryKind kind) {
    constexpr std::array kNames{"Sram", "Dram", "OnChipFlash", "OffChipFlash"};
    return kNames[static_cast<std::size_t>(kind)];
}

} // namespace carina::npu
