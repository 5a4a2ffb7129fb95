#include "analysis/tensor_memory.h"

#include "plan/plan.h"

#include <algorithm>
#include <numeric>

namespace carina::analysis {

using namespace model;

std::vector<TensorBlock> tensorLifetimes(const Subgraph& subgraph) {
    constexpr std::int64_t kLargestBytes = std::int64_t{1} << 40;
    const int lastOp = std::max(subgraph.operatorCount() - 1, 0);
    std::vector<TensorBlock> blocks(subgraph.tensors.size(), {.firstOp = lastOp, .lastOp = -1});
    const auto use = [&](const std::vector<int>& tensors, int op) {
        for (const int index : tensors) {
            if (index != kAbsent) {
                const bool isVariable = subgraph.tensor(index).isVariable;
                blocks[index].firstOp = std::min(blocks[index].firstOp, isVariable ? 0 : op);
                blocks[index].lastOp = std::max(blocks[index].lastOp, isVariable ? lastOp : op);
            }
        }
    };
    use(subgraph.inputs, 0);
    use(subgraph.outputs, lastOp);
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        use(subgraph.op(op).inputs, op);
        use(subgraph.op(op).outputs, op);
    }
    for (int index = 0; index < subgraph.tensorCount(); ++index) {
        blocks[index].tensor = index;
        blocks[index].sizeBytes = subgraph.tensor(index).isConstant() ? 0 : subgraph.tensor(index).sizeBytes();
    }
    std::erase_if(blocks,
                  [](const TensorBlock& b) { return b.lastOp < 0 || b.sizeBytes == 0 || b.sizeBytes > kLargestBytes; });
    return blocks;
}

TensorMemory planTensorMemory(const Subgraph& subgraph) {
    TensorMemory memory{.blocks = tensorLifetimes(subgraph)};
    std::vector<plan::Block> problem;
    problem.reserve(memory.blocks.size());
    memory.liveBytes.resize(std::max(subgraph.operatorCount(), 1) + 1);
    for (const TensorBlock& block : memory.blocks) {
        problem.push_back({{{0, block.sizeBytes, block.firstOp, block.lastOp + 1}}});
        memory.liveBytes[block.firstOp] += block.sizeBytes;
        memory.liveBytes[block.lastOp + 1] -= block.sizeBytes;
    }
    std::partial_sum(memory.liveBytes.begin(), memory.liveBytes.end(), memory.liveBytes.begin());
    const auto peak = std::ranges::max_element(memory.liveBytes);
    memory.peakOp = static_cast<int>(peak - memory.liveBytes.begin());
    memory.peakBytes = *peak;
    memory.liveBytes.resize(subgraph.operators.size());

    const plan::Plan plan = plan::planArena(problem, memory.peakBytes);
    for (std::size_t i = 0; i < memory.blocks.size(); ++i) {
        memory.blocks[i].offset = plan.offsets[i];
    }
    memory.arenaBytes = plan.sizeBytes;
    return memory;
}

} // namespace carina::analysis
