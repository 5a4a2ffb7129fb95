#pragma once

#include "ui/graph/camera.h"
#include "ui/graph/graph_painter.h"

#include <QWidget>

#include <functional>

namespace carina::ui {

class Minimap;

// Shows a drawing, and turns the mouse and the keys into moves and choices. It knows nodes and wires, not models.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    // Keeps the camera where it is. With no drawing, the view shows its message.
    void setDrawing(std::shared_ptr<const layout::Drawing> drawing, std::shared_ptr<const layout::Overlay> overlay);
    void setMessage(const QString& message);
    // Null without a drawing.
    [[nodiscard]] const Picture* picture() const { return picture_.get(); }

    // The last one is where the arrow keys start.
    void setChosen(std::vector<layout::Hit> chosen);
    [[nodiscard]] const std::vector<layout::Hit>& chosen() const { return chosen_; }
    // Scrolls, and zooms in, only if it cannot be read where it is.
    void reveal(const layout::Hit& hit);
    void setMinimapWanted(bool wanted);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void moveCamera(const std::function<void(Camera&)>& move);
    void zoomBy(double factor);

    std::function<QString(const layout::Hit&)> describe;

Q_SIGNALS:
    // Nothing was hit if the user clears the selection.
    void picked(const carina::layout::Hit& hit, bool toggles);
    void framed(const std::vector<int>& nodes);
    void activated(const carina::layout::Hit& hit);
    void leaveRequested();
    void menuRequested(const QPoint& globalPosition);
    void cameraMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Frame };

    [[nodiscard]] bool runsDown() const;
    [[nodiscard]] layout::Hit hitAt(QPointF position) const;
    [[nodiscard]] layout::Rect boundsOf(const layout::Hit& hit) const;
    [[nodiscard]] bool isLink(const layout::Hit& hit) const;
    [[nodiscard]] bool isChosen(const layout::Hit& hit) const;
    void setPicture(std::shared_ptr<const Picture> picture);
    void arrange();
    void hover(const layout::Hit& hit);
    void pickAndReveal(int node, bool toggles);
    void travel(int key, bool extends);
    void frameNodes();
    void paintEmphasis(QPainter& painter);

    std::shared_ptr<const Picture> picture_;
    QString message_;
    TextShaper shaper_;
    Camera camera_;
    Minimap* minimap_;
    bool minimapWanted_ = true;
    std::vector<layout::Hit> chosen_;
    std::vector<bool> isWireLit_; // chosen, or joined to a chosen node
    layout::Hit hovered_;
    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    QPointF pointerAt_;
};

} // namespace carina::ui
