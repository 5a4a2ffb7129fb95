#pragma once

// All channels of a tensor share one scale, so a quiet channel gets few steps. The layer before can make it louder, if
// the layers after weigh it less. Channels that are added, pooled or padded together must keep the same factor.

#include "base/job.h"
#include "quantize/runner.h"
#include "samples/data_set.h"

#include <map>

namespace carina::quantize {

// By tensor, then by index on its last axis. Empty for what is not a computed float.
using ChannelRanges = std::vector<std::vector<RealRange>>;
ChannelRanges measureChannels(const model::Subgraph& graph, const samples::DataSet& data, const Job& job);

// By what share of the tensor's range other data may pass what these samples showed of a channel.
float doubtOf(const model::Tensor& tensor, int samples);

// What each channel of a tensor was multiplied by.
using Factors = std::map<int, Reals>;

// Changes weights, biases and `ranges`, but not what the graph computes.
Factors equalize(model::Subgraph& graph, ChannelRanges& ranges, int samples);

// A quantized model records its factors, so that its inner tensors can be held against the float model's.
void storeFactors(model::Model& model, const Factors& factors);
Factors factorsOf(const model::Model& model);

} // namespace carina::quantize
