#include "simulate/ram.h"

#include "base/diagnostic.h"
#include "npu/fast_memory.h"

namespace carina::simulate {

RamLayout::RamLayout(const model::Model& model, const npu::CompiledModel& compiled)
    : model_(model), compiled_(compiled) {
    for (const npu::NpuCall& call : compiled.calls) {
        if (npu::usesFastMemory(model.subgraph(call.subgraph), compiled, call)) {
            fastBytes_ = compiled.fastScratchBytes;
        }
    }
    if (compiled.arenaBytes > INT32_MAX || compiled.fastScratchBytes > INT32_MAX) {
        fail("cannot-simulate", phrase("its arena of {0} is too large to simulate", formatBytes(compiled.arenaBytes)));
    }
}

std::optional<npu::ByteRange> RamLayout::ofTensor(int subgraph, int tensor) const {
    const model::Tensor& stated = model_.subgraph(subgraph).tensor(tensor);
    const int64_t offset = compiled_.offsetOf(subgraph, tensor);
    if (offset < 0 || stated.isConstant() || model::elementBytes(stated.type) == 0) {
        return std::nullopt;
    }
    return npu::ByteRange{fastBytes_ + offset, stated.sizeBytes()};
}

std::optional<npu::ByteRange> RamLayout::ofRegion(const npu::NpuCall& call, int region) const {
    const int tensor = call.regionTensors[static_cast<size_t>(region)];
    if (region == npu::kFastScratchRegion && fastBytes_ > 0) {
        return npu::ByteRange{0, std::min(fastBytes_, model_.subgraph(call.subgraph).tensor(tensor).sizeBytes())};
    }
    return ofTensor(call.subgraph, tensor);
}

} // namespace carina::simulate
