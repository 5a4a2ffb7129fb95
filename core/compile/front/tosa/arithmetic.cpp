// TOSA adds, multiplies and sums only in 32 bits, between RESCALEs. The NPU does all of that in one operation, so the
// wide tensors need never exist.

#include "compile/front/tosa/statements.h"

namespace carina::compile::front::tosa {
namespace {

using model::OpCode;

// Both operands of the operator that gives `tensor`, if they are widened from one type.
std::optional<std::array<Scaling, 2>> widenedPair(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    std::array<Scaling, 2> pair;
    for (size_t position = 0; position < pair.size(); ++position) {
        const int operand = op.inputs[position];
        const bool isNarrow = model::elementBytes(graph.at(operand).type) < 4;
        const auto widening = isNarrow ? Scaling{operand, {Scale{}}} : graph.wideningOf(operand);
        if (!widening || widening->rounding != Rounding::Natural) {
            return std::nullopt;
        }
        pair[position] = *widening;
    }
    return graph.at(pair[0].input).type == graph.at(pair[1].input).type ? std::optional(pair) : std::nullopt;
}

std::optional<Statement> statePair(const Graph& graph, int tensor, const Finish& finish, TensorType type) {
    const Tosa kind = graph.kindOf(tensor);
    const auto pair = widenedPair(graph, tensor);
    if (!pair) {
        return std::nullopt;
    }
    const auto& [a, b] = *pair;
    const bool keepsType = graph.at(a.input).type == type;
    // A product that is written in 32 bits can only be shifted, and not multiplied again.
    const bool staysWide = type == TensorType::Int32 && finish.result().scale.multiplier == 1;
    const bool isProduct = kind == Tosa::Mul && a.isUnit() && b.isUnit() && (keepsType || staysWide) &&
                           graph.numbersOf(graph.producerOf(tensor).inputs[2]).at(0) == 0;
    const bool isSum = kind != Tosa::Mul && keepsType && finish.scaling.rounding == Rounding::Natural;
    if (!isProduct && !isSum) {
        return std::nullopt;
    }
    const auto lower = [kind, finish, sides = *pair](Site& site) {
        const Array first = operandOf(site, 0, sides[0].inputZeroPoint);
        const Array second = operandOf(site, 1, sides[1].inputZeroPoint);
        const Array output = finish.output(site);
        if (kind == Tosa::Mul) {
            site.emit(Binary{output, first, second, Binary::Kind::Multiply, finish.result()});
            return;
        }
        site.emit(ScaledSum{output,
                            first,
                            second,
                            kind == Tosa::Sub,
                            {0, sides[0].scales[0], sides[1].scales[0], finish.result().scale, Rounding::Natural},
                            finish.clamp.value_or(IntegerRange{lowestOf(output.type), highestOf(output.type)}),
                            {site.unpadded(0), site.unpadded(1)}});
    };
    return Statement{likenessOf(OpCode::Add, {a.input, b.input}), lower, graph.sourceOf(tensor)};
}

// A sum over several axes is a row of REDUCE_SUMs.
std::optional<Statement> stateSum(const Graph& graph, int tensor, const Finish& finish, TensorType type) {
    std::vector<bool> isReduced(graph.shapeOf(tensor).size());
    int operand = tensor;
    for (; graph.kindOf(operand) == Tosa::ReduceSum; operand = graph.producerOf(operand).inputs.front()) {
        isReduced[graph.producerOf(operand).options.integer("axis")] = true;
    }
    const std::optional<Scaling> widening = graph.wideningOf(operand);
    if (!widening || !widening->isUnit() || graph.at(widening->input).type != type) {
        return std::nullopt;
    }
    const auto lower = [=, zeroPoint = widening->inputZeroPoint](Site& site) {
        const Array input = site.input();
        site.emit(Sum{finish.output(site), input.as(input.type, zeroPoint), isReduced, finish.result()});
    };
    return Statement{likenessOf(OpCode::Sum, {widening->input}), lower, graph.sourceOf(tensor)};
}

// The NPU's table of 16 bits interpolates and divides by 128 in one step.
std::optional<Statement> stateInterpolation(const Graph& graph, int tensor, const Finish& finish, TensorType type) {
    constexpr int kFractionBits = 7;
    const Scale scale = finish.result().scale;
    if (graph.at(tensor).type != TensorType::Int32 || type != TensorType::Int16 || finish.clamp ||
        finish.scaling.rounding != Rounding::Natural ||
        uint64_t{scale.multiplier} << kFractionBits != uint64_t{1} << scale.shift) {
        return std::nullopt;
    }
    const model::Operator op = graph.producerOf(tensor);
    const auto lower = [knots = graph.at(op.inputs[1]).data.elements<int16_t>()](Site& site) {
        const Array input = operandOf(site, 0);
        site.emit(Interpolation{site.output(), input, knots});
    };
    return Statement{likenessOf(OpCode::Tanh, {op.inputs[0]}), lower, graph.sourceOf(tensor)};
}

} // namespace

std::optional<Statement> stateArithmetic(const Graph& graph, int tensor, const Finish& finish, TensorType type) {
    if (finish.scaling.scales.size() > 1) {
        return std::nullopt;
    }
    switch (graph.kindOf(tensor)) {
    case Tosa::Add:
    case Tosa::Sub:
    case Tosa::Mul: return statePair(graph, tensor, finish, type);
    case Tosa::ReduceSum: return stateSum(graph, tensor, finish, type);
    case Tosa::Table: return stateInterpolation(graph, tensor, finish, type);
    default: return std::nullopt;
    }
}

} // namespace carina::compile::front::tosa
