#include "compile/emit/memory_map.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {
namespace {

Location sourceOf(const Step& step) {
    const auto* pass = std::get_if<Pass>(&step.work);
    if (pass == nullptr) {
        return {step.subgraph, std::get<CpuOperator>(step.work).source};
    }
    return {step.subgraph, pass->sources.empty() ? kNone : pass->sources.front()};
}

std::vector<MemoryStep> listSteps(const Dataflow& flow, const Program& program) {
    std::vector<MemoryStep> steps;
    for (const Part& part : program.parts) {
        const Task& task = program.allocated->schedule.tasks[part.task];
        const Pass* pass = flow.pass(task.step);
        steps.push_back({sourceOf(flow.lowered.steps[task.step]), pass != nullptr, task.rows.begin, task.rows.count(),
                         pass != nullptr ? pass->ofm.shape.height : 0});
    }
    int next = 0;
    int64_t elapsed = 0;
    for (const SegmentCode& code : program.segments) {
        if (code.stream.empty()) {
            steps[next].startCycle = steps[next].endCycle = elapsed;
            ++next;
        }
        auto part = code.parts.begin();
        int64_t endCycle = elapsed;
        for (size_t command = 0; command < code.stream.size(); ++command) {
            const auto* operation = std::get_if<npu::Operation>(&code.stream[command]);
            const auto* transfer = std::get_if<npu::Dma>(&code.stream[command]);
            if (operation == nullptr && (transfer == nullptr || !transfer->repeats.indices)) {
                continue;
            }
            // A chain's time is that of its first member.
            const bool follows = operation != nullptr && operation->continuesChain();
            const npu::TimelineEntry& entry = code.timeline.entries[command];
            steps[*part].startCycle = follows ? endCycle : elapsed + entry.startCycle;
            steps[*part].endCycle = endCycle = follows ? endCycle : elapsed + entry.endCycle;
            next = *part + 1;
            ++part;
        }
        elapsed += code.timeline.totalCycles;
    }
    return steps;
}

Allocation::Kind kindOf(const Buffer& buffer, const Storage& storage) {
    if (buffer.isState) {
        return Allocation::Kind::State;
    }
    if (storage.rollingRows > 0) {
        return Allocation::Kind::RollingBuffer;
    }
    return buffer.origin.tensor >= 0 ? Allocation::Kind::Tensor : Allocation::Kind::Temporary;
}

void addFeatureMaps(const Dataflow& flow, const Program& program, MemoryMap& map) {
    const Schedule& schedule = program.allocated->schedule;
    const std::vector<PartIndex> firstParts = firstPartsOfTasks(program.parts);
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        const Storage& storage = schedule.storages[buffer];
        Allocation allocation{.kind = kindOf(flow.lowered.buffers[buffer], storage),
                              .inFastScratch = storage.region == npu::kFastScratchRegion,
                              .source = flow.lowered.buffers[buffer].origin,
                              .address = storage.address,
                              .sizeBytes =
                                  storage.rollingRows > 0 ? storage.rollingRows * storage.rowBytes : storage.sizeBytes,
                              .pieces = schedule.lifetimes[buffer].pieces};
        if (storage.bricks && storage.sliceChannels == 0) {
            allocation.paddingBytes =
                allocation.sizeBytes / storage.rowBytes * (storage.rowBytes - flow.buffers[buffer].rowBytes);
        }
        for (plan::Piece& piece : allocation.pieces) {
            piece.begin = firstParts[piece.begin];
            piece.end = firstParts[piece.end];
        }
        if (!allocation.pieces.empty()) {
            map.allocations.push_back(std::move(allocation));
        }
    }
}

void addStagedWeights(const Context& context, const Program& program, MemoryMap& map) {
    for (PartIndex part{0}; part < countOf(program.parts); ++part) {
        const Supply& supply = program.supplies[part];
        if (supply.weightsBefore && supply.address) {
            const int64_t sizeBytes = context.constants.chunkBytes(program.parts[part].chunk);
            map.allocations.push_back({.kind = Allocation::Kind::StagedWeights,
                                       .inFastScratch = context.flow.options.target.hasFastScratch(),
                                       .source = map.steps[part].source,
                                       .address = *supply.address,
                                       .sizeBytes = sizeBytes,
                                       .pieces = {{0, sizeBytes, *supply.weightsBefore, supply.lastUse + 1}}});
        }
    }
}

void checkMemory(const MemoryMap& map, bool fastScratch, int64_t sizeBytes) {
    std::vector<plan::Block> blocks;
    plan::Plan plan{.sizeBytes = sizeBytes};
    for (const Allocation& allocation : map.allocations) {
        if (allocation.inFastScratch == fastScratch) {
            blocks.push_back({allocation.pieces});
            plan.offsets.push_back(allocation.address);
        }
    }
    expect(plan::checkPlan(blocks, plan).empty(), "no two live allocations share bytes");
}

void findPeak(MemoryMap& map) {
    const bool fastScratch = std::ranges::any_of(map.allocations, &Allocation::inFastScratch);
    std::vector<int64_t> live(map.steps.size() + 1);
    for (const Allocation& allocation : map.allocations) {
        for (const plan::Piece& piece : allocation.pieces) {
            const int64_t sizeBytes = allocation.inFastScratch == fastScratch ? piece.sizeBytes : 0;
            live[piece.begin] += sizeBytes;
            live[piece.end] -= sizeBytes;
        }
    }
    std::partial_sum(live.begin(), live.end(), live.begin());
    map.peakStep = static_cast<int>(std::ranges::max_element(live) - live.begin());
    map.peakLiveBytes = live[map.peakStep];
}

} // namespace

MemoryMap mapMemory(const Context& context, const Program& program) {
    MemoryMap map{.steps = listSteps(context.flow, program)};
    if (map.steps.empty()) {
        return map;
    }
    addFeatureMaps(context.flow, program, map);
    addStagedWeights(context, program, map);
    const bool hasCache = context.flow.options.target.hasFastScratch();
    checkMemory(map, hasCache, program.sramBytes);
    if (hasCache) {
        checkMemory(map, false, program.allocated->slowArenaBytes);
    }
    findPeak(map);
    return map;
}

} // namespace carina::compile
