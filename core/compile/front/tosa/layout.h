#pragma once

// PyTorch keeps channels first, and TOSA's convolutions want them last. So an export has a TRANSPOSE on both sides of
// each convolution, and does the work between them in PyTorch's order. Moving each TRANSPOSE down the graph until it
// meets its inverse leaves them only at the edges.

#include "compile/front/tosa/graph.h"

#include <set>

namespace carina::compile::front::tosa {

// Adds operators to a graph so that it keeps this form: a TRANSPOSE comes after whatever can work in the other order,
// and a TRANSPOSE or RESHAPE comes before a widening RESCALE and after a narrowing one.
class Layout {
public:
    using Order = std::vector<int>;
    // Adds an operator as it is.
    using Plain = std::function<int(const model::Operator&, const Shape&, TensorType)>;

    Layout(Graph& graph, Plain plain) : graph_(graph), plain_(std::move(plain)) {}

    int add(const model::Operator& op, const Shape& shape, TensorType type);

private:
    int transposed(int tensor, const Order& order);
    int reshaped(int tensor, const Shape& shape);
    std::optional<int> reshapedInStoredOrder(int tensor, const Shape& shape);
    int beforeWidening(int tensor, int narrow);
    int inStoredOrder(model::Operator op, const Shape& shape, TensorType type, int leader);
    [[nodiscard]] Order orderOf(int tensor) const;
    [[nodiscard]] std::optional<int> leaderOf(const model::Operator& op, const Shape& shape) const;

    Graph& graph_;
    Plain plain_;
    std::set<int> transposedOnce_;
};

} // namespace carina::compile::front::tosa
