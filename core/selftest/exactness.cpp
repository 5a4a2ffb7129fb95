#include "selftest/exactness.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace carina::selftest {
namespace {

using model::OpCode;
using model::Tensor;

bool hasPlainSteps(const Tensor* tensor) {
    return tensor != nullptr && model::isInteger(tensor->type) && model::elementBytes(tensor->type) > 0 &&
           model::elementBytes(tensor->type) <= 2 && tensor->quantization.scale.size() == 1 &&
           tensor->quantization.scaleAt() > 1e-30F && tensor->quantization.scaleAt() < 1e30F &&
           std::abs(tensor->quantization.zeroPointAt()) <= 65536;
}

bool onlyMovesValues(const model::Subgraph& graph, const model::Operator& op) {
    constexpr std::array kCodes{OpCode::Reshape,  OpCode::Squeeze,      OpCode::ExpandDims,    OpCode::Transpose,
                                OpCode::Slice,    OpCode::StridedSlice, OpCode::Split,         OpCode::SplitV,
                                OpCode::Pack,     OpCode::Unpack,       OpCode::Concatenation, OpCode::Gather,
                                OpCode::GatherNd, OpCode::MirrorPad,    OpCode::DepthToSpace,  OpCode::SpaceToDepth,
                                OpCode::Pad};
    const Tensor* output = graph.output(op);
    if (std::ranges::count(kCodes, op.code) == 0 || output == nullptr) {
        return false;
    }
    // A join may rescale its parts.
    const auto isAlike = [&](int index) {
        return index == model::kAbsent || graph.tensor(index).type != output->type ||
               graph.tensor(index).quantization == output->quantization;
    };
    return std::ranges::all_of(op.inputs, isAlike) && std::ranges::all_of(op.outputs, isAlike);
}

bool isExactOnCpu(const model::Subgraph& graph, const model::Operator& op) {
    if (op.code == OpCode::Dequantize) {
        // One product, rounded once.
        return hasPlainSteps(graph.input(op, 0));
    }
    if (op.code == OpCode::Quantize) {
        const bool readsInput = std::ranges::count(graph.inputs, op.input(0)) > 0;
        const Tensor* steps = readsInput ? stepsOfFloatInput(graph, op.input(0)) : nullptr;
        return steps != nullptr && steps == graph.output(op);
    }
    return onlyMovesValues(graph, op);
}

} // namespace

const Tensor* stepsOfFloatInput(const model::Subgraph& graph, int input) {
    if (graph.tensor(input).type != model::TensorType::Float32) {
        return nullptr;
    }
    const auto reader = std::ranges::find_if(graph.operators, [&](const model::Operator& op) {
        return op.code == OpCode::Quantize && op.input(0) == input && hasPlainSteps(graph.output(op));
    });
    return reader != graph.operators.end() ? graph.output(*reader) : nullptr;
}

std::vector<bool> exactTensors(const model::Subgraph& graph) {
    std::vector<bool> isExact(graph.tensors.size(), true);
    const auto isOnNpu = [](const model::Operator& op) { return op.callsNpu(); };
    // A kernel writes its state, which it lists as an input, and the next round reads it from the start.
    for (const model::Operator& op : graph.operators) {
        for (const int input : op.inputs) {
            if (input != model::kAbsent && graph.tensor(input).isVariable && !isOnNpu(op)) {
                isExact[input] = false;
            }
        }
    }
    for (const model::Operator& op : graph.operators) {
        const auto isSound = [&](int input) { return input == model::kAbsent || isExact[input]; };
        if (!isOnNpu(op) && !(isExactOnCpu(graph, op) && std::ranges::all_of(op.inputs, isSound))) {
            for (const int output : op.outputs) {
                if (output != model::kAbsent) {
                    isExact[output] = false;
                }
            }
        }
    }
    return isExact;
}

} // namespace carina::selftest
