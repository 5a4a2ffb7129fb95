// The cycles of one operation. docs/timing.md gives each rule with its reason.
//
// An operation is a pipeline over its OFM blocks: fetch the input, accumulate, scale, write. The stages work on
// successive blocks at once, so the time is that of the slowest, plus what the others need for one block. Nothing is
// cached: every block fetches its own input, with the halo, and its own weights.

#include "npu/u55/estimator.h"

#include "base/arithmetic.h"
#include "npu/u55/block.h"
#include "npu/weights.h"

#include <algorithm>
#include <bit>

namespace carina::npu::u55 {
namespace {

// Two input buffers and two sets of accumulators.
constexpr double kBlocksInFlight = 4;
// The output stage keeps this many bytes of scale records on order.
constexpr double kScaleBytesInFlight = 256;
// A step spends this long on each micro-block of the plane.
constexpr double kCyclesPerMicroBlock = 4;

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

// Sums a function of the number of taps over the sub-kernels.
template <typename Function>
double sumOverSubKernels(const Kernel& kernel, Function function) {
    const int height = kSubKernel / kernel.dilationY;
    const int width = kSubKernel / kernel.dilationX;
    const auto piece = [&](int count, int taps) {
        return taps == 0 ? 0.0 : static_cast<double>(count) * function(taps);
    };
    const auto band = [&](int rows) {
        return piece(kernel.width / width, rows * width) + piece(1, rows * (kernel.width % width));
    };
    const int fullBands = kernel.height / height;
    return fullBands * band(height) + band(kernel.height % height);
}

// One axis of the OFM, cut into blocks.
struct Cut {
    Cut(int extent, int block) : size(std::min(extent, block)), full(extent / size), rest(extent - full * size) {}

    [[nodiscard]] double count() const { return full + (rest > 0 ? 1 : 0); }

    int size;
    int full;
    int rest;
};

// Input positions that the blocks along one axis fetch in all. Each sub-kernel fetches its own.
double fetchedAlong(int outputs, double blocks, int stride, int window, int padded) {
    const int subKernels = ceilDiv(window, kSubKernel);
    return std::max((outputs - blocks) * stride * subKernels + blocks * window - padded, 1.0);
}

double roundedUp(double value, double multiple) {
    const auto whole = static_cast<double>(static_cast<std::int64_t>(value / multiple)) * multiple;
    return whole < value ? whole + multiple : whole;
}

} // namespace

struct Estimator::Blocks {
    Cut down;
    Cut across;
    Cut deep;

    [[nodiscard]] double inPlane() const { return down.count() * across.count(); }
};

Estimator::Estimator(const Operation& operation, const Target& target, Traversal traversal)
    : op_(operation), target_(target), microBlock_(microBlockFor(operation, target.accelerator)),
      cores_(operation.activeCores(target.accelerator)), beatBytes_(target.accelerator.product->portWidthBytes) {
    const Arithmetic& arithmetic = op_.arithmetic;
    const Shape3 shape = op_.ofmShape;
    const int ifmDepth = sumsChannels(arithmetic.kind) ? op_.ifmDepth : shape.depth;
    ifm_ = route(target, op_.ifm, arithmetic.ifm.type, ifmDepth, false);
    ofm_ = route(target, op_.ofm, arithmetic.ofm.type, shape.depth, true);
    if (arithmetic.readsIfm2()) {
        ifm2_ = route(target, op_.ifm2, arithmetic.ifm2.type, op_.ifm2Shape().depth, false);
    }
    countSteps(traversal);

    const double pixels = static_cast<double>(shape.height) * shape.width;
    outputCycles_ =
        pixels * shape.depth * cyclesPerOutput(arithmetic, target.accelerator) * target.accelerator.cores / cores_;

    if (hasWeights(arithmetic.kind)) {
        weightBytes_ = op_.weights.sizeBytes() > 0 ? static_cast<double>(op_.weights.sizeBytes())
                                                   : static_cast<double>(op_.macs()) / pixels;
    }
    if (op_.readsScaleRecords()) {
        scaleBytes_ = roundedUp(static_cast<double>(shape.depth) * kScaleRecordBytes, beatBytes_);
    }
}

Estimator::Route Estimator::route(const Target& target, const FeatureMap& map, ElementType type, int depth,
                                  bool writes) {
    const int port = target.portOf(map.region);
    const Memory& memory = target.memoryAt(port);
    return {.port = static_cast<std::size_t>(port),
            .bricks = map.layout == Layout::Bricks,
            .adjacentPixels = map.strideX == std::int64_t{depth} * bytesOf(type),
            .elementBytes = bytesOf(type),
            .depth = depth,
            .burstBytes = static_cast<double>(memory.burstBytes),
            .cyclesPerByte = 1 / target.bytesPerCycle(port),
            .latencyCycles = static_cast<double>(writes ? memory.writeLatencyCycles : memory.readLatencyCycles)};
}

// A step takes one set of weights over every micro-block in the block's plane.
void Estimator::countSteps(Traversal traversal) {
    const Arithmetic& arithmetic = op_.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const int bytes = bytesOf(arithmetic.ifm.type);
    if (sumsChannels(arithmetic.kind)) {
        sliceDepth_ = ifmSliceDepth(arithmetic.ifm.type, traversal);
        slices_ = ceilDiv(op_.ifmDepth, sliceDepth_);
    }
    cyclesPerMicroBlock_ = kCyclesPerMicroBlock;
    // The decoder supplies a step's weights for each output channel in the time that a micro-block takes.
    leastStepCycles_ = hasWeights(arithmetic.kind) ? kCyclesPerMicroBlock * microBlock_.depth : 0;
    const double taps = static_cast<double>(kernel.height) * kernel.width;
    if (arithmetic.kind == OpKind::Depthwise) {
        steps_ = sumOverSubKernels(kernel, [](int count) { return ceilDiv(count, 4); });
        cyclesPerMicroBlock_ *= bytes;
    } else if (arithmetic.kind == OpKind::Convolution && traversal == Traversal::PartKernelFirst) {
        steps_ =
            sumOverSubKernels(kernel, [&](int count) { return ceilDiv(count * bytes, 4); }) * ceilDiv(op_.ifmDepth, 8);
    } else if (sumsChannels(arithmetic.kind)) {
        steps_ = taps * ceilDiv(op_.ifmDepth * bytes, 32);
    } else if (isPooling(arithmetic.kind)) {
        steps_ = sumOverSubKernels(kernel, [](int count) { return std::max(count, 4); }) / kCyclesPerMicroBlock;
        cyclesPerMicroBlock_ *= microBlock_.depth == 4 ? 1 : bytes;
    }
}

double Estimator::stepCycles(int microBlocks) const {
    // With nothing else to work on, a step waits for its own accumulators.
    const bool wide = op_.arithmetic.accumulator == Accumulator::Int40;
    const int macs = target_.accelerator.macsPerCycle;
    const int stall = macs == 32 ? (wide ? 7 : 3) : (wide && macs < 256 ? 3 : 2);
    const bool stalls = microBlocks == 1 && steps_ > slices_;
    return std::max(cyclesPerMicroBlock_ * microBlocks, leastStepCycles_) + (stalls ? stall : 0);
}

double Estimator::macCycles(const Blocks& blocks) const {
    const auto band = [&](int rows) {
        const int high = ceilDiv(rows, microBlock_.height);
        const Cut& across = blocks.across;
        return across.full * stepCycles(high * ceilDiv(across.size, microBlock_.width)) +
               (across.rest > 0 ? stepCycles(high * ceilDiv(across.rest, microBlock_.width)) : 0);
    };
    const double plane =
        blocks.down.full * band(blocks.down.size) + (blocks.down.rest > 0 ? band(blocks.down.rest) : 0);
    // The cores take alternate channels.
    const int group = microBlock_.depth * cores_;
    return plane * steps_ * (blocks.deep.full * ceilDiv(blocks.deep.size, group) + ceilDiv(blocks.deep.rest, group));
}

double Estimator::leastCycles() const {
    const Shape3 shape = op_.ofmShape;
    return std::max(macCycles({{shape.height, shape.height}, {shape.width, shape.width}, {shape.depth, shape.depth}}),
                    outputCycles_);
}

// Memory moves runs of adjacent bytes, and a run shorter than a burst takes as long as a whole one.
Estimator::Traffic Estimator::traffic(const Route& route, const Sweep& sweep) const {
    Traffic total;
    const auto add = [&](double runs, double runBytes) {
        const double bytes = roundedUp(runBytes, beatBytes_);
        total.bytes += runs * bytes;
        total.cycles += runs * std::max(bytes, route.burstBytes) * route.cyclesPerByte;
    };
    const double segmentBytes = sweep.columns / sweep.segments * route.elementBytes;
    if (route.bricks) {
        add(sweep.rows * sweep.segments * ceilDiv(route.depth, kBrickDepth), segmentBytes * kBrickDepth);
    } else if (route.adjacentPixels && route.depth <= sweep.channelsAtOnce) {
        add(sweep.rows * sweep.segments, segmentBytes * route.depth);
    } else {
        const Cut pieces(route.depth, sweep.channelsAtOnce);
        add(sweep.rows * sweep.columns * pieces.full, pieces.size * route.elementBytes);
        if (pieces.rest > 0) {
            add(sweep.rows * sweep.columns, pieces.rest * route.elementBytes);
        }
    }
    return total;
}

// Returns the cycles of all the fetches.
double Estimator::addInputs(const Blocks& blocks, Estimate& estimate) const {
    const Arithmetic& arithmetic = op_.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const Padding& padding = op_.padding;
    const Shape3 shape = op_.ofmShape;
    double cycles = 0;
    const auto fetch = [&](const Route& route, Sweep sweep, double repeats) {
        sweep.rows *= repeats;
        const Traffic moved = traffic(route, sweep);
        estimate.readBytes[route.port] += moved.bytes;
        estimate.portCycles[route.port] += moved.cycles;
        cycles += moved.cycles;
    };
    const double down = blocks.down.count();
    const double across = blocks.across.count();
    const double shrink = arithmetic.upscale == Upscale::None ? 1 : 0.5;
    const bool sums = sumsChannels(arithmetic.kind);
    fetch(ifm_,
          {shrink *
               fetchedAlong(shape.height, down, kernel.strideY, kernel.dilatedHeight(), padding.top + padding.bottom),
           shrink *
               fetchedAlong(shape.width, across, kernel.strideX, kernel.dilatedWidth(), padding.left + padding.right),
           across * ceilDiv(kernel.dilatedWidth(), kSubKernel), sums ? sliceDepth_ : blocks.deep.size},
          sums ? blocks.deep.count() : 1);
    if (arithmetic.readsIfm2()) {
        const SecondOperand& second = arithmetic.second;
        fetch(ifm2_,
              {second.broadcastHeight ? down : shape.height, second.broadcastWidth ? across : shape.width, across,
               blocks.deep.size},
              second.broadcastDepth ? blocks.deep.count() : 1);
    }
    return cycles;
}

void Estimator::addParameters(const Blocks& blocks, Estimate& estimate) const {
    const auto fetch = [&](int region, double bytes) {
        const int port = target_.portOf(region);
        estimate.readBytes[static_cast<std::size_t>(port)] += bytes * blocks.inPlane();
        estimate.portCycles[static_cast<std::size_t>(port)] += bytes * blocks.inPlane() / target_.bytesPerCycle(port);
    };
    fetch(op_.weights.region, weightBytes_);
    fetch(op_.scales.region, scaleBytes_);
}

Estimate Estimator::with(Shape3 block) const {
    const Shape3 shape = op_.ofmShape;
    const Blocks blocks{{shape.height, block.height}, {shape.width, block.width}, {shape.depth, block.depth}};
    const double perBlock = 1 / (blocks.inPlane() * blocks.deep.count());

    Estimate estimate;
    const double fetchCycles = addInputs(blocks, estimate);
    const Traffic written = traffic(ofm_, {static_cast<double>(shape.height), static_cast<double>(shape.width),
                                           blocks.across.count(), std::min(blocks.deep.size, kBrickDepth * cores_)});
    estimate.writeBytes[ofm_.port] = written.bytes;
    estimate.portCycles[ofm_.port] += written.cycles;
    double readLatency = std::max(ifm_.latencyCycles, ifm2_.latencyCycles);
    const double roundTrips = (readLatency + ofm_.latencyCycles) / perBlock;
    estimate.outputCycles = outputCycles_;
    if (weightBytes_ > 0 || scaleBytes_ > 0) {
        addParameters(blocks, estimate);
        const double scaleLatency = target_.memoryOf(op_.scales.region).readLatencyCycles;
        estimate.outputCycles =
            std::max(outputCycles_, scaleBytes_ * blocks.inPlane() * scaleLatency / kScaleBytesInFlight);
        readLatency = std::max<double>(readLatency, target_.memoryOf(op_.weights.region).readLatencyCycles);
    }
    estimate.macCycles = steps_ > 0 ? macCycles(blocks) : 0;

    // Each candidate for the slowest stage, with what must still happen to one block before or after it.
    const double firstFetch = fetchCycles * perBlock / slices_;
    const double lastOutput = std::max(estimate.outputCycles, written.cycles) * perBlock;
    const double afterFetch = steps_ > 0 ? lastOutput : 0;
    const auto consider = [&](Unit unit, double busy, double before, double after) {
        const double cycles = readLatency + before + busy + after + ofm_.latencyCycles;
        if (cycles > estimate.cycles) {
            estimate.cycles = cycles;
            estimate.fillCycles = readLatency + before;
            estimate.drainCycles = after + ofm_.latencyCycles;
            estimate.limit = 2 * busy < cycles ? Unit::Latency : unit;
        }
    };
    const int planeMicroBlocks =
        ceilDiv(blocks.down.size, microBlock_.height) * ceilDiv(blocks.across.size, microBlock_.width);
    const bool starved = cyclesPerMicroBlock_ * planeMicroBlocks < leastStepCycles_;
    consider(starved ? Unit::WeightDecoder : Unit::Mac, estimate.macCycles, firstFetch, lastOutput);
    consider(Unit::OutputStage, estimate.outputCycles, firstFetch + estimate.macCycles * perBlock, 0);
    for (std::size_t port = 0; port < kPortCount; ++port) {
        const double lastWrite = port == ofm_.port ? written.cycles * perBlock : 0;
        consider(portUnit(port), estimate.portCycles[port], 0, std::max(afterFetch - lastWrite, 0.0));
    }
    const double journeys = roundTrips + fetchCycles + estimate.macCycles + estimate.outputCycles + written.cycles;
    consider(Unit::Latency, journeys / kBlocksInFlight, 0, 0);
    return estimate;
}

Cost cost(const Operation& operation, const Target& target) {
    const Estimate estimate = Estimator(operation, target, operation.block.traversal).with(operation.block.shape);
    Cost result{.cycles = wholeCycles(estimate.cycles),
                .fillCycles = wholeCycles(estimate.fillCycles),
                .drainCycles = wholeCycles(estimate.drainCycles),
                .macCycles = wholeCycles(estimate.macCycles),
                .outputCycles = wholeCycles(estimate.outputCycles),
                .limit = estimate.limit};
    for (std::size_t port = 0; port < kPortCount; ++port) {
        result.ports[port] = {wholeCycles(estimate.readBytes[port]), wholeCycles(estimate.writeBytes[port]),
                              wholeCycles(estimate.portCycles[port])};
    }
    return result;
}

} // namespace carina::npu::u55
