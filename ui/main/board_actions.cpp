#include "ui/main/board_actions.h"

#include "ui/boards/board_log_dialog.h"
#include "ui/common/input_files.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/workspace.h"
#include "workflow/board.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

namespace carina::ui {

BoardActions::BoardActions(Workspace& workspace, QWidget* parent)
    : QMenu(tr("&Board"), parent), workspace_(workspace),
      writeTests_(addNamedAction(this, "writeBoardTests", tr("Write Board &Tests…"), [this] { writeTests(); })),
      readLog_(addNamedAction(this, "readBoardLog", tr("Read Board &Log…"), [this] { readLog(); })) {
    connect(&workspace_, &Workspace::stateChanged, this, &BoardActions::updateActions);
    updateActions();
}

void BoardActions::updateActions() {
    writeTests_->setEnabled(!workspace_.exportJob().isRunning());
    readLog_->setEnabled(workspace_.document().hasCurrentBuild());
}

void BoardActions::writeTests() {
    const report::Settings settings = workspace_.document().settings();
    const QString folder = QFileDialog::getExistingDirectory(&workspace_, tr("Choose a Folder for the Board Tests"));
    if (folder.isEmpty()) {
        return;
    }
    const auto write = [settings, where = toPath(folder), inputs = InputFiles::around(&workspace_)](const Job& job) {
        return workflow::writeBoardTest(settings, where, inputs, job);
    };
    const auto announce = [this, folder, npu = acceleratorText(settings.target.accelerator.name)](
                              const Result<workflow::WrittenBoardTest>& written) {
        NoticeBar& notices = workspace_.notices();
        if (!written) {
            notices.post(Tone::Bad, tr("Cannot write the board tests: %1").arg(translate(written.error())));
            return;
        }
        notices.post(Tone::Good, tr("Saved %1 tests for the %2 in %3. board_test_notes.md says how to run them.")
                                     .arg(QString::number(written->testCount), npu, folder));
        notices.offer(tr("Show the Folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    };
    workspace_.notices().hide();
    workspace_.exportJob().start(tr("Writing the board tests"), write, announce);
}

void BoardActions::readLog() {
    (new BoardLogDialog(workspace_.document().report().build, &workspace_))->open();
}

} // namespace carina::ui
