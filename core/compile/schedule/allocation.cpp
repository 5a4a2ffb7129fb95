#include "compile/schedule/allocation.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {
namespace {

// The blocks of one memory, and where each one's address goes.
struct Memory {
    std::vector<plan::Block> blocks;
    std::vector<int64_t*> addresses;

    void add(plan::Block block, int64_t& address) {
        blocks.push_back(std::move(block));
        addresses.push_back(&address);
    }

    [[nodiscard]] int64_t settle() const {
        const plan::Plan plan = plan::planArena(blocks);
        for (size_t index = 0; index < blocks.size(); ++index) {
            *addresses[index] = plan.offsets[index];
        }
        return plan.sizeBytes;
    }
};

void addResidents(Context& context, Allocated& result, Memory& sram) {
    const Schedule& schedule = result.schedule;
    std::vector<Range> tasksOfStep(context.flow.steps.size());
    for (TaskIndex task{0}; task < countOf(schedule.tasks); ++task) {
        Range& tasks = tasksOfStep[schedule.tasks[task].step];
        tasks = {tasks.count() > 0 ? tasks.begin : task, task + 1};
    }
    std::vector<StepIndex> steps;
    for (StepIndex step{0}; step < context.flow.stepCount(); ++step) {
        if (schedule.isResident[step] && tasksOfStep[step].count() > 0) {
            const Pass& pass = *context.flow.pass(step);
            const PartQuery query{step, schedule.stripeRows[step], pass.ofm.shape.depth,
                                  context.flow.options.target.stagingRegion()};
            const npu::BlockConfig& block = context.costs.of(query, storagesOf(pass, schedule)).block;
            result.residents[step] = {context.constants.request(step, {0, query.channels}, block), block.order()};
            steps.push_back(step);
        }
    }
    context.constants.encodeRequested(context.job);
    for (const StepIndex step : steps) {
        Resident& resident = result.residents[step];
        sram.add({{{0, context.constants.chunkBytes(resident.chunk), tasksOfStep[step].begin, tasksOfStep[step].end}}},
                 resident.address);
    }
}

void recordOccupancy(const Memory& sram, Allocated& result) {
    result.liveBytes.resize(result.schedule.tasks.size() + 2);
    for (size_t index = 0; index < sram.blocks.size(); ++index) {
        for (const plan::Piece& piece : sram.blocks[index].pieces) {
            result.occupied.push_back({*sram.addresses[index] + piece.offset, piece.sizeBytes, piece.begin, piece.end});
            result.liveBytes[TaskIndex(piece.begin)] += piece.sizeBytes;
            result.liveBytes[TaskIndex(piece.end)] -= piece.sizeBytes;
        }
    }
    std::partial_sum(result.liveBytes.begin(), result.liveBytes.end(), result.liveBytes.begin());
    std::ranges::stable_sort(result.occupied, {}, &Occupied::begin);
}

} // namespace

Allocated allocate(Context& context, Division division) {
    const Dataflow& flow = context.flow;
    Allocated result{.schedule = expand(flow, division), .residents = ListBy<StepIndex, Resident>(flow.steps.size())};
    result.division = std::move(division);
    Memory sram;
    Memory slowArena;
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        Storage& storage = result.schedule.storages[buffer];
        if (storage.region == npu::kConstantRegion) {
            storage.address = context.constants.bufferAddress(buffer);
        } else if (flow.buffers[buffer].isUsed()) {
            plan::Block block = result.schedule.lifetimes[buffer];
            block.alignment = flow.buffers[buffer].isShared ? flow.options.tensorAlignmentBytes : plan::kAlignment;
            (storage.region == flow.options.target.stagingRegion() ? sram : slowArena)
                .add(std::move(block), storage.address);
        }
    }
    addResidents(context, result, sram);
    result.sramBytes = sram.settle();
    result.slowArenaBytes = slowArena.settle();
    recordOccupancy(sram, result);
    return result;
}

} // namespace carina::compile
