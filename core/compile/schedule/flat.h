#pragma once

// The MAC array works on micro-blocks of two or four pixels, so a narrow or odd map leaves it partly idle. Two kinds of
// operation may see the same bytes as a plane of another shape: one with no window, and one over a single column.

#include "npu/operation.h"

namespace carina::compile {

// The same work on a wider plane, whose weights are in the same order. Nothing unless that fills more of the array.
std::optional<npu::Operation> laidFlat(npu::Operation operation, const npu::Accelerator& accelerator);

} // namespace carina::compile
