#include "simulate/checks/parameter_audit.h"

#include "interpret/difference.h"
#include "model/values.h"
#include "simulate/hardware/output_stage.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace carina::simulate {
namespace {

using model::OpCode;
using Range = IntegerRange;

constexpr int64_t kLargestBias = int64_t{1} << 47;
constexpr size_t kFewestTellingWeights = 8;

// One output channel: scale(weights . input + bias).
struct Filter {
    std::vector<int16_t> weights;
    ScaleRecord record;
    Rounding rounding = Rounding::Double;

    [[nodiscard]] double realScale() const { return std::ldexp(record.scale.multiplier, -record.scale.shift); }

    // Blind to order and zeros, since compilers flip, spread and refold kernels. Misplaced weights show in simulation.
    [[nodiscard]] uint64_t fingerprint() const {
        return std::accumulate(weights.begin(), weights.end(), uint64_t{0}, [](uint64_t sum, int64_t weight) {
            return sum + interpret::scramble(static_cast<uint64_t>(weight));
        });
    }

    [[nodiscard]] uint64_t signature() const {
        return interpret::scramble(interpret::scramble(fingerprint() + static_cast<uint64_t>(record.bias)) +
                                   std::bit_cast<uint64_t>(realScale()));
    }

    [[nodiscard]] Range sums(Range inputs) const {
        Range reach;
        for (const int64_t weight : weights) {
            reach.min += std::min(weight * inputs.min, weight * inputs.max);
            reach.max += std::max(weight * inputs.min, weight * inputs.max);
        }
        return reach;
    }

    [[nodiscard]] int64_t result(int64_t sum, Range outputs) const {
        return std::min(std::max(applyScale(sum + record.bias, record.scale, rounding), outputs.min), outputs.max);
    }
};

size_t inputPosition(const model::Operator& op) {
    return op.code == OpCode::TransposeConv ? 2 : 0;
}

// The channels of an integer layer with constant parameters. Empty for others.
std::vector<Filter> filtersOf(const model::Subgraph& subgraph, const model::Operator& op) {
    const bool depthwise = op.code == OpCode::DepthwiseConv2D;
    const bool transposed = op.code == OpCode::TransposeConv;
    if (op.code != OpCode::Conv2D && op.code != OpCode::FullyConnected && !depthwise && !transposed) {
        return {};
    }
    const auto isIntegerConstant = [](const model::Tensor& t) {
        return model::isInteger(t.type) && model::hasNumericValues(t);
    };
    const model::Tensor* input = subgraph.input(op, inputPosition(op));
    const model::Tensor* weights = subgraph.input(op, 1);
    const model::Tensor* bias = subgraph.input(op, transposed ? 3 : 2);
    const model::Tensor* output = subgraph.output(op);
    if (input == nullptr || output == nullptr || weights == nullptr || !narrowElementType(input->type) ||
        !isIntegerConstant(*weights) || weights->elementCount() == 0 ||
        weights->dimension(depthwise ? -1 : 0) != output->dimension(-1) ||
        (bias != nullptr && (!isIntegerConstant(*bias) || bias->elementCount() != output->dimension(-1)))) {
        return {};
    }
    const kernels::LayerScaling scaling = kernels::layerScaling(subgraph, op);
    const std::vector<int64_t> values = model::integerValues(*weights);
    const size_t channels = scaling.multipliers.size();
    const std::vector<int64_t> biases = bias != nullptr ? model::integerValues(*bias) : std::vector<int64_t>(channels);
    const size_t length = values.size() / channels;
    std::vector<Filter> filters(channels);
    for (size_t channel = 0; channel < channels; ++channel) {
        Filter& filter = filters[channel];
        const auto zeroPoint = static_cast<int16_t>(weights->quantization.zeroPointAt(channel));
        filter.weights.resize(length);
        for (size_t i = 0; i < length; ++i) {
            filter.weights[i] =
                static_cast<int16_t>(values[depthwise ? i * channels + channel : channel * length + i] - zeroPoint);
        }
        const kernels::Multiplier multiplier = scaling.multipliers[channel];
        const int32_t mantissa = scaling.wide ? kernels::shortMantissa(multiplier) : multiplier.mantissa;
        filter.record = {std::clamp(biases[channel], -kLargestBias, kLargestBias),
                         {static_cast<uint32_t>(mantissa), (scaling.wide ? 15 : 31) - multiplier.exponent}};
        filter.rounding = scaling.wide ? Rounding::Natural : Rounding::Double;
    }
    return filters;
}

std::vector<Filter> filtersOf(const npu::Operation& operation, const Parameters& parameters) {
    std::vector<Filter> filters(parameters.records.size());
    for (size_t channel = 0; channel < filters.size(); ++channel) {
        filters[channel] = {std::vector<int16_t>(parameters.filterLength), parameters.records[channel],
                            operation.arithmetic.rounding};
        for (size_t i = 0; i < parameters.filterLength; ++i) {
            filters[channel].weights[i] = parameters.weight(channel, i);
        }
    }
    return filters;
}

Range lessZeroPoint(Range range, int64_t zeroPoint) {
    return {range.min - zeroPoint, range.max - zeroPoint};
}

// The values that go into a layer and come out of it, less their zero points.
struct Reach {
    Range inputs;
    Range outputs;
};

// Nothing unless the operation takes the layer's very input, and gives a result of the layer's width.
std::optional<Reach> sharedReach(const model::Subgraph& graph, const model::Operator& op,
                                 const npu::Arithmetic& arithmetic) {
    const auto centred = [](Range range, const model::Tensor& tensor) {
        return lessZeroPoint(range, static_cast<int16_t>(tensor.quantization.zeroPointAt()));
    };
    const model::Tensor& input = *graph.input(op, inputPosition(op));
    const model::Tensor& output = *graph.output(op);
    const Range inputs = centred(model::integerRange(input.type), input);
    const std::optional<Range> activation = kernels::activationRange(op.options.activation(), output);
    if (!activation || !narrowElementType(output.type) ||
        model::elementBytes(output.type) != bytesOf(arithmetic.ofm.type) ||
        inputs.min != lowestOf(arithmetic.ifm.type) - arithmetic.ifm.zeroPoint) {
        return std::nullopt;
    }
    // The operation may also clamp for an activation that follows the layer.
    const Range own = centred(*activation, output);
    const Range fused = lessZeroPoint({arithmetic.activation.min, arithmetic.activation.max}, arithmetic.ofm.zeroPoint);
    return Reach{inputs, {std::max(own.min, fused.min), std::min(own.max, fused.max)}};
}

// The lowest sum within `sums` whose result is above `level`, or one past them all. Results never fall as sums rise.
int64_t firstSumAbove(const Filter& filter, int64_t level, Range sums, Range outputs) {
    ++sums.max;
    while (sums.min < sums.max) {
        const int64_t middle = sums.min + (sums.max - sums.min) / 2;
        if (filter.result(middle, outputs) > level) {
            sums.max = middle;
        } else {
            sums.min = middle + 1;
        }
    }
    return sums.min;
}

bool canDiffer(const Filter& wanted, const Filter& found, Range inputs, Range outputs) {
    const Range sums = wanted.sums(inputs);
    const int64_t lowest = wanted.result(sums.min, outputs);
    const int64_t highest = wanted.result(sums.max, outputs);
    const Range foundSums = found.sums(inputs);
    if (found.result(foundSums.min, outputs) != lowest || found.result(foundSums.max, outputs) != highest) {
        return true;
    }
    if (wanted.fingerprint() != found.fingerprint()) {
        return lowest != highest;
    }
    for (int64_t level = lowest; level < highest; ++level) {
        if (firstSumAbove(wanted, level, sums, outputs) != firstSumAbove(found, level, sums, outputs)) {
            return true;
        }
    }
    return false;
}

Text whatDiffers(const Filter& wanted, const Filter& found) {
    if (wanted.fingerprint() != found.fingerprint()) {
        const auto [left, right] = std::ranges::mismatch(wanted.weights, found.weights);
        return wanted.weights.size() != found.weights.size()
                   ? phrase("the weights are not those of the model")
                   : phrase("weight {0} is {1} in the model and {2} in the compiled file",
                            left - wanted.weights.begin(), *left, *right);
    }
    if (wanted.record.bias != found.record.bias) {
        return phrase("the bias is {0} in the model and {1} in the compiled file", wanted.record.bias,
                      found.record.bias);
    }
    return phrase("the scale is {0} >> {1} in the model and {2} >> {3} in the compiled file",
                  wanted.record.scale.multiplier, wanted.record.scale.shift, found.record.scale.multiplier,
                  found.record.scale.shift);
}

// Whether `found` is `wanted` with some of its weights left out.
bool isPartOf(const Filter& found, const Filter& wanted) {
    auto next = found.weights.begin();
    for (auto weight = wanted.weights.begin(); weight != wanted.weights.end() && next != found.weights.end();
         ++weight) {
        next += *next == *weight ? 1 : 0;
    }
    return next == found.weights.end();
}

std::vector<uint64_t> signaturesOf(const std::vector<Filter>& filters) {
    std::vector<uint64_t> signatures(filters.size());
    std::ranges::transform(filters, signatures.begin(), &Filter::signature);
    return signatures;
}

} // namespace

void ParameterAudit::learn(int subgraph) {
    if (!learnt_.insert(subgraph).second) {
        return;
    }
    const model::Subgraph& graph = original_.subgraph(subgraph);
    for (int op = 0; op < graph.operatorCount(); ++op) {
        const std::vector<Filter> filters = filtersOf(graph, graph.op(op));
        Layer layer{{subgraph, op}, signaturesOf(filters)};
        if (filters.size() == 1 && filters[0].weights.size() >= kFewestTellingWeights) {
            soleChannels_.try_emplace(filters[0].fingerprint(), Channel{layers_.size()});
        }
        for (size_t channel = 0; channel < layer.signatures.size(); ++channel) {
            channels_.try_emplace(layer.signatures[channel], Channel{layers_.size(), static_cast<int64_t>(channel)});
        }
        if (graph.op(op).code == OpCode::Conv2D || graph.op(op).code == OpCode::FullyConnected) {
            for (const Filter& filter : filters) {
                layerOfScale_.try_emplace(filter.realScale(), layers_.size());
            }
        }
        if (!layer.signatures.empty()) {
            layers_.push_back(std::move(layer));
        }
    }
}

std::optional<ParameterAudit::Channel> ParameterAudit::align(const std::vector<uint64_t>& signatures) const {
    std::map<Channel, int> votes;
    for (size_t own = 0; own < signatures.size(); ++own) {
        if (const auto found = channels_.find(signatures[own]); found != channels_.end()) {
            ++votes[{found->second.layer, found->second.number - static_cast<int64_t>(own)}];
        }
    }
    if (votes.empty()) {
        return std::nullopt;
    }
    const Channel first = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    const std::vector<uint64_t>& wanted = layers_[first.layer].signatures;
    size_t agreeing = 0;
    for (size_t own = 0; own < signatures.size(); ++own) {
        const size_t channel = own + static_cast<size_t>(first.number);
        agreeing += channel < wanted.size() && wanted[channel] == signatures[own] ? 1 : 0;
    }
    return 2 * agreeing >= signatures.size() ? std::optional(first) : std::nullopt;
}

// A compiler may leave out dead input channels. What they added to the bias shows only in simulation.
void ParameterAudit::seeTrimmed(const Step& step) {
    const std::vector<Filter> found = filtersOf(*step.operation, *step.execution.parameters);
    const auto layer = layerOfScale_.find(found.front().realScale());
    if (layer == layerOfScale_.end() || found.front().weights.size() < 2 * kFewestTellingWeights) {
        return;
    }
    const Location where = layers_[layer->second].where;
    const model::Subgraph& graph = original_.subgraph(where.subgraph);
    const std::vector<Filter> wanted = filtersOf(graph, graph.op(where.op));
    const std::optional<Reach> reach = sharedReach(graph, graph.op(where.op), step.operation->arithmetic);
    if (!reach || found.front().weights.size() >= wanted.front().weights.size()) {
        return;
    }
    std::vector<const Filter*> strays;
    for (const Filter& filter : found) {
        const auto holds = [&](const Filter& whole) {
            return whole.realScale() == filter.realScale() && isPartOf(filter, whole);
        };
        if (std::ranges::none_of(wanted, holds)) {
            strays.push_back(&filter);
        }
    }
    const auto varies = [&](const Filter* filter) {
        const Range sums = filter->sums(reach->inputs);
        return filter->result(sums.min, reach->outputs) != filter->result(sums.max, reach->outputs);
    };
    // With many strays it is some other rearrangement.
    if (4 * strays.size() <= found.size() && std::ranges::any_of(strays, varies)) {
        fault_ = {.code = "wrong-parameter",
                  .message = phrase("{0} differs: {1}, at {2}.", interpret::nameOperator(original_, where),
                                    phrase("the weights are not those of the model"), describeStep(compiled_, step)),
                  .where = {where.subgraph, where.op, graph.op(where.op).outputs[0]}};
    }
}

void ParameterAudit::see(const Step& step) {
    const Parameters* parameters = step.execution.parameters;
    if (fault_ || parameters == nullptr || parameters->weights.empty() || !seen_.insert(parameters).second) {
        return;
    }
    const std::vector<Filter> found = filtersOf(*step.operation, *parameters);
    const std::vector<uint64_t> signatures = signaturesOf(found);
    const auto isKnown = [&](uint64_t signature) { return channels_.contains(signature); };
    if (std::ranges::all_of(signatures, isKnown)) {
        return;
    }
    const auto sole = found.size() == 1 ? soleChannels_.find(found[0].fingerprint()) : soleChannels_.end();
    const std::optional<Channel> first = sole != soleChannels_.end() ? sole->second : align(signatures);
    if (!first) {
        seeTrimmed(step);
        return;
    }
    const Location where = layers_[first->layer].where;
    const model::Subgraph& graph = original_.subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    const std::vector<Filter> wanted = filtersOf(graph, op);
    const std::optional<Reach> reach = sharedReach(graph, op, step.operation->arithmetic);
    // With fewer taps than the layer, the operation computes only a part of it.
    if (!reach || found[0].weights.size() < wanted[0].weights.size()) {
        return;
    }
    for (size_t i = 0; i < found.size() && !fault_; ++i) {
        const size_t channel = i + static_cast<size_t>(first->number);
        if (channel < wanted.size() && !isKnown(signatures[i]) &&
            canDiffer(wanted[channel], found[i], reach->inputs, reach->outputs)) {
            fault_ = {.code = "wrong-parameter",
                      .message = phrase("{0} differs in output channel {1}: {2}, at {3}.",
                                        interpret::nameOperator(original_, where), channel,
                                        whatDiffers(wanted[channel], found[i]), describeStep(compiled_, step)),
                      .where = {where.subgraph, where.op, op.outputs[0]}};
        }
    }
}

} // namespace carina::simulate
