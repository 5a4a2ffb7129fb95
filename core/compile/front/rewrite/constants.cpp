// What is known before a model runs: constants, and which results nothing reads.

#include "compile/front/rewrite/graph_rewrites.h"
#include "kernels/evaluate.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using model::OpCode;

// Shape arithmetic has vectors with no elements.
bool isEmpty(const model::Tensor& tensor) {
    return tensor.elementCount() == 0 && !tensor.hasDynamicShape();
}

bool isKnownBeforeRunning(const model::Subgraph& subgraph, const model::Operator& op) {
    const bool readsOnlyShape = op.code == OpCode::Shape || op.code == OpCode::Rank || op.code == OpCode::ZerosLike;
    return std::all_of(op.inputs.begin(), op.inputs.end(), [&](int index) {
        if (index == model::kAbsent) {
            return true;
        }
        const model::Tensor& tensor = subgraph.tensor(index);
        return readsOnlyShape ? !tensor.hasDynamicShape()
                              : (tensor.isConstant() || isEmpty(tensor)) && !tensor.isVariable;
    });
}

// Folding must not undo a model's compression, but the NPU needs its weights dense, and may be unable to compute a
// mask.
bool isWorthStoring(const model::Subgraph& subgraph, const model::Operator& op) {
    const auto bytesOf = [&](const std::vector<int>& tensors) {
        int64_t total = 0;
        for (const int index : tensors) {
            total += index == model::kAbsent ? 0 : std::min<int64_t>(subgraph.tensor(index).sizeBytes(), INT32_MAX);
        }
        return total;
    };
    constexpr int64_t kSmallBytes = 4096;
    constexpr int64_t kLargestMaskBytes = int64_t{1} << 20;
    if (op.code == OpCode::Densify && model::isFloat(subgraph.tensor(op.outputs[0]).type)) {
        return false;
    }
    const int64_t resultBytes = bytesOf(op.outputs);
    const bool isMask = subgraph.output(op)->type == model::TensorType::Bool;
    return resultBytes <= (isMask ? kLargestMaskBytes : kSmallBytes) ||
           (op.code != OpCode::ZerosLike && resultBytes <= bytesOf(op.inputs));
}

} // namespace

std::vector<int> Fate::inputs(const model::Operator& op) const {
    if (kind == Kind::Table) {
        return {tableInput};
    }
    std::vector<int> tensors;
    if (kind != Kind::Removed && kind != Kind::Absorbed) {
        std::copy_if(op.inputs.begin(), op.inputs.end(), std::back_inserter(tensors),
                     [](int index) { return index != model::kAbsent; });
    }
    return tensors;
}

bool hasSideEffects(const model::Subgraph& subgraph, const model::Operator& op) {
    const auto isResource = [&](int index) {
        return index != model::kAbsent && subgraph.tensor(index).type == model::TensorType::Resource;
    };
    return std::any_of(op.inputs.begin(), op.inputs.end(), isResource) ||
           std::any_of(op.outputs.begin(), op.outputs.end(), isResource) || !model::calledSubgraphs(op).empty();
}

void foldConstants(model::Subgraph& subgraph, std::vector<Fate>& fates) {
    std::vector<bool> isOutput(subgraph.tensors.size());
    for (const int index : subgraph.outputs) {
        isOutput[index] = true;
    }
    const auto mayBeConstant = [&](int index) {
        return !isOutput[index] && !subgraph.tensor(index).isVariable && !subgraph.tensor(index).hasDynamicShape();
    };
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        const model::Operator& op = subgraph.op(index);
        if (fates[index].kind != Fate::Kind::Lowered || op.outputs.empty() || !isKnownBeforeRunning(subgraph, op) ||
            !std::all_of(op.outputs.begin(), op.outputs.end(), mayBeConstant) || !isWorthStoring(subgraph, op)) {
            continue;
        }
        const bool givesNothing =
            std::ranges::all_of(op.outputs, [&](int output) { return isEmpty(subgraph.tensor(output)); });
        const auto results = givesNothing && op.code != OpCode::Custom && !hasSideEffects(subgraph, op)
                                 ? std::optional(std::vector<Bytes>(op.outputs.size()))
                                 : kernels::fold(subgraph, op);
        if (!results) {
            continue;
        }
        for (size_t i = 0; i < op.outputs.size(); ++i) {
            subgraph.tensor(op.outputs[i]).data = (*results)[i];
        }
        fates[index].kind = Fate::Kind::Removed;
    }
}

void removeDeadOperators(const model::Subgraph& subgraph, std::vector<Fate>& fates) {
    std::vector<bool> isRead(subgraph.tensors.size());
    for (const int index : subgraph.outputs) {
        isRead[index] = true;
    }
    const auto isState = [&](int index) { return index != model::kAbsent && subgraph.tensor(index).isVariable; };
    const auto matters = [&](int index) { return index != model::kAbsent && (isRead[index] || isState(index)); };
    for (int index = subgraph.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = subgraph.op(index);
        Fate& fate = fates[index];
        if (fate.kind == Fate::Kind::Lowered && op.code != OpCode::Custom && !op.outputs.empty() &&
            std::none_of(op.outputs.begin(), op.outputs.end(), matters) &&
            std::none_of(op.inputs.begin(), op.inputs.end(), isState) && !hasSideEffects(subgraph, op)) {
            fate.kind = Fate::Kind::Removed;
        }
        for (const int input : fate.inputs(op)) {
            isRead[input] = true;
        }
    }
}

} // namespace carina::compile::front
