// These are lower bounds, so a layer-by-layer compiler is assumed to save memory wherever it might: by the order of the
// operators, by fusing one into its neighbour, by viewing a tensor in place, and by writing an elementwise result over
// its operand. Of what it adds, such as buffers for a convolution's weights, only the least is counted.

#include "compile/front/layerwise_arena.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace carina::compile {
namespace {

using model::kAbsent;
using model::OpCode;
using model::Operator;
using model::Subgraph;
using model::Tensor;

constexpr int kLongestChain = 256;
constexpr int kBrickDepth = 16;

enum class Goal : uint8_t { Size, Performance };

enum class Kind : uint8_t {
    Window,      // needs its input and output at once, or some rows of them within a chain
    Whole,       // needs all of its input and output at once
    Elementwise, // may be fused, or write over an operand
    View,        // may read its input where that lies
};

Kind kindOf(const Subgraph& graph, const Operator& op) {
    const auto isFloat = [&](int tensor) {
        return tensor != kAbsent && graph.tensor(tensor).type == model::TensorType::Float32;
    };
    switch (op.code) {
    case OpCode::Reshape:
    case OpCode::Squeeze:
    case OpCode::ExpandDims:
    case OpCode::Slice:
    case OpCode::StridedSlice:
    case OpCode::Split:
    case OpCode::SplitV:
    case OpCode::Unpack:
    case OpCode::Pad:
    case OpCode::Transpose:
    case OpCode::SpaceToBatchNd:
    case OpCode::BatchToSpaceNd: return Kind::View;
    case OpCode::Conv2D:
    case OpCode::DepthwiseConv2D:
    case OpCode::TransposeConv:
    case OpCode::MaxPool2D:
    case OpCode::AveragePool2D:
    case OpCode::ResizeBilinear:
    case OpCode::ResizeNearestNeighbor: return isFloat(op.input(0)) ? Kind::Whole : Kind::Window;
    case OpCode::FullyConnected:
    case OpCode::BatchMatMul:
    case OpCode::UnidirectionalSequenceLstm:
    case OpCode::Softmax:
    case OpCode::Custom: return Kind::Whole;
    default:
        const bool hasFloats = std::ranges::any_of(op.inputs, isFloat) || std::ranges::any_of(op.outputs, isFloat);
        return hasFloats ? Kind::Whole : Kind::Elementwise;
    }
}

// A convolution or pooling that every Ethos-U compiler takes as it is.
bool isPlainWindow(const Subgraph& graph, const Operator& op) {
    constexpr int kWidestStride = 3;
    constexpr int kWidestKernel = 8;
    const bool convolves = op.code == OpCode::Conv2D || op.code == OpCode::DepthwiseConv2D;
    const Tensor* weights = convolves ? graph.input(op, 1) : nullptr;
    return weights != nullptr && weights->isConstant() && model::elementBits(weights->type) == 8 &&
           std::max(weights->dimension(1), weights->dimension(2)) <= kWidestKernel &&
           std::max(op.options.int32("stride_h"), op.options.int32("stride_w")) <= kWidestStride &&
           graph.input(op, 0)->isQuantized() && graph.input(op, 0)->dimension(0) == 1;
}

int windowRowsOf(const Subgraph& graph, const Operator& op) {
    const bool convolves = op.code == OpCode::Conv2D || op.code == OpCode::DepthwiseConv2D;
    return convolves ? graph.input(op, 1)->dimension(1) : op.options.int32("filter_height");
}

// Of one output channel, with its scale record. No coder gets far below the entropy.
double leastChannelBytes(const Tensor& weights, int channels) {
    constexpr size_t kSamples = 1024;
    constexpr double kShareOfEntropy = 0.75;
    constexpr int kRecordBytes = 10;
    std::array<int, 256> counts{};
    const size_t step = weights.data.size() / kSamples | 1;
    for (size_t index = 0; index < weights.data.size(); index += step) {
        ++counts[weights.data.data()[index]];
    }
    const double total = std::accumulate(counts.begin(), counts.end(), 0);
    double bits = 0;
    for (const int count : counts) {
        bits -= count > 0 ? count / total * std::log2(count / total) : 0;
    }
    return kRecordBytes + kShareOfEntropy * bits / 8 * static_cast<double>(weights.data.size()) / channels;
}

class Bound {
public:
    Bound(const Subgraph& graph, double stagedPerOutput)
        : graph_(graph), stagedPerOutput_(stagedPerOutput), producers_(graph.tensors.size(), kAbsent),
          readers_(graph.tensors.size()), isOutput_(graph.tensors.size()), sizes_(graph.tensors.size()) {
        for (int index = 0; index < graph.operatorCount(); ++index) {
            kinds_.push_back(kindOf(graph, graph.op(index)));
            forEach(graph.op(index).inputs, [&](int tensor) { readers_[tensor].push_back(index); });
            forEach(graph.op(index).outputs, [&](int tensor) { producers_[tensor] = index; });
        }
        forEach(graph.outputs, [&](int tensor) { isOutput_[tensor] = true; });
        findSizes();
    }

    [[nodiscard]] LayerwiseArena find() const {
        const std::vector<int> depthFirst = depthFirstOrder(false);
        std::vector<int> asStored = depthFirst;
        std::ranges::sort(asStored);
        LayerwiseArena least{std::numeric_limits<int64_t>::max(), std::numeric_limits<int64_t>::max()};
        for (const std::vector<int>& order : std::set{asStored, depthFirst, depthFirstOrder(true)}) {
            least.wholeBytes = std::min(least.wholeBytes, peakOf(order, Goal::Performance));
            least.stripedBytes = std::min(least.stripedBytes, peakOf(order, Goal::Size));
        }
        return least;
    }

private:
    template <typename Visit>
    static void forEach(const std::vector<int>& tensors, const Visit& visit) {
        for (const int tensor : tensors) {
            if (tensor != kAbsent) {
                visit(tensor);
            }
        }
    }

    [[nodiscard]] bool needsBothSides(int op) const { return kinds_[op] == Kind::Window || kinds_[op] == Kind::Whole; }

    [[nodiscard]] int soleReaderOf(int tensor) const {
        return readers_[tensor].size() == 1 && !isOutput_[tensor] ? readers_[tensor].front() : kAbsent;
    }

    // Between two convolutions a map lies in bricks, whose depth is rounded up.
    [[nodiscard]] int64_t storedBytes(int index) const {
        const Tensor& tensor = graph_.tensor(index);
        const auto isPlain = [&](int op) { return isPlainWindow(graph_, graph_.op(op)); };
        const int depth = tensor.dimension(-1);
        const bool inBricks = !isOutput_[index] && depth > 0 && isPlain(producers_[index]) &&
                              std::ranges::all_of(readers_[index], isPlain);
        return inBricks ? tensor.sizeBytes() / depth * roundUp(depth, kBrickDepth) : tensor.sizeBytes();
    }

    // What does not depend on an input's values may be folded, and has no size.
    void findSizes() {
        forEach(graph_.inputs, [&](int tensor) { sizes_[tensor] = graph_.tensor(tensor).sizeBytes(); });
        for (const Operator& op : graph_.operators) {
            const auto varies = [&](int tensor) { return tensor != kAbsent && sizes_[tensor] > 0; };
            if (op.code != OpCode::Shape && std::ranges::any_of(op.inputs, varies)) {
                forEach(op.outputs, [&](int tensor) { sizes_[tensor] = storedBytes(tensor); });
            }
        }
        // A producer can write what a fused reader would make of its result.
        for (int op = graph_.operatorCount() - 1; op >= 0; --op) {
            const Operator& reader = graph_.op(op);
            const int input = reader.input(0);
            const bool fuses = reader.code == OpCode::Quantize || reader.code == OpCode::BatchToSpaceNd;
            if (fuses && !needsBothSides(op) && producers_[input] != kAbsent && soleReaderOf(input) == op) {
                sizes_[input] = std::min(sizes_[input], sizes_[reader.outputs.front()]);
            }
        }
    }

    // The operators that an output depends on, each after those that it reads.
    [[nodiscard]] std::vector<int> depthFirstOrder(bool lastOperandFirst) const {
        std::vector<int> order;
        std::vector<bool> isEntered(graph_.operators.size());
        std::vector<std::pair<int, bool>> stack;
        const auto pushProducers = [&](const std::vector<int>& tensors) {
            const auto first = std::ssize(stack);
            forEach(tensors, [&](int tensor) { stack.emplace_back(producers_[tensor], false); });
            std::reverse(lastOperandFirst ? stack.end() : stack.begin() + first, stack.end());
        };
        for (pushProducers(graph_.outputs); !stack.empty();) {
            const auto [op, isDone] = stack.back();
            stack.pop_back();
            if (isDone) {
                order.push_back(op);
            } else if (op != kAbsent && !isEntered[op]) {
                isEntered[op] = true;
                stack.emplace_back(op, true);
                pushProducers(graph_.op(op).inputs);
            }
        }
        return order;
    }

    // The bytes that are live before each operator of the order, and after the last.
    [[nodiscard]] std::vector<int64_t> liveBytesOf(const std::vector<int>& order) const {
        const int count = countOf(order);
        std::vector<int> lastUse(sizes_.size(), -1);
        for (int position = 0; position < count; ++position) {
            forEach(graph_.op(order[position]).inputs, [&](int tensor) { lastUse[tensor] = position; });
        }
        forEach(graph_.outputs, [&](int tensor) { lastUse[tensor] = count; });

        std::vector<int64_t> change(count + 2);
        std::vector<int64_t> unviewedBytes = sizes_;
        std::vector<int> coveredUntil = lastUse;
        const auto add = [&](int tensor, int first) {
            if (first <= lastUse[tensor]) {
                change[first] += unviewedBytes[tensor];
                change[lastUse[tensor] + 1] -= unviewedBytes[tensor];
            }
        };
        forEach(graph_.inputs, [&](int tensor) { add(tensor, 0); });
        for (int position = 0; position < count; ++position) {
            const Operator& op = graph_.op(order[position]);
            const int source = op.input(op.code == OpCode::Split ? 1 : 0);
            forEach(op.outputs, [&](int tensor) {
                if (kinds_[order[position]] != Kind::View || source == kAbsent) {
                    add(tensor, position + 1);
                    return;
                }
                // Views count once their source is dead, and together for no more than it did.
                unviewedBytes[tensor] = std::min(unviewedBytes[tensor], unviewedBytes[source]);
                unviewedBytes[source] -= unviewedBytes[tensor];
                coveredUntil[tensor] = std::max(lastUse[tensor], coveredUntil[source]);
                add(tensor, coveredUntil[source] + 1);
            });
        }
        std::partial_sum(change.begin(), change.end(), change.begin());
        return change;
    }

    [[nodiscard]] int64_t outputBytesOf(int op) const {
        int64_t total = 0;
        forEach(graph_.op(op).outputs, [&](int tensor) { total += sizes_[tensor]; });
        return total;
    }

    // A quantized softmax keeps its exponentials in 32 bits, and unless it runs in stripes a scaled copy too.
    [[nodiscard]] int64_t temporaryBytesOf(int index, Goal goal) const {
        const Operator& op = graph_.op(index);
        if (op.code != OpCode::Softmax || sizes_[op.outputs.front()] == 0) {
            return 0;
        }
        const Tensor& input = *graph_.input(op, 0);
        const bool isOnNpu = input.isQuantized() && input.type == graph_.output(op)->type;
        return isOnNpu ? input.elementCount() * (goal == Goal::Size ? 4 : 8) : 0;
    }

    // Two slices of a brick of channels, or as many as can arrive while the layer before runs.
    [[nodiscard]] int64_t stagedBytesOf(int index, int before) const {
        const Operator& op = graph_.op(index);
        if (stagedPerOutput_ == 0 || !isPlainWindow(graph_, op) || sizes_[op.outputs.front()] == 0 ||
            std::min(graph_.output(op)->dimension(1), graph_.output(op)->dimension(2)) <= 1) {
            return 0;
        }
        const int channels = graph_.output(op)->dimension(-1);
        const double channelBytes = leastChannelBytes(*graph_.input(op, 1), channels);
        const bool follows =
            before != kAbsent && before == producers_[op.input(0)] && isPlainWindow(graph_, graph_.op(before));
        const double earlyBytes =
            follows ? stagedPerOutput_ * static_cast<double>(graph_.input(op, 0)->elementCount()) : 0;
        return static_cast<int64_t>(
            std::min(channels * channelBytes, std::max(2 * kBrickDepth * channelBytes, earlyBytes)));
    }

    // A join copies its parts, so the last of them is still there when the result is whole.
    [[nodiscard]] int64_t lastPartBytesOf(int index) const {
        const Operator& op = graph_.op(index);
        if (op.code != OpCode::Concatenation || op.inputs.size() < 2) {
            return 0;
        }
        const auto dyingBytes = [&](int part) {
            const bool isOwn = producers_[part] == kAbsent || kinds_[producers_[part]] != Kind::View;
            return isOwn && soleReaderOf(part) == index ? sizes_[part] : 0;
        };
        return dyingBytes(std::ranges::min(op.inputs, {}, dyingBytes));
    }

    // The rows between two operators of a chain. Empty if they cannot be in one.
    [[nodiscard]] std::optional<int64_t> rollingBytes(int producer, int reader) const {
        const std::vector<int>& outputs = graph_.op(producer).outputs;
        if (kinds_[producer] == Kind::Whole || kinds_[reader] == Kind::Whole || outputs.size() != 1 ||
            soleReaderOf(outputs.front()) != reader) {
            return std::nullopt;
        }
        const int height = std::max(1, graph_.tensor(outputs.front()).dimension(1));
        const int rows = kinds_[reader] == Kind::Window ? std::max(1, windowRowsOf(graph_, graph_.op(reader))) : 0;
        return sizes_[outputs.front()] / height * std::min(rows, height);
    }

    [[nodiscard]] int64_t peakOf(const std::vector<int>& order, Goal goal) const {
        const std::vector<int64_t> live = liveBytesOf(order);
        std::vector<int64_t> peaks{live.front()}; // of the operators before each
        for (int last = 0; last < countOf(order); ++last) {
            const int64_t outputBytes = outputBytesOf(order[last]);
            bool needsOutput = needsBothSides(order[last]);
            int64_t peak = std::max({peaks[last], live[last] + (needsOutput ? outputBytes : 0), live[last + 1]});
            peak = std::max(peak, live[last + 1] - outputBytes + temporaryBytesOf(order[last], goal));
            peak = std::max(peak, live[last + 1] + lastPartBytesOf(order[last]));
            if (goal == Goal::Performance && needsOutput) {
                peak = std::max(peak, live[last] + outputBytes +
                                          stagedBytesOf(order[last], last > 0 ? order[last - 1] : kAbsent));
            }
            // A chain's result may only replace an operand of its last operator.
            const bool mayReplace = !needsOutput && graph_.op(order[last]).inputs.size() > 1;
            int64_t innerBytes = 0;
            for (int first = last - 1; goal == Goal::Size && first >= std::max(0, last - kLongestChain); --first) {
                const std::optional<int64_t> rolling = rollingBytes(order[first], order[first + 1]);
                if (!rolling || (innerBytes += *rolling) >= peak) {
                    break;
                }
                needsOutput = !mayReplace && (needsOutput || needsBothSides(order[first]));
                const int64_t edgeBytes = std::max(live[first] + (needsOutput ? outputBytes : 0), live[last + 1]);
                peak = std::min(peak, std::max(peaks[first], edgeBytes + innerBytes));
            }
            peaks.push_back(peak);
        }
        return peaks.back();
    }

    const Subgraph& graph_;
    double stagedPerOutput_;
    std::vector<Kind> kinds_;
    std::vector<int> producers_;
    std::vector<std::vector<int>> readers_;
    std::vector<bool> isOutput_;
    std::vector<int64_t> sizes_;
};

} // namespace

LayerwiseArena layerwiseArenaOf(const model::Model& model, double stagedPerOutput) {
    LayerwiseArena most;
    for (const Subgraph& subgraph : model.subgraphs) {
        const LayerwiseArena own = Bound(subgraph, stagedPerOutput).find();
        most = {std::max(most.wholeBytes, own.wholeBytes), std::max(most.stripedBytes, own.stripedBytes)};
    }
    return most;
}

} // namespace carina::compile
