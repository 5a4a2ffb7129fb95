#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// A filter that the NPU's sums and records can hold.
struct Layer {
    // Each output has `rows` by `columns` by `inputs` weights.
    Layer(const PassWriter& writer, const Filter& filter, int64_t rows, int64_t columns, int64_t inputs);

    Formula formula; // all but `parameters`
    const Parameters& parameters;

    // The formula for `count` output channels from `first` on.
    [[nodiscard]] Formula channels(PassWriter& writer, int64_t first, int64_t count) const;
    [[nodiscard]] Formula whole(PassWriter& writer) const { return channels(writer, 0, countOf(parameters.records)); }
};

// A 1x1 depthwise convolution: (input * weight + bias) * scale, with a weight and a record for each channel.
Formula channelwise(PassWriter& writer, std::vector<int16_t> weights, std::vector<ScaleRecord> records);

} // namespace carina::compile::lowering
