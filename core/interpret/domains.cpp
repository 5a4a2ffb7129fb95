#include "interpret/domains.h"
#include "base/arithmetic.h"
#include "kernels/numbers.h"

#include <algorithm>

namespace carina::interpret {
namespace {

using model::OpCode;

bool movesValues(OpCode code) {
    constexpr std::array kCodes{OpCode::Reshape, OpCode::Squeeze,      OpCode::ExpandDims, OpCode::Cast,
                                OpCode::Slice,   OpCode::StridedSlice, OpCode::Transpose,  OpCode::Unpack};
    return std::ranges::count(kCodes, code) > 0;
}

} // namespace

void keepWithinDomains(const model::Subgraph& subgraph, std::vector<Bytes>& inputs) {
    // By tensor: the position of the input whose values it has.
    std::vector<int> origins(subgraph.tensors.size(), model::kAbsent);
    for (int position = 0; position < countOf(subgraph.inputs); ++position) {
        const model::Tensor& tensor = subgraph.tensor(subgraph.inputs[position]);
        origins[subgraph.inputs[position]] =
            model::isInteger(tensor.type) && !tensor.isQuantized() ? position : model::kAbsent;
    }
    const auto originOf = [&](int tensor) { return tensor == model::kAbsent ? tensor : origins[tensor]; };
    const auto change = [&](int position, const auto& within) {
        const model::TensorType type = subgraph.tensor(subgraph.inputs[position]).type;
        kernels::Integers values = kernels::widen(inputs[position], type);
        std::ranges::transform(values, values.begin(), within);
        inputs[position] = kernels::narrow(values, type);
    };
    for (const model::Operator& op : subgraph.operators) {
        const int second = originOf(op.input(1));
        if (movesValues(op.code)) {
            for (const int output : op.outputs) {
                if (output != model::kAbsent) {
                    origins[output] = originOf(op.input(0));
                }
            }
        } else if (second != model::kAbsent && op.code == OpCode::Gather && op.input(0) != model::kAbsent) {
            const int64_t size = std::max(subgraph.tensor(op.inputs[0]).dimension(op.options.int32("axis")), 1);
            change(second, [size](int64_t index) { return (index % size + size) % size; });
        } else if (second != model::kAbsent &&
                   (op.code == OpCode::Div || op.code == OpCode::FloorDiv || op.code == OpCode::FloorMod)) {
            change(second, [](int64_t divisor) { return divisor == 0 ? 1 : divisor; });
        }
    }
}

} // namespace carina::interpret
