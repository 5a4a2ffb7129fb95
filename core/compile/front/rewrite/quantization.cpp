#include "compile/front/rewrite/graph_rewrites.h"
#include "kernels/evaluate.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using model::kAbsent;
using model::OpCode;

bool isBytes(const model::Tensor& tensor) {
    return model::elementBits(tensor.type) == 8 && tensor.isQuantized() && !tensor.quantization.isPerChannel();
}

// By tensor: the CONCATENATION that writes it, if that joins only constants and functions of 8-bit data.
std::vector<int> findFloatJoins(const model::Subgraph& subgraph, const std::vector<Fate>& fates) {
    std::vector<int> joins(subgraph.tensors.size(), kAbsent);
    std::vector<bool> isTabled(subgraph.tensors.size());
    const auto isPart = [&](int tensor) {
        return (isTabled[tensor] || subgraph.tensor(tensor).isConstant()) && subgraph.tensor(tensor).elementCount() > 0;
    };
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        const model::Operator& op = subgraph.op(index);
        if (fates[index].kind != Fate::Kind::Lowered || op.outputs.size() != 1 ||
            subgraph.output(op)->type != model::TensorType::Float32 || subgraph.output(op)->hasDynamicShape()) {
            continue;
        }
        if (op.code == OpCode::Dequantize) {
            isTabled[op.outputs[0]] = isBytes(*subgraph.input(op, 0));
        } else if (op.code == OpCode::Concatenation) {
            const bool isPlain = op.options.activation() == model::Activation::None;
            joins[op.outputs[0]] = isPlain && std::ranges::all_of(op.inputs, isPart) ? index : kAbsent;
        } else if (kernels::isElementwise(op.code) && op.inputs.size() == 1) {
            isTabled[op.outputs[0]] = isTabled[op.inputs[0]];
        }
    }
    return joins;
}

} // namespace

bool quantizeEarly(model::Subgraph& subgraph, std::vector<Fate>& fates) {
    const std::vector<int> joins = findFloatJoins(subgraph, fates);
    if (std::ranges::count(joins, kAbsent) == std::ssize(joins)) {
        return false;
    }
    const model::Connections links = model::connections(subgraph);
    std::vector<model::Operator> operators;
    std::vector<Fate> newFates;
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        const model::Operator& op = subgraph.op(index);
        const bool quantizes = op.code == OpCode::Quantize && fates[index].kind == Fate::Kind::Lowered;
        if (!quantizes || joins[op.inputs[0]] == kAbsent || links.consumers[op.inputs[0]].size() > 1 ||
            !isBytes(*subgraph.output(op))) {
            operators.push_back(op);
            newFates.push_back(fates[index]);
            continue;
        }
        model::Operator join = subgraph.op(joins[op.inputs[0]]);
        for (int& input : join.inputs) {
            model::Tensor part = *subgraph.output(op);
            part.name = subgraph.tensor(input).name;
            part.shape = subgraph.tensor(input).shape;
            model::Operator& early = operators.emplace_back(op);
            early.inputs = {input};
            input = subgraph.addTensor(std::move(part));
            early.outputs = {input};
            newFates.push_back(fates[index]);
        }
        join.outputs = op.outputs;
        operators.push_back(std::move(join));
        newFates.push_back(fates[joins[op.inputs[0]]]);
    }
    subgraph.operators = std::move(operators);
    fates = std::move(newFates);
    return true;
}

} // namespace carina::compile::front
