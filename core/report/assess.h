#pragma once

// From the compiler's output, or from a compiled file, to a Build.

#include "report/report.h"

namespace carina::report {

// All of a Build but its verdict and its advice.
Build assess(const Source& source, Settings settings, compile::Compiled compiled);
Build assessFile(const Source& source, Settings settings);

// `smallestSramBytes` is what the smallest schedule needs, if that is known.
Verdict judge(const Source& source, const Build& build, std::optional<int64_t> smallestSramBytes = {});

// The source operator that a command's cycles go to, if any.
Location ownerOf(const npu::TimelineEntry& entry, const Build& build);

// Whether the NPU reads the model file from SRAM, as in the memory mode Sram_Only.
bool keepsModelInSram(const npu::Target& target);

// What is in SRAM at the peak, largest first, with the allocations of one purpose added up.
std::vector<std::pair<Text, int64_t>> usesAtPeak(const model::Model& source, const Build& build);

// What the commands and the CPU operators of a compiled file keep where, and for how long.
compile::MemoryMap traceMemory(const model::Model& model, const npu::CompiledModel& decoded,
                               const std::vector<compile::NpuCall>& calls);

} // namespace carina::report
