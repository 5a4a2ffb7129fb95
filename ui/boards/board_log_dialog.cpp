#include "ui/boards/board_log_dialog.h"

#include "ui/common/sheet.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "workflow/board.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalBlocker>

#include <algorithm>
#include <string>
#include <utility>

namespace carina::ui {

BoardLogDialog::BoardLogDialog(std::shared_ptr<const report::Build> build, QWidget* parent)
    : QDialog(parent), build_(std::move(build)), log_(named(new QPlainTextEdit, "boardLog", tr("The board's output"))),
      result_(named(new SheetView, "boardLogResult", tr("The self-test's result"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Read Board Log"));
    log_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    log_->setLineWrapMode(QPlainTextEdit::NoWrap);
    log_->setTabChangesFocus(true);
    connect(log_, &QPlainTextEdit::textChanged, this, [this] { showResultOf(log_->toPlainText().toStdString()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* open = buttons->addButton(tr("&Open a File…"), QDialogButtonBox::ActionRole);
    open->setObjectName(QStringLiteral("openBoardLog"));
    connect(open, &QPushButton::clicked, this, &BoardLogDialog::browse);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Run the firmware bundle's self-test on your board. Then paste what the board "
                                    "printed here, or open a file that holds it.")));
    column->addWidget(log_, 2);
    column->addWidget(result_, 3);
    column->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 96, fontMetrics().height() * 30);
}

void BoardLogDialog::browse() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a Board Log"), {}, tr("Logs (*.log *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const Result<std::string> log = workflow::loadBoardLog(toPath(path));
    // All of the file is read, but a day's capture would take the editor long to lay out.
    constexpr size_t kShownBytes = size_t{64} * 1024;
    std::string shown = log ? log->substr(log->size() - std::min(log->size(), kShownBytes)) : std::string();
    std::erase(shown, '\0');
    {
        const QSignalBlocker quiet(log_);
        log_->setPlainText(toQt(shown));
    }
    if (log) {
        showResultOf(*log);
    } else {
        showProblem(log.error());
    }
}

void BoardLogDialog::showResultOf(std::string_view log) {
    const Result<report::BoardRun> run = workflow::readBoardLog(*build_, log);
    if (!run) {
        showProblem(run.error());
        return;
    }
    Sheet sheet;
    using enum selftest::Outcome;
    sheet.callout(run->outcome == Pass   ? Tone::Good
                  : run->outcome == Fail ? Tone::Bad
                                         : Tone::Warning,
                  translate(run->headline));
    for (const Text& line : run->explanation) {
        sheet.paragraph(translate(line));
    }
    const report::Table times = report::boardRunTable(*run, *build_);
    sheet.section(translate(times.title));
    for (const report::Row& row : times.rows) {
        sheet.narrowRow(translate(row.front().text), translate(row.back().text));
    }
    result_->setSheet(sheet);
}

void BoardLogDialog::showProblem(const Diagnostic& problem) {
    Sheet sheet;
    sheet.callout(Tone::Warning, translate(problem));
    result_->setSheet(sheet);
}

} // namespace carina::ui
