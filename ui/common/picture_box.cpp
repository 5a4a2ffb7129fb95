#include "ui/common/picture_box.h"

#include <QPainter>

namespace carina::ui {

void PictureBox::setPicture(const samples::Picture& picture) {
    image_ = QImage(picture.pixels.data(), picture.width, picture.height, QImage::Format_RGBA8888).copy();
    update();
}

void PictureBox::paintEvent(QPaintEvent* /*event*/) {
    QRect place({}, image_.size().scaled(size().shrunkBy({4, 4, 4, 4}), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < image_.width());
    painter.drawImage(place, image_);
}

} // namespace carina::ui
