#include "npu/weights.h"
#include "base/diagnostic.h"

namespace carina::npu {

WeightView denseWeights(std::span<const std::int16_t> values, const Kernel& kernel, int inputs) {
    const std::int64_t rowStride = std::int64_t{kernel.width} * inputs;
    return {values.data(), rowStride * kernel.height, rowStride, inputs};
}

void EncodedParameters::attach(Operation& operation, int region, std::int64_t address) const {
    operation.weights = {region, weights};
    operation.scales = {region, scales};
    for (std::size_t core = 0; core < kMaxCores; ++core) {
        for (ByteRange* range : {&operation.weights.cores[core], &operation.scales.cores[core]}) {
            range->address = range->sizeBytes > 0 ? range->address + address : 0;
        }
    }
}

std::span<const std::uint8_t> bytesAt(std::span<const std::uint8_t> region, ByteRange range) {
    if (range.address < 0 || range.sizeBytes < 0 || range.end() > static_cast<std::int64_t>(region.size())) {
        fail("region-bounds", phrase("An operation's weights or scales lie outside their region."));
    }
    return region.subspan(static_cast<std::size_t>(range.address), static_cast<std::size_t>(range.sizeBytes));
}

} // namespace carina::npu
