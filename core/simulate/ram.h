#pragma once

// Where an image's regions lie in the simulated RAM: the fast memory, if it needs one, and then the arena.

#include "npu/image.h"

namespace carina::simulate {

class RamLayout {
public:
    // Fails with "cannot-simulate" if the RAM is too large.
    explicit RamLayout(const npu::Image& image);

    [[nodiscard]] size_t sizeBytes() const { return static_cast<size_t>(fastBytes_ + arenaBytes_); }
    [[nodiscard]] npu::ByteRange inArena(int64_t offset, int64_t sizeBytes) const {
        return {fastBytes_ + offset, sizeBytes};
    }
    // Nothing for a region that is constant, or has no place.
    [[nodiscard]] std::optional<npu::ByteRange> ofRegion(const npu::Call& call, int region) const;

private:
    int64_t arenaBytes_;
    int64_t fastBytes_;
};

} // namespace carina::simulate
