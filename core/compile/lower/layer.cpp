#include "compile/lower/layer.h"

namespace carina::compile::lowering {

Layer::Layer(const PassWriter& writer, const Filter& filter, int64_t rows, int64_t columns, int64_t inputs)
    : formula{.kind = OpKind::Convolution, .rounding = filter.rounding, .clamp = filter.clamp},
      parameters(filter.parameters) {
    const npu::Limits& limits = writer.limits();
    const WeightView& weights = parameters.weights;
    const int64_t count = rows * columns * inputs;
    // Only layers with tens of thousands of inputs can overflow the accumulators.
    for (int64_t output = 0; count * 255 > limits.weightSum && output < countOf(parameters.records); ++output) {
        int64_t sum = 0;
        for (int64_t i = 0; i < count; ++i) {
            sum += std::abs(weights.at(output * weights.outputStride + i / inputs / columns * weights.rowStride +
                                       i / inputs % columns * weights.columnStride + i % inputs * weights.inputStride));
        }
        if (sum > limits.weightSum) {
            refuse(Rule::WeightSum, sum);
        }
    }
    const int64_t biasLimit = int64_t{1} << (limits.biasBits - 1);
    for (const ScaleRecord& record : parameters.records) {
        if (record.bias < -biasLimit || record.bias >= biasLimit) {
            refuse(Rule::BiasRange, phrase("the value {0}", record.bias));
        }
    }
}

Formula Layer::channels(PassWriter& writer, int64_t first, int64_t count) const {
    const auto records = parameters.records.begin() + first;
    Formula result = formula;
    result.parameters = writer.addParameters(
        {parameters.weights.fromOutput(static_cast<int>(first)), {records, records + count}, parameters.owner});
    return result;
}

Formula channelwise(PassWriter& writer, std::vector<int16_t> weights, std::vector<ScaleRecord> records) {
    return {.kind = OpKind::Depthwise,
            .parameters = writer.addParameters(std::move(weights), {}, std::move(records)),
            .hasSmallSums = true};
}

} // namespace carina::compile::lowering
