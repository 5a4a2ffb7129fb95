#include "npu/fast_memory.h"

namespace carina::npu {

bool usesFastMemory(const model::Subgraph& graph, const CompiledModel& compiled, const NpuCall& call) {
    if (!call.usesRegion(kFastScratchRegion)) {
        return false;
    }
    // Region 1 starts the arena.
    const std::int32_t offset = compiled.offsetOf(call.subgraph, call.regionTensors[kFastScratchRegion]);
    return compiled.accelerator->isU65 ||
           (offset != kUnplanned && offset < graph.tensor(call.regionTensors[kScratchRegion]).sizeBytes());
}

} // namespace carina::npu
