#pragma once

#include "base/weights.h"
#include "npu/operation.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace carina::npu {

constexpr int kScaleRecordBytes = 10;

// A view of dense weights in the order output, y, x, input. `inputs` is 1 for a depthwise operation.
WeightView denseWeights(std::span<const std::int16_t> values, const Kernel& kernel, int inputs);

// Fails if the range leaves the region.
std::span<const std::uint8_t> bytesAt(std::span<const std::uint8_t> region, ByteRange range);

// All that one operation reads besides its feature maps, in one piece so that one transfer can stage it.
struct EncodedParameters {
    std::vector<std::uint8_t> bytes;            // A multiple of 16.
    std::array<ByteRange, kMaxCores> weights{}; // Within `bytes`.
    std::array<ByteRange, kMaxCores> scales{};

    // Points an operation at a copy of `bytes`.
    void attach(Operation& operation, int region, std::int64_t address) const;
};

} // namespace carina::npu
