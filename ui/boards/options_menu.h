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
    report::Settings settings_;
    QMenu* dependencies_;
    QMenu* alignments_;
    QAction* raw_ = nullptr;
};

} // namespace carina::ui
