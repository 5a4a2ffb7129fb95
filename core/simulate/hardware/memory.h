#pragma once

#include "npu/operation.h"

#include <array>
#include <span>
#include <vector>

namespace carina::simulate {

[[noreturn]] void failOverflow();
// Fails if the shape is empty or too large to simulate.
size_t checkedElements(npu::Shape3 shape);

// Numbers in the order row, column, channel.
struct Volume {
    npu::Shape3 shape{0, 0, 0};
    std::vector<int32_t> values;

    Volume() = default;
    explicit Volume(npu::Shape3 shape) : shape(shape), values(checkedElements(shape)) {}

    [[nodiscard]] size_t indexOf(int y, int x) const {
        return (static_cast<size_t>(y) * static_cast<size_t>(shape.width) + static_cast<size_t>(x)) *
               static_cast<size_t>(shape.depth);
    }
    [[nodiscard]] const int32_t* pixel(int y, int x) const { return values.data() + indexOf(y, x); }
    [[nodiscard]] int32_t* pixel(int y, int x) { return values.data() + indexOf(y, x); }
};

// The regions that a stream addresses, and the NPU's own memories. The NPU checks no bounds; every access here does.
class Memory {
public:
    void mapConstant(int region, std::span<const uint8_t> bytes);
    void map(int region, std::span<uint8_t> bytes);

    [[nodiscard]] std::span<const uint8_t> region(int number) const;
    [[nodiscard]] std::span<const uint8_t> bytes(int region, npu::ByteRange range) const;

    // Stored values, zero point included. Fails for one of 64 bits that 32 do not hold.
    [[nodiscard]] Volume read(const npu::FeatureMap& map, ElementType type, npu::Shape3 shape) const;
    void write(const npu::FeatureMap& map, ElementType type, const Volume& volume);
    void transfer(const npu::Dma& dma);

    // What the last operation left in the accumulators.
    std::vector<int64_t>& keptSums() { return keptSums_; }

private:
    [[nodiscard]] std::span<uint8_t> writable(int region) const;

    std::array<std::span<const uint8_t>, npu::kShramRegion + 1> readable_;
    std::array<std::span<uint8_t>, npu::kShramRegion + 1> writable_;
    std::array<Volume, npu::kChainBuffers> chained_;
    std::vector<int64_t> keptSums_;
};

} // namespace carina::simulate
