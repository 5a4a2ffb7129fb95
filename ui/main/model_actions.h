#pragma once

#include <QMenu>

namespace carina::ui {

class Document;
class Workspace;

// The Compile menu: compiling, verifying, comparing, and the edits that act on the selected operators.
class ModelActions : public QMenu {
    Q_OBJECT

public:
    ModelActions(Workspace& workspace, QMenu* options, bool compilesOnChange, QWidget* parent);

    // For the graph's context menu.
    [[nodiscard]] QList<QAction*> editActions() const { return {endHere_, pin_, strip_}; }

private:
    void updateActions();
    void togglePins();
    void verifyWithInputs();
    void verifyAgainstOriginal();
    [[nodiscard]] bool selectionIsPinned() const;
    [[nodiscard]] Document& document() const;

    Workspace& workspace_;
    QAction* compile_;
    QAction* cancel_;
    QAction* everyBoard_;
    QAction* inputSizes_;
    QAction* verifyWithInputs_;
    QAction* verifyAgainstOriginal_;
    QAction* endHere_;
    QAction* strip_;
    QAction* pin_;
    QAction* unpinAll_;
    QAction* openResult_;
};

} // namespace carina::ui
