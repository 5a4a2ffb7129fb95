#include "layout/drawing.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <cmath>

namespace carina::layout {
namespace {

constexpr double kLeastNodeWidth = 100;
// Few widths make a calm column, and even ones keep both sides on whole pixels.
constexpr double kWidthStep = 20;
constexpr double kBetweenTexts = 10;
constexpr double kLabelHeight = 13;
constexpr int kMostLabelledWires = 8;

Size sizeOf(const Node& node, const Lettering& lettering) {
    const auto body = [&](const std::string& text) { return lettering.width(text, Font::Body); };
    double width = lettering.width(node.title, node.isTerminal() ? Font::Body : Font::Title) + body(node.note);
    for (const Row& row : node.rows) {
        width = std::max(width, body(row.name) + body(row.value));
    }
    width = std::max(std::max(width, body(node.strip)) + kBetweenTexts + 2 * kTextInset, kLeastNodeWidth);
    const double rows = node.rows.empty() ? 0 : countOf(node.rows) * kRowHeight + 2 * kRowsPadding;
    return {kWidthStep * std::ceil(width / kWidthStep), kHeaderHeight + rows + (node.strip.empty() ? 0 : kStripHeight)};
}

// Wires that all say the same share one label. Too many that differ get none, as one label would mislead.
void makeRoomForLabels(std::vector<Box>& boxes, const Diagram& diagram, const Lettering& lettering) {
    std::vector<int> firstWire(boxes.size(), -1);
    std::vector<int> wireCount(boxes.size());
    for (int wire = 0; wire < countOf(diagram.wires); ++wire) {
        const int source = diagram.wires[wire].source;
        const std::string& text = diagram.labels[wire].text;
        Box& box = boxes[source];
        if (wireCount[source]++ == 0) {
            firstWire[source] = wire;
        }
        box.label = {std::max(box.label.width, std::ceil(lettering.width(text, Font::Body))), kLabelHeight};
        box.labelsEveryWire = box.labelsEveryWire || text != diagram.labels[firstWire[source]].text;
    }
    for (size_t node = 0; node < boxes.size(); ++node) {
        if (boxes[node].label.width == 0 || (boxes[node].labelsEveryWire && wireCount[node] > kMostLabelledWires)) {
            boxes[node] = {boxes[node].size};
        }
    }
}

double distanceToLine(Point point, Point from, Point to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / std::max(dx * dx + dy * dy, 1e-9);
    const double t = std::clamp(along, 0.0, 1.0);
    return std::hypot(point.x - from.x - t * dx, point.y - from.y - t * dy);
}

double distanceTo(const Curve& curve, Point point) {
    constexpr double kChords = 16;
    double nearest = INFINITY;
    for (int chord = 0; chord < kChords; ++chord) {
        nearest = std::min(nearest, distanceToLine(point, curve.at(chord / kChords), curve.at((chord + 1) / kChords)));
    }
    return nearest;
}

} // namespace

Lettering Lettering::generous() {
    Lettering lettering;
    for (size_t code = 0; code < lettering.advances[0].size(); ++code) {
        const auto isOneOf = [&](std::string_view letters) {
            return letters.find(static_cast<char>(code)) != std::string_view::npos;
        };
        const double ems = isOneOf(" .,:;'|!ijlI")        ? 0.33
                           : isOneOf("frt/()-")           ? 0.42
                           : isOneOf("mwMW@%")            ? 0.95
                           : code > 0x7f || isOneOf("#=") ? 0.84
                           : code >= 'A' && code <= 'Z'   ? 0.69
                                                          : 0.62;
        lettering.advances[static_cast<size_t>(Font::Title)][code] = static_cast<float>(1.1 * ems * kTitlePixels);
        lettering.advances[static_cast<size_t>(Font::Body)][code] = static_cast<float>(ems * kBodyPixels);
    }
    return lettering;
}

double Lettering::width(std::string_view text, Font font) const {
    const auto& table = advances[static_cast<size_t>(font)];
    double total = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<uint8_t>(text[at]);
        if (byte < 0x80) {
            total += table[byte];
        } else if ((byte & 0xfe) == 0xc2 && at + 1 < text.size()) {
            total += table[(byte & 3) << 6 | (text[++at] & 0x3f)];
        } else if (byte >= 0xc0) {
            total += font == Font::Title ? kTitlePixels : kBodyPixels;
        }
    }
    return total;
}

void RunIndex::add(const Rect& bounds) {
    if (count_++ % kRunLength == 0) {
        runs_.push_back(bounds);
    } else {
        runs_.back() = runs_.back().united(bounds);
    }
}

Rect Drawing::rowRect(int node, int row) const {
    const Rect& box = geometry.boxes[node];
    const double top = box.top + kHeaderHeight + kRowsPadding + row * kRowHeight;
    return {box.left, top, box.right, top + kRowHeight};
}

Hit Drawing::hitAt(Point point, double tolerance) const {
    const Rect around = spanning(point, point).grown(tolerance);
    Hit hit;
    nodeIndex.forEachNear(around, [&](int node) { hit.node = geometry.boxes[node].contains(point) ? node : hit.node; });
    if (hit.node >= 0) {
        for (int row = 0; row < countOf(diagram.nodes[hit.node].rows); ++row) {
            hit.row = rowRect(hit.node, row).contains(point) ? row : hit.row;
        }
        return hit;
    }
    double nearest = tolerance;
    strokeIndex.forEachNear(around, [&](int number) {
        const Stroke& stroke = geometry.strokes[number];
        const double distance = stroke.curve.bounds().touches(around) ? distanceTo(stroke.curve, point) : INFINITY;
        if (distance <= nearest) {
            nearest = distance;
            hit.wire = stroke.wire;
        }
    });
    labelIndex.forEachNear(around, [&](int wire) {
        hit.wire = geometry.labels[wire] && geometry.labels[wire]->contains(point) ? wire : hit.wire;
    });
    return hit;
}

Drawing draw(Diagram diagram, Direction direction, const Lettering& lettering, const Job& job) {
    Problem problem{.direction = direction};
    problem.boxes.reserve(diagram.nodes.size());
    for (const Node& node : diagram.nodes) {
        problem.boxes.push_back({sizeOf(node, lettering)});
    }
    makeRoomForLabels(problem.boxes, diagram, lettering);
    problem.wires = std::move(diagram.wires);

    Drawing drawing{std::move(diagram), layOut(problem, job), lettering};
    drawing.diagram.wires = std::move(problem.wires);
    const Solution& geometry = drawing.geometry;
    for (const Rect& box : geometry.boxes) {
        drawing.nodeIndex.add(box);
    }
    for (const Stroke& stroke : geometry.strokes) {
        drawing.strokeIndex.add(stroke.curve.bounds());
    }
    for (int wire = 0; wire < countOf(geometry.labels); ++wire) {
        drawing.labelIndex.add(geometry.labels[wire].value_or(geometry.boxes[drawing.diagram.wires[wire].source]));
    }
    return drawing;
}

} // namespace carina::layout
