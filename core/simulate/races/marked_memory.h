#pragma once

#include "npu/footprint.h"
#include "simulate/races/blocks.h"
#include "simulate/ram.h"

namespace carina::simulate {

// Memory in which each byte holds a mark of its writer. A read gives the sum of the marks that it meets. Constants have
// no marks, and neither has what lies outside a region: that is for other checks.
class MarkedMemory {
public:
    using Mark = uint32_t;

    MarkedMemory(const RamLayout& layout, const npu::Accelerator& accelerator);

    // Gives the region numbers the meaning that they have in this call.
    void enter(const npu::Call& call);

    [[nodiscard]] uint64_t read(int region, npu::ByteRange range) const;
    [[nodiscard]] uint64_t read(const npu::FeatureMap& map, ElementType type, const Patch& patch) const;
    [[nodiscard]] uint64_t read(const npu::Footprint& bytes) const;
    void write(const npu::Footprint& bytes, Mark mark);
    void write(int region, npu::ByteRange range, Mark mark);
    void write(const npu::FeatureMap& map, ElementType type, const Patch& patch, Mark mark);

private:
    [[nodiscard]] std::span<Mark> marksOf(int region, npu::ByteRange range) const;

    const RamLayout& layout_;
    std::vector<Mark> ram_;
    std::vector<Mark> shram_;
    std::array<std::span<Mark>, npu::kShramRegion + 1> regions_;
};

} // namespace carina::simulate
