#include "compile/schedule/parts.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <bit>

namespace carina::compile {
namespace {

// With room to spare a layer is still cut, so that it can start before all its weights have come. Smaller slices than
// this would only add commands.
constexpr int64_t kSmallestUsefulSliceBytes = int64_t{6} * 1024;
// Slices that fit most budgets are encoded only once.
constexpr int64_t kLargestUsefulSliceBytes = int64_t{24} * 1024;
constexpr int kUsefulSlices = 8;

struct Slicing {
    int channels = 0;
    npu::WeightOrder order;
};

class Slicer {
public:
    Slicer(Workshop& shop, const Schedule& schedule, int step, int64_t roomBytes)
        : shop_(shop), step_(step), pass_(*shop.flow.pass(step)), sites_(sitesOf(pass_, schedule)),
          rows_(schedule.stripeRows[step]), depth_(pass_.ofm.shape.depth), sizeBytes_(shop.costs.parameterBytes(step)),
          roomBytes_(roomBytes) {}

    [[nodiscard]] Slicing choose() const {
        if (!shop_.costs.stagesWeights() || bytesOf(npu::kBrickDepth) > roomBytes_) {
            return slicing(depth_, npu::kConstantRegion);
        }
        const int region = shop_.flow.options.target.stagingRegion();
        const int blockDepth = cost(depth_, region).block.shape.depth;
        // Two slices must fit, one in use and one arriving, in SRAM that is idle but not in one piece.
        const int fitting = sizeBytes_ * 5 / 4 <= roomBytes_ ? depth_ : channelsIn(roomBytes_ * 2 / 5);
        if (fitting < std::min(depth_, blockDepth)) {
            const int channels =
                std::max(npu::kBrickDepth, static_cast<int>(std::bit_floor(static_cast<unsigned>(fitting))));
            return isFasterDirect(channels, region) ? slicing(depth_, npu::kConstantRegion) : slicing(channels, region);
        }
        const int step = roundUp(blockDepth, npu::kBrickDepth);
        const int useful =
            channelsIn(std::clamp(sizeBytes_ / kUsefulSlices, kSmallestUsefulSliceBytes, kLargestUsefulSliceBytes));
        int channels = std::max(step, useful / step * step);
        while (channels > std::max(step, fitting)) {
            channels = std::max(step, channels / 2 / step * step);
        }
        return {std::min(channels, depth_), slicing(depth_, region).order};
    }

private:
    [[nodiscard]] int64_t bytesOf(int channels) const { return sizeBytes_ * std::min(channels, depth_) / depth_; }
    [[nodiscard]] int channelsIn(int64_t sizeBytes) const {
        return static_cast<int>(std::min<int64_t>(depth_, sizeBytes * depth_ / sizeBytes_));
    }

    [[nodiscard]] const PartCost& cost(int channels, int weightRegion) const {
        return shop_.costs.of({step_, rows_, std::min(channels, depth_), weightRegion}, sites_);
    }

    [[nodiscard]] Slicing slicing(int channels, int weightRegion) const {
        const npu::BlockConfig& block = cost(channels, weightRegion).block;
        return {std::min(channels, depth_), {block.traversal, block.shape.depth}};
    }

    [[nodiscard]] bool isFasterDirect(int channels, int region) const {
        const int64_t compute = cost(channels, region).cycles;
        const int64_t transfer = shop_.costs.transferCycles(bytesOf(channels));
        const int64_t slice = 2 * bytesOf(channels) <= roomBytes_ ? std::max(compute, transfer) : compute + transfer;
        return cost(depth_, npu::kConstantRegion).cycles <= slice * depth_ / std::min(channels, depth_);
    }

    Workshop& shop_;
    int step_;
    const Pass& pass_;
    Sites sites_;
    int rows_;
    int depth_;
    int64_t sizeBytes_;
    int64_t roomBytes_;
};

} // namespace

std::vector<Part> cutIntoParts(Workshop& shop, const Allocated& allocated, int64_t sramBytes) {
    const Dataflow& flow = shop.flow;
    const Schedule& schedule = allocated.schedule;
    // Passes that share weights are cut alike, for the one with the least room, so that flash holds one copy.
    std::vector<int64_t> roomBytes(flow.lowered.parameters.size(), sramBytes);
    for (int task = 0; task < countOf(schedule.tasks); ++task) {
        if (const Pass* pass = flow.pass(schedule.tasks[task].step); pass != nullptr && pass->parameters != kNone) {
            int64_t& room = roomBytes[flow.weightOwners[pass->parameters]];
            room = std::min(room, sramBytes - allocated.liveBytes[task]);
        }
    }
    std::vector<Slicing> slicings(roomBytes.size());
    std::vector<Part> parts;
    for (int task = 0; task < countOf(schedule.tasks); ++task) {
        const int step = schedule.tasks[task].step;
        const Pass* pass = flow.pass(step);
        const int depth = pass != nullptr ? pass->ofm.shape.depth : 0;
        if (pass == nullptr || pass->parameters == kNone) {
            parts.push_back({task, {0, depth}});
        } else if (const Resident& resident = allocated.residents[step]; resident.chunk != kNone) {
            parts.push_back(
                {task, {0, depth}, resident.chunk, resident.order, shop.constants.requestRecords(step, {0, depth})});
        } else {
            const int owner = flow.weightOwners[pass->parameters];
            Slicing& slicing = slicings[owner];
            if (slicing.channels == 0) {
                slicing = Slicer(shop, schedule, step, roomBytes[owner]).choose();
            }
            const npu::BlockConfig block{.shape = {1, 1, slicing.order.blockDepth},
                                         .traversal = slicing.order.traversal};
            for (int first = 0; first < depth; first += slicing.channels) {
                const Range channels{first, std::min(depth, first + slicing.channels)};
                parts.push_back({task, channels, shop.constants.request(step, channels, block), slicing.order,
                                 shop.constants.requestRecords(step, channels)});
            }
        }
    }
    shop.constants.encodeRequested(shop.job);
    return parts;
}

} // namespace carina::compile
