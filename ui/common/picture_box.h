#pragma once

#include "samples/picture.h"

#include <QImage>
#include <QWidget>

namespace carina::ui {

// A picture as large as it fits, with its pixels kept sharp.
class PictureBox : public QWidget {
public:
    void setPicture(const samples::Picture& picture);
    [[nodiscard]] const QImage& image() const { return image_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
};

} // namespace carina::ui
