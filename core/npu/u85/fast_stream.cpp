#include "npu/u85/fast_stream.h"
#include "base/diagnostic.h"

#include <array>

namespace carina::npu::u85 {
namespace {

constexpr std::size_t kHeaderBytes = 32;
constexpr std::size_t kIsRawBit = 0;
constexpr std::size_t kHasShortIndicesBit = 1;
constexpr std::size_t kAdjustmentBit = 104; // A raw weight is its byte less this.
constexpr std::size_t kPaletteBit = 112;
constexpr std::size_t kEntryBits = 9;

// Fields have up to 9 bits, from the lowest bit of a byte on.
unsigned bitsAt(std::span<const std::uint8_t> bytes, std::size_t first, std::size_t count) {
    const unsigned next = first % 8 + count > 8 ? bytes[first / 8 + 1] : 0U;
    return (bytes[first / 8] | next << 8) >> first % 8 & ((1U << count) - 1);
}

void setBits(std::span<std::uint8_t> bytes, std::size_t first, unsigned value) {
    const unsigned shifted = value << first % 8;
    bytes[first / 8] |= static_cast<std::uint8_t>(shifted);
    if (shifted > UINT8_MAX) {
        bytes[first / 8 + 1] |= static_cast<std::uint8_t>(shifted >> 8);
    }
}

std::vector<WeightCode> distinctCodes(std::span<const std::vector<WeightCode>> streams) {
    std::array<bool, kWeightCodeCount> occurs{};
    for (const std::vector<WeightCode>& stream : streams) {
        for (const WeightCode code : stream) {
            occurs[code] = true;
        }
    }
    std::vector<WeightCode> codes;
    for (std::size_t code = 0; code < occurs.size(); ++code) {
        if (occurs[code]) {
            codes.push_back(static_cast<WeightCode>(code));
        }
    }
    return codes;
}

} // namespace

void writeFastStream(std::span<const std::vector<WeightCode>> streams, const StreamOrder& order,
                     std::vector<std::uint8_t>& bytes) {
    const std::vector<WeightCode> codes = distinctCodes(streams);
    const std::size_t width = codes.size() <= 4 ? 2 : codes.size() <= 16 ? 4 : 8;
    const std::size_t start = bytes.size();
    bytes.resize(start + kHeaderBytes +
                 roundUp(order.weightsPerStream() * streams.size() * width, 8 * kHeaderBytes) / 8);
    const std::span<std::uint8_t> stream = std::span(bytes).subspan(start);

    std::array<std::uint8_t, kWeightCodeCount> fields{};
    if (width == 8) {
        const auto [lowest, highest] = std::ranges::minmax(codes, {}, [](WeightCode code) { return weightOf(code); });
        const int adjustment = std::min(std::max(INT8_MIN - weightOf(lowest), 0), INT8_MAX - weightOf(highest));
        expect(weightOf(lowest) + adjustment >= INT8_MIN, "fast weights span at most 256 values");
        setBits(stream, kIsRawBit, 1);
        setBits(stream, kAdjustmentBit, static_cast<std::uint8_t>(adjustment));
        for (const WeightCode code : codes) {
            fields[code] = static_cast<std::uint8_t>(weightOf(code) + adjustment);
        }
    } else {
        setBits(stream, kHasShortIndicesBit, width == 2 ? 1 : 0);
        for (std::size_t entry = 0; entry < codes.size(); ++entry) {
            setBits(stream, kPaletteBit + entry * kEntryBits, codes[entry]);
            fields[codes[entry]] = static_cast<std::uint8_t>(entry);
        }
    }
    std::size_t bit = 8 * kHeaderBytes;
    for (std::size_t first = 0; first < order.weightsPerStream(); first += order.turnLength()) {
        for (const std::vector<WeightCode>& standard : streams) {
            for (const WeightCode code : std::span(standard).subspan(first, order.turnLength())) {
                setBits(stream, bit, fields[code]);
                bit += width;
            }
        }
    }
}

std::vector<std::vector<std::int16_t>> readFastStream(std::span<const std::uint8_t> bytes, const StreamOrder& order) {
    const std::size_t count = order.weightsPerStream() * order.streams();
    const bool isRaw = bytes.size() < kHeaderBytes || bitsAt(bytes, kIsRawBit, 1) != 0;
    const std::size_t width = isRaw ? 8 : bitsAt(bytes, kHasShortIndicesBit, 1) != 0 ? 2 : 4;
    if (bytes.size() < kHeaderBytes || count > (bytes.size() - kHeaderBytes) * 8 / width) {
        fail("weight-stream", phrase("A weight stream is too short for its operation."));
    }
    const int adjustment = static_cast<std::int8_t>(bitsAt(bytes, kAdjustmentBit, 8));
    std::vector<std::vector<std::int16_t>> streams(order.streams());
    for (std::size_t index = 0; index < count; ++index) {
        const unsigned value = bitsAt(bytes, 8 * kHeaderBytes + index * width, width);
        const int weight = isRaw ? static_cast<std::int8_t>(value) - adjustment
                                 : weightOf(bitsAt(bytes, kPaletteBit + value * kEntryBits, kEntryBits));
        streams[index / order.turnLength() % streams.size()].push_back(static_cast<std::int16_t>(weight));
    }
    return streams;
}

} // namespace carina::npu::u85
