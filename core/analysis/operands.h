#pragma once

// The roles of operands, as several analyses need them.

#include "base/arithmetic.h"
#include "model/graph.h"

#include <algorithm>
#include <limits>

namespace carina::analysis {

template <typename T>
bool isOneOf(T value, std::initializer_list<T> values) {
    return std::ranges::find(values, value) != values.end();
}

// Positions among the inputs of a convolution or a fully connected layer.
struct WeightedOperands {
    std::size_t input = 0;
    std::size_t weights = 1;
    std::size_t bias = 2;
};
std::optional<WeightedOperands> weightedOperands(const model::Operator& op);

// Whether an input says where data goes (a shape, axes, paddings), and is no data itself.
bool isGeometryOperand(const model::Operator& op, std::size_t position);

// Whether it is a zero point, a multiplier or a shift, which TOSA has as operands.
bool isScalingOperand(const model::Operator& op, std::size_t position);

// An elementwise operator with two inputs that broadcast.
bool isBroadcasting(model::OpCode code);

// For counts of 0 or more, which a damaged file can make absurd.
inline std::int64_t saturatingAdd(std::int64_t a, std::int64_t b) {
    return checkedAdd(a, b).value_or(std::numeric_limits<std::int64_t>::max());
}
inline std::int64_t saturatingMultiply(std::int64_t a, std::int64_t b) {
    return checkedMultiply(a, b).value_or(std::numeric_limits<std::int64_t>::max());
}

} // namespace carina::analysis
