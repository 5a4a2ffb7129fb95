#include "ui/main/workspace.h"

#include "base/arithmetic.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_panel.h"
#include "ui/main/input_sizes_dialog.h"
#include "ui/main/panels.h"
#include "ui/main/verdict_bar.h"
#include "ui/main/welcome_page.h"
#include "ui/views/findings_view.h"
#include "ui/views/graph_page.h"
#include "workflow/export.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStackedWidget>
#include <QTabBar>

namespace carina::ui {

Workspace::Workspace(const report::Settings& settings, bool compilesOnChange)
    : compilesOnChange_(compilesOnChange), baselines_(new QMenu(tr("Compare &With"), this)),
      tabs_(named(new QTabBar, "documents", tr("Open models"))), verdict_(new VerdictBar), notices_(new NoticeBar),
      welcome_(new WelcomePage), panels_(new Panels(baselines_)), stack_(new QStackedWidget) {
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    tabs_->setTabsClosable(true);
    tabs_->setAutoHide(true);
    tabs_->setElideMode(Qt::ElideMiddle);
    tabs_->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    connect(tabs_, &QTabBar::currentChanged, this, &Workspace::showTab);
    connect(tabs_, &QTabBar::tabCloseRequested, this, [this](int index) { askToClose(pages_[index]); });
    connect(baselines_, &QMenu::aboutToShow, this, &Workspace::listBaselines);
    connect(&exporting_, &BackgroundJob::stateChanged, this, &Workspace::showState);

    FindingsView* findings = &panels_->findings();
    connect(findings, &FindingsView::editRequested, this, &Workspace::askToApplyEdit);
    connect(findings, &FindingsView::settingsRequested, this, &Workspace::applySettings);
    connect(verdict_, &VerdictBar::verdictRequested, this, [this, findings] {
        panels_->reveal(findings);
        findings->showVerdict();
    });
    connect(verdict_, &VerdictBar::fixRequested, this, [this, findings] {
        panels_->reveal(findings);
        findings->showFix();
    });
    connect(verdict_, &VerdictBar::verificationRequested, this, [this, findings] {
        panels_->reveal(findings);
        findings->showVerification();
    });
    connect(verdict_, &VerdictBar::compileRequested, this, [this] { document().compile(); });
    connect(verdict_, &VerdictBar::accuracyRequested, panels_, &Panels::revealAccuracy);
    connect(verdict_, &VerdictBar::dataRequested, this, &Workspace::dataRequested);
    connect(verdict_, &VerdictBar::cancelRequested, this, &Workspace::cancel);
    connect(verdict_, &VerdictBar::sizesRequested, this, &Workspace::askForInputSizes);
    connect(verdict_, &VerdictBar::verifyRequested, this, [this] { document().verify({}); });
    connect(findings, &FindingsView::sizesRequested, this, &Workspace::askForInputSizes);

    stack_->addWidget(welcome_);
    stack_->addWidget(panels_);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(tabs_);
    column->addWidget(verdict_);
    column->addWidget(notices_);
    column->addWidget(stack_, 1);
    addTab(settings);
}

Workspace::~Workspace() {
    // While this object is still whole: its children send signals as they go.
    tabs_->disconnect(this);
    for (const GraphPage* page : pages_) {
        page->document().disconnect(this);
    }
}

Document& Workspace::document() const {
    return current_->document();
}

Document& Workspace::freshDocument() {
    if (document().source() != nullptr || document().isOpening()) {
        report::Settings settings = document().chosenSettings();
        settings.pinnedToCpu.clear();
        addTab(settings);
    }
    return document();
}

void Workspace::addTab(const report::Settings& settings) {
    auto* added = new Document(settings, compilesOnChange_);
    auto* page = new GraphPage(added);
    connect(added, &Document::activityChanged, this, &Workspace::showState);
    connect(&added->selection(), &Selection::changed, this, &Workspace::stateChanged);
    connect(&page->panel(), &GraphPanel::laidOut, this, &Workspace::stateChanged);
    connect(&page->panel(), &GraphPanel::contextMenuRequested, this, &Workspace::graphMenuRequested);
    connect(added, &Document::notice, notices_, &NoticeBar::post);
    connect(added, &Document::changed, this, [this, page](int parts) {
        if (page == current_) {
            showContent(parts);
        }
    });
    connect(added, &Document::opened, this, [this, page, added](Document::Opening opening) {
        nameTab(page);
        if (opening == Document::Opening::Reload) {
            notices_->post(Tone::Neutral,
                           tr("Read %1 again. The Compare view shows what changed.").arg(added->title()));
        } else if (opening == Document::Opening::NewModel) {
            announceFile(*added);
        }
    });
    connect(added, &Document::fileChanged, this, [this, page, added] {
        nameTab(page);
        announceFile(*added);
        showState();
    });
    connect(added, &Document::quantized, this,
            [this, added](const workflow::Quantized& result) { showQuantized(*added, result); });
    connect(added, &Document::refused, this, [this, page, added](const QString& message) {
        notices_->post(Tone::Bad, message);
        if (added->source() == nullptr && pages_.size() > 1) {
            closeTab(page);
        }
    });
    pages_.append(page);
    panels_->addPage(page);
    tabs_->setCurrentIndex(tabs_->addTab(added->title()));
}

void Workspace::closeCurrentTab() {
    askToClose(current_);
}

void Workspace::askToClose(GraphPage* page) {
    Document& document = page->document();
    // Quitting need not ask this, since the tabs come back as they were.
    if (document.differsFromProject() &&
        !mayLose(document, tr("Save the Project"), tr("The project %1 has changes that are not saved. Save them?"),
                 [&document] { return document.saveProject(QString(document.projectPath())); })) {
        return;
    }
    if (mayClose(document)) {
        closeTab(page);
    }
}

bool Workspace::mayClose(const Document& document) {
    return !document.isUnsaved() ||
           mayLose(document, tr("Save the Model"), tr("The quantized model %1 is not saved. Save it?"),
                   [this] { return askToSaveModel(); });
}

bool Workspace::mayLose(const Document& document, const QString& title, const QString& question,
                        const std::function<bool()>& save) {
    goTo(document);
    QMessageBox box(QMessageBox::Question, title, question.arg(document.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    goTo(document); // a quantization that ended meanwhile has opened a tab of its own
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Workspace::askToSaveModel() {
    const QPointer saved(&document());
    const model::Format format = saved->source()->model->format;
    const QString path =
        askSavePath(this, tr("Save the Model"), suggestedPath(extensionOf(format)), {fileFilterOf(format)});
    if (path.isEmpty() || !saved || !saved->saveModel(path)) {
        return false;
    }
    notices_->post(Tone::Good, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

QList<Document*> Workspace::documents() const {
    QList<Document*> all;
    for (const GraphPage* page : pages_) {
        all << &page->document();
    }
    return all;
}

void Workspace::goTo(const Document& document) {
    tabs_->setCurrentIndex(static_cast<int>(documents().indexOf(&document)));
}

void Workspace::nameTab(GraphPage* page) {
    const int index = static_cast<int>(pages_.indexOf(page));
    tabs_->setTabText(index, plainMenuText(page->document().title()));
    tabs_->setTabToolTip(index, plainToolTip(page->document().path()));
}

void Workspace::announceFile(const Document& document) {
    if (!document.path().isEmpty()) {
        lastFolder_ = QFileInfo(document.path()).absolutePath();
        Q_EMIT fileOpened(document.projectPath().isEmpty() ? document.path() : document.projectPath());
    }
}

void Workspace::closeTab(GraphPage* page) {
    if (pages_.size() == 1) {
        addTab(page->document().chosenSettings());
    }
    const int index = static_cast<int>(pages_.indexOf(page));
    pages_.removeAt(index);
    {
        const QSignalBlocker blocker(tabs_);
        tabs_->removeTab(index);
    }
    showTab(tabs_->currentIndex());
    page->document().disconnect(this);
    page->document().cancel();
    page->deleteLater();
}

void Workspace::goToNextTab(int step) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabCount()) % tabCount());
}

void Workspace::showTab(int index) {
    if (std::exchange(current_, pages_[index]) != pages_[index]) {
        panels_->setCurrentPage(current_);
        showContent(Document::SourcePart | Document::SettingsPart);
    }
}

void Workspace::showContent(int parts) {
    const bool hasModel = document().source() != nullptr;
    stack_->setCurrentWidget(hasModel ? static_cast<QWidget*>(panels_) : welcome_);
    panels_->showFindingCount(hasModel ? FindingsView::countRows(document()) : 0);
    if (hasModel && (parts & Document::SourcePart) != 0) {
        current_->panel().setFocus();
    }
    if ((parts & Document::SettingsPart) != 0) {
        Q_EMIT settingsChanged();
        announceOtherNpu();
    }
    showState();
}

void Workspace::showQuantized(const Document& floats, const workflow::Quantized& quantized) {
    Document& fresh = freshDocument();
    fresh.adoptQuantized(quantized, floats.report().source);
    panels_->revealAccuracy();
    const QString done = tr("This tab holds the quantized model, which is not saved yet.");
    notices_->post(quantized.warnings.empty() ? Tone::Good : Tone::Warning,
                   (done + u'\n' + translate(quantized.warnings)).trimmed());
    notices_->offer(tr("Save It…"), [this, page = QPointer(current_)] {
        if (pages_.contains(page)) {
            goTo(page->document());
            askToSaveModel();
        }
    });
}

void Workspace::announceOtherNpu() {
    const npu::Accelerator own = document().chosenSettings().target.accelerator;
    const npu::Accelerator tried = document().settings().target.accelerator;
    if (document().isTryingPoint() && tried != own) {
        otherNpuNotice_ = tr("Trying a %1 in place of your %2, with the same memory and clock.")
                              .arg(acceleratorText(tried.name), acceleratorText(own.name));
        notices_->post(Tone::Neutral, otherNpuNotice_);
        notices_->offer(tr("Back to the %1").arg(acceleratorText(own.name)),
                        [this] { document().setSettings(report::Settings(document().chosenSettings())); });
    } else {
        notices_->withdraw(otherNpuNotice_);
    }
}

void Workspace::showState() {
    verdict_->showState(document(), exporting_.isRunning() ? &exporting_ : document().activeJob());
    Q_EMIT stateChanged();
}

void Workspace::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && current_ != nullptr) {
        showState();
    }
}

void Workspace::setCompilesOnChange(bool enabled) {
    compilesOnChange_ = enabled;
    for (const GraphPage* page : pages_) {
        page->document().setCompilesOnChange(enabled);
    }
}

void Workspace::cancel() {
    if (exporting_.isRunning()) {
        exporting_.cancel();
    } else {
        document().cancel();
    }
}

void Workspace::askToApplyEdit(report::Edit edit, std::optional<report::Settings> settings) {
    const report::Report original = document().report();
    const QString ending = !edit.ends.empty() ? QStringLiteral("_cut") : QStringLiteral("_stripped");
    const model::Format format = original.source->model->format;
    const QString path = askSavePath(this, tr("Save the Edited Model"), suggestedPath(ending + extensionOf(format)),
                                     {fileFilterOf(format)});
    if (!path.isEmpty()) {
        freshDocument().openEdited(original, edit, path, settings);
        panels_->revealComparison();
    }
}

void Workspace::applySettings(report::Settings settings) {
    // They come from a build, whose format may have been its model's and not the user's choice.
    settings.writesRaw = document().chosenSettings().writesRaw;
    if (document().hasChosenBaseline()) {
        document().compareWithPrevious();
    }
    document().setSettings(settings);
    panels_->revealComparison();
}

void Workspace::askForInputSizes() {
    auto* dialog = new InputSizesDialog(*document().source(), this);
    connect(dialog, &InputSizesDialog::sizesChosen, &document(), &Document::setInputShapes);
    dialog->open();
}

std::vector<std::filesystem::path> Workspace::modelFiles() const {
    workflow::Paths files;
    for (const GraphPage* page : pages_) {
        if (const report::Source* source = page->document().source()) {
            std::ranges::copy(workflow::filesOf(*source), std::back_inserter(files));
        }
        std::ranges::copy(page->document().otherFiles(), std::back_inserter(files));
    }
    return files;
}

void Workspace::verify(const workflow::VerifyRequest& request, const QString& originalPath) {
    for (const std::filesystem::path& path : request.inputs) {
        Q_EMIT inputUsed(path);
    }
    if (!originalPath.isEmpty()) {
        Q_EMIT inputUsed(toPath(originalPath));
    }
    document().verify(request, originalPath);
    panels_->reveal(&panels_->findings());
    panels_->findings().showVerification();
}

QString Workspace::suggestedPath(const QString& ending) const {
    const QString folder = document().path().isEmpty() ? lastFolder_ : QFileInfo(document().path()).absolutePath();
    return QDir(folder).filePath(toQt(document().source()->name) + ending);
}

QStringList Workspace::askForModels(const QString& title, bool several) {
    const QString filters = tr("Models and projects (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin "
                               "*.c *.cc *.cpp *.h *.hpp);;All files (*)");
    if (several) {
        return QFileDialog::getOpenFileNames(this, title, lastFolder_, filters);
    }
    const QString path = QFileDialog::getOpenFileName(this, title, lastFolder_, filters);
    return path.isEmpty() ? QStringList() : QStringList(path);
}

void Workspace::listBaselines() {
    baselines_->clear();
    const auto add = [this](const QString& title, const std::function<void()>& choose) {
        return baselines_->addAction(title, this, [this, choose] {
            choose();
            panels_->revealComparison();
        });
    };
    add(tr("The Compile Before Each Change"), [this] {
        document().compareWithPrevious();
    })->setEnabled(document().hasChosenBaseline());
    add(tr("This Compile, From Now On"), [this] {
        document().compareWith(document().report());
    })->setEnabled(document().hasCurrentBuild());
    baselines_->addSeparator();
    for (const GraphPage* page : pages_) {
        if (page != current_ && page->document().source() != nullptr) {
            add(plainMenuText(page->document().title()), [this, other = QPointer(&page->document())] {
                if (other) {
                    document().compareWith(other->report());
                }
            });
        }
    }
    add(tr("Another File…"), [this] {
        for (const QString& path : askForModels(tr("Compare With"), false)) {
            Q_EMIT inputUsed(toPath(path));
            document().compareWithFile(path);
        }
    });
}

} // namespace carina::ui
