#pragma once

// The encoder's decisions for one section of a stream: its palettes, and where its slices start.

#include "npu/codec/stream.h"

#include <array>

namespace carina::npu {

struct Palette {
    unsigned size = 0;
    unsigned entryBits = kMinPaletteBits; // Without entries: the width of a fixed-width index.
    unsigned directOffset = 0;
    unsigned fixedWidthBits = 0; // 0 where fixed-width indices cannot be used.
    std::array<WeightCode, kMaxPaletteSize> entries{};
    std::array<std::uint16_t, kWeightCodeCount> indexOf{}; // By code; only for codes that occur.
};

// A section as its non-zero codes. If it has none, its first zero stands in for one.
struct Tokens {
    std::vector<WeightCode> codes;
    std::vector<std::uint16_t> positions; // Of each code, and then the section's length.

    [[nodiscard]] unsigned runAfter(std::size_t token) const { return positions[token + 1] - positions[token] - 1U; }
};

struct Slice {
    unsigned firstToken = 0; // The first slice also takes the zeros before its first token.
    unsigned endToken = 0;
    unsigned runBits = kNoRuns;
    unsigned weightBits = kFixedWidth;
    bool truncated = false;

    [[nodiscard]] bool hasRuns() const { return runBits != kNoRuns; }
};

struct Slicing {
    Tokens tokens;
    Palette plainPalette; // For slices that code their zeros as weights.
    Palette runPalette;
    std::vector<Slice> slices;
};

// `section` has 1 to `kMaxSliceWeights` codes.
Slicing planSlices(std::span<const WeightCode> section);

} // namespace carina::npu
