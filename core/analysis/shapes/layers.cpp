#include "analysis/shapes/rules.h"
#include "base/arithmetic.h"
#include "model/shapes.h"

namespace carina::analysis::shapes {
namespace {

using namespace model;

struct WindowAxis {
    const char* stride;
    const char* dilation;
};
constexpr std::array kWindowAxes{WindowAxis{"stride_d", "dilation_d_factor"},
                                 WindowAxis{"stride_h", "dilation_h_factor"},
                                 WindowAxis{"stride_w", "dilation_w_factor"}};

// `kernel` has a length for each axis between the batch and the channels.
Numbers slideWindow(const Site& site, const Numbers& kernel, std::int64_t channels) {
    Numbers shape = site.shape(0, countOf(kernel) + 2);
    const auto fields = std::span(kWindowAxes).last(kernel.size());
    for (std::size_t axis = 0; axis < kernel.size(); ++axis) {
        const std::int64_t dilation = std::max<std::int64_t>(site.options.integer(fields[axis].dilation), 1);
        const std::int64_t length = windowOutputSize(site.options.padding(), shape[axis + 1], kernel[axis],
                                                     site.options.integer(fields[axis].stride), dilation);
        if (length < 0 || (length == 0 && shape[axis + 1] > 0)) {
            mismatch(phrase("The input of {0} has the shape {1}, which is too small for its window.", site.label(),
                            shapeText(site.in(0).shape)));
        }
        shape[axis + 1] = length;
    }
    shape.back() = channels;
    return shape;
}

void requireBias(const Site& site, std::size_t position, std::int64_t channels) {
    site.requireFit(!site.has(position) || site.in(position).elementCount() == channels, position, 1);
}

Numbers convolution(const Site& site) {
    const std::int64_t depth = site.shape(0, 4)[3];
    const Numbers weights = site.shape(1, 4);
    site.requireFit(productOf(weights) > 0 && depth > 0, 1);
    const bool depthwise = site.op.code == OpCode::DepthwiseConv2D;
    const std::int64_t channels = depthwise ? weights[3] : weights[0];
    // A convolution whose weights are shallower than its input works in groups.
    site.requireFit(depthwise ? weights[0] == 1 && channels % depth == 0
                              : depth % weights[3] == 0 && channels % (depth / weights[3]) == 0,
                    1);
    requireBias(site, 2, channels);
    return slideWindow(site, {weights[1], weights[2]}, channels);
}

Numbers convolution3D(const Site& site) {
    const Numbers weights = site.shape(1, 5);
    site.requireFit(weights[3] == site.shape(0, 5)[4], 1);
    requireBias(site, 2, weights[4]);
    return slideWindow(site, {weights[0], weights[1], weights[2]}, weights[4]);
}

Numbers transposedConvolution(const Site& site, int rank, std::size_t channelAxis) {
    const Numbers input = site.shape(2, rank);
    const Numbers weights = site.shape(1, rank);
    site.requireFit(weights.back() == input.back(), 1, 2);
    requireBias(site, 3, weights[channelAxis]);
    Numbers shape = site.lengths(0);
    site.requireValues(countOf(shape) == rank && shape[0] == input[0] && shape.back() == weights[channelAxis], 0, 2);
    return shape;
}

Outputs fullyConnected(const Site& site) {
    const Numbers weights = site.shape(1, 2);
    const Tensor& input = site.in(0);
    const std::int64_t depth = weights[1];
    const bool keepsDimensions = site.options.flag("keep_num_dims") && input.rank() > 0;
    requireBias(site, 2, weights[0]);
    site.requireFit(depth > 0 && (keepsDimensions ? input.dimension(-1) == depth : input.elementCount() % depth == 0),
                    1);
    Numbers shape = keepsDimensions ? site.shape(0) : Numbers{input.elementCount() / depth, 0};
    shape.back() = weights[0];
    // Shuffled weights need a second output, for a copy of the input.
    return {shape, site.shape(0)};
}

Numbers matrixProduct(const Site& site) {
    const Tensor& a = site.in(0);
    const Tensor& b = site.in(1);
    site.requireFit(a.rank() >= 2 && b.rank() >= 2, 1);
    const int left = site.options.flag("adj_x") ? 1 : 0;
    const int right = site.options.flag("adj_y") ? 1 : 0;
    const auto batches = [](const Shape& shape) { return Shape(shape.begin(), shape.end() - 2); };
    const std::optional<Shape> shape = broadcastShape(batches(a.shape), batches(b.shape));
    site.requireFit(shape && a.dimension(-1 - left) == b.dimension(-2 + right), 1);
    return joined(Numbers(shape->begin(), shape->end()), Numbers{a.dimension(-2 + left), b.dimension(-1 - right)});
}

// The input with another last axis: the width of a state, which the file sizes for one batch only.
Numbers recurrent(const Site& site, std::size_t state, std::int64_t width) {
    Numbers shape = site.shape(0);
    site.requireFit(shape.size() == 2 || shape.size() == 3, state);
    const std::int64_t batch = shape[shape.size() == 3 && site.options.flag("time_major") ? 1 : 0];
    site.requireFit(site.in(state).elementCount() == batch * width, state);
    shape.back() = width;
    return shape;
}

Outputs bidirectional(const Site& site, Numbers forward, const Numbers& backward) {
    forward.back() += site.options.flag("merge_outputs") ? backward.back() : 0;
    return {forward, backward};
}

Outputs basicLstm(const Site& site) {
    const Numbers state = site.shape(4, 2);
    const Numbers weights = site.shape(2, 2);
    return {state, state, {state[0], weights[1]}, {state[0], weights[0]}};
}

Numbers svdf(const Site& site) {
    const Numbers input = site.shape(0, 2);
    const std::int64_t filters = site.shape(1, 2)[0];
    site.requireFit(site.in(4).elementCount() == productOf(Numbers{input[0], filters, site.shape(2, 2)[1]}), 4);
    return {input[0], filters / site.options.integer("rank")};
}

} // namespace

Outputs layerShapes(const Site& site) {
    using enum OpCode;
    const auto cell = [&](std::size_t state, std::size_t recurrentWeights) {
        return recurrent(site, state, site.shape(recurrentWeights, 2)[1]);
    };
    switch (site.op.code) {
    case Conv2D:
    case DepthwiseConv2D: return {convolution(site)};
    case Conv3D: return {convolution3D(site)};
    case TransposeConv: return {transposedConvolution(site, 4, 0)};
    case Conv3DTranspose: return {transposedConvolution(site, 5, 3)};
    case FullyConnected: return fullyConnected(site);
    case BatchMatMul: return {matrixProduct(site)};
    case AveragePool2D:
    case MaxPool2D:
    case L2Pool2D:
        return {slideWindow(site, {site.options.integer("filter_height"), site.options.integer("filter_width")},
                            site.in(0).dimension(3))};
    case Svdf: return {svdf(site)};
    case Rnn:
    case UnidirectionalSequenceRnn: return {cell(4, 2)};
    case BidirectionalSequenceRnn: return bidirectional(site, cell(4, 2), cell(8, 6));
    case Lstm:
        if (site.options.integer("kernel_type") != 0) {
            return basicLstm(site);
        }
        // The oldest form has its states among its outputs.
        return site.op.outputs.size() == 1 ? Outputs{cell(18, 8)} : Outputs();
    case UnidirectionalSequenceLstm: return {cell(18, 8)};
    case BidirectionalSequenceLstm: return bidirectional(site, cell(35, 8), cell(37, 25));
    default: return {};
    }
}

} // namespace carina::analysis::shapes
