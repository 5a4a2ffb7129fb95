#pragma once

// The stages of scheduling as text.

#include "compile/schedule/program.h"

#include <string>

namespace carina::compile {

// A line for each buffer in use: its steps, its rows, and who else sees it.
std::string dump(const Dataflow& flow);
// A line for each cascade, each task and each buffer's place.
std::string dump(const Allocated& allocated);
// A line for each part, with where its weights come from, and then the commands.
std::string dump(const Program& program);

} // namespace carina::compile
