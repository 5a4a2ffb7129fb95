#include "compile/schedule/chains.h"
#include "npu/footprint.h"

namespace carina::compile {
namespace {

// A convolution has no precedent for chaining 32 bits.
bool mayFeedChain(const Pass& pass) {
    const npu::OpKind kind = pass.arithmetic.kind;
    const bool isConvolution = kind == npu::OpKind::Convolution || kind == npu::OpKind::MatrixProduct;
    return !pass.reordersOutput && kind != npu::OpKind::Resize && !npu::isTransfer(kind) &&
           elementBytes(pass, Role::Ofm) <= (isConvolution ? 2 : 4);
}

bool takesElementForElement(const Pass& reader, Role role, const Pass& writer) {
    return npu::isElementwise(reader.arithmetic.kind) && !reader.reordersOutput && viewOf(reader, role) == writer.ofm &&
           reader.ofm.shape == writer.ofm.shape && viewOf(reader.arithmetic, role).type == writer.arithmetic.ofm.type;
}

} // namespace

void findChains(Dataflow& flow) {
    std::vector<int> views(flow.buffers.size());
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        if (const Pass* pass = flow.pass(step)) {
            for (const Role role : rolesOf(*pass)) {
                ++views[viewOf(*pass, role).buffer];
            }
        }
    }
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        const Pass* pass = flow.pass(step);
        if (pass == nullptr || !mayFeedChain(*pass) || views[pass->ofm.buffer] != 2 ||
            flow.buffers[pass->ofm.buffer].isShared) {
            continue;
        }
        const StepIndex reader = flow.buffers[pass->ofm.buffer].lastStep;
        for (const Role role : rolesOf(*flow.pass(reader))) {
            if (reader != step && role != Role::Ofm && takesElementForElement(*flow.pass(reader), role, *pass)) {
                flow.steps[step].chainsInto = reader;
                flow.steps[step].chainedRole = role;
            }
        }
    }
}

bool extendChain(std::vector<npu::Operation>& chain, npu::Operation next, Role role) {
    const npu::FeatureMap buffer{.region = npu::kFirstChainRegion + countOf(chain) - 1};
    viewOf(next, role) = buffer;
    int inputs = next.inputsInMemory();
    for (const npu::Operation& member : chain) {
        inputs += member.inputsInMemory();
    }
    if (countOf(chain) == npu::kLongestChain || inputs > npu::kMostChainInputs) {
        return false;
    }
    next.block = chain.front().block;
    next.arithmetic.accumulator = chain.front().arithmetic.accumulator;
    chain.back().ofm = buffer;
    chain.push_back(next);
    return true;
}

bool spoilsChain(std::span<const npu::Operation> chain, const npu::Operation& last,
                 const npu::Accelerator& accelerator) {
    const npu::Footprint output = npu::storedBytes(last, npu::Box::whole(last.ofmShape));
    std::vector<npu::Access> accesses;
    for (const npu::Operation& member : chain) {
        // An element may be written where it was read.
        const auto liesOnOutput = [&](Role role, npu::Shape3 shape) {
            return npu::isElementwise(member.arithmetic.kind) && viewOf(member, role) == last.ofm &&
                   shape == last.ofmShape &&
                   bytesOf(viewOf(member.arithmetic, role).type) == bytesOf(last.arithmetic.ofm.type);
        };
        npu::listAccesses(member, accelerator, accesses);
        for (const npu::Access& access : accesses) {
            const bool isExact =
                access.role == npu::Access::Role::Ifm
                    ? liesOnOutput(Role::Ifm, member.ifmShape())
                    : access.role == npu::Access::Role::Ifm2 && liesOnOutput(Role::Ifm2, member.ifm2Shape());
            if (!access.writes() && !isExact && access.bytes.meets(output)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace carina::compile
