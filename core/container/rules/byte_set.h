#pragma once

#include <array>
#include <cstdint>
#include <map>

namespace carina::container {

// A set of addresses, none negative. Its cost follows what is added, however large a range is asked about.
class ByteSet {
public:
    void add(std::int64_t begin, std::int64_t end);
    void remove(std::int64_t begin, std::int64_t end);
    // Adds those of `other` that lie from `begin` up to `end`.
    void add(const ByteSet& other, std::int64_t begin = 0, std::int64_t end = INT64_MAX);
    void remove(const ByteSet& other);
    [[nodiscard]] std::int64_t countIn(std::int64_t begin, std::int64_t end) const;

private:
    static constexpr std::int64_t kPageBytes = 1 << 15;

    // A bit for each byte, by the address of the page's first.
    std::map<std::int64_t, std::array<std::uint64_t, kPageBytes / 64>> pages_;
};

} // namespace carina::container
