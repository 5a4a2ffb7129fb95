#pragma once

#include "layout/folding.h"
#include "layout/layered.h"

#include <QWidget>

class QActionGroup;

namespace carina::ui {

class GraphView;

// The actions that zoom, turn and fold the graph, and buttons for the common ones.
class GraphTools : public QWidget {
    Q_OBJECT

public:
    // The shortcuts work inside `scope`.
    GraphTools(GraphView& view, QWidget& scope);

    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }
    [[nodiscard]] layout::Direction direction() const;
    [[nodiscard]] layout::Folding folding() const;

Q_SIGNALS:
    void directionChanged();
    // Also when the same folding is chosen again, which folds what was opened.
    void foldingChosen();

private:
    QAction* add(const char* name, const QString& title, const QList<QKeySequence>& shortcuts = {});
    void addSeparator();
    void addZoomTools(GraphView& view);
    void addFoldingTools();

    QWidget& scope_;
    QList<QAction*> menuActions_;
    QAction* sideways_ = nullptr;
    QActionGroup* foldings_;
};

} // namespace carina::ui
