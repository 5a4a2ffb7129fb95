#pragma once

// What the graph panel shows, and what its nodes and wires stand for in the model.

#include "inspect/npu_diagram.h"
#include "layout/drawing.h"
#include "ui/graph/graph_selection.h"

#include <memory>
#include <set>

namespace carina::ui {

// A subgraph, or the inside of one of its `ethos-u` operators.
struct GraphPlace {
    int subgraph = 0;
    int npuOperator = -1;

    bool operator==(const GraphPlace&) const = default;
};

struct ContentRequest {
    std::shared_ptr<const model::Model> model;
    GraphPlace place;
    layout::Direction direction = layout::Direction::TopDown;
    layout::Folding folding = layout::Folding::None;
    std::set<int> opened; // groups, or the layers of a stream
};

struct GraphContent {
    ContentRequest request; // with the groups that were opened to show the selection
    std::vector<layout::Group> groups;
    inspect::StepMap steps;
    std::shared_ptr<const layout::Drawing> drawing; // null if there is nothing to show

    // What shows the selection, the current item last. An operator that is folded away is shown by its group.
    [[nodiscard]] std::vector<layout::Hit> hitsOf(const GraphSelection& selection) const;
    [[nodiscard]] GraphSelection selectionOf(const layout::Hit& hit) const;
    [[nodiscard]] bool hides(const GraphSelection& selection) const;
    // The node that stands for an operator, or inside an `ethos-u` operator for a step; or -1.
    [[nodiscard]] int nodeOf(int index) const;
    // The other way: the first operator or the step that a node stands for, or -1.
    [[nodiscard]] int indexOf(int node) const;
    // The innermost opened group around a node, or -1.
    [[nodiscard]] int groupAround(int node) const;
};

// Opens whatever groups hide `toShow`. Runs on any thread.
GraphContent buildContent(ContentRequest request, const GraphSelection& toShow, const layout::Lettering& lettering,
                          const Job& job);

} // namespace carina::ui
