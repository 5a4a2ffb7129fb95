#pragma once

// The fast decoder's stream: a header, and then the weights of all standard streams in turns, uncompressed. Each is a
// byte, or an index of 2 or 4 bits into the header's palette.

#include "npu/codec/stream.h"
#include "npu/u85/weight_order.h"

namespace carina::npu::u85 {

// The weights must lie within a range of 256 values that includes 0.
void writeFastStream(std::span<const std::vector<WeightCode>> streams, const StreamOrder& order,
                     std::vector<std::uint8_t>& bytes);

std::vector<std::vector<std::int16_t>> readFastStream(std::span<const std::uint8_t> bytes, const StreamOrder& order);

} // namespace carina::npu::u85
