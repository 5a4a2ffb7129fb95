#pragma once

#include "npu/operation.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace carina::npu {

constexpr std::int64_t kMaxStreamBytes = std::int64_t{1} << 24;

// What the driver is given for one call: the NPU that it is for, and the command words.
struct Payload {
    std::uint32_t configWord = 0;
    std::uint32_t architectureWord = 0;
    std::size_t commandOffsetBytes = 0; // Of the first command in the payload.
    std::vector<std::uint32_t> words;

    [[nodiscard]] std::int64_t sizeBytes() const {
        return static_cast<std::int64_t>(commandOffsetBytes + words.size() * sizeof(std::uint32_t));
    }
    // "ethos-u55-128"; also for NPUs that Carina does not know.
    [[nodiscard]] std::string acceleratorName() const;
    // Nothing for an NPU that Carina does not know.
    [[nodiscard]] std::optional<Accelerator> accelerator() const;
};

// Fails above `kMaxStreamBytes`.
Payload payloadOf(const Stream& stream, const Accelerator& accelerator);
std::vector<std::uint8_t> encodePayload(const Payload& payload);
// Fails for what the driver would refuse to parse.
Payload decodePayload(std::span<const std::uint8_t> bytes);

// Something in the command words that the hardware is not known to accept, though an Operation can be made of it.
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
    int command = 0;       // Index in the stream of the command that it affects.
    std::string_view name; // Of the register.
};

struct DecodedStream {
    Stream stream;
    // For each command, the index of the word after its last. Its register writes start where the one before ends.
    std::vector<int> endWords;
    std::vector<CommandFault> faults;
};

// One line: "CONV 3x3 /2 96x96x3 -> 48x48x8, block 8x12x8".
std::string summarise(const Command& command);
// Every field that counts, on several lines.
std::string describe(const Command& command);
// Every command of a stream, described.
std::string dump(const Stream& stream);
// "CONV", "DMA", "WAIT".
std::string_view commandName(const Command& command);

} // namespace carina::npu
