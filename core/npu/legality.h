#pragma once

// What would hang an NPU, race on it or be refused by its runtimes, though a sequential simulation gives right values.
// Errors are things that cannot work. Warnings, whose codes start with "unproven-", may work, but no source says so.
// Carina's own output must have neither. Each rule reports its first few findings only.

#include "npu/footprint.h"
#include "npu/image.h"
#include "npu/legality/findings.h"

#include <functional>
#include <optional>
#include <vector>

namespace carina::npu {

// The header of a call's payload. `accelerator` is the image's.
void checkPayload(const Payload& payload, const std::optional<Accelerator>& accelerator, Findings& findings);

// Checks the commands of a call against its regions, and shows `onAccess` all that they touch, by memory: the regions
// that lie in the arena count as one, `kScratchRegion`.
void checkCall(const Call& call, const Accelerator& accelerator, Findings& findings,
               const std::function<void(const Access&)>& onAccess = {});

// What a legal image still needs of the board: the right NPU, and fast memory for its region 2.
std::vector<Diagnostic> checkFitsTarget(const Image& image, const Target& target);

} // namespace carina::npu
