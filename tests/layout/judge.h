#pragma once

// Judges a layout by its geometry alone, and shares no code with it.

#include "layout/layered.h"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <vector>

namespace carina::test {

inline std::vector<layout::Point> pointsOn(const layout::Curve& curve) {
    // An odd number, so that symmetric curves do not cross exactly at a point.
    constexpr int kChords = 13;
    std::vector<layout::Point> points;
    for (int i = 0; i <= kChords; i += curve.isLine() ? kChords : 1) {
        points.push_back(curve.at(static_cast<double>(i) / kChords));
    }
    return points;
}

inline bool chordsCross(layout::Point a, layout::Point b, layout::Point c, layout::Point d) {
    const auto side = [](layout::Point p, layout::Point q, layout::Point r) {
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    };
    return side(a, b, c) * side(a, b, d) < -1e-9 && side(c, d, a) * side(c, d, b) < -1e-9;
}

inline int countCrossings(const layout::Solution& solution) {
    int crossings = 0;
    for (const layout::Stroke& one : solution.strokes) {
        for (const layout::Stroke& other : solution.strokes) {
            if (one.wire >= other.wire || !one.curve.bounds().touches(other.curve.bounds())) {
                continue;
            }
            const auto first = pointsOn(one.curve);
            const auto second = pointsOn(other.curve);
            for (size_t i = 1; i < first.size(); ++i) {
                for (size_t j = 1; j < second.size(); ++j) {
                    crossings += chordsCross(first[i - 1], first[i], second[j - 1], second[j]) ? 1 : 0;
                }
            }
        }
    }
    return crossings;
}

// Whether a wire's strokes form one piece that starts on its source and points at each target.
inline bool isJoinedUp(const layout::Problem& problem, const layout::Solution& solution, int wire) {
    std::vector<const layout::Stroke*> reached;
    std::vector<const layout::Stroke*> waiting;
    for (const layout::Stroke& stroke : solution.strokes) {
        if (stroke.wire == wire) {
            const bool starts = solution.boxes[problem.wires[wire].source].grown(0.01).contains(stroke.curve.from);
            (starts ? reached : waiting).push_back(&stroke);
        }
    }
    std::vector<int> targets;
    for (size_t next = 0; next < reached.size(); ++next) {
        const layout::Stroke& stroke = *reached[next];
        const layout::Rect joint =
            (stroke.curve.isLine() ? stroke.curve.bounds() : spanning(stroke.curve.to, stroke.curve.to)).grown(0.01);
        std::erase_if(waiting, [&](const layout::Stroke* other) {
            const bool joins =
                joint.contains(other->curve.from) || (other->curve.isLine() && joint.contains(other->curve.to));
            if (joins) {
                reached.push_back(other);
            }
            return joins;
        });
        if (stroke.target >= 0 &&
            solution.boxes[stroke.target].grown(layout::kArrowLength + 0.01).contains(stroke.curve.to)) {
            targets.push_back(stroke.target);
        }
    }
    return waiting.empty() && std::ranges::is_permutation(targets, problem.wires[wire].targets);
}

// Empty when the layout is sound.
inline std::string faultOf(const layout::Problem& problem, const layout::Solution& solution) {
    std::vector<layout::Rect> solids = solution.boxes;
    for (const auto& label : solution.labels) {
        if (label) {
            solids.push_back(*label);
        }
    }
    const layout::Rect page{0, 0, solution.size.width, solution.size.height};
    for (size_t one = 0; one < solids.size(); ++one) {
        const layout::Rect inside = solids[one].grown(-0.1);
        if (page.united(inside) != page) {
            return fmt::format("rectangle {} leaves the page", one);
        }
        for (size_t other = 0; other < one; ++other) {
            if (inside.touches(solids[other])) {
                return fmt::format("rectangles {} and {} overlap", one, other);
            }
        }
        for (const layout::Stroke& stroke : solution.strokes) {
            if (stroke.curve.bounds().touches(inside)) {
                const auto points = pointsOn(stroke.curve);
                for (size_t i = 1; i < points.size(); ++i) {
                    if (spanning(points[i - 1], points[i]).touches(inside)) {
                        return fmt::format("wire {} passes through rectangle {}", stroke.wire, one);
                    }
                }
            }
        }
    }
    for (size_t wire = 0; wire < problem.wires.size(); ++wire) {
        if (!isJoinedUp(problem, solution, static_cast<int>(wire))) {
            return fmt::format("wire {} is broken", wire);
        }
    }
    return {};
}

} // namespace carina::test
