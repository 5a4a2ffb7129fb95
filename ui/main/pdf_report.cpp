#include "ui/main/pdf_report.h"

#include "base/files.h"
#include "base/version.h"
#include "layout/svg.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/charts.h"
#include "report/render/tables.h"
#include "ui/common/sheet.h"
#include "ui/common/words.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QDate>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QtMath>

namespace carina::ui {
namespace {

constexpr size_t kMostRows = 1000;
constexpr int kFooterHeight = 26;
constexpr int kChartScale = 3; // pixels of a chart for each of the page's

// Paper is white in either theme.
constexpr auto kStyle = "body { color: #1c2127 } h1 { font-size: 18pt } h2 { font-size: 11pt; margin-top: 18px }"
                        "th { background: #e9ecef; font-weight: 600 } td, th { padding: 2px 4px; font-size: 7pt }"
                        ".odd { background: #f6f7f9 }";

QString escaped(const Text& text) {
    return Markup(translate(text)).html();
}

class PdfReport {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::PdfReport)

public:
    PdfReport(const report::Report& report, QIODevice& output) : report_(report), writer_(&output) {
        writer_.setPageSize(QPageSize(QPageSize::A4));
        writer_.setPageMargins({16, 16, 16, 10}, QPageLayout::Millimeter);
        writer_.setResolution(96);
        writer_.setTitle(toQt(report.source->name));
        writer_.setCreator(QStringLiteral("Carina ") + QLatin1String(version()));
        body_ = QSizeF(writer_.width(), writer_.height() - kFooterHeight);
    }

    void write(const Job& job) {
        compose();
        QPainter painter(&writer_);
        const int textPages = text_.pageCount();
        for (int page = 0; page < textPages; ++page) {
            job.progress(phrase("Writing the PDF"), static_cast<double>(page) / textPages);
            startPage(painter, page);
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Qt::black);
            context.clip = QRectF(QPointF(0, page * body_.height()), body_);
            painter.save();
            painter.translate(-context.clip.topLeft());
            painter.setClipRect(context.clip);
            text_.documentLayout()->draw(&painter, context);
            painter.restore();
        }
        drawGraph(painter, textPages, job);
    }

private:
    void compose() {
        QFont font = text_.defaultFont();
        font.setPointSizeF(9);
        text_.setDefaultFont(font);
        text_.documentLayout()->setPaintDevice(&writer_);
        text_.setDocumentMargin(0);
        text_.setDefaultStyleSheet(QLatin1String(kStyle));

        QString html = QStringLiteral("<body><h1>%1</h1>").arg(escaped(report_.source->name));
        html += QStringLiteral("<p style='color:#5b6570'>%1</p>")
                    .arg(QLocale().toString(QDate::currentDate(), QLocale::LongFormat)) +
                verdictHtml();
        for (const auto make : {report::previewTable, report::usageTable, report::accuracyTable}) {
            html += tableHtml(make(report_));
        }
        if (!report_.command.empty()) {
            html += QStringLiteral("<h2>%1</h2><p style='font-family:monospace; font-size:7pt'>%2</p>")
                        .arg(tr("The same compile"), escaped(report_.command));
        }
        html += findingsHtml();
        html += chartHtml(tr("Memory"), report::memorySvg(report_));
        html += chartHtml(tr("Cycles"), report::cyclesSvg(report_));
        for (const report::Table& table : report::documentTables(report_)) {
            html += tableHtml(table);
        }
        text_.setHtml(html);
        text_.setPageSize(body_);
        keepHeadingsWithTheirContent();
    }

    // Qt's layout has no such rule of its own.
    void keepHeadingsWithTheirContent() {
        constexpr double kFirstRowsHeight = 32; // of a table, below its titles
        const auto pageOf = [this](const QTextBlock& block, double below) {
            return qFloor((text_.documentLayout()->blockBoundingRect(block).bottom() + below) / body_.height());
        };
        for (QTextBlock block = text_.begin(); block.next().isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            const bool leadsTable = format.headingLevel() > 0 && QTextCursor(block.next()).currentTable() != nullptr;
            if (format.headingLevel() > 0 &&
                pageOf(block.next(), leadsTable ? kFirstRowsHeight : 0) > pageOf(block, 0)) {
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                QTextCursor(block).setBlockFormat(format);
            }
        }
    }

    [[nodiscard]] QString verdictHtml() const {
        if (!report_.build) {
            return {};
        }
        const report::Verdict& verdict = report_.build->verdict;
        QString html = QStringLiteral("<p><b style='font-size:13pt'>%1</b></p><p>%2</p>")
                           .arg(escaped(verdict.label), escaped(verdict.headline));
        for (const Text& sentence : verdict.explanation) {
            html += QStringLiteral("<p>%1</p>").arg(escaped(sentence));
        }
        using Kind = report::Verdict::Kind;
        const QLatin1String tint(verdict.kind == Kind::Fits       ? "#dff2ec"
                                 : verdict.kind == Kind::NoBudget ? "#e9f4fb"
                                                                  : "#faeadf");
        return QStringLiteral("<table width='100%' cellspacing='0' bgcolor='%1'><tr><td style='padding:10px; "
                              "font-size:9pt'>%2</td></tr></table>")
            .arg(tint, html);
    }

    [[nodiscard]] QString findingsHtml() const {
        QString html;
        for (const report::Finding& finding : report::condensedFindings(report_)) {
            html +=
                QStringLiteral("<p style='font-size:8pt; margin:6px 0'><b style='text-transform:capitalize'>%1.</b> %2 "
                               "%3 <span style='color:#5b6570'>%4</span></p>")
                    .arg(escaped(report::severityText(finding.severity)), escaped(finding.message),
                         escaped(finding.remedy), escaped(report::savingText(finding.saving)));
        }
        return html.isEmpty() ? html : QStringLiteral("<h2>%1</h2>").arg(tr("Findings")) + html;
    }

    QString chartHtml(const QString& title, const std::string& svg) {
        if (svg.empty()) {
            return {};
        }
        QSvgRenderer renderer(QByteArray::fromStdString(svg));
        const QSize size = renderer.viewBoxF().size().scaled(body_, Qt::KeepAspectRatio).toSize();
        const QString name = QStringLiteral("chart%1").arg(chartCount_++);
        text_.addResource(QTextDocument::ImageResource, QUrl(name), pictureOf(renderer, size));
        return QStringLiteral("<h2>%1</h2><p><img src='%2' width='%3' height='%4'></p>")
            .arg(title, name)
            .arg(size.width())
            .arg(size.height());
    }

    // Figures are right-aligned, and short cells stay on one line, which leaves the room to sentences and names.
    static QString attributesOf(const report::Table& table, size_t column) {
        constexpr qsizetype kLongestUnwrapped = 24;
        bool isNumeric = false;
        bool isShort = true;
        for (const report::Row& row : std::span(table.rows).first(std::min(table.rows.size(), kMostRows))) {
            if (column < row.size()) {
                isNumeric = isNumeric || row[column].exact;
                isShort = isShort && translate(row[column].text).size() <= kLongestUnwrapped;
            }
        }
        return QLatin1String(isNumeric ? "align='right'" : "align='left'") +
               QLatin1String(isShort ? " style='white-space:pre'" : "");
    }

    static QString tableHtml(const report::Table& table) {
        if (table.rows.empty()) {
            return {};
        }
        QStringList attributes;
        QString html = QStringLiteral("<h2>%1</h2><table width='100%' cellspacing='0'>").arg(escaped(table.title));
        if (table.header.empty()) {
            attributes << QStringLiteral("width='30%'");
        } else {
            html += QStringLiteral("<thead><tr>");
            for (size_t column = 0; column < table.header.size(); ++column) {
                attributes << attributesOf(table, column);
                // A line for each word keeps a title from widening its column.
                html +=
                    QStringLiteral("<th %1>%2</th>")
                        .arg(attributes.last(), escaped(table.header[column]).replace(u' ', QStringLiteral("<br>")));
            }
            html += QStringLiteral("</tr></thead>");
        }
        for (size_t row = 0; row < std::min(table.rows.size(), kMostRows); ++row) {
            html += row % 2 == 1 ? QStringLiteral("<tr class='odd'>") : QStringLiteral("<tr>");
            for (size_t column = 0; column < table.rows[row].size(); ++column) {
                html +=
                    QStringLiteral("<td %1>%2</td>")
                        .arg(attributes.value(static_cast<qsizetype>(column)), cellHtml(table.rows[row][column].text));
            }
            html += QStringLiteral("</tr>");
        }
        html += QStringLiteral("</table>");
        if (table.rows.size() > kMostRows) {
            html += QStringLiteral("<p>%1</p>")
                        .arg(tr("%1 more rows are in the JSON report.").arg(table.rows.size() - kMostRows));
        }
        return html;
    }

    // A converter's names run to hundreds of letters, and differ at their ends. A hash stays whole.
    static QString cellHtml(const Text& text) {
        constexpr qsizetype kLongestWord = 64;
        QStringList words = translate(text).split(u' ');
        for (QString& word : words) {
            const bool isLongName = word.size() > kLongestWord && word.contains(u'/');
            word = isLongName ? u'…' + word.right(kLongestWord / 2) : word;
        }
        return Markup(words.join(u' ')).html();
    }

    void startPage(QPainter& painter, int page) {
        if (page > 0) {
            writer_.newPage();
        }
        QFont small = text_.defaultFont();
        small.setPointSizeF(7);
        painter.setFont(small);
        painter.setPen(Qt::gray);
        const QRectF footer(0, body_.height(), body_.width(), kFooterHeight);
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom,
                         tr("Carina %1. Cycles are estimates.").arg(QLatin1String(version())));
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom, QString::number(page + 1));
    }

    // A network is a long ribbon, so it is cut into strips that stand side by side. It is never too small to read: one
    // that would need that, or many pages, is left to the HTML report.
    void drawGraph(QPainter& painter, int firstPage, const Job& job) {
        constexpr double kUsualScale = 0.75;
        constexpr double kLeastScale = 0.55;
        constexpr int kMostPages = 4;
        constexpr double kOverlap = 40; // so that a cut spoils no line of text
        QSvgRenderer renderer(QByteArray::fromStdString(
            layout::subgraphSvg(*report_.source->model, 0, report::usualOverlay(report_), job)));
        const QSizeF whole = renderer.viewBoxF().size();
        const double scale = whole.isEmpty() ? 0 : std::min(kUsualScale, body_.width() / whole.width());
        if (scale < kLeastScale) {
            return;
        }
        const QSizeF strip(whole.width(), body_.height() / scale);
        const int strips = std::max(1, qCeil((whole.height() - kOverlap) / (strip.height() - kOverlap)));
        const int perPage = std::max(1, static_cast<int>(body_.width() / (strip.width() * scale)));
        painter.setRenderHint(QPainter::LosslessImageRendering);
        for (int index = 0; index < strips && strips <= kMostPages * perPage; ++index) {
            job.checkCancelled();
            if (index % perPage == 0) {
                startPage(painter, firstPage + (index / perPage));
            }
            renderer.setViewBox(QRectF(QPointF(0, index * (strip.height() - kOverlap)), strip));
            painter.drawImage(QRectF(QPointF((index % perPage) * body_.width() / perPage, 0), strip * scale),
                              pictureOf(renderer, (strip * scale).toSize()));
        }
    }

    static QImage pictureOf(QSvgRenderer& renderer, QSize size) {
        QImage picture(size * kChartScale, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        renderer.render(&painter);
        return picture;
    }

    const report::Report& report_;
    QPdfWriter writer_;
    QSizeF body_;
    QTextDocument text_;
    int chartCount_ = 0;
};

} // namespace

void writePdfReport(const report::Report& report, const std::filesystem::path& path, const Job& job) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    PdfReport(report, pdf).write(job);
    job.checkCancelled();
    writeFile(path, bytesOf({pdf.data().constData(), static_cast<size_t>(pdf.size())}));
}

} // namespace carina::ui
