#pragma once

#include "npu/commands.h"

namespace carina::npu::u55 {

std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator);
std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator);
// Fails for unknown opcodes, reserved modes, strided transfers and a cut-off command.
DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator);
std::string disassemble(std::span<const std::uint32_t> words);

} // namespace carina::npu::u55
