#pragma once

#include "report/settings/settings.h"

#include <QMenu>

namespace carina::ui {

// The compiler's settings that few boards need.
class OptionsMenu : public QMenu {
    Q_OBJECT

public:
    explicit OptionsMenu(QWidget* parent);

    void setSettings(const report::Settings& settings);

Q_SIGNALS:
    void settingsChosen(const carina::report::Settings& settings);

private:
    using Switch = std::function<bool&(report::Settings&)>;

    void addSwitch(QMenu* menu, const char* name, const QString& title, const Switch& flag);

    report::Settings settings_;
    QMenu* dependencies_;
    QMenu* alignments_;
    std::vector<std::pair<QAction*, Switch>> switches_;
};

} // namespace carina::ui
