#pragma once

#include "ui/graph/graph_painter.h"

#include <QImage>

namespace carina::ui {

// As PNG, SVG or PDF, by the extension. Fails if the graph is too large for the format, and says what to do.
void exportPicture(const Picture& picture, const QString& path);

QImage renderPicture(const Picture& picture, double scale);

} // namespace carina::ui
