#pragma once

// A simulator accepts whatever its author believed, while the streams of Arm's compiler have met silicon. So Carina
// keeps to the settings that those streams show, alone and in pairs within one stage of the pipeline, and to the few
// others for which docs/npu.md gives a source.

#include "base/text.h"
#include "npu/operation.h"

#include <optional>

namespace carina::npu {

/// The longest side of a kernel that goes with every other setting.
constexpr int kLongestCommonKernel = 64;

/// Names a setting of `op` that has no precedent, if it has one. The block and the parameters do not count.
std::optional<Text> settingWithoutPrecedent(const Operation& op);

/// Whether IFM2 may stand for operand A, with inputs of this type.
bool mayReverseOperands(OpKind kind, ElementType type, const OperandScaling& scaling);

/// Whether the rows of the IFM may continue in another tile, as they do at the seam of a rolling buffer.
bool mayReadAcrossSeam(const Arithmetic& arithmetic);

} // namespace carina::npu
