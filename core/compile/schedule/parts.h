#pragma once

// Cuts tasks along their depth into parts, each one NPU operation, so that weights can be staged a slice at a time.

#include "compile/schedule/allocation.h"

namespace carina::compile {

struct Part {
    int task = 0;
    Range channels;
    int chunk = kNone;
    std::optional<npu::WeightOrder> order;
    int recordChunk = kNone;
};

// One or more for each task, in order, with their weights encoded.
std::vector<Part> cutIntoParts(Workshop& shop, const Allocated& allocated, int64_t sramBytes);

} // namespace carina::compile
