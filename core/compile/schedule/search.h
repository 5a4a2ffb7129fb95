#pragma once

// Chooses among schedules. The candidates are a ladder of SRAM budgets that depends on the model and the target, never
// on the user's limit; a limit only says how many rungs count. That is why more SRAM never gives a slower result.

#include "compile/compile.h"
#include "compile/schedule/program.h"

namespace carina::compile {

// The program for the goal and the limit in the workshop's options.
Program chooseProgram(Workshop& shop);

std::vector<CurvePoint> traceCurve(Workshop& shop);

} // namespace carina::compile
