#pragma once

// The Ethos-U85.

#include "npu/family.h"

namespace carina::npu::u85 {

std::span<const Accelerator> sizes();

} // namespace carina::npu::u85
