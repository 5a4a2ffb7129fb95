#include "base/arithmetic.h"
#include "compile/front/rewrite/graph_rewrites.h"
#include "kernels/evaluate.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using model::kAbsent;
using model::OpCode;

// The position of the input that an operator only selects from or rearranges.
std::optional<size_t> movedInput(const model::Operator& op) {
    switch (op.code) {
    case OpCode::Split: return 1;
    case OpCode::ExpandDims:
    case OpCode::Reshape:
    case OpCode::Slice:
    case OpCode::SplitV:
    case OpCode::Squeeze:
    case OpCode::StridedSlice:
    case OpCode::Transpose:
    case OpCode::Unpack: return 0;
    default: return std::nullopt;
    }
}

bool areAll(const std::vector<bool>& flags, const std::vector<int>& tensors) {
    return std::all_of(tensors.begin(), tensors.end(), [&](int tensor) { return tensor != kAbsent && flags[tensor]; });
}

// By tensor: whether every way on from it leads to a QUANTIZE through moves and functions of one input.
std::vector<bool> findRequantized(const model::Subgraph& subgraph, const std::vector<Fate>& fates) {
    std::vector<bool> isRequantized(subgraph.tensors.size(), true);
    for (const int output : subgraph.outputs) {
        isRequantized[output] = false;
    }
    for (int index = subgraph.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = subgraph.op(index);
        const bool passesOn = movedInput(op) || (kernels::isElementwise(op.code) && op.inputs.size() == 1);
        const bool leadsThere = op.code == OpCode::Quantize || (passesOn && areAll(isRequantized, op.outputs));
        for (const int input : fates[index].inputs(op)) {
            isRequantized[input] = isRequantized[input] && leadsThere && fates[index].kind == Fate::Kind::Lowered;
        }
    }
    return isRequantized;
}

bool keepsOrder(const model::Tensor& quantized) {
    const bool isSmall = model::isInteger(quantized.type) && model::elementBits(quantized.type) <= 16;
    const float scale = quantized.quantization.scaleAt();
    return isSmall && quantized.quantization.scale.size() == 1 && scale > 1e-30F && scale < 1e30F &&
           std::abs(quantized.quantization.zeroPointAt()) <= 65536 && !quantized.isConstant() && !quantized.isVariable;
}

} // namespace

void dequantizeLate(model::Subgraph& subgraph, std::vector<Fate>& fates) {
    const auto dequantizes = [](const model::Operator& op) { return op.code == OpCode::Dequantize; };
    if (std::none_of(subgraph.operators.begin(), subgraph.operators.end(), dequantizes)) {
        return;
    }
    const std::vector<bool> isRequantized = findRequantized(subgraph, fates);
    std::vector<int> makers(subgraph.tensors.size(), kAbsent); // by float tensor: its DEQUANTIZE among `operators`
    std::vector<model::Operator> operators;
    std::vector<Fate> newFates;
    for (size_t index = 0; index < fates.size(); ++index) {
        const size_t position = operators.size();
        model::Operator& op = operators.emplace_back(std::move(subgraph.operators[index]));
        if (newFates.emplace_back(fates[index]).kind != Fate::Kind::Lowered) {
            continue;
        }
        if (dequantizes(op) && op.outputs[0] != kAbsent && keepsOrder(subgraph.tensor(op.inputs[0]))) {
            makers[op.outputs[0]] = static_cast<int>(position);
        }
        const bool onlyCompares = op.code == OpCode::ArgMax || op.code == OpCode::ArgMin;
        const std::optional<size_t> operand = onlyCompares ? 0 : movedInput(op);
        const int maker = operand && op.input(*operand) != kAbsent ? makers[op.input(*operand)] : kAbsent;
        if (maker == kAbsent) {
            continue;
        }
        const int quantized = operators[maker].inputs[0];
        const model::TensorType type = subgraph.tensor(quantized).type;
        if (!onlyCompares && (model::elementBits(type) != 8 || !areAll(isRequantized, op.outputs))) {
            continue;
        }
        op.inputs[*operand] = quantized;
        for (size_t i = 0; !onlyCompares && i < operators[position].outputs.size(); ++i) {
            const int real = operators[position].outputs[i];
            model::Tensor part = subgraph.tensor(real);
            part.type = type;
            part.quantization = subgraph.tensor(quantized).quantization;
            model::Operator late = operators[maker];
            late.inputs = {operators[position].outputs[i] = subgraph.addTensor(std::move(part))};
            late.outputs = {real};
            makers[real] = countOf(operators);
            operators.push_back(std::move(late));
            newFates.push_back({.source = newFates[maker].source});
        }
    }
    subgraph.operators = std::move(operators);
    fates = std::move(newFates);
}

} // namespace carina::compile::front
