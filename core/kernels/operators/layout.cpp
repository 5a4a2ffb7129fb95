// Operators that move values without changing them.

#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"
#include "kernels/operators/strided_slice.h"

#include <cmath>

namespace carina::kernels {
namespace {

void putSelection(Call& call, const Selection& selection, const Bytes& padding = {}) {
    requireTypes(call.input().type == call.output().type);
    call.put(selection.apply(call.data(), padding));
}

// One element that stands for zero.
Bytes zeroOf(const Tensor& tensor) {
    const Integers zero{holdsIntegers(tensor.type) ? tensor.quantization.zeroPointAt() : 0};
    return narrow(zero, tensor.type);
}

// Of all the joining kernels, only that of uint8 converts its parts to the output's scale.
Bytes partForJoining(const Call& call, size_t position) {
    const Tensor& part = call.input(position);
    const Tensor& whole = call.output();
    requireTypes(part.type == whole.type);
    if (whole.type != TensorType::UInt8 || !isFixedPoint(whole) || !isFixedPoint(part) ||
        call.op.code == OpCode::Pack || part.quantization == whole.quantization) {
        return call.data(position);
    }
    const float scale = scaleOf(part) * (1 / scaleOf(whole));
    const float offset = static_cast<float>(-zeroPointOf(part)) * scale;
    Integers values = call.integers(position);
    for (int64_t& value : values) {
        const float steps = std::clamp(static_cast<float>(value) * scale + offset, -1e9F, 1e9F);
        value = clampTo(std::llround(steps) + zeroPointOf(whole), {0, 255});
    }
    return narrow(values, whole.type);
}

// A tensor of rank 3 or 4 as an image, with the block and margins of SPACE_TO_BATCH_ND or BATCH_TO_SPACE_ND.
struct BlockedImage {
    model::Shape shape;
    std::array<int32_t, 2> block{1, 1};
    std::array<int64_t, 4> margins{};

    explicit BlockedImage(const Call& call) : shape(call.input().shape) {
        requireShapes(shape.size() == 3 || shape.size() == 4);
        const size_t axes = shape.size() - 2;
        std::ranges::copy(call.indices(1, axes), block.begin());
        std::ranges::copy(call.indices(2, 2 * axes), margins.begin());
        requireShapes(std::ranges::min(block) > 0 && std::ranges::min(margins) >= 0);
        if (axes == 1) {
            shape.insert(shape.begin() + 2, 1);
        }
    }
};

} // namespace

void copy(Call& call) {
    requireTypes(call.input().type == call.output().type);
    call.put(call.data());
}

void join(Call& call) {
    requireOptions(call.op.options.activation() == model::Activation::None);
    const Tensor& output = call.output();
    const size_t axis = resolveAxis(call.op.options.integer("axis"), output.shape.size());
    const auto rows = static_cast<size_t>(product(output.shape, 0, axis));
    std::vector<Bytes> parts;
    int64_t elements = 0;
    for (size_t position = 0; position < call.op.inputs.size(); ++position) {
        if (call.has(position) && call.subgraph.input(call.op, position)->elementCount() > 0) {
            elements += call.input(position).elementCount();
            requireShapes(elements <= output.elementCount() && call.input(position).elementCount() % rows == 0);
            parts.push_back(partForJoining(call, position));
        }
    }
    std::vector<uint8_t> result;
    for (size_t row = 0; row < rows; ++row) {
        for (const Bytes& part : parts) {
            const size_t rowBytes = part.size() / rows;
            result.insert(result.end(), part.begin() + row * rowBytes, part.begin() + (row + 1) * rowBytes);
        }
    }
    call.put(Bytes(std::move(result)));
}

void split(Call& call) {
    const OpCode code = call.op.code;
    const size_t position = code == OpCode::Split ? 1 : 0;
    const Tensor& input = call.input(position);
    const int64_t stated =
        code == OpCode::Unpack ? call.op.options.integer("axis") : call.scalar(code == OpCode::Split ? 0 : 2);
    const size_t axis = resolveAxis(stated, input.shape.size());
    const Bytes data = call.data(position);
    Selection selection(input.shape);
    int64_t first = 0;
    for (size_t part = 0; part < call.op.outputs.size(); ++part) {
        if (call.isEmptyOutput(part)) {
            continue;
        }
        requireTypes(call.output(part).type == input.type);
        const int64_t count = code == OpCode::Unpack ? 1 : call.output(part).dimension(static_cast<int>(axis));
        call.put(selection.range(axis, first, count).apply(data), part);
        first += count;
    }
    requireShapes(first == input.shape[axis]);
}

void slice(Call& call) {
    const model::Shape& shape = call.input().shape;
    const Integers first = call.indices(1, shape.size());
    const Integers count = call.indices(2, shape.size());
    Selection selection(shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        selection.range(axis, first[axis], count[axis] == -1 ? shape[axis] - first[axis] : count[axis]);
    }
    putSelection(call, selection);
}

void stridedSlice(Call& call) {
    const StridedSlice slice = readStridedSlice(call);
    Selection selection(call.input().shape);
    for (size_t axis = 0; axis < slice.axes.size(); ++axis) {
        selection.range(axis, slice.axes[axis].first, slice.axes[axis].count, slice.axes[axis].step);
    }
    putSelection(call, selection);
}

void pad(Call& call) {
    const model::Shape& shape = call.input().shape;
    const Integers amounts = call.indices(1, 2 * shape.size());
    requireShapes(std::ranges::all_of(amounts, [](int64_t amount) { return amount >= 0; }));
    const bool mirrors = call.op.code == OpCode::MirrorPad;
    const int64_t repeatsEdge = call.op.options.flag("mode") ? 1 : 0;
    Selection selection(shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        const int64_t size = shape[axis];
        selection.pick(axis, amounts[2 * axis] + size + amounts[2 * axis + 1], [&](int64_t position) {
            const int64_t index = position - amounts[2 * axis];
            if (index >= 0 && index < size) {
                return index;
            }
            return !mirrors    ? Selection::kOutside
                   : index < 0 ? -index - repeatsEdge
                               : 2 * (size - 1) - index + repeatsEdge;
        });
    }
    putSelection(call, selection, mirrors ? Bytes() : call.has(2) ? call.data(2) : zeroOf(call.output()));
}

void transpose(Call& call) {
    std::vector<size_t> order;
    for (const int64_t axis : call.integers(1)) {
        order.push_back(resolveAxis(axis, call.input().shape.size()));
    }
    putSelection(call, Selection(call.input().shape).permute(order));
}

void reverse(Call& call) {
    const model::Shape& shape = call.input().shape;
    Selection selection(shape);
    for (const int64_t stated : call.integers(1)) {
        const size_t axis = resolveAxis(stated, call.input().shape.size());
        selection.range(axis, shape[axis] - 1, shape[axis], -1);
    }
    putSelection(call, selection);
}

void tile(Call& call) {
    const model::Shape& shape = call.input().shape;
    const Integers repeats = call.indices(1, shape.size());
    Selection selection(shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        selection.pick(axis, shape[axis] * repeats[axis], [&](int64_t position) { return position % shape[axis]; });
    }
    putSelection(call, selection);
}

void broadcast(Call& call) {
    const model::Shape& shape = call.output().shape;
    requireShapes(std::ranges::equal(call.integers(1), shape));
    putSelection(call, Selection::broadcast(call.input().shape, shape));
}

// The batches and the gathered axis are taken as one, so that each batch can have its own indices.
void gather(Call& call) {
    const model::Shape& shape = call.input().shape;
    const Integers indices = call.integers(1);
    const size_t axis = resolveAxis(call.op.options.integer("axis"), shape.size());
    const int64_t stated = call.op.options.integer("batch_dims");
    const auto batchAxes = static_cast<size_t>(stated < 0 ? stated + call.input(1).rank() : stated);
    requireOptions(batchAxes <= axis);
    const int64_t batches = product(shape, 0, batchAxes);
    const int64_t loops = product(shape, 0, axis);
    requireShapes(loops > 0 && std::ssize(indices) % batches == 0);
    const int64_t picks = std::ssize(indices) / batches;
    Selection selection(
        {static_cast<int32_t>(loops * shape[axis]), static_cast<int32_t>(product(shape, axis + 1, shape.size()))});
    putSelection(call, selection.pick(0, loops * picks, [&](int64_t position) {
        const int64_t loop = position / picks;
        const int64_t index = indices[static_cast<size_t>(loop / (loops / batches) * picks + position % picks)];
        requireIndices(index >= 0 && index < shape[axis]);
        return loop * shape[axis] + index;
    }));
}

void gatherNd(Call& call) {
    const model::Shape& shape = call.input().shape;
    const Integers indices = call.integers(1);
    const auto depth = static_cast<size_t>(call.input(1).dimension(-1));
    requireShapes(depth <= shape.size());
    Selection selection(
        {static_cast<int32_t>(product(shape, 0, depth)), static_cast<int32_t>(product(shape, depth, shape.size()))});
    putSelection(call, selection.pick(0, static_cast<int64_t>(indices.size() / depth), [&](int64_t position) {
        int64_t row = 0;
        for (size_t axis = 0; axis < depth; ++axis) {
            const int64_t index = indices[static_cast<size_t>(position) * depth + axis];
            requireIndices(index >= 0 && index < shape[axis]);
            row = row * shape[axis] + index;
        }
        return row;
    }));
}

void moveDepthBlocks(Call& call) {
    const model::Shape& in = call.input().shape;
    const int32_t block = call.op.options.int32("block_size");
    requireShapes(in.size() == 4 && block > 0);
    const model::Shape blocked = call.op.code == OpCode::DepthToSpace
                                     ? model::Shape{in[0], in[1], in[2], block, block, in[3] / block / block}
                                     : model::Shape{in[0], in[1] / block, block, in[2] / block, block, in[3]};
    requireShapes(model::countElements(blocked) == call.input().elementCount());
    putSelection(call, Selection(blocked).permute({0, 1, 3, 2, 4, 5}));
}

void spaceToBatch(Call& call) {
    const BlockedImage image(call);
    Selection padding(image.shape);
    model::Shape blocked{image.shape[0]};
    for (size_t axis = 0; axis < 2; ++axis) {
        const int64_t before = image.margins[2 * axis];
        const int64_t end = before + image.shape[axis + 1];
        const int64_t size = end + image.margins[2 * axis + 1];
        requireShapes(size % image.block[axis] == 0);
        padding.pick(axis + 1, size,
                     [&](int64_t at) { return at >= before && at < end ? at - before : Selection::kOutside; });
        blocked.insert(blocked.end(), {static_cast<int32_t>(size / image.block[axis]), image.block[axis]});
    }
    blocked.push_back(image.shape[3]);
    const Bytes padded = padding.apply(call.data(), zeroOf(call.output()));
    call.put(Selection(blocked).permute({2, 4, 0, 1, 3, 5}).apply(padded));
}

void batchToSpace(Call& call) {
    const BlockedImage image(call);
    const auto [down, across] = image.block;
    const model::Shape& in = image.shape;
    const model::Shape blocked{down, across, in[0] / down / across, in[1], in[2], in[3]};
    requireShapes(model::countElements(blocked) == call.input().elementCount());
    const model::Shape whole{blocked[2], in[1] * down, in[2] * across, in[3]};
    Selection cropping(whole);
    for (size_t axis = 0; axis < 2; ++axis) {
        const int64_t before = image.margins[2 * axis];
        cropping.range(axis + 1, before, whole[axis + 1] - before - image.margins[2 * axis + 1]);
    }
    call.put(cropping.apply(Selection(blocked).permute({2, 3, 0, 4, 1, 5}).apply(call.data())));
}

} // namespace carina::kernels
