#include "quantize/ranges.h"
#include "base/arithmetic.h"
#include "quantize/rules.h"
#include "samples/each_sample.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace carina::quantize {
namespace {

using model::OpCode;

constexpr int kBins = 1024;
constexpr int kSteps = 255;
// Rounding errors cancel in the sums that follow. Those of clipping all have one sign, and hit the values that matter
// most.
constexpr double kClippingWeight = 8;
constexpr size_t kMostLogits = 1 << 17;

// The values of a tensor: counted in bins, or kept if a softmax reads them.
struct Census {
    std::vector<double> bins; // without zeros, which are stored exactly
    Reals logits;

    void add(const Census& other) {
        bins.resize(other.bins.size());
        std::ranges::transform(bins, other.bins, bins.begin(), std::plus());
        if (logits.size() < kMostLogits) {
            logits.insert(logits.end(), other.logits.begin(), other.logits.end());
        }
    }
};

std::vector<double> countInBins(const Reals& values, RealRange range) {
    std::vector<double> bins(kBins);
    const float perUnit = kBins / range.span();
    for (const float value : values) {
        bins[std::clamp(static_cast<int>((value - range.min) * perUnit), 0, kBins - 1)] += value != 0 ? 1 : 0;
    }
    return bins;
}

// The squared error that a range leaves.
using ErrorOf = std::function<double(RealRange)>;

// Where one curve reads the tensor, only the error after it counts.
double afterReader(const model::Operator* reader, double value) {
    switch (reader != nullptr ? reader->code : OpCode::Custom) {
    case OpCode::Logistic: return 1 / (1 + std::exp(-value));
    case OpCode::Tanh: return std::tanh(value);
    case OpCode::Relu: return std::max(value, 0.0);
    case OpCode::Relu6: return std::clamp(value, 0.0, 6.0);
    case OpCode::HardSwish: return value * std::clamp(value + 3, 0.0, 6.0) / 6;
    default: return value;
    }
}

ErrorOf errorFromBins(const Census& census, RealRange seen, const model::Operator* reader) {
    const double width = seen.span() / kBins;
    std::vector<double> edges(kBins + 1);
    for (int edge = 0; edge <= kBins; ++edge) {
        edges[edge] = afterReader(reader, seen.min + edge * width);
    }
    return [=, &census](RealRange range) {
        const double lowest = afterReader(reader, range.min);
        const double highest = afterReader(reader, range.max);
        const double stepInBins = range.span() / kSteps / width;
        double error = 0;
        for (int bin = 0; bin < kBins; ++bin) {
            const double centre = seen.min + (bin + 0.5) * width;
            const double value = (edges[bin] + edges[bin + 1]) / 2;
            const double clipped = centre < range.min ? value - lowest : centre > range.max ? value - highest : 0;
            const double step = (edges[bin + 1] - edges[bin]) * stepInBins;
            error += census.bins[bin] * (kClippingWeight * clipped * clipped + step * step / 12);
        }
        return error;
    };
}

Reals softmaxOf(Reals values, int length, float beta, RealRange range) {
    for (auto row = values.begin(); row != values.end(); row += length) {
        const float top = std::clamp(*std::max_element(row, row + length), range.min, range.max);
        std::transform(row, row + length, row,
                       [&](float value) { return std::exp(beta * (std::clamp(value, range.min, range.max) - top)); });
        const float sum = std::accumulate(row, row + length, 0.0F);
        std::transform(row, row + length, row, [&](float value) { return value / sum; });
    }
    return values;
}

ErrorOf errorAfterSoftmax(const Census& census, RealRange seen, int length, float beta) {
    const Reals exact = softmaxOf(census.logits, length, beta, seen);
    double gain = 0; // of noise on the logits: the squares of the Jacobian
    for (auto row = exact.begin(); row != exact.end(); row += length) {
        const double squares = std::inner_product(row, row + length, row, 0.0);
        std::for_each(row, row + length, [&](double share) { gain += share * share * (1 - 2 * share + squares); });
    }
    return [=, &census](RealRange range) {
        Noise clipping;
        clipping.add(exact, softmaxOf(census.logits, length, beta, range));
        const double step = beta * range.span() / kSteps;
        return kClippingWeight * clipping.error + gain * step * step / 12;
    };
}

// Draws each end in by turns, for as long as the error falls.
RealRange leastSquares(RealRange range, const ErrorOf& errorOf) {
    constexpr float kShrinkage = 0.97F;
    constexpr int kMostRounds = 150;
    double least = errorOf(range);
    for (int round = 0, moves = 1; round < kMostRounds && moves > 0; ++round) {
        moves = 0;
        for (float RealRange::* end : {&RealRange::min, &RealRange::max}) {
            RealRange tried = range;
            tried.*end *= kShrinkage;
            if (const double error = errorOf(tried); error < least) {
                least = error;
                range = tried;
                ++moves;
            }
        }
    }
    return range;
}

// The one operator that reads a tensor's values, past any reshapes.
const model::Operator* readerOf(const model::Subgraph& graph, const model::Connections& links, int tensor) {
    const model::Operator* reader = soleReader(graph, links, tensor);
    return reader != nullptr && reader->code == OpCode::Reshape ? readerOf(graph, links, reader->outputs[0]) : reader;
}

// Whether an operator's results have scales of their own, and not their input's or the kernel's.
bool choosesScale(const model::Subgraph& graph, const model::Operator& op) {
    const Rule rule = ruleOf(graph, op);
    return rule != Rule::Fixed && (rule != Rule::Shared || isJoin(graph, op));
}

} // namespace

std::vector<int> rangeSources(const model::Subgraph& graph) {
    const model::Connections links = model::connections(graph);
    std::vector<int> sources(graph.tensors.size());
    std::iota(sources.begin(), sources.end(), 0);
    for (auto op = graph.operators.rbegin(); op != graph.operators.rend(); ++op) {
        // Cutting values off before an average would change it, and PADV2 often pads with minus infinity.
        const bool selects =
            op->code != OpCode::AveragePool2D && op->code != OpCode::ResizeBilinear && op->code != OpCode::PadV2;
        if (ruleOf(graph, *op) == Rule::Shared && op->outputs.size() == 1 && selects) {
            for (const int input : activationsInto(graph, *op)) {
                if (soleReader(graph, links, input) != nullptr && links.producer[input] != model::kAbsent) {
                    sources[input] = sources[op->outputs[0]];
                }
            }
        }
    }
    return sources;
}

std::vector<Range> chooseRanges(const model::Subgraph& graph, const ChannelRanges& channels,
                                const samples::DataSet& data, const Job& job) {
    const model::Connections links = model::connections(graph);
    const std::vector<int> sources = rangeSources(graph);
    std::vector<Range> ranges(graph.tensors.size());
    std::vector<int> searched; // never an input: pixels fit their full range exactly
    for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
        RealRange& seen = ranges[tensor].seen;
        std::ranges::for_each(channels[tensor], [&](RealRange range) { seen.include(range); });
        ranges[tensor].best = seen;
        const int producer = links.producer[tensor];
        if (producer != model::kAbsent && !std::isfinite(seen.span()) && choosesScale(graph, graph.op(producer))) {
            fail("cannot-quantize",
                 phrase("The tensor \"{0}\" is infinite or NaN on this data.", graph.tensor(tensor).name),
                 phrase("Scale the data as it was scaled for training."));
        }
        if (sources[tensor] == tensor && producer != model::kAbsent && std::isnormal(kBins / seen.span())) {
            searched.push_back(tensor);
        }
    }
    const auto feedsSoftmax = [&](int tensor) {
        const model::Operator* reader = readerOf(graph, links, tensor);
        return reader != nullptr && reader->code == OpCode::Softmax;
    };
    std::vector<Census> all(searched.size());
    const auto count = [&](int sample) {
        const Values values = runAll(graph, data.read(sample));
        std::vector<Census> found;
        for (const int tensor : searched) {
            const Reals reals = values[tensor].elements<float>();
            found.push_back(feedsSoftmax(tensor) ? Census{.logits = reals}
                                                 : Census{countInBins(reals, ranges[tensor].seen)});
        }
        return found;
    };
    samples::forEachSample(data.size(), job, phrase("Choosing ranges"), count, [&](const std::vector<Census>& found) {
        for (size_t index = 0; index < all.size(); ++index) {
            all[index].add(found[index]);
        }
    });
    parallelFor(searched.size(), [&](size_t index) {
        job.checkCancelled();
        Range& range = ranges[searched[index]];
        const model::Operator* reader = readerOf(graph, links, searched[index]);
        range.best = leastSquares(range.seen,
                                  feedsSoftmax(searched[index])
                                      ? errorAfterSoftmax(all[index], range.seen, graph.output(*reader)->dimension(-1),
                                                          reader->options.real("beta"))
                                      : errorFromBins(all[index], range.seen, reader));
        // The highest logit decides the result, and the lowest hardly matters.
        const float margin = 1 + doubtOf(graph.tensor(searched[index]), data.size());
        range.best = feedsSoftmax(searched[index]) ? RealRange{range.best.min, range.seen.max * margin}
                                                   : RealRange{range.best.min * margin, range.best.max * margin};
    });
    for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
        ranges[tensor] = ranges[sources[tensor]];
    }
    return ranges;
}

model::Quantization quantizationFor(const Range& range, model::TensorType type) {
    constexpr float kLeastSpan = 1e-6F;
    if (type == model::TensorType::Int16) {
        // There are steps to spare, so half of them are margin.
        return model::Quantization::perTensor(std::max(2 * range.seen.reach(), kLeastSpan) / INT16_MAX);
    }
    const float scale = std::max(range.best.span(), kLeastSpan) / kSteps;
    return model::Quantization::perTensor(
        scale, std::clamp<int64_t>(INT8_MIN - std::llround(range.best.min / scale), INT8_MIN, INT8_MAX));
}

} // namespace carina::quantize
