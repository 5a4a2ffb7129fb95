// The shapes of results whose values are only moved.

#include "kernels/operators/strided_slice.h"
#include "kernels/shapes/rules.h"

#include <numeric>

namespace carina::kernels::shapes {
namespace {

using model::Shape;

Shape::iterator at(Shape& shape, size_t axis) {
    return shape.begin() + static_cast<ptrdiff_t>(axis);
}

int32_t evenShare(int64_t whole, int64_t parts) {
    requireShapes(parts > 0 && whole % parts == 0);
    return lengthOf(whole / parts);
}

// The lengths that a RESHAPE asks for, of which one may be -1.
Integers requestedLengths(const Call& call) {
    if (call.has(1) && call.shape(1).size() == 1 && call.subgraph.input(call.op, 1)->type == TensorType::Int32) {
        return call.integers(1);
    }
    const std::span<const int64_t> option = call.op.options.integers("new_shape");
    if (!option.empty()) {
        // Old converters write a scalar's shape as one 0.
        return option.size() == 1 && option[0] == 0 ? Integers() : Integers(option.begin(), option.end());
    }
    // With neither, the output tensor is the only place that can say.
    const Tensor* output = call.subgraph.output(call.op);
    requireShapes(output != nullptr);
    return {output->shape.begin(), output->shape.end()};
}

} // namespace

Shapes reshaped(const Call& call) {
    const int64_t elements = model::countElements(call.shape()).value_or(0);
    Integers lengths = requestedLengths(call);
    if (const auto open = std::ranges::find(lengths, -1); open != lengths.end()) {
        *open = 1;
        *open = elements == 0 ? 0 : evenShare(elements, model::countElements(toShape(lengths)).value_or(0));
    }
    const Shape shape = toShape(lengths);
    requireShapes(model::countElements(shape) == elements);
    return {shape};
}

Shapes squeezed(const Call& call) {
    constexpr int32_t kGone = -1;
    Shape shape = call.shape();
    const std::span<const int64_t> axes = call.op.options.integers("squeeze_dims");
    for (const int64_t stated : axes) {
        int32_t& length = shape[resolveAxis(stated, shape.size())];
        requireShapes(length == 1 || length == kGone);
        length = kGone;
    }
    std::erase(shape, axes.empty() ? 1 : kGone);
    return {shape};
}

Shapes expanded(const Call& call) {
    Shape shape = call.shape();
    shape.insert(at(shape, resolveAxis(call.scalar(1), shape.size() + 1)), 1);
    return {shape};
}

Shapes concatenated(const Call& call) {
    Shape shape = call.shape();
    const size_t axis = resolveAxis(call.op.options.integer("axis"), shape.size());
    for (size_t position = 1; position < call.op.inputs.size(); ++position) {
        Shape part = call.shape(position);
        requireShapes(part.size() == shape.size());
        part[axis] = shape[axis] = lengthOf(int64_t{shape[axis]} + part[axis]);
        requireShapes(part == shape);
    }
    return {shape};
}

Shapes packed(const Call& call) {
    Shape shape = call.shape();
    for (size_t position = 1; position < call.op.inputs.size(); ++position) {
        requireShapes(call.shape(position) == shape);
    }
    shape.insert(at(shape, resolveAxis(call.op.options.integer("axis"), shape.size() + 1)),
                 lengthOf(std::ssize(call.op.inputs)));
    return {shape};
}

Shapes unpacked(const Call& call) {
    Shape shape = call.shape();
    const size_t axis = resolveAxis(call.op.options.integer("axis"), shape.size());
    requireShapes(shape[axis] == std::ssize(call.op.outputs));
    shape.erase(at(shape, axis));
    return Shapes(call.op.outputs.size(), shape);
}

Shapes splitEvenly(const Call& call) {
    Shape shape = call.shape(1);
    int32_t& length = shape[resolveAxis(call.scalar(0), shape.size())];
    length = evenShare(length, std::ssize(call.op.outputs));
    return Shapes(call.op.outputs.size(), shape);
}

Shapes splitBySizes(const Call& call) {
    const Shape& shape = call.shape();
    const size_t axis = resolveAxis(call.scalar(2), shape.size());
    Integers sizes = call.indices(1, call.op.outputs.size());
    const int64_t rest = shape[axis] - std::accumulate(sizes.begin(), sizes.end(), int64_t{0});
    if (const auto open = std::ranges::find(sizes, -1); open != sizes.end()) {
        *open += rest;
    } else {
        requireShapes(rest == 0);
    }
    Shapes parts;
    for (const int64_t size : sizes) {
        parts.emplace_back(shape)[axis] = lengthOf(size);
    }
    return parts;
}

Shapes sliced(const Call& call) {
    Shape shape = call.shape();
    const Integers sizes = call.indices(2, shape.size());
    // A start that is computed need not be known, unless the slice runs from it to the end.
    const bool needsStarts = call.isKnown(1) || std::ranges::count(sizes, -1) > 0;
    const Integers starts = needsStarts ? call.indices(1, shape.size()) : Integers(shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        const int64_t available = shape[axis] - starts[axis];
        requireShapes(starts[axis] >= 0 && sizes[axis] <= available);
        shape[axis] = lengthOf(sizes[axis] == -1 ? available : sizes[axis]);
    }
    return {shape};
}

Shapes slicedWithSteps(const Call& call) {
    return {readStridedSlice(call).shape};
}

Shapes padded(const Call& call) {
    Shape shape = call.shape();
    const Integers amounts = call.indices(1, 2 * shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        shape[axis] = lengthOf(int64_t{shape[axis]} + lengthOf(amounts[2 * axis]) + lengthOf(amounts[2 * axis + 1]));
    }
    return {shape};
}

Shapes transposed(const Call& call) {
    constexpr int32_t kTaken = -1;
    Shape from = call.shape();
    Shape shape;
    for (const int64_t axis : call.indices(1, from.size())) {
        shape.push_back(lengthOf(std::exchange(from[resolveAxis(axis, from.size())], kTaken)));
    }
    return {shape};
}

Shapes dilated(const Call& call) {
    Shape shape = call.shape();
    std::ranges::transform(shape, call.indices(1, shape.size()), shape.begin(),
                           [](int64_t length, int64_t step) { return lengthOf((length - 1) * step + 1); });
    return {shape};
}

Shapes diagonal(const Call& call) {
    Shape shape = call.shape();
    requireShapes(!shape.empty());
    shape.push_back(call.shape().back());
    return {shape};
}

// A last axis holds the narrower elements that make up a wider one.
Shapes reinterpreted(const Call& call) {
    Shape shape = call.shape();
    const int from = model::elementBytes(call.input().type);
    const int to = model::elementBytes(call.output().type);
    if (from > to) {
        shape.push_back(evenShare(from, to));
    } else if (from < to) {
        requireShapes(!shape.empty() && shape.back() == evenShare(to, from));
        shape.pop_back();
    }
    return {shape};
}

Shapes tiled(const Call& call) {
    Shape shape = call.shape();
    std::ranges::transform(shape, call.indices(1, shape.size()), shape.begin(),
                           [](int64_t length, int64_t repeats) { return lengthOf(length * repeats); });
    return {shape};
}

Shapes gathered(const Call& call) {
    Shape shape = call.shape();
    Shape indices = call.shape(1);
    const size_t axis = resolveAxis(call.op.options.integer("axis"), shape.size());
    const int64_t stated = call.op.options.integer("batch_dims");
    const int64_t batchAxes = stated < 0 ? stated + std::ssize(indices) : stated;
    requireShapes(batchAxes >= 0 && batchAxes <= std::min(static_cast<ptrdiff_t>(axis), std::ssize(indices)));
    if (call.isKnown(1)) {
        requireShapes(
            std::ranges::all_of(call.integers(1), [&](int64_t index) { return index >= 0 && index < shape[axis]; }));
    }
    shape.insert(shape.erase(at(shape, axis)), indices.begin() + batchAxes, indices.end());
    return {shape};
}

Shapes gatheredByTuples(const Call& call) {
    const Shape& from = call.shape();
    Shape shape = call.shape(1);
    requireShapes(!shape.empty() && shape.back() >= 0 && shape.back() <= std::ssize(from));
    const int32_t indexedAxes = shape.back();
    shape.pop_back();
    shape.insert(shape.end(), from.begin() + indexedAxes, from.end());
    return {shape};
}

Shapes lookedUp(const Call& call) {
    Shape shape = call.shape(1);
    requireShapes(call.shape().size() == 1 && !shape.empty());
    shape[0] = call.shape()[0];
    return {shape};
}

Shapes depthBlocksMoved(const Call& call) {
    const Shape& in = call.shape();
    const int64_t block = call.op.options.int32("block_size");
    requireShapes(in.size() == 4 && block > 0);
    if (call.op.code == OpCode::DepthToSpace) {
        return {{in[0], lengthOf(in[1] * block), lengthOf(in[2] * block), evenShare(in[3], block * block)}};
    }
    return {{in[0], evenShare(in[1], block), evenShare(in[2], block), lengthOf(lengthOf(in[3] * block) * block)}};
}

Shapes batchBlocksMoved(const Call& call) {
    Shape shape = call.shape();
    requireShapes(shape.size() >= 3);
    const Integers blocks = call.indices(1, shape.size() - 2);
    const Integers margins = call.indices(2, 2 * blocks.size());
    for (size_t i = 0; i < blocks.size(); ++i) {
        const int64_t margin = int64_t{lengthOf(margins[2 * i])} + lengthOf(margins[2 * i + 1]);
        int32_t& length = shape[i + 1];
        if (call.op.code == OpCode::SpaceToBatchNd) {
            length = evenShare(length + margin, blocks[i]);
            shape[0] = lengthOf(shape[0] * blocks[i]);
        } else {
            shape[0] = evenShare(shape[0], blocks[i]);
            length = lengthOf(length * blocks[i] - margin);
        }
    }
    return {shape};
}

} // namespace carina::kernels::shapes
