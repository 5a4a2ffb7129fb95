#include "kernels/scaling.h"

#include "kernels/layer_inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace carina::kernels {
namespace {

using model::OpCode;
using model::Tensor;
using model::TensorType;

float scaleOf(const Tensor& tensor) {
    return tensor.quantization.scaleAt();
}

bool hasPowerOfTwoScale(const Tensor& tensor) {
    const float exponent = std::log2(scaleOf(tensor));
    return std::abs(exponent - std::round(exponent)) < 1e-3F;
}

SumScaling operandScaling(const Tensor& a, const Tensor& b, int leftShift) {
    const double common = 2.0 * std::max(scaleOf(a), scaleOf(b));
    return {leftShift, quantizeMultiplier(scaleOf(a) / common), quantizeMultiplier(scaleOf(b) / common), {}};
}

bool hasNarrowBias(const model::Subgraph& subgraph, const model::Operator& op) {
    const Tensor* bias = subgraph.input(op, biasPosition(op));
    return bias != nullptr ? bias->type == TensorType::Int32
                           : op.options.integer("quantized_bias_type") == static_cast<int>(TensorType::Int32);
}

} // namespace

std::optional<IntegerRange> activationRange(model::Activation activation, const Tensor& output) {
    const IntegerRange all = model::integerRange(output.type);
    const auto stored = [&](float real) {
        const float steps = std::fmax(std::fmin(std::round(real / scaleOf(output)), 0x1p31F), -0x1p31F);
        const int64_t zeroPoint = std::clamp<int64_t>(output.quantization.zeroPointAt(), INT32_MIN, INT32_MAX);
        return std::clamp(zeroPoint + static_cast<int64_t>(steps), all.min, all.max);
    };
    switch (activation) {
    case model::Activation::None: return all;
    case model::Activation::Relu: return IntegerRange{stored(0), all.max};
    case model::Activation::Relu6: return IntegerRange{stored(0), stored(6)};
    case model::Activation::ReluN1To1: return IntegerRange{stored(-1), stored(1)};
    default: return std::nullopt;
    }
}

LayerScaling layerScaling(const model::Subgraph& subgraph, const model::Operator& op) {
    const Tensor& input = *subgraph.input(op, dataPosition(op));
    const model::Quantization& weights = subgraph.input(op, 1)->quantization;
    const Tensor& output = *subgraph.output(op);
    const bool isMatrix = op.code == OpCode::FullyConnected || op.code == OpCode::BatchMatMul;
    const bool roundsProduct = input.type == TensorType::UInt8 || (isMatrix && !weights.isPerChannel());

    LayerScaling scaling{.wide = input.type == TensorType::Int16 && !hasNarrowBias(subgraph, op)};
    scaling.multipliers.resize(static_cast<size_t>(std::max(output.dimension(-1), 0)));
    for (size_t channel = 0; channel < scaling.multipliers.size(); ++channel) {
        const double exact = double{scaleOf(input)} * weights.scaleAt(channel);
        const double product = roundsProduct ? static_cast<float>(exact) : exact;
        scaling.multipliers[channel] = quantizeMultiplier(product / scaleOf(output));
    }
    return scaling;
}

SumScaling sumScaling(const Tensor& a, const Tensor& b, const Tensor& output) {
    SumScaling scaling = operandScaling(a, b, output.type == TensorType::Int16 ? 15 : 20);
    const double common = 2.0 * std::max(scaleOf(a), scaleOf(b));
    scaling.output = quantizeMultiplier(std::ldexp(common / scaleOf(output), -scaling.leftShift));
    return scaling;
}

SumScaling squaredDifferenceScaling(const Tensor& a, const Tensor& b, const Tensor& output) {
    SumScaling scaling = operandScaling(a, b, output.type == TensorType::Int16 ? 0 : 7);
    const double common = 2.0 * std::max(scaleOf(a), scaleOf(b));
    scaling.output = quantizeMultiplier(std::ldexp(common * common / scaleOf(output), -2 * scaling.leftShift));
    return scaling;
}

bool addsByShifting(const model::Subgraph& subgraph, const model::Operator& op) {
    const Tensor& output = *subgraph.output(op);
    const Tensor& a = *subgraph.input(op, 0);
    const Tensor& b = *subgraph.input(op, 1);
    // TFLite shifts only one operand, and only to the right. It refuses the rest, which TFLite Micro scales as usual.
    return output.type == TensorType::Int16 && op.options.flag("pot_scale_int16") && hasPowerOfTwoScale(output) &&
           hasPowerOfTwoScale(a) && hasPowerOfTwoScale(b) &&
           std::abs(std::log2(double{std::max(scaleOf(a), scaleOf(b))} / scaleOf(output))) < 0.5;
}

Multiplier productMultiplier(const Tensor& a, const Tensor& b, const Tensor& output) {
    return quantizeMultiplier(scaleOf(a) * scaleOf(b) / scaleOf(output));
}

Multiplier requantizeMultiplier(const Tensor& input, const Tensor& output) {
    return quantizeMultiplier(double{scaleOf(input)} / scaleOf(output));
}

Multiplier activationMultiplier(const Tensor& input, const Tensor& output) {
    return quantizeMultiplier(scaleOf(input) / scaleOf(output));
}

Multiplier meanMultiplier(const Tensor& input, const Tensor& output, int64_t count) {
    const Multiplier whole = requantizeMultiplier(input, output);
    const int countBits = static_cast<int>(std::bit_width(static_cast<uint64_t>(count)));
    const int shift = std::min({countBits - 1, 32, 31 + whole.exponent});
    return {static_cast<int32_t>((int64_t{whole.mantissa} << shift) / count), whole.exponent - shift};
}

std::optional<Multiplier> comparisonMultiplier(const model::Tensor& operand) {
    const bool hasBytes = operand.type == model::TensorType::Int8 || operand.type == model::TensorType::UInt8;
    return hasBytes && operand.isQuantized() ? std::optional(quantizeMultiplier(operand.quantization.scaleAt()))
                                             : std::nullopt;
}

} // namespace carina::kernels
