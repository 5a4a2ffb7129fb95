#pragma once

// The integer arithmetic that languages and NPUs have in common.

#include <array>
#include <cstdint>
#include <string_view>

namespace carina {

// The lowest bit is the sign, and the others are the logarithm of the size.
enum class ElementType : uint8_t { UInt8, Int8, UInt16, Int16, UInt32, Int32, UInt64, Int64 };

constexpr int bytesOf(ElementType type) {
    return 1 << (static_cast<int>(type) >> 1);
}
constexpr bool isSigned(ElementType type) {
    return (static_cast<int>(type) & 1) != 0;
}
constexpr int64_t lowestOf(ElementType type) {
    return isSigned(type) ? INT64_MIN >> (64 - 8 * bytesOf(type)) : 0;
}
constexpr int64_t highestOf(ElementType type) {
    return bytesOf(type) == 8 ? INT64_MAX : lowestOf(type) + (int64_t{1} << (8 * bytesOf(type))) - 1;
}
constexpr std::string_view elementName(ElementType type) {
    constexpr std::array kNames{"uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64"};
    return kNames[static_cast<size_t>(type)];
}

struct IntegerRange {
    int64_t min = 0;
    int64_t max = 0;
};

// `value * multiplier >> shift`, rounded.
struct Scale {
    uint32_t multiplier = 1;
    int shift = 0; // 0 to 63.

    auto operator<=>(const Scale&) const = default;
};

enum class Rounding : uint8_t {
    Double,   // To the nearest twice, after 31 bits and at the end, as TFLite does.
    Truncate, // Towards zero.
    Natural,  // To the nearest once, with ties up.
    Away,     // To the nearest once, with ties away from zero.
    Down,
};

} // namespace carina
