#pragma once

// From the compiler's output, or from a compiled file, to a Build.

#include "report/report.h"

namespace carina::report {

// The driver cleans and invalidates the arena by cache lines, so it starts and ends on one.
constexpr int64_t kCacheLineBytes = 32;

// The fields of a Usage that count bytes, in the quantities that the budgets hold. `compiled` is the model as it is
// written, with its plan. Takes time in proportion to that model's graph.
Usage memoryUsage(const model::Model& compiled, int64_t planBytes, int64_t fastScratchBytes, int64_t fileBytes,
                  const Settings& settings);

// All of a Build but its verdict and its advice.
Build assess(const Source& source, Settings settings, compile::Compiled compiled);
Build assessFile(const Source& source, Settings settings);

// `smallestSramBytes` is what the smallest schedule needs, if that is known.
Verdict judge(const Source& source, const Build& build, std::optional<int64_t> smallestSramBytes = {});

// "Does not fit" and "Cannot run".
bool isBad(const Verdict& verdict);

// The source operator that a command's cycles go to, if any.
Location ownerOf(const npu::TimelineEntry& entry, const Build& build);

// What the commands and the CPU operators of a compiled file keep where, and for how long.
compile::MemoryMap traceMemory(const model::Model& model, const npu::CompiledModel& decoded,
                               const std::vector<compile::NpuCall>& calls);

} // namespace carina::report
