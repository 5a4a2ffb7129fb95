#include "quantize/equalize.h"
#include "base/arithmetic.h"
#include "kernels/layer_inputs.h"
#include "model/edit.h"
#include "model/values.h"
#include "quantize/disjoint_sets.h"
#include "quantize/rules.h"
#include "samples/each_sample.h"

#include <cmath>

namespace carina::quantize {
namespace {

using model::Activation;
using model::OpCode;

// The power of its headroom that a channel takes. The rest is margin for data that calibration has not seen. A
// depthwise layer has a weight scale for each of its inputs, and so loses nothing by a larger one.
constexpr float kPower = 0.5F;
constexpr float kPowerBeforeDepthwise = 0.75F;
constexpr float kLargestFactor = 32;

void include(std::vector<RealRange>& ranges, const std::vector<RealRange>& others) {
    ranges.resize(others.size());
    for (size_t channel = 0; channel < others.size(); ++channel) {
        ranges[channel].include(others[channel]);
    }
}

// RELU6 passes too: no channel is raised past its tensor's range, and one that reaches 6 has no headroom.
bool passesFactors(const model::Operator& op) {
    const Activation activation = op.options.activation();
    return activation == Activation::None || activation == Activation::Relu || activation == Activation::Relu6;
}

// Whether each output channel follows from the same channel of the activations, and grows in proportion.
bool keepsChannels(const model::Subgraph& graph, const model::Operator& op) {
    const auto isLastAxis = [&](int64_t axis) { return axis == -1 || axis == graph.input(op, 0)->rank() - 1; };
    const auto hasSameDepth = [&](int input) {
        return isActivation(graph, input) && graph.tensor(input).dimension(-1) == graph.output(op)->dimension(-1);
    };
    switch (op.code) {
    case OpCode::Add:
    case OpCode::Sub:
    case OpCode::Concatenation: return std::ranges::all_of(op.inputs, hasSameDepth);
    case OpCode::Mean:
        return graph.input(op, 1)->isConstant() &&
               std::ranges::none_of(model::integerValues(*graph.input(op, 1)), isLastAxis);
    case OpCode::Pad:
        return graph.input(op, 1)->isConstant() && model::integerValues(*graph.input(op, 1)).rbegin()[1] == 0;
    case OpCode::Prelu: return graph.input(op, 1)->isConstant() && hasSameDepth(op.inputs[0]);
    case OpCode::AveragePool2D:
    case OpCode::MaxPool2D:
    case OpCode::LeakyRelu:
    case OpCode::Relu:
    case OpCode::Reshape:
    case OpCode::Squeeze:
    case OpCode::ExpandDims:
    case OpCode::ResizeBilinear:
    case OpCode::ResizeNearestNeighbor: return hasSameDepth(op.inputs[0]);
    default: return false;
    }
}

class Equalizer {
public:
    Equalizer(const model::Subgraph& graph, const ChannelRanges& ranges)
        : graph_(graph), ranges_(ranges), links_(model::connections(graph)) {
        for (const std::vector<RealRange>& channels : ranges) {
            firstChannel_.push_back(firstChannel_.back() + countOf(channels));
        }
        sets_ = DisjointSets(firstChannel_.back());
        powers_.assign(firstChannel_.back(), kPowerBeforeDepthwise);
        for (const std::vector<int>* edge : {&graph.inputs, &graph.outputs}) {
            std::ranges::for_each(*edge, [&](int tensor) { limit(tensor, 0); });
        }
        std::ranges::for_each(graph.operators, [&](const model::Operator& op) { link(op); });
    }

    Factors factors(int samples) {
        std::vector<float> headroom(powers_.size(), INFINITY);
        for (int tensor = 0; tensor < countOf(ranges_); ++tensor) {
            RealRange whole;
            std::ranges::for_each(ranges_[tensor], [&](RealRange range) { whole.include(range); });
            for (int channel = 0; channel < countOf(ranges_[tensor]); ++channel) {
                const RealRange seen = ranges_[tensor][channel];
                const float doubt = seen.span() > 0 ? doubtOf(graph_.tensor(tensor), samples) : 0;
                const RealRange own{std::lerp(seen.min, whole.min, doubt), std::lerp(seen.max, whole.max, doubt)};
                const int set = sets_.find(firstChannel_[tensor] + channel);
                headroom[set] = std::min({headroom[set], own.max > 0 ? whole.max / own.max : INFINITY,
                                          own.min < 0 ? whole.min / own.min : INFINITY});
                powers_[set] = std::min(powers_[set], powers_[firstChannel_[tensor] + channel]);
            }
        }
        Factors factors;
        for (int tensor = 0; tensor < countOf(ranges_); ++tensor) {
            Reals own;
            for (int channel = firstChannel_[tensor]; channel < firstChannel_[tensor + 1]; ++channel) {
                const int set = sets_.find(channel);
                own.push_back(
                    std::isfinite(headroom[set]) ? std::min(std::pow(headroom[set], powers_[set]), kLargestFactor) : 1);
            }
            if (std::ranges::any_of(own, [](float factor) { return factor != 1; })) {
                factors[tensor] = std::move(own);
            }
        }
        return factors;
    }

private:
    void limit(int tensor, float power) {
        for (int channel = firstChannel_[tensor]; channel < firstChannel_[tensor + 1]; ++channel) {
            powers_[channel] = std::min(powers_[channel], power);
        }
    }

    void link(const model::Operator& op) {
        const std::vector<int> inputs = activationsInto(graph_, op);
        const Rule rule = ruleOf(graph_, op);
        if (rule == Rule::Layer && links_.consumers[op.inputs[1]].size() == 1) {
            const bool readsChannels = graph_.tensor(inputs[0]).dimension(-1) == graph_.input(op, 1)->dimension(-1);
            limit(inputs[0], !readsChannels ? 0 : op.code == OpCode::DepthwiseConv2D ? kPowerBeforeDepthwise : kPower);
            limit(op.outputs[0], passesFactors(op) ? 1 : 0);
        } else if (rule != Rule::Float && passesFactors(op) && keepsChannels(graph_, op)) {
            for (const int input : inputs) {
                for (int channel = 0; channel < countOf(ranges_[input]); ++channel) {
                    sets_.join(firstChannel_[input] + channel, firstChannel_[op.outputs[0]] + channel);
                }
            }
        } else {
            std::ranges::for_each(inputs, [&](int input) { limit(input, 0); });
            std::ranges::for_each(op.outputs, [&](int output) { limit(output, 0); });
        }
    }

    const model::Subgraph& graph_;
    const ChannelRanges& ranges_;
    model::Connections links_;
    std::vector<int> firstChannel_{0}; // by tensor, in one numbering of all channels
    DisjointSets sets_;
    std::vector<float> powers_;
};

// Each factor holds for `run` values in a row, and they repeat.
void multiply(model::Tensor& tensor, const Reals& factors, size_t run, bool divides) {
    Reals values = tensor.data.elements<float>();
    for (size_t index = 0; index < values.size(); ++index) {
        const float factor = factors[index / run % factors.size()];
        values[index] = divides ? values[index] / factor : values[index] * factor;
    }
    tensor.data = Bytes::copyOf(values);
}

} // namespace

ChannelRanges measureChannels(const model::Subgraph& graph, const samples::DataSet& data, const Job& job) {
    ChannelRanges all(graph.tensors.size());
    const auto measure = [&](int sample) {
        const Values values = runAll(graph, data.read(sample));
        ChannelRanges ranges(values.size());
        for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
            if (isActivation(graph, tensor) && !values[tensor].empty()) {
                std::vector<RealRange>& channels = ranges[tensor] =
                    std::vector<RealRange>(graph.tensor(tensor).dimension(-1));
                const Reals reals = values[tensor].elements<float>();
                for (size_t first = 0; first < reals.size(); first += channels.size()) {
                    for (size_t channel = 0; channel < channels.size(); ++channel) {
                        const float value = reals[first + channel];
                        channels[channel].include({value, std::isnan(value) ? INFINITY : value});
                    }
                }
            }
        }
        return ranges;
    };
    samples::forEachSample(data.size(), job, phrase("Measuring ranges"), measure, [&](const ChannelRanges& ranges) {
        for (size_t tensor = 0; tensor < ranges.size(); ++tensor) {
            include(all[tensor], ranges[tensor]);
        }
    });
    return all;
}

float doubtOf(const model::Tensor& tensor, int samples) {
    return 1 / std::sqrt(static_cast<float>(tensor.elementCount()) / static_cast<float>(tensor.dimension(-1)) *
                         static_cast<float>(samples));
}

Factors equalize(model::Subgraph& graph, ChannelRanges& ranges, int samples) {
    Factors factors = Equalizer(graph, ranges).factors(samples);
    for (const model::Operator& op : graph.operators) {
        if (ruleOf(graph, op) != Rule::Layer) {
            continue;
        }
        model::Tensor& weights = graph.tensor(op.inputs[1]);
        if (const auto own = factors.find(op.outputs[0]); own != factors.end()) {
            multiply(weights, own->second,
                     op.code == OpCode::DepthwiseConv2D ? 1 : weights.elementCount() / weights.shape[0], false);
            multiply(graph.tensor(op.inputs.back()), own->second, 1, false);
        }
        if (const auto before = factors.find(op.inputs[kernels::dataPosition(op)]); before != factors.end()) {
            multiply(weights, before->second, 1, true);
        }
    }
    for (const auto& [tensor, own] : factors) {
        for (size_t channel = 0; channel < own.size(); ++channel) {
            ranges[tensor][channel] = {ranges[tensor][channel].min * own[channel],
                                       ranges[tensor][channel].max * own[channel]};
        }
    }
    return factors;
}

// As floats: a tensor's number, and then a factor for each of its channels.
void storeFactors(model::Model& model, const Factors& factors) {
    Reals stored;
    for (const auto& [tensor, own] : factors) {
        stored.push_back(static_cast<float>(tensor));
        stored.insert(stored.end(), own.begin(), own.end());
    }
    if (!stored.empty()) {
        model.setMetadata(model::kEqualizationName, Bytes::copyOf(stored));
    }
}

Factors factorsOf(const model::Model& model) {
    const model::Metadata* entry = model.findMetadata(model::kEqualizationName);
    const Reals stored = entry != nullptr ? entry->data.elements<float>() : Reals();
    const model::Subgraph& main = model.subgraph(0);
    Factors factors;
    for (auto next = stored.begin(); next != stored.end();) {
        const float number = *next++;
        const int tensor =
            number >= 0 && number < static_cast<float>(main.tensorCount()) ? static_cast<int>(number) : model::kAbsent;
        const int channels = tensor != model::kAbsent ? main.tensor(tensor).dimension(-1) : 0;
        if (channels <= 0 || stored.end() - next < channels) {
            fail("bad-model", phrase("The metadata entry {0} is damaged.", model::kEqualizationName));
        }
        factors[tensor].assign(next, next + channels);
        next += channels;
    }
    return factors;
}

} // namespace carina::quantize
