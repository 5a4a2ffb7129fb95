#include "model/builder.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "model/shapes.h"
#include "model/values.h"

#include <algorithm>
#include <cmath>

namespace carina::model {
namespace {

// The usual quantization spans about -4 to 4.
Quantization usualQuantization(TensorType type) {
    switch (type) {
    case TensorType::Int8: return Quantization::perTensor(1.0F / 32, -3);
    case TensorType::UInt8: return Quantization::perTensor(1.0F / 32, 125);
    case TensorType::Int16: return Quantization::perTensor(1.0F / 8192, 0);
    default: return {};
    }
}

Quantization scaled(Quantization quantization, float factor) {
    for (float& scale : quantization.scale) {
        scale *= factor;
    }
    return quantization;
}

Shape windowShape(const Tensor& input, const WindowSpec& window, int channels) {
    const auto length = [&](int axis, int kernel) {
        return static_cast<int>(
            windowOutputSize(window.padding, input.dimension(axis), kernel, window.stride, window.dilation));
    };
    return {input.dimension(0), length(1, window.kernelHeight), length(2, window.kernelWidth), channels};
}

void setWindow(Options& options, const WindowSpec& window) {
    options.set("padding", window.padding).set("stride_w", window.stride).set("stride_h", window.stride);
    options.set("fused_activation_function", window.activation);
    if (options.has("dilation_w_factor")) {
        options.set("dilation_w_factor", window.dilation).set("dilation_h_factor", window.dilation);
    } else {
        options.set("filter_width", window.kernelWidth).set("filter_height", window.kernelHeight);
    }
}

} // namespace

GraphBuilder::GraphBuilder(std::uint32_t seed) : randomState_(seed) {
    model_.subgraphs.push_back({.name = "main"});
}

// A linear congruential generator (Knuth's MMIX), so that a seed gives the same model with every standard library.
std::uint32_t GraphBuilder::nextRandom() {
    randomState_ = (randomState_ * 6364136223846793005U) + 1442695040888963407U;
    return static_cast<std::uint32_t>(randomState_ >> 32U);
}

int GraphBuilder::input(Shape shape, TensorType type, Quantization quantization) {
    const int index = tensor(std::move(shape), type, std::move(quantization));
    subgraph().inputs.push_back(index);
    return index;
}

int GraphBuilder::tensor(Shape shape, TensorType type, Quantization quantization) {
    const bool usual = quantization.empty() && !quantization.details;
    return subgraph().addTensor({.name = "t" + std::to_string(subgraph().tensorCount()),
                                 .type = type,
                                 .shape = std::move(shape),
                                 .quantization = usual ? usualQuantization(type) : std::move(quantization)});
}

int GraphBuilder::like(int other) {
    return like(other, at(other).shape);
}

int GraphBuilder::like(int other, Shape shape) {
    return tensor(std::move(shape), at(other).type, at(other).quantization);
}

int GraphBuilder::constant(Shape shape, TensorType type, Bytes data, Quantization quantization) {
    const int index = tensor(std::move(shape), type, std::move(quantization));
    at(index).data = std::move(data);
    return index;
}

int GraphBuilder::integers(Shape shape, TensorType type, const std::vector<std::int64_t>& values,
                           Quantization quantization) {
    return constant(std::move(shape), type, packIntegers(values, type), std::move(quantization));
}

int GraphBuilder::int32s(const std::vector<std::int32_t>& values) {
    return constant({countOf(values)}, TensorType::Int32, Bytes::copyOf(values));
}

int GraphBuilder::random(Shape shape, TensorType type, Quantization quantization) {
    const std::int64_t count = countElements(shape).value_or(0);
    if (type == TensorType::Float32) {
        std::vector<float> values(count);
        std::ranges::generate(values, [&] { return (static_cast<float>(nextRandom() >> 8U) / (1U << 23U)) - 1; });
        return constant(std::move(shape), type, Bytes::copyOf(values));
    }
    std::vector<std::int64_t> values(count);
    std::ranges::generate(values, [&] { return type == TensorType::Bool ? nextRandom() >> 31U : nextRandom(); });
    return integers(std::move(shape), type, values, std::move(quantization));
}

int GraphBuilder::op(OpCode code, std::vector<int> inputs, int output, std::initializer_list<OptionSetting> options) {
    append(code, std::move(inputs), {output}, options);
    return output;
}

Operator& GraphBuilder::append(OpCode code, std::vector<int> inputs, std::vector<int> outputs,
                               std::initializer_list<OptionSetting> options) {
    return subgraph().operators.emplace_back(
        Operator{code, std::move(inputs), std::move(outputs), Options::of(code, options)});
}

int GraphBuilder::custom(std::string name, std::vector<int> inputs, int output, Bytes options) {
    Operator& added = append(OpCode::Custom, std::move(inputs), {output});
    added.customCode = std::move(name);
    added.customOptions = std::move(options);
    return output;
}

// Weights of deviation 1 / sqrt(fan-in) keep the signal's size, so the output can keep the input's range.
GraphBuilder::Weighted GraphBuilder::weighted(int x, Shape weightShape, int channelAxis, Shape outputShape,
                                              Activation activation) {
    const TensorType type = at(x).type;
    const int channels = weightShape.at(channelAxis);
    const auto fanIn = static_cast<float>(countElements(weightShape).value_or(0)) / static_cast<float>(channels);
    const float gain = std::sqrt((activation == Activation::None ? 3.0F : 6.0F) / fanIn);
    if (type == TensorType::Float32) {
        const int weights = random(std::move(weightShape), type);
        std::vector<float> values = at(weights).data.elements<float>();
        std::ranges::for_each(values, [gain](float& value) { value *= gain; });
        at(weights).data = Bytes::copyOf(values);
        return {{x, weights, random({channels}, type)}, like(x, std::move(outputShape))};
    }

    constexpr int kLargestWeight = 127;
    const bool isUnsigned = type == TensorType::UInt8;
    const int zeroPoint = isUnsigned ? 128 : 0;
    Quantization quantization = Quantization::perTensor(gain / kLargestWeight, zeroPoint);
    if (!isUnsigned && weightShape.size() == 4) {
        std::vector<float> scales(channels);
        std::ranges::generate(
            scales, [&] { return quantization.scale[0] * static_cast<float>(48 + (nextRandom() % 32)) / 64; });
        quantization = Quantization::perChannel(std::move(scales), channelAxis);
    }
    std::vector<std::int64_t> values(countElements(weightShape).value_or(0));
    std::ranges::generate(values, [&] { return std::int64_t{nextRandom() % 255} - kLargestWeight + zeroPoint; });
    const int weights = integers(std::move(weightShape), isUnsigned ? type : TensorType::Int8, values, quantization);

    const std::int64_t biasUnit = type == TensorType::Int16 ? 256 : 1;
    values.resize(channels);
    std::ranges::generate(values, [&] { return (std::int64_t{nextRandom() % 2001} - 1000) * biasUnit; });
    const int bias = integers({channels}, type == TensorType::Int16 ? TensorType::Int64 : TensorType::Int32, values,
                              Quantization::perChannel(scaled(quantization, at(x).quantization.scaleAt()).scale, 0));
    return {{x, weights, bias}, like(x, std::move(outputShape))};
}

int GraphBuilder::conv(int x, int channels, const WindowSpec& window) {
    Weighted layer = weighted(x, {channels, window.kernelHeight, window.kernelWidth, at(x).dimension(-1)}, 0,
                              windowShape(at(x), window, channels), window.activation);
    setWindow(append(OpCode::Conv2D, std::move(layer.inputs), {layer.output}).options, window);
    return layer.output;
}

int GraphBuilder::depthwise(int x, const WindowSpec& window, int multiplier) {
    const int channels = at(x).dimension(-1) * multiplier;
    Weighted layer = weighted(x, {1, window.kernelHeight, window.kernelWidth, channels}, 3,
                              windowShape(at(x), window, channels), window.activation);
    Operator& added =
        append(OpCode::DepthwiseConv2D, std::move(layer.inputs), {layer.output}, {{"depth_multiplier", multiplier}});
    setWindow(added.options, window);
    return layer.output;
}

int GraphBuilder::fullyConnected(int x, int units, Activation activation) {
    const int depth = at(x).dimension(-1);
    Weighted layer =
        weighted(x, {units, depth}, 0, {static_cast<int>(at(x).elementCount() / depth), units}, activation);
    return op(OpCode::FullyConnected, std::move(layer.inputs), layer.output,
              {{"fused_activation_function", activation}});
}

int GraphBuilder::pool(OpCode code, int x, const WindowSpec& window) {
    const int output = like(x, windowShape(at(x), window, at(x).dimension(-1)));
    setWindow(append(code, {x}, {output}).options, window);
    return output;
}

int GraphBuilder::binary(OpCode code, int a, int b, Activation activation) {
    const std::optional<Shape> shape = broadcastShape(at(a).shape, at(b).shape);
    expect(shape.has_value(), "the operands of a built operator broadcast");
    const bool keepsScale = code == OpCode::Maximum || code == OpCode::Minimum;
    const int output = tensor(*shape, at(a).type, scaled(at(a).quantization, keepsScale ? 1.0F : 1.5F));
    Options& options = append(code, {a, b}, {output}).options;
    if (options.has("fused_activation_function")) {
        options.set("fused_activation_function", activation);
    }
    if (options.has("pot_scale_int16") && at(a).type == TensorType::Int16) {
        options.set("pot_scale_int16", false);
    }
    return output;
}

int GraphBuilder::mean(int x, const std::vector<std::int32_t>& axes, bool keepDimensions) {
    const std::vector<std::int64_t> wideAxes(axes.begin(), axes.end());
    const int output = tensor(reducedShape(at(x).shape, wideAxes, keepDimensions).value(), at(x).type,
                              scaled(at(x).quantization, 0.75F));
    return op(OpCode::Mean, {x, int32s(axes)}, output, {{"keep_dims", keepDimensions}});
}

int GraphBuilder::pad(int x, const std::vector<std::int32_t>& amounts) {
    Shape shape = at(x).shape;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        shape[axis] += amounts.at(2 * axis) + amounts.at((2 * axis) + 1);
    }
    const int paddings = constant({at(x).rank(), 2}, TensorType::Int32, Bytes::copyOf(amounts));
    return op(OpCode::Pad, {x, paddings}, like(x, std::move(shape)));
}

int GraphBuilder::reshape(int x, const Shape& shape) {
    const int newShape = int32s(shape);
    return op(OpCode::Reshape, {x, newShape}, like(x, shape));
}

int GraphBuilder::concatenate(const std::vector<int>& parts, int axis) {
    Shape shape = at(parts.at(0)).shape;
    std::int32_t& length = shape.at(axis < 0 ? axis + countOf(shape) : axis);
    length = 0;
    for (const int part : parts) {
        length += at(part).dimension(axis);
    }
    return op(OpCode::Concatenation, parts, like(parts[0], shape), {{"axis", axis}});
}

// The kernels fix a softmax's output range to 0..1.
int GraphBuilder::softmax(int x) {
    const int output = like(x);
    const TensorType type = at(x).type;
    if (type == TensorType::Int16) {
        at(output).quantization = Quantization::perTensor(1.0F / 32768, 0);
    } else if (isInteger(type)) {
        at(output).quantization = Quantization::perTensor(1.0F / 256, integerRange(type).min);
    }
    return op(OpCode::Softmax, {x}, output, {{"beta", 1.0}});
}

int GraphBuilder::quantize(int x, TensorType type, Quantization quantization) {
    return op(OpCode::Quantize, {x}, tensor(at(x).shape, type, std::move(quantization)));
}

int GraphBuilder::dequantize(int x) {
    return op(OpCode::Dequantize, {x}, tensor(at(x).shape, TensorType::Float32));
}

int GraphBuilder::named(int tensor, std::string name) {
    at(tensor).name = std::move(name);
    return tensor;
}

int GraphBuilder::nextSubgraph(std::vector<int> outputs, std::string name) {
    subgraph().outputs = std::move(outputs);
    model_.subgraphs.push_back({.name = std::move(name)});
    return model_.subgraphCount() - 1;
}

Model GraphBuilder::finish(std::vector<int> outputs) {
    subgraph().outputs = std::move(outputs);
    return model_;
}

} // namespace carina::model
