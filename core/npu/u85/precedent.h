#pragma once

// Carina keeps to the settings that the streams of Arm's compiler show for the U85.

#include "base/text.h"
#include "npu/operation.h"

namespace carina::npu::u85 {

std::optional<Text> settingWithoutPrecedent(const Operation& op);

} // namespace carina::npu::u85
