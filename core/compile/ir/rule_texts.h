#pragma once

// The words for each rule. They explain placements, and make docs/operators.md.

#include "compile/primitive/placement.h"
#include "npu/family.h"

namespace carina::compile {

struct RuleText {
    const char* code; // stable, for scripts
    Text subject;
    Text allowed;
    Text remedy;
};
RuleText describe(Rule rule, const npu::Limits& limits);

// Puts the rule that a CPU operator broke into words.
void explain(Placement& placement, const npu::Limits& limits);

} // namespace carina::compile
