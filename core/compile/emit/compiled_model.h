#pragma once

// Writes a program into a model: `ethos-u` operators in place of the passes, and the arena plan.

#include "compile/schedule/program.h"

namespace carina::compile {

struct EmittedModel {
    model::Model model;
    std::vector<int> operatorOfSegment; // within its subgraph
    int64_t arenaBytes = 0;             // the end of the plan
    int64_t commandBytes = 0;
};

EmittedModel emitModel(const Workshop& shop, const Program& program);

// What a program would come to, found without copying its weights: the model lacks them.
struct SizedModel {
    model::Model model;
    int64_t arenaBytes = 0;
    int64_t fileBytes = 0;
};

SizedModel sizeModel(const Workshop& shop, const Program& program);

} // namespace carina::compile
