// How large each layer's weights will be, and in which format. A format is chosen once for all schedules, by the whole
// layer's cycles.

#include "base/arithmetic.h"
#include "compile/schedule/dataflow.h"

#include <array>
#include <cmath>

namespace carina::compile {
namespace {

double entropyBits(const std::array<int, 256>& counts, int total) {
    double bits = 0;
    int distinct = 0;
    for (const int count : counts) {
        if (count > 0) {
            bits -= count * std::log2(static_cast<double>(count) / total);
            ++distinct;
        }
    }
    // A small sample looks more orderly than its source.
    return (bits + 0.72 * distinct) / total;
}

int64_t estimateParameterBytes(const Pass& pass, const Parameters& parameters) {
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    const WeightView& view = parameters.weights;
    const bool isDepthwise = pass.arithmetic.kind == npu::OpKind::Depthwise;
    const int64_t inputs = isDepthwise ? 1 : pass.ifm.shape.depth;
    const int64_t outputs = pass.ofm.shape.depth;
    const int64_t taps = int64_t{kernel.height} * kernel.width;
    const int64_t count = outputs * taps * inputs;
    const int samples = static_cast<int>(std::min<int64_t>(count, tuning::kSamples));

    std::array<int, 256> counts{};
    std::visit(
        [&](const auto* values) {
            for (int64_t sample = 0; sample < samples; ++sample) {
                const int64_t tap = sample * 7 % taps;
                const int64_t index = sample * outputs / samples * view.outputStride +
                                      tap / kernel.width * view.rowStride + tap % kernel.width * view.columnStride +
                                      sample * 7919 % inputs * view.inputStride;
                ++counts[static_cast<uint8_t>(values[index])];
            }
        },
        view.values);
    const int64_t padded = isDepthwise ? outputs * roundUp(taps, 4) : outputs * taps * roundUp(inputs, 16);
    const double bits = static_cast<double>(count) * entropyBits(counts, samples) * tuning::kCodingOverhead +
                        static_cast<double>(padded) * tuning::kBitsPerPaddingZero;
    return roundUp(static_cast<int64_t>(bits / 8) + 32 + outputs * npu::kScaleRecordBytes, npu::kAlignmentBytes);
}

// Whether `holds(weights)` for the input channels of every tap of every output.
template <typename Holds>
bool forAllTaps(const Pass& pass, const WeightView& view, const Holds& holds) {
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    std::vector<int> weights(static_cast<size_t>(pass.ifm.shape.depth));
    for (int64_t output = 0; output < pass.ofm.shape.depth; ++output) {
        for (int tap = 0; tap < kernel.height * kernel.width; ++tap) {
            const int64_t first = output * view.outputStride + tap / kernel.width * view.rowStride +
                                  tap % kernel.width * view.columnStride;
            for (int input = 0; input < countOf(weights); ++input) {
                weights[input] = view.at(first + input * view.inputStride);
            }
            if (!holds(weights)) {
                return false;
            }
        }
    }
    return true;
}

bool isSparse(const Pass& pass, const WeightView& view) {
    return forAllTaps(pass, view, [](std::span<const int> weights) {
        for (size_t first = 0; first < weights.size(); first += 4) {
            const std::span group = weights.subspan(first, std::min<size_t>(4, weights.size() - first));
            if (std::ssize(group) - std::ranges::count(group, 0) > 2) {
                return false;
            }
        }
        return std::ranges::all_of(weights, [](int weight) { return std::abs(weight) <= INT8_MAX; });
    });
}

// Weights that are stored as bytes always do.
bool fitsBytes(const Pass& pass, const WeightView& view) {
    const auto isByte = [](int weight) { return weight == static_cast<int8_t>(weight); };
    return !std::holds_alternative<const int16_t*>(view.values) ||
           forAllTaps(pass, view, [&](std::span<const int> weights) { return std::ranges::all_of(weights, isByte); });
}

struct Trial {
    npu::Operation operation;
    int64_t sizeBytes = 0;
    int64_t cycles = 0; // with its weights staged, or of bringing them if that takes longer
    bool waitsForDecoder = false;
};

Trial tryFormat(const Dataflow& flow, const Pass& pass, npu::WeightFormat format, int64_t sizeBytes) {
    const npu::Target& target = flow.options.target;
    npu::Operation operation = wholeOperation(pass);
    operation.arithmetic.weightFormat = format;
    operation.ifm.region = operation.ofm.region = operation.weights.region = operation.scales.region =
        target.stagingRegion();
    operation.weights.cores[0].sizeBytes = sizeBytes;
    operation.block = flow.family().chooseBlock(operation, target, std::nullopt);
    const npu::Cost cost = flow.family().cost(operation, target);
    const npu::Dma transfer{.destinationRegion = target.stagingRegion(), .sizeBytes = sizeBytes};
    const int64_t transferCycles = target.stagesWeights() ? npu::transferCost(transfer, target).cycles : 0;
    return {operation, sizeBytes, std::max(cost.cycles, transferCycles),
            cost.limit == npu::Unit::WeightDecoder && cost.cycles > transferCycles};
}

Trial bestFormat(const Dataflow& flow, const Pass& pass, int64_t standardBytes) {
    const Optimisations& allowed = flow.options.optimisations;
    const Parameters& parameters = flow.lowered.parameters[pass.parameters];
    Trial best = tryFormat(flow, pass, {}, standardBytes);
    const bool waitsForDecoder = best.waitsForDecoder;
    const auto consider = [&](const Trial& trial) {
        if (trial.cycles < tuning::kFormatCycleShare.of(best.cycles) &&
            trial.sizeBytes <= tuning::kFormatFlashShare.of(standardBytes)) {
            best = trial;
        }
    };
    if (allowed.sparseWeights && isSparse(pass, parameters.weights)) {
        consider(tryFormat(flow, pass, {.isSparse = true}, standardBytes));
    }
    // No stream is known that is both.
    if (allowed.fastWeights && waitsForDecoder && fitsBytes(pass, parameters.weights)) {
        const npu::Operation operation = tryFormat(flow, pass, {.isFast = true}, standardBytes).operation;
        const npu::EncodedParameters encoded = flow.family().encodeParameters(
            operation, flow.options.target.accelerator, parameters.weights, parameters.records);
        consider(tryFormat(flow, pass, {.isFast = true}, std::ssize(encoded.bytes)));
    }
    return best;
}

} // namespace

void chooseWeightFormats(Dataflow& flow) {
    flow.parameterBytes.resize(flow.lowered.parameters.size());
    std::vector<npu::WeightFormat> formats(flow.lowered.parameters.size());
    for (Step& step : flow.lowered.steps) {
        auto* pass = std::get_if<Pass>(&step.work);
        if (pass == nullptr || pass->parameters == kNone) {
            continue;
        }
        const int owner = flow.weightOwners[pass->parameters];
        if (int64_t& sizeBytes = flow.parameterBytes[owner]; sizeBytes == 0) {
            sizeBytes = estimateParameterBytes(*pass, flow.lowered.parameters[pass->parameters]);
            if (flow.family().abilities.hasWeightFormats && pass->arithmetic.kind == npu::OpKind::Convolution) {
                const Trial best = bestFormat(flow, *pass, sizeBytes);
                formats[owner] = best.operation.arithmetic.weightFormat;
                sizeBytes = best.sizeBytes;
            }
        }
        pass->arithmetic.weightFormat = formats[owner];
    }
}

} // namespace carina::compile
