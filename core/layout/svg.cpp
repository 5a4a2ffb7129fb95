#include "layout/svg.h"

#include "base/arithmetic.h"
#include "layout/paint.h"

#include <fmt/format.h>

namespace carina::layout {
namespace {

constexpr int kMostNodesUnfolded = 600;
constexpr int kMostNodes = 5000;

class SvgCanvas : public Canvas {
public:
    explicit SvgCanvas(std::string& out) : out_(out) {}

    void fill(const Rect& rect, double topRadius, double bottomRadius, Rgb colour) override {
        add(R"(<path d="M{:.1f} {:.1f})", rect.left, rect.top + topRadius);
        corner(topRadius, 1, -1);
        add("H{:.1f}", rect.right - topRadius);
        corner(topRadius, 1, 1);
        add("V{:.1f}", rect.bottom - bottomRadius);
        corner(bottomRadius, -1, 1);
        add("H{:.1f}", rect.left + bottomRadius);
        corner(bottomRadius, -1, -1);
        add("z\" fill=\"#{:06x}\"/>\n", colour);
    }

    void outline(const Rect& rect, double radius, Rgb colour, double width) override {
        add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}")", rect.left, rect.top, rect.width(),
            rect.height(), radius);
        endStroke(colour, width);
    }

    void curve(const Curve& curve, Rgb colour, double width) override {
        add(R"(<path d="M{:.1f} {:.1f})", curve.from.x, curve.from.y);
        if (!curve.isLine()) {
            add("C{:.1f} {:.1f} {:.1f} {:.1f}", curve.leaving.x, curve.leaving.y, curve.arriving.x, curve.arriving.y);
        }
        add(R"( {:.1f} {:.1f}")", curve.to.x, curve.to.y);
        endStroke(colour, width);
    }

    void triangle(const std::array<Point, 3>& corners, Rgb colour) override {
        add(R"(<path d="M)");
        for (const Point point : corners) {
            add(" {:.1f} {:.1f}", point.x, point.y);
        }
        add("z\" fill=\"#{:06x}\"/>\n", colour);
    }

    void text(Point anchor, Align align, std::string_view text, Font font, Rgb colour) override {
        add(R"(<text x="{:.1f}" y="{:.1f}" fill="#{:06x}")", anchor.x, anchor.y, colour);
        if (font == Font::Title) {
            add(R"( font-size="{}" font-weight="bold")", kTitlePixels);
        }
        out_ += align == Align::Right ? R"( text-anchor="end">)" : ">";
        for (const char c : text) {
            out_ += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string_view(&c, 1);
        }
        out_ += "</text>\n";
    }

private:
    template <typename... Values>
    void add(fmt::format_string<Values...> pattern, Values&&... values) {
        out_ += fmt::format(pattern, std::forward<Values>(values)...);
    }

    void corner(double radius, int rightwards, int downwards) {
        if (radius > 0) {
            add("a{0} {0} 0 0 1 {1} {2}", radius, radius * rightwards, radius * downwards);
        }
    }

    void endStroke(Rgb colour, double width) { add(" stroke=\"#{:06x}\" stroke-width=\"{}\"/>\n", colour, width); }

    std::string& out_;
};

int nodeCount(const model::Subgraph& subgraph, const std::vector<Group>& groups) {
    int count = subgraph.operatorCount();
    for (const int group : foldedGroups(groups, {})) {
        count -= groups[group].end - groups[group].first - 1;
    }
    return count;
}

} // namespace

std::string toSvg(const Drawing& drawing, const Overlay& overlay, const Theme& theme) {
    std::string svg = fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                                  R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="{2}" )"
                                  "fill=\"none\">\n",
                                  drawing.geometry.size.width, drawing.geometry.size.height, kBodyPixels);
    SvgCanvas canvas(svg);
    canvas.fill(drawing.bounds(), 0, 0, theme.background);
    paint(canvas, {drawing, theme, marksOf(drawing.diagram, overlay)}, drawing.bounds());
    return svg + "</svg>\n";
}

std::string subgraphSvg(const model::Model& model, int subgraph, const Overlay& overlay, const Job& job) {
    const model::Subgraph& graph = model.subgraph(subgraph);
    std::vector<Group> groups;
    for (const Folding folding : {Folding::Repeats, Folding::Scopes}) {
        if (nodeCount(graph, groups) > kMostNodesUnfolded) {
            std::vector<Group> others = findGroups(graph, folding);
            if (nodeCount(graph, others) < nodeCount(graph, groups)) {
                groups = std::move(others);
            }
        }
    }
    if (nodeCount(graph, groups) + countOf(graph.inputs) + countOf(graph.outputs) > kMostNodes) {
        return {};
    }
    Diagram diagram = describeSubgraph(model, subgraph, groups, foldedGroups(groups, {}));
    return toSvg(draw(std::move(diagram), Direction::TopDown, Lettering::generous(), job), overlay, kLightTheme);
}

} // namespace carina::layout
