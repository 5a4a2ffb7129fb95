#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// The largest (OpKind::Max) or smallest (OpKind::Min) stored value along an axis, which is left with one element.
Array extremumAlong(PassWriter& writer, OpKind kind, const Array& input, int axis);

} // namespace carina::compile::lowering
