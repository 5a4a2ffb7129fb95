#include "compile/schedule/pass_costs.h"

#include "base/arithmetic.h"
#include "npu/timing.h"

#include <bit>
#include <cmath>

namespace carina::compile {
namespace {

// What one more operation costs in flash and in fetching its commands, put in cycles.
constexpr int64_t kCommandCycles = 100;
constexpr int kSamples = 1024;
// What the format spends beyond the entropy of the weights.
constexpr double kCodingOverhead = 1.08;
constexpr double kBitsPerPaddingZero = 0.25;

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
    const npu::WeightView& view = parameters.weights;
    const bool isDepthwise = pass.arithmetic.kind == npu::OpKind::Depthwise;
    const int64_t inputs = isDepthwise ? 1 : pass.ifm.shape.depth;
    const int64_t outputs = pass.ofm.shape.depth;
    const int64_t taps = int64_t{kernel.height} * kernel.width;
    const int64_t count = outputs * taps * inputs;
    const int samples = static_cast<int>(std::min<int64_t>(count, kSamples));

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
    const double bits = static_cast<double>(count) * entropyBits(counts, samples) * kCodingOverhead +
                        static_cast<double>(padded) * kBitsPerPaddingZero;
    return roundUp(static_cast<int64_t>(bits / 8) + 32 + outputs * npu::kScaleRecordBytes, npu::kAlignmentBytes);
}

// All that the timing of a pass depends on, with the size of its weights to within an eighth.
std::vector<int64_t> timingSignature(const Dataflow& flow, const Pass& pass, int64_t parameterBytes) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const npu::Kernel& kernel = arithmetic.kernel;
    const npu::SecondOperand& second = arithmetic.second;
    const bool clamps = arithmetic.activation.min > npu::lowestOf(arithmetic.ofm.type) ||
                        arithmetic.activation.max < npu::highestOf(arithmetic.ofm.type);
    const int coarseness = std::max(0, static_cast<int>(std::bit_width(static_cast<uint64_t>(parameterBytes))) - 4);
    std::vector<int64_t> signature{static_cast<int>(arithmetic.kind),
                                   static_cast<int>(arithmetic.upscale),
                                   static_cast<int>(arithmetic.accumulator),
                                   static_cast<int>(arithmetic.activation.function),
                                   static_cast<int>(arithmetic.operandScaling.mode),
                                   arithmetic.ofmScale ? 1 : 0,
                                   clamps ? 1 : 0,
                                   kernel.height,
                                   kernel.width,
                                   kernel.strideY,
                                   kernel.strideX,
                                   kernel.dilationY,
                                   kernel.dilationX,
                                   pass.padTop,
                                   pass.padLeft,
                                   second.broadcastHeight ? 1 : 0,
                                   second.broadcastWidth ? 1 : 0,
                                   second.broadcastDepth ? 1 : 0,
                                   parameterBytes >> coarseness << coarseness,
                                   pass.parameters != kNone && flow.sharesWeights[pass.parameters] ? 1 : 0};
    for (const Role role : rolesOf(pass)) {
        const View& view = viewOf(pass, role);
        const BufferUse& use = flow.buffers[view.buffer];
        signature.insert(signature.end(),
                         {view.shape.height, view.shape.width, view.shape.depth, view.strideY, view.strideX,
                          elementBytes(pass, role), use.rowBytes, use.bricks ? use.bricks->depth : 0});
    }
    return signature;
}

} // namespace

PassCosts::PassCosts(const Dataflow& flow)
    : flow_(flow), parameterBytes_(flow.steps.size()), twin_(flow.steps.size()), prices_(flow.steps.size()) {
    std::vector<int64_t> estimates(flow.lowered.parameters.size());
    std::map<std::vector<int64_t>, int> firstOfKind;
    for (int step = 0; step < flow.stepCount(); ++step) {
        const Pass* pass = flow.pass(step);
        if (pass == nullptr) {
            continue;
        }
        if (pass->parameters != kNone) {
            int64_t& estimate = estimates[flow.weightOwners[pass->parameters]];
            estimate =
                estimate > 0 ? estimate : estimateParameterBytes(*pass, flow.lowered.parameters[pass->parameters]);
            parameterBytes_[step] = estimate;
        }
        twin_[step] = firstOfKind.try_emplace(timingSignature(flow, *pass, parameterBytes_[step]), step).first->second;
    }
}

const PartCost& PassCosts::of(const PartQuery& query, const Sites& sites) {
    const int step = twin_[query.step];
    const Pass& pass = *flow_.pass(step);
    uint64_t settings = query.order ? query.order->blockDepth * 2 + static_cast<int>(query.order->traversal) : 0;
    settings = settings * 4 + query.weightRegion;
    for (const Role role : rolesOf(pass)) {
        const Site& site = sites[static_cast<size_t>(role)];
        settings = settings * 8 + static_cast<uint64_t>(site.region) * 2 + (site.bricks ? 1 : 0);
    }
    const Key key{static_cast<uint64_t>(step) << 32U | settings,
                  static_cast<uint64_t>(query.rows) << 32U | query.channels};
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }

    // Only what is in the key may count, or a schedule would depend on those that were tried before it.
    Sites unplaced = sites;
    for (Site& site : unplaced) {
        site.address = site.rollingRows = 0;
    }
    // A stripe from the middle, which has its whole halo.
    int first = (pass.ofm.shape.height - query.rows) / 2;
    first -= canCutAt(pass, first) ? 0 : 1;
    npu::Operation operation = operationFor(flow_, pass, unplaced, {first, first + query.rows}, {0, query.channels});
    const int64_t recordBytes = int64_t{query.channels} * npu::kScaleRecordBytes;
    const npu::Target& target = flow_.options.target;
    if (pass.parameters != kNone) {
        const int64_t weightBytes = parameterBytes_[step] * query.channels / pass.ofm.shape.depth - recordBytes;
        operation.weights.region = query.weightRegion;
        operation.scales.region = flow_.sharesWeights[pass.parameters] ? npu::kConstantRegion : query.weightRegion;
        for (int core = 0; core < target.accelerator.cores; ++core) {
            operation.weights.cores[core].sizeBytes = std::max<int64_t>(16, weightBytes / target.accelerator.cores);
            operation.scales.cores[core].sizeBytes = recordBytes / target.accelerator.cores;
        }
    }
    operation.block = npu::chooseBlock(operation, target, query.order);
    const npu::Cost cost = npu::cost(operation, target);
    const int64_t constantPortCycles = cost.ports[target.portOf(npu::kConstantRegion)].busyCycles;
    return known_.emplace(key, PartCost{operation.block, cost.cycles, constantPortCycles}).first->second;
}

const PassPrice& PassCosts::price(int step, int stripeRows, const SitePointers& sites) {
    int key = stripeRows;
    for (const Site* site : sites) {
        key = key * 8 + (site != nullptr ? site->region * 2 + (site->bricks ? 1 : 0) : 0);
    }
    auto& known = prices_[twin_[step]];
    if (const auto found = std::ranges::find(known, key, &std::pair<int, PassPrice>::first); found != known.end()) {
        return found->second;
    }
    Sites copies;
    std::ranges::transform(sites, copies.begin(), [](const Site* site) { return site != nullptr ? *site : Site{}; });
    return known.emplace_back(key, computePrice(step, stripeRows, copies)).second;
}

PassPrice PassCosts::computePrice(int step, int stripeRows, const Sites& sites) {
    const Pass& pass = *flow_.pass(step);
    const int height = pass.ofm.shape.height;
    const int64_t stripes = ceilDiv(height, stripeRows);
    const auto total = [&](int weightRegion) {
        const int64_t stripe = of({step, stripeRows, pass.ofm.shape.depth, weightRegion}, sites).cycles;
        // A short last stripe costs about half way between its share and a full one.
        return stripe * (stripes * stripeRows + height) / stripeRows / 2 + stripes * kCommandCycles;
    };
    const int64_t direct = total(npu::kConstantRegion);
    if (pass.parameters == kNone || !stagesWeights()) {
        return {direct, direct, direct};
    }
    // Transfers hide behind other work, though seldom wholly.
    const int64_t compute = total(flow_.options.target.stagingRegion());
    const int64_t transfer = transferCycles(parameterBytes(twin_[step]));
    return {.resident = compute + transfer * 3 / 4,
            .restaged = std::max(compute, stripes * transfer) + std::min(compute, stripes * transfer) / 4,
            .direct = direct};
}

int64_t PassCosts::transferCycles(int64_t sizeBytes) const {
    const npu::Target& target = flow_.options.target;
    return npu::cost(npu::Dma{.destinationRegion = target.stagingRegion(), .sizeBytes = sizeBytes}, target).cycles;
}

bool PassCosts::stagesWeights() const {
    return flow_.options.target.stagesWeights() && flow_.options.optimisations.weightStaging;
}

} // namespace carina::compile
