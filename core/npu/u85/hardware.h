#pragma once

#include "npu/operation.h"

#include <span>

namespace carina::npu::u85 {

constexpr Shape3 kMaxBlock{128, 128, 1024};
constexpr int kMaxStride = 3;

// What differs between the five sizes.
struct Hardware {
    int macs = 0;
    std::vector<Shape3> microBlocks; // The shallow ones first.
    int inputBufferBytes = 0;
    int accumulatorBytes = 0;
    int decoders = 1;
    std::array<int, 2> buses{};
    // What each reader can have on order.
    int copyBytes = 0; // Transfers, and elementwise inputs.
    int inputBytes = 0;
    int weightBytes = 0;
    int fastWeightBytes = 0;

    [[nodiscard]] int chainingBytes() const { return 6 * macs; }
    // The micro-block multiplies eight input channels at a time.
    [[nodiscard]] Shape3 microBlockOf(int height, int width) const {
        return {height, width, macs / 8 / (height * width)};
    }
};

std::span<const Hardware> allHardware();
const Hardware& hardwareOf(const Accelerator& accelerator);

} // namespace carina::npu::u85
