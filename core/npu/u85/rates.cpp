// How fast the units of the U85 work. docs/contributing/timing.md gives each rule with its reason.

#include "npu/u85/rates.h"
#include "base/arithmetic.h"

#include <bit>

namespace carina::npu::u85 {
namespace {

// A micro-block takes a cycle for each tap and each of these many input channels.
constexpr int kLanes = 8;
// The pipeline needs this long before it can add to the same sums again, so a shorter run of taps takes as long.
constexpr int kLeastTaps = 3;
// Weights that a decoder gives in a cycle.
constexpr double kStandardWeightRate = 8;
constexpr double kZeroWeightRate = 32;
constexpr double kFastWeightRate = 32;
constexpr double kDivideCycles = 33;
// Starting an operation, and each block, takes time beside the work itself. Both figures are fitted to counts.
constexpr double kCyclesPerOperation = 150;
constexpr double kCyclesPerBlock = 30;

// Elements in a cycle, on NPUs with 128 to 2048 MACs.
using OutputRates = std::array<double, 5>;
constexpr OutputRates kByteRates{2, 4, 8, 16, 32};
constexpr OutputRates kShortRates{2, 4, 8, 8, 16};
constexpr OutputRates kWordRates{2, 4, 4, 4, 8};
constexpr OutputRates kLongRates{1, 2, 2, 2, 4};
constexpr OutputRates kFromWordsRates{1, 2, 4, 8, 16};
constexpr OutputRates kAllWordsRates{1, 2, 4, 4, 8};

const OutputRates& outputRates(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const int bytes = bytesOf(arithmetic.ofm.type);
    const bool readsWords = isBinary(arithmetic.kind) && bytesOf(arithmetic.ifm.type) == 4;
    if (bytes == 4 ? op.feedsChain() : readsWords) {
        return kFromWordsRates;
    }
    return readsWords   ? kAllWordsRates
           : bytes == 1 ? kByteRates
           : bytes == 2 ? kShortRates
           : bytes == 4 ? kWordRates
                        : kLongRates;
}

double cyclesPerOutput(const Operation& op, const Hardware& hardware) {
    if (op.arithmetic.keepsSums || op.arithmetic.kind == OpKind::Divide) {
        return op.arithmetic.keepsSums ? 0 : kDivideCycles;
    }
    const auto size = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(hardware.macs / 128)));
    // Pixels that do not follow each other in memory are written one by one.
    const bool scatters = op.outputOrder.axes[0] == 1 || op.outputOrder.reversedAxis == 1;
    return 1 / std::min(outputRates(op)[size], scatters ? kByteRates[size] / 2 : kByteRates[size]);
}

// What decoding `real` weights takes, among `padded` in all.
double decodingCycles(WeightFormat format, const Hardware& hardware, double real, double padded) {
    if (format.isFast) {
        return padded / kFastWeightRate;
    }
    const double others = format.isSparse ? real / 2 : real;
    return (others / kStandardWeightRate + (padded - others) / kZeroWeightRate) / hardware.decoders;
}

// A step is one slice of the input channels under one sub-kernel.
void countSteps(const Operation& op, const BlockConfig& block, const Hardware& hardware, Rates& rates) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const double taps = static_cast<double>(kernel.height) * kernel.width;
    const double runs = sumOverSubKernels(kernel, [](int count) { return std::max(count, kLeastTaps); });
    const auto padded = [&](int multiple) {
        return sumOverSubKernels(kernel, [&](int count) { return roundUp(count, multiple); });
    };
    double cycles = runs;
    double weights = taps;
    double streamWeights = padded(10);
    if (sumsChannels(arithmetic.kind)) {
        rates.sliceDepth = block.sliceDepth;
        rates.slices = ceilDiv(op.ifmDepth, block.sliceDepth);
        const bool partKernel = block.traversal == Traversal::PartKernelFirst;
        // Sparse weights skip half of twice as many channels.
        const int lanes = arithmetic.weightFormat.isSparse ? 2 * kLanes : kLanes;
        cycles = partKernel ? runs * ceilDiv(op.ifmDepth, lanes) : taps * ceilDiv(op.ifmDepth, 2 * lanes) * 2;
        weights = taps * op.ifmDepth;
        streamWeights = (partKernel ? padded(5) : taps) * rates.slices * block.sliceDepth;
    }
    rates.steps = sumOverSubKernels(kernel, [](int) { return 1; }) * rates.slices;
    rates.cyclesPerMicroBlock = cycles * std::min(bytesOf(arithmetic.ifm.type), 4) / rates.steps;
    if (hasWeights(arithmetic.kind)) {
        rates.leastStepCycles = decodingCycles(arithmetic.weightFormat, hardware, weights, streamWeights) *
                                block.microBlock.depth / rates.steps;
    }
}

} // namespace

Rates ratesOf(const Operation& op, const BlockConfig& block, const Hardware& hardware) {
    const OpKind kind = op.arithmetic.kind;
    Rates rates{.microBlock = block.microBlock,
                .channelsAtOnce = block.microBlock.depth,
                .channelsWrittenAtOnce = kMaxBlock.depth,
                .outputCycles = static_cast<double>(op.ofmShape.elements()) * cyclesPerOutput(op, hardware),
                .cyclesPerOperation = kCyclesPerOperation,
                .cyclesPerBlock = kCyclesPerBlock,
                .inputBufferBytes = isElementwise(kind) ? hardware.copyBytes : hardware.inputBytes,
                .weightBufferBytes =
                    op.arithmetic.weightFormat.isFast ? hardware.fastWeightBytes : hardware.weightBytes};
    if (!isElementwise(kind) && kind != OpKind::Resize && kind != OpKind::PassSums) {
        countSteps(op, block, hardware, rates);
    }
    return rates;
}

Cost cost(const Operation& op, const Target& target) {
    return Estimator(op, target, ratesOf(op, op.block, hardwareOf(target.accelerator))).cost();
}

} // namespace carina::npu::u85
