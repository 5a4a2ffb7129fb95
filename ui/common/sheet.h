#pragma once

#include "ui/common/theme.h"

#include <QString>
#include <QTextBrowser>

namespace carina::ui {

// Rich text that is safe to show: the only way in for a string is through escaping.
class Markup {
public:
    Markup() = default;
    Markup(const QString& plain);

    static Markup link(const QString& plain, const QString& target);
    static Markup muted(const QString& plain);
    static Markup strong(const QString& plain, Tone tone = Tone::Neutral);

    Markup& operator+=(const Markup& other);
    // Continues on a new line.
    Markup& addLine(const Markup& other);
    [[nodiscard]] const QString& html() const { return html_; }

private:
    static Markup wrapped(const QString& before, const QString& plain, const char* after);

    QString html_;
};

// A page of headings and name-value rows.
class Sheet {
public:
    void title(const QString& text, const QString& note = {});
    // A section that gets no content is left out.
    void section(const QString& heading);
    void row(const Markup& name, const Markup& value) { addRow(name, value, 42); }
    void wideRow(const Markup& name, const Markup& value) { addRow(name, value, 66); }
    void narrowRow(const Markup& name, const Markup& value) { addRow(name, value, 26); }
    void paragraph(const Markup& text);
    void callout(Tone tone, const Markup& text);
    void code(const QString& text);

    [[nodiscard]] QString html() const;

private:
    void addRow(const Markup& name, const Markup& value, int namePercent);
    void startContent(bool isRow);

    QString html_;
    QString pendingHeading_;
    bool inTable_ = false;
};

// Shows a sheet. Links are reported by anchorClicked, and never followed.
class SheetView : public QTextBrowser {
public:
    explicit SheetView(QWidget* parent = nullptr);

    void setSheet(const Sheet& sheet) { setHtml(sheet.html()); }
};

} // namespace carina::ui
