#pragma once

// The Ethos-U55 and U65. The U65 is a U55-256 with wider ports and addresses, and one core or two.

#include "npu/family.h"

namespace carina::npu::u55 {

extern const Product kU55;
extern const Product kU65;

std::span<const Accelerator> sizes();

} // namespace carina::npu::u55
