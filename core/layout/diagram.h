#pragma once

// What a graph says, before it has sizes or places.

#include "base/text.h"
#include "layout/folding.h"
#include "layout/layered.h"
#include "model/operator_table.h"

#include <functional>
#include <string>
#include <vector>

namespace carina::layout {

// A line inside a node: an option, a constant, or a subgraph that the operator calls.
struct Row {
    std::string name;
    std::string value;
    int tensor = -1;
    int subgraph = -1;
};

struct Node {
    enum class Kind : uint8_t { Operator, Input, Output, Group, Step };

    Kind kind = Kind::Operator;
    model::Category category = model::Category::Other;
    int index = 0;   // of the operator, the tensor, the group, or the step of an NPU stream
    int firstOp = 0; // the operators that the node stands for
    int endOp = 0;
    std::string title;
    std::string note; // beside the title
    std::vector<Row> rows;
    std::string strip; // the fused activation
    bool isFolded = false;

    [[nodiscard]] bool isTerminal() const { return kind == Kind::Input || kind == Kind::Output; }
};

struct WireLabel {
    int tensor = -1;
    std::string text;
};

struct Diagram {
    int subgraph = 0;
    std::vector<Node> nodes; // inputs, then operators and groups in order, then outputs
    std::vector<Wire> wires;
    std::vector<WireLabel> labels; // by wire
};

// Puts a Text into the reader's language.
using Wording = std::function<std::string(const Text&)>;

// `folded` holds indices into `groups`, as foldedGroups gives them. Safe on an inconsistent model.
Diagram describeSubgraph(const model::Model& model, int subgraph, const std::vector<Group>& groups = {},
                         const std::vector<int>& folded = {}, const Wording& say = &Text::english);

Node describeTerminal(const model::Subgraph& subgraph, int tensor, Node::Kind kind);
// Its name, or its number if it has none.
std::string subgraphTitle(const model::Model& model, int subgraph);
Text categoryName(model::Category category);

// A name from a model as one line of at most `letters`, with the middle left out.
std::string shortened(std::string_view name, size_t letters);
// "1×96×96×3" from "1x96x96x3".
std::string withTimesSigns(std::string_view shape);

} // namespace carina::layout
