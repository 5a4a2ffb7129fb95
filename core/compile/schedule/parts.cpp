#include "compile/schedule/parts.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <bit>

namespace carina::compile {
namespace {

struct Slicing {
    int channels = 0;
    npu::WeightOrder order;
};

class Slicer {
public:
    Slicer(Context& context, const Schedule& schedule, StepIndex step, int64_t roomBytes)
        : context_(context), step_(step), pass_(*context.flow.pass(step)), storages_(storagesOf(pass_, schedule)),
          rows_(schedule.stripeRows[step]), depth_(channelsOfTasks(pass_, storages_)),
          sizeBytes_(std::max<int64_t>(1, context.costs.parameterBytes(step) * depth_ / pass_.ofm.shape.depth)),
          roomBytes_(roomBytes) {}

    [[nodiscard]] Slicing choose() const {
        if (!context_.costs.stagesWeights() || bytesOf(npu::kBrickDepth) > roomBytes_) {
            return direct();
        }
        const int region = context_.flow.options.target.stagingRegion();
        const int blockDepth = cost(depth_, region).block.shape.depth;
        const int fitting = tuning::kRoomForWholeLayer.of(sizeBytes_) <= roomBytes_
                                ? depth_
                                : channelsIn(tuning::kSliceShareOfRoom.of(roomBytes_));
        if (fitting < std::min(depth_, blockDepth)) {
            const int channels =
                std::max(npu::kBrickDepth, static_cast<int>(std::bit_floor(static_cast<unsigned>(fitting))));
            return isFasterDirect(channels, region) ? direct() : slicing(channels, region);
        }
        const int unit = roundUp(blockDepth, npu::kBrickDepth);
        const int useful = channelsIn(std::clamp(sizeBytes_ / tuning::kUsefulSlices, tuning::kSmallestUsefulSliceBytes,
                                                 tuning::kLargestUsefulSliceBytes));
        int channels = std::max(unit, useful / unit * unit);
        while (channels > std::max(unit, fitting)) {
            channels = std::max(unit, channels / 2 / unit * unit);
        }
        return {std::min(channels, depth_), slicing(depth_, region).order};
    }

private:
    [[nodiscard]] int64_t bytesOf(int channels) const { return sizeBytes_ * std::min(channels, depth_) / depth_; }
    [[nodiscard]] int channelsIn(int64_t sizeBytes) const {
        return static_cast<int>(std::min<int64_t>(depth_, sizeBytes * depth_ / sizeBytes_));
    }

    [[nodiscard]] const PartCost& cost(int channels, int weightRegion) const {
        return context_.costs.of({step_, rows_, std::min(channels, depth_), weightRegion}, storages_);
    }

    [[nodiscard]] Slicing slicing(int channels, int weightRegion) const {
        const npu::BlockConfig& block = cost(channels, weightRegion).block;
        return {std::min(channels, depth_), block.order()};
    }

    [[nodiscard]] Slicing direct() const {
        return slicing(context_.costs.directChannels(step_, rows_, depth_, storages_), npu::kConstantRegion);
    }

    [[nodiscard]] bool isFasterDirect(int channels, int region) const {
        const int64_t compute = cost(channels, region).cycles;
        const int64_t transfer = context_.costs.transferCycles(bytesOf(channels));
        const int64_t slice = 2 * bytesOf(channels) <= roomBytes_ ? std::max(compute, transfer) : compute + transfer;
        const int unstaged = direct().channels;
        return cost(unstaged, npu::kConstantRegion).cycles * depth_ / unstaged <=
               slice * depth_ / std::min(channels, depth_);
    }

    Context& context_;
    StepIndex step_;
    const Pass& pass_;
    Storages storages_;
    int rows_;
    int depth_;
    int64_t sizeBytes_;
    int64_t roomBytes_;
};

} // namespace

ListBy<PartIndex, Part> cutIntoParts(Context& context, const Allocated& allocated, int64_t sramBytes) {
    const Dataflow& flow = context.flow;
    const Schedule& schedule = allocated.schedule;
    // Passes that share weights are cut alike, for the one with the least room, so that flash holds one copy.
    std::vector<int64_t> roomBytes(flow.lowered.parameters.size(), sramBytes);
    for (TaskIndex task{0}; task < countOf(schedule.tasks); ++task) {
        if (const Pass* pass = flow.pass(schedule.tasks[task].step); pass != nullptr && pass->parameters != kNone) {
            int64_t& room = roomBytes[flow.weightOwners[pass->parameters]];
            room = std::min(room, sramBytes - allocated.liveBytes[task]);
        }
    }
    std::vector<Slicing> slicings(roomBytes.size());
    ListBy<PartIndex, Part> parts;
    for (TaskIndex task{0}; task < countOf(schedule.tasks); ++task) {
        const StepIndex step = schedule.tasks[task].step;
        const Pass* pass = flow.pass(step);
        const Range all = schedule.tasks[task].channels;
        if (pass == nullptr || pass->parameters == kNone) {
            parts.push_back({task, all});
        } else if (const Resident& resident = allocated.residents[step]; resident.chunk != kNone) {
            parts.push_back({task, all, resident.chunk, resident.order, context.constants.requestRecords(step, all)});
        } else {
            const int owner = flow.weightOwners[pass->parameters];
            Slicing& slicing = slicings[owner];
            if (slicing.channels == 0) {
                slicing = Slicer(context, schedule, step, roomBytes[owner]).choose();
            }
            const auto block = npu::BlockConfig::of(slicing.order);
            for (int first = all.begin; first < all.end; first += slicing.channels) {
                const Range channels{first, std::min(all.end, first + slicing.channels)};
                parts.push_back({task, channels, context.constants.request(step, channels, block), slicing.order,
                                 context.constants.requestRecords(step, channels)});
            }
        }
    }
    context.constants.encodeRequested(context.job);
    return parts;
}

} // namespace carina::compile
