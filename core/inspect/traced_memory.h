#pragma once

#include "compile/compile.h"
#include "container/container.h"

namespace carina::inspect {

// What the commands and the CPU operators of a compiled file keep where, and for how long.
compile::MemoryMap traceMemory(const model::Model& model, const container::CompiledModel& decoded,
                               const std::vector<compile::TimedCall>& calls);

} // namespace carina::inspect
