#include "layout/travel.h"

#include "base/arithmetic.h"

#include <cmath>

namespace carina::layout {
namespace {

struct Place {
    double along = 0; // the same for all nodes of a layer
    double across = 0;
};

Place placeOf(const Drawing& drawing, int node) {
    const Rect& box = drawing.geometry.boxes[node];
    return drawing.geometry.direction == Direction::TopDown ? Place{box.top, box.centre().x}
                                                            : Place{box.left, box.centre().y};
}

// Keeps the node with the least distance, compared first by one measure and then by another.
class Nearest {
public:
    void offer(int node, double first, double second = 0) {
        if (node_ < 0 || std::pair(first, second) < distance_) {
            node_ = node;
            distance_ = {first, second};
        }
    }
    [[nodiscard]] int node() const { return node_; }

private:
    int node_ = -1;
    std::pair<double, double> distance_;
};

} // namespace

int nodeAlong(const Drawing& drawing, int node, bool downstream) {
    const Place here = placeOf(drawing, node);
    Nearest nearest;
    for (const Wire& wire : drawing.diagram.wires) {
        for (const int target : wire.targets) {
            const int other = downstream ? target : wire.source;
            if ((downstream ? wire.source : target) == node && other != node) {
                const Place there = placeOf(drawing, other);
                nearest.offer(other, std::abs(there.along - here.along), std::abs(there.across - here.across));
            }
        }
    }
    return nearest.node();
}

int nodeBeside(const Drawing& drawing, int node, bool ascending) {
    const Place here = placeOf(drawing, node);
    Nearest nearest;
    for (int other = 0; other < countOf(drawing.diagram.nodes); ++other) {
        const Place there = placeOf(drawing, other);
        const double distance = ascending ? there.across - here.across : here.across - there.across;
        if (there.along == here.along && distance > 0) {
            nearest.offer(other, distance);
        }
    }
    return nearest.node();
}

int nodeNearest(const Drawing& drawing, Point point) {
    Nearest nearest;
    for (int node = 0; node < countOf(drawing.geometry.boxes); ++node) {
        const Point centre = drawing.geometry.boxes[node].centre();
        nearest.offer(node, std::hypot(centre.x - point.x, centre.y - point.y));
    }
    return nearest.node();
}

} // namespace carina::layout
