#pragma once

#include "report/report.h"

#include <string_view>
#include <vector>

namespace carina::report {

inline constexpr std::string_view kSlowMemoryCode = "waits-for-weights";

// What can be said from one build, with estimated savings.
std::vector<Finding> suggest(const Source& source, const Build& build);

// Whether a finding is one of those that together account for every operator on the CPU.
bool explainsCpuOperators(const Finding& finding);

// Errors first, then warnings that are no advice, then advice by the share of time or of SRAM that it saves.
void rank(std::vector<Finding>& findings, const Build& build);

// What going from one build to the other gains.
Saving measuredSaving(const Build& from, const Build& to);

} // namespace carina::report
