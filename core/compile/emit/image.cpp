#include "compile/emit/image.h"
#include "base/arithmetic.h"

#include <map>

namespace carina::compile {
namespace {

std::vector<npu::Region> regionsOf(const npu::Target& target, const Program& program, const Bytes& constants) {
    const bool hasCache = target.hasFastScratch();
    const npu::Region scratch{.sizeBytes = hasCache ? program.allocated->slowArenaBytes : program.sramBytes,
                              .arenaOffset = 0};
    // A driver with fast memory refuses a fast scratch that is larger than it, used or not.
    npu::Region fast{.sizeBytes = std::max<int64_t>(hasCache ? program.sramBytes : 0, npu::kAlignmentBytes)};
    // Where drivers are often set up with no fast memory, they leave the cache in the arena. So it has room there.
    if (hasCache && !target.accelerator.product->expectsFastMemory) {
        fast.arenaOffset = roundUp(scratch.sizeBytes, npu::kAlignmentBytes);
    }
    return {{program.constantBytes, true, constants}, scratch, fast};
}

npu::Binding bindingOf(const Dataflow& flow, const Program& program, int index) {
    const Buffer& buffer = flow.lowered.buffers[index];
    return {.id = index,
            .offset = program.allocated->schedule.storages[index].address,
            .sizeBytes = buffer.sizeBytes,
            .shape = buffer.shape,
            .type = buffer.type,
            .isState = buffer.isState,
            .sourceTensor = buffer.origin.tensor};
}

// `isWhole` tells the buffers that an input, a CPU operator or an earlier call has filled.
void bind(const Dataflow& flow, const Program& program, StepRange steps, std::vector<bool>& isWhole, npu::Call& call) {
    std::map<int, bool> isWritten;
    for (StepIndex step = steps.begin; step < steps.end; ++step) {
        for (const Role role : rolesOf(*flow.pass(step))) {
            if (const int buffer = viewOf(*flow.pass(step), role).buffer; flow.buffers[buffer].isShared) {
                isWritten[buffer] |= role == Role::Ofm;
            }
        }
    }
    for (const auto& [buffer, written] : isWritten) {
        const npu::Binding binding = bindingOf(flow, program, buffer);
        const BufferUse& use = flow.buffers[buffer];
        const bool isFinishedForLater = use.lastWriteStep < steps.end && use.outlives(steps.end);
        if (binding.isState || use.isInput || isWhole[buffer]) {
            call.inputs.push_back(binding);
        } else {
            isWhole[buffer] = written && isFinishedForLater;
            (isWhole[buffer] ? call.outputs : call.unfinished).push_back(binding);
        }
        if (binding.isState && written) {
            call.outputs.push_back(binding);
        }
    }
}

void runOnCpu(const Dataflow& flow, const CpuOperator& op, std::vector<bool>& isWhole) {
    for (const CpuOperand& input : op.inputs) {
        expect(input.buffer == kNone || input.isState || flow.buffers[input.buffer].isInput || isWhole[input.buffer],
               "some operator lists what the CPU reads");
    }
    for (const CpuOperand& output : op.outputs) {
        if (output.buffer != kNone) {
            isWhole[output.buffer] = true;
        }
    }
}

} // namespace

npu::Image makeImage(const Dataflow& flow, const Program& program, const Bytes& constants) {
    const npu::Target& target = flow.options.target;
    const std::vector<npu::Region> regions = regionsOf(target, program, constants);
    const npu::Region& fast = regions[npu::kFastScratchRegion];
    npu::Image image{
        .acceleratorName = std::string(target.accelerator.name),
        .accelerator = target.accelerator,
        .arenaBytes = std::max(regions[npu::kScratchRegion].sizeBytes, fast.arenaOffset.value_or(0) + fast.sizeBytes),
        .scratchBytes = regions[npu::kScratchRegion].sizeBytes,
        .fastScratchBytes = target.hasFastScratch() ? program.sramBytes : 0,
        .constantBytes = program.constantBytes};
    std::vector<bool> isWhole(flow.buffers.size());
    for (int segment = 0; segment < countOf(flow.segments); ++segment) {
        const Step& first = flow.lowered.steps[flow.segments[segment].begin];
        if (const auto* cpu = std::get_if<CpuOperator>(&first.work)) {
            runOnCpu(flow, *cpu, isWhole);
            continue;
        }
        npu::Call call{.where = {first.subgraph},
                       .payload = npu::payloadOf(program.segments[segment].stream, target.accelerator),
                       .regions = regions,
                       .hasFastMemory = image.fastScratchBytes > 0 && !fast.arenaOffset};
        bind(flow, program, flow.segments[segment], isWhole, call);
        image.commandBytes += call.payload.sizeBytes();
        image.calls.push_back(std::move(call));
    }
    return image;
}

} // namespace carina::compile
