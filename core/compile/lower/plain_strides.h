#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// For an NPU that walks only forwards, and repeats only the inputs of elementwise operations. If the pass asks for
// more, this adds others that do its work, and returns true.
bool addWithPlainStrides(PassWriter& writer, const Pass& pass);

} // namespace carina::compile::lowering
