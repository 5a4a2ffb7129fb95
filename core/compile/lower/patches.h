#pragma once

// The first layer of a vision transformer, which cuts an image into patches.

#include "compile/lower/window.h"

namespace carina::compile::lowering {

// Whether the window is a convolution's with a stride beyond the hardware, and no overlap or padding.
bool cutsPatches(const PassWriter& writer, const Window& window, const Array& output, const Array& input);

// Copies each patch into the channels of one pixel, and multiplies those in one pass.
void multiplyPatches(PassWriter& writer, const Window& window, const Array& output, const Array& input);

} // namespace carina::compile::lowering
