// How fast the units of the U55 and U65 work. docs/contributing/timing.md gives each rule with its reason.

#include "npu/u55/rates.h"
#include "base/arithmetic.h"
#include "npu/u55/block.h"

#include <bit>

namespace carina::npu::u55 {
namespace {

// A step spends this long on each micro-block of the plane.
constexpr double kCyclesPerMicroBlock = 4;

// The registers are copied to the units for each operation, and the accumulators change hands for each block. The
// weight decoder has a buffer in each core, which limits what it can have on order. These three are fitted to counts.
constexpr double kCyclesPerOperation = 80;
constexpr double kCyclesPerBlock = 25;
constexpr int kWeightBufferBytes = 1536;
// The U65's buses are wider than the U55's, but the counts suggest that its way into the shared buffer is not.
constexpr double kInputBytesPerCycle = 8;

// Cycles for each element, on NPUs with 32, 64, 128, 256 and 512 MACs.
using OutputRates = std::array<double, 5>;
constexpr OutputRates kMaxPoolRates{1, 0.5, 0.25, 0.125, 0.0625};
constexpr OutputRates kPlainRates{2, 1, 0.5, 0.25, 0.125};
constexpr OutputRates kMultiplyRates{3, 1.5, 0.75, 0.375, 0.1875};
constexpr OutputRates kWideMultiplyRates{3, 1.5, 0.75, 0.5, 0.25};
constexpr OutputRates kAddRates{4, 2, 1, 0.5, 0.25};
constexpr OutputRates kRescaledAddRates{6, 3, 1.5, 0.75, 0.375};
constexpr OutputRates kWideUnaryRates{2, 1, 0.75, 0.625, 0.3125};
constexpr OutputRates kWideBinaryRates{3, 1.5, 1.25, 1.125, 0.5625};
constexpr OutputRates kClampRates{1, 1, 0.5, 0.25, 0.125};
constexpr OutputRates kCurveRates{1, 1, 1, 1, 0.5};

const OutputRates& outputRates(const Arithmetic& arithmetic) {
    const OpKind kind = arithmetic.kind;
    if (isElementwise(kind) && bytesOf(arithmetic.ifm.type) == 4) {
        return isBinary(kind) ? kWideBinaryRates : kWideUnaryRates;
    }
    if (kind == OpKind::Mul) {
        return bytesOf(arithmetic.ofm.type) == 4 ? kWideMultiplyRates : kMultiplyRates;
    }
    if (kind == OpKind::Add || kind == OpKind::Sub) {
        return arithmetic.operandScaling.mode == OperandScaling::Mode::Both16 ? kAddRates : kRescaledAddRates;
    }
    if (!isElementwise(kind) && arithmetic.accumulator == Accumulator::Int40) {
        return kMultiplyRates;
    }
    return kind == OpKind::MaxPool ? kMaxPoolRates : kPlainRates;
}

double cyclesPerOutput(const Arithmetic& arithmetic, const Accelerator& accelerator) {
    const auto size = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(accelerator.macsPerCycle / 32)));
    const Activation& activation = arithmetic.activation;
    const double cycles = outputRates(arithmetic)[size];
    if (activation.function != Activation::Function::None) {
        return std::max(cycles, kCurveRates[size]);
    }
    const bool clamps =
        activation.min > lowestOf(arithmetic.ofm.type) || activation.max < highestOf(arithmetic.ofm.type);
    return clamps ? std::max(cycles, kClampRates[size]) : cycles;
}

// A one-row convolution of even width lays a 2x2 micro-block out as 1x4.
Shape3 microBlockFor(const Operation& op, const Accelerator& accelerator) {
    const Shape3 micro = accelerator.microBlock;
    const bool flat = micro.height == 2 && hasWeights(op.arithmetic.kind) && op.ofmShape.height == 1 &&
                      op.ofmShape.width % 2 == 0 && op.arithmetic.kernel.height == 1;
    return flat ? Shape3{1, 4, micro.depth} : micro;
}

void countSteps(const Operation& op, Traversal traversal, Rates& rates) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const int bytes = bytesOf(arithmetic.ifm.type);
    if (sumsChannels(arithmetic.kind)) {
        rates.sliceDepth = ifmSliceDepth(arithmetic.ifm.type, traversal);
        rates.slices = ceilDiv(op.ifmDepth, rates.sliceDepth);
    }
    rates.cyclesPerMicroBlock = kCyclesPerMicroBlock;
    // The decoder supplies a step's weights for each output channel in the time that a micro-block takes.
    rates.leastStepCycles = hasWeights(arithmetic.kind) ? kCyclesPerMicroBlock * rates.microBlock.depth : 0;
    const double taps = static_cast<double>(kernel.height) * kernel.width;
    if (arithmetic.kind == OpKind::Depthwise) {
        rates.steps = sumOverSubKernels(kernel, [](int count) { return ceilDiv(count, 4); });
        rates.cyclesPerMicroBlock *= bytes;
    } else if (arithmetic.kind == OpKind::Convolution && traversal == Traversal::PartKernelFirst) {
        rates.steps =
            sumOverSubKernels(kernel, [&](int count) { return ceilDiv(count * bytes, 4); }) * ceilDiv(op.ifmDepth, 8);
    } else if (sumsChannels(arithmetic.kind)) {
        rates.steps = taps * ceilDiv(op.ifmDepth * bytes, 32);
    } else if (isPooling(arithmetic.kind)) {
        rates.steps = sumOverSubKernels(kernel, [](int count) { return std::max(count, 4); }) / kCyclesPerMicroBlock;
        rates.cyclesPerMicroBlock *= rates.microBlock.depth == 4 ? 1 : bytes;
    }
}

} // namespace

Rates ratesOf(const Operation& op, const Accelerator& accelerator, Traversal traversal) {
    // The cores take alternate channels.
    const int cores = op.activeCores(accelerator);
    Rates rates{.microBlock = microBlockFor(op, accelerator),
                .channelsAtOnce = accelerator.microBlock.depth * cores,
                .channelsWrittenAtOnce = kBrickDepth * cores,
                .cyclesPerOperation = kCyclesPerOperation,
                .cyclesPerBlock = kCyclesPerBlock,
                .fetchesWhileStarting = true,
                .inputBytesPerCycle = kInputBytesPerCycle,
                .weightBufferBytes = kWeightBufferBytes * cores};
    countSteps(op, traversal, rates);
    const bool wide = op.arithmetic.accumulator == Accumulator::Int40;
    const int macs = accelerator.macsPerCycle;
    rates.stallCycles = macs == 32 ? (wide ? 7 : 3) : (wide && macs < 256 ? 3 : 2);
    rates.outputCycles = static_cast<double>(op.ofmShape.elements()) * cyclesPerOutput(op.arithmetic, accelerator) *
                         accelerator.cores / cores;
    return rates;
}

Cost cost(const Operation& op, const Target& target) {
    return Estimator(op, target, ratesOf(op, target.accelerator, op.block.traversal)).cost();
}

} // namespace carina::npu::u55
