#pragma once

#include "npu/legality/findings.h"
#include "npu/operation.h"

namespace carina::npu::u85 {

bool takesInputZeroPoint(const Operand& operand);
bool takesOutputZeroPoint(const Operand& operand);
bool mayOrderOutput(const Operation& op);

void checkOperation(const Operation& op, const Accelerator& accelerator, Findings& findings);
void checkTransfer(const Dma& transfer, const Accelerator& accelerator, Findings& findings);

} // namespace carina::npu::u85
