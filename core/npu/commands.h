#pragma once

#include "npu/operation.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace carina::npu {

constexpr std::int64_t kMaxStreamBytes = std::int64_t{1} << 24;

/// Register commands for a stream, ending with STOP. Writes only what changes. Fails if a value does not fit its field.
std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator);

/// Input 0 of an `ethos-u` operator: the driver's header and the encoded commands. Fails above `kMaxStreamBytes`.
std::vector<std::uint8_t> encodePayload(const Stream& stream, const Accelerator& accelerator);

/// A driver payload, taken apart.
struct Payload {
    std::uint32_t configWord = 0;
    std::uint32_t architectureWord = 0;
    std::size_t commandOffsetBytes = 0; ///< Of the first command in the payload.
    std::vector<std::uint32_t> words;

    /// "ethos-u55-128"; also for NPUs that Carina cannot decode, as in "ethos-u85-256".
    [[nodiscard]] std::string acceleratorName() const;
    /// Nothing unless it is one of the six.
    [[nodiscard]] std::optional<Accelerator> accelerator() const;
};

/// Fails for what the driver would refuse to parse.
Payload decodePayload(std::span<const std::uint8_t> bytes);

/// Something in the command words that the hardware is not known to accept, though an Operation can be made of it.
struct CommandFault {
    enum class Kind : std::uint8_t {
        RegisterUnset,
        ReservedBits,
        WrongProduct,
        EvenDilatedKernel,
        DepthMismatch,
        SmallSubKernels,
        Interrupt,
        NoFinalStop
    };

    Kind kind = Kind::RegisterUnset;
    int command = 0;       ///< Index in the stream of the command that it affects.
    std::string_view name; ///< Of the register.
};

struct DecodedStream {
    Stream stream;
    /// For each command, the index of the word after its last. Its register writes start where the one before ends.
    std::vector<int> endWords;
    std::vector<CommandFault> faults;
};

/// Fails for unknown opcodes, reserved modes, strided transfers and a cut-off command. Registers that an operation
/// does not use come back as defaults, and tile sizes as no more than the map's.
DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator);

/// One line: "CONV 3x3 /2 96x96x3 -> 48x48x8, block 8x12x8".
std::string summarise(const Command& command);
/// Every field that counts, on several lines.
std::string describe(const Command& command);
/// Every command of a stream, described.
std::string dump(const Stream& stream);
/// One line for each register write or action: "OFM_HEIGHT_M1 47".
std::string disassemble(std::span<const std::uint32_t> words);

} // namespace carina::npu
