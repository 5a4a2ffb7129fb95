#pragma once

// A command stream has addresses and no tensors. All that Carina shows of its data follows from this replay.

#include "npu/footprint.h"
#include "npu/image.h"

#include <functional>

namespace carina::inspect {

// Shows `visit` the bytes that each command of a call reads, and then those that it writes. Waits are left out, and so
// are the buffers that an operation keeps inside the NPU.
void replay(const npu::Call& call, const npu::Accelerator& accelerator,
            const std::function<void(int command, std::span<const npu::Access>)>& visit);

} // namespace carina::inspect
