#pragma once

#include "base/diagnostic.h"
#include "ui/graph/graph_selection.h"

#include <QObject>

#include <vector>

namespace carina::ui {

// What the user has picked in a model, which every view shows, and the way back through earlier picks.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] const GraphSelection& current() const { return history_[position_]; }
    // The current operator, or -1.
    [[nodiscard]] int op() const { return current().operators.empty() ? -1 : current().operators.back(); }
    // Whether it holds the operator or the tensor.
    [[nodiscard]] bool touches(const Location& where) const;

    void select(const GraphSelection& selection);
    // The operator if there is one, else the tensor.
    void select(const Location& where);
    // For a new model. It forgets the history and sends no signal: the views are about to be filled anew.
    void restart(const GraphSelection& selection);

    [[nodiscard]] bool canGoBack() const { return position_ > 0; }
    [[nodiscard]] bool canGoForward() const { return position_ + 1 < history_.size(); }
    void goBack();
    void goForward();

Q_SIGNALS:
    void changed();

private:
    std::vector<GraphSelection> history_{GraphSelection{}};
    size_t position_ = 0;
};

} // namespace carina::ui
