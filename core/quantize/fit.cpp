#include "quantize/fit.h"
#include "base/arithmetic.h"
#include "kernels/layer_inputs.h"
#include "model/values.h"
#include "quantize/rules.h"
#include "samples/each_sample.h"

#include <Eigen/Cholesky>
#include <numeric>

namespace carina::quantize {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;
using Eigen::VectorXf;
using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr int kFewestSamples = 16;
constexpr int kMostSamples = 512;
constexpr int64_t kMostLiveBytes = int64_t{192} << 20;
// A layer is fitted on so many of its pixels, or fewer where they have many inputs.
constexpr int64_t kMostPixels = 16384;
constexpr int64_t kMostPixelValues = 1 << 23;
// Beyond this many weights for a channel, they are only rounded to the nearest.
constexpr Index kMostCoupledWeights = 2304;
// With few pixels for each weight, much of what moves together does so by chance.
constexpr float kDamping = 0.01F;
constexpr float kDampingPerWeight = 0.03F;

// `weights` has a row for each channel, in steps. `inputs` has a row for each pixel, less the mean.
void roundWithFeedback(MatrixXf& weights, const MatrixXf& inputs) {
    // The inputs that vary most come last here, and are rounded first.
    const VectorXf variances = inputs.colwise().squaredNorm();
    std::vector<Index> order(inputs.cols());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index column) { return variances[column]; });
    MatrixXf covariance = MatrixXf::Zero(inputs.cols(), inputs.cols());
    covariance.selfadjointView<Eigen::Lower>().rankUpdate(MatrixXf(inputs(Eigen::all, order)).transpose());
    const float damping =
        kDamping + kDampingPerWeight * static_cast<float>(inputs.cols()) / static_cast<float>(inputs.rows());
    covariance.diagonal().array() += damping * variances.mean() + 1e-20F;
    const MatrixXf factor = covariance.llt().matrixL();
    MatrixXf errors = MatrixXf::Zero(weights.rows(), weights.cols());
    for (Index column = weights.cols() - 1; column >= 0; --column) {
        const Index done = weights.cols() - 1 - column;
        auto own = weights.col(order[column]);
        const VectorXf aim = own + errors.rightCols(done) * factor.col(column).tail(done) / factor(column, column);
        const VectorXf rounded = aim.array().round().min(INT8_MAX).max(-INT8_MAX);
        errors.col(column) = own - rounded;
        own = rounded;
    }
}

// Every layer is a matrix product for each group of channels. A depthwise one has a group for each input channel.
struct Grouping {
    Grouping(const model::Subgraph& graph, const model::Operator& op, Index rowLength)
        : isDepthwise(op.code == model::OpCode::DepthwiseConv2D), channels(graph.output(op)->dimension(-1)),
          length(graph.input(op, 1)->elementCount() / channels), count(rowLength / length),
          depth(isDepthwise ? 1 : graph.input(op, 1)->dimension(-1)) {}

    [[nodiscard]] std::vector<Index> columnsOf(Index group) const {
        std::vector<Index> columns(length);
        for (Index weight = 0; weight < length; ++weight) {
            columns[weight] = (weight / depth * count + group) * depth + weight % depth;
        }
        return columns;
    }
    [[nodiscard]] Index placeOf(Index channel, Index weight) const {
        return isDepthwise ? weight * channels + channel : channel * length + weight;
    }

    bool isDepthwise;
    Index channels;
    Index length; // weights for a channel
    Index count;
    Index depth; // input channels in a group
};

// By operator: the tensors that nothing reads after it.
std::vector<std::vector<int>> dyingAfter(const model::Subgraph& graph) {
    const model::Connections links = model::connections(graph);
    std::vector<std::vector<int>> dying(graph.operators.size());
    for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
        const int last = links.consumers[tensor].empty() ? links.producer[tensor] : links.consumers[tensor].back();
        if (last != model::kAbsent && !graph.tensor(tensor).isConstant()) {
            dying[last].push_back(tensor);
        }
    }
    return dying;
}

// One graph on several samples, which advance together and keep only what is live.
class Front {
public:
    explicit Front(const model::Subgraph& graph) : graph_(graph), dying_(dyingAfter(graph)) {}

    [[nodiscard]] int64_t peakBytes() const {
        int64_t live = 0;
        int64_t peak = 1;
        const auto count = [&](const std::vector<int>& tensors, int sign) {
            std::ranges::for_each(tensors, [&](int tensor) { live += sign * graph_.tensor(tensor).sizeBytes(); });
            peak = std::max(peak, live);
        };
        count(graph_.inputs, 1);
        for (int op = 0; op < graph_.operatorCount(); ++op) {
            count(graph_.op(op).outputs, 1);
            count(dying_[op], -1);
        }
        return peak + countOf(graph_.tensors) * int64_t{sizeof(Bytes)};
    }

    void add(const std::vector<Reals>& inputs) { samples_.push_back(startWith(graph_, inputs)); }

    void run(int op) {
        parallelFor(samples_.size(), [&](size_t sample) {
            runOperator(graph_, op, samples_[sample]);
            std::ranges::for_each(dying_[op], [&](int tensor) { samples_[sample][tensor] = {}; });
        });
    }

    // What the weights of the layer that runs next will meet, on a share of the pixels.
    [[nodiscard]] Rows inputsOf(const model::Operator& layer) const {
        const int data = layer.inputs[kernels::dataPosition(layer)];
        const model::Tensor& weights = *graph_.input(layer, 1);
        const int64_t length = layer.code == model::OpCode::FullyConnected
                                   ? weights.shape[1]
                                   : int64_t{weights.shape[1]} * weights.shape[2] * graph_.tensor(data).shape[3];
        const int64_t pixels = graph_.output(layer)->elementCount() / graph_.output(layer)->dimension(-1);
        const int64_t wanted = std::clamp<int64_t>(kMostPixelValues / length, 1, kMostPixels);
        // An odd step does not keep to the same columns.
        const int64_t step = std::min(pixels, ceilDiv<int64_t>(pixels * countOf(samples_), wanted) | 1);
        std::vector<Reals> parts(samples_.size());
        parallelFor(parts.size(), [&](size_t sample) {
            parts[sample] =
                kernels::layerInputs(graph_, layer, samples::realsOf(graph_.tensor(data), samples_[sample][data]),
                                     static_cast<int64_t>(sample) * 7 % step, step);
        });
        Reals all;
        std::ranges::for_each(parts, [&](const Reals& part) { all.insert(all.end(), part.begin(), part.end()); });
        return Eigen::Map<const Rows>(all.data(), std::ssize(all) / length, length);
    }

private:
    const model::Subgraph& graph_;
    std::vector<std::vector<int>> dying_;
    std::vector<Values> samples_;
};

struct FloatLayer {
    Reals weights;
    std::vector<double> bias;
    VectorXf meanInputs;
};

void fitLayer(model::Subgraph& graph, const model::Operator& op, FloatLayer exact, Rows inputs, bool ownsWeights) {
    const Grouping groups(graph, op, inputs.cols());
    model::Tensor& weights = graph.tensor(op.inputs[1]);
    std::vector<int8_t> steps = weights.data.elements<int8_t>();
    const VectorXf means = inputs.colwise().mean();
    inputs.rowwise() -= means.transpose();
    const Index together = groups.channels / groups.count;
    parallelFor(groups.count, [&](size_t group) {
        const std::vector<Index> columns = groups.columnsOf(static_cast<Index>(group));
        const Index first = static_cast<Index>(group) * together;
        const bool feedsBack = ownsWeights && groups.length <= kMostCoupledWeights;
        MatrixXf own(together, groups.length);
        for (Index row = 0; row < together; ++row) {
            for (Index weight = 0; weight < groups.length; ++weight) {
                const Index place = groups.placeOf(first + row, weight);
                own(row, weight) = feedsBack ? exact.weights[place] / weights.quantization.scaleAt(first + row)
                                             : static_cast<float>(steps[place]);
            }
        }
        if (feedsBack) {
            roundWithFeedback(own, inputs(Eigen::all, columns));
        }
        for (Index row = 0; row < together; ++row) {
            for (Index weight = 0; weight < groups.length; ++weight) {
                const Index place = groups.placeOf(first + row, weight);
                steps[place] = static_cast<int8_t>(own(row, weight));
                exact.bias[first + row] +=
                    double{exact.weights[place]} * exact.meanInputs[columns[weight]] -
                    double{own(row, weight)} * weights.quantization.scaleAt(first + row) * means[columns[weight]];
            }
        }
    });
    weights.data = Bytes::copyOf(steps);
    setBias(graph, op, exact.bias);
}

} // namespace

void fitLayers(Converted& converted, const model::Subgraph& floats, const samples::DataSet& data, const Job& job) {
    constexpr int kRunsEach = 4;
    model::Subgraph& graph = converted.graph;
    const model::Connections links = model::connections(graph);
    Front exact(floats);
    Front rounded(graph);
    const auto fitting = static_cast<int>(
        std::clamp<int64_t>(kMostLiveBytes / (exact.peakBytes() + rounded.peakBytes()), 1, kMostSamples));
    const int count = affordableSamples(floats, std::min(data.size(), fitting), kRunsEach, kFewestSamples);
    for (int sample = 0; sample < count; ++sample) {
        job.checkCancelled();
        const std::vector<Reals> inputs = data.read(samples::spread(sample, count, data.size()));
        exact.add(inputs);
        rounded.add(inputs);
    }
    for (int op = 0; op < graph.operatorCount(); ++op) {
        job.progress(phrase("Fitting weights"), static_cast<double>(op) / graph.operatorCount());
        if (const int origin = converted.origins[op]; origin != model::kAbsent) {
            if (const model::Operator& layer = floats.op(origin); ruleOf(floats, layer) == Rule::Layer) {
                FloatLayer wanted{floats.input(layer, 1)->data.elements<float>(),
                                  model::storedValues(floats.tensor(layer.inputs.back())),
                                  exact.inputsOf(layer).colwise().mean()};
                fitLayer(graph, graph.op(op), std::move(wanted), rounded.inputsOf(graph.op(op)),
                         links.consumers[graph.op(op).inputs[1]].size() == 1);
            }
            exact.run(origin);
        }
        rounded.run(op);
    }
}

} // namespace carina::quantize
