#include "compile/schedule/dataflow.h"

#include "base/arithmetic.h"
#include "npu/container.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace carina::compile {
namespace {

// Keeps a command stream under the NPU's 16 MiB.
constexpr int kMostPassesInSegment = 8192;
// How far past too many live operands a point is sought at which they are few again.
constexpr int kOperandLookAhead = 512;

void touch(BufferUse& use, int subgraph, int step) {
    use.subgraph = subgraph;
    use.firstStep = use.isUsed() ? std::min(use.firstStep, step) : step;
    use.lastStep = std::max(use.lastStep, step);
}

// Null for a tensor that has no place in the plan.
BufferUse* expose(Dataflow& flow, int subgraph, int tensor, int step) {
    const std::vector<Home>& homes = flow.lowered.homes[subgraph];
    if (tensor < 0 || tensor >= countOf(homes) || homes[tensor].buffer == kNone ||
        flow.isConstant(homes[tensor].buffer)) {
        return nullptr;
    }
    BufferUse& use = flow.buffers[homes[tensor].buffer];
    touch(use, subgraph, step);
    use.tensors.push_back(tensor);
    return &use;
}

void recordStep(Dataflow& flow, int step) {
    const int subgraph = flow.lowered.steps[step].subgraph;
    if (const Pass* pass = flow.pass(step)) {
        for (const Role role : rolesOf(*pass)) {
            if (const int buffer = viewOf(*pass, role).buffer; !flow.isConstant(buffer)) {
                touch(flow.buffers[buffer], subgraph, step);
            }
        }
        flow.buffers[pass->ofm.buffer].lastWriteStep = step;
        return;
    }
    const model::Operator& op =
        flow.lowered.model.subgraph(subgraph).op(std::get<CpuOperator>(flow.lowered.steps[step].work).op);
    for (const int tensor : op.inputs) {
        expose(flow, subgraph, tensor, step);
    }
    for (const int tensor : op.outputs) {
        if (BufferUse* use = expose(flow, subgraph, tensor, step)) {
            use->lastWriteStep = step;
        }
    }
}

void recordEdges(Dataflow& flow) {
    const model::Model& model = flow.lowered.model;
    std::vector<Range> spans(model.subgraphs.size(), {0, 1});
    for (int step = 0; step < flow.stepCount(); ++step) {
        const int subgraph = flow.lowered.steps[step].subgraph;
        const bool opens = step == 0 || flow.lowered.steps[step - 1].subgraph != subgraph;
        spans[subgraph] = {opens ? step : spans[subgraph].begin, step + 1};
    }
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        for (const int tensor : model.subgraph(subgraph).inputs) {
            if (BufferUse* use = expose(flow, subgraph, tensor, spans[subgraph].begin)) {
                use->isInput = true;
            }
        }
        for (const int tensor : model.subgraph(subgraph).outputs) {
            if (BufferUse* use = expose(flow, subgraph, tensor, spans[subgraph].end - 1)) {
                use->isOutput = true;
            }
        }
    }
}

// All subgraphs lie on one time line, as if they ran one after another. Whatever must outlive a call of another
// subgraph, or passes between two, therefore keeps its bytes throughout.
void markPermanent(Dataflow& flow) {
    const bool several = std::ranges::any_of(flow.buffers, [](const BufferUse& use) { return use.subgraph != 0; });
    std::vector<int> calls;
    for (int step = 0; several && step < flow.stepCount(); ++step) {
        const Step& work = flow.lowered.steps[step];
        const auto* cpu = std::get_if<CpuOperator>(&work.work);
        if (cpu != nullptr && !model::calledSubgraphs(flow.lowered.model.subgraph(work.subgraph).op(cpu->op)).empty()) {
            calls.push_back(step);
        }
    }
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        BufferUse& use = flow.buffers[buffer];
        const auto call = std::ranges::lower_bound(calls, use.firstStep);
        const bool outlivesCall = call != calls.end() && *call <= use.lastStep;
        use.isPermanent = use.isUsed() && (flow.lowered.buffers[buffer].isState || outlivesCall ||
                                           (several && (use.isInput || use.isOutput)));
        if (use.isPermanent) {
            use.firstStep = 0;
            use.lastStep = std::max(0, flow.stepCount() - 1);
        }
    }
}

// The furthest end, up to `limit`, that leaves an operator no more operands than the i.MX 93's delegate takes.
int endWithinOperandLimit(const Dataflow& flow, int begin, int limit) {
    std::unordered_set<int> inputs;
    std::unordered_set<int> outputs;
    int end = begin + 1;
    for (int step = begin;
         step < std::min(limit, end + kOperandLookAhead) && countOf(inputs) <= npu::kMaxDelegateOperands; ++step) {
        const Pass& pass = *flow.pass(step);
        outputs.insert(pass.ofm.buffer);
        for (const Role role : rolesOf(pass)) {
            const int buffer = viewOf(pass, role).buffer;
            const BufferUse& use = flow.buffers[buffer];
            if (use.isUsed() && (use.firstStep < begin || use.isInput || use.isPermanent)) {
                inputs.insert(buffer);
            }
            if (use.lastStep == step && !use.isOutput && !use.isPermanent) {
                outputs.erase(buffer);
            }
        }
        if (std::max(countOf(inputs), countOf(outputs)) <= npu::kMaxDelegateOperands) {
            end = step + 1;
        }
    }
    return end;
}

void findDependencies(Dataflow& flow) {
    struct Use {
        int step = 0;
        Role role = Role::Ifm;
    };
    std::vector<std::vector<Use>> uses(flow.buffers.size());
    for (int step = 0; step < flow.stepCount(); ++step) {
        StepFacts& facts = flow.steps[step];
        facts.earliestCascadeStart = std::max(flow.segments[facts.segment].begin, step + 1 - kLongestCascade);
        const Pass* pass = flow.pass(step);
        if (pass == nullptr) {
            continue;
        }
        facts.canStripe = canStripe(*pass);
        for (const Role role : rolesOf(*pass)) {
            std::vector<Use>& earlier = uses[viewOf(*pass, role).buffer];
            for (auto use = earlier.rbegin(); use != earlier.rend() && use->step >= facts.earliestCascadeStart; ++use) {
                const bool bothRead = role != Role::Ofm && use->role != Role::Ofm;
                if (use->step == step || bothRead || !mayOverlap(*flow.pass(use->step), use->role, *pass, role)) {
                    continue;
                }
                if (use->role == Role::Ofm) {
                    facts.dependencies.push_back({use->step, role});
                } else if (!(flow.pass(use->step)->ofm == viewOf(*flow.pass(use->step), use->role))) {
                    // Stripes are ordered by what they wait for. Nothing waits for a reader, unless it works in place.
                    facts.earliestCascadeStart = use->step + 1;
                }
            }
            earlier.push_back({step, role});
        }
    }
}

void findSharedWeights(Dataflow& flow) {
    flow.weightOwners.resize(flow.lowered.parameters.size());
    flow.sharesWeights.resize(flow.lowered.parameters.size());
    std::map<std::pair<decltype(npu::WeightView::values), std::array<int64_t, 10>>, int> owners;
    for (int step = 0; step < flow.stepCount(); ++step) {
        const Pass* pass = flow.pass(step);
        if (pass == nullptr || pass->parameters == kNone) {
            continue;
        }
        const npu::WeightView& view = flow.lowered.parameters[pass->parameters].weights;
        const std::array<int64_t, 10> extent{view.outputStride,
                                             view.rowStride,
                                             view.columnStride,
                                             view.inputStride,
                                             view.zeroPoint,
                                             static_cast<int>(pass->arithmetic.kind),
                                             pass->arithmetic.kernel.height,
                                             pass->arithmetic.kernel.width,
                                             pass->ifm.shape.depth,
                                             pass->ofm.shape.depth};
        const int owner = owners.try_emplace({view.values, extent}, pass->parameters).first->second;
        flow.weightOwners[pass->parameters] = owner;
        if (owner != pass->parameters) {
            flow.sharesWeights[owner] = flow.sharesWeights[pass->parameters] = true;
        }
    }
}

} // namespace

void findBufferUses(Dataflow& flow) {
    flow.buffers.assign(flow.lowered.buffers.size(), {});
    for (int step = 0; step < flow.stepCount(); ++step) {
        recordStep(flow, step);
    }
    recordEdges(flow);
    for (BufferUse& use : flow.buffers) {
        std::ranges::sort(use.tensors);
        use.tensors.erase(std::ranges::unique(use.tensors).begin(), use.tensors.end());
    }
    markPermanent(flow);
}

void cutIntoSegments(Dataflow& flow) {
    const std::vector<Step>& steps = flow.lowered.steps;
    for (int begin = 0, runEnd = 0; begin < flow.stepCount();) {
        runEnd = std::max(runEnd, begin + 1);
        while (flow.pass(begin) != nullptr && runEnd < flow.stepCount() && flow.pass(runEnd) != nullptr &&
               steps[runEnd].subgraph == steps[begin].subgraph) {
            ++runEnd;
        }
        int end = std::min(runEnd, begin + kMostPassesInSegment);
        if (flow.options.target.accelerator.isU65 && flow.pass(begin) != nullptr) {
            end = endWithinOperandLimit(flow, begin, end);
        }
        for (int step = begin; step < end; ++step) {
            flow.steps[step].segment = countOf(flow.segments);
        }
        flow.segments.push_back({begin, end});
        begin = end;
    }
    for (BufferUse& use : flow.buffers) {
        use.isShared = use.isUsed() && (use.isPermanent || !use.tensors.empty() ||
                                        flow.steps[use.firstStep].segment != flow.steps[use.lastStep].segment);
    }
}

Dataflow analyseDataflow(Lowered lowered, const Options& options) {
    Dataflow flow{.lowered = std::move(lowered), .options = options};
    flow.steps.resize(flow.lowered.steps.size());
    findBufferUses(flow);
    cutIntoSegments(flow);
    if (options.optimisations.inPlace) {
        computeInPlace(flow);
    }
    findRowStructure(flow);
    findDependencies(flow);
    findSharedWeights(flow);
    return flow;
}

} // namespace carina::compile
