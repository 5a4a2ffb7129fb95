#pragma once

#include "quantize/equalize.h"

namespace carina::quantize {

struct Range {
    RealRange seen;
    RealRange best; // for int8: with the least squared error, which may cut rare values off
};

// By tensor: the later one whose range it takes, because all its values only move or are selected on their way there.
// Most tensors are their own.
std::vector<int> rangeSources(const model::Subgraph& graph);

// By tensor. Fails with "cannot-quantize" where a value that needs a scale is not finite.
std::vector<Range> chooseRanges(const model::Subgraph& graph, const ChannelRanges& channels,
                                const samples::DataSet& data, const Job& job);

model::Quantization quantizationFor(const Range& range, model::TensorType type);

} // namespace carina::quantize
