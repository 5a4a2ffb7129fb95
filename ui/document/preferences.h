#pragma once

#include "report/settings/settings.h"
#include "ui/common/theme.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

namespace carina::ui {

struct OpenTabs {
    struct Tab {
        QString state;   // a project of the window's own
        QString project; // the user's, if there is one
        Location selected;
    };

    QList<Tab> tabs;
    int current = 0;
    int view = 0;
};

// What the window remembers between runs.
struct Preferences {
    Theme theme = Theme::System;
    QString language; // "de"; empty for the system's
    QByteArray geometry;
    QByteArray panels;
    QStringList recentFiles;
    report::Settings settings;
    OpenTabs openTabs;

    void addRecentFile(const QString& path);
};

// The file that holds them. One that is damaged, or from a newer Carina, is never written over.
class PreferenceFile {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::PreferenceFile)

public:
    // With an empty path, nothing is read or written.
    explicit PreferenceFile(QString path);
    static QString usualPath();

    Preferences values;

    // For the projects of open tabs. Empty if nothing is written.
    [[nodiscard]] QString tabsFolder() const;
    // Why the file was passed over. Empty if it was not.
    [[nodiscard]] const QString& problem() const { return problem_; }
    // Renames a file that was passed over, so that settings are saved again. Returns its new name, or nothing.
    QString setAside();
    // Throws a Failure if it cannot write.
    void save() const;

private:
    void load();

    QString path_;
    QString problem_;
};

} // namespace carina::ui
