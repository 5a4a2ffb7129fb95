#pragma once

// The compressed weight stream.
//
// A weight is first a *code*: its magnitude, with the sign as the lowest bit. A *palette* turns codes into *indices*,
// the commonest first. Indices are Golomb-Rice coded: a quotient in unary, and a remainder of fixed width. Where zeros
// are common they are left out, and the length of the *run* of them after each weight is coded in the same way.
//
// The stream is a series of *slices*, each with its own remainder widths; a slice may also bring a new palette, and
// must do so to turn runs on or off. A slice's body is a series of *chunks*, which interleave twelve unary steps of the
// weights, eight or twelve of the runs, and the remainders of whatever the chunk before has finished.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace carina::npu {

using WeightCode = std::uint16_t;

constexpr int kMaxWeight = 255;
constexpr unsigned kWeightCodeCount = 512;
constexpr unsigned kMaxPaletteSize = 32;
constexpr unsigned kMaxDirectOffset = 31;
constexpr unsigned kMinPaletteBits = 2;
constexpr unsigned kMaxSliceWeights = 32767;
constexpr unsigned kMaxQuotient = 31;
constexpr unsigned kMaxTruncatedQuotient = 2;
constexpr unsigned kChunkSteps = 12;
constexpr int kMaxWeightLead = 8; // A chunk carries no weights while they are this far ahead of the runs.

// The ZDIV and WDIV fields of a slice header hold a remainder width, or one of these.
constexpr unsigned kMaxRunRemainderBits = 3;
constexpr unsigned kNoRuns = 6;
constexpr unsigned kEndOfStream = 7;
constexpr unsigned kMaxWeightRemainderBits = 5;
constexpr unsigned kFixedWidth = 7;

constexpr std::int16_t weightOf(unsigned code) {
    const auto magnitude = static_cast<int>(code >> 1);
    return static_cast<std::int16_t>((code & 1) != 0 ? -magnitude : magnitude);
}

// Without a branch and in 16 bits throughout, so that a row of a cell is one vector. A weight out of range gives a code
// out of range.
inline WeightCode codeOf(std::int16_t value, std::int16_t zeroPoint) {
    constexpr std::int16_t kLimit = 4 * kMaxWeight;
    const auto weight = static_cast<std::int16_t>(std::min(std::max<std::int16_t>(value, -kLimit), kLimit) - zeroPoint);
    const auto sign = static_cast<std::int16_t>(weight >> 15);
    return static_cast<WeightCode>(2 * ((weight ^ sign) - sign) - sign);
}

constexpr unsigned runStepsPerChunk(unsigned remainderBits) {
    return remainderBits == kMaxRunRemainderBits ? 8 : kChunkSteps;
}
constexpr unsigned fixedWidthWeightsPerChunk(unsigned bits) {
    return bits > kMaxWeightRemainderBits ? 8 : kChunkSteps;
}

// Appends the stream for at least one code, padded to a multiple of 16 bytes.
void compressWeights(std::span<const WeightCode> codes, std::vector<std::uint8_t>& bytes);

// Fails if the stream is damaged, or does not hold exactly `count` weights.
std::vector<std::int16_t> decompressWeights(std::span<const std::uint8_t> bytes, std::size_t count);

} // namespace carina::npu
