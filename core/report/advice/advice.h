#pragma once

#include "report/assess/report.h"

#include <string_view>
#include <vector>

namespace carina::report {

inline constexpr std::string_view kSlowMemoryCode = "waits-for-weights";
inline constexpr std::string_view kPostProcessingCode = "post-processing";

// What can be said from one build, with estimated savings.
std::vector<Finding> suggest(const Source& source, const Build& build);

// To end the model at its last trained layers, if it goes on after them. Only a compile shows what that is worth.
std::optional<Finding> cutPostProcessing(const Source& source, const Build& build);

// What is left to try when no schedule is small enough.
Text howToGoLower(const Source& source, const Build& build);

// Whether a finding is one of those that together account for every operator on the CPU.
bool explainsCpuOperators(const Finding& finding);

// The most severe first. Among equals, what mends the verdict, and then by the share of time or of SRAM saved.
void rank(std::vector<Finding>& findings, const Build& build);

// What going from one build to the other gains.
Saving measuredSaving(const Build& from, const Build& to);

} // namespace carina::report
