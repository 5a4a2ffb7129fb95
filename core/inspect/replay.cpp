#include "inspect/replay.h"
#include "base/arithmetic.h"

namespace carina::inspect {

void replay(const npu::Call& call, const npu::Accelerator& accelerator,
            const std::function<void(int command, std::span<const npu::Access>)>& visit) {
    std::vector<npu::Access> accesses;
    for (int index = 0; index < countOf(call.decoded.stream); ++index) {
        if (const npu::Command& command = call.decoded.stream[index]; !std::holds_alternative<npu::Wait>(command)) {
            npu::listAccesses(command, accelerator, accesses);
            std::erase_if(accesses,
                          [](const npu::Access& access) { return access.role == npu::Access::Role::Buffers; });
            visit(index, accesses);
        }
    }
}

} // namespace carina::inspect
