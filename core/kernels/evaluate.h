#pragma once

// One operator on the reference kernels. Integer results are those of TFLite's reference kernels or of TOSA, bit for
// bit, and the fused LSTM's are TFLite Micro's. Data is dense and row-major, as in a file.

#include "model/graph.h"

#include <optional>
#include <span>
#include <vector>

namespace carina::kernels {

// The code of the failure for operands that no runtime could take.
inline constexpr const char* kInconsistent = "inconsistent";

struct Evaluation {
    std::vector<Bytes> outputs;
    // The new content of the state tensors that the operator updates, by position among its inputs.
    std::vector<std::pair<int, Bytes>> states;
    // TFLite's kernel overflows on these values or refuses them, so the outputs are not binding.
    bool undefined = false;
    // TFLite's kernel has no defined result at these scales, whatever the values. The outputs are exact, and binding.
    bool beyondTflite = false;
};

bool hasKernel(model::OpCode code);

// `inputs` stands beside `op.inputs`; where an entry is empty or missing, the tensor's own data is used. The outputs
// have the shapes that their tensors state. Fails with "inconsistent" if the operands do not fit together, and with
// "no-kernel" and the cause when no kernel takes this operator with these types, options and indices.
Evaluation evaluate(const model::Subgraph& subgraph, const model::Operator& op, std::span<const Bytes> inputs);

// The outputs of an operator whose inputs are constant, or whose shapes alone count. Nothing if they cannot be had.
std::optional<std::vector<Bytes>> fold(const model::Subgraph& subgraph, const model::Operator& op);

// What the operators `chain`, given in running order, make of each value of the 8-bit tensor `input`: the 256 elements
// of `output`, lowest input first. Nothing unless each is elementwise, has a kernel, and reads only `input`, earlier
// results and constants that hold one value throughout.
std::optional<Bytes> tabulate(const model::Subgraph& subgraph, std::span<const int> chain, int input, int output);

bool readsOnlyShape(model::OpCode code);

// Whether each output element depends only on the input elements at its own position.
bool isElementwise(model::OpCode code);

} // namespace carina::kernels
