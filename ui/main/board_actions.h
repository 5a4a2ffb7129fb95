#pragma once

#include <QMenu>

namespace carina::ui {

class Workspace;

// The Board menu: tests for a real board, and what it prints.
class BoardActions : public QMenu {
    Q_OBJECT

public:
    BoardActions(Workspace& workspace, QWidget* parent);

private:
    void updateActions();
    void writeTests();
    void readLog();

    Workspace& workspace_;
    QAction* writeTests_;
    QAction* readLog_;
};

} // namespace carina::ui
