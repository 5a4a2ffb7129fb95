#include "npu/target.h"

namespace carina::npu {

std::string_view nameOf(MemoryKind kind) {
    constexpr std::array kNames{"Sram", "Dram", "OnChipFlash", "OffChipFlash"};
    return kNames[static_cast<std::size_t>(kind)];
}

double Target::roundTripCycles(int port, double sizeBytes, double bursts, int bufferBytes) const {
    if (bufferBytes == 0) {
        return 0;
    }
    // Space is free again only once its data has been used, so neither the buffer nor the queue is ever all on order.
    constexpr double kShareOnOrder = 0.8;
    const Memory& memory = memoryAt(port);
    const double byQueue = memory.maxReads > 0 ? bursts / (kShareOnOrder * memory.maxReads * busesAt(port)) : 0;
    return std::max(sizeBytes / bufferBytes, byQueue) * memory.readLatencyCycles / kShareOnOrder;
}

} // namespace carina::npu
