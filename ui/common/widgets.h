#pragma once

// Small widgets that several views share.

#include "ui/common/theme.h"

#include <QFrame>
#include <QLabel>

#include <functional>
#include <utility>

class QHBoxLayout;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace carina::ui {

// One line of plain text that gives way to its neighbours, and has the whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

// Says what each colour means.
class Legend : public QLabel {
public:
    explicit Legend(QWidget* parent = nullptr);

    void setEntries(const QList<std::pair<QColor, QString>>& entries);
};

// A message above the graph, in place of a dialog that would block the window.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void post(Tone tone, const QString& message);
    // Hides this message, if it is still the one shown.
    void withdraw(const QString& message);
    // Adds a button to the message last posted.
    void offer(const QString& title, std::function<void()> action);
    [[nodiscard]] QString message() const;
    [[nodiscard]] Tone tone() const { return tone_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Neutral;
    QLabel* message_;
    QPushButton* button_;
    std::function<void()> action_;
};

// Wraps, and never reads its text as HTML.
QLabel* plainLabel(const QString& text = {});
// Stands where a view has nothing to show.
QLabel* placeholderLabel();
QToolButton* toolButton(QAction* action);
// With a name for tests.
QAction* addNamedAction(QWidget* menu, const char* name, const QString& title, const std::function<void()>& act);
// The row of controls at the top of a view.
QHBoxLayout* controlRow();
// A layout with no margins or gaps.
QVBoxLayout* tightColumn(QWidget* parent);
// Names a widget for screen readers, and for tests.
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(QLatin1String(objectName));
    widget->setAccessibleName(accessibleName);
    return widget;
}

// Asks where to save. The name gets the chosen filter's extension if it has none. Empty when the user declines,
// or chooses one of the window's InputFiles other than `own`, the file that is being saved again.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                    const QString& own = {});
// Atomically. Throws a Failure.
void savePng(const QPixmap& picture, const QString& path);
// Tells the user, if it is a failure.
void reportFailure(QWidget* parent, const std::function<void()>& action);

} // namespace carina::ui
