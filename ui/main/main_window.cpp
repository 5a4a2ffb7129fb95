#include "ui/main/main_window.h"

#include "base/version.h"
#include "ui/boards/target_bar.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_panel.h"
#include "ui/main/board_actions.h"
#include "ui/main/data_actions.h"
#include "ui/main/exporter.h"
#include "ui/main/languages.h"
#include "ui/main/manual_window.h"
#include "ui/main/model_actions.h"
#include "ui/main/open_tabs.h"
#include "ui/main/panels.h"
#include "ui/main/project_actions.h"
#include "ui/main/welcome_page.h"
#include "ui/main/workspace.h"
#include "ui/views/boards_view.h"
#include "ui/views/graph_page.h"
#include "ui/views/outline_view.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace carina::ui {
namespace {

QStringList localFiles(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

void addChoice(QMenu* menu, QActionGroup* group, const QString& title, bool isChosen,
               const std::function<void()>& choose) {
    QAction* action = group->addAction(menu->addAction(title, menu, choose));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

MainWindow::MainWindow(PreferenceFile preferences, const report::Settings& settings, bool compilesOnChange)
    : preferences_(std::move(preferences)), workspace_(new Workspace(settings, compilesOnChange)),
      target_(new TargetBar), exporter_(new Exporter(*workspace_, this)), data_(new DataActions(*workspace_, this)) {
    setCentralWidget(workspace_);
    setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu();
    addViewMenu();
    auto* modelActions = new ModelActions(*workspace_, target_->optionsMenu(), compilesOnChange, this);
    menuBar()->addMenu(modelActions);
    menuBar()->addMenu(data_);
    menuBar()->addMenu(new BoardActions(*workspace_, this));
    addHelpMenu();
    addTools();

    auto* graphMenu = new QMenu(this);
    graphMenu->addActions(modelActions->editActions());
    connect(workspace_, &Workspace::graphMenuRequested, graphMenu,
            [graphMenu](const QPoint& at) { graphMenu->popup(at); });
    Table* operators = workspace_->panels().outline().operatorTable();
    operators->addActions(modelActions->editActions());

    connect(workspace_, &Workspace::stateChanged, this, &MainWindow::showState);
    connect(workspace_, &Workspace::settingsChanged, this, &MainWindow::showSettings);
    connect(workspace_, &Workspace::fileOpened, this, [this](const QString& path) {
        preferences_.values.addRecentFile(path);
        listRecentFiles();
    });
    connect(target_, &TargetBar::notice, &workspace_->notices(), &NoticeBar::post);
    connect(target_, &TargetBar::noticeWithdrawn, &workspace_->notices(), &NoticeBar::withdraw);
    connect(workspace_, &Workspace::inputUsed, this, &MainWindow::addInputFile);
    connect(target_, &TargetBar::settingsChosen, this, &MainWindow::useSettings);
    connect(&workspace_->panels().boards(), &BoardsView::settingsChosen, this, &MainWindow::useSettings);
    const WelcomePage* welcome = &workspace_->welcome();
    connect(welcome, &WelcomePage::browseRequested, open_, &QAction::trigger);
    connect(welcome, &WelcomePage::sampleRequested, this, [this] { workspace_->document().openSample(); });
    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString& path) { openFiles({path}); });

    // A file is for the window, wherever it is dropped.
    setAcceptDrops(true);
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        field->setAcceptDrops(false);
    }
    if (!restoreGeometry(preferences_.values.geometry)) {
        fitTheScreen();
    }
    workspace_->panels().setArrangement(preferences_.values.panels);
    listRecentFiles();
    showState();
    showSettings();
    target_->loadBoards();
    reportDamagedPreferences();
}

// A window's size leaves out its frame, which is unknown until it is shown.
void MainWindow::fitTheScreen() {
    constexpr QMargins kAmpleFrame(8, 48, 8, 8);
    const QSize room = screen()->availableSize().shrunkBy(kAmpleFrame);
    resize(kUsualSize.boundedTo(room));
    if (size() != kUsualSize) {
        setWindowState(Qt::WindowMaximized);
    }
}

void MainWindow::useSettings(const report::Settings& settings) {
    preferences_.values.settings = settings;
    workspace_->document().setSettings(settings);
}

void MainWindow::reopen() {
    reopenTabs(*workspace_, preferences_.values.openTabs);
}

void MainWindow::useConfiguration(const QString& path) {
    addInputFile(toPath(path));
    target_->addConfiguration(path);
}

std::vector<std::filesystem::path> MainWindow::inputFiles() const {
    std::vector<std::filesystem::path> files = workspace_->modelFiles();
    files.insert(files.end(), otherInputs_.begin(), otherInputs_.end());
    return files;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    open_ = menu->addAction(icon("open"), tr("&Open…"), QKeySequence::Open, this,
                            [this] { openFiles(workspace_->askForModels(tr("Open"), true)); });
    open_->setIconText(tr("Open"));
    menu->addAction(tr("Open in a New &Tab…"), QKeySequence::AddTab, this,
                    [this] { openFiles(workspace_->askForModels(tr("Open"), true), true); });
    recent_ = menu->addMenu(tr("Open &Recent"));
    menu->addAction(tr("Open the &Sample"), this, [this] { workspace_->freshDocument().openSample(); });
    reload_ = menu->addAction(tr("Re&load"), QKeySequence::Refresh, this, [this] { workspace_->document().reload(); });
    menu->addSeparator();
    new ProjectActions(*workspace_, menu);
    menu->addSeparator();
    menu->addAction(tr("Use a Vela Con&figuration…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Use a Vela Configuration"), {},
                                                          tr("Configurations (*.ini);;All files (*)"));
        if (!path.isEmpty()) {
            useConfiguration(path);
        }
    });
    menu->addAction(tr("Edit &Board…"), target_, &TargetBar::editBoard);
    menu->addSeparator();
    menu->addMenu(exporter_);
    menu->addSeparator();
    needingModel_ << menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, workspace_, &Workspace::closeCurrentTab);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    needingModel_ << menu->addAction(icon("search"), tr("&Search"), QKeySequence::Find, this, [this] {
        workspace_->panels().reveal(&workspace_->panels().outline());
        workspace_->panels().outline().focusSearch();
    });
    needingModel_ << menu->addAction(tr("Go to the &Graph"), Qt::CTRL | Qt::Key_G, this,
                                     [this] { workspace_->page().panel().setFocus(Qt::ShortcutFocusReason); });
    needingModel_ << menu->addAction(tr("&Model Properties"), Qt::CTRL | Qt::Key_I, this,
                                     [this] { workspace_->document().selection().select(GraphSelection{}); });
    back_ = menu->addAction(icon("back"), tr("&Back"), QKeySequence::Back, this,
                            [this] { workspace_->document().selection().goBack(); });
    back_->setObjectName(QStringLiteral("back"));
    forward_ = menu->addAction(icon("forward"), tr("&Forward"), QKeySequence::Forward, this,
                               [this] { workspace_->document().selection().goForward(); });
    menu->addAction(tr("&Next Model"), QKeySequence::NextChild, this, [this] { workspace_->goToNextTab(1); });
    menu->addAction(tr("Pre&vious Model"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this,
                    [this] { workspace_->goToNextTab(-1); });
    menu->addSeparator();

    QMenu* graph = menu->addMenu(tr("G&raph"));
    needingModel_ << graph->menuAction();
    connect(graph, &QMenu::aboutToShow, this, [this, graph] {
        graph->clear();
        graph->addActions(workspace_->page().panel().viewActions());
    });
    workspace_->panels().addActionsTo(menu);
    menu->addSeparator();
    addAppearanceMenus(menu);
}

void MainWindow::addAppearanceMenus(QMenu* view) {
    QMenu* themes = view->addMenu(tr("&Theme"));
    auto* themeGroup = new QActionGroup(themes);
    for (const auto& [theme, title] : {std::pair(Theme::System, tr("As the &System")),
                                       std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("&Dark"))}) {
        addChoice(themes, themeGroup, title, theme == preferences_.values.theme, [this, chosen = theme] {
            preferences_.values.theme = chosen;
            applyTheme(chosen);
        });
    }

    QMenu* languageMenu = view->addMenu(tr("&Language"));
    auto* languageGroup = new QActionGroup(languageMenu);
    for (const Language& language : languages()) {
        addChoice(languageMenu, languageGroup, language.title, language.code == preferences_.values.language,
                  [this, language] {
                      preferences_.values.language = language.code;
                      workspace_->notices().post(Tone::Neutral, tr("The language changes when Carina next starts."));
                      savePreferences();
                  });
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const auto addPage = [&](const char* name, const QString& title, const char* page) {
        return addNamedAction(menu, name, title, [this, page] { ManualWindow::open(this, QLatin1String(page)); });
    };
    addPage("manual", tr("&Manual"), "README.md")->setShortcut(Qt::Key_F1);
    addPage("walkThrough", tr("From a &Float Model to a Board"), "getting-started.md");
    addPage("windowHelp", tr("The &Window and Its Keys"), "window.md");
    addPage("glossary", tr("&Glossary"), "glossary.md");
    menu->addSeparator();
    menu->addAction(tr("&About Carina"), this, [this] {
        const QStringList paragraphs{
            QStringLiteral("<b>Carina %1</b>").arg(QLatin1String(version())),
            tr("A viewer for TFLite, TOSA, ExecuTorch and Circle models, and a compiler for the Arm Ethos-U55, U65 and "
               "U85."),
            tr("Cycles are estimates. Compiled models are checked by simulation, not on silicon."),
            tr("This program uses Qt and QCustomPlot, and is therefore under the GNU General Public License, version "
               "3.")};
        QMessageBox::about(this, tr("About Carina"), paragraphs.join(QStringLiteral("<p>")));
    });
}

void MainWindow::addTools() {
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    QToolButton* open = toolButton(open_);
    open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* exports = named(new QToolButton, "export", tr("Export"));
    exports->setText(tr("Export"));
    exports->setIcon(icon("export"));
    exports->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    exports->setPopupMode(QToolButton::InstantPopup);
    exports->setMenu(exporter_);
    // If the graph kept the focus, its one-letter shortcuts would take the menu's keys.
    exports->setFocusPolicy(Qt::StrongFocus);
    bar->addWidget(open);
    bar->addWidget(toolButton(back_));
    bar->addWidget(toolButton(forward_));
    bar->addSeparator();
    bar->addWidget(target_);
    needingModel_ << bar->addWidget(exports);
}

void MainWindow::listRecentFiles() {
    const QStringList& paths = preferences_.values.recentFiles;
    recent_->clear();
    for (const QString& path : paths) {
        recent_->addAction(plainMenuText(QDir::toNativeSeparators(path)), this, [this, path] { openFiles({path}); });
    }
    recent_->setEnabled(!paths.isEmpty());
    workspace_->welcome().setRecentFiles(paths);
}

void MainWindow::showState() {
    const Document& document = workspace_->document();
    setWindowTitle(document.source() == nullptr ? QString() : document.title() + QStringLiteral("[*]"));
    setWindowModified(document.differsFromProject() || document.isUnsaved());
    for (QAction* action : needingModel_) {
        action->setEnabled(document.source() != nullptr);
    }
    reload_->setEnabled(!document.path().isEmpty());
    back_->setEnabled(document.selection().canGoBack());
    forward_->setEnabled(document.selection().canGoForward());
}

void MainWindow::showSettings() {
    target_->showSettingsOf(workspace_->document());
}

void MainWindow::openFiles(const QStringList& paths, bool keepsCurrent, const workflow::Choices& flags) {
    // What was said at start-up has yet to be seen.
    if (!paths.isEmpty() && isVisible()) {
        workspace_->notices().hide();
    }
    QStringList models;
    QStringList data;
    for (const QString& path : paths) {
        if (path.endsWith(QLatin1String(".ini"), Qt::CaseInsensitive)) {
            useConfiguration(path);
        } else {
            (samples::isDataPath(toPath(path)) ? data : models) << path;
        }
    }
    // Neither a model that was never saved, nor a project's changes, give way.
    keepsCurrent = keepsCurrent || workspace_->document().isUnsaved() || workspace_->document().differsFromProject();
    for (const QString& path : models) {
        (std::exchange(keepsCurrent, true) ? workspace_->freshDocument() : workspace_->document()).open(path, flags);
    }
    if (data.size() == 1) {
        data_->useDropped(data.first());
    } else if (!data.isEmpty()) {
        workspace_->notices().post(Tone::Warning,
                                   tr("Drop one file of data at a time, or the folder that holds the pictures."));
    }
}

bool MainWindow::isSettled() const {
    const Document& document = workspace_->document();
    return !document.isOpening() && !document.isCompiling() && !workspace_->page().panel().isBusy();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(event->mimeData()).isEmpty()) {
        // Never a move, which would have the file manager delete the model.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFiles(event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Tabs come and go while a question is open: a quantization ends, or a file is refused.
    QList<QPointer<Document>> asked;
    for (;;) {
        const QList<Document*> documents = workspace_->documents();
        const auto next = std::ranges::find_if(documents, [&](Document* each) { return !asked.contains(each); });
        if (next == documents.end()) {
            break;
        }
        asked.append(*next);
        if (!workspace_->mayClose(**next)) {
            event->ignore();
            return;
        }
    }
    // A tab that is still opening has nothing to keep yet, and must not cost the state that it opens from.
    if (const QString folder = preferences_.tabsFolder();
        !folder.isEmpty() && std::ranges::none_of(workspace_->documents(), &Document::isOpening)) {
        reportFailure(this, [&] { preferences_.values.openTabs = keepTabs(*workspace_, folder); });
    }
    preferences_.values.geometry = saveGeometry();
    preferences_.values.panels = workspace_->panels().arrangement();
    savePreferences();
    QMainWindow::closeEvent(event);
}

void MainWindow::reportDamagedPreferences() {
    if (preferences_.problem().isEmpty()) {
        return;
    }
    NoticeBar& notices = workspace_->notices();
    notices.post(Tone::Warning, (preferences_.problem() + u'\n' + notices.message()).trimmed());
    notices.offer(tr("Set It Aside"), [this] {
        const QString name = preferences_.setAside();
        workspace_->notices().post(name.isEmpty() ? Tone::Bad : Tone::Good,
                                   name.isEmpty() ? tr("The file cannot be renamed.")
                                                  : tr("The old settings are now in %1.").arg(name));
    });
}

void MainWindow::savePreferences() {
    if (const Result<void> saved = attempt([this] { preferences_.save(); }); !saved) {
        qWarning().noquote() << translate(saved.error());
        workspace_->notices().post(Tone::Warning, translate(saved.error()));
    }
}

} // namespace carina::ui
