#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// An 8-bit ADD or SUB with 16-bit operand scales, which the hardware runs half again as fast as with the reference
// kernel's 32-bit ones. Nothing unless it gives the reference's result for every pair of operands.
std::optional<Formula> narrowSum(OpKind kind, const OperandScales& reference, const npu::Operand& a,
                                 const npu::Operand& b);

} // namespace carina::compile::lowering
