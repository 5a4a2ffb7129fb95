#include "compile/front/rewrite/graph_rewrites.h"

#include <numeric>

namespace carina::compile::front {
namespace {

bool canStandIn(const model::Tensor& before, const model::Tensor& after) {
    return !before.isVariable && !before.hasDynamicShape() && !after.hasDynamicShape() && before.shape == after.shape &&
           before.type == after.type && before.quantization == after.quantization;
}

} // namespace

void bypassDetours(model::Subgraph& subgraph, const std::vector<Fate>& fates) {
    std::vector<int> replacements(subgraph.tensors.size());
    std::iota(replacements.begin(), replacements.end(), 0);
    std::vector<const model::Operator*> packers(subgraph.tensors.size()); // by result
    std::vector<int> copies(subgraph.tensors.size(), model::kAbsent);     // by original
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        model::Operator& op = subgraph.op(index);
        for (int& input : op.inputs) {
            input = input == model::kAbsent ? input : replacements[input];
        }
        if (fates[index].kind != Fate::Kind::Lowered || op.input(0) == model::kAbsent) {
            continue;
        }
        const bool repeats = op.code == model::OpCode::BroadcastTo || op.code == model::OpCode::Tile;
        if (repeats && subgraph.input(op, 0)->shape == subgraph.output(op)->shape) {
            // The converter may give the copy another scale, and then makes several that are alike.
            int& copy = copies[op.inputs[0]];
            if (canStandIn(*subgraph.input(op, 0), *subgraph.output(op))) {
                replacements[op.outputs[0]] = op.inputs[0];
            } else if (copy != model::kAbsent && canStandIn(subgraph.tensor(copy), *subgraph.output(op))) {
                replacements[op.outputs[0]] = copy;
            } else if (!subgraph.input(op, 0)->isVariable) {
                copy = op.outputs[0];
            }
        }
        if (op.code == model::OpCode::Pack && op.outputs[0] != model::kAbsent) {
            packers[op.outputs[0]] = &op;
        }
        const model::Operator* packer = op.code == model::OpCode::Unpack ? packers[op.inputs[0]] : nullptr;
        if (packer == nullptr || packer->options.integer("axis") != op.options.integer("axis") ||
            packer->inputs.size() != op.outputs.size()) {
            continue;
        }
        for (size_t part = 0; part < op.outputs.size(); ++part) {
            if (canStandIn(*subgraph.input(*packer, part), *subgraph.output(op, part))) {
                replacements[op.outputs[part]] = packer->inputs[part];
            }
        }
    }
}

} // namespace carina::compile::front
