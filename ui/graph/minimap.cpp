#include "ui/graph/minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace carina::ui {
namespace {

constexpr double kPadding = 5;
constexpr double kLargestScale = 0.16;
constexpr double kLeastFramePixels = 6;
constexpr size_t kMostMarks = 500;

QRectF atLeast(const QRectF& rect, double pixels) {
    const double dx = std::max(0.0, pixels - rect.width()) / 2;
    const double dy = std::max(0.0, pixels - rect.height()) / 2;
    return rect.adjusted(-dx, -dy, dx, dy);
}

QRectF toRect(const layout::Rect& rect) {
    return {rect.left, rect.top, rect.width(), rect.height()};
}

} // namespace

Minimap::Minimap(QWidget* parent) : QWidget(parent) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::ArrowCursor);
}

void Minimap::setPicture(std::shared_ptr<const Picture> picture) {
    picture_ = std::move(picture);
    marked_.clear();
    overview_ = {};
    update();
}

void Minimap::setShownArea(const layout::Rect& area) {
    shown_ = area;
    update();
}

void Minimap::setMarkedNodes(std::vector<int> nodes) {
    marked_ = std::move(nodes);
    marked_.resize(std::min(marked_.size(), kMostMarks));
    update();
}

QTransform Minimap::mapping() const {
    const layout::Size size = picture_->drawing().geometry.size;
    const auto scaleOf = [](int pixels, double length) {
        return std::min(std::max(pixels - 2 * kPadding, 1.0) / std::max(length, 1.0), kLargestScale);
    };
    const double scaleX = scaleOf(width(), size.width);
    const double scaleY = scaleOf(height(), size.height);
    const QPointF corner = picture_->drawing().geometry.direction == layout::Direction::TopDown
                               ? QPointF((width() - size.width * scaleX) / 2, kPadding)
                               : QPointF(kPadding, (height() - size.height * scaleY) / 2);
    return {scaleX, 0, 0, scaleY, corner.x(), corner.y()};
}

void Minimap::redraw() {
    const layout::Theme& theme = picture_->theme();
    overview_ = QPixmap(size() * devicePixelRatio());
    overview_.setDevicePixelRatio(devicePixelRatio());
    overview_.fill(QColor(layout::mixed(theme.background, theme.card, 0.7)));
    QPainter painter(&overview_);
    painter.setPen(QColor(layout::mixed(theme.background, theme.border, 0.5)));
    const bool runsDown = picture_->drawing().geometry.direction == layout::Direction::TopDown;
    painter.drawLine(QPoint(), runsDown ? QPoint(0, height()) : QPoint(width(), 0));
    const QTransform map = mapping();
    painter.translate(qRound(map.dx()), qRound(map.dy()));
    picture_->sketch(painter, picture_->drawing().bounds(), map.m11(), map.m22());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (!picture_) {
        return;
    }
    if (overview_.isNull()) {
        redraw();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, overview_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform map = mapping();

    QColor accent(picture_->theme().link);
    painter.setPen(accent);
    accent.setAlpha(36);
    painter.setBrush(accent);
    QRectF frame = map.mapRect(toRect(shown_));
    if (std::min(frame.width(), frame.height()) < kLeastFramePixels) {
        // A sliver would get lost, so it becomes a bar across the strip.
        const bool runsDown = height() > width();
        frame = atLeast(runsDown ? QRectF(0, frame.y(), width(), frame.height())
                                 : QRectF(frame.x(), 0, frame.width(), height()),
                        kLeastFramePixels);
    }
    const QRectF inside(frame.toRect() & rect().adjusted(2, 2, -1, -1));
    painter.drawRoundedRect(inside.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);

    painter.setPen(QPen(QColor(picture_->theme().accent), 2));
    painter.setBrush(Qt::NoBrush);
    for (const int node : marked_) {
        painter.drawRect(atLeast(map.mapRect(toRect(picture_->drawing().geometry.boxes[node])), 4));
    }
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    overview_ = {};
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (picture_ && event->buttons().testFlag(Qt::LeftButton)) {
        const QTransform map = mapping();
        const QPointF position = event->position();
        Q_EMIT pointChosen({(position.x() - map.dx()) / map.m11(), (position.y() - map.dy()) / map.m22()});
    }
}

} // namespace carina::ui
