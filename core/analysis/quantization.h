#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

#include <optional>
#include <vector>

namespace carina::analysis {

// What a quantized tensor can represent, over all its channels.
struct RealRange {
    double min = 0;
    double max = 0;
    double smallestStep = 0;
    double largestStep = 0;
};
// Nothing unless the tensor is an integer one with scales.
std::optional<RealRange> realRange(const model::Tensor& tensor);

// Equal bins from `lower` to `upper`. Integers with few enough levels get a bin each.
struct Histogram {
    double lower = 0;
    double upper = 0;
    std::vector<std::int64_t> counts;
    double min = 0;
    double max = 0;
    double mean = 0;
    double deviation = 0;
    std::int64_t zeros = 0;
    std::int64_t sampled = 0; // The finite values counted: all, or the first 16 million.
};
enum class ValueView : std::uint8_t { Stored, Real };
// Nothing unless the tensor has numeric values.
std::optional<Histogram> histogram(const model::Subgraph& subgraph, const model::Tensor& tensor, ValueView view,
                                   int binCount = 256);

// Float islands, bias scales that are not input times weight, shared scales that starve an input, ranges that an
// outlier may have set, and extreme or dead channels. Safe on an inconsistent model.
std::vector<Diagnostic> checkQuantization(const model::Model& model);

} // namespace carina::analysis
