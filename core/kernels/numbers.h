#pragma once

// Between the bytes of a dense tensor and numbers.

#include "model/graph.h"

#include <span>
#include <vector>

namespace carina::kernels {

using Integers = std::vector<int64_t>;
using Reals = std::vector<float>;

// Bool and the integer types of whole bytes.
bool holdsIntegers(model::TensorType type);

Integers widen(const Bytes& data, model::TensorType type);
// Keeps the low bytes of each value.
Bytes narrow(std::span<const int64_t> values, model::TensorType type);

// The stored value nearest to `real`, as QUANTIZE gives it.
int64_t quantize(float real, const model::Tensor& tensor);

} // namespace carina::kernels
