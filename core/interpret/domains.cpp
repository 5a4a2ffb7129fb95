#include "interpret/domains.h"
#include "base/arithmetic.h"
#include "kernels/numbers.h"
#include "model/tosa/operators.h"

#include <algorithm>

namespace carina::interpret {
namespace {

using model::OpCode;

bool movesValues(OpCode code) {
    constexpr std::array kCodes{OpCode::Reshape, OpCode::Squeeze,      OpCode::ExpandDims, OpCode::Cast,
                                OpCode::Slice,   OpCode::StridedSlice, OpCode::Transpose,  OpCode::Unpack};
    const model::Tosa tosa = model::tosaOf(code);
    return std::ranges::count(kCodes, code) > 0 || tosa == model::Tosa::Cast || tosa == model::Tosa::Reshape ||
           tosa == model::Tosa::Slice || tosa == model::Tosa::Transpose;
}

// How many values an operator's second operand may take from 0 on, if it is an index or a shift. Else 0.
int64_t choicesOfSecond(const model::Subgraph& subgraph, const model::Operator& op) {
    const model::Tensor* first = subgraph.input(op, 0);
    using enum model::Tosa;
    switch (first != nullptr ? model::tosaOf(op.code) : Custom) {
    case None: return op.code == OpCode::Gather ? std::max(first->dimension(op.options.int32("axis")), 1) : 0;
    case Gather:
    case Scatter: return first->dimension(1);
    case ArithmeticRightShift:
    case LogicalLeftShift:
    case LogicalRightShift: return model::elementBits(first->type);
    default: return 0;
    }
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
        } else if (const int64_t size = second != model::kAbsent ? choicesOfSecond(subgraph, op) : 0; size > 0) {
            // A SCATTER may name no row twice, so its indices count on from the first.
            std::optional<int64_t> last;
            change(second, [&, counts = op.code == codeOf(model::Tosa::Scatter)](int64_t index) {
                last = counts && last ? *last + 1 : index;
                return (*last % size + size) % size;
            });
        } else if (second != model::kAbsent && (op.code == codeOf(model::Tosa::IntDiv) || op.code == OpCode::Div ||
                                                op.code == OpCode::FloorDiv || op.code == OpCode::FloorMod)) {
            change(second, [](int64_t divisor) { return divisor == 0 ? 1 : divisor; });
        }
    }
}

} // namespace carina::interpret
