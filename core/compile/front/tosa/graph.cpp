#include "compile/front/tosa/graph.h"
#include "kernels/evaluate.h"
#include "model/values.h"

namespace carina::compile::front::tosa {

bool Scaling::isUnit() const {
    return scales.size() == 1 && scales[0].shift < 31 && scales[0].multiplier == 1U << scales[0].shift &&
           outputZeroPoint == 0;
}

model::Operator operatorOf(Tosa kind, std::vector<int> inputs, std::initializer_list<model::OptionSetting> options) {
    return {.code = codeOf(kind), .inputs = std::move(inputs), .options = model::Options::of(codeOf(kind), options)};
}

int Graph::addTensor(model::Tensor tensor, int producer) {
    producers_.push_back(producer);
    return nodes.addTensor(std::move(tensor));
}

int Graph::addInput(const model::Tensor& like) {
    return nodes.inputs.emplace_back(addTensor({.name = like.name, .type = like.type, .shape = like.shape}));
}

int Graph::constant(const model::Tensor& tensor) {
    const auto [entry, isNew] = constants_.try_emplace({tensor.type, tensor.shape, tensor.data.text()});
    if (isNew) {
        entry->second = addTensor({.type = tensor.type, .shape = tensor.shape, .data = tensor.data});
    }
    return entry->second;
}

int Graph::constant(Shape shape, TensorType type, const Numbers& values) {
    return constant({.type = type, .shape = std::move(shape), .data = model::packIntegers(values, type)});
}

// Empty unless all inputs are constant.
Bytes Graph::resultOf(model::Operator op, Shape shape, TensorType type) const {
    // Repeating a constant on the NPU costs less flash than storing it repeated.
    constexpr int64_t kFewElements = 4096;
    model::Subgraph alone;
    int64_t elements = kFewElements;
    if (std::ranges::any_of(
            op.inputs, [&](int input) { return !at(narrowOf(input)).isConstant() && at(input).elementCount() > 0; })) {
        return {};
    }
    for (int& input : op.inputs) {
        elements += at(input).elementCount();
        input = alone.addTensor({.type = at(input).type, .shape = shapeOf(input), .data = dataOf(input)});
    }
    op.outputs = {alone.addTensor({.type = type, .shape = std::move(shape)})};
    const auto folded = alone.tensors.back().elementCount() <= elements ? kernels::fold(alone, op) : std::nullopt;
    return folded ? folded->front() : Bytes();
}

int Graph::add(model::Operator op, Shape shape, TensorType type) {
    const std::span<const model::OptionValue> options = op.options.allValues();
    const auto [entry, isNew] =
        results_.try_emplace({op.code, op.inputs, {options.begin(), options.end()}, shape, type});
    if (isNew) {
        entry->second = append(op, shape, type);
        if (const Bytes data = wideningOf(entry->second) ? Bytes() : resultOf(op, shape, type); !data.empty()) {
            entry->second = constant({.type = type, .shape = std::move(shape), .data = data});
        }
    }
    return entry->second;
}

int Graph::append(model::Operator op, Shape shape, TensorType type) {
    op.outputs = {addTensor({.type = type, .shape = std::move(shape)}, nodes.operatorCount())};
    sources_.push_back(source);
    return nodes.operators.emplace_back(std::move(op)).outputs.front();
}

Tosa Graph::kindOf(int tensor) const {
    return producers_[tensor] == model::kAbsent ? Tosa::None : tosaOf(nodes.op(producers_[tensor]).code);
}

Numbers Graph::numbersOf(int tensor) const {
    return kernels::tosa::constantOf(&at(tensor)).value_or(Numbers());
}

std::optional<Scaling> Graph::scalingOf(int tensor) const {
    if (kindOf(tensor) != Tosa::Rescale) {
        return std::nullopt;
    }
    const model::Operator& op = nodes.op(producers_[tensor]);
    const auto rounding = static_cast<model::TosaRounding>(op.options.integer("rounding_mode"));
    if (op.options.flag("input_unsigned") || op.options.flag("output_unsigned") ||
        rounding == model::TosaRounding::Inexact) {
        return std::nullopt;
    }
    const Numbers multipliers = numbersOf(op.inputs[1]);
    const Numbers shifts = numbersOf(op.inputs[2]);
    Scaling scaling{.input = op.inputs[0],
                    .inputZeroPoint = static_cast<int>(numbersOf(op.inputs[3]).at(0)),
                    .outputZeroPoint = static_cast<int>(numbersOf(op.inputs[4]).at(0))};
    for (size_t channel = 0; channel < shifts.size(); ++channel) {
        scaling.scales.push_back({static_cast<uint32_t>(multipliers[channel]), static_cast<int>(shifts[channel])});
    }
    // Up to 31 bits the two ways round alike.
    if (rounding == model::TosaRounding::Double && std::ranges::max(shifts) > 31) {
        scaling.rounding = Rounding::Double;
    }
    return scaling;
}

std::optional<Scaling> Graph::wideningOf(int tensor) const {
    if (kindOf(tensor) != Tosa::Rescale || at(tensor).type != TensorType::Int32) {
        return std::nullopt;
    }
    const std::vector<int>& operands = nodes.op(producers_[tensor]).inputs;
    const TensorType from = at(operands[0]).type;
    const bool widens = (from == TensorType::Int8 || from == TensorType::Int16) && at(operands[1]).elementCount() == 1;
    return widens ? scalingOf(tensor) : std::nullopt;
}

int Graph::narrowOf(int tensor) const {
    const std::optional<Scaling> widening = wideningOf(tensor);
    return widening ? widening->input : tensor;
}

Bytes Graph::dataOf(int tensor) const {
    return wideningOf(tensor) ? resultOf(producerOf(tensor), shapeOf(tensor), at(tensor).type) : at(tensor).data;
}

} // namespace carina::compile::front::tosa
