#include "compile/passes/shared_buffers.h"

#include "compile/ir/geometry.h"
#include "compile/ir/tuning.h"
#include "compile/lower/choice.h"
#include "compile/lower/movement.h"

#include <algorithm>

namespace carina::compile {
namespace {

using lowering::PassWriter;

struct SharedUse {
    std::vector<int> steps; // the passes that touch the buffer
    int lastWriter = kNone;
    int64_t rowBytes = 0;
};

std::map<int, SharedUse> sharedUses(const Lowered& lowered) {
    std::map<int, SharedUse> uses;
    for (int buffer = 0; buffer < countOf(lowered.buffers); ++buffer) {
        if (lowered.buffers[buffer].homeOf != kNone && !lowered.buffers[buffer].isState) {
            uses[buffer].rowBytes = lowered.buffers[buffer].sizeBytes;
        }
    }
    for (int step = 0; step < countOf(lowered.steps); ++step) {
        const auto* pass = std::get_if<Pass>(&lowered.steps[step].work);
        for (const Role role : pass != nullptr ? rolesOf(*pass) : std::span<const Role>()) {
            const View& view = viewOf(*pass, role);
            const auto found = uses.find(view.buffer);
            if (found == uses.end()) {
                continue;
            }
            SharedUse& use = found->second;
            if (use.steps.empty() || use.steps.back() != step) {
                use.steps.push_back(step);
            }
            use.lastWriter = role == Role::Ofm ? step : use.lastWriter;
            if (view.shape.height > 1 && view.strideY > 0 &&
                lowered.buffers[view.buffer].sizeBytes % view.strideY == 0) {
                use.rowBytes = std::min(use.rowBytes, view.strideY);
            }
        }
    }
    return uses;
}

// What these passes lose because `buffer` is slow.
int64_t slowdownOf(PassWriter& writer, const std::vector<int>& steps, int buffer) {
    int64_t cycles = 0;
    for (const int step : steps) {
        const Pass& pass = writer.pass(step);
        cycles += estimatedCycles(writer, pass, [buffer](int each) { return each == buffer; }) -
                  estimatedCycles(writer, pass, [](int) { return false; });
    }
    return cycles;
}

// Emits the copy after all other steps, and returns whether it is worth keeping.
bool shield(PassWriter& writer, int buffer, const SharedUse& use) {
    const int64_t sizeBytes = writer.buffer(buffer).sizeBytes;
    const Array shared = Array::dense(buffer, {sizeBytes / use.rowBytes, use.rowBytes}, ElementType::Int8);
    const Array own = writer.temporaryLike(shared);
    writer.suggestRows(own.buffer, use.rowBytes);
    writer.suggestRows(buffer, use.rowBytes);
    lowering::copy(writer, use.lastWriter == kNone ? own : shared, use.lastWriter == kNone ? shared : own);
    int64_t copyCycles = 0;
    for (int step = writer.firstStep(); step < writer.stepCount(); ++step) {
        copyCycles += estimatedCycles(writer, writer.pass(step), [buffer](int each) { return each == buffer; });
    }
    if (slowdownOf(writer, use.steps, buffer) < tuning::kShieldGainFactor * copyCycles) {
        return false;
    }
    for (const int step : use.steps) {
        for (const Role role : rolesOf(writer.pass(step))) {
            View& view = viewOf(writer.pass(step), role);
            view.buffer = view.buffer == buffer ? own.buffer : view.buffer;
        }
    }
    return true;
}

} // namespace

void shieldSharedBuffers(Lowered& lowered, const Options& options) {
    if (!options.target.hasFastScratch() || !options.optimisations.rewrites) {
        return;
    }
    PassWriter writer(lowered, options);
    std::multimap<int, Step> copies; // by the step that each goes before
    for (const auto& [buffer, use] : sharedUses(lowered)) {
        if (use.steps.empty() || lowered.buffers[buffer].sizeBytes > kMaxTensorBytes) {
            continue;
        }
        const int neighbour = use.lastWriter == kNone ? use.steps.front() : use.lastWriter;
        writer.begin(lowered.steps[neighbour].subgraph, writer.pass(neighbour).sources.front(),
                     Builder::Fallback::None);
        if (shield(writer, buffer, use)) {
            for (int step = writer.firstStep(); step < writer.stepCount(); ++step) {
                copies.emplace(use.lastWriter == kNone ? neighbour : neighbour + 1, std::move(lowered.steps[step]));
            }
        }
        writer.takeBack();
    }
    std::vector<Step> steps;
    auto next = copies.begin();
    for (int step = 0; step <= countOf(lowered.steps); ++step) {
        for (; next != copies.end() && next->first == step; ++next) {
            steps.push_back(std::move(next->second));
        }
        if (step < countOf(lowered.steps)) {
            steps.push_back(std::move(lowered.steps[step]));
        }
    }
    lowered.steps = std::move(steps);
}

} // namespace carina::compile
