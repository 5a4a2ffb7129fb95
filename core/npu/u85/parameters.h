#pragma once

#include "npu/weights.h"

namespace carina::npu::u85 {

// Of the operation it reads the kind, kernel, IFM type, accumulator, weight format, depths and the block's order.
EncodedParameters encodeParameters(const Operation& op, const Accelerator& accelerator, const WeightView& weights,
                                   std::span<const ScaleRecord> records);
std::vector<std::int16_t> decodeWeights(const Operation& op, const Accelerator& accelerator,
                                        std::span<const std::uint8_t> region);
std::vector<ScaleRecord> decodeScaleRecords(const Operation& op, const Accelerator& accelerator,
                                            std::span<const std::uint8_t> region);

} // namespace carina::npu::u85
