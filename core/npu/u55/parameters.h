#pragma once

#include "npu/weights.h"

namespace carina::npu::u55 {

// Of the operation it reads the kind, kernel, IFM type, depths, block depth and traversal. Long streams are split over
// threads; the bytes are the same on any number of them.
EncodedParameters encodeParameters(const Operation& operation, const Accelerator& accelerator,
                                   const WeightView& weights, std::span<const ScaleRecord> records);

// An operation's weights, in the order output, y, x, input, from the bytes of its weight region. Fails if a stream
// lies outside the region, is damaged, or does not hold what the block configuration asks for.
std::vector<std::int16_t> decodeWeights(const Operation& operation, const Accelerator& accelerator,
                                        std::span<const std::uint8_t> region);

// A record for each of the operation's channels, from the bytes of its scale region. Fails if they are not all there.
std::vector<ScaleRecord> decodeScaleRecords(const Operation& operation, const Accelerator& accelerator,
                                            std::span<const std::uint8_t> region);

} // namespace carina::npu::u55
