#pragma once

#include "model/graph.h"

namespace carina::analysis {

// What TFLite Micro takes from the tensor arena on a 32-bit Cortex-M, besides the tensors that the plan places.
struct MicroOverhead {
    std::int64_t interpreterBytes = 0; // The allocator, the planner, and the records of inputs and outputs.
    std::int64_t tensorRecordBytes = 0;
    std::int64_t operatorRecordBytes = 0;
    std::int64_t optionBytes = 0;      // Each operator's parsed options.
    std::int64_t kernelStateBytes = 0; // What kernels keep, such as a multiplier for each channel.
    std::int64_t workBufferBytes = 0;  // What kernels borrow while they run, where the plan leaves no room for it.
    std::int64_t variableBytes = 0;    // Variables and other tensors outside the plan.
    std::int64_t startupBytes = 0;     // Alignment, and what setting up needs beyond the tensors' own area.

    [[nodiscard]] std::int64_t totalBytes() const {
        return interpreterBytes + tensorRecordBytes + operatorRecordBytes + optionBytes + kernelStateBytes +
               workBufferBytes + variableBytes + startupBytes;
    }
};

// For the model that the firmware holds (the compiled one), whose planned tensors take `plannedBytes`. An arena of
// plannedBytes + totalBytes() allocates, with the reference kernels and with CMSIS-NN's.
MicroOverhead microOverhead(const model::Model& model, std::int64_t plannedBytes);

} // namespace carina::analysis
