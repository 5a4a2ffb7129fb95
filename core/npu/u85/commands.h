#pragma once

#include "npu/commands.h"

namespace carina::npu::u85 {

std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator);
std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator);
// Fails for unknown opcodes, reserved modes and a cut-off command, and with "undecoded" for what a Stream cannot
// say, such as branches.
DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator);
std::string disassemble(std::span<const std::uint32_t> words);

} // namespace carina::npu::u85
