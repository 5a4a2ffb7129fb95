#pragma once

#include <QAction>

namespace carina::ui {

class Workspace;

// Saving the current tab as a project, and copying it as a command.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(Workspace& workspace, QMenu* menu);

private:
    void save(bool asksForPath);
    void copyCommand();
    void updateActions();

    Workspace& workspace_;
    QAction* save_;
    QAction* saveAs_;
    QAction* copyCommand_;
};

} // namespace carina::ui
