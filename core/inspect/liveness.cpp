#include "inspect/liveness.h"

#include "analysis/tensor_memory.h"

#include <algorithm>
#include <numeric>

namespace carina::inspect {

compile::MemoryMap uncompiledMemory(const model::Model& model, int subgraphIndex) {
    using Kind = compile::Allocation::Kind;
    const model::Subgraph& subgraph = model.subgraph(subgraphIndex);
    const analysis::TensorMemory planned = analysis::planTensorMemory(subgraph);
    compile::MemoryMap map{.peakStep = planned.peakOp, .peakLiveBytes = planned.peakBytes};
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        map.steps.push_back({.source = {subgraphIndex, op}, .onNpu = false});
    }
    for (const analysis::TensorBlock& block : planned.blocks) {
        map.allocations.push_back({.kind = subgraph.tensor(block.tensor).isVariable ? Kind::State : Kind::Tensor,
                                   .source = {subgraphIndex, -1, block.tensor},
                                   .address = block.offset,
                                   .sizeBytes = block.sizeBytes,
                                   .pieces = {{0, block.sizeBytes, block.firstOp, block.lastOp + 1}}});
    }
    return map;
}

int64_t liveBytes(const compile::Allocation& allocation, int step) {
    int64_t total = 0;
    for (const plan::Piece& piece : allocation.pieces) {
        total += piece.begin <= step && step < piece.end ? piece.sizeBytes : 0;
    }
    return total;
}

std::pair<int, int> liveSteps(const compile::Allocation& allocation) {
    int first = allocation.pieces.empty() ? 0 : allocation.pieces.front().begin;
    int last = first;
    for (const plan::Piece& piece : allocation.pieces) {
        first = std::min(first, piece.begin);
        last = std::max(last, piece.end - 1);
    }
    return {first, last};
}

std::vector<int64_t> sramByStep(const compile::MemoryMap& memory, bool inCache) {
    std::vector<int64_t> live(memory.steps.size() + 1);
    for (const compile::Allocation& allocation : memory.allocations) {
        if (allocation.inFastScratch == inCache) {
            for (const plan::Piece& piece : allocation.pieces) {
                live[std::min<size_t>(piece.begin, memory.steps.size())] += piece.sizeBytes;
                live[std::min<size_t>(piece.end, memory.steps.size())] -= piece.sizeBytes;
            }
        }
    }
    std::partial_sum(live.begin(), live.end(), live.begin());
    live.pop_back();
    return live;
}

} // namespace carina::inspect
