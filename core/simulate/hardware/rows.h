#pragma once

// The operations that bypass the MAC array.

#include "simulate/hardware/memory.h"

#include <functional>

namespace carina::simulate {

// Gives the scaled values of OFM row `y`.
using RowFunction = std::function<void(int y, std::span<int64_t> row)>;

inline int32_t zeroPointOf(const npu::Operand& operand) {
    return bytesOf(operand.type) >= 4 ? 0 : operand.zeroPoint;
}

// The operation and the volume must outlive these.
RowFunction elementwise(const npu::Operation& operation, const Volume& ifm, const Memory& memory);
RowFunction resize(const npu::Operation& operation, const Volume& ifm);

} // namespace carina::simulate
