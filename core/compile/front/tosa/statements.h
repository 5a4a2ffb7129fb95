#pragma once

#include "compile/front/site.h"
#include "compile/front/tosa/graph.h"

namespace carina::compile::front::tosa {

// Some operators of a simplified graph that are lowered as one.
struct Statement {
    // The operator of TFLite that is most like them, for the planning of joins and of the arena. Its inputs are the
    // tensors that they read in the end.
    model::Operator likeness;
    std::function<void(Site&)> lower;
    int source = 0;
};

// What is done to the 32- or 48-bit result of an operator on its way out.
struct Finish {
    Scaling scaling{.scales = {Scale{}}};
    std::optional<IntegerRange> clamp;

    // For one scale.
    [[nodiscard]] Rescaling result() const { return {scaling.scales.front(), scaling.rounding, clamp}; }
    [[nodiscard]] Array output(Site& site) const;
};

inline Array Finish::output(Site& site) const {
    const Array stored = site.output();
    return stored.as(stored.type, scaling.outputZeroPoint);
}

// Each states the operator that gives `tensor`, together with the finish. Nothing if it is none of theirs.
// layers.cpp: convolutions, products and blends, which give wide sums.
std::optional<Statement> stateLayer(const Graph& graph, int tensor, const Finish& finish);
// arithmetic.cpp: what works on widened operands, and narrows its result to `type` again.
std::optional<Statement> stateArithmetic(const Graph& graph, int tensor, const Finish& finish, TensorType type);

// These state one operator by itself.
// layers.cpp
Statement statePooling(const Graph& graph, int tensor);
Statement stateNearest(const Graph& graph, int tensor);
// elementwise.cpp
Statement stateRescale(const Finish& finish);
Statement stateElementwise(const Graph& graph, int tensor);
// movement.cpp
Statement stateMovement(const Graph& graph, int tensor);
Statement stateReduction(const Graph& graph, int tensor);

inline model::Operator likenessOf(model::OpCode code, std::vector<int> inputs,
                                  std::initializer_list<model::OptionSetting> options = {}) {
    return {.code = code, .inputs = std::move(inputs), .options = model::Options::of(code, options)};
}

// An operand of elementwise work. One that is transposed is gathered first, which is far quicker than to read it so.
inline Array operandOf(Site& site, size_t position, int zeroPoint = 0) {
    Array operand = site.anyInput(position);
    if (operand.rank() > 0 && operand.axis(-1).strideBytes != 0) {
        operand = site.builder.withAdjacentChannels(operand);
    }
    return operand.as(operand.type, zeroPoint);
}

} // namespace carina::compile::front::tosa
