#pragma once

#include "compile/ir/lowered.h"
#include "runtime/runtime.h"

namespace carina::compile {

// Sorts each subgraph's steps into as few runs of passes as their dependencies allow: every ready step of one device,
// then every ready one of the other. That is also the order that TFLite gives a delegate.
// A step whose result is larger than what it reads then waits for the last run before its readers.
void orderSteps(Lowered& lowered, const runtime::Demands& demands);

} // namespace carina::compile
