#pragma once

#include <algorithm>

// Doubles, because a graph of 100,000 operators is millions of pixels long, where a float steps by whole pixels.
namespace carina::layout {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    double width = 0;
    double height = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] double width() const { return right - left; }
    [[nodiscard]] double height() const { return bottom - top; }
    [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
    [[nodiscard]] bool touches(const Rect& other) const {
        return top <= other.bottom && other.top <= bottom && left <= other.right && other.left <= right;
    }
    [[nodiscard]] Rect grown(double margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    [[nodiscard]] Rect united(const Rect& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Rect&) const = default;
};

inline Rect spanning(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

// A cubic Bezier curve.
struct Curve {
    Point from;
    Point leaving;
    Point arriving;
    Point to;

    static Curve line(Point from, Point to) { return {from, from, to, to}; }

    [[nodiscard]] bool isLine() const { return leaving == from && arriving == to; }
    [[nodiscard]] Rect bounds() const { return spanning(from, to).united(spanning(leaving, arriving)); }
    [[nodiscard]] Point at(double t) const {
        const double s = 1 - t;
        const auto blend = [&](double a, double b, double c, double d) {
            return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
        };
        return {blend(from.x, leaving.x, arriving.x, to.x), blend(from.y, leaving.y, arriving.y, to.y)};
    }
    bool operator==(const Curve&) const = default;
};

} // namespace carina::layout
