#pragma once

#include "base/job.h"
#include "npu/image.h"

namespace carina::inspect {

// An input of a call, a step of its stream that is no wait, or an output.
struct FlowItem {
    enum class Kind { Input, Step, Output };

    Kind kind = Kind::Step;
    int index = 0;            // the binding's id, or the step
    std::vector<int> sources; // the earlier items whose bytes it reads
};

// Notes who last wrote each byte that a call reads.
std::vector<FlowItem> traceFlow(const npu::Call& call, const npu::Accelerator& accelerator, const Job& job);

} // namespace carina::inspect
