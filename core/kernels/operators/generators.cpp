// Operators that make a tensor from a shape or a few numbers.

#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"

#include <cmath>

namespace carina::kernels {
namespace {

template <typename Number>
void putSequence(Call& call, Number first, Number limit, Number step) {
    const auto count = static_cast<size_t>(call.output().elementCount());
    const double span = static_cast<double>(limit) - static_cast<double>(first);
    requireShapes(std::abs(span) < 0x1p62 && std::ceil(span / static_cast<double>(step)) == static_cast<double>(count));
    std::vector<Number> values{first};
    while (values.size() < count) {
        values.push_back(values.back() + step);
    }
    call.put(values);
}

} // namespace

void shapeOf(Call& call) {
    const Tensor& input = call.input();
    requireShapes(!input.hasDynamicShape());
    call.put(call.op.code == OpCode::Rank ? Integers{input.rank()} : Integers(input.shape.begin(), input.shape.end()));
}

void fill(Call& call) {
    const Tensor& output = call.output();
    if (call.op.code == OpCode::ZerosLike) {
        requireShapes(!call.input().hasDynamicShape());
        call.put(model::Bytes(std::vector<uint8_t>(static_cast<size_t>(output.sizeBytes()))));
        return;
    }
    requireShapes(std::ranges::equal(call.integers(0), output.shape));
    requireTypes(call.input(1).type == output.type);
    call.put(Selection::broadcast({}, output.shape).apply(call.data(1)));
}

void sequence(Call& call) {
    if (call.output().type == TensorType::Float32) {
        putSequence(call, call.reals(0).front(), call.reals(1).front(), call.reals(2).front());
    } else {
        putSequence(call, call.scalar(0), call.scalar(1), call.scalar(2));
    }
}

} // namespace carina::kernels
