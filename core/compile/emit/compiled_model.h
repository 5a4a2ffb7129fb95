#pragma once

// Writes a program into a model: `ethos-u` operators in place of the passes, and the arena plan.

#include "compile/schedule/program.h"

namespace carina::compile {

struct EmittedModel {
    model::Model model;
    std::vector<int> operatorOfSegment; // within its subgraph
    int64_t constantBytes = 0;
    int64_t commandBytes = 0;
};

EmittedModel emitModel(const Workshop& shop, const Program& program);

} // namespace carina::compile
