#include "compile/driver/prepare.h"
#include "compile/ir/rule_texts.h"
#include "compile/lower/pass_writer.h"
#include "compile/passes/dead_channels.h"
#include "compile/passes/direct_writes.h"
#include "compile/passes/lean_order.h"
#include "compile/passes/order.h"
#include "compile/passes/shared_buffers.h"
#include "compile/passes/unused.h"
#include "model/operator_table.h"

namespace carina::compile {

namespace {

void requireFitForRaw(const model::Model& source, const front::Translation& translation, const npu::Target& target) {
    for (const Placement& placement : translation.placement) {
        if (placement.device == Device::Cpu) {
            fail("not-on-npu",
                 phrase("{0} cannot run on the {1}, and the raw format leaves nothing to the CPU. {2} The rule is {3}.",
                        model::operatorLabel(source.subgraph(placement.subgraph), placement.op),
                        target.accelerator.name, placement.reason, placement.rule),
                 placement.remedy, {placement.subgraph, placement.op});
        }
    }
    if (translation.model.subgraphCount() > 1 ||
        std::ranges::any_of(translation.model.subgraph(0).tensors, &model::Tensor::isVariable)) {
        fail("not-for-raw",
             phrase("The model has state or several subgraphs. The raw format holds one graph, and its scratch does "
                    "not last."),
             phrase("Pass the state as an input and an output of the model."));
    }
}

// The bytes of weights that can reach the SRAM while one output element is computed, for the bound on Vela's arena.
double stagedPerOutput(const npu::Target& target) {
    constexpr double kMacsPerOutputAndCycle = 64;
    const double cycles = kMacsPerOutputAndCycle / target.accelerator.macsPerCycle;
    return target.stagesWeights() ? cycles * target.bytesPerCycle(target.portOf(npu::kConstantRegion)) : 0;
}

} // namespace

Prepared prepare(const model::Model& source, const Options& options, const Job& job, std::string* primitives) {
    const npu::Accelerator& accelerator = options.target.accelerator;
    const runtime::Demands& demands =
        runtime::demandsOn(accelerator, options.writesRaw || source.format == model::Format::Tosa);

    // The front end states each operator as primitives, and the writer lowers each of those at once, since only that
    // shows whether the operator can go to the NPU.
    Lowered lowered;
    lowering::PassWriter writer(lowered, options, primitives);
    front::Translation translation = front::translate(source,
                                                      {options.pinnedToCpu, options.optimisations.rewrites,
                                                       demands.runsOnlyFirstSubgraph, stagedPerOutput(options.target)},
                                                      writer, job);
    for (Placement& placement : translation.placement) {
        explain(placement, accelerator.family().limits);
    }
    if (demands.takesRaw) {
        requireFitForRaw(source, translation, options.target);
    }

    // A PAD that every reader folded in has left passes that nothing reads. They must not count in the next step.
    removeUnused(lowered);
    // Before anything is priced by its channels.
    dropDeadChannels(lowered, options);
    // Only now is it known which results have a copy as their one reader.
    writeDirectly(lowered, options);
    // What the CPU sees may lie in slow memory, where a private copy can pay.
    shieldSharedBuffers(lowered, options);
    // These have left buffers and weights idle.
    removeUnused(lowered);
    // Each hand-over between the NPU and the CPU costs time, and ends all cascades.
    orderSteps(lowered, demands);
    // Within those runs, values that are made late keep the peak low.
    computeOnDemand(lowered);
    // The order is now final, so what holds under every schedule can be worked out once.
    return {std::move(translation), analyseDataflow(std::move(lowered), options, demands)};
}

} // namespace carina::compile
