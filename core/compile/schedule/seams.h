#pragma once

// A rolling buffer has a seam, where its rows start again from its first byte. Some operations have no precedent for
// reading across it. Where their windows do not overlap, the seam is put between two windows and the stripe is cut
// there. Where they do, the buffer does not roll. A family without `readsIfm2AcrossSeam` also has the stripes of a
// binary operation cut at the seam of its second operand.

#include "compile/schedule/schedule.h"

namespace carina::compile {

// What the rows of a rolling buffer must be a multiple of, for one view of it. 0 if it must not roll.
int rowMultipleFor(const npu::Family& family, const Pass& pass, Role role, int64_t rowBytes);

// Cuts the stripes that must not cross a seam, once the lifetimes and the rolling rows are known.
void cutAtSeams(const Dataflow& flow, Schedule& schedule);

} // namespace carina::compile
