#pragma once

// The inspector's pages.

#include "analysis/custom_options.h"
#include "report/assess/report.h"
#include "ui/common/sheet.h"

namespace carina::ui {

Sheet modelSheet(const report::Report& report, int subgraph);
Sheet operatorSheet(const report::Report& report, int subgraph, int op);
Sheet operatorsSheet(const report::Report& report, int subgraph, const std::vector<int>& operators);
// One command of an `ethos-u` operator in a compiled file.
Sheet commandSheet(const report::Report& report, int subgraph, int op, int command);
Sheet tensorSheet(const report::Report& report, int subgraph, int tensor);

// Parts that the pages share.

// A link to the tensor, then its type, shape and quantization.
Markup tensorSummary(const model::Model& model, int subgraph, int tensor);
// One row for each leaf, indented by its depth.
void addValueTree(Sheet& sheet, const analysis::ValueNode& root);
// The findings about an operator or a tensor.
void addFindings(Sheet& sheet, const std::vector<report::Finding>& findings, const Location& where);

} // namespace carina::ui
