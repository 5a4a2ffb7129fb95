#pragma once

#include "report/assess/report.h"

#include <QDialog>

#include <memory>
#include <string_view>

class QPlainTextEdit;

namespace carina::ui {

class SheetView;

// Takes what a board has printed, pasted or from a file, and shows the self-test's result and the measured time beside
// the estimate.
class BoardLogDialog : public QDialog {
    Q_OBJECT

public:
    BoardLogDialog(std::shared_ptr<const report::Build> build, QWidget* parent);

private:
    void browse();
    void showResultOf(std::string_view log);
    void showProblem(const Diagnostic& problem);

    std::shared_ptr<const report::Build> build_;
    QPlainTextEdit* log_;
    SheetView* result_;
};

} // namespace carina::ui
