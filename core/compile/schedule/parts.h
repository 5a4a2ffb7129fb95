#pragma once

// Cuts tasks along their depth into parts, each one NPU operation, so that weights can be staged a slice at a time.

#include "compile/schedule/allocation.h"

namespace carina::compile {

struct Part {
    TaskIndex task;
    Range channels;
    ChunkIndex chunk{kNone};
    std::optional<npu::WeightOrder> order;
    ChunkIndex recordChunk{kNone};
};

// One or more for each task, in order, with their weights encoded.
ListBy<PartIndex, Part> cutIntoParts(Context& context, const Allocated& allocated, int64_t sramBytes);

} // namespace carina::compile
