#pragma once

// A simulator accepts whatever its author believed, while the streams of Arm's compiler have met silicon. So Carina
// keeps to the settings that those streams show, alone and in pairs within one stage of the pipeline, and to the few
// others for which docs/contributing/npu.md gives a source.

#include "base/text.h"
#include "npu/operation.h"

#include <optional>

namespace carina::npu::u55 {

// The longest side of a kernel that goes with every other setting.
constexpr int kLongestCommonKernel = 64;

std::optional<Text> settingWithoutPrecedent(const Operation& op);

bool mayReverseOperands(OpKind kind, ElementType type, const OperandScaling& scaling);

bool mayReadAcrossSeam(const Arithmetic& arithmetic);

} // namespace carina::npu::u55
