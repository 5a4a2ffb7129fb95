#pragma once

#include <QWidget>

class QVBoxLayout;

namespace carina::ui {

// What the window shows with no model: a place to drop one, the recent files, and the sample.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    void setRecentFiles(const QStringList& paths);

Q_SIGNALS:
    void browseRequested();
    void sampleRequested();
    void fileChosen(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* recent_;
    QVBoxLayout* recentFiles_;
};

} // namespace carina::ui
