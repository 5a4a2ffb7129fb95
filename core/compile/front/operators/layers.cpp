// Convolutions, poolings and matrix products.

#include "compile/front/operators/filter.h"
#include "compile/front/operators/operators.h"
#include "kernels/scaling.h"
#include "model/shapes.h"

namespace carina::compile::front {
namespace {

// SAME or VALID padding.
Slide slideOf(model::Padding padding, int64_t inputSize, int64_t taps, int64_t stride, int64_t dilation) {
    if (std::min({taps, stride, dilation}) < 1) {
        refuse(Rule::Shapes, sizesText({taps, stride, dilation}));
    }
    Slide slide{taps, stride, dilation};
    const int64_t outputs = model::windowOutputSize(padding, inputSize, taps, stride, dilation);
    slide.padBefore = std::max<int64_t>(slide.reach(outputs) - inputSize, 0) / 2;
    return slide;
}

std::pair<Slide, Slide> slidesOver(const Site& site, const Array& input, int64_t kernelHeight, int64_t kernelWidth) {
    const model::Options& options = site.op.options;
    const auto dilation = [&](std::string_view field) { return options.has(field) ? options.integer(field) : 1; };
    return {slideOf(options.padding(), input.size(1), kernelHeight, options.integer("stride_h"),
                    dilation("dilation_h_factor")),
            slideOf(options.padding(), input.size(2), kernelWidth, options.integer("stride_w"),
                    dilation("dilation_w_factor"))};
}

// For weights in the order output, y, x, input.
void setConvolutionStrides(WeightView& weights, const model::Tensor& filter) {
    weights.columnStride = filter.dimension(3);
    weights.rowStride = weights.columnStride * filter.dimension(2);
    weights.outputStride = weights.rowStride * filter.dimension(1);
}

void requireFilter(const model::Tensor& filter, bool fitsOperands) {
    if (filter.rank() != 4 || !fitsOperands) {
        refuse(Rule::Shapes, model::shapeText(filter));
    }
}

void multiplyComputed(Site& site, const Array& output, const Array& left, const Array& right) {
    const kernels::LayerScaling scaling = kernels::layerScaling(site.subgraph, site.op);
    if (left.elementBytes() == 2 && !scaling.wide) {
        refuse(Rule::Option, "quantized_bias_type = INT32");
    }
    const IntegerRange clamp = site.activation();
    const kernels::Multiplier multiplier = scaling.multipliers[0];
    const Rescaling result = scaling.wide ? Rescaling{shortScaleOf(multiplier), Rounding::Natural, clamp}
                                          : Rescaling{scaleOf(multiplier), Rounding::Double, clamp};
    site.emit(MatrixProduct{output, left, right, result, scaling.wide});
}

void multiplyByConstant(Site& site, const Array& output, const Array& left, const Array& right) {
    const int columnAxis = right.axis(-1).strideBytes == 1 ? -2 : -1;
    Filter filter =
        filterOf(site, weightsOf(site, 1, right.rank() + columnAxis, true), biasOf(site, 2, right.size(-2)));
    filter.parameters.weights.outputStride = right.axis(-2).strideBytes;
    filter.parameters.weights.inputStride = right.axis(-1).strideBytes;
    const auto multiply = [&](const Array& result, const Array& rows, const Array& weights) {
        auto own = std::make_shared<Filter>(filter);
        own->parameters.weights = filter.parameters.weights.shifted(weights.offset);
        site.emit(WeightedProduct{result, rows, std::move(own)});
    };
    if (right.elementCount() == right.size(-2) * right.size(-1)) {
        multiply(output, left, right);
    } else {
        forEachMatrix(output, withBatchesOf(output, left), withBatchesOf(output, right), multiply);
    }
}

} // namespace

void lowerConvolution(Site& site) {
    const Array input = site.input(0, 4);
    const Array output = site.output();
    Parameters parameters = weightsOf(site, 1, 0, false);
    const model::Tensor& weights = site.inputTensor(1);
    const int64_t groups = input.size(3) / weights.dimension(3);
    requireFilter(weights, groups * weights.dimension(3) == input.size(3) && output.size(3) % groups == 0);
    setConvolutionStrides(parameters.weights, weights);
    Filter filter = filterOf(site, std::move(parameters), biasOf(site, 2, output.size(3)));
    const auto [y, x] = slidesOver(site, input, weights.dimension(1), weights.dimension(2));
    site.emit(Convolution{output, input, std::move(filter), y, x, groups, false, site.unpadded(0)});
}

void lowerDepthwise(Site& site) {
    const Array input = site.input(0, 4);
    const Array output = site.output();
    Parameters parameters = weightsOf(site, 1, 3, false);
    const model::Tensor& weights = site.inputTensor(1);
    requireFilter(weights, weights.dimension(3) == output.size(3) && output.size(3) % input.size(3) == 0);
    parameters.weights.outputStride = 1;
    parameters.weights.columnStride = output.size(3);
    parameters.weights.rowStride = output.size(3) * weights.dimension(2);
    Filter filter = filterOf(site, std::move(parameters), biasOf(site, 2, output.size(3)));
    const auto [y, x] = slidesOver(site, input, weights.dimension(1), weights.dimension(2));
    site.emit(Convolution{output, input, std::move(filter), y, x, input.size(3), true, site.unpadded(0)});
}

void lowerTransposedConvolution(Site& site) {
    const Array input = site.builder.withAdjacentChannels(site.input(2, 4));
    if (site.integers(0) != sizesOf(site.outputTensor())) {
        refuse(Rule::Shapes, model::shapeText(site.outputTensor()));
    }
    const Array output = site.output();
    Parameters parameters = weightsOf(site, 1, 0, false);
    const model::Tensor& weights = site.inputTensor(1);
    requireFilter(weights, weights.dimension(3) == input.size(3));
    setConvolutionStrides(parameters.weights, weights);
    Filter filter = filterOf(site, std::move(parameters), biasOf(site, 3, output.size(3)));
    const auto [y, x] = slidesOver(site, output, weights.dimension(1), weights.dimension(2));
    site.emit(TransposedConvolution{output, input, std::move(filter), y, x});
}

void lowerPooling(Site& site) {
    const Array input = site.input(0, 4).raw();
    const Array output = site.output().raw();
    const auto [y, x] =
        slidesOver(site, input, site.op.options.integer("filter_height"), site.op.options.integer("filter_width"));
    const bool averages = site.op.code == model::OpCode::AveragePool2D;
    site.emit(Pooling{output, input, y, x, averages, site.activation(), site.unpadded(0)});
}

void lowerFullyConnected(Site& site) {
    if (site.op.options.integer("weights_format") != 0) {
        refuse(Rule::Option, "weights_format = SHUFFLED4x16INT8");
    }
    const Array input = site.input();
    const Array output = site.output();
    const model::Tensor& weights = site.inputTensor(1);
    const int64_t depth = weights.dimension(-1);
    const int64_t units = weights.dimension(0);
    if (weights.rank() != 2 || output.rank() == 0 || output.size(-1) != units) {
        refuse(Rule::Shapes, model::shapeText(weights));
    }
    Sizes inputSizes = output.sizes();
    inputSizes.back() = depth;
    const Array rows = site.builder.withSizes(input, inputSizes);
    if (!weights.isConstant() && !site.has(2)) {
        const bool isVector = output.rank() == 1;
        multiplyComputed(site, isVector ? output.repeated(0) : output, isVector ? rows.repeated(0) : rows,
                         site.input(1));
        return;
    }
    Parameters parameters = weightsOf(site, 1, 0, input.elementBytes() == 1);
    parameters.weights.outputStride = depth;
    site.emit(WeightedProduct{
        output, rows, std::make_shared<const Filter>(filterOf(site, std::move(parameters), biasOf(site, 2, units)))});
}

void lowerBatchMatMul(Site& site) {
    const model::Tensor& second = site.inputTensor(1);
    const bool hasWeights = second.isConstant() && second.type == model::TensorType::Int8;
    Array left = site.input(0);
    Array right = hasWeights ? Array::dense(kNone, sizesOf(second), ElementType::Int8) : site.input(1);
    const Array output = site.output();
    if (std::min({left.rank(), right.rank(), output.rank()}) < 2) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    left = site.op.options.flag("adj_x") ? left.swapped(-2, -1) : left;
    right = site.op.options.flag("adj_y") ? right : right.swapped(-2, -1);
    if (left.size(-1) != right.size(-1) || left.size(-2) != output.size(-2) || right.size(-2) != output.size(-1)) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    if (hasWeights) {
        multiplyByConstant(site, output, site.builder.withAdjacentChannels(left), right);
    } else {
        multiplyComputed(site, output, left, right);
    }
}

} // namespace carina::compile::front
