#pragma once

#include "ui/graph/graph_painter.h"

#include <QPixmap>
#include <QWidget>

namespace carina::ui {

// The whole graph in a strip, which also serves as the scroll bar. Networks are far longer than wide, so the two
// axes have scales of their own.
class Minimap : public QWidget {
    Q_OBJECT

public:
    static constexpr int kBreadth = 76;

    explicit Minimap(QWidget* parent);

    void setPicture(std::shared_ptr<const Picture> picture);
    void setShownArea(const layout::Rect& area);
    void setMarkedNodes(std::vector<int> nodes);

Q_SIGNALS:
    void pointChosen(carina::layout::Point point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    // From the drawing to this widget.
    [[nodiscard]] QTransform mapping() const;
    void redraw();

    std::shared_ptr<const Picture> picture_;
    layout::Rect shown_;
    std::vector<int> marked_;
    QPixmap overview_;
};

} // namespace carina::ui
