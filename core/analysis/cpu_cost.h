#pragma once

#include "model/graph.h"

namespace carina::analysis {

// Helium: Cortex-M55 and M85. Dsp: Cortex-M4, M7 and M33.
enum class CpuClass : std::uint8_t { Helium, Dsp };
// By a name such as "Cortex-M33", in any letter case. Helium for a name that it does not know.
CpuClass cpuClassNamed(std::string_view name);

// A rough count of CPU cycles for one operator under TFLite Micro with CMSIS-NN: good for ranking, not for timing.
std::int64_t roughCpuCycles(const model::Subgraph& subgraph, const model::Operator& op, CpuClass cpu);

} // namespace carina::analysis
