#include "compile/schedule/pass_costs.h"

#include "base/arithmetic.h"
#include "compile/schedule/flat.h"
#include "npu/timing.h"

#include <bit>

namespace carina::compile {
namespace {

// All that the timing of a pass depends on.
struct TimingKey {
    struct Map {
        npu::Shape3 shape;
        int64_t strideY = 0;
        int64_t strideX = 0;
        int64_t strideC = 0;
        int elementBytes = 0;
        int64_t rowBytes = 0;
        int brickedDepth = 0;

        auto operator<=>(const Map&) const = default;
    };

    npu::OpKind kind{};
    npu::Upscale upscale{};
    npu::Accumulator accumulator{};
    npu::Activation::Function function{};
    npu::OperandScaling::Mode operandScaling{};
    npu::WeightFormat weightFormat;
    bool hasOneScale = false;
    bool clamps = false;
    npu::Kernel kernel;
    int padTop = 0;
    int padLeft = 0;
    std::array<bool, 3> broadcasts{};
    std::array<int, 2> resizeStep{}; // along the width, with its unit
    int64_t parameterBytes = 0;      // to within an eighth
    bool sharesWeights = false;
    bool chains = false;
    std::array<Map, 3> maps{}; // by Role

    auto operator<=>(const TimingKey&) const = default;
};

TimingKey timingKeyOf(const Dataflow& flow, StepIndex step, int64_t parameterBytes) {
    const Pass& pass = *flow.pass(step);
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const npu::SecondOperand& second = arithmetic.second;
    const int coarseness = std::max(0, static_cast<int>(std::bit_width(static_cast<uint64_t>(parameterBytes))) - 4);
    TimingKey key{.kind = arithmetic.kind,
                  .upscale = arithmetic.upscale,
                  .accumulator = arithmetic.accumulator,
                  .function = arithmetic.activation.function,
                  .operandScaling = arithmetic.operandScaling.mode,
                  .weightFormat = arithmetic.weightFormat,
                  .hasOneScale = arithmetic.ofmScale.has_value(),
                  .clamps = arithmetic.activation.min > lowestOf(arithmetic.ofm.type) ||
                            arithmetic.activation.max < highestOf(arithmetic.ofm.type),
                  .kernel = arithmetic.kernel,
                  .padTop = pass.padTop,
                  .padLeft = pass.padLeft,
                  .broadcasts = {second.broadcastHeight, second.broadcastWidth, second.broadcastDepth},
                  .resizeStep = {arithmetic.resize.x.step, arithmetic.resize.x.unit},
                  .parameterBytes = parameterBytes >> coarseness << coarseness,
                  .sharesWeights = pass.parameters != kNone && flow.sharesWeights[pass.parameters],
                  .chains = flow.steps[step].chainsInto != kNone};
    for (const Role role : rolesOf(pass)) {
        const View& view = viewOf(pass, role);
        const BufferUse& use = flow.buffers[view.buffer];
        key.maps[static_cast<size_t>(role)] = {view.shape,
                                               view.strideY,
                                               view.strideX,
                                               view.strideC,
                                               elementBytes(pass, role),
                                               use.rowBytes,
                                               use.bricks ? use.bricks->depth : 0};
    }
    return key;
}

} // namespace

PassCosts::PassCosts(const Dataflow& flow)
    : flow_(flow), parameterBytes_(flow.steps.size()), twin_(flow.steps.size()), parts_(flow.steps.size()),
      prices_(flow.steps.size()) {
    std::map<TimingKey, StepIndex> firstOfKind;
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        const Pass* pass = flow.pass(step);
        if (pass == nullptr) {
            continue;
        }
        if (pass->parameters != kNone) {
            parameterBytes_[step] = flow.parameterBytes[flow.weightOwners[pass->parameters]];
        }
        twin_[step] = firstOfKind.try_emplace(timingKeyOf(flow, step, parameterBytes_[step]), step).first->second;
    }
}

const PartCost& PassCosts::of(const PartQuery& query, const Storages& storages) {
    const StepIndex step = twin_[query.step];
    const Pass& pass = *flow_.pass(step);
    PartKey key{query.rows, query.channels, query.weightRegion, query.order, query.crossesSeam};
    for (const Role role : rolesOf(pass)) {
        key.places[static_cast<size_t>(role)] = Place::of(storages[static_cast<size_t>(role)]);
    }
    std::map<PartKey, PartCost>& known = parts_[step];
    if (const auto found = known.find(key); found != known.end()) {
        return found->second;
    }
    // Only what is in the key may count, or a schedule would depend on those that were tried before it.
    Storages unplaced = storages;
    for (Storage& storage : unplaced) {
        storage.address = storage.rollingRows = 0;
    }
    // A stripe from the middle, which has its whole halo.
    int first = (pass.ofm.shape.height - query.rows) / 2;
    first -= canCutAt(pass, first) ? 0 : 1;
    npu::Operation operation = operationFor(flow_, pass, unplaced, {first, first + query.rows}, {0, query.channels});
    const int64_t recordBytes = int64_t{query.channels} * npu::kScaleRecordBytes;
    const npu::Target& target = flow_.options.target;
    if (npu::isTransfer(pass.arithmetic.kind)) {
        return known.emplace(key, PartCost{.cycles = npu::transferCost(transferOf(pass, operation), target).cycles})
            .first->second;
    }
    if (pass.parameters != kNone) {
        const int64_t weightBytes = parameterBytes_[step] * query.channels / pass.ofm.shape.depth - recordBytes;
        operation.weights.region = query.weightRegion;
        operation.scales.region = flow_.sharesWeights[pass.parameters] ? npu::kConstantRegion : query.weightRegion;
        for (int core = 0; core < target.accelerator.cores; ++core) {
            operation.weights.cores[core].sizeBytes = std::max<int64_t>(16, weightBytes / target.accelerator.cores);
            operation.scales.cores[core].sizeBytes = recordBytes / target.accelerator.cores;
        }
    }
    const auto costOf = [&](npu::Operation shaped, bool liesFlat) {
        shaped.block = flow_.family().chooseBlock(shaped, target, query.order);
        const npu::Cost cost = flow_.family().cost(shaped, target);
        return PartCost{shaped.block, cost.cycles, liesFlat,
                        cost.ports[target.portOf(npu::kConstantRegion)].busyCycles};
    };
    PartCost best = costOf(operation, false);
    // The members of a chain have one shape.
    if (flow_.options.optimisations.flatPlanes && !query.crossesSeam && flow_.steps[step].chainsInto == kNone) {
        if (const std::optional<npu::Operation> flat = laidFlat(operation, target.accelerator)) {
            best = std::ranges::min(best, costOf(*flat, true), {}, &PartCost::cycles);
        }
    }
    return known.emplace(key, best).first->second;
}

int PassCosts::directChannels(StepIndex step, int rows, int channels, const Storages& storages) {
    const Pass& pass = *flow_.pass(step);
    const Storage& output = storages[static_cast<size_t>(Role::Ofm)];
    if (pass.arithmetic.kind != npu::OpKind::Convolution || !stagesWeights() || channels <= npu::kBrickDepth ||
        output.bricks || pass.reordersOutput || rows * pass.ofm.shape.width > tuning::kMostNarrowPixels ||
        flow_.steps[twin_[step]].chainsInto != kNone) {
        return channels;
    }
    const PartCost& wide = of({step, rows, channels}, storages);
    if (wide.block.shape.height * wide.block.shape.width >= rows * pass.ofm.shape.width ||
        2 * wide.constantPortCycles < wide.cycles) {
        return channels;
    }
    const int64_t narrow = of({step, rows, tuning::kNarrowChannels}, storages).cycles + tuning::kCommandCycles;
    return narrow * channels / tuning::kNarrowChannels < tuning::kShareToBeat.of(wide.cycles) ? tuning::kNarrowChannels
                                                                                              : channels;
}

const PassPrice& PassCosts::price(StepIndex step, int stripeRows, const StoragePointers& storages) {
    PriceKey key{stripeRows};
    std::ranges::transform(storages, key.places.begin(),
                           [](const Storage* storage) { return storage != nullptr ? Place::of(*storage) : Place{}; });
    auto& known = prices_[twin_[step]];
    if (const auto found = std::ranges::find(known, key, &std::pair<PriceKey, PassPrice>::first);
        found != known.end()) {
        return found->second;
    }
    Storages copies;
    std::ranges::transform(storages, copies.begin(),
                           [](const Storage* storage) { return storage != nullptr ? *storage : Storage{}; });
    return known.emplace_back(key, computePrice(step, stripeRows, copies)).second;
}

PassPrice PassCosts::computePrice(StepIndex step, int stripeRows, const Storages& storages) {
    const Pass& pass = *flow_.pass(step);
    const int height = pass.ofm.shape.height;
    const int64_t stripes = ceilDiv(height, stripeRows);
    const int depth = pass.ofm.shape.depth;
    const int slice = channelsOfTasks(pass, storages);
    const auto total = [&](int weightRegion, int channels) {
        const int64_t stripe = of({step, stripeRows, channels, weightRegion}, storages).cycles * depth / channels;
        // A short last stripe costs about half way between its share and a full one.
        return stripe * (stripes * stripeRows + height) / stripeRows / 2 +
               stripes * ceilDiv(depth, channels) * tuning::kCommandCycles;
    };
    const int64_t direct = total(npu::kConstantRegion, directChannels(step, stripeRows, slice, storages));
    if (pass.parameters == kNone || !stagesWeights()) {
        return {direct, direct, direct};
    }
    const int64_t compute = total(flow_.options.target.stagingRegion(), slice);
    const int64_t transfer = transferCycles(parameterBytes(twin_[step]));
    return {.resident = compute + transfer,
            .restaged = std::max(compute, stripes * transfer) +
                        tuning::kUnhiddenOverlap.of(std::min(compute, stripes * transfer)),
            .direct = direct};
}

int64_t PassCosts::transferCycles(int64_t sizeBytes) const {
    const npu::Target& target = flow_.options.target;
    return npu::transferCost(npu::Dma{.destinationRegion = target.stagingRegion(), .sizeBytes = sizeBytes}, target)
        .cycles;
}

bool PassCosts::stagesWeights() const {
    return flow_.options.target.stagesWeights() && flow_.options.optimisations.weightStaging;
}

} // namespace carina::compile
