#include "ui/graph/graph_content.h"

#include "base/arithmetic.h"
#include "inspect/npu_diagram.h"
#include "ui/common/words.h"

#include <numeric>

namespace carina::ui {
namespace {

std::string say(const Text& text) {
    return translate(text).toStdString();
}

using layout::Hit;
using layout::Node;

// The one operator that must be in sight for the selection to be, or -1. Several may well stay folded.
int operatorToShow(const model::Subgraph& subgraph, const GraphSelection& selection) {
    if (selection.tensor < 0) {
        return selection.operators.size() == 1 ? selection.operators.front() : -1;
    }
    const auto uses = [&](const model::Operator& op) {
        return std::ranges::count(op.outputs, selection.tensor) + std::ranges::count(op.inputs, selection.tensor) > 0;
    };
    const auto user = std::ranges::find_if(subgraph.operators, uses);
    return user == subgraph.operators.end() ? -1 : static_cast<int>(user - subgraph.operators.begin());
}

std::vector<Hit> hitsOfTensor(const layout::Diagram& diagram, int tensor) {
    std::vector<Hit> hits;
    for (int wire = countOf(diagram.wires) - 1; wire >= 0; --wire) {
        if (diagram.labels[wire].tensor == tensor) {
            hits.push_back({.wire = wire});
        }
    }
    for (int number = countOf(diagram.nodes) - 1; number >= 0; --number) {
        const Node& node = diagram.nodes[number];
        if (node.isTerminal() && node.index == tensor) {
            hits.push_back({number});
        }
        for (int row = 0; row < countOf(node.rows); ++row) {
            if (node.rows[row].tensor == tensor) {
                hits.push_back({number, row});
            }
        }
    }
    return hits;
}

} // namespace

std::vector<Hit> GraphContent::hitsOf(const GraphSelection& selection) const {
    if (!drawing || selection.subgraph != request.place.subgraph) {
        return {};
    }
    std::vector<Hit> hits =
        selection.tensor < 0 ? std::vector<Hit>() : hitsOfTensor(drawing->diagram, selection.tensor);
    if (request.place.npuOperator >= 0) {
        if (const int node = nodeOf(selection.npuStep); node >= 0) {
            hits.push_back({node});
        }
        return hits;
    }
    for (const int op : selection.operators) {
        if (const Hit hit{nodeOf(op)}; hit.node >= 0 && (hits.empty() || hits.back() != hit)) {
            hits.push_back(hit);
        }
    }
    return hits;
}

GraphSelection GraphContent::selectionOf(const Hit& hit) const {
    GraphSelection selection{request.place.subgraph};
    if (hit.wire >= 0) {
        selection.tensor = drawing->diagram.labels[hit.wire].tensor;
        return selection.tensor >= 0 ? selection : selectionOf({drawing->diagram.wires[hit.wire].source});
    }
    if (hit.node < 0) {
        return selection;
    }
    const Node& node = drawing->diagram.nodes[hit.node];
    if (node.isTerminal()) {
        selection.tensor = node.index;
    } else if (hit.row >= 0 && node.rows[hit.row].tensor >= 0) {
        selection.tensor = node.rows[hit.row].tensor;
    } else if (node.kind == Node::Kind::Step) {
        selection.operators = {request.place.npuOperator};
        selection.npuStep = node.index;
    } else {
        selection.operators.resize(node.endOp - node.firstOp);
        std::iota(selection.operators.begin(), selection.operators.end(), node.firstOp);
    }
    return selection;
}

bool GraphContent::hides(const GraphSelection& selection) const {
    if (groups.empty() || (selection.tensor >= 0 && !hitsOf(selection).empty())) {
        return false;
    }
    const int node = nodeOf(operatorToShow(request.model->subgraph(request.place.subgraph), selection));
    return node >= 0 && drawing->diagram.nodes[node].kind == Node::Kind::Group;
}

int GraphContent::nodeOf(int index) const {
    if (!drawing || index < 0) {
        return -1;
    }
    if (request.place.npuOperator >= 0) {
        // A wait goes with the step that it holds back.
        const auto node = std::find_if(steps.nodes.begin() + std::min(index, countOf(steps.nodes)), steps.nodes.end(),
                                       [](int number) { return number >= 0; });
        return node != steps.nodes.end() ? *node : -1;
    }
    const std::vector<Node>& nodes = drawing->diagram.nodes;
    const auto node = std::ranges::partition_point(
        nodes, [&](const Node& other) { return other.kind != Node::Kind::Output && other.endOp <= index; });
    return node != nodes.end() && node->endOp > index ? static_cast<int>(node - nodes.begin()) : -1;
}

int GraphContent::indexOf(int node) const {
    const Node& shown = drawing->diagram.nodes[node];
    return shown.isTerminal() ? -1 : shown.kind == Node::Kind::Step ? shown.index : shown.firstOp;
}

int GraphContent::groupAround(int node) const {
    const Node& inner = drawing->diagram.nodes[node];
    if (request.place.npuOperator >= 0) {
        return !inner.isTerminal() && request.opened.contains(steps.layers[inner.index]) ? steps.layers[inner.index]
                                                                                         : -1;
    }
    int innermost = -1;
    for (const int group : request.opened) {
        if (inner.endOp > inner.firstOp && groups[group].holds(inner.firstOp) && groups[group].holds(inner.endOp - 1)) {
            innermost = group;
        }
    }
    return innermost;
}

GraphContent buildContent(ContentRequest request, const GraphSelection& toShow, const layout::Lettering& lettering,
                          const Job& job) {
    GraphContent content{std::move(request)};
    const model::Model& model = *content.request.model;
    const GraphPlace place = content.request.place;
    layout::Diagram diagram;
    if (place.npuOperator >= 0) {
        inspect::NpuDiagram inside =
            inspect::describeNpuOperator(model, place.subgraph, place.npuOperator, content.request.opened, say, job);
        diagram = std::move(inside.diagram);
        content.steps = std::move(inside.steps);
    } else {
        content.groups = layout::findGroups(model.subgraph(place.subgraph), content.request.folding);
        const int wanted = operatorToShow(model.subgraph(place.subgraph), toShow);
        for (int group = 0; group < countOf(content.groups); ++group) {
            if (content.groups[group].holds(wanted)) {
                content.request.opened.insert(group);
            }
        }
        diagram = layout::describeSubgraph(model, place.subgraph, content.groups,
                                           layout::foldedGroups(content.groups, content.request.opened), say);
        inspect::markNpuOperators(diagram, model, say);
    }
    content.drawing =
        std::make_shared<layout::Drawing>(layout::draw(std::move(diagram), content.request.direction, lettering, job));
    return content;
}

} // namespace carina::ui
