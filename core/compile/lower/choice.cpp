#include "compile/lower/choice.h"

#include "compile/ir/geometry.h"
#include "compile/ir/tuning.h"
#include "npu/timing.h"

namespace carina::compile::lowering {
namespace {

int64_t cyclesOf(PassWriter& writer, const std::function<void()>& way) {
    const int first = writer.stepCount();
    way();
    int64_t total = 0;
    int64_t cycles = 0;
    for (int step = first; step < writer.stepCount(); ++step) {
        const Pass& pass = writer.pass(step);
        const bool repeats = step > first && writer.pass(step - 1).arithmetic == pass.arithmetic &&
                             writer.pass(step - 1).ofm.shape == pass.ofm.shape;
        cycles = repeats ? cycles : estimatedCycles(writer, pass, [](int) { return false; });
        total += cycles + tuning::kCyclesPerPass;
    }
    writer.dropStepsFrom(first);
    return total;
}

} // namespace

int64_t estimatedCycles(PassWriter& writer, const Pass& pass, const std::function<bool(int)>& inArena) {
    const npu::Target& target = writer.options().target;
    npu::Operation operation = wholeOperation(pass);
    for (const Role role : rolesOf(pass)) {
        const int buffer = viewOf(pass, role).buffer;
        const bool isConstant = buffer != kNone && !writer.buffer(buffer).constant.empty();
        const int region = inArena(buffer) ? npu::kScratchRegion : target.stagingRegion();
        viewOf(operation, role).region = isConstant ? npu::kConstantRegion : region;
    }
    if (npu::isTransfer(pass.arithmetic.kind)) {
        return npu::transferCost(transferOf(pass, operation), target).cycles;
    }
    operation.weights.region = operation.scales.region = target.stagingRegion();
    operation.block = writer.family().chooseBlock(operation, target, std::nullopt);
    return writer.family().cost(operation, target).cycles;
}

void emitFastest(PassWriter& writer, const std::vector<std::function<void()>>& ways) {
    size_t best = 0;
    if (ways.size() > 1 && writer.options().optimisations.rewrites) {
        const int first = writer.stepCount();
        int64_t toBeat = tuning::kShareToBeat.of(cyclesOf(writer, ways[0])) - tuning::kCyclesToBeat;
        for (size_t way = 1; way < ways.size() && toBeat > 0; ++way) {
            try {
                if (const int64_t cycles = cyclesOf(writer, ways[way]); cycles < toBeat) {
                    toBeat = cycles;
                    best = way;
                }
            } catch (const Refusal&) {
                writer.dropStepsFrom(first);
            }
        }
    }
    ways[best]();
}

} // namespace carina::compile::lowering
