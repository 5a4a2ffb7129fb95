#pragma once

// What ExecuTorch gives the NPU for one delegated part of a network. A raw .npz holds one, and a .pte any number.

#include "model/graph.h"

namespace carina::model {

// An input or output. It is dense, and has elements of 1, 2 or 4 bytes.
struct NpuOperand {
    Shape shape;
    std::int64_t elementBytes = 1;
    std::int64_t offset = 0; // in the scratch
};

struct NpuPart {
    Bytes payload;
    Bytes constants;
    std::int64_t scratchBytes = 0;
    std::int64_t fastScratchBytes = 0; // A .pte does not state it.
    std::vector<NpuOperand> inputs;
    std::vector<NpuOperand> outputs;
};

// Fails unless every operand has such elements, and lies within the scratch.
void checkOperands(const NpuPart& part);

// An `ethos-u` operator, as in a compiled TFLite file. It adds the four tensors that come before the real inputs.
Operator addNpuOperator(Subgraph& graph, const NpuPart& part, std::vector<int> inputs, std::vector<int> outputs);

// The inverse, for such an operator.
NpuPart npuPartOf(const Subgraph& graph, const Operator& op);

// The part alone, in the raw format. Its tensors are signed integers, with no scales.
Model rawModelOf(const NpuPart& part);

} // namespace carina::model
