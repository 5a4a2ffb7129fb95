#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// As one RESIZE for each image. They add nothing and return false if the NPU has none that gives exactly this result.
bool resizeNatively(PassWriter& writer, const NearestResize& work);
bool resizeNatively(PassWriter& writer, const BilinearResize& work);
bool resizeNatively(PassWriter& writer, const WeightedResize& work);

} // namespace carina::compile::lowering
