#pragma once

#include "model/graph.h"

namespace carina::analysis {

// Helium: Cortex-M55 and M85. Dsp: Cortex-M4, M7 and M33. Neon: any Cortex-A, which runs full TFLite.
enum class CpuClass : std::uint8_t { Helium, Dsp, Neon };
// By a name such as "Cortex-M33", in any letter case. Helium for a name that it does not know.
CpuClass cpuClassNamed(std::string_view name);

// A rough count of one core's cycles for one operator, with optimised kernels: good for ranking, not for timing.
std::int64_t roughCpuCycles(const model::Subgraph& subgraph, const model::Operator& op, CpuClass cpu);

} // namespace carina::analysis
