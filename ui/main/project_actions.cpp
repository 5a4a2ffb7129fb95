#include "ui/main/project_actions.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/workspace.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPointer>

namespace carina::ui {

ProjectActions::ProjectActions(Workspace& workspace, QMenu* menu)
    : QObject(menu), workspace_(workspace),
      save_(addNamedAction(menu, "saveProject", tr("Save &Project"), [this] { save(false); })),
      saveAs_(addNamedAction(menu, "saveProjectAs", tr("Save Project &As…"), [this] { save(true); })),
      copyCommand_(addNamedAction(menu, "copyCommand", tr("Copy as Co&mmand Line"), [this] { copyCommand(); })) {
    save_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    copyCommand_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    connect(&workspace_, &Workspace::stateChanged, this, &ProjectActions::updateActions);
    updateActions();
}

void ProjectActions::updateActions() {
    const Document& document = workspace_.document();
    save_->setEnabled(document.source() != nullptr);
    saveAs_->setEnabled(document.source() != nullptr);
    copyCommand_->setEnabled(document.hasCurrentBuild() && !document.source()->isCompiled);
}

void ProjectActions::save(bool asksForPath) {
    const QPointer document(&workspace_.document());
    if (document->path().isEmpty() && !workspace_.askToSaveModel()) {
        return;
    }
    QString path = document->projectPath();
    if (asksForPath || path.isEmpty()) {
        path = askSavePath(&workspace_, tr("Save the Project"),
                           workspace_.suggestedPath(toQt(workflow::kProjectExtension)),
                           {tr("Carina project (*.carina)")}, path);
    }
    if (!path.isEmpty() && document && document->saveProject(path)) {
        workspace_.notices().post(Tone::Good, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
}

void ProjectActions::copyCommand() {
    Document& document = workspace_.document();
    NoticeBar& notices = workspace_.notices();
    if (const QString command = toQt(document.report().command); !command.isEmpty()) {
        QGuiApplication::clipboard()->setText(command);
        notices.post(Tone::Good, tr("Copied: %1").arg(command));
        return;
    }
    notices.post(Tone::Warning, document.path().isEmpty()
                                    ? tr("A command needs a file, and this model is not saved yet.")
                                    : tr("No file describes this target, so a command needs a project."));
    notices.offer(tr("Save Project…"), [this, meant = QPointer(&document)] {
        // The notice outlasts its tab.
        if (!workspace_.documents().contains(meant.data())) {
            return;
        }
        workspace_.goTo(*meant);
        save(false);
        if (!workspace_.document().report().command.empty()) {
            copyCommand();
        }
    });
}

} // namespace carina::ui
