#include "ui/graph/graph_painter.h"

#include "base/arithmetic.h"
#include "ui/common/words.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QTextLayout>

#include <cmath>

namespace carina::ui {
namespace {

using layout::Point;
using layout::Rect;
using layout::Rgb;

constexpr size_t kMostShapedLines = 8192;
constexpr double kLeastScaleWithWires = 0.01;
constexpr double kThinnestPixels = 0.8;
constexpr int kMostSmoothWires = 700;

// Unhinted, so that text is as wide as it was measured at any zoom.
QFont fontOf(layout::Font role) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(role == layout::Font::Title ? layout::kTitlePixels : layout::kBodyPixels));
    font.setWeight(role == layout::Font::Title ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

// Far out, thousands of items fall on the same pixels. This remembers enough of them to draw each place about once.
class RecentShapes {
public:
    bool isNew(std::initializer_list<int> numbers) {
        uint64_t key = 1;
        for (const int number : numbers) {
            key = (key + static_cast<uint32_t>(number)) * 0x9e3779b97f4a7c15U;
        }
        return std::exchange(keys_[key >> (64 - kBits)], key) != key;
    }

private:
    static constexpr int kBits = 10;
    std::array<uint64_t, 1U << kBits> keys_{};
};

// Only a straight line can be far longer than the screen, which the rasterizer does not take well.
layout::Curve clipped(const layout::Curve& curve, const Rect& area) {
    const auto inside = [&](Point point) {
        return Point{std::clamp(point.x, area.left, area.right), std::clamp(point.y, area.top, area.bottom)};
    };
    return curve.isLine() ? layout::Curve::line(inside(curve.from), inside(curve.to)) : curve;
}

template <typename Map>
void strokeCurve(QPainter& painter, const layout::Curve& curve, const Map& map) {
    if (curve.isLine()) {
        painter.drawLine(map(curve.from), map(curve.to));
        return;
    }
    QPainterPath path(map(curve.from));
    path.cubicTo(map(curve.leaving), map(curve.arriving), map(curve.to));
    painter.strokePath(path, painter.pen());
}

void sketchWires(QPainter& painter, const layout::Scene& scene, const Rect& area, double scaleX, double scaleY) {
    const auto map = [&](Point point) {
        return QPointF((point.x - area.left) * scaleX, (point.y - area.top) * scaleY);
    };
    const Rect near = area.grown(4 / std::min(scaleX, scaleY));
    std::vector<layout::Curve> curves;
    RecentShapes recent;
    scene.drawing.strokeIndex.forEachNear(area, [&](int stroke) {
        const layout::Curve& whole = scene.drawing.geometry.strokes[stroke].curve;
        if (whole.bounds().touches(area)) {
            const layout::Curve curve = clipped(whole, near);
            const QPoint from = map(curve.from).toPoint();
            const QPoint to = map(curve.to).toPoint();
            if (from != to && recent.isNew({from.x(), from.y(), to.x(), to.y()})) {
                curves.push_back(curve);
            }
        }
    });
    const bool smooth = countOf(curves) <= kMostSmoothWires;
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    painter.setPen(QPen(QColor(layout::mixed(scene.theme.wire, scene.theme.background, smooth ? 0.2 : 0.5)), 0));
    for (const layout::Curve& curve : curves) {
        strokeCurve(painter, smooth ? curve : layout::Curve::line(curve.from, curve.to), map);
    }
}

// Where the nodes' own text is too small, each gets its title at a size that can be read: inside it, or else beside
// it, as far as there is room.
void labelSketch(QPainter& painter, const layout::Scene& scene, const Rect& area, double scale) {
    constexpr size_t kMostNodes = 400;
    constexpr int kGap = 4;
    std::vector<std::pair<int, QRectF>> boxes;
    scene.drawing.nodeIndex.forEachNear(area, [&](int node) {
        if (const Rect& box = scene.drawing.geometry.boxes[node]; boxes.size() <= kMostNodes && box.touches(area)) {
            boxes.emplace_back(node, QRectF((box.left - area.left) * scale, (box.top - area.top) * scale,
                                            box.width() * scale, box.height() * scale));
        }
    });
    if (boxes.size() > kMostNodes) {
        return;
    }
    painter.save();
    painter.setFont(fontOf(layout::Font::Body));
    const QFontMetricsF metrics(painter.font());
    std::vector<QRectF> taken(boxes.size());
    std::ranges::transform(boxes, taken.begin(), &std::pair<int, QRectF>::second);
    for (const auto& [node, box] : boxes) {
        const QString title = toQt(scene.drawing.diagram.nodes[node].title);
        const QSizeF size(metrics.horizontalAdvance(title), metrics.ascent());
        const QRectF beside(QPointF(box.right() + kGap, box.center().y() - (size.height() / 2)), size);
        if (size.width() <= box.width() && size.height() <= box.height()) {
            painter.setPen(QColor(layout::inkOn(scene.colourOf(node))));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, title);
        } else if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(beside); })) {
            taken.push_back(beside);
            painter.setPen(QColor(scene.theme.mutedInk));
            painter.drawText(beside, Qt::AlignCenter | Qt::TextDontClip, title);
        }
    }
    painter.restore();
}

} // namespace

layout::Lettering measureLettering() {
    layout::Lettering lettering;
    for (const layout::Font font : {layout::Font::Title, layout::Font::Body}) {
        const QFontMetricsF metrics(fontOf(font));
        auto& advances = lettering.advances[static_cast<size_t>(font)];
        for (int code = 0; code < countOf(advances); ++code) {
            advances[code] = QChar::isPrint(code) ? static_cast<float>(metrics.horizontalAdvance(QChar(code))) : 0;
        }
    }
    return lettering;
}

const layout::Theme& graphThemeOf(const QPalette& palette) {
    const bool isDark = palette.window().color().lightness() < palette.windowText().color().lightness();
    return isDark ? layout::kDarkTheme : layout::kLightTheme;
}

const TextShaper::Line& TextShaper::shape(std::string_view text, layout::Font font) {
    auto& lines = lines_[static_cast<size_t>(font)];
    if (lines.size() >= kMostShapedLines) {
        lines.clear();
    }
    const auto [entry, isNew] = lines.try_emplace(std::string(text));
    if (isNew) {
        QTextLayout shaped(toQt(text), fontOf(font));
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setUseDesignMetrics(true);
        shaped.setTextOption(option);
        shaped.beginLayout();
        const QTextLine line = shaped.createLine();
        shaped.endLayout();
        entry->second = {shaped.glyphRuns(), line.naturalTextWidth(), line.ascent()};
    }
    return entry->second;
}

PainterCanvas::PainterCanvas(QPainter& painter, TextShaper& shaper, const Rect& area, double scale)
    : painter_(painter), shaper_(shaper), area_(area), scale_(scale) {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setBrush(Qt::NoBrush);
    painter_.scale(scale, scale);
}

PainterCanvas::~PainterCanvas() {
    painter_.restore();
}

QRectF PainterCanvas::local(const Rect& rect) const {
    return {rect.left - area_.left, rect.top - area_.top, rect.width(), rect.height()};
}

void PainterCanvas::fill(const Rect& rect, double topRadius, double bottomRadius, Rgb colour) {
    const QRectF box = local(rect);
    const double top = 2 * topRadius;
    const double bottom = 2 * bottomRadius;
    QPainterPath path({box.left(), box.top() + topRadius});
    path.arcTo(box.left(), box.top(), top, top, 180, -90);
    path.lineTo(box.right() - topRadius, box.top());
    path.arcTo(box.right() - top, box.top(), top, top, 90, -90);
    path.lineTo(box.right(), box.bottom() - bottomRadius);
    path.arcTo(box.right() - bottom, box.bottom() - bottom, bottom, bottom, 0, -90);
    path.lineTo(box.left() + bottomRadius, box.bottom());
    path.arcTo(box.left(), box.bottom() - bottom, bottom, bottom, 270, -90);
    painter_.fillPath(path, QColor(colour));
}

void PainterCanvas::outline(const Rect& rect, double radius, Rgb colour, double width) {
    painter_.setPen(QPen(QColor(colour), width));
    painter_.drawRoundedRect(local(rect.grown(-width / 2)), radius - width / 2, radius - width / 2);
}

void PainterCanvas::curve(const layout::Curve& curve, Rgb colour, double width) {
    painter_.setPen(QPen(QColor(colour), std::max(width, kThinnestPixels / scale_), Qt::SolidLine, Qt::FlatCap));
    // Half a unit over, a line of the usual width covers one row of pixels and not two by half.
    strokeCurve(painter_, clipped(curve, area_.grown(100 / scale_)),
                [this](Point point) { return local(point) + QPointF(0.5, 0.5); });
}

void PainterCanvas::triangle(const std::array<Point, 3>& corners, Rgb colour) {
    QPainterPath path(local(corners[0]));
    path.lineTo(local(corners[1]));
    path.lineTo(local(corners[2]));
    painter_.fillPath(path.translated(0.5, 0.5), QColor(colour));
}

void PainterCanvas::text(Point anchor, layout::Align align, std::string_view text, layout::Font font, Rgb colour) {
    const TextShaper::Line& line = shaper_.shape(text, font);
    const QPointF corner = local(anchor) - QPointF(align == layout::Align::Right ? line.width : 0, line.ascent);
    painter_.setPen(QColor(colour));
    for (const QGlyphRun& run : line.runs) {
        painter_.drawGlyphRun(corner, run);
    }
}

Picture::Picture(std::shared_ptr<const layout::Drawing> drawing, std::shared_ptr<const layout::Overlay> overlay,
                 const layout::Theme& theme)
    : drawing_(std::move(drawing)), overlay_(std::move(overlay)), theme_(theme),
      marks_(layout::marksOf(drawing_->diagram, *overlay_)) {
    for (int node = 0; node < countOf(drawing_->diagram.nodes); ++node) {
        colours_.push_back(scene().colourOf(node));
    }
}

void Picture::paint(QPainter& painter, TextShaper& shaper, const Rect& area, double scale) const {
    if (scale < kLeastDetailedScale) {
        sketch(painter, area, scale, scale);
        labelSketch(painter, scene(), area, scale);
    } else {
        PainterCanvas canvas(painter, shaper, area, scale);
        layout::paint(canvas, scene(), area);
    }
}

void Picture::sketch(QPainter& painter, const Rect& area, double scaleX, double scaleY) const {
    painter.save();
    if (std::min(scaleX, scaleY) >= kLeastScaleWithWires) {
        sketchWires(painter, scene(), area, scaleX, scaleY);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    constexpr int kLeastPixels = 2;
    RecentShapes recent;
    drawing_->nodeIndex.forEachNear(area, [&](int node) {
        const Rect& box = drawing_->geometry.boxes[node];
        if (box.touches(area)) {
            const int left = static_cast<int>((box.left - area.left) * scaleX);
            const int top = static_cast<int>((box.top - area.top) * scaleY);
            const int width = std::max(qRound(box.width() * scaleX), kLeastPixels);
            const int height = std::max(qRound(box.height() * scaleY), kLeastPixels);
            if (recent.isNew({left, top, width, height, static_cast<int>(colours_[node])})) {
                painter.fillRect(left, top, width, height, QColor(colours_[node]));
            }
        }
    });
    painter.restore();
}

} // namespace carina::ui
