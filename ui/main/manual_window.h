#pragma once

#include <QWidget>

class QTextBrowser;

namespace carina::ui {

// The pages of docs/, which are built in.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    // In the one such window that `owner` has.
    static void open(QWidget* owner, const QString& page);

private:
    explicit ManualWindow(QWidget* owner);

    void follow(const QUrl& link);
    void polishPage();
    void findNext(const QString& words);

    QTextBrowser* browser_;
};

} // namespace carina::ui
