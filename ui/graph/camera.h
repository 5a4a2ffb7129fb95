#pragma once

#include "layout/layered.h"

#include <QPointF>
#include <QSizeF>

namespace carina::ui {

// Which part of a drawing a view shows. The drawing cannot be moved out of sight.
class Camera {
public:
    void setContent(const layout::Solution& geometry);
    // `reserved` is the room at the right and the bottom that is covered unless everything is in sight.
    void setViewport(QSizeF size, QSizeF reserved);

    // The start of the graph at a size that can be read, or all of it if that is nearly as large.
    void showStart();
    void showAll();
    // Keeps the point of the drawing under `pivot` in place.
    void zoomTo(double scale, QPointF pivot);
    void moveBy(QPointF pixels);
    void place(layout::Point point, QPointF position);
    void centreOn(layout::Point point) { place(point, middle()); }

    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] bool wasMoved() const { return mode_ == Mode::Free; }
    [[nodiscard]] bool seesEverything() const;
    [[nodiscard]] layout::Rect area() const;
    [[nodiscard]] QPointF middle() const { return {free_.width() / 2, free_.height() / 2}; }
    [[nodiscard]] layout::Point toDrawing(QPointF position) const;
    [[nodiscard]] QPointF toView(layout::Point point) const;

private:
    // The first two follow the size of the view.
    enum class Mode { Start, All, Free };

    [[nodiscard]] double fittingScale() const;
    void settle();

    layout::Size content_{1, 1};
    layout::Point start_;
    bool runsDown_ = true;
    QSizeF viewport_{1, 1};
    QSizeF free_{1, 1};
    Mode mode_ = Mode::Start;
    double scale_ = 1;
    layout::Point origin_;
};

} // namespace carina::ui
