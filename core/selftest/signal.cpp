#include "selftest/signal.h"

#include <bit>
#include <utility>
#include <vector>

namespace carina::selftest {
namespace {

uint32_t mix(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return bits ^ (bits >> 16);
}

} // namespace

Signal signalFor(const model::Tensor& tensor, uint32_t seed) {
    const int64_t elementBytes = model::elementBytes(tensor.type);
    if (elementBytes == 0 || elementBytes > 8 || tensor.elementCount() == 0) {
        return {.seed = seed, .count = static_cast<uint32_t>(tensor.sizeBytes())};
    }
    const auto depth = static_cast<uint32_t>(tensor.dimension(-1));
    return {.seed = seed,
            .count = static_cast<uint32_t>(tensor.elementCount()),
            .rowElements = depth * static_cast<uint32_t>(tensor.dimension(-2)),
            .depth = depth,
            .elementBytes = static_cast<uint32_t>(elementBytes)};
}

Bytes valuesOf(const Signal& signal, int round) {
    const uint32_t seed = mix(signal.seed * kRounds + static_cast<uint32_t>(round));
    const int patchShift = round * 3 / 2;
    std::vector<uint8_t> bytes;
    bytes.reserve(size_t{signal.count} * signal.elementBytes);
    for (uint32_t i = 0; i < signal.count; ++i) {
        const uint32_t y = (i / signal.rowElements) >> patchShift;
        const uint32_t x = (i % signal.rowElements / signal.depth) >> patchShift;
        const uint32_t patch = mix(mix(mix(seed + y) + x) + i % signal.depth);
        const uint32_t level = round == 0 ? patch >> 16 : ((patch >> 16) * 7 + (mix(seed ^ i) >> 16)) / 8;
        const int32_t strong = signal.lowest + static_cast<int32_t>((level * signal.choices) >> 16);
        const int32_t value = round == 1 ? signal.centre + (strong - signal.centre) / 16 : strong;
        const uint64_t bits = signal.scale == 0 ? static_cast<uint64_t>(int64_t{value})
                                                : std::bit_cast<uint32_t>(static_cast<float>(value) * signal.scale);
        for (uint32_t byte = 0; byte < signal.elementBytes; ++byte) {
            bytes.push_back(static_cast<uint8_t>(bits >> (8 * byte)));
        }
    }
    return Bytes(std::move(bytes));
}

uint32_t checksum(std::span<const uint8_t> bytes, uint32_t before) {
    for (const uint8_t byte : bytes) {
        before = (before ^ byte) * 0x01000193U;
    }
    return before;
}

} // namespace carina::selftest
