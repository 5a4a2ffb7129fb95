#pragma once

#include "compile/ir/lowered.h"
#include "compile/ir/options.h"

namespace carina::compile {

// Training leaves channels that are the same for every input, or that the next layer weighs with zeros. They are not
// computed or stored, and what a constant one adds to the next layer goes into that layer's bias.
void dropDeadChannels(Lowered& lowered, const Options& options);

} // namespace carina::compile
