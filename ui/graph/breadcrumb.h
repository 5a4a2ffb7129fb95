#pragma once

#include "ui/graph/graph_content.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;

namespace carina::ui {

// The chain of calls that leads to a place, and a menu of all subgraphs. It hides where there is nowhere else to go.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumb(QWidget* parent = nullptr);

    void setModel(std::shared_ptr<const model::Model> model);
    // A subgraph may have several callers. The chain goes through the last one that was noted.
    void noteCall(int subgraph, int op, int callee);
    void setPlace(GraphPlace place);
    // The operator that leads to the place; none at the top.
    [[nodiscard]] GraphSelection caller() const;

Q_SIGNALS:
    // With the operator there that leads on, if the subgraph is in the chain.
    void chosen(const carina::ui::GraphSelection& destination);

private:
    [[nodiscard]] QString titleOf(int subgraph) const;
    void addCrumb(const QString& title, const GraphSelection& destination);
    void fillMenu();

    std::shared_ptr<const model::Model> model_;
    std::vector<GraphSelection> callers_; // by subgraph
    GraphPlace place_;
    QHBoxLayout* row_;
    QMenu* menu_;
};

} // namespace carina::ui
