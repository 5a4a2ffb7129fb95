// A payload is the characters "COP1" and then actions for the driver. An action is a word with its code in the lowest
// byte, and is followed by its data.

#include "base/diagnostic.h"
#include "npu/family.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace carina::npu {
namespace {

static_assert(std::endian::native == std::endian::little, "payloads and weight streams are copied as they lie");

constexpr std::uint32_t kMagic = 0x3150'4F43;
constexpr std::uint32_t kSeparateRegionsMagic = 0x3250'4F43;
constexpr std::uint32_t kConfigAction = 1;
constexpr std::uint32_t kCommandsAction = 2;
constexpr std::uint32_t kPaddingAction = 5;
constexpr std::uint32_t kConfigVersion = 0x0010;
constexpr std::size_t kHeaderWords = 8;
constexpr std::size_t kWordBytes = sizeof(std::uint32_t);

} // namespace

Payload payloadOf(const Stream& stream, const Accelerator& accelerator) {
    const Family& family = accelerator.family();
    Payload payload{accelerator.configWord, family.architectureWord, kHeaderWords * kWordBytes,
                    family.encodeCommands(stream, accelerator)};
    if (const auto sizeBytes = static_cast<std::int64_t>(payload.words.size() * kWordBytes);
        sizeBytes > kMaxStreamBytes) {
        fail("stream-too-long", phrase("The command stream needs {0}, but the NPU takes at most {1}.",
                                       formatBytes(sizeBytes), formatBytes(kMaxStreamBytes)));
    }
    return payload;
}

std::vector<std::uint8_t> encodePayload(const Payload& payload) {
    const auto count = static_cast<std::uint32_t>(payload.words.size());
    // The padding puts the first command on a 16-byte boundary.
    const std::array<std::uint32_t, kHeaderWords> header{kMagic,
                                                         kConfigAction | kConfigVersion << 16,
                                                         payload.configWord,
                                                         payload.architectureWord,
                                                         kPaddingAction,
                                                         kPaddingAction,
                                                         kPaddingAction,
                                                         kCommandsAction | (count >> 16) << 8 | count << 16};
    std::vector<std::uint8_t> bytes(sizeof header + count * kWordBytes);
    std::memcpy(bytes.data(), header.data(), sizeof header);
    std::memcpy(bytes.data() + sizeof header, payload.words.data(), count * kWordBytes);
    return bytes;
}

Payload decodePayload(std::span<const std::uint8_t> bytes) {
    const std::size_t count = bytes.size() / kWordBytes;
    const auto wordAt = [&](std::size_t index) {
        std::uint32_t word = 0;
        std::memcpy(&word, bytes.data() + index * kWordBytes, kWordBytes);
        return word;
    };
    if (count > 0 && wordAt(0) == kSeparateRegionsMagic) {
        fail("container", phrase("The driver payload has the COP2 format. Carina reads COP1."));
    }
    if (count == 0 || bytes.size() % kWordBytes != 0 || wordAt(0) != kMagic) {
        fail("container", phrase("The driver payload does not start with COP1, or is not a whole number of words."));
    }
    Payload payload;
    bool hasConfig = false;
    for (std::size_t position = 1; position < count;) {
        const std::uint32_t word = wordAt(position++);
        const std::uint32_t action = word & 0xFF;
        if (action != kConfigAction && action != kCommandsAction && action != kPaddingAction) {
            fail("container", phrase("The driver payload has the action {0}, which the driver refuses.", action));
        }
        const std::size_t length = action == kCommandsAction ? (word >> 8 & 0xFF) << 16 | word >> 16
                                   : action == kConfigAction ? 2
                                                             : 0;
        if (length > count - position) {
            fail("container", phrase("The driver payload is cut short."));
        }
        if (action == kConfigAction) {
            hasConfig = true;
            payload.configWord = wordAt(position);
            payload.architectureWord = wordAt(position + 1);
        } else if (action == kCommandsAction) {
            if (!hasConfig || !payload.words.empty() || length == 0) {
                fail("container", phrase("The driver payload must have one command stream, after its configuration."));
            }
            payload.commandOffsetBytes = position * kWordBytes;
            payload.words.resize(length);
            std::memcpy(payload.words.data(), bytes.data() + payload.commandOffsetBytes, length * kWordBytes);
        }
        position += length;
    }
    if (payload.words.empty()) {
        fail("container", phrase("The driver payload must have one command stream, after its configuration."));
    }
    return payload;
}

std::string Payload::acceleratorName() const {
    constexpr std::array kFamilies{"u55", "u65", "u85"};
    const std::uint32_t product = configWord >> 28;
    const std::string family = product < kFamilies.size() ? kFamilies[product] : fmt::format("product{}", product);
    return fmt::format("ethos-{}-{}", family, 1 << (configWord & 0xF));
}

std::optional<Accelerator> Payload::accelerator() const {
    constexpr std::uint32_t kProductAndMacs = 0xF000'000F;
    for (const Accelerator& candidate : accelerators()) {
        if (((candidate.configWord ^ configWord) & kProductAndMacs) == 0) {
            return candidate;
        }
    }
    return std::nullopt;
}

} // namespace carina::npu
