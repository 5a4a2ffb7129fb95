#pragma once

#include "model/graph.h"

namespace carina::model {

// The metadata entry with the flags that the first Ethos-U delegate was compiled with.
inline constexpr std::string_view kCompileFlagsName = "compile_flags";

// A .pte. Each method becomes a subgraph, an Ethos-U delegate an `ethos-u` operator, and any other kernel or delegate a
// custom operator with its scalar arguments as options.
Model readExecuTorch(const Bytes& file);

} // namespace carina::model
