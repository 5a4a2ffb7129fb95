#pragma once

// Words that the tables and the window share.

#include "report/assess/report.h"

namespace carina::report {

Text formatText(const model::Model& model); // "TFLite, version 3"
Text severityText(Severity severity);
Text deviceText(compile::Device device);
Text unitText(npu::Unit unit, const Settings& settings); // "MAC array", "off-chip flash"
Text allocationText(const model::Model& source, const compile::Allocation& allocation);
Text arenaText(const Build& build);          // "Tensor arena", or what its runtime calls that
Text savingText(const Saving& saving);       // empty when nothing is saved
Text joined(const std::vector<Text>& parts); // with commas
Text formatSeconds(double seconds);          // "15.4 ms"
int64_t nanoseconds(double seconds);
std::string today(); // "2027-01-31"

} // namespace carina::report
