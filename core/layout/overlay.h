#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace carina::layout {

using Rgb = uint32_t; // 0xRRGGBB

// What an operator shows in place of its category's colour.
struct Mark {
    Rgb colour = 0;
    std::string badge; // a few letters, such as "CPU" or "231k"; may be empty
    double weight = 0; // a folded group takes the colour of its heaviest operator
};

struct LegendEntry {
    Rgb colour = 0;
    std::string label;
};

// Colours a graph by one property. With no marks, operators are coloured by category.
struct Overlay {
    std::vector<std::vector<Mark>> marks; // by subgraph, then by operator; an operator past the end is grey
    std::vector<LegendEntry> legend;
};

// Distinct to colour-blind eyes, on light and dark backgrounds.
inline constexpr Rgb kNpuColour = 0x0072b2;
inline constexpr Rgb kCpuColour = 0xe69f00;
inline constexpr Rgb kNeutralColour = 0x8a9099;

// From pale yellow at 0 to deep red at 1, falling steadily in lightness.
Rgb heatColour(double fraction);

} // namespace carina::layout
