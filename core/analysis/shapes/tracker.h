#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

#include <optional>
#include <vector>

namespace carina::analysis::shapes {

// What one operator's operands and options say about its outputs.
struct Derived {
    // Beside the outputs, with -1 for a length that depends on the data. Empty when they say nothing.
    std::vector<model::Shape> shapes;
    bool hasRule = true;
    std::optional<Diagnostic> fault; // they contradict each other
};

// Goes through a subgraph's operators in order. Converters compute shapes with ordinary operators on small tensors,
// so it runs those whose operands are known, and keeps their values.
class Tracker {
public:
    explicit Tracker(const model::Subgraph& graph) : graph_(graph), computed_(graph.tensors.size()) {}

    // For an operator that has passed checkOperator.
    [[nodiscard]] Derived derive(int op) const;
    // To be called once the operator's outputs have their shapes.
    void evaluate(int op);

private:
    const model::Subgraph& graph_;
    std::vector<Bytes> computed_; // by tensor
};

// Whether a stated shape differs from the derived one at most in ways that converters have and no kernel minds.
bool isAcceptable(const model::Operator& op, const model::Shape& stated, const model::Shape& derived);

} // namespace carina::analysis::shapes
