#pragma once

// Bounds on each channel of a map, which hold for every input of the model.

#include "compile/ir/lowered.h"

namespace carina::compile {

// Stored values, by channel. Empty where nothing is known.
using ChannelRanges = std::vector<IntegerRange>;

struct PassRanges {
    ChannelRanges output;
    std::vector<bool> weighsInput; // of a convolution, by input channel: whether any weight for it is not 0
    bool isSparse = false;         // half of its weights are 0
};

// Whether it has weights, 8-bit input, and sums so small that any part of them may move into the bias.
bool hasSmallSums(const Lowered& lowered, const Pass& pass);

PassRanges rangesAfter(const Lowered& lowered, const Pass& pass, const ChannelRanges& input,
                       const ChannelRanges& other);

} // namespace carina::compile
