#include "compile/schedule/program.h"

#include "base/arithmetic.h"
#include "compile/schedule/chains.h"
#include "compile/schedule/flat.h"
#include "npu/synchronise.h"

#include <algorithm>

namespace carina::compile {
namespace {

class ProgramBuilder {
public:
    ProgramBuilder(Context& context, Program& program)
        : context_(context), flow_(context.flow), target_(flow_.options.target), program_(program),
          allocated_(*program.allocated), schedule_(allocated_.schedule) {}

    void build(int64_t sramBytes) {
        program_.parts = cutIntoParts(context_, allocated_, sramBytes);
        layOutFlash();
        describeParts();
        const StagingRoom room{allocated_.sramBytes, sramBytes,
                               flow_.options.optimisations.prefetch ? tuning::kPrefetchLookAhead : 1};
        program_.supplies = stageWeights(demands_, occupiedByPart(), room);
        program_.sramBytes = allocated_.sramBytes;
        writeStreams();
        for (SegmentCode& code : program_.segments) {
            if (!code.stream.empty()) {
                context_.job.checkCancelled();
                code.stream =
                    npu::synchronise(std::move(code.stream), target_.accelerator, flow_.options.maxBlockDependency);
                code.timeline = npu::timeline(code.stream, target_);
                program_.cycles += code.timeline.totalCycles;
            }
        }
    }

private:
    struct TableUse {
        int slot = 0;
        std::optional<npu::Dma> load;
    };

    [[nodiscard]] const Task& taskOf(PartIndex part) const { return schedule_.tasks[program_.parts[part].task]; }
    [[nodiscard]] int segmentOf(PartIndex part) const { return flow_.steps[taskOf(part).step].segment; }

    void layOutFlash() {
        chunkAddresses_.assign(context_.constants.chunkCount(), -1);
        program_.constantBytes = context_.constants.firstChunkAddress();
        for (const Part& part : program_.parts) {
            for (const ChunkIndex chunk : {part.chunk, part.recordChunk}) {
                if (chunk != kNone && chunkAddresses_[chunk] < 0) {
                    chunkAddresses_[chunk] = program_.constantBytes;
                    program_.constantBytes += context_.constants.chunkBytes(chunk);
                    program_.chunks.push_back(chunk);
                }
            }
        }
    }

    [[nodiscard]] const PartCost& costOf(PartIndex index, int weightRegion) const {
        const Part& part = program_.parts[index];
        const Task& task = taskOf(index);
        return context_.costs.of(
            {task.step, task.rows.count(), part.channels.count(), weightRegion, part.order, task.crossesSeam},
            storagesOf(*flow_.pass(task.step), schedule_));
    }

    void describeParts() {
        demands_.resize(program_.parts.size());
        tables_.resize(program_.parts.size());
        for (PartIndex index{0}; index < countOf(program_.parts); ++index) {
            Demand& demand = demands_[index];
            demand.opensCall = index == 0 || segmentOf(index) != segmentOf(index - 1);
            if (demand.opensCall) {
                tableLoader_ = npu::TableLoader(target_.accelerator);
            }
            if (const Pass* pass = flow_.pass(taskOf(index).step)) {
                describeWeights(index, demand);
                describeTable(index, *pass, demand);
            }
        }
    }

    void describeWeights(PartIndex index, Demand& demand) {
        const ChunkIndex chunk = program_.parts[index].chunk;
        const Resident& resident = allocated_.residents[taskOf(index).step];
        if (resident.chunk != kNone) {
            demand.reservedAddress = resident.address;
        } else {
            const PartCost& direct = costOf(index, npu::kConstantRegion);
            demand.directCycles = direct.cycles;
            demand.directFlashCycles = direct.constantPortCycles;
        }
        if (chunk != kNone && context_.costs.stagesWeights()) {
            demand.weights = {chunk, resident.chunk != kNone ? taskOf(index).step : StepIndex(kNone)};
            demand.sizeBytes = context_.constants.chunkBytes(chunk);
            demand.stagedCycles = costOf(index, target_.stagingRegion()).cycles;
            demand.transferCycles = context_.costs.transferCycles(demand.sizeBytes);
        }
    }

    void describeTable(PartIndex index, const Pass& pass, Demand& demand) {
        npu::Operation operation{.arithmetic = pass.arithmetic};
        const auto load =
            tableLoader_.prepare(operation, pass.table != kNone ? context_.constants.tableAddress(pass.table) : 0);
        tables_[index] = {operation.arithmetic.activation.tableSlot, load};
        if (pass.table == kNone) {
            if (target_.accelerator.sharesTableBanks()) {
                lastSlotUses_.fill(index);
            }
            return;
        }
        const auto slots =
            std::span(lastSlotUses_).subspan(tables_[index].slot, pass.arithmetic.tableBytes() / npu::kTableSlotBytes);
        if (load) {
            demand.tableFreeAfter = std::ranges::max(slots);
            demand.tableCycles = npu::transferCost(*load, target_).cycles;
        }
        std::ranges::fill(slots, index);
    }

    [[nodiscard]] std::vector<Occupied> occupiedByPart() const {
        std::vector<PartIndex> firstParts = firstPartsOfTasks(program_.parts);
        firstParts.push_back(firstParts.back() + 1); // a model with no steps still has a moment
        std::vector<Occupied> occupied = allocated_.occupied;
        for (Occupied& piece : occupied) {
            piece.begin = firstParts[piece.begin];
            piece.end = firstParts[piece.end];
        }
        return occupied;
    }

    [[nodiscard]] npu::Operation operationOf(PartIndex index, Range channels) const {
        const Part& part = program_.parts[index];
        const Task& task = taskOf(index);
        const Pass& pass = *flow_.pass(task.step);
        const std::optional<int64_t> staged = program_.supplies[index].address;
        const int weightRegion = staged ? target_.stagingRegion() : npu::kConstantRegion;
        npu::Operation operation = operationFor(flow_, pass, storagesOf(pass, schedule_), task.rows, channels);
        const PartCost& cost = costOf(index, weightRegion);
        if (cost.liesFlat) {
            operation = laidFlat(operation, target_.accelerator).value();
        }
        operation.block = cost.block;
        operation.arithmetic.activation.tableSlot = tables_[index].slot;
        operation.tag = task.step;
        if (part.chunk != kNone) {
            context_.constants.chunk(part.chunk)
                .attach(operation, weightRegion, staged.value_or(chunkAddresses_[part.chunk]));
        }
        if (part.recordChunk != kNone) {
            const npu::ParameterStreams weights = operation.weights;
            context_.constants.chunk(part.recordChunk)
                .attach(operation, npu::kConstantRegion, chunkAddresses_[part.recordChunk]);
            operation.weights = weights;
        }
        return operation;
    }

    // Every transfer, with the part that it goes in front of, in order.
    std::vector<std::pair<PartIndex, npu::Dma>> listTransfers() {
        std::vector<std::pair<PartIndex, npu::Dma>> transfers;
        for (PartIndex index{0}; index < countOf(program_.parts); ++index) {
            const Supply& supply = program_.supplies[index];
            if (const std::optional<npu::Dma>& load = tables_[index].load) {
                transfers.emplace_back(PartIndex(supply.tableBefore), *load).second.tag = taskOf(index).step;
            }
            if (supply.weightsBefore && supply.address) {
                const int64_t sizeBytes = demands_[index].sizeBytes;
                transfers.emplace_back(PartIndex(*supply.weightsBefore),
                                       npu::Dma{npu::kConstantRegion, chunkAddresses_[program_.parts[index].chunk],
                                                target_.stagingRegion(), *supply.address, sizeBytes,
                                                taskOf(index).step});
                program_.sramBytes = std::max(program_.sramBytes, *supply.address + sizeBytes);
            }
        }
        return transfers;
    }

    // A task's parts, each with the same channels of the tasks after it that are chained to it.
    struct Group {
        std::vector<std::vector<npu::Operation>> chains;
        PartIndex end;
    };

    [[nodiscard]] bool mayFollow(PartIndex first, PartIndex next) const {
        return next < countOf(program_.parts) && flow_.steps[taskOf(next - 1).step].chainsInto == taskOf(next).step &&
               taskOf(next).rows == taskOf(first).rows && taskOf(next).channels == taskOf(first).channels &&
               demands_[next].tableFreeAfter.value_or(kNone) < first;
    }

    // The longest that is safe. One that would write over its inputs may still be so with a further member.
    [[nodiscard]] Group groupFrom(PartIndex first) const {
        Group group{.end = first};
        for (; group.end < countOf(program_.parts) && program_.parts[group.end].task == program_.parts[first].task;
             ++group.end) {
            group.chains.push_back({operationOf(group.end, program_.parts[group.end].channels)});
        }
        if (!mayFollow(first, group.end)) {
            return group;
        }
        for (Group longer = group; mayFollow(first, longer.end);) {
            const PartIndex next = longer.end;
            ++longer.end;
            const npu::Operation whole = operationOf(next, program_.parts[next].channels);
            bool isSafe = true;
            for (PartIndex part = first; std::vector<npu::Operation> & chain : longer.chains) {
                isSafe = isSafe && !spoilsChain(chain, whole, target_.accelerator);
                if (!extendChain(chain, operationOf(next, program_.parts[part].channels),
                                 flow_.steps[taskOf(next - 1).step].chainedRole)) {
                    return group;
                }
                ++part;
            }
            if (isSafe) {
                group = longer;
            }
        }
        return group;
    }

    void writeStreams() {
        program_.segments.resize(flow_.segments.size());
        auto transfers = listTransfers();
        auto transfer = transfers.begin();
        for (PartIndex first{0}; first < countOf(program_.parts);) {
            const Pass* pass = flow_.pass(taskOf(first).step);
            if (pass == nullptr) {
                ++first;
                continue;
            }
            SegmentCode& code = program_.segments[segmentOf(first)];
            const Group group = groupFrom(first);
            const PartIndex followers = first + countOf(group.chains);
            // Nothing may come between the members. Their tables go first, and other transfers wait.
            for (PartIndex follower = followers; follower < group.end; ++follower) {
                if (tables_[follower].load && program_.supplies[follower].tableBefore >= first) {
                    const auto load = std::find_if(transfer, transfers.end(), [&](const auto& each) {
                        return each.second.tag == taskOf(follower).step;
                    });
                    load->first = first;
                    std::rotate(transfer, load, load + 1);
                }
            }
            for (PartIndex part = first; const std::vector<npu::Operation>& chain : group.chains) {
                for (; transfer != transfers.end() && transfer->first <= part; ++transfer) {
                    code.stream.emplace_back(transfer->second);
                }
                for (int member = 0; member < countOf(chain); ++member) {
                    code.stream.push_back(npu::isTransfer(pass->arithmetic.kind)
                                              ? npu::Command(transferOf(*pass, chain[member]))
                                              : chain[member]);
                    code.parts.push_back(member == 0 ? part : followers + member - 1);
                }
                ++part;
            }
            first = group.end;
        }
        expect(transfer == transfers.end(), "transfers are issued in the order of their use");
    }

    Context& context_;
    const Dataflow& flow_;
    const npu::Target& target_;
    Program& program_;
    const Allocated& allocated_;
    const Schedule& schedule_;
    ListBy<ChunkIndex, int64_t> chunkAddresses_;
    ListBy<PartIndex, Demand> demands_;
    ListBy<PartIndex, TableUse> tables_;
    npu::TableLoader tableLoader_{target_.accelerator};
    std::array<int, npu::kTableSlots> lastSlotUses_{-1, -1, -1, -1, -1, -1, -1, -1};
};

} // namespace

Program buildProgram(Context& context, std::shared_ptr<const Allocated> allocated, int64_t sramBytes) {
    Program program{.allocated = std::move(allocated)};
    ProgramBuilder(context, program).build(std::max(sramBytes, program.allocated->sramBytes));
    return program;
}

std::vector<PartIndex> firstPartsOfTasks(const ListBy<PartIndex, Part>& parts) {
    std::vector<PartIndex> firstParts;
    for (PartIndex index{0}; index < countOf(parts); ++index) {
        if (parts[index].task == countOf(firstParts)) {
            firstParts.push_back(index);
        }
    }
    firstParts.push_back(parts.endIndex());
    return firstParts;
}

} // namespace carina::compile
