#pragma once

// The rules for single commands that hold in every family.

#include "npu/commands.h"
#include "npu/legality/findings.h"

namespace carina::npu {

// A maximum, or a padded average.
bool mayIgnoreScale(const Operation& op);

// Of the bases and strides of its feature maps.
void checkAlignment(const Operation& op, Findings& findings);
// `chain` has the operations whose results have yet to reach memory, and may be empty.
void checkLink(std::span<const Operation> chain, const Operation& op, Findings& findings);

void reportFaults(const DecodedStream& decoded, Findings& findings);

} // namespace carina::npu
