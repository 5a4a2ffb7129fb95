#include "ui/graph/graph_export.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "layout/svg.h"
#include "ui/common/words.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QtMath>

#include <cmath>

namespace carina::ui {
namespace {

constexpr double kBestPngScale = 2;
constexpr double kLeastPngScale = 0.5;
constexpr double kLongestPngSide = 32'000; // what browsers and Qt's painter take
constexpr double kMostPngPixels = 64e6;
constexpr int kUnitsPerInch = 96;
constexpr double kLongestPdfSide = 200 * kUnitsPerInch; // what PDF readers take
constexpr size_t kMostPdfNodes = 20'000;

[[noreturn]] void refuseAsTooLarge(const char* format) {
    fail("too-large", phrase("This graph is too large for a {0} file.", format),
         phrase("Fold it first, or export it as SVG."));
}

QByteArray toPng(const Picture& picture) {
    const layout::Size size = picture.drawing().geometry.size;
    const double scale = std::min({kBestPngScale, kLongestPngSide / std::max(size.width, size.height),
                                   std::sqrt(kMostPngPixels / (size.width * size.height))});
    if (scale < kLeastPngScale) {
        refuseAsTooLarge("PNG");
    }
    QBuffer buffer;
    if (!renderPicture(picture, scale).save(&buffer, "PNG")) {
        refuseAsTooLarge("PNG");
    }
    return buffer.data();
}

// One page at the natural size, or several if the graph is longer than a page can be.
QByteArray toPdf(const Picture& picture) {
    if (picture.drawing().diagram.nodes.size() > kMostPdfNodes) {
        refuseAsTooLarge("PDF");
    }
    const layout::Size size = picture.drawing().geometry.size;
    const int columns = qCeil(size.width / kLongestPdfSide);
    const int rows = qCeil(size.height / kLongestPdfSide);
    const QSizeF page(size.width / columns, size.height / rows);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Carina");
    writer.setResolution(kUnitsPerInch);
    writer.setPageSize(QPageSize(page / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    TextShaper shaper;
    for (int number = 0; number < columns * rows; ++number) {
        if (number > 0) {
            writer.newPage();
        }
        const int row = number / columns;
        const layout::Point corner{number % columns * page.width(), row * page.height()};
        painter.fillRect(QRectF(QPointF(), page), QColor(picture.theme().background));
        picture.paint(painter, shaper, {corner.x, corner.y, corner.x + page.width(), corner.y + page.height()}, 1);
    }
    painter.end();
    return buffer.data();
}

// Passing through QString mends names that are not UTF-8, which XML does not allow.
QByteArray toSvg(const Picture& picture) {
    return toQt(layout::toSvg(picture.drawing(), picture.overlay(), picture.theme())).toUtf8();
}

} // namespace

void exportPicture(const Picture& picture, const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "svg" && extension != "pdf") {
        fail("unknown-format", phrase("The name of a picture must end in .png, .svg or .pdf."));
    }
    const QByteArray bytes = extension == "png" ? toPng(picture) : extension == "pdf" ? toPdf(picture) : toSvg(picture);
    writeFile(toPath(path), bytesOf({bytes.constData(), static_cast<size_t>(bytes.size())}));
}

QImage renderPicture(const Picture& picture, double scale) {
    const layout::Rect bounds = picture.drawing().bounds();
    QImage image(QSize(qRound(bounds.width() * scale), qRound(bounds.height() * scale)).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(QColor(picture.theme().background));
    QPainter painter(&image);
    TextShaper shaper;
    picture.paint(painter, shaper, bounds, scale);
    return image;
}

} // namespace carina::ui
