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

void addResidents(Workshop& shop, Allocated& result, Memory& sram) {
    const Schedule& schedule = result.schedule;
    std::vector<Range> tasksOfStep(shop.flow.steps.size());
    for (int task = 0; task < countOf(schedule.tasks); ++task) {
        Range& tasks = tasksOfStep[schedule.tasks[task].step];
        tasks = {tasks.count() > 0 ? tasks.begin : task, task + 1};
    }
    std::vector<int> steps;
    for (int step = 0; step < shop.flow.stepCount(); ++step) {
        if (schedule.isResident[step] && tasksOfStep[step].count() > 0) {
            const Pass& pass = *shop.flow.pass(step);
            const PartQuery query{step, schedule.stripeRows[step], pass.ofm.shape.depth,
                                  shop.flow.options.target.stagingRegion()};
            const npu::BlockConfig& block = shop.costs.of(query, sitesOf(pass, schedule)).block;
            result.residents[step] = {shop.constants.request(step, {0, query.channels}, block),
                                      {block.traversal, block.shape.depth}};
            steps.push_back(step);
        }
    }
    shop.constants.encodeRequested(shop.job);
    for (const int step : steps) {
        Resident& resident = result.residents[step];
        sram.add({{{0, shop.constants.chunkBytes(resident.chunk), tasksOfStep[step].begin, tasksOfStep[step].end}}},
                 resident.address);
    }
}

void recordOccupancy(const Memory& sram, Allocated& result) {
    result.liveBytes.resize(result.schedule.tasks.size() + 2);
    for (size_t index = 0; index < sram.blocks.size(); ++index) {
        for (const plan::Piece& piece : sram.blocks[index].pieces) {
            result.occupied.push_back({*sram.addresses[index] + piece.offset, piece.sizeBytes, piece.begin, piece.end});
            result.liveBytes[piece.begin] += piece.sizeBytes;
            result.liveBytes[piece.end] -= piece.sizeBytes;
        }
    }
    std::partial_sum(result.liveBytes.begin(), result.liveBytes.end(), result.liveBytes.begin());
    std::ranges::stable_sort(result.occupied, {}, &Occupied::begin);
}

} // namespace

Allocated allocate(Workshop& shop, Division division) {
    const Dataflow& flow = shop.flow;
    Allocated result{.schedule = expand(flow, division), .residents = std::vector<Resident>(flow.steps.size())};
    result.division = std::move(division);
    Memory sram;
    Memory slowArena;
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        Site& site = result.schedule.sites[buffer];
        if (site.region == npu::kConstantRegion) {
            site.address = shop.constants.bufferAddress(buffer);
        } else if (flow.buffers[buffer].isUsed()) {
            plan::Block block = result.schedule.lifetimes[buffer];
            block.alignment = flow.buffers[buffer].isShared ? flow.options.tensorAlignmentBytes : plan::kAlignment;
            (site.region == flow.options.target.stagingRegion() ? sram : slowArena).add(std::move(block), site.address);
        }
    }
    addResidents(shop, result, sram);
    result.sramBytes = sram.settle();
    result.slowArenaBytes = slowArena.settle();
    recordOccupancy(sram, result);
    return result;
}

} // namespace carina::compile
