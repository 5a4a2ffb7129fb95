#pragma once

// A constant tensor's values, whatever their storage: packed, sparse, half precision or quantized.

#include "base/text.h"
#include "model/graph.h"

#include <limits>
#include <string>
#include <vector>

namespace carina::model {

inline constexpr std::size_t kAllValues = std::numeric_limits<std::size_t>::max();

// Whether storedValues can give this tensor's values: it has the data that its shape needs, in a numeric type.
bool hasNumericValues(const Tensor& tensor);

// Why the sparsity description contradicts the shape or the data. Empty when it is sound, or the tensor is dense.
Text sparsityFault(const Tensor& tensor);

// `data` with a sparse tensor's zeros filled in. Fails on unsound sparsity.
Bytes denseData(const Tensor& tensor);

// The first `limit` elements in row-major order, dense and unpacked. A complex element gives two values. These fail
// unless hasNumericValues; integerValues also on a type that is not an integer or Bool.
std::vector<std::int64_t> integerValues(const Tensor& tensor, std::size_t limit = kAllValues);
std::vector<double> storedValues(const Tensor& tensor, std::size_t limit = kAllValues);
// Dequantized, if the tensor is quantized. The subgraph holds the scales of blockwise quantization.
std::vector<double> realValues(const Subgraph& subgraph, const Tensor& tensor, std::size_t limit = kAllValues);

// The elements of a String tensor. Fails on a damaged one.
std::vector<std::string> stringValues(const Tensor& tensor);

// Integers as the data of a tensor of an integer type, packed if the type is.
Bytes packIntegers(std::span<const std::int64_t> values, TensorType type);

} // namespace carina::model
