#include "model/tensor_type.h"

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>

namespace carina::model {
namespace {

enum class Kind : std::uint8_t { Signed, Unsigned, Float, Other };

struct TypeInfo {
    std::string_view name;
    Kind kind = Kind::Other;
    int bits = 0;
    int ggmlBlockBytes = 0; // 32 elements and their scale.
};

constexpr int kFirstType = static_cast<int>(TensorType::MxInt8);
constexpr std::int64_t kGgmlBlockElements = 32;

// By number, from kFirstType.
constexpr auto kTypes = std::to_array<TypeInfo>({
    {"MXINT8", Kind::Other, 8},
    {"MXFP4", Kind::Other, 4},
    {"GGML_Q8_1", Kind::Other, 0, 36},
    {"GGML_Q8_0", Kind::Other, 0, 34},
    {"GGML_Q4_1", Kind::Other, 0, 20},
    {"GGML_Q4_0", Kind::Other, 0, 18},
    {},
    {"FLOAT32", Kind::Float, 32},
    {"FLOAT16", Kind::Float, 16},
    {"INT32", Kind::Signed, 32},
    {"UINT8", Kind::Unsigned, 8},
    {"INT64", Kind::Signed, 64},
    {"STRING"},
    {"BOOL", Kind::Other, 8},
    {"INT16", Kind::Signed, 16},
    {"COMPLEX64", Kind::Other, 64},
    {"INT8", Kind::Signed, 8},
    {"FLOAT64", Kind::Float, 64},
    {"COMPLEX128", Kind::Other, 128},
    {"UINT64", Kind::Unsigned, 64},
    {"RESOURCE"},
    {"VARIANT"},
    {"UINT32", Kind::Unsigned, 32},
    {"UINT16", Kind::Unsigned, 16},
    {"INT4", Kind::Signed, 4},
    {"BFLOAT16", Kind::Float, 16},
    {"INT2", Kind::Signed, 2},
    {"UINT4", Kind::Unsigned, 4},
    {"FLOAT8_E4M3FN", Kind::Float, 8},
    {"FLOAT8_E5M2", Kind::Float, 8},
    {"INT48", Kind::Signed, 64},
});

TypeInfo infoOf(TensorType type) {
    const auto index = static_cast<std::size_t>(static_cast<int>(type) - kFirstType);
    return index < kTypes.size() ? kTypes[index] : TypeInfo();
}

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

} // namespace

std::string typeName(TensorType type) {
    if (isKnown(type)) {
        return std::string(infoOf(type).name);
    }
    const int number = static_cast<int>(type);
    return "UNKNOWN(" + std::to_string(number > INT8_MAX ? number - kUnknownTypeBase : number) + ")";
}

bool isKnown(TensorType type) {
    return !infoOf(type).name.empty();
}

bool isFloat(TensorType type) {
    return infoOf(type).kind == Kind::Float;
}

bool isInteger(TensorType type) {
    const Kind kind = infoOf(type).kind;
    return kind == Kind::Signed || kind == Kind::Unsigned;
}

int elementBits(TensorType type) {
    return infoOf(type).bits;
}

int elementBytes(TensorType type) {
    return elementBits(type) / 8;
}

IntegerRange integerRange(TensorType type) {
    const TypeInfo info = infoOf(type);
    if (info.kind == Kind::Signed) {
        const std::int64_t max = kLargest >> (64 - (type == TensorType::Int48 ? 48 : info.bits));
        return {-max - 1, max};
    }
    return {0, info.kind == Kind::Unsigned ? kLargest >> std::max(63 - info.bits, 0) : 1};
}

std::optional<std::int64_t> countElements(std::span<const std::int32_t> shape) {
    std::int64_t count = 1;
    for (const std::int32_t dimension : shape) {
        if (dimension < 0 || (count > INT32_MAX && dimension > kLargest / count)) {
            return std::nullopt;
        }
        count *= dimension;
    }
    return count;
}

std::optional<std::int64_t> storageBytes(TensorType type, std::int64_t elementCount) {
    const TypeInfo info = infoOf(type);
    if (elementCount < 0 || elementCount > kLargest / 256) {
        return std::nullopt;
    }
    if (info.ggmlBlockBytes != 0) {
        return (elementCount + kGgmlBlockElements - 1) / kGgmlBlockElements * info.ggmlBlockBytes;
    }
    return info.bits != 0 ? std::optional(((elementCount * info.bits) + 7) / 8) : std::nullopt;
}

std::optional<ElementType> elementTypeOf(TensorType type) {
    switch (type) {
    case TensorType::Bool:
    case TensorType::Int8: return ElementType::Int8;
    case TensorType::UInt8: return ElementType::UInt8;
    case TensorType::Int16: return ElementType::Int16;
    case TensorType::Int32: return ElementType::Int32;
    default: return std::nullopt;
    }
}

} // namespace carina::model
