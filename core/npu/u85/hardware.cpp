#include "npu/u85/hardware.h"

#include <algorithm>

namespace carina::npu::u85 {

std::span<const Hardware> allHardware() {
    constexpr int kKib = 1024;
    static const std::array<Hardware, 5> kAll{
        {{128, {{1, 2, 8}, {1, 1, 16}}, 8 * kKib, 8 * kKib, 1, {2, 1}, 1024, 1664, 2048, 2048},
         {256, {{2, 2, 8}, {1, 4, 8}, {1, 2, 16}}, 16 * kKib, 16 * kKib, 1, {2, 1}, 1664, 2048, 2048, 2048},
         {512, {{2, 2, 16}, {1, 4, 16}}, 16 * kKib, 32 * kKib, 2, {2, 1}, 2048, 2048, 4096, 4096},
         {1024, {{2, 4, 16}, {2, 2, 32}, {1, 4, 32}}, 16 * kKib, 64 * kKib, 4, {2, 2}, 4096, 4096, 6656, 3328},
         {2048, {{4, 4, 16}, {2, 2, 64}, {1, 4, 64}}, 32 * kKib, 128 * kKib, 4, {4, 2}, 4096, 4096, 8192, 4096}}};
    return kAll;
}

const Hardware& hardwareOf(const Accelerator& accelerator) {
    return *std::ranges::find(allHardware(), accelerator.macsPerCycle, &Hardware::macs);
}

} // namespace carina::npu::u85
