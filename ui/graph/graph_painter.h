#pragma once

#include "layout/paint.h"

#include <QGlyphRun>
#include <QList>

#include <memory>
#include <string>
#include <unordered_map>

class QPainter;
class QPalette;

namespace carina::ui {

// Below this, text cannot be read, and nodes are drawn as plain blocks.
inline constexpr double kLeastDetailedScale = 0.3;

layout::Lettering measureLettering();
const layout::Theme& graphThemeOf(const QPalette& palette);

// Keeps shaped text, since shaping costs more than all the rest of a frame.
class TextShaper {
public:
    struct Line {
        QList<QGlyphRun> runs;
        double width = 0;
        double ascent = 0;
    };

    const Line& shape(std::string_view text, layout::Font font);

private:
    std::array<std::unordered_map<std::string, Line>, 2> lines_; // by font
};

// Shows `area` of a drawing, `scale` times as large, in the painter's own coordinates.
class PainterCanvas : public layout::Canvas {
public:
    PainterCanvas(QPainter& painter, TextShaper& shaper, const layout::Rect& area, double scale);
    PainterCanvas(const PainterCanvas&) = delete;
    PainterCanvas& operator=(const PainterCanvas&) = delete;
    ~PainterCanvas() override;

    void fill(const layout::Rect& rect, double topRadius, double bottomRadius, layout::Rgb colour) override;
    void outline(const layout::Rect& rect, double radius, layout::Rgb colour, double width) override;
    void curve(const layout::Curve& curve, layout::Rgb colour, double width) override;
    void triangle(const std::array<layout::Point, 3>& corners, layout::Rgb colour) override;
    void text(layout::Point anchor, layout::Align align, std::string_view text, layout::Font font,
              layout::Rgb colour) override;

private:
    [[nodiscard]] QPointF local(layout::Point point) const { return {point.x - area_.left, point.y - area_.top}; }
    [[nodiscard]] QRectF local(const layout::Rect& rect) const;

    QPainter& painter_;
    TextShaper& shaper_;
    layout::Rect area_;
    double scale_;
};

// A drawing with its colours: all that a frame needs.
class Picture {
public:
    Picture(std::shared_ptr<const layout::Drawing> drawing, std::shared_ptr<const layout::Overlay> overlay,
            const layout::Theme& theme);

    [[nodiscard]] const layout::Drawing& drawing() const { return *drawing_; }
    [[nodiscard]] const layout::Overlay& overlay() const { return *overlay_; }
    [[nodiscard]] const layout::Theme& theme() const { return theme_; }
    [[nodiscard]] layout::Scene scene() const { return {*drawing_, theme_, marks_}; }
    [[nodiscard]] Picture inTheme(const layout::Theme& theme) const { return {drawing_, overlay_, theme}; }

    // `area` from the painter's origin on, with as much detail as can be seen.
    void paint(QPainter& painter, TextShaper& shaper, const layout::Rect& area, double scale) const;
    // The same as blocks and hairlines, each at least a pixel large.
    void sketch(QPainter& painter, const layout::Rect& area, double scaleX, double scaleY) const;

private:
    std::shared_ptr<const layout::Drawing> drawing_;
    std::shared_ptr<const layout::Overlay> overlay_;
    layout::Theme theme_;
    std::vector<const layout::Mark*> marks_;
    std::vector<layout::Rgb> colours_; // by node
};

} // namespace carina::ui
