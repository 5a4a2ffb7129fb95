#pragma once

#include "report/render/comparison.h"
#include "workflow/quantities.h"

namespace carina::workflow {

// How much the second side of a comparison may have grown.
struct Gates {
    std::optional<Tolerance> sram;
    std::optional<Tolerance> flash;
    std::optional<Tolerance> time; // of the NPU and the CPU together
};

// An error for each tolerance that is exceeded, or that cannot be judged because a side has no such figure.
std::vector<Diagnostic> checkGates(const report::Comparison& comparison, const Gates& gates);

} // namespace carina::workflow
