#pragma once

#include "model/executorch/npu_part.h"

#include <functional>

namespace carina::model {

// What ExecuTorch's Ethos-U backend stores for one delegate. `dataNamed` gives a block that is kept elsewhere in the
// file.
NpuPart readDelegateBlob(const Bytes& blob, const std::function<Bytes(std::string_view key)>& dataNamed);

} // namespace carina::model
