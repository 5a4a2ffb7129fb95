#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

namespace carina::interpret {

// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

// The standard distributions differ between libraries, and a seed must give the same inputs everywhere.
class Random {
public:
    explicit Random(uint64_t seed) : state_(scramble(seed)) {}

    uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15); }
    // Uniform from -1 to 1.
    double real() { return static_cast<double>(bits() >> 11) * 0x1p-52 - 1; }

    void fill(std::span<uint8_t> bytes) {
        for (size_t start = 0; start < bytes.size(); start += sizeof(uint64_t)) {
            const uint64_t word = bits();
            std::memcpy(&bytes[start], &word, std::min(sizeof word, bytes.size() - start));
        }
    }

private:
    uint64_t state_;
};

} // namespace carina::interpret
