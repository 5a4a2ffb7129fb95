#pragma once

#include "compile/ir/lowered.h"

namespace carina::compile {

// Converters often compute a value long before it is read, as the inputs of every time step of an unrolled LSTM. This
// reorders each run of one device's steps so that values are made on demand, where that lowers the run's peak.
void computeOnDemand(Lowered& lowered);

} // namespace carina::compile
