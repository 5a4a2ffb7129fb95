#pragma once

// Lays out a directed graph: sizes and wires in, coordinates out. It knows nothing of models.

#include "base/job.h"
#include "layout/geometry.h"

#include <optional>
#include <vector>

namespace carina::layout {

enum class Direction { TopDown, LeftToRight };

inline constexpr double kArrowLength = 7;

struct Box {
    Size size;
    Size label;                   // room for the label of a wire that leaves the box
    bool labelsEveryWire = false; // otherwise only the outermost has one
};

// One value on its way from the box that makes it to those that use it. It may lead back, or to its own box.
struct Wire {
    int source = 0;
    std::vector<int> targets; // at least one, and each once
};

struct Problem {
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    Direction direction = Direction::TopDown;
};

struct Stroke {
    Curve curve;
    int wire = 0;
    int target = -1; // the box that an arrowhead after the curve points at
};

struct Solution {
    Direction direction = Direction::TopDown;
    Size size;                               // margins included
    std::vector<Rect> boxes;                 // widened where the wires need it
    std::vector<Stroke> strokes;             // in the order of the wires
    std::vector<std::optional<Rect>> labels; // by wire
};

// No wire passes through a box or a label, and the longest path is a straight line. Deterministic, and O(n log n).
Solution layOut(const Problem& problem, const Job& job = {});

} // namespace carina::layout
