#pragma once

// Bit strings in the weight stream's order: each byte fills from its lowest bit, and fields go low bit first.

#include <cstdint>
#include <cstring>

namespace carina::npu {

// The most that one call moves.
constexpr unsigned kMaxBitField = 56;
// Both classes move eight bytes at a time, so their buffers need this much room past the last bit.
constexpr std::size_t kBitSlackBytes = 16;

constexpr std::uint64_t lowBits(unsigned count) {
    return (std::uint64_t{1} << count) - 1;
}

class BitWriter {
public:
    explicit BitWriter(std::uint8_t* buffer) : first_(buffer), next_(buffer) {}

    // `value` has no bits above `count`.
    void put(std::uint64_t value, unsigned count) {
        pending_ |= value << pendingBits_;
        std::memcpy(next_, &pending_, sizeof pending_);
        const unsigned total = pendingBits_ + count;
        next_ += total / 8;
        pending_ >>= total & ~7U;
        pendingBits_ = total % 8;
    }
    [[nodiscard]] std::size_t sizeBits() const { return static_cast<std::size_t>(next_ - first_) * 8 + pendingBits_; }

private:
    std::uint8_t* first_;
    std::uint8_t* next_;
    std::uint64_t pending_ = 0;
    unsigned pendingBits_ = 0;
};

class BitReader {
public:
    explicit BitReader(const std::uint8_t* buffer) : buffer_(buffer) {}

    std::uint64_t take(unsigned count) {
        std::uint64_t word = 0;
        std::memcpy(&word, buffer_ + position_ / 8, sizeof word);
        word >>= position_ % 8;
        position_ += count;
        return word & lowBits(count);
    }
    [[nodiscard]] std::size_t positionBits() const { return position_; }

private:
    const std::uint8_t* buffer_;
    std::size_t position_ = 0;
};

inline void copyBits(BitReader& from, BitWriter& to, std::size_t count) {
    for (; count > kMaxBitField; count -= kMaxBitField) {
        to.put(from.take(kMaxBitField), kMaxBitField);
    }
    to.put(from.take(static_cast<unsigned>(count)), static_cast<unsigned>(count));
}

// Of a value below 2^16. Baseline x86-64 has no instruction for this, and std::popcount is then a call.
constexpr unsigned countOnes(std::uint64_t value) {
    value -= value >> 1 & 0x5555;
    value = (value & 0x3333) + (value >> 2 & 0x3333);
    value = (value + (value >> 4)) & 0x0F0F;
    return static_cast<unsigned>((value + (value >> 8)) & 0x1F);
}

} // namespace carina::npu
