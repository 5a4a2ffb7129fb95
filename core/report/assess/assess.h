#pragma once

// From the compiler's output, or from a compiled file, to a Build.

#include "report/assess/report.h"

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

// The source operator that a command's cycles go to, if any.
Location ownerOf(const npu::TimelineEntry& entry, const Build& build);

} // namespace carina::report
