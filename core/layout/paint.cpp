#include "layout/paint.h"

#include "base/arithmetic.h"

namespace carina::layout {
namespace {

constexpr double kBadgeHeight = 15;
constexpr double kBadgeInset = 5;
constexpr double kStackOffset = 3;
// Badges and arrowheads lie this far outside the bounds of their nodes and curves, at most.
constexpr double kOverhang = 40;

// Writes in the middle of a line's height.
void write(Canvas& canvas, const Rect& line, Align align, std::string_view text, Font font, Rgb colour) {
    const double capitalHeight = 0.72 * (font == Font::Title ? kTitlePixels : kBodyPixels);
    const double x = align == Align::Left ? line.left + kTextInset : line.right - kTextInset;
    if (!text.empty()) {
        canvas.text({x, line.centre().y + capitalHeight / 2}, align, text, font, colour);
    }
}

void paintTerminal(Canvas& canvas, const Scene& scene, const Node& node, const Rect& box) {
    const double radius = kHeaderHeight / 2;
    canvas.fill(box, radius, radius, scene.theme.terminal);
    canvas.outline(box, radius, scene.theme.border, 1);
    write(canvas, box.grown(-3), Align::Left, node.title, Font::Body, scene.theme.ink);
    write(canvas, box.grown(-3), Align::Right, node.note, Font::Body, scene.theme.mutedInk);
}

// It hangs under the node, where the labels leave room, so that an overlay needs no new layout.
void paintBadge(Canvas& canvas, const Scene& scene, const Rect& box, const Mark& mark) {
    const double width = scene.drawing.lettering.width(mark.badge, Font::Body) + 2 * kBadgeInset;
    const Rect tab{box.left + kCornerRadius, box.bottom, box.left + kCornerRadius + width, box.bottom + kBadgeHeight};
    canvas.fill(tab, 0, 4, mark.colour);
    write(canvas, tab.grown(kTextInset - kBadgeInset), Align::Left, mark.badge, Font::Body, inkOn(mark.colour));
}

void paintStrip(Canvas& canvas, const Scene& scene, const Node& node, const Rect& box) {
    // Under an overlay, colour means nothing else.
    const Rgb tint = scene.marks.empty() ? categoryColour(model::Category::Activation) : kNeutralColour;
    const Rect strip{box.left, box.bottom - kStripHeight, box.right, box.bottom};
    canvas.fill(strip, 0, kCornerRadius, mixed(scene.theme.card, tint, 0.2));
    write(canvas, strip, Align::Left, node.strip, Font::Body, mixed(scene.theme.ink, tint, 0.4));
}

void paintNode(Canvas& canvas, const Scene& scene, int index) {
    const Node& node = scene.drawing.diagram.nodes[index];
    const Rect& box = scene.drawing.geometry.boxes[index];
    const Theme& theme = scene.theme;
    if (node.isTerminal()) {
        paintTerminal(canvas, scene, node, box);
        return;
    }
    if (node.isFolded) {
        for (const double shift : {2 * kStackOffset, kStackOffset}) {
            const Rect sheet{box.left + shift, box.top + shift, box.right + shift, box.bottom - shift};
            canvas.fill(sheet, kCornerRadius, kCornerRadius, theme.card);
            canvas.outline(sheet, kCornerRadius, theme.border, 1);
        }
    }

    const Rgb colour = scene.colourOf(index);
    const Rect header{box.left, box.top, box.right, box.top + kHeaderHeight};
    const bool hasBody = box.bottom > header.bottom;
    if (hasBody) {
        canvas.fill({box.left, header.bottom, box.right, box.bottom}, 0, kCornerRadius, theme.card);
    }
    canvas.fill(header, kCornerRadius, hasBody ? 0 : kCornerRadius, colour);
    write(canvas, header, Align::Left, node.title, Font::Title, inkOn(colour));
    write(canvas, header, Align::Right, node.note, Font::Body, mixed(inkOn(colour), colour, 0.22));
    for (int number = 0; number < countOf(node.rows); ++number) {
        const Row& row = node.rows[number];
        const Rect line = scene.drawing.rowRect(index, number);
        write(canvas, line, Align::Left, row.name, Font::Body, theme.mutedInk);
        write(canvas, line, Align::Right, row.value, Font::Body, row.subgraph >= 0 ? theme.link : theme.ink);
    }
    if (!node.strip.empty()) {
        paintStrip(canvas, scene, node, box);
    }
    canvas.outline(box, kCornerRadius, mixed(colour, theme.border, 0.45), 1);

    const Mark* mark = scene.marks.empty() ? nullptr : scene.marks[index];
    if (mark != nullptr && !mark->badge.empty() && node.kind == Node::Kind::Operator) {
        paintBadge(canvas, scene, box, *mark);
    }
}

} // namespace

std::vector<const Mark*> marksOf(const Diagram& diagram, const Overlay& overlay) {
    std::vector<const Mark*> result(overlay.marks.empty() ? 0 : diagram.nodes.size());
    if (diagram.subgraph >= countOf(overlay.marks)) {
        return result;
    }
    const std::vector<Mark>& marks = overlay.marks[diagram.subgraph];
    for (size_t node = 0; node < result.size(); ++node) {
        for (int op = diagram.nodes[node].firstOp; op < std::min(diagram.nodes[node].endOp, countOf(marks)); ++op) {
            if (result[node] == nullptr || marks[op].weight > result[node]->weight) {
                result[node] = &marks[op];
            }
        }
    }
    return result;
}

Rgb Scene::colourOf(int node) const {
    const Node& shown = drawing.diagram.nodes[node];
    if (shown.isTerminal()) {
        return theme.border;
    }
    if (!marks.empty()) {
        return marks[node] != nullptr ? marks[node]->colour : kNeutralColour;
    }
    return shown.kind == Node::Kind::Group ? kGroupColour : categoryColour(shown.category);
}

void paintStroke(Canvas& canvas, const Solution& geometry, const Stroke& stroke, Rgb colour, double width) {
    canvas.curve(stroke.curve, colour, width);
    if (stroke.target >= 0) {
        constexpr double kHalf = 3.5;
        const auto [x, y] = stroke.curve.to;
        canvas.triangle(geometry.direction == Direction::TopDown
                            ? std::array<Point, 3>{{{x - kHalf, y}, {x + kHalf, y}, {x, y + kArrowLength}}}
                            : std::array<Point, 3>{{{x, y - kHalf}, {x, y + kHalf}, {x + kArrowLength, y}}},
                        colour);
    }
}

void paint(Canvas& canvas, const Scene& scene, const Rect& area) {
    const Drawing& drawing = scene.drawing;
    const Solution& geometry = drawing.geometry;
    const Rect near = area.grown(kOverhang);
    drawing.strokeIndex.forEachNear(near, [&](int stroke) {
        if (geometry.strokes[stroke].curve.bounds().touches(near)) {
            paintStroke(canvas, geometry, geometry.strokes[stroke], scene.theme.wire, kWireWidth);
        }
    });
    drawing.labelIndex.forEachNear(near, [&](int wire) {
        if (geometry.labels[wire] && geometry.labels[wire]->touches(near)) {
            write(canvas, geometry.labels[wire]->grown(kTextInset), Align::Left, drawing.diagram.labels[wire].text,
                  Font::Body, scene.theme.mutedInk);
        }
    });
    drawing.nodeIndex.forEachNear(near, [&](int node) {
        if (geometry.boxes[node].touches(near)) {
            paintNode(canvas, scene, node);
        }
    });
}

} // namespace carina::layout
