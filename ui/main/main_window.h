#pragma once

#include "ui/common/input_files.h"
#include "ui/document/preferences.h"
#include "workflow/choices.h"

#include <QMainWindow>

namespace carina::ui {

class DataActions;
class Exporter;
class TargetBar;
class Workspace;

// The menus and the toolbar around the workspace. It takes dropped files, and remembers what the user chose.
class MainWindow : public QMainWindow, public InputFiles {
    Q_OBJECT

public:
    static constexpr QSize kUsualSize{1440, 900};

    // `settings` hold for this run; only those that the user changes in the window are remembered.
    MainWindow(PreferenceFile preferences, const report::Settings& settings, bool compilesOnChange);

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    // An .ini file sets the target. The first model takes the current one's place, and others get tabs of their own.
    // Of `flags`, a model takes the input shapes, and a project all.
    void openFiles(const QStringList& paths, bool keepsCurrent = false, const workflow::Choices& flags = {});
    // The tabs that were open when the window was last closed.
    void reopen();
    // Protects a file that the settings came from.
    void addInputFile(const std::filesystem::path& path) { otherInputs_.push_back(path); }
    [[nodiscard]] std::vector<std::filesystem::path> inputFiles() const override;
    // Whether the graph is drawn and the compile is shown, or will never be.
    [[nodiscard]] bool isSettled() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addAppearanceMenus(QMenu* view);
    void addHelpMenu();
    void addTools();
    void useSettings(const report::Settings& settings);
    void useConfiguration(const QString& path);
    void fitTheScreen();
    void listRecentFiles();
    void showState();
    void showSettings();
    void reportDamagedPreferences();
    void savePreferences();

    PreferenceFile preferences_;
    Workspace* workspace_;
    TargetBar* target_;
    Exporter* exporter_;
    DataActions* data_;
    QMenu* recent_ = nullptr;
    QAction* open_ = nullptr;
    QAction* reload_ = nullptr;
    QAction* back_ = nullptr;
    QAction* forward_ = nullptr;
    QList<QAction*> needingModel_;
    std::vector<std::filesystem::path> otherInputs_;
};

} // namespace carina::ui
