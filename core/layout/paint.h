#pragma once

// How a drawing looks. The screen, PNG, PDF and SVG differ only in their Canvas.

#include "layout/drawing.h"
#include "layout/overlay.h"
#include "layout/theme.h"

namespace carina::layout {

inline constexpr double kCornerRadius = 5;
inline constexpr double kWireWidth = 1;

enum class Align : uint8_t { Left, Right };

class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const Rect& rect, double topRadius, double bottomRadius, Rgb colour) = 0;
    virtual void outline(const Rect& rect, double radius, Rgb colour, double width) = 0;
    virtual void curve(const Curve& curve, Rgb colour, double width) = 0;
    virtual void triangle(const std::array<Point, 3>& corners, Rgb colour) = 0;
    // One line of UTF-8, which starts or ends at `anchor` on its baseline.
    virtual void text(Point anchor, Align align, std::string_view text, Font font, Rgb colour) = 0;
};

// By node, the mark that it takes from an overlay; null where it has none. Empty if the overlay is.
std::vector<const Mark*> marksOf(const Diagram& diagram, const Overlay& overlay);

struct Scene {
    const Drawing& drawing;
    const Theme& theme;
    const std::vector<const Mark*>& marks;

    [[nodiscard]] Rgb colourOf(int node) const;
};

// Everything that shows in `area`, but for the background.
void paint(Canvas& canvas, const Scene& scene, const Rect& area);
void paintStroke(Canvas& canvas, const Solution& geometry, const Stroke& stroke, Rgb colour, double width);

} // namespace carina::layout
