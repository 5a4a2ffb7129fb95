#include "compile/schedule/dataflow.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace carina::compile {
namespace {

// Keeps a command stream under the NPU's 16 MiB.
constexpr int kMostPassesInSegment = 8192;
// How far past too many live operands a point is sought at which they are few again.
constexpr int kOperandLookAhead = 512;

void touch(BufferUse& use, int subgraph, StepIndex step) {
    use.subgraph = subgraph;
    use.firstStep = use.isUsed() ? std::min(use.firstStep, step) : step;
    use.lastStep = std::max(use.lastStep, step);
}

BufferUse& expose(Dataflow& flow, int subgraph, int buffer, StepIndex step) {
    BufferUse& use = flow.buffers[buffer];
    touch(use, subgraph, step);
    use.isExposed = true;
    return use;
}

void recordStep(Dataflow& flow, StepIndex step) {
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
    const auto& op = std::get<CpuOperator>(flow.lowered.steps[step].work);
    for (const CpuOperand& input : op.inputs) {
        if (input.buffer != kNone) {
            expose(flow, subgraph, input.buffer, step);
        }
    }
    for (const CpuOperand& output : op.outputs) {
        if (output.buffer != kNone) {
            expose(flow, subgraph, output.buffer, step).lastWriteStep = step;
        }
    }
}

void recordEdges(Dataflow& flow) {
    std::vector<StepRange> spans(flow.lowered.edges.size(), {StepIndex(0), StepIndex(1)});
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        const int subgraph = flow.lowered.steps[step].subgraph;
        const bool opens = step == 0 || flow.lowered.steps[step - 1].subgraph != subgraph;
        spans[subgraph] = {opens ? step : spans[subgraph].begin, step + 1};
    }
    for (int subgraph = 0; subgraph < countOf(spans); ++subgraph) {
        for (const int buffer : flow.lowered.edges[subgraph].inputs) {
            expose(flow, subgraph, buffer, spans[subgraph].begin).isInput = true;
        }
        for (const int buffer : flow.lowered.edges[subgraph].outputs) {
            expose(flow, subgraph, buffer, spans[subgraph].end - 1).isOutput = true;
        }
    }
}

// All subgraphs lie on one time line, as if they ran one after another. Whatever must outlive a call of another
// subgraph, or passes between two, therefore keeps its bytes throughout.
void markPermanent(Dataflow& flow) {
    const bool several = std::ranges::any_of(flow.buffers, [](const BufferUse& use) { return use.subgraph != 0; });
    std::vector<StepIndex> calls;
    for (StepIndex step{0}; several && step < flow.stepCount(); ++step) {
        const Step& work = flow.lowered.steps[step];
        const auto* cpu = std::get_if<CpuOperator>(&work.work);
        if (cpu != nullptr && cpu->callsSubgraphs) {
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
            use.firstStep = {};
            use.lastStep = std::max({}, flow.stepCount() - 1);
        }
    }
}

// The furthest end, up to `limit`, that leaves an operator no more operands than the runtime takes.
StepIndex endWithinOperandLimit(const Dataflow& flow, StepIndex begin, StepIndex limit) {
    std::unordered_set<int> inputs;
    std::unordered_set<int> outputs;
    StepIndex end = begin + 1;
    for (StepIndex step = begin;
         step < std::min(limit, end + kOperandLookAhead) && countOf(inputs) <= flow.demands.maxOperands; ++step) {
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
        if (std::max(countOf(inputs), countOf(outputs)) <= flow.demands.maxOperands) {
            end = step + 1;
        }
    }
    return end;
}

bool followsByChannel(const Dataflow& flow, StepIndex step) {
    const auto slides = [](const Pass& pass) {
        const npu::OpKind kind = pass.arithmetic.kind;
        return (npu::hasWeights(kind) || kind == npu::OpKind::MaxPool || kind == npu::OpKind::AveragePool) &&
               !pass.reordersOutput && !pass.arithmetic.readsIfm2();
    };
    if (step == flow.segments[flow.steps[step].segment].begin) {
        return false;
    }
    const Pass& pass = *flow.pass(step);
    const Pass& before = *flow.pass(step - 1);
    const BufferUse& between = flow.buffers[before.ofm.buffer];
    return slides(before) && slides(pass) && !npu::sumsChannels(pass.arithmetic.kind) && pass.ifm == before.ofm &&
           elementBytes(pass, Role::Ifm) == elementBytes(before, Role::Ofm) && between.views == 2 && !between.isShared;
}

void findDependencies(Dataflow& flow) {
    struct Use {
        StepIndex step;
        Role role = Role::Ifm;
    };
    std::vector<std::vector<Use>> uses(flow.buffers.size());
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        StepFacts& facts = flow.steps[step];
        facts.earliestCascadeStart = std::max(flow.segments[facts.segment].begin, step + 1 - tuning::kLongestCascade);
        const Pass* pass = flow.pass(step);
        if (pass == nullptr) {
            continue;
        }
        facts.canStripe = canStripe(*pass);
        facts.followsByChannel = flow.options.optimisations.channelSlices && followsByChannel(flow, step);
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
    struct Weights {
        WeightView view;
        npu::OpKind kind;
        int rows, columns, inputs, outputs;
        bool isTransposed;

        auto operator<=>(const Weights&) const = default;
    };
    struct Sharers {
        int owner = kNone;
        std::map<std::vector<ScaleRecord>, int> variants;
    };
    std::map<Weights, Sharers> known;
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        auto* pass = std::get_if<Pass>(&flow.lowered.steps[step].work);
        if (pass == nullptr || pass->parameters == kNone) {
            continue;
        }
        const npu::Arithmetic& arithmetic = pass->arithmetic;
        const Weights weights{flow.lowered.parameters[pass->parameters].weights,
                              arithmetic.kind,
                              arithmetic.kernel.height,
                              arithmetic.kernel.width,
                              pass->ifm.shape.depth,
                              pass->ofm.shape.depth,
                              pass->ofm.strideC != 0};
        // Equal scale records are stored once too.
        const std::vector<ScaleRecord>& records = flow.lowered.parameters[pass->parameters].records;
        std::map<std::vector<ScaleRecord>, int>& variants = known[weights].variants;
        if (variants.empty()) {
            known[weights].owner = pass->parameters;
        }
        pass->parameters = variants.try_emplace(records, pass->parameters).first->second;
        const int owner = known[weights].owner;
        flow.weightOwners[pass->parameters] = owner;
        if (owner != pass->parameters) {
            flow.sharesWeights[owner] = flow.sharesWeights[pass->parameters] = true;
        }
    }
}

void findBufferUses(Dataflow& flow) {
    flow.buffers.assign(flow.lowered.buffers.size(), {});
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        recordStep(flow, step);
    }
    recordEdges(flow);
    markPermanent(flow);
}

void cutIntoSegments(Dataflow& flow) {
    const std::vector<Step>& steps = flow.lowered.steps;
    for (StepIndex begin{0}, runEnd{0}; begin < flow.stepCount();) {
        runEnd = std::max(runEnd, begin + 1);
        while (flow.pass(begin) != nullptr && runEnd < flow.stepCount() && flow.pass(runEnd) != nullptr &&
               steps[runEnd].subgraph == steps[begin].subgraph) {
            ++runEnd;
        }
        StepIndex end = std::min(runEnd, begin + kMostPassesInSegment);
        if (flow.demands.maxOperands < countOf(flow.buffers) && flow.pass(begin) != nullptr) {
            end = endWithinOperandLimit(flow, begin, end);
        }
        for (StepIndex step = begin; step < end; ++step) {
            flow.steps[step].segment = countOf(flow.segments);
        }
        flow.segments.push_back({begin, end});
        begin = end;
    }
    for (BufferUse& use : flow.buffers) {
        use.isShared = use.isUsed() && (use.isPermanent || use.isExposed ||
                                        flow.steps[use.firstStep].segment != flow.steps[use.lastStep].segment);
    }
}

} // namespace

Dataflow analyseDataflow(Lowered lowered, const Options& options, const runtime::Demands& demands) {
    Dataflow flow{.lowered = std::move(lowered), .options = options, .demands = demands};
    flow.steps.resize(flow.lowered.steps.size());
    findBufferUses(flow);
    cutIntoSegments(flow);
    if (options.optimisations.chains && flow.family().abilities.chains) {
        findChains(flow);
    }
    if (options.optimisations.inPlace) {
        computeInPlace(flow);
    }
    findRowStructure(flow);
    findDependencies(flow);
    findSharedWeights(flow);
    chooseWeightFormats(flow);
    return flow;
}

} // namespace carina::compile
