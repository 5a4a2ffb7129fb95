#pragma once

// Which findings hold, once a model is compiled.

#include "report/assess/report.h"

namespace carina::report {

// Whether an input still lacks a size, so that MACs and activations cannot be counted.
bool needsInputSizes(const Source& source);

// The source's findings, without those about CPU kernels that the build has no need of.
std::vector<Finding> sourceFindings(const Report& report);

// For reading: where a note is made about many operators, the first stands for them all.
std::vector<Finding> condensedFindings(const Report& report);

// Whether the verdict already says this, word for word.
bool isStatedBy(const Verdict& verdict, const Finding& finding);

// The operators that stay on the CPU, though the board's runtime cannot run them.
std::vector<Location> operatorsWithoutKernel(const Source& source, const Build& build);

} // namespace carina::report
