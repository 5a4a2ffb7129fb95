// The shapes of results that are computed.

#include "kernels/operators/window.h"
#include "kernels/shapes/rules.h"

#include <cmath>

namespace carina::kernels::shapes {
namespace {

using model::Shape;

constexpr size_t kHiddenToOutputGate = 8; // Among an LSTM's inputs.

const Shape& ofRank(const Call& call, size_t position, size_t rank) {
    requireShapes(call.shape(position).size() == rank);
    return call.shape(position);
}

int32_t windows(const Call& call, int size, int taps, const char* stride, const char* dilation = nullptr) {
    const model::Options& options = call.op.options;
    const WindowAxis axis(options.padding(), size, taps, options.int32(stride),
                          dilation != nullptr ? options.int32(dilation) : 1);
    return lengthOf(axis.outputSize);
}

} // namespace

int32_t lengthOf(int64_t number) {
    requireShapes(number >= 0 && number <= INT32_MAX);
    return static_cast<int32_t>(number);
}

Shape toShape(const Integers& lengths) {
    Shape shape(lengths.size());
    std::ranges::transform(lengths, shape.begin(), lengthOf);
    return shape;
}

Shape broadcast(Shape a, Shape b) {
    const size_t rank = std::max(a.size(), b.size());
    a.insert(a.begin(), rank - a.size(), 1);
    b.insert(b.begin(), rank - b.size(), 1);
    for (size_t axis = 0; axis < rank; ++axis) {
        requireShapes(a[axis] == b[axis] || a[axis] == 1 || b[axis] == 1);
        a[axis] = a[axis] == 1 ? b[axis] : a[axis];
    }
    return a;
}

Shapes unchanged(const Call& call) {
    return {call.shape()};
}

Shapes elementwise(const Call& call) {
    Shape shape = call.shape();
    for (size_t position = 1; position < call.op.inputs.size(); ++position) {
        shape = broadcast(std::move(shape), call.shape(position));
    }
    return {shape};
}

Shapes likeSecond(const Call& call) {
    return {call.shape(1)};
}

Shapes convolved(const Call& call) {
    const Shape& image = ofRank(call, 0, 4);
    const Shape& filter = ofRank(call, 1, 4);
    const bool depthwise = call.op.code == OpCode::DepthwiseConv2D;
    requireShapes(image[3] > 0 && filter[3] > 0 && (depthwise ? filter[3] % image[3] : image[3] % filter[3]) == 0);
    return {{image[0], windows(call, image[1], filter[1], "stride_h", "dilation_h_factor"),
             windows(call, image[2], filter[2], "stride_w", "dilation_w_factor"), filter[depthwise ? 3 : 0]}};
}

Shapes convolvedVolume(const Call& call) {
    const Shape& volume = ofRank(call, 0, 5);
    const Shape& filter = ofRank(call, 1, 5);
    requireShapes(volume[4] == filter[3]);
    return {{volume[0], windows(call, volume[1], filter[0], "stride_d", "dilation_d_factor"),
             windows(call, volume[2], filter[1], "stride_h", "dilation_h_factor"),
             windows(call, volume[3], filter[2], "stride_w", "dilation_w_factor"), filter[4]}};
}

Shapes pooled(const Call& call) {
    const Shape& image = ofRank(call, 0, 4);
    return {{image[0], windows(call, image[1], call.op.options.int32("filter_height"), "stride_h"),
             windows(call, image[2], call.op.options.int32("filter_width"), "stride_w"), image[3]}};
}

Shapes fullyConnected(const Call& call) {
    requireOptions(call.op.options.integer("weights_format") == 0);
    const Shape& weights = ofRank(call, 1, 2);
    Shape shape = call.shape();
    const int64_t elements = model::countElements(shape).value_or(0);
    requireShapes(weights[1] > 0 && elements % weights[1] == 0);
    if (!call.op.options.flag("keep_num_dims")) {
        return {{lengthOf(elements / weights[1]), weights[0]}};
    }
    requireShapes(!shape.empty() && shape.back() == weights[1]);
    shape.back() = weights[0];
    return {shape};
}

Shapes matrixProduct(const Call& call) {
    Shape left = call.shape(0);
    Shape right = call.shape(1);
    requireShapes(left.size() >= 2 && right.size() >= 2);
    // Leaves the batch axes, and gives the rows and columns.
    const auto takeMatrix = [&](Shape& shape, const char* transposed) {
        const std::pair matrix(shape[shape.size() - 2], shape.back());
        shape.resize(shape.size() - 2);
        return call.op.options.flag(transposed) ? std::pair(matrix.second, matrix.first) : matrix;
    };
    const auto [rows, leftDepth] = takeMatrix(left, "adj_x");
    const auto [rightDepth, columns] = takeMatrix(right, "adj_y");
    requireShapes(leftDepth == rightDepth);
    Shape shape = broadcast(left, right);
    shape.insert(shape.end(), {rows, columns});
    return {shape};
}

Shapes recurrent(const Call& call) {
    Shape shape = call.shape();
    requireShapes(!shape.empty());
    if (call.op.code == OpCode::UnidirectionalSequenceLstm) {
        shape.back() = ofRank(call, kHiddenToOutputGate, 2)[1];
    } else {
        const int filtersPerUnit = call.op.code == OpCode::Svdf ? call.op.options.int32("rank") : 1;
        requireShapes(filtersPerUnit > 0);
        shape.back() = ofRank(call, 1, 2)[0] / filtersPerUnit;
    }
    return {shape};
}

Shapes bidirectional(const Call& call) {
    const bool isLstm = call.op.code == OpCode::BidirectionalSequenceLstm;
    // The operands of the backward direction follow those of the forward one.
    const size_t operandsEachWay = isLstm ? 17 : 4;
    const auto units = [&](size_t skipped) {
        return isLstm ? ofRank(call, kHiddenToOutputGate + skipped, 2)[1] : ofRank(call, 1 + skipped, 2)[0];
    };
    const Shape& steps = ofRank(call, 0, 3);
    if (call.op.options.flag("merge_outputs")) {
        return {{steps[0], steps[1], lengthOf(int64_t{units(0)} + units(operandsEachWay))}};
    }
    return {{steps[0], steps[1], units(0)}, {steps[0], steps[1], units(operandsEachWay)}};
}

Shapes resized(const Call& call) {
    const Shape& image = ofRank(call, 0, 4);
    const Integers size = call.indices(1, 2);
    return {{image[0], lengthOf(size[0]), lengthOf(size[1]), image[3]}};
}

Shapes reduced(const Call& call) {
    constexpr int32_t kGone = -1;
    Shape shape = call.shape();
    if (shape.empty()) {
        return {shape};
    }
    for (const int64_t axis : call.integers(1)) {
        shape[resolveAxis(axis, shape.size())] = call.op.options.flag("keep_dims") ? 1 : kGone;
    }
    std::erase(shape, kGone);
    return {shape};
}

Shapes topK(const Call& call) {
    Shape shape = call.shape();
    const int32_t count = lengthOf(call.scalar(1));
    requireShapes(!shape.empty() && count <= shape.back());
    shape.back() = count;
    return {shape, shape};
}

// The indices of the boxes that are kept, in version 5 their scores too, and how many of them count.
Shapes suppressed(const Call& call) {
    Shapes results(call.op.code == OpCode::NonMaxSuppressionV5 ? 2 : 1, Shape{lengthOf(call.scalar(2))});
    results.emplace_back();
    return results;
}

Shapes segmented(const Call& call) {
    const Shape& data = call.shape(0);
    requireShapes(call.shape(1).size() <= data.size());
    Shape shape{lengthOf(call.scalar(2))};
    shape.insert(shape.end(), data.begin() + std::ssize(call.shape(1)), data.end());
    return {shape};
}

Shapes sampled(const Call& call) {
    return {{ofRank(call, 0, 2)[0], lengthOf(call.scalar(1))}};
}

Shapes spectrum(const Call& call) {
    Shape shape = call.shape();
    const Integers lengths = call.indices(1, 2);
    requireShapes(shape.size() >= 2);
    shape[shape.size() - 2] = lengthOf(lengths[0]);
    shape.back() = lengthOf(lengths[1] / 2 + 1);
    return {shape};
}

Shapes oneHot(const Call& call) {
    Shape shape = call.shape();
    const size_t axis = resolveAxis(call.op.options.integer("axis"), shape.size() + 1);
    shape.insert(shape.begin() + static_cast<ptrdiff_t>(axis), lengthOf(call.scalar(1)));
    return {shape};
}

Shapes described(const Call& call) {
    return {call.op.code == OpCode::Rank ? Shape() : Shape{lengthOf(std::ssize(call.shape()))}};
}

Shapes broadcastSizes(const Call& call) {
    return {{std::max(ofRank(call, 0, 1)[0], ofRank(call, 1, 1)[0])}};
}

Shapes sequence(const Call& call) {
    const auto number = [&](size_t position) {
        return call.input(position).type == TensorType::Float32 ? double{call.reals(position).front()}
                                                                : static_cast<double>(call.scalar(position));
    };
    const double steps = (number(1) - number(0)) / number(2);
    requireShapes(steps >= 0 && steps < INT32_MAX);
    // TFLite divides in the operands' own precision.
    const bool inFloat = call.input().type == TensorType::Float32;
    return {{static_cast<int32_t>(inFloat ? std::ceil(static_cast<float>(steps)) : std::ceil(steps))}};
}

Shapes sizedByData(const Call& /*call*/) {
    failWithoutValues();
}

} // namespace carina::kernels::shapes
