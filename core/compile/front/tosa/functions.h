#pragma once

#include "compile/front/tosa/graph.h"

#include <unordered_map>

namespace carina::compile::front::tosa {

// Any function of one 8-bit tensor is a table of 256 entries, whatever operators and types compute it. This follows
// such functions through a graph, by running the reference kernels on the 256 values.
class Functions {
public:
    explicit Functions(Graph& graph) : graph_(graph) {}

    // Adds an elementwise operator, or the TABLE that it comes to.
    int add(const model::Operator& op, const Shape& shape, TensorType type);

private:
    struct Function {
        int root = model::kAbsent; // absent for a constant
        Numbers values;            // by the root's value, from the lowest
        int source = 0;            // the operator of the file that its table is credited to
    };

    [[nodiscard]] std::optional<Function> functionOf(int tensor) const;
    bool shareRoot(std::vector<Function>& parts) const;
    [[nodiscard]] std::optional<Function> derive(model::Operator op, const Shape& shape, TensorType type) const;

    Graph& graph_;
    std::unordered_map<int, Function> known_; // by tensor
};

} // namespace carina::compile::front::tosa
