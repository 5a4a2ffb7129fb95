#include "ui/common/sheet.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRegularExpression>

namespace carina::ui {
namespace {

// A name can be megabytes long, and laying it out would stall the window.
constexpr qsizetype kLongestText = 4000;

// So that no line ends between a figure and its unit.
QString withUnitsBound(QString text) {
    static const QRegularExpression kGap(QStringLiteral("(?<=\\d) (?=([KMG]iB|[µm]?s|d?B|MHz)\\b)"));
    return text.replace(kGap, QChar(QChar::Nbsp));
}

} // namespace

Markup::Markup(const QString& plain)
    : html_(withUnitsBound(plain.size() > kLongestText ? plain.left(kLongestText) + u'…' : plain)
                .toHtmlEscaped()
                .replace(u'\n', QStringLiteral("<br>"))) {}

Markup Markup::wrapped(const QString& before, const QString& plain, const char* after) {
    Markup result(plain);
    result.html_ = before + result.html_ + QLatin1String(after);
    return result;
}

Markup Markup::link(const QString& plain, const QString& target) {
    const QString colour = QApplication::palette().color(QPalette::Link).name();
    return wrapped(
        QStringLiteral("<a style='text-decoration:none; color:%1' href=\"%2\">").arg(colour, target.toHtmlEscaped()),
        plain, "</a>");
}

Markup Markup::muted(const QString& plain) {
    return wrapped(QStringLiteral("<span style='color:%1'>").arg(mutedInk().name()), plain, "</span>");
}

Markup Markup::strong(const QString& plain, Tone tone) {
    return wrapped(QStringLiteral("<b style='color:%1'>").arg(inkOf(tone).name()), plain, "</b>");
}

Markup& Markup::operator+=(const Markup& other) {
    html_ += other.html_;
    return *this;
}

Markup& Markup::addLine(const Markup& other) {
    if (!html_.isEmpty() && !other.html_.isEmpty()) {
        html_ += QStringLiteral("<br>");
    }
    return *this += other;
}

void Sheet::title(const QString& text, const QString& note) {
    startContent(false);
    html_ += QStringLiteral("<p style='margin:0 0 4px 0'><span style='font-size:large'><b>%1</b></span>&nbsp; %2</p>")
                 .arg(Markup(text).html(), Markup::muted(note).html());
}

void Sheet::section(const QString& heading) {
    pendingHeading_ = heading;
}

void Sheet::addRow(const Markup& name, const Markup& value, int namePercent) {
    startContent(true);
    html_ += QStringLiteral("<tr><td width='%4%' style='color:%1; padding:2px 8px 2px 0'>%2</td>"
                            "<td width='%5%' style='padding:2px 0'>%3</td></tr>")
                 .arg(mutedInk().name(), name.html(), value.html(), QString::number(namePercent),
                      QString::number(100 - namePercent));
}

void Sheet::paragraph(const Markup& text) {
    if (text.html().isEmpty()) {
        return;
    }
    startContent(false);
    html_ += QStringLiteral("<p style='margin:4px 0'>%1</p>").arg(text.html());
}

void Sheet::callout(Tone tone, const Markup& text) {
    startContent(false);
    html_ += QStringLiteral("<table width='100%' cellspacing='0' cellpadding='7' bgcolor='%1' style='margin-top:5px'>"
                            "<tr><td>%2</td></tr></table>")
                 .arg(paperOf(tone).name(), text.html());
}

void Sheet::code(const QString& text) {
    startContent(false);
    const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    const QStringList lines = Markup(text).html().split(QStringLiteral("<br>"));
    // A line that wraps hangs, so that the next one stands out.
    const QString hang = QString::number(lines.size() > 1 ? 36 : 0);
    for (const QString& line : lines) {
        html_ += QStringLiteral(
                     "<p style=\"margin:0 0 0 %1px; text-indent:-%1px; white-space:pre-wrap; font-family:'%2'\">%3</p>")
                     .arg(hang, family, line);
    }
}

QString Sheet::html() const {
    return inTable_ ? html_ + QStringLiteral("</table>") : html_;
}

void Sheet::startContent(bool isRow) {
    if (inTable_ && (!isRow || !pendingHeading_.isEmpty())) {
        html_ += QStringLiteral("</table>");
        inTable_ = false;
    }
    if (!pendingHeading_.isEmpty()) {
        html_ += QStringLiteral("<p style='margin:%1px 0 3px 0'><b>%2</b></p>")
                     .arg(QString::number(html_.isEmpty() ? 0 : 12), Markup(std::exchange(pendingHeading_, {})).html());
    }
    if (isRow && !inTable_) {
        html_ += QStringLiteral("<table width='100%' cellspacing='0'>");
        inTable_ = true;
    }
}

SheetView::SheetView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(10);
}

} // namespace carina::ui
