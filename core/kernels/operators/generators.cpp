// Operators that make a tensor from a shape or a few numbers.

#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"
#include "kernels/shapes/rules.h"

namespace carina::kernels {
namespace {

template <typename Number>
void putSequence(Call& call, Number first, Number step) {
    const auto count = static_cast<size_t>(call.output().elementCount());
    requireShapes(shapes::sequence(call).front().front() == call.output().elementCount());
    std::vector<Number> values{first};
    while (values.size() < count) {
        values.push_back(values.back() + step);
    }
    call.put(values);
}

} // namespace

void shapeOf(Call& call) {
    const model::Shape& shape = call.shape();
    call.put(call.op.code == OpCode::Rank ? Integers{std::ssize(shape)} : Integers(shape.begin(), shape.end()));
}

void broadcastArguments(Call& call) {
    const model::Shape shape = shapes::broadcast(shapes::toShape(call.integers(0)), shapes::toShape(call.integers(1)));
    call.put(Integers(shape.begin(), shape.end()));
}

void fill(Call& call) {
    const Tensor& output = call.output();
    if (call.op.code == OpCode::ZerosLike) {
        call.put(Bytes(std::vector<uint8_t>(static_cast<size_t>(output.sizeBytes()))));
        return;
    }
    requireShapes(std::ranges::equal(call.integers(0), output.shape));
    requireTypes(call.input(1).type == output.type);
    call.put(Selection::broadcast({}, output.shape).apply(call.data(1)));
}

void sequence(Call& call) {
    if (call.output().type == TensorType::Float32) {
        putSequence(call, call.reals(0).front(), call.reals(2).front());
    } else {
        putSequence(call, call.scalar(0), call.scalar(2));
    }
}

} // namespace carina::kernels
