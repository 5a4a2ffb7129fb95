#pragma once

// How each reference kernel turns the scales of its tensors into integers. The kernels differ in which products they
// round to float, and the last bit of a result depends on it.

#include "kernels/fixed_point.h"
#include "model/graph.h"

#include <optional>
#include <vector>

namespace carina::kernels {

// The stored values that a fused activation lets through. Nothing for Tanh and SignBit, which are no clamps.
std::optional<IntegerRange> activationRange(model::Activation activation, const model::Tensor& output);

// What CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED and BATCH_MATMUL do with a sum.
struct LayerScaling {
    std::vector<Multiplier> multipliers; // One for each output channel.
    bool wide = false;                   // Whether they apply by rescaleWide, not by rescale.
};
LayerScaling layerScaling(const model::Subgraph& subgraph, const model::Operator& op);

// ADD and SUB shift both operands left, bring them to one scale, combine them, and scale the result.
struct SumScaling {
    int leftShift = 0;
    Multiplier a;
    Multiplier b;
    Multiplier output;
};
SumScaling sumScaling(const model::Tensor& a, const model::Tensor& b, const model::Tensor& output);
// The same for SQUARED_DIFFERENCE.
SumScaling squaredDifferenceScaling(const model::Tensor& a, const model::Tensor& b, const model::Tensor& output);
// Whether a 16-bit ADD or SUB uses none of that, but rounds each operand to the output's scale by a shift.
bool addsByShifting(const model::Subgraph& subgraph, const model::Operator& op);

// Of MUL, and of PRELU's negative side.
Multiplier productMultiplier(const model::Tensor& a, const model::Tensor& b, const model::Tensor& output);
// Of QUANTIZE and SUM, which divide in double.
Multiplier requantizeMultiplier(const model::Tensor& input, const model::Tensor& output);
// Of ABS, the ReLUs and the positive side of LEAKY_RELU and PRELU, which divide in float.
Multiplier activationMultiplier(const model::Tensor& input, const model::Tensor& output);
// Comparisons shift 8-bit quantized operands left, and scale them by this. They take others as they are stored.
constexpr int kComparisonShift = 8;
std::optional<Multiplier> comparisonMultiplier(const model::Tensor& operand);
// Of MEAN over `count` elements. The mantissa may be below 2^30.
Multiplier meanMultiplier(const model::Tensor& input, const model::Tensor& output, int64_t count);

} // namespace carina::kernels
