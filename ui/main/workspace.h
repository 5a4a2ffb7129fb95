#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QMenu;
class QStackedWidget;
class QTabBar;

namespace carina::ui {

class GraphPage;
class NoticeBar;
class Panels;
class VerdictBar;
class WelcomePage;

// The open models, one a tab. There is always a current document, though it may have no model yet.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(const report::Settings& settings, bool compilesOnChange);
    ~Workspace() override;

    [[nodiscard]] GraphPage& page() const { return *current_; }
    [[nodiscard]] Document& document() const;
    [[nodiscard]] Panels& panels() const { return *panels_; }
    [[nodiscard]] NoticeBar& notices() const { return *notices_; }
    [[nodiscard]] WelcomePage& welcome() const { return *welcome_; }
    [[nodiscard]] QMenu* baselineMenu() const { return baselines_; }
    [[nodiscard]] int tabCount() const { return static_cast<int>(pages_.size()); }
    // A job of the window's own, shown and cancelled like a document's.
    [[nodiscard]] BackgroundJob& exportJob() { return exporting_; }

    // A document to open something in, beside those that hold a model. It goes away again if that is refused.
    Document& freshDocument();
    [[nodiscard]] QList<Document*> documents() const; // by tab
    void goTo(const Document& document);
    // Asks where the current model goes, which has no file yet. False if it was not saved.
    bool askToSaveModel();
    // Whether the document may go. It asks about a model that would be lost.
    bool mayClose(const Document& document);
    void closeCurrentTab();
    void goToNextTab(int step);
    void setCompilesOnChange(bool enabled);
    void cancel();

    // Each keeps the present state as the baseline, and shows the difference.
    // By value: the finding that holds the edit may be replaced while the dialog is open.
    void askToApplyEdit(report::Edit edit, std::optional<report::Settings> settings = {});
    void applySettings(report::Settings settings);
    void askForInputSizes();

    // As Document::verify, and shows the outcome when it comes.
    void verify(const workflow::VerifyRequest& request, const QString& originalPath);

    // The files of all open models, and of their data.
    [[nodiscard]] std::vector<std::filesystem::path> modelFiles() const;
    // The current model's name with this ending, in its folder.
    [[nodiscard]] QString suggestedPath(const QString& ending) const;
    // Empty when the user declines.
    QStringList askForModels(const QString& title, bool several);

Q_SIGNALS:
    // The current document, its content or its activity.
    void stateChanged();
    void settingsChanged();
    void fileOpened(const QString& path);
    // A file that was read, and is no open model.
    void inputUsed(const std::filesystem::path& path);
    void dataRequested();
    void graphMenuRequested(const QPoint& globalPosition);

private:
    void addTab(const report::Settings& settings);
    void askToClose(GraphPage* page);
    // Asks whether to save, with the document's title for %1. False if the user cancels, or saving fails.
    bool mayLose(const Document& document, const QString& title, const QString& question,
                 const std::function<bool()>& save);
    void closeTab(GraphPage* page);
    void nameTab(GraphPage* page);
    void announceFile(const Document& document);
    void showTab(int index);
    void showState();
    void showContent(int parts);
    void showQuantized(const Document& floats, const workflow::Quantized& quantized);
    void announceOtherNpu();
    void listBaselines();
    void changeEvent(QEvent* event) override;

    bool compilesOnChange_;
    QList<GraphPage*> pages_; // by tab
    GraphPage* current_ = nullptr;
    QMenu* baselines_;
    QTabBar* tabs_;
    VerdictBar* verdict_;
    NoticeBar* notices_;
    WelcomePage* welcome_;
    Panels* panels_;
    QStackedWidget* stack_;
    BackgroundJob exporting_;
    QString lastFolder_;
    QString otherNpuNotice_;
};

} // namespace carina::ui
