#include "quantize/convert.h"
#include "base/arithmetic.h"
#include "kernels/layer_inputs.h"
#include "model/values.h"
#include "quantize/rules.h"

#include <cmath>

namespace carina::quantize {
namespace {

using model::OpCode;
using model::Quantization;
using model::TensorType;

// The NPU's sums have 32 or 40 bits, and the products need room too.
double largestBias(TensorType input) {
    return input == TensorType::Int16 ? 0x1p38 : 0x1p30;
}

class Converter {
public:
    Converter(const model::Subgraph& floats, const std::vector<Range>& ranges, const Widths& widths)
        : floats_(floats), ranges_(ranges), result_{floats} {
        graph().operators.clear();
        const model::Connections links = model::connections(floats);
        for (const int input : floats.inputs) {
            const std::vector<int>& readers = links.consumers[input];
            const bool isWide = !readers.empty() && std::ranges::all_of(readers, [&](int op) { return widths[op]; });
            if (isActivation(floats, input)) {
                setType(input, typeOf(isWide), quantizationFor(ranges[input], typeOf(isWide)));
            }
        }
        for (int op = 0; op < floats.operatorCount(); ++op) {
            convertOperator(op, widths[op]);
        }
        roundWeights();
    }

    Converted take() { return std::move(result_); }

private:
    static TensorType typeOf(bool isWide) { return isWide ? TensorType::Int16 : TensorType::Int8; }
    model::Subgraph& graph() { return result_.graph; }

    void setType(int tensor, TensorType type, Quantization quantization) {
        graph().tensor(tensor).type = type;
        graph().tensor(tensor).quantization = std::move(quantization);
    }

    int addCopy(int tensor, TensorType type, const Quantization& quantization) {
        const model::Tensor& original = floats_.tensor(tensor);
        model::Tensor copy{.name = original.name, .type = type, .shape = original.shape, .quantization = quantization};
        if (original.isConstant()) {
            copy.data = samples::storedFor(copy, original.data.elements<float>());
            return graph().addTensor(std::move(copy));
        }
        copy.name += "/" + model::typeName(type);
        const int added = graph().addTensor(std::move(copy));
        const OpCode code = type == TensorType::Float32 ? OpCode::Dequantize : OpCode::Quantize;
        const bool isWide = type == TensorType::Int16 || graph().tensor(tensor).type == TensorType::Int16;
        graph().operators.push_back({.code = code,
                                     .inputs = {tensor},
                                     .outputs = {added},
                                     .version = (code == OpCode::Dequantize ? 2 : 1) + (isWide ? 1 : 0)});
        result_.origins.push_back(model::kAbsent);
        return added;
    }

    // The tensor in this type, and at this scale if one is asked for.
    int operand(int tensor, TensorType type, const std::optional<Quantization>& wanted = {}) {
        std::vector<int>& forms = forms_.try_emplace(tensor, std::vector{tensor}).first->second;
        const auto found = std::ranges::find_if(forms, [&](int form) {
            return graph().tensor(form).type == type && (!wanted || graph().tensor(form).quantization == *wanted);
        });
        if (found != forms.end()) {
            return *found;
        }
        return forms.emplace_back(addCopy(
            tensor, type,
            type == TensorType::Float32 ? Quantization() : wanted.value_or(quantizationFor(rangeOf(tensor), type))));
    }

    [[nodiscard]] Range rangeOf(int tensor) const {
        if (!floats_.tensor(tensor).isConstant()) {
            return ranges_[tensor];
        }
        RealRange range;
        std::ranges::for_each(floats_.tensor(tensor).data.elements<float>(),
                              [&](float value) { range.include({value, value}); });
        return {range, range};
    }

    // The scale that an input must have, if the operator leaves no choice.
    std::optional<Quantization> demandOn(const model::Operator& op, int input, TensorType type) {
        if (ruleOf(floats_, op) == Rule::Shared) {
            return isJoin(floats_, op) ? quantizationFor(ranges_[op.outputs[0]], type)
                                       : graph().tensor(operand(activationsInto(floats_, op)[0], type)).quantization;
        }
        if (op.code == OpCode::BatchMatMul && floats_.tensor(input).isConstant() && type == TensorType::Int8) {
            return Quantization::perTensor(std::max(rangeOf(input).seen.reach(), 1e-6F) / INT8_MAX);
        }
        return std::nullopt;
    }

    void convertOperator(int index, bool isWide) {
        const model::Operator& original = floats_.op(index);
        const Rule rule = ruleOf(floats_, original);
        const TensorType type = rule == Rule::Float ? TensorType::Float32 : typeOf(isWide);
        model::Operator op = original;
        for (int& input : op.inputs) {
            const bool isFloat = input != model::kAbsent && floats_.tensor(input).type == TensorType::Float32;
            if (rule == Rule::Layer ? isActivation(floats_, input) : isFloat) {
                input = operand(input, type, demandOn(original, input, type));
            }
        }
        for (const int output : op.outputs) {
            if (rule != Rule::Float && isActivation(floats_, output)) {
                setType(output, type,
                        rule == Rule::Fixed    ? fixedQuantization(op.code, type)
                        : rule == Rule::Shared ? *demandOn(original, output, type)
                                               : quantizationFor(ranges_[output], type));
            }
        }
        if (op.code == OpCode::Add || op.code == OpCode::Sub) {
            op.options = model::Options::of(
                op.code, {{"fused_activation_function", op.options.activation()}, {"pot_scale_int16", false}});
        }
        if (rule == Rule::Layer) {
            layersOf_[op.inputs[1]].push_back(graph().operatorCount());
        }
        op.version = rule == Rule::Float ? op.version : versionOf(graph(), op, isWide);
        graph().operators.push_back(std::move(op));
        result_.origins.push_back(index);
    }

    // A nearly dead channel has weights so small that its bias would overflow, or its multiplier vanish.
    void raiseScales(Reals& scales, const model::Operator& layer) {
        constexpr float kLeastMultiplier = 0x1p-28F;
        const model::Tensor& input = *graph().input(layer, kernels::dataPosition(layer));
        const float inputScale = input.quantization.scaleAt();
        const Reals bias = floats_.tensor(layer.inputs.back()).data.elements<float>();
        for (size_t channel = 0; channel < scales.size(); ++channel) {
            const auto forBias = static_cast<float>(2 * std::abs(bias[channel]) / largestBias(input.type));
            scales[channel] = std::max(
                scales[channel],
                std::max(forBias, kLeastMultiplier * graph().output(layer)->quantization.scaleAt()) / inputScale);
        }
    }

    void roundWeights() {
        for (const auto& [tensor, layers] : layersOf_) {
            const Reals values = floats_.tensor(tensor).data.elements<float>();
            const int axis = graph().op(layers[0]).code == OpCode::DepthwiseConv2D ? 3 : 0;
            Reals scales(floats_.tensor(tensor).shape[axis]);
            const size_t run = axis == 0 ? values.size() / scales.size() : 1;
            for (size_t index = 0; index < values.size(); ++index) {
                float& scale = scales[index / run % scales.size()];
                scale = std::max(scale, std::abs(values[index]) / INT8_MAX);
            }
            std::ranges::for_each(layers, [&](int layer) { raiseScales(scales, graph().op(layer)); });
            std::vector<int8_t> steps(values.size());
            for (size_t index = 0; index < values.size(); ++index) {
                steps[index] = static_cast<int8_t>(std::lround(values[index] / scales[index / run % scales.size()]));
            }
            const int rounded = graph().addTensor({.name = floats_.tensor(tensor).name,
                                                   .type = TensorType::Int8,
                                                   .shape = floats_.tensor(tensor).shape,
                                                   .quantization = Quantization::perChannel(scales, axis),
                                                   .data = Bytes::copyOf(steps)});
            for (const int layer : layers) {
                model::Operator& op = graph().op(layer);
                op.inputs[1] = rounded;
                setBias(graph(), op, model::storedValues(floats_.tensor(op.inputs.back())));
            }
        }
    }

    const model::Subgraph& floats_;
    const std::vector<Range>& ranges_;
    Converted result_;
    std::map<int, std::vector<int>> forms_;    // of a float tensor
    std::map<int, std::vector<int>> layersOf_; // by their weights
};

} // namespace

Converted convert(const model::Subgraph& floats, const std::vector<Range>& ranges, const Widths& widths) {
    return Converter(floats, ranges, widths).take();
}

void setBias(model::Subgraph& graph, const model::Operator& layer, std::span<const double> reals) {
    const model::Tensor& input = *graph.input(layer, kernels::dataPosition(layer));
    Reals scales = graph.input(layer, 1)->quantization.scale;
    std::vector<int64_t> steps(reals.size());
    for (size_t channel = 0; channel < reals.size(); ++channel) {
        scales[channel] *= input.quantization.scaleAt();
        steps[channel] = std::llround(
            std::clamp(reals[channel] / scales[channel], -largestBias(input.type), largestBias(input.type)));
    }
    model::Tensor& bias = graph.tensor(layer.inputs.back());
    bias.type = input.type == TensorType::Int16 ? TensorType::Int64 : TensorType::Int32;
    bias.quantization = Quantization::perChannel(scales, 0);
    bias.data = model::packIntegers(steps, bias.type);
}

} // namespace carina::quantize
