#include "compile/front/tosa/functions.h"
#include "kernels/evaluate.h"
#include "kernels/numbers.h"

#include <numeric>

namespace carina::compile::front::tosa {
namespace {

constexpr int32_t kEntries = 256;

Numbers everyByte() {
    Numbers values(kEntries);
    std::iota(values.begin(), values.end(), INT8_MIN);
    return values;
}

} // namespace

std::optional<Functions::Function> Functions::functionOf(int tensor) const {
    const model::Tensor& data = graph_.at(tensor);
    if (graph_.at(graph_.narrowOf(tensor)).isConstant()) {
        const Numbers values = kernels::widen(graph_.dataOf(tensor), data.type);
        const bool isUniform = kernels::holdsIntegers(data.type) && !values.empty() &&
                               std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
        return isUniform ? std::optional(Function{.values = Numbers(kEntries, values.front())}) : std::nullopt;
    }
    if (data.type == TensorType::Int8) {
        return Function{tensor, everyByte(), model::kAbsent};
    }
    return known_.contains(tensor) ? std::optional(known_.at(tensor)) : std::nullopt;
}

// In x * sigmoid(x), one root is a function of the other.
bool Functions::shareRoot(std::vector<Function>& parts) const {
    constexpr int kMostStepsBack = 8;
    for (int step = 0; step < kMostStepsBack; ++step) {
        const int latest = std::ranges::max(parts, {}, &Function::root).root;
        if (std::ranges::all_of(
                parts, [&](const Function& part) { return part.root == latest || part.root == model::kAbsent; })) {
            return latest != model::kAbsent;
        }
        if (!known_.contains(latest)) {
            return false;
        }
        const Function& inner = known_.at(latest);
        for (Function& part : parts) {
            if (part.root == latest) {
                const Numbers outer = part.values;
                std::ranges::transform(inner.values, part.values.begin(),
                                       [&](int64_t value) { return outer[value - INT8_MIN]; });
                part.root = inner.root;
            }
        }
    }
    return false;
}

std::optional<Functions::Function> Functions::derive(model::Operator op, const Shape& shape, TensorType type) const {
    std::vector<Function> parts;
    for (const int input : std::span(op.inputs).first(kernels::tosa::dataInputCount(op))) {
        std::optional<Function> part = functionOf(input);
        if (!part) {
            return std::nullopt;
        }
        parts.push_back(std::move(*part));
    }
    if (!shareRoot(parts)) {
        return std::nullopt;
    }
    Function result = std::ranges::max(parts, {}, &Function::root);
    model::Subgraph alone;
    for (size_t position = 0; position < op.inputs.size(); ++position) {
        model::Tensor operand = graph_.at(op.inputs[position]);
        if (position < parts.size()) {
            operand.shape = {kEntries, 1};
            operand.data = kernels::narrow(parts[position].values, operand.type);
        }
        op.inputs[position] = alone.addTensor(std::move(operand));
    }
    op.outputs = {alone.addTensor({.type = type, .shape = {kEntries, 1}})};
    const auto folded = graph_.shapeOf(result.root) == shape ? kernels::fold(alone, op) : std::nullopt;
    if (!folded) {
        return std::nullopt;
    }
    result.values = kernels::widen(folded->front(), type);
    const bool onlyScales = tosaOf(op.code) == Tosa::Rescale && result.source != model::kAbsent;
    result.source = onlyScales ? result.source : graph_.source;
    return result;
}

int Functions::add(const model::Operator& op, const Shape& shape, TensorType type) {
    const std::optional<Function> function = derive(op, shape, type);
    if (!function) {
        return graph_.add(op, shape, type);
    }
    if (type == TensorType::Int8 && function->values == everyByte()) {
        return function->root;
    }
    int result = 0;
    if (model::elementBytes(type) == 1) {
        const int source = std::exchange(graph_.source, function->source);
        const int table = graph_.constant({kEntries}, TensorType::Int8, function->values);
        result = graph_.add(operatorOf(Tosa::Table, {function->root, table}), shape, type);
        graph_.source = source;
    } else {
        result = graph_.add(op, shape, type);
    }
    known_.try_emplace(result, *function);
    return result;
}

} // namespace carina::compile::front::tosa
