#pragma once

// Where a compiled file's tensors and regions lie in the simulated RAM: the fast memory, if it needs one, and then the
// arena.

#include "npu/container.h"

namespace carina::simulate {

class RamLayout {
public:
    // Both must outlive it. Fails with "cannot-simulate" if the RAM is too large.
    RamLayout(const model::Model& model, const npu::CompiledModel& compiled);

    [[nodiscard]] size_t sizeBytes() const { return static_cast<size_t>(fastBytes_ + compiled_.arenaBytes); }
    // Nothing for a constant, or a tensor that the plan leaves out.
    [[nodiscard]] std::optional<npu::ByteRange> ofTensor(int subgraph, int tensor) const;
    [[nodiscard]] std::optional<npu::ByteRange> ofRegion(const npu::NpuCall& call, int region) const;

private:
    const model::Model& model_;
    const npu::CompiledModel& compiled_;
    int64_t fastBytes_ = 0;
};

} // namespace carina::simulate
