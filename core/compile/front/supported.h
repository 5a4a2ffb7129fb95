#pragma once

#include "compile/front/site.h"

#include <span>

namespace carina::compile::front {

// One operator that Carina can put on the NPU.
struct Support {
    model::OpCode code;
    void (*lower)(Site&);
    unsigned traits;         // a set of `Traits`
    std::vector<Rule> rules; // besides the general ones
    const char* note;        // for docs/operators.md
};

std::span<const Support> supportedOperators();
// Null for an operator that is not among them.
const Support* findSupport(model::OpCode code);

} // namespace carina::compile::front
