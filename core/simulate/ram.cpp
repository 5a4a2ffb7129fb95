#include "simulate/ram.h"

#include <algorithm>

namespace carina::simulate {

RamLayout::RamLayout(const npu::Image& image)
    : arenaBytes_(image.arenaBytes),
      fastBytes_(std::ranges::any_of(image.calls, &npu::Call::hasFastMemory) ? image.fastScratchBytes : 0) {
    if (image.arenaBytes > INT32_MAX || image.fastScratchBytes > INT32_MAX) {
        fail("cannot-simulate", phrase("its arena of {0} is too large to simulate", formatBytes(image.arenaBytes)));
    }
}

std::optional<npu::ByteRange> RamLayout::ofRegion(const npu::Call& call, int region) const {
    const npu::Region& stated = call.regions[static_cast<size_t>(region)];
    if (region == npu::kFastScratchRegion && fastBytes_ > 0) {
        return npu::ByteRange{0, std::min(fastBytes_, stated.sizeBytes)};
    }
    return stated.arenaOffset ? std::optional(inArena(*stated.arenaOffset, stated.sizeBytes)) : std::nullopt;
}

} // namespace carina::simulate
