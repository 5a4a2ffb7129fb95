#include "analysis/quantization.h"

#include "analysis/findings.h"
#include "analysis/operands.h"
#include "model/operator_table.h"
#include "model/values.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace carina::analysis {
namespace {

using namespace model;

// With fewer than 4 bits left, results are visibly coarse.
constexpr double kFewLevels = 16;
// Less than this share of the scale is rounding.
constexpr double kBiasTolerance = 0.01;
// A channel whose scale is this far above the median one's dominates the output's range.
constexpr double kExtremeRatio = 100;
constexpr double kSpikeRatio = 30;
// Reading further weights would slow the opening of huge models for little gain.
constexpr std::int64_t kMostWeightBytes = std::int64_t{64} << 20;

Text briefly(double value) {
    return Text::numeral(fmt::format("{:.3g}", value));
}

Text rangeText(double min, double max) {
    return Text::numeral(fmt::format("{:.4g} … {:.4g}", min, max));
}

// By scale of a bias: whether all the values that it applies to are stored as 0.
std::vector<bool> zeroChannels(const Tensor& bias) {
    const std::size_t channels = bias.quantization.scale.size();
    const bool isReadable = !bias.data.empty() && !bias.sparsity && isInteger(bias.type) && hasNumericValues(bias);
    std::vector<bool> isZero(channels, isReadable);
    if (isReadable) {
        const std::vector<std::int64_t> values = integerValues(bias);
        for (std::size_t index = 0; index < values.size(); ++index) {
            isZero[index % channels] = isZero[index % channels] && values[index] == 0;
        }
    }
    return isZero;
}

class QuantizationCheck {
public:
    QuantizationCheck(const Model& model, int index, Findings& findings)
        : graph_(model.subgraph(index)), index_(index), links_(connections(graph_)), findings_(findings) {}

    void run() {
        findFloatIslands();
        for (int op = 0; op < graph_.operatorCount(); ++op) {
            if (const auto layer = weightedOperands(graph_.op(op))) {
                checkBias(op, *layer);
                checkChannels(op, graph_.op(op).input(layer->weights));
                checkSpike(op);
            } else if (isOneOf(graph_.op(op).code, {OpCode::Concatenation, OpCode::Pack})) {
                checkSharedScale(op);
            }
        }
    }

private:
    [[nodiscard]] bool isFloatActivation(int tensor) const {
        return tensor != kAbsent && isFloat(graph_.tensor(tensor).type) && !graph_.tensor(tensor).isConstant();
    }

    [[nodiscard]] bool leavesIntegers(const Operator& op) const {
        const Tensor* input = graph_.input(op, 0);
        return op.code == OpCode::Dequantize && input != nullptr && isInteger(input->type) && !input->isConstant();
    }

    // An island is float work that starts at a DEQUANTIZE of activations and ends at a QUANTIZE.
    void findFloatIslands() {
        std::vector<bool> visited(graph_.operators.size());
        for (int start = 0; start < graph_.operatorCount(); ++start) {
            if (!leavesIntegers(graph_.op(start))) {
                continue;
            }
            std::vector<int> members = {start};
            bool returns = false;
            for (std::size_t next = 0; next < members.size(); ++next) {
                for (const int output : graph_.op(members[next]).outputs) {
                    if (!isFloatActivation(output) || links_.producer[output] != members[next]) {
                        continue;
                    }
                    for (const int reader : links_.consumers[output]) {
                        returns = returns || graph_.op(reader).code == OpCode::Quantize;
                        if (graph_.op(reader).code != OpCode::Quantize && !visited[reader]) {
                            visited[reader] = true;
                            members.push_back(reader);
                        }
                    }
                }
            }
            if (returns && members.size() > 1) {
                reportIsland(members[1], members.size() - 1);
            }
        }
    }

    void reportIsland(int first, std::size_t size) {
        const std::string label = operatorLabel(graph_, first);
        findings_.add(
            Severity::Warning, "float-island", {index_, first},
            size == 1 ? phrase("{0} runs in float, between quantized operators.", label)
                      : phrase("{0} operators run in float between quantized ones, starting with {1}.", size, label),
            phrase("Convert with TFLITE_BUILTINS_INT8 alone, and replace the layers that have no integer form."));
    }

    void checkBias(int index, const WeightedOperands& layer) {
        const Operator& op = graph_.op(index);
        const Tensor* input = graph_.input(op, layer.input);
        const Tensor* weights = graph_.input(op, layer.weights);
        const Tensor* bias = graph_.input(op, layer.bias);
        if (input == nullptr || weights == nullptr || bias == nullptr || !input->isQuantized() ||
            !weights->isQuantized() || !bias->isQuantized()) {
            return;
        }
        // Zero is zero at any scale. The converter shares one bias of zeros among layers.
        const std::vector<bool> isZero = zeroChannels(*bias);
        for (std::size_t channel = 0; channel < bias->quantization.scale.size(); ++channel) {
            const double expected = double{input->quantization.scaleAt()} * weights->quantization.scaleAt(channel);
            const double found = bias->quantization.scale[channel];
            if (!isZero[channel] && std::abs(found - expected) > kBiasTolerance * expected) {
                findings_.add(
                    Severity::Warning, "bias-scale", {index_, index, op.inputs[layer.bias]},
                    phrase("The bias of {0} has the scale {1} in channel {2}, but input times weight is {3}. Kernels "
                           "assume the latter, so they add the wrong bias.",
                           operatorLabel(graph_, index), found, channel, expected),
                    phrase("Quantize the model again, and do not edit scales afterwards."));
                return;
            }
        }
    }

    // Weights are laid out as [outer][channel][inner].
    static std::int64_t countDeadChannels(const Tensor& weights, int axis) {
        const std::int64_t channels = weights.dimension(axis);
        const std::int64_t inner = countElements(std::span(weights.shape).subspan(axis + 1)).value_or(1);
        std::int64_t dead = 0;
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            const auto zero = static_cast<std::uint8_t>(weights.quantization.zeroPointAt(channel));
            bool allZero = true;
            for (std::int64_t at = channel * inner; allZero && at < std::ssize(weights.data); at += channels * inner) {
                allZero = std::all_of(weights.data.begin() + at, weights.data.begin() + at + inner,
                                      [zero](auto w) { return w == zero; });
            }
            dead += allZero ? 1 : 0;
        }
        return dead;
    }

    void checkChannels(int op, int tensor) {
        if (tensor == kAbsent || !checkedWeights_.insert(tensor).second) {
            return;
        }
        const Tensor& weights = graph_.tensor(tensor);
        if (!weights.isQuantized() || weights.rank() < 2 || weights.data.empty()) {
            return;
        }
        checkExtremeScales(op, tensor);
        weightBytesLeft_ -= std::ssize(weights.data);
        if (elementBits(weights.type) != 8 || std::ssize(weights.data) != weights.sizeBytes() || weightBytesLeft_ < 0) {
            return;
        }
        const int axis =
            isOneOf(graph_.op(op).code, {OpCode::DepthwiseConv2D, OpCode::Conv3D}) ? weights.rank() - 1 : 0;
        if (const std::int64_t dead = countDeadChannels(weights, axis); dead > 0) {
            findings_.add(
                Severity::Note, "dead-channels", {index_, op, tensor},
                phrase("{2} has only zero weights in {0} of its {1} channels.", dead, weights.dimension(axis),
                       operatorLabel(graph_, op)),
                phrase(
                    "Dead channels cost cycles and memory, and give a constant. Prune them, or quantize per channel."));
        }
    }

    void checkExtremeScales(int op, int tensor) {
        std::vector<float> scales = graph_.tensor(tensor).quantization.scale;
        // A scale this small marks a channel that training switched off, and says nothing of the others.
        constexpr float kNegligibleScale = 1e-7F;
        const std::size_t channels = scales.size();
        std::erase_if(scales, [](float scale) { return !std::isfinite(scale) || scale < kNegligibleScale; });
        if (scales.size() < channels && channels > 1) {
            findings_.add(Severity::Note, "dead-channels", {index_, op, tensor},
                          phrase("{2} has a scale below {3} in {0} of its {1} channels.", channels - scales.size(),
                                 channels, operatorLabel(graph_, op), kNegligibleScale),
                          phrase("Dead channels cost cycles and memory, and give a constant. Prune them."));
        }
        if (scales.empty()) {
            return;
        }
        const auto middle = scales.begin() + ((std::ssize(scales) - 1) / 2);
        std::ranges::nth_element(scales, middle);
        if (const double ratio = std::ranges::max(scales) / *middle; ratio >= kExtremeRatio) {
            findings_.add(
                Severity::Note, "extreme-channels", {index_, op, tensor},
                phrase("One channel of {0} has weights {1} times as large as the median channel's.",
                       operatorLabel(graph_, op), std::round(ratio)),
                phrase("All channels share the output's scale, so the small ones may lose precision. Cross-layer "
                       "equalization or quantization-aware training evens them out."));
        }
    }

    // The narrowest range that a tensor's values are known to have. Converters rescale the inputs of a concatenation
    // just before it, or give them its scale from the start, so look back through whatever only moves or rescales
    // values.
    [[nodiscard]] std::optional<RealRange> knownRange(int tensor) const {
        constexpr int kLongestChain = 8;
        std::optional<RealRange> narrowest;
        const auto consider = [&](std::optional<RealRange> range) {
            if (range && (!narrowest || range->max - range->min < narrowest->max - narrowest->min)) {
                narrowest = range;
            }
        };
        for (int step = 0; step < kLongestChain && tensor != kAbsent; ++step) {
            consider(realRange(graph_.tensor(tensor)));
            if (links_.producer[tensor] == kAbsent) {
                break;
            }
            const Operator& op = graph_.op(links_.producer[tensor]);
            using enum OpCode;
            if (isOneOf(op.code, {Logistic, Softmax, Tanh})) {
                consider(RealRange{op.code == Tanh ? -1.0 : 0.0, 1.0});
            }
            const bool keepsValues =
                isOneOf(op.code, {Quantize, Reshape, Squeeze, ExpandDims, Transpose, Slice, StridedSlice});
            tensor = keepsValues ? op.input(0) : kAbsent;
        }
        return narrowest;
    }

    // A layer whose range dwarfs those on both sides of it was most likely calibrated on an outlier.
    void checkSpike(int index) {
        const auto widthOf = [](const Tensor* tensor) {
            const std::optional<RealRange> range =
                tensor != nullptr && !tensor->isConstant() ? realRange(*tensor) : std::nullopt;
            return range && elementBits(tensor->type) == 8 ? range->max - range->min : 0;
        };
        const Operator& op = graph_.op(index);
        const double before = widthOf(graph_.input(op, 0));
        const double own = widthOf(graph_.output(op));
        if (!(before > 0 && own >= kSpikeRatio * before) || links_.consumers[op.outputs.front()].size() != 1) {
            return;
        }
        const Operator& next = graph_.op(links_.consumers[op.outputs.front()].front());
        if (const double after = widthOf(graph_.output(next));
            weightedOperands(next) && after > 0 && own >= kSpikeRatio * after) {
            findings_.add(Severity::Note, "range-spike", {index_, index, op.outputs.front()},
                          phrase("The output of {0} spans {1}, between layers that span {2} and {3}.",
                                 operatorLabel(graph_, index), briefly(own), briefly(before), briefly(after)),
                          phrase("If an outlier has set that range, small values are lost in it. Measure the accuracy "
                                 "against the float model."));
        }
    }

    void checkSharedScale(int index) {
        const Operator& op = graph_.op(index);
        const std::optional<RealRange> shared = op.outputs.empty() ? std::nullopt : realRange(*graph_.output(op));
        for (std::size_t position = 0; shared && shared->largestStep > 0 && position < op.inputs.size(); ++position) {
            const std::optional<RealRange> own = knownRange(op.inputs[position]);
            const double levels = own ? std::floor((own->max - own->min) / shared->largestStep) + 1 : kFewLevels;
            if (levels < kFewLevels && !graph_.tensor(op.inputs[position]).isConstant()) {
                findings_.add(
                    Severity::Warning, "shared-scale", {index_, index, op.inputs[position]},
                    phrase("{0} puts input {1}, of range {2}, on one scale with values of range {3}. That leaves "
                           "it only {4} of the levels.",
                           operatorLabel(graph_, index), position, rangeText(own->min, own->max),
                           rangeText(shared->min, shared->max), levels),
                    phrase("End the model before this operator, or bring its inputs to similar ranges, for instance "
                           "boxes to 0..1."));
                return;
            }
        }
    }

    const Subgraph& graph_;
    int index_;
    Connections links_;
    Findings& findings_;
    std::set<int> checkedWeights_;
    std::int64_t weightBytesLeft_ = kMostWeightBytes;
};

} // namespace

std::vector<Diagnostic> checkQuantization(const Model& model) {
    Findings findings;
    for (int index = 0; index < model.subgraphCount(); ++index) {
        if (!model.subgraph(index).isValidation()) {
            QuantizationCheck(model, index, findings).run();
        }
    }
    return findings.list();
}

} // namespace carina::analysis
