#include "compile/front/operators/filter.h"
#include "compile/primitive/scales.h"
#include "kernels/scaling.h"
#include "model/values.h"

namespace carina::compile::front {
namespace {

using model::TensorType;

int weightZeroPoint(const model::Tensor& weights, bool allowsZeroPoint) {
    const int64_t first = weights.quantization.zeroPointAt();
    const bool mayBeOffset = allowsZeroPoint && !weights.quantization.isPerChannel();
    const IntegerRange range = mayBeOffset ? model::integerRange(weights.type) : IntegerRange{};
    for (const int64_t zeroPoint : weights.quantization.zeroPoint) {
        if (zeroPoint != first || zeroPoint < range.min || zeroPoint > range.max) {
            refuse(Rule::WeightZeroPoint, zeroPoint);
        }
    }
    return static_cast<int>(first);
}

} // namespace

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
    const auto bytes = std::make_shared<const Bytes>(
        tensor.type == TensorType::Int4 ? model::packIntegers(model::integerValues(tensor), TensorType::Int8)
                                        : model::denseData(tensor));
    Parameters parameters{.owner = bytes};
    parameters.weights.zeroPoint = weightZeroPoint(tensor, allowsZeroPoint || isUnsigned);
    if (isUnsigned) {
        parameters.weights.values = bytes->data();
    } else {
        parameters.weights.values = reinterpret_cast<const int8_t*>(bytes->data());
    }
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
    return bias;
}

Filter filterOf(const Site& site, Parameters parameters, const std::vector<int64_t>& bias) {
    const kernels::LayerScaling scaling = kernels::layerScaling(site.subgraph, site.op);
    if (scaling.multipliers.size() != bias.size()) {
        refuse(Rule::Shapes, model::shapeText(site.outputTensor()));
    }
    parameters.records.reserve(bias.size());
    for (size_t channel = 0; channel < bias.size(); ++channel) {
        const kernels::Multiplier multiplier = scaling.multipliers[channel];
        parameters.records.push_back({bias[channel], scaling.wide ? shortScaleOf(multiplier) : scaleOf(multiplier)});
    }
    return {std::move(parameters), scaling.wide ? Rounding::Natural : Rounding::Double, site.activation()};
}

} // namespace carina::compile::front
