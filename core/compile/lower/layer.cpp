#include "compile/lower/layer.h"

#include "kernels/scaling.h"
#include "model/values.h"

namespace carina::compile::lowering {
namespace {

using model::TensorType;

int weightZeroPoint(const model::Tensor& weights, bool allowsZeroPoint) {
    const int64_t first = weights.quantization.zeroPointAt();
    const bool mayBeOffset = allowsZeroPoint && !weights.quantization.isPerChannel();
    const model::IntegerRange range = mayBeOffset ? model::integerRange(weights.type) : model::IntegerRange{};
    for (const int64_t zeroPoint : weights.quantization.zeroPoint) {
        if (zeroPoint != first || zeroPoint < range.min || zeroPoint > range.max) {
            refuse(Rule::WeightZeroPoint, zeroPoint);
        }
    }
    return static_cast<int>(first);
}

// Only layers with tens of thousands of inputs can overflow the accumulators.
void requireWeightSums(const model::Tensor& tensor, const npu::WeightView& weights, int channelAxis) {
    const int64_t channels = tensor.dimension(channelAxis);
    const int64_t inputs = tensor.elementCount() / channels;
    if (inputs * 255 <= kMaxWeightSum) {
        return;
    }
    for (int64_t channel = 0; channel < channels; ++channel) {
        int64_t sum = 0;
        for (int64_t i = 0; i < inputs; ++i) {
            sum += std::abs(weightAt(weights, channelAxis == 0 ? channel * inputs + i : i * channels + channel));
        }
        if (sum > kMaxWeightSum) {
            refuse(Rule::WeightSum, sum);
        }
    }
}

} // namespace

Formula Layer::channels(PassWriter& writer, int64_t first, int64_t count) const {
    const auto records = parameters.records.begin() + first;
    Formula result = formula;
    result.parameters = writer.addParameters(
        {parameters.weights.fromOutput(static_cast<int>(first)), {records, records + count}, parameters.owner});
    return result;
}

Parameters weightsOf(const Site& site, size_t position, int channelAxis, bool allowsZeroPoint) {
    const model::Tensor& tensor = site.constantTensor(position);
    const bool isUnsigned = site.outputTensor().type == TensorType::UInt8;
    const bool typeFits = isUnsigned ? tensor.type == TensorType::UInt8
                                     : tensor.type == TensorType::Int8 || tensor.type == TensorType::Int4;
    const model::Quantization& quantization = tensor.quantization;
    if (!typeFits || quantization.empty() || tensor.elementCount() == 0) {
        refuse(Rule::WeightType, model::typeName(tensor.type));
    }
    if (quantization.details || (quantization.isPerChannel() && (isUnsigned || quantization.axis != channelAxis))) {
        refuse(Rule::WeightType, phrase("{0} with other scales", model::typeName(tensor.type)));
    }
    const auto bytes = std::make_shared<const model::Bytes>(
        tensor.type == TensorType::Int4 ? model::packIntegers(model::integerValues(tensor), TensorType::Int8)
                                        : model::denseData(tensor));
    Parameters parameters{.owner = bytes};
    parameters.weights.zeroPoint = weightZeroPoint(tensor, allowsZeroPoint || isUnsigned);
    if (isUnsigned) {
        parameters.weights.values = bytes->data();
    } else {
        parameters.weights.values = reinterpret_cast<const int8_t*>(bytes->data());
    }
    requireWeightSums(tensor, parameters.weights, channelAxis);
    return parameters;
}

std::vector<int64_t> biasOf(const Site& site, size_t position, int64_t channels) {
    if (!site.has(position)) {
        return std::vector<int64_t>(static_cast<size_t>(channels));
    }
    std::vector<int64_t> bias = site.integers(position);
    if (countOf(bias) != channels) {
        refuse(Rule::BiasRange, phrase("{0} values for {1} channels", bias.size(), channels));
    }
    constexpr int64_t kLimit = int64_t{1} << (kBiasBits - 1);
    for (const int64_t value : bias) {
        if (value < -kLimit || value >= kLimit) {
            refuse(Rule::BiasRange, phrase("the value {0}", value));
        }
    }
    return bias;
}

Layer layerOf(const Site& site, Parameters parameters, const std::vector<int64_t>& bias) {
    const kernels::LayerScaling scaling = kernels::layerScaling(site.subgraph, site.op);
    if (scaling.multipliers.size() != bias.size()) {
        refuse(Rule::Shapes, model::shapeText(site.outputTensor()));
    }
    parameters.records.reserve(bias.size());
    for (size_t channel = 0; channel < bias.size(); ++channel) {
        const kernels::Multiplier multiplier = scaling.multipliers[channel];
        parameters.records.push_back({bias[channel], scaling.wide ? shortScaleOf(multiplier) : scaleOf(multiplier)});
    }
    const npu::Rounding rounding = scaling.wide ? npu::Rounding::Natural : npu::Rounding::Double;
    return {{.kind = OpKind::Convolution, .rounding = rounding, .clamp = site.activation()}, std::move(parameters)};
}

int weightAt(const npu::WeightView& weights, int64_t index) {
    return std::visit([index](const auto* values) { return int{values[index]}; }, weights.values) - weights.zeroPoint;
}

npu::WeightView shiftedWeights(npu::WeightView weights, int64_t elements) {
    std::visit([elements](auto& values) { values += elements; }, weights.values);
    return weights;
}

Formula channelwise(PassWriter& writer, std::vector<int16_t> weights, std::vector<npu::ScaleRecord> records) {
    return {.kind = OpKind::Depthwise,
            .parameters = writer.addParameters(std::move(weights), {}, std::move(records)),
            .hasSmallSums = true};
}

} // namespace carina::compile::lowering
