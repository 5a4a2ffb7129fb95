#pragma once

#include "compile/schedule/program.h"
#include "npu/image.h"

namespace carina::compile {

// `constants` is the content of region 0. The ids of the bindings are buffers.
npu::Image makeImage(const Dataflow& flow, const Program& program, const Bytes& constants);

} // namespace carina::compile
