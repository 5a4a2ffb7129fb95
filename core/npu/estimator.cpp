// The cycles of one operation. docs/contributing/timing.md gives each rule with its reason.
//
// An operation is a pipeline over its OFM blocks: fetch the input, accumulate, scale, write. The stages work on
// successive blocks at once, so the time is that of the slowest, plus what the others need for one block. Nothing is
// cached: every block fetches its own input, with the halo, and its own weights.

#include "npu/estimator.h"

#include "base/arithmetic.h"
#include "npu/weights.h"

#include <algorithm>

namespace carina::npu {
namespace {

// Two input buffers and two sets of accumulators.
constexpr double kBlocksInFlight = 4;
// The output stage keeps this many bytes of scale records on order.
constexpr double kScaleBytesInFlight = 256;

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

Estimator::Estimator(const Operation& operation, const Target& target, const Rates& rates)
    : op_(operation), target_(target), rates_(rates), beatBytes_(target.accelerator.product->portWidthBytes) {
    const Arithmetic& arithmetic = op_.arithmetic;
    const Shape3 shape = op_.ofmShape;
    const int ifmDepth = sumsChannels(arithmetic.kind) ? op_.ifmDepth : shape.depth;
    ifm_ = route(target, op_.ifm, arithmetic.ifm.type, ifmDepth, false);
    ofm_ = route(target, op_.ofm, arithmetic.ofm.type, op_.storedShape().depth, true);
    if (arithmetic.readsIfm2()) {
        ifm2_ = route(target, op_.ifm2, arithmetic.ifm2.type, op_.ifm2Shape().depth, false);
    }

    const double pixels = static_cast<double>(shape.height) * shape.width;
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
    if (!isMemory(map.region)) {
        return {.isMemory = false};
    }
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

double Estimator::stepCycles(int microBlocks) const {
    const bool stalls = microBlocks == 1 && rates_.steps > rates_.slices;
    return std::max(rates_.cyclesPerMicroBlock * microBlocks, rates_.leastStepCycles) +
           (stalls ? rates_.stallCycles : 0);
}

double Estimator::macCycles(const Blocks& blocks) const {
    const auto band = [&](int rows) {
        const int high = ceilDiv(rows, rates_.microBlock.height);
        const Cut& across = blocks.across;
        return across.full * stepCycles(high * ceilDiv(across.size, rates_.microBlock.width)) +
               (across.rest > 0 ? stepCycles(high * ceilDiv(across.rest, rates_.microBlock.width)) : 0);
    };
    const double plane =
        blocks.down.full * band(blocks.down.size) + (blocks.down.rest > 0 ? band(blocks.down.rest) : 0);
    const int group = rates_.channelsAtOnce;
    return plane * rates_.steps *
           (blocks.deep.full * ceilDiv(blocks.deep.size, group) + ceilDiv(blocks.deep.rest, group));
}

double Estimator::leastCycles() const {
    const Shape3 shape = op_.ofmShape;
    return std::max(macCycles({{shape.height, shape.height}, {shape.width, shape.width}, {shape.depth, shape.depth}}),
                    rates_.outputCycles);
}

// Memory moves runs of adjacent bytes, and a run shorter than a burst takes as long as a whole one.
Estimator::Traffic Estimator::traffic(const Route& route, const Sweep& sweep) const {
    Traffic total;
    if (!route.isMemory) {
        return total;
    }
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
        estimate.roundTripCycles =
            std::max(estimate.roundTripCycles,
                     target_.roundTripCycles(static_cast<int>(route.port), moved.bytes, 0, rates_.inputBufferBytes));
    };
    const double down = blocks.down.count();
    const double across = blocks.across.count();
    const double shrink = arithmetic.upscale == Upscale::None ? 1 : 0.5;
    const bool sums = sumsChannels(arithmetic.kind);
    if (arithmetic.kind == OpKind::Resize) {
        // Each block has the two rows around it, and one more column than it advances by.
        fetch(ifm_, {2 * down, arithmetic.resize.x.inputs + across, across, blocks.deep.size}, 1);
        return cycles;
    }
    const Broadcast& repeats = arithmetic.firstBroadcast;
    fetch(ifm_,
          {repeats.height ? down
                          : shrink * fetchedAlong(shape.height, down, kernel.strideY, kernel.dilatedHeight(),
                                                  padding.top + padding.bottom),
           repeats.width ? across
                         : shrink * fetchedAlong(shape.width, across, kernel.strideX, kernel.dilatedWidth(),
                                                 padding.left + padding.right),
           across * ceilDiv(kernel.dilatedWidth(), kSubKernel), sums ? rates_.sliceDepth : blocks.deep.size},
          sums ? blocks.deep.count() : 1);
    if (arithmetic.kind == OpKind::MatrixProduct) {
        fetch(ifm2_, {1, static_cast<double>(shape.depth), blocks.deep.count(), rates_.sliceDepth}, blocks.inPlane());
    } else if (arithmetic.readsIfm2()) {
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
    const double bytes = weightBytes_ * blocks.inPlane();
    const int port = target_.portOf(op_.weights.region);
    estimate.roundTripCycles =
        std::max(estimate.roundTripCycles, target_.roundTripCycles(port, bytes, 0, rates_.weightBufferBytes));
}

Estimate Estimator::with(Shape3 block) const {
    const Shape3 shape = op_.ofmShape;
    const Blocks blocks{{shape.height, block.height}, {shape.width, block.width}, {shape.depth, block.depth}};
    const double perBlock = 1 / (blocks.inPlane() * blocks.deep.count());

    Estimate estimate;
    const double fetchCycles = addInputs(blocks, estimate);
    const double inputBytes = estimate.readBytes[0] + estimate.readBytes[1];
    const Shape3 stored = op_.storedShape();
    const Shape3 piece = op_.outputOrder.stored(
        {blocks.down.size, blocks.across.size, std::min(blocks.deep.size, rates_.channelsWrittenAtOnce)});
    const Traffic written = traffic(ofm_, {static_cast<double>(stored.height), static_cast<double>(stored.width),
                                           static_cast<double>(ceilDiv(stored.width, piece.width)), piece.depth});
    estimate.writeBytes[ofm_.port] = written.bytes;
    double readLatency = std::max(ifm_.latencyCycles, ifm2_.latencyCycles);
    const double roundTrips = (readLatency + ofm_.latencyCycles) / perBlock;
    estimate.outputCycles = rates_.outputCycles;
    if (weightBytes_ > 0 || scaleBytes_ > 0) {
        addParameters(blocks, estimate);
        const double scaleLatency = target_.memoryOf(op_.scales.region).readLatencyCycles;
        estimate.outputCycles =
            std::max(rates_.outputCycles, scaleBytes_ * blocks.inPlane() * scaleLatency / kScaleBytesInFlight);
        readLatency = std::max<double>(readLatency, target_.memoryOf(op_.weights.region).readLatencyCycles);
    }
    // A bus reads and writes at once, but a memory does one at a time.
    double& shared = estimate.portCycles[ofm_.port];
    shared = target_.memoryAt(static_cast<int>(ofm_.port)).isIdeal() ? std::max(shared, written.cycles)
                                                                     : shared + written.cycles;
    estimate.macCycles = rates_.steps > 0 ? macCycles(blocks) : 0;

    // Each candidate for the slowest stage, with what must still happen to one block before or after it.
    const double firstFetch = fetchCycles * perBlock / rates_.slices;
    const double lastOutput = std::max(estimate.outputCycles, written.cycles) * perBlock;
    const double afterFetch = rates_.steps > 0 ? lastOutput : 0;
    const auto consider = [&](Unit unit, double busy, double before, double after, double idle = 0) {
        const double cycles = readLatency + before + busy + idle + after + ofm_.latencyCycles;
        if (cycles > estimate.cycles) {
            estimate.cycles = cycles;
            estimate.fillCycles = readLatency + before;
            estimate.drainCycles = after + ofm_.latencyCycles;
            estimate.limit = 2 * busy < cycles ? Unit::Latency : unit;
        }
    };
    const int planeMicroBlocks =
        ceilDiv(blocks.down.size, rates_.microBlock.height) * ceilDiv(blocks.across.size, rates_.microBlock.width);
    const bool starved = rates_.cyclesPerMicroBlock * planeMicroBlocks < rates_.leastStepCycles;
    const double starts = rates_.cyclesPerOperation + rates_.cyclesPerBlock / perBlock;
    const double ownStarts = rates_.fetchesWhileStarting ? starts : 0;
    consider(starved ? Unit::WeightDecoder : Unit::Mac, estimate.macCycles, firstFetch, lastOutput, ownStarts);
    consider(Unit::OutputStage, estimate.outputCycles, firstFetch + estimate.macCycles * perBlock, 0, ownStarts);
    if (rates_.inputBytesPerCycle > 0) {
        consider(portUnit(ifm_.port), inputBytes / rates_.inputBytesPerCycle, 0, afterFetch, ownStarts);
    }
    for (std::size_t port = 0; port < kPortCount; ++port) {
        const double lastWrite = port == ofm_.port ? written.cycles * perBlock : 0;
        consider(portUnit(port), estimate.portCycles[port], 0, std::max(afterFetch - lastWrite, 0.0));
    }
    const double journeys = roundTrips + fetchCycles + estimate.macCycles + estimate.outputCycles + written.cycles;
    consider(Unit::Latency, journeys / kBlocksInFlight, 0, 0);
    if (rates_.inputBufferBytes > 0) {
        // All the traffic of a port shares its queue of bursts.
        for (int port = 0; port < kPortCount; ++port) {
            const double bursts =
                estimate.portCycles[port] * target_.bytesPerCycle(port) / target_.memoryAt(port).burstBytes;
            estimate.roundTripCycles =
                std::max(estimate.roundTripCycles, target_.roundTripCycles(port, 0, bursts, rates_.inputBufferBytes));
        }
    }
    consider(Unit::Latency, estimate.roundTripCycles, 0, afterFetch);
    estimate.cycles += starts - ownStarts;
    return estimate;
}

Cost Estimator::cost() const {
    const Estimate estimate = with(op_.block.shape);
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

} // namespace carina::npu
