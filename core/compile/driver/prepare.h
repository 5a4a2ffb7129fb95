#pragma once

#include "compile/front/front.h"
#include "compile/schedule/dataflow.h"

namespace carina::compile {

// A model with all done to it that every schedule shares.
struct Prepared {
    front::Translation source;
    Dataflow flow;
};

// With `primitives`, each primitive adds a line to it.
Prepared prepare(const model::Model& source, const Options& options, const Job& job = {},
                 std::string* primitives = nullptr);

} // namespace carina::compile
