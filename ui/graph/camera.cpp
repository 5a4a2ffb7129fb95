#include "ui/graph/camera.h"

#include <algorithm>
#include <cmath>

namespace carina::ui {
namespace {

constexpr double kLargestScale = 4;
constexpr double kSmallestUsualScale = 0.2;
constexpr double kLeastReadableScale = 0.7;
// A short view starts smaller, to show about this much of the drawing: an input and four layers.
constexpr double kOpeningLength = 560;
constexpr double kFitMarginPixels = 6;
constexpr double kOverscrollPixels = 120;

} // namespace

void Camera::setContent(const layout::Solution& geometry) {
    content_ = {std::max(geometry.size.width, 1.0), std::max(geometry.size.height, 1.0)};
    runsDown_ = geometry.direction == layout::Direction::TopDown;
    const auto first = std::ranges::min_element(
        geometry.boxes, {}, [&](const layout::Rect& box) { return runsDown_ ? box.top : box.left; });
    start_ = first == geometry.boxes.end() ? layout::Point() : first->centre();
    settle();
}

void Camera::setViewport(QSizeF size, QSizeF reserved) {
    const QPointF before = middle();
    viewport_ = size.expandedTo({1, 1});
    free_ = (size - reserved).expandedTo({1, 1});
    const QPointF shift = (before - middle()) / scale_;
    (runsDown_ ? origin_.x : origin_.y) += runsDown_ ? shift.x() : shift.y();
    settle();
}

void Camera::showStart() {
    mode_ = Mode::Start;
    settle();
}

void Camera::showAll() {
    mode_ = Mode::All;
    settle();
}

void Camera::zoomTo(double scale, QPointF pivot) {
    const layout::Point fixed = toDrawing(pivot);
    scale_ = std::clamp(scale, std::min(fittingScale(), kSmallestUsualScale), kLargestScale);
    place(fixed, pivot);
}

void Camera::moveBy(QPointF pixels) {
    place(origin_, pixels);
}

void Camera::place(layout::Point point, QPointF position) {
    mode_ = Mode::Free;
    origin_ = {point.x - position.x() / scale_, point.y - position.y() / scale_};
    settle();
}

bool Camera::seesEverything() const {
    const layout::Rect seen = area().grown(2 / scale_);
    return seen.contains({0, 0}) && seen.contains({content_.width, content_.height});
}

// On whole pixels, so that panning does not make the text shimmer.
layout::Rect Camera::area() const {
    const double left = std::round(origin_.x * scale_) / scale_;
    const double top = std::round(origin_.y * scale_) / scale_;
    return {left, top, left + viewport_.width() / scale_, top + viewport_.height() / scale_};
}

layout::Point Camera::toDrawing(QPointF position) const {
    return {origin_.x + position.x() / scale_, origin_.y + position.y() / scale_};
}

QPointF Camera::toView(layout::Point point) const {
    return QPointF(point.x - origin_.x, point.y - origin_.y) * scale_;
}

double Camera::fittingScale() const {
    const QSizeF room = viewport_.shrunkBy(QMarginsF() + kFitMarginPixels).expandedTo({1, 1});
    return std::min({room.width() / content_.width, room.height() / content_.height, 1.0});
}

void Camera::settle() {
    const bool showsAll = mode_ == Mode::All || (mode_ == Mode::Start && fittingScale() >= kLeastReadableScale);
    if (showsAll) {
        scale_ = fittingScale();
    } else if (mode_ == Mode::Start) {
        const double across = runsDown_ ? free_.width() / content_.width : free_.height() / content_.height;
        scale_ = across < kLeastReadableScale ? 1 : std::min(across, 1.0);
        if (runsDown_) {
            scale_ = std::min(scale_, std::max(free_.height() / kOpeningLength, kLeastReadableScale));
        }
    }
    const auto settleAxis = [&](double& origin, double content, double pixels, double start, bool isFlow) {
        const double spare = content - pixels / scale_;
        if (mode_ == Mode::Free) {
            const double slack = kOverscrollPixels / scale_;
            origin = std::clamp(origin, std::min(spare, 0.0) - slack, std::max(spare, 0.0) + slack);
        } else if (showsAll || spare <= 0) {
            origin = spare / 2;
        } else {
            origin = isFlow ? 0 : start - pixels / scale_ / 2;
        }
    };
    const QSizeF room = showsAll ? viewport_ : free_;
    settleAxis(origin_.x, content_.width, room.width(), start_.x, !runsDown_);
    settleAxis(origin_.y, content_.height, room.height(), start_.y, runsDown_);
}

} // namespace carina::ui
