#pragma once

// A diagram with its sizes and places.

#include "layout/diagram.h"

#include <array>

namespace carina::layout {

enum class Font : uint8_t { Title, Body };

inline constexpr double kTitlePixels = 12;
inline constexpr double kBodyPixels = 11;

// The parts of a node, from the top.
inline constexpr double kHeaderHeight = 24;
inline constexpr double kRowHeight = 15;
inline constexpr double kRowsPadding = 3;
inline constexpr double kStripHeight = 17;
inline constexpr double kTextInset = 8;

// The widths of letters, as a plain value that any thread may use.
struct Lettering {
    std::array<std::array<float, 256>, 2> advances{}; // by font, then by Latin-1 code; other letters count as square

    // No narrower than the usual sans-serif fonts, for a reader whose font is not known.
    static Lettering generous();
    [[nodiscard]] double width(std::string_view text, Font font) const;
};

// Finds the items near a place without visiting all. Items that follow each other lie close together in a layered
// graph, so the bounds of each run of them are index enough.
class RunIndex {
public:
    void add(const Rect& bounds);

    template <typename Visit>
    void forEachNear(const Rect& area, const Visit& visit) const {
        for (int first = 0; first < count_; first += kRunLength) {
            if (runs_[first / kRunLength].touches(area)) {
                for (int item = first; item < std::min(first + kRunLength, count_); ++item) {
                    visit(item);
                }
            }
        }
    }

private:
    static constexpr int kRunLength = 64;
    std::vector<Rect> runs_;
    int count_ = 0;
};

// What lies under a point. A row comes with its node.
struct Hit {
    int node = -1;
    int row = -1;
    int wire = -1;

    bool operator==(const Hit&) const = default;
};

struct Drawing {
    Diagram diagram;
    Solution geometry;
    Lettering lettering;
    RunIndex nodeIndex;
    RunIndex strokeIndex;
    RunIndex labelIndex;

    [[nodiscard]] Rect bounds() const { return {0, 0, geometry.size.width, geometry.size.height}; }
    [[nodiscard]] Rect rowRect(int node, int row) const;
    // A wire counts within `tolerance` of its line.
    [[nodiscard]] Hit hitAt(Point point, double tolerance) const;
};

Drawing draw(Diagram diagram, Direction direction, const Lettering& lettering, const Job& job = {});

} // namespace carina::layout
