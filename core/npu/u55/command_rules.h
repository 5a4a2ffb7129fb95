#pragma once

// The rules for one command by itself.

#include "npu/commands.h"
#include "npu/legality/findings.h"

namespace carina::npu::u55 {

void checkOperation(const Operation& op, const Accelerator& accelerator, Findings& findings);
void checkTransfer(const Dma& transfer, const Accelerator& accelerator, Findings& findings);

} // namespace carina::npu::u55
