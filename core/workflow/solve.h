#pragma once

// The search for the least change that turns a bad verdict into a good one.

#include "workflow/workflow.h"

namespace carina::workflow {

report::Finding changeOfSettings(std::string_view code, Text message, Text remedy, report::Settings settings);
// Empty if nothing is pinned.
std::optional<report::Finding> unpinning(report::Settings settings);

// Compiles what a piece of advice proposes.
Result<Built> follow(const report::Finding& advice, const report::Source& source, report::Settings settings,
                     const Job& job);

// Each kind of change that mends the verdict by itself, and if none does, the least that do so together. All were
// compiled. If nothing helps, one finding says how near the best attempt came.
std::vector<report::Finding> solve(const report::Source& source, const report::Build& build, const Job& job);

} // namespace carina::workflow
