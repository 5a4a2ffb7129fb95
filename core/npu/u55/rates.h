#pragma once

#include "npu/estimator.h"

namespace carina::npu::u55 {

Rates ratesOf(const Operation& op, const Accelerator& accelerator, Traversal traversal);
Cost cost(const Operation& op, const Target& target);

} // namespace carina::npu::u55
