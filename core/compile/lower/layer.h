#pragma once

// The weights and scales of convolutions and matrix products.

#include "compile/lower/site.h"

namespace carina::compile::lowering {

struct Layer {
    Formula formula; // all but `parameters`
    Parameters parameters;

    // The formula for `count` output channels from `first` on.
    [[nodiscard]] Formula channels(PassWriter& writer, int64_t first, int64_t count) const;
    [[nodiscard]] Formula whole(PassWriter& writer) const { return channels(writer, 0, countOf(parameters.records)); }
};

// A constant operand as weights with no strides yet. `channelAxis` is the one that may have scales of its own.
Parameters weightsOf(const Site& site, size_t position, int channelAxis, bool allowsZeroPoint);
// Zeros if the operand is absent.
std::vector<int64_t> biasOf(const Site& site, size_t position, int64_t channels);
// The operator's scales, rounding and clamp. `parameters` gets its records.
Layer layerOf(const Site& site, Parameters parameters, const std::vector<int64_t>& bias);

int weightAt(const npu::WeightView& weights, int64_t index);
npu::WeightView shiftedWeights(npu::WeightView weights, int64_t elements);

// A 1x1 depthwise convolution: (input * weight + bias) * scale, with a weight and a record for each channel.
Formula channelwise(PassWriter& writer, std::vector<int16_t> weights, std::vector<npu::ScaleRecord> records);

} // namespace carina::compile::lowering
