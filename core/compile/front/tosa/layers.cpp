// Windows, matrix products and resizes.

#include "compile/front/tosa/statements.h"
#include "kernels/numbers.h"
#include "model/values.h"

namespace carina::compile::front::tosa {
namespace {

using model::OpCode;

int zeroPointOf(const Graph& graph, const model::Operator& op, size_t position) {
    return static_cast<int>(graph.numbersOf(op.inputs[position]).at(0));
}

// Along spatial axis `axis`, of which the attributes count from the outermost.
Slide slideOf(const model::Options& options, size_t axis, int64_t taps) {
    if (options.has("out_pad")) {
        return {taps, options.integers("stride")[axis], 1, -options.integers("out_pad")[2 * axis]};
    }
    return {taps, options.integers("stride")[axis], options.has("dilation") ? options.integers("dilation")[axis] : 1,
            options.integers("pad")[2 * axis]};
}

// With no strides yet. A bias or a scale may serve all channels.
Filter filterOf(const model::Tensor& weights, int zeroPoint, const Numbers& bias, int64_t channels,
                const Finish& finish) {
    if (weights.type != TensorType::Int8 && weights.type != TensorType::Int4) {
        refuse(Rule::WeightType, model::typeName(weights.type));
    }
    const auto bytes = std::make_shared<const Bytes>(
        weights.type == TensorType::Int4 ? model::packIntegers(model::integerValues(weights), TensorType::Int8)
                                         : weights.data);
    Filter filter{
        {.weights = {.values = reinterpret_cast<const int8_t*>(bytes->data()), .zeroPoint = zeroPoint}, .owner = bytes},
        finish.scaling.rounding,
        finish.clamp};
    for (size_t channel = 0; channel < static_cast<size_t>(channels); ++channel) {
        filter.parameters.records.push_back(
            {bias[channel % bias.size()], finish.scaling.scales[channel % finish.scaling.scales.size()]});
    }
    return filter;
}

// The planes under each window become the channels of one image, so that one sum takes them all.
void convolveVolume(Site& site, const Array& output, const Array& input, Filter filter, const model::Options& options,
                    const Shape& kernel) {
    const Slide deep = slideOf(options, 0, kernel[1]);
    const int64_t depth = input.size(4);
    const Array planes = site.builder.temporary(
        {input.size(0), output.size(1), input.size(2), input.size(3), deep.taps, depth}, input.type);
    for (int64_t tap = 0; tap < deep.taps; ++tap) {
        const int64_t start = tap * deep.dilation - deep.padBefore;
        const int64_t first = std::min(ceilDiv(std::max<int64_t>(-start, 0), deep.stride), output.size(1));
        const int64_t end = std::min(ceilDiv(std::max<int64_t>(input.size(1) - start, 0), deep.stride), output.size(1));
        if (first >= end) {
            site.emit(Fill{planes.at(4, tap), input.zeroPoint});
        } else {
            site.emit(Pad{planes.at(4, tap),
                          input.slice(1, start + first * deep.stride, end - first, deep.stride),
                          {0, first, 0, 0, 0},
                          input.zeroPoint});
        }
    }
    const int64_t taps = int64_t{kernel[2]} * kernel[3];
    auto weights = std::make_shared<std::vector<int16_t>>();
    for (int64_t i = 0; i < kernel[0] * taps * deep.taps * depth; ++i) {
        const int64_t pixel = i / depth / deep.taps;
        const int64_t source =
            ((pixel / taps * deep.taps + i / depth % deep.taps) * taps + pixel % taps) * depth + i % depth;
        weights->push_back(static_cast<int16_t>(filter.parameters.weights.at(source)));
    }
    const int64_t inputs = deep.taps * depth;
    filter.parameters.weights = {static_cast<const int16_t*>(weights->data()), taps * inputs, kernel[3] * inputs,
                                 inputs};
    filter.parameters.owner = weights;
    for (int64_t batch = 0; batch < input.size(0); ++batch) {
        const Array images = *planes.at(0, batch).reshaped({output.size(1), input.size(2), input.size(3), inputs});
        site.emit(Convolution{output.at(0, batch), images.as(input.type, input.zeroPoint), filter,
                              slideOf(options, 1, kernel[2]), slideOf(options, 2, kernel[3])});
    }
}

void convolve(Site& site, const model::Operator& op, const Array& output, const Array& input, Filter filter,
              const Shape& kernel) {
    WeightView& weights = filter.parameters.weights;
    const Tosa kind = tosaOf(op.code);
    if (kind == Tosa::Conv3D) {
        convolveVolume(site, output, input, std::move(filter), op.options, kernel);
        return;
    }
    if (kind == Tosa::DepthwiseConv2D) {
        weights.outputStride = 1;
        weights.columnStride = output.size(3);
        weights.rowStride = output.size(3) * kernel[1];
        site.emit(Convolution{output, input, std::move(filter), slideOf(op.options, 0, kernel[0]),
                              slideOf(op.options, 1, kernel[1]), input.size(3), true, site.unpadded(0)});
        return;
    }
    weights.columnStride = kernel[3];
    weights.rowStride = weights.columnStride * kernel[2];
    weights.outputStride = weights.rowStride * kernel[1];
    const Slide y = slideOf(op.options, 0, kernel[1]);
    const Slide x = slideOf(op.options, 1, kernel[2]);
    const auto isPointwise = [&](const Slide& slide, int axis) {
        return slide.taps == 1 && slide.padBefore == 0 && input.size(axis) == output.size(axis) &&
               (slide.stride == 1 || input.size(axis) == 1);
    };
    if (kind == Tosa::TransposeConv2D) {
        site.emit(TransposedConvolution{output, input, std::move(filter), y, x});
    } else if (isPointwise(y, 1) && isPointwise(x, 2) && std::min(input.size(1), input.size(2)) == 1) {
        // A linear layer, whose rows may be laid out in any way.
        site.emit(WeightedProduct{output, input, std::make_shared<const Filter>(std::move(filter))});
    } else {
        site.emit(Convolution{output, input, std::move(filter), y, x, 1, false, site.unpadded(0)});
    }
}

Statement stateConvolution(const Graph& graph, int tensor, const Finish& finish) {
    const model::Operator op = graph.producerOf(tensor);
    const Tosa kind = tosaOf(op.code);
    model::Operator likeness =
        likenessOf(kind == Tosa::Conv3D ? OpCode::BatchMatMul : OpCode::TransposeConv, {op.inputs[0], op.inputs[1]});
    if (kind == Tosa::Conv2D || kind == Tosa::DepthwiseConv2D) {
        const std::span<const int64_t> strides = op.options.integers("stride");
        likeness = likenessOf(kind == Tosa::Conv2D ? OpCode::Conv2D : OpCode::DepthwiseConv2D, likeness.inputs,
                              {{"stride_h", strides[0]}, {"stride_w", strides[1]}});
    }
    const auto lower = [op, finish, weights = graph.at(op.inputs[1]), bias = graph.dataOf(op.inputs[2]),
                        biasType = graph.at(op.inputs[2]).type, inputZeroPoint = zeroPointOf(graph, op, 3),
                        weightZeroPoint = zeroPointOf(graph, op, 4)](Site& site) {
        if (!weights.isConstant() || bias.empty()) {
            refuse(Rule::ConstantOperand, phrase("\"{0}\", which is computed while the model runs",
                                                 weights.isConstant() ? "bias" : "weights"));
        }
        const Array input = site.input();
        const Array output = finish.output(site);
        convolve(site, op, output, input.as(input.type, inputZeroPoint),
                 filterOf(weights, weightZeroPoint, kernels::widen(bias, biasType), output.size(-1), finish),
                 weights.shape);
    };
    return {likeness, lower, graph.sourceOf(tensor)};
}

std::optional<Statement> stateProduct(const Graph& graph, int tensor, const Finish& finish) {
    const model::Operator op = graph.producerOf(tensor);
    const model::Tensor& second = graph.at(op.inputs[1]);
    const bool hasWeights = second.isConstant() && second.type == TensorType::Int8;
    if (!hasWeights && finish.scaling.scales.size() > 1) {
        return std::nullopt;
    }
    const auto lower = [=, leftZeroPoint = zeroPointOf(graph, op, 2),
                        rightZeroPoint = zeroPointOf(graph, op, 3)](Site& site) {
        const Array stored = site.input(0);
        const Array left = stored.as(stored.type, leftZeroPoint);
        const Array output = finish.output(site);
        if (!hasWeights) {
            const Array right = site.input(1).as(left.type, rightZeroPoint).swapped(1, 2);
            site.emit(MatrixProduct{output, left, right, finish.result(), left.type == ElementType::Int16});
            return;
        }
        Filter filter = filterOf(second, rightZeroPoint, {0}, output.size(2), finish);
        filter.parameters.weights.outputStride = 1;
        filter.parameters.weights.inputStride = output.size(2);
        for (int64_t batch = 0; batch < output.size(0); ++batch) {
            site.emit(WeightedProduct{output.at(0, batch), left.at(0, batch), std::make_shared<const Filter>(filter)});
            filter.parameters.weights = filter.parameters.weights.shifted(left.size(2) * output.size(2));
        }
    };
    return Statement{likenessOf(OpCode::BatchMatMul, {op.inputs[0], op.inputs[1]}), lower, graph.sourceOf(tensor)};
}

std::array<Spacing, 2> spacingsOf(const Graph& graph, const model::Operator& resize) {
    const Numbers scale = graph.numbersOf(resize.inputs[1]);
    const Numbers offset = graph.numbersOf(resize.inputs[2]);
    return {Spacing{scale[1], scale[0], offset[0]}, Spacing{scale[3], scale[2], offset[1]}};
}

Statement stateBlend(const Graph& graph, int tensor, const Finish& finish) {
    const model::Operator op = graph.producerOf(tensor);
    const auto lower = [finish, spacings = spacingsOf(graph, op)](Site& site) {
        const Array input = site.input();
        site.emit(WeightedResize{finish.output(site), input, spacings[0], spacings[1], finish.result()});
    };
    return {likenessOf(OpCode::ResizeBilinear, {op.inputs[0]}), lower, graph.sourceOf(tensor)};
}

} // namespace

std::optional<Statement> stateLayer(const Graph& graph, int tensor, const Finish& finish) {
    switch (graph.kindOf(tensor)) {
    case Tosa::Conv2D:
    case Tosa::Conv3D:
    case Tosa::DepthwiseConv2D:
    case Tosa::TransposeConv2D: return stateConvolution(graph, tensor, finish);
    case Tosa::MatMul: return stateProduct(graph, tensor, finish);
    case Tosa::Resize:
        if (model::elementBytes(graph.at(tensor).type) >= 4 && finish.scaling.scales.size() == 1) {
            return stateBlend(graph, tensor, finish);
        }
        return std::nullopt;
    default: return std::nullopt;
    }
}

Statement statePooling(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    const bool averages = tosaOf(op.code) == Tosa::AvgPool2D;
    const std::span<const int64_t> kernel = op.options.integers("kernel");
    const auto lower = [averages, y = slideOf(op.options, 0, kernel[0]), x = slideOf(op.options, 1, kernel[1]),
                        before = averages ? zeroPointOf(graph, op, 1) : 0,
                        after = averages ? zeroPointOf(graph, op, 2) : 0](Site& site) {
        const Array input = site.input();
        const IntegerRange all{lowestOf(input.type), highestOf(input.type)};
        site.emit(Pooling{site.output().as(input.type, after), input.as(input.type, before), y, x, averages, all,
                          site.unpadded(0)});
    };
    return {likenessOf(OpCode::MaxPool2D, {op.inputs[0]}, {{"filter_height", kernel[0]}}), lower,
            graph.sourceOf(tensor)};
}

Statement stateNearest(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    const auto lower = [spacings = spacingsOf(graph, op)](Site& site) {
        const Array input = site.input();
        const Array output = site.output();
        const auto indicesAlong = [&](int axis) {
            const auto [step, unit, offset] = spacings[axis - 1];
            Numbers indices;
            for (int64_t i = 0; i < output.size(axis); ++i) {
                const int64_t nearest = (2 * (i * step + offset + unit) + unit) / (2 * unit) - 1;
                indices.push_back(std::clamp<int64_t>(nearest, 0, input.size(axis) - 1));
            }
            return indices;
        };
        site.emit(NearestResize{output, input, indicesAlong(1), indicesAlong(2)});
    };
    return {likenessOf(OpCode::ResizeNearestNeighbor, {op.inputs[0]}), lower, graph.sourceOf(tensor)};
}

} // namespace carina::compile::front::tosa
