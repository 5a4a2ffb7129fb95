#pragma once

// Where the arrow keys lead.

#include "layout/drawing.h"

namespace carina::layout {

// The node that a wire joins to this one, downstream or upstream: the nearest, and of those the most in line. -1 if
// there is none.
int nodeAlong(const Drawing& drawing, int node, bool downstream);

// The nearest node beside this one, to the right or below if `ascending`. -1 if there is none.
int nodeBeside(const Drawing& drawing, int node, bool ascending);

// -1 for an empty drawing.
int nodeNearest(const Drawing& drawing, Point point);

} // namespace carina::layout
