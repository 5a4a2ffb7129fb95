#pragma once

#include "base/job.h"
#include "npu/container.h"

namespace carina::ui {

// An input of an `ethos-u` operator, a step of its stream that is no wait, or an output.
struct FlowItem {
    enum class Kind { Input, Step, Output };

    Kind kind = Kind::Step;
    int index = 0;            // of the tensor or the step
    std::vector<int> sources; // the earlier items whose bytes it reads
};

// A command stream has addresses and no tensors, so this replays it, and notes who last wrote each byte.
std::vector<FlowItem> traceFlow(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call,
                                const Job& job);

} // namespace carina::ui
