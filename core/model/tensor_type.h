#pragma once

#include "base/integers.h"
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace carina::model {

// Numbered as in TFLite; the negative ones are Circle's. A number that the file's schema lacks is kept as
// kUnknownTypeBase plus that number.
enum class TensorType : std::int16_t {
    MxInt8 = -7,
    MxFp4 = -6,
    GgmlQ8v1 = -5,
    GgmlQ8v0 = -4,
    GgmlQ4v1 = -3,
    GgmlQ4v0 = -2,
    Float32 = 0,
    Float16 = 1,
    Int32 = 2,
    UInt8 = 3,
    Int64 = 4,
    String = 5,
    Bool = 6,
    Int16 = 7,
    Complex64 = 8,
    Int8 = 9,
    Float64 = 10,
    Complex128 = 11,
    UInt64 = 12,
    Resource = 13,
    Variant = 14,
    UInt32 = 15,
    UInt16 = 16,
    Int4 = 17,
    BFloat16 = 18,
    Int2 = 19,
    UInt4 = 20,
    Float8E4M3Fn = 21,
    Float8E5M2 = 22,
    Int48 = 23, // TOSA's wide sums, held in 8 bytes.
};
inline constexpr int kUnknownTypeBase = 1000;

// The schema's spelling, such as "INT8", or "UNKNOWN(99)".
std::string typeName(TensorType type);
bool isKnown(TensorType type);
bool isFloat(TensorType type);
bool isInteger(TensorType type);

// 0 for the types with no fixed element size: strings, resources, variants, GGML blocks and unknown types.
int elementBits(TensorType type);
// 0 also for the packed types.
int elementBytes(TensorType type);

// Nothing for a type that no NPU can read.
std::optional<ElementType> elementTypeOf(TensorType type);
// Of an integer type or of Bool. UInt64 stops at the largest int64.
IntegerRange integerRange(TensorType type);

// Nothing when a dimension is negative or the product overflows.
std::optional<std::int64_t> countElements(std::span<const std::int32_t> shape);
// Packed and block types included. Nothing when the type has no fixed size or the size overflows.
std::optional<std::int64_t> storageBytes(TensorType type, std::int64_t elementCount);

} // namespace carina::model
