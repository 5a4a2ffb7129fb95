#include "ui/graph/graph_view.h"

#include "base/arithmetic.h"
#include "layout/travel.h"
#include "ui/common/words.h"
#include "ui/graph/minimap.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <optional>

namespace carina::ui {
namespace {

using layout::Hit;
using layout::Rect;

constexpr double kPickPixels = 5;
constexpr double kLeastReadableScale = 0.5;
constexpr double kZoomPerNotch = 1.2;
constexpr double kAnglePerNotch = 120;
constexpr double kPageShare = 0.85;
constexpr int kMostLitStrokes = 400;

} // namespace

GraphView::GraphView(QWidget* parent) : QWidget(parent), minimap_(new Minimap(this)) {
    setObjectName("graphView");
    setAccessibleName(tr("Graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    minimap_->hide();
    connect(minimap_, &Minimap::pointChosen, this,
            [this](layout::Point point) { moveCamera([&](Camera& camera) { camera.centreOn(point); }); });
}

void GraphView::setDrawing(std::shared_ptr<const layout::Drawing> drawing,
                           std::shared_ptr<const layout::Overlay> overlay) {
    if (!picture_ || &picture_->drawing() != drawing.get()) {
        chosen_.clear();
        hovered_ = {};
    }
    if (drawing) {
        camera_.setContent(drawing->geometry);
    }
    setPicture(drawing ? std::make_shared<Picture>(std::move(drawing), std::move(overlay), graphThemeOf(palette()))
                       : nullptr);
}

void GraphView::setPicture(std::shared_ptr<const Picture> picture) {
    picture_ = std::move(picture);
    minimap_->setPicture(picture_);
    setChosen(std::move(chosen_));
    arrange();
}

void GraphView::setMessage(const QString& message) {
    message_ = message;
    setAccessibleDescription(message);
    update();
}

void GraphView::setChosen(std::vector<Hit> chosen) {
    chosen_ = std::move(chosen);
    update();
    if (!picture_) {
        return;
    }
    const layout::Diagram& diagram = picture_->drawing().diagram;
    std::vector<bool> isNodeChosen(diagram.nodes.size());
    std::vector<int> nodes;
    isWireLit_.assign(diagram.wires.size(), false);
    for (const Hit& hit : chosen_) {
        if (hit.wire >= 0) {
            isWireLit_[hit.wire] = true;
        } else if (hit.row < 0) {
            isNodeChosen[hit.node] = true;
        }
        nodes.push_back(hit.wire >= 0 ? diagram.wires[hit.wire].source : hit.node);
    }
    const auto isChosenNode = [&](int node) { return isNodeChosen[node]; };
    for (int wire = 0; wire < countOf(diagram.wires) && !chosen_.empty(); ++wire) {
        if (isChosenNode(diagram.wires[wire].source) ||
            std::ranges::any_of(diagram.wires[wire].targets, isChosenNode)) {
            isWireLit_[wire] = true;
        }
    }
    minimap_->setMarkedNodes(std::move(nodes));
    setAccessibleDescription(chosen_.empty() || !describe ? QString() : describe(chosen_.back()));
}

void GraphView::reveal(const Hit& hit) {
    const Rect target = boundsOf(hit);
    moveCamera([&](Camera& camera) {
        const QRectF room(QPointF(), 2 * camera.middle());
        if (camera.scale() < kLeastReadableScale) {
            camera.zoomTo(1, camera.middle());
        } else if (room.contains(camera.toView({target.left, target.top})) &&
                   room.contains(camera.toView({target.right, target.bottom}))) {
            return;
        }
        camera.centreOn(target.centre());
    });
}

void GraphView::setMinimapWanted(bool wanted) {
    minimapWanted_ = wanted;
    arrange();
}

void GraphView::moveCamera(const std::function<void(Camera&)>& move) {
    move(camera_);
    minimap_->setShownArea(camera_.area());
    minimap_->setVisible(minimapWanted_ && picture_ && !camera_.seesEverything());
    update();
    Q_EMIT cameraMoved();
}

void GraphView::zoomBy(double factor) {
    moveCamera([&](Camera& camera) { camera.zoomTo(camera.scale() * factor, camera.middle()); });
}

bool GraphView::runsDown() const {
    return !picture_ || picture_->drawing().geometry.direction == layout::Direction::TopDown;
}

void GraphView::arrange() {
    const int breadth = minimapWanted_ ? Minimap::kBreadth : 0;
    minimap_->setGeometry(runsDown() ? QRect(width() - breadth, 0, breadth, height())
                                     : QRect(0, height() - breadth, width(), breadth));
    moveCamera([&](Camera& camera) { camera.setViewport(size(), runsDown() ? QSize(breadth, 0) : QSize(0, breadth)); });
}

Hit GraphView::hitAt(QPointF position) const {
    if (!picture_) {
        return {};
    }
    const layout::Drawing& drawing = picture_->drawing();
    const layout::Point point = camera_.toDrawing(position);
    const double tolerance = kPickPixels / camera_.scale();
    if (camera_.scale() >= kLeastDetailedScale) {
        Hit hit = drawing.hitAt(point, tolerance);
        if (hit.row >= 0 && !isLink(hit) && drawing.diagram.nodes[hit.node].rows[hit.row].tensor < 0) {
            hit.row = -1;
        }
        return hit;
    }
    // Far out, nodes are a few pixels large, and are all that can be told apart.
    const int node = layout::nodeNearest(drawing, point);
    return {node >= 0 && drawing.geometry.boxes[node].grown(tolerance).contains(point) ? node : -1};
}

Rect GraphView::boundsOf(const Hit& hit) const {
    const layout::Drawing& drawing = picture_->drawing();
    if (hit.wire < 0) {
        return drawing.geometry.boxes[hit.node];
    }
    const Rect& source = drawing.geometry.boxes[drawing.diagram.wires[hit.wire].source];
    return source.united(drawing.geometry.labels[hit.wire].value_or(source));
}

bool GraphView::isLink(const Hit& hit) const {
    return hit.row >= 0 && picture_->drawing().diagram.nodes[hit.node].rows[hit.row].subgraph >= 0;
}

bool GraphView::isChosen(const Hit& hit) const {
    return std::ranges::find(chosen_, hit) != chosen_.end();
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && picture_) {
        setPicture(std::make_shared<Picture>(picture_->inTheme(graphThemeOf(palette()))));
    } else if (event->type() == QEvent::Leave) {
        hover({});
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Hit hit = hitAt(help->pos());
        QToolTip::showText(help->globalPos(), hit == Hit() || !describe ? QString() : plainToolTip(describe(hit)),
                           this);
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            moveCamera(
                [&](Camera& camera) { camera.zoomTo(camera.scale() * (1 + pinch->value()), pinch->position()); });
            return true;
        }
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    const layout::Theme& theme = graphThemeOf(palette());
    QPainter painter(this);
    painter.fillRect(rect(), QColor(theme.background));
    if (!picture_ || picture_->drawing().diagram.nodes.empty()) {
        painter.setPen(QColor(theme.mutedInk));
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    picture_->paint(painter, shaper_, camera_.area(), camera_.scale());
    paintEmphasis(painter);
    if (gesture_ == Gesture::Frame) {
        QColor accent(theme.link);
        painter.setPen(accent);
        accent.setAlpha(30);
        painter.setBrush(accent);
        painter.drawRect(QRectF(pressedAt_, pointerAt_).normalized());
    }
}

void GraphView::paintEmphasis(QPainter& painter) {
    const layout::Drawing& drawing = picture_->drawing();
    const layout::Theme& theme = picture_->theme();
    const Rect area = camera_.area();
    const double pixel = 1 / std::min(camera_.scale(), 1.0);
    const layout::Rgb faint = layout::mixed(theme.accent, theme.background, 0.5);
    PainterCanvas canvas(painter, shaper_, area, camera_.scale());

    int litCount = 0;
    if (camera_.scale() >= kLeastDetailedScale || chosen_.size() == 1) {
        drawing.strokeIndex.forEachNear(area, [&](int number) {
            const layout::Stroke& stroke = drawing.geometry.strokes[number];
            const bool isLit = isWireLit_[stroke.wire];
            if ((isLit || stroke.wire == hovered_.wire) && stroke.curve.bounds().touches(area) &&
                ++litCount <= kMostLitStrokes) {
                layout::paintStroke(canvas, drawing.geometry, stroke, isLit ? theme.accent : faint, 2 * pixel);
            }
        });
    }
    const auto ring = [&](const Hit& hit, layout::Rgb colour) {
        if (hit.wire >= 0) {
            if (const auto& label = drawing.geometry.labels[hit.wire]; label && label->touches(area)) {
                canvas.outline(label->grown(2), 3, colour, 1);
            }
        } else if (hit.node >= 0 && drawing.geometry.boxes[hit.node].touches(area)) {
            const double radius =
                drawing.diagram.nodes[hit.node].isTerminal() ? layout::kHeaderHeight / 2 : layout::kCornerRadius;
            if (hit.row >= 0) {
                const Rect row = drawing.rowRect(hit.node, hit.row);
                canvas.outline({row.left + 3, row.top - 1, row.right - 3, row.bottom + 1}, 3, colour, 1.5 * pixel);
            } else {
                canvas.outline(drawing.geometry.boxes[hit.node].grown(4 * pixel), radius + 4 * pixel, colour,
                               2.5 * pixel);
            }
        }
    };
    ring(hovered_, faint);
    // Far out, the rings of a large selection would all fall on each other.
    std::optional<QPointF> last;
    for (const Hit& hit : chosen_) {
        const QPointF here = camera_.toView(boundsOf(hit).centre());
        if (camera_.scale() >= kLeastDetailedScale || !last || (here - *last).manhattanLength() > kPickPixels) {
            ring(hit, theme.accent);
            last = here;
        }
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GraphView::hover(const Hit& hit) {
    if (std::exchange(hovered_, hit) != hit) {
        setCursor(isLink(hit) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointerAt_ = event->position();
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        gesture_ = event->button() == Qt::LeftButton ? Gesture::Click : Gesture::Pan;
    } else {
        event->ignore();
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (gesture_ == Gesture::None) {
        hover(hitAt(position));
        return;
    }
    if (gesture_ == Gesture::Click) {
        if ((position - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        gesture_ = event->modifiers().testFlag(Qt::ShiftModifier) ? Gesture::Frame : Gesture::Pan;
        hover({});
    }
    if (gesture_ == Gesture::Pan) {
        setCursor(Qt::ClosedHandCursor);
        moveCamera([&](Camera& camera) { camera.moveBy(position - pointerAt_); });
    }
    pointerAt_ = position;
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    unsetCursor();
    update();
    if (gesture == Gesture::Frame && picture_) {
        frameNodes();
    } else if (gesture == Gesture::Click) {
        const Hit hit = hitAt(event->position());
        if (isLink(hit)) {
            Q_EMIT activated(hit);
        } else {
            Q_EMIT picked(hit, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
        }
    }
}

void GraphView::frameNodes() {
    const layout::Drawing& drawing = picture_->drawing();
    const Rect frame = layout::spanning(camera_.toDrawing(pressedAt_), camera_.toDrawing(pointerAt_));
    std::vector<int> nodes;
    drawing.nodeIndex.forEachNear(frame, [&](int node) {
        if (drawing.geometry.boxes[node].touches(frame)) {
            nodes.push_back(node);
        }
    });
    Q_EMIT framed(nodes);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (camera_.scale() < kLeastDetailedScale) {
        const Hit hit = hitAt(event->position());
        const layout::Point point = hit.node >= 0 ? boundsOf(hit).centre() : camera_.toDrawing(event->position());
        moveCamera([&](Camera& camera) {
            camera.zoomTo(1, camera.middle());
            camera.centreOn(point);
        });
    } else if (const Hit hit = hitAt(event->position()); hit.node >= 0) {
        Q_EMIT activated(hit);
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    hover({});
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double factor = std::pow(kZoomPerNotch, event->angleDelta().y() / kAnglePerNotch);
        moveCamera([&](Camera& camera) { camera.zoomTo(camera.scale() * factor, event->position()); });
        return;
    }
    // A plain wheel follows the flow of the graph. A touchpad has two axes of its own.
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase;
    QPoint shift = isTouchpad && !event->pixelDelta().isNull() ? event->pixelDelta() : event->angleDelta();
    if (shift.x() == 0 && event->modifiers().testFlag(Qt::ShiftModifier) == (runsDown() || isTouchpad)) {
        shift = shift.transposed();
    }
    moveCamera([&](Camera& camera) { camera.moveBy(shift); });
}

void GraphView::pickAndReveal(int node, bool toggles) {
    if (node >= 0) {
        reveal({node});
        Q_EMIT picked({node}, toggles && !isChosen({node}));
    }
}

void GraphView::travel(int key, bool extends) {
    const layout::Drawing& drawing = picture_->drawing();
    const bool ascending = key == Qt::Key_Down || key == Qt::Key_Right;
    const bool followsFlow = (key == Qt::Key_Down || key == Qt::Key_Up) == runsDown();
    if (chosen_.empty()) {
        pickAndReveal(layout::nodeNearest(drawing, camera_.toDrawing(camera_.middle())), false);
    } else if (const Hit from = chosen_.back(); from.wire >= 0) {
        const layout::Wire& wire = drawing.diagram.wires[from.wire];
        pickAndReveal(ascending ? wire.targets.front() : wire.source, false);
    } else {
        pickAndReveal(followsFlow ? layout::nodeAlong(drawing, from.node, ascending)
                                  : layout::nodeBeside(drawing, from.node, ascending),
                      extends);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace) {
        Q_EMIT leaveRequested();
        return;
    }
    if (!picture_ || picture_->drawing().diagram.nodes.empty() || event->modifiers().testFlag(Qt::AltModifier)) {
        event->ignore();
        return;
    }
    const QPointF page = kPageShare * (runsDown() ? QPointF(0, height()) : QPointF(width(), 0));
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Left:
    case Qt::Key_Right: travel(event->key(), event->modifiers().testFlag(Qt::ShiftModifier)); break;
    case Qt::Key_Home: pickAndReveal(0, false); break;
    case Qt::Key_End: pickAndReveal(countOf(picture_->drawing().diagram.nodes) - 1, false); break;
    case Qt::Key_PageUp: moveCamera([&](Camera& camera) { camera.moveBy(page); }); break;
    case Qt::Key_PageDown: moveCamera([&](Camera& camera) { camera.moveBy(-page); }); break;
    case Qt::Key_Escape: Q_EMIT picked({}, false); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!chosen_.empty() && chosen_.back().node >= 0) {
            Q_EMIT activated(Hit(chosen_.back()));
        }
        break;
    default: event->ignore();
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    QPoint position = event->globalPos();
    if (event->reason() == QContextMenuEvent::Mouse) {
        if (const Hit hit = hitAt(event->pos()); !isChosen(hit) && !isChosen({hit.node})) {
            Q_EMIT picked(hit.node >= 0 ? Hit{hit.node} : hit, false);
        }
    } else if (!chosen_.empty()) {
        reveal(chosen_.back());
        position = mapToGlobal(camera_.toView(boundsOf(chosen_.back()).centre()).toPoint());
    }
    Q_EMIT menuRequested(position);
}

} // namespace carina::ui
