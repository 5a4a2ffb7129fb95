#pragma once

#include <compare>
#include <cstddef>
#include <vector>

namespace carina {

// A position in one kind of list. It reads as an int, but none becomes one unasked, so a position in another list
// cannot be passed, stored, compared or looked up in its place.
template <typename Tag>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(int value) : value_(value) {}

    constexpr operator int() const { return value_; }
    constexpr Index& operator++() { return *this = *this + 1; }
    constexpr Index& operator--() { return *this = *this - 1; }
    constexpr Index operator+(int distance) const { return Index(value_ + distance); }
    constexpr Index operator-(int distance) const { return Index(value_ - distance); }
    constexpr int operator-(Index other) const { return value_ - other.value_; }

    template <typename Other>
    constexpr bool operator==(Index<Other> other) const {
        return (*this <=> other) == 0;
    }
    template <typename Other>
    constexpr std::strong_ordering operator<=>(Index<Other> other) const {
        static_assert(std::is_same_v<Tag, Other>, "these are positions in different lists");
        return value_ <=> static_cast<int>(other);
    }

private:
    int value_ = 0;
};

// A vector that only one kind of index can look into.
template <typename Position, typename Item>
class ListBy : public std::vector<Item> {
public:
    using std::vector<Item>::vector;

    decltype(auto) operator[](Position index) { return std::vector<Item>::operator[](static_cast<size_t>(index)); }
    decltype(auto) operator[](Position index) const {
        return std::vector<Item>::operator[](static_cast<size_t>(index));
    }
    // One past the last.
    [[nodiscard]] Position endIndex() const { return Position(static_cast<int>(this->size())); }
};

} // namespace carina
