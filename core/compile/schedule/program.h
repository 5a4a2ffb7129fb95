#pragma once

// A schedule made into command streams, with the cycles that the timing model gives them.

#include "compile/schedule/parts.h"
#include "npu/timing.h"

#include <memory>

namespace carina::compile {

struct SegmentCode {
    npu::Stream stream; // empty for a CPU operator; tags are steps
    npu::Timeline timeline;
    std::vector<PartIndex> parts; // of each operation and indexed transfer, in order
};

struct Program {
    std::shared_ptr<const Allocated> allocated;
    ListBy<PartIndex, Part> parts;
    std::vector<Supply> supplies;
    std::vector<SegmentCode> segments; // as in the Dataflow
    std::vector<ChunkIndex> chunks;    // in the order in which they lie in flash
    int64_t cycles = 0;
    int64_t sramBytes = 0;
    int64_t constantBytes = 0;
};

// Stages weights in up to `sramBytes`, or in as much as the feature maps take if that is more.
Program buildProgram(Context& context, std::shared_ptr<const Allocated> allocated, int64_t sramBytes);

// For each task its first part, and at the end the number of parts.
std::vector<PartIndex> firstPartsOfTasks(const ListBy<PartIndex, Part>& parts);

} // namespace carina::compile
