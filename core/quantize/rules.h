#pragma once

// What the integer kernels of TFLite and TFLite Micro demand of their operands.

#include "model/graph.h"

namespace carina::quantize {

enum class Rule {
    Float,  // there is no integer kernel
    Layer,  // constant weights with a scale for each channel, and a bias
    Free,   // every operand has its own scale
    Shared, // all operands have one scale
    Fixed,  // the kernel sets the output's scale
};

Rule ruleOf(const model::Subgraph& graph, const model::Operator& op);
bool hasInt16Kernel(model::OpCode code);
model::Quantization fixedQuantization(model::OpCode code, model::TensorType type);
// Of an operator whose operands are already integers.
int versionOf(const model::Subgraph& graph, const model::Operator& op, bool isWide);

// A float tensor that is not constant.
bool isActivation(const model::Subgraph& graph, int tensor);
// The activations among an operator's inputs, each once.
std::vector<int> activationsInto(const model::Subgraph& graph, const model::Operator& op);
// Of an operator with a shared scale: whether that is chosen for its output, since no single input can give it.
bool isJoin(const model::Subgraph& graph, const model::Operator& op);
// The only operator that reads a tensor, unless that is an output too. Else null.
const model::Operator* soleReader(const model::Subgraph& graph, const model::Connections& links, int tensor);

} // namespace carina::quantize
