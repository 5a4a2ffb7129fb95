#include "ui/views/npu_commands.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace carina::ui {

NpuCommands::NpuCommands(std::shared_ptr<const report::Build> build) : build_(std::move(build)) {
    int64_t callStartCycle = 0;
    for (const compile::TimedCall& call : build_->compiled.calls) {
        for (int index = 0; index < countOf(call.timeline.entries); ++index) {
            entries_.push_back({&call, index, callStartCycle + call.timeline.entries[index].startCycle});
        }
        callStartCycle += call.timeline.totalCycles;
    }
}

const compile::Origin* NpuCommands::originOf(int item) const {
    const int tag = npu::tagOf(at(item).command());
    const std::vector<compile::Origin>& origins = build_->compiled.origins;
    return tag >= 0 && tag < countOf(origins) && !origins[tag].operators.empty() ? &origins[tag] : nullptr;
}

Location NpuCommands::sourceOf(int item) const {
    if (build_->fromFile) {
        return {at(item).call->subgraph, at(item).call->op};
    }
    const compile::Origin* origin = originOf(item);
    return origin == nullptr ? Location{} : Location{origin->subgraph, origin->operators.front()};
}

GraphSelection NpuCommands::selectionOf(int item) const {
    const Location source = sourceOf(item);
    if (source.op < 0) {
        return {};
    }
    return {.subgraph = source.subgraph, .operators = {source.op}, .npuStep = build_->fromFile ? at(item).index : -1};
}

bool NpuCommands::isSelected(int item, const GraphSelection& selection) const {
    if (build_->fromFile) {
        return selectionOf(item) == selection;
    }
    const compile::Origin* origin = originOf(item);
    return origin != nullptr && origin->subgraph == selection.subgraph &&
           std::ranges::find_first_of(origin->operators, selection.operators) != origin->operators.end();
}

} // namespace carina::ui
