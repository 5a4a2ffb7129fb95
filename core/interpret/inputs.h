#pragma once

#include "base/diagnostic.h"
#include "interpret/random.h"
#include "model/graph.h"

#include <vector>

namespace carina::interpret {

// Noise alone averages out in deep networks and saturates others, so inferences take turns through these.
enum class Signal { Noise, Picture, Faint, Spiky };
inline constexpr int kSignalCount = 4;

// Fails if the tensor is too large to hold.
void requireSimulable(const model::Tensor& tensor);

// Values for a tensor. `gain` scales their distance from real zero. Types other than float32, bool and the
// integers get random bytes, or none if their elements have no size in whole bytes.
Bytes seededValues(const model::Tensor& tensor, Signal signal, Random& random, double gain = 1);

// The user's arrays as the inputs of one inference after another. Fails with "bad-input" if they do not fit.
std::vector<std::vector<Bytes>> splitInputs(const model::Subgraph& subgraph, const std::vector<model::Tensor>& arrays);

// A warning for each of those arrays whose real values are not all numbers, or not all within the range of the input,
// or of the QUANTIZE that reads it.
std::vector<Diagnostic> describeLosses(const model::Subgraph& subgraph, const std::vector<model::Tensor>& arrays);

} // namespace carina::interpret
