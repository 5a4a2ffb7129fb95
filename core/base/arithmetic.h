#pragma once

#include <cstdint>
#include <iterator>
#include <optional>

namespace carina {

// Both take a value of 0 or more and a positive divisor.
template <typename Integer>
constexpr Integer ceilDiv(Integer value, std::type_identity_t<Integer> divisor) {
    return (value + divisor - 1) / divisor;
}
template <typename Integer>
constexpr Integer roundUp(Integer value, std::type_identity_t<Integer> multiple) {
    return ceilDiv(value, multiple) * multiple;
}

// Empty on overflow. Sizes that come from a file go through these.
constexpr std::optional<int64_t> checkedMultiply(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? std::nullopt : std::optional(product);
}
constexpr std::optional<int64_t> checkedAdd(int64_t a, int64_t b) {
    int64_t sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? std::nullopt : std::optional(sum);
}

// A container's size in the type of our indices.
template <typename Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

} // namespace carina
