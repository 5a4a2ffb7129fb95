#pragma once

#include "report/advice/post_processing.h"
#include "report/assess/report.h"

#include <string_view>
#include <vector>

namespace carina::report {

inline constexpr std::string_view kSlowMemoryCode = "waits-for-weights";
inline constexpr std::string_view kPostProcessingCode = "post-processing";
inline constexpr std::string_view kMemoryModeCode = "memory-mode";
inline constexpr std::string_view kSmallerModelCode = "smaller-model";
inline constexpr std::string_view kNoFixCode = "no-fix";
inline constexpr std::string_view kRequiresNpuCode = "require-npu";

// What can be said from one build, with estimated savings.
std::vector<Finding> suggest(const Source& source, const Build& build);

// To end the model without these operators. Only a compile shows what that is worth.
Finding adviseCut(const Source& source, const PostProcessing& cut);

// Whether a finding is one of those that together account for every operator on the CPU.
bool explainsCpuOperators(const Finding& finding);

// The most severe first. Among equals, what mends the verdict with the least change, and then by the share of time or
// of SRAM saved.
void rank(std::vector<Finding>& findings, const Build& build);

// What going from one build to the other gains.
Saving measuredSaving(const Build& from, const Build& to);

} // namespace carina::report
