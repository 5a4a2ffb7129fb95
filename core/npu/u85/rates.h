#pragma once

#include "npu/estimator.h"
#include "npu/u85/hardware.h"

namespace carina::npu::u85 {

// Of the block it reads all but the shape.
Rates ratesOf(const Operation& op, const BlockConfig& block, const Hardware& hardware);
Cost cost(const Operation& op, const Target& target);

} // namespace carina::npu::u85
