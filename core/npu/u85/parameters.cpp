#include "npu/u85/parameters.h"
#include "base/diagnostic.h"
#include "npu/codec/stream.h"
#include "npu/u85/fast_stream.h"
#include "npu/u85/weight_order.h"
#include "npu/wire/reader.h"

#include <cstring>

namespace carina::npu::u85 {
namespace {

// A record has the bias, the multiplier, the shift and a spare byte. Wide sums leave less room for the multiplier.
constexpr int kShiftByte = 8;
constexpr int kMaxShift = 63;

int biasBytesOf(const Operation& op) {
    return op.arithmetic.accumulator == Accumulator::Int48 ? 6 : 4;
}

void appendRecord(const ScaleRecord& record, int biasBytes, std::vector<std::uint8_t>& bytes) {
    const int multiplierBytes = kShiftByte - biasBytes;
    expect(signExtended(static_cast<std::uint64_t>(record.bias), 8 * biasBytes) == record.bias,
           "a bias fits its record");
    expect(record.scale.multiplier >> (8 * multiplierBytes - 1) == 0, "a multiplier fits its record");
    expect(record.scale.shift >= 0 && record.scale.shift <= kMaxShift, "a shift lies within 0..63");
    std::array<std::uint8_t, kScaleRecordBytes> packed{};
    std::memcpy(packed.data(), &record.bias, biasBytes);
    std::memcpy(packed.data() + biasBytes, &record.scale.multiplier, multiplierBytes);
    packed[kShiftByte] = static_cast<std::uint8_t>(record.scale.shift);
    bytes.insert(bytes.end(), packed.begin(), packed.end());
}

std::vector<std::vector<WeightCode>> reorder(const StreamOrder& order, const WeightView& view) {
    std::vector<std::vector<WeightCode>> streams(order.streams(), std::vector<WeightCode>(order.weightsPerStream()));
    std::array<std::size_t, kMaxCores> positions{};
    const auto zeroPoint = static_cast<std::int16_t>(view.zeroPoint);
    WeightCode anyBits = 0;
    std::visit(
        [&](const auto* values) {
            order.forEach([&](const Lanes& lanes) {
                WeightCode* to = streams[lanes.stream].data() + positions[lanes.stream];
                positions[lanes.stream] += order.lanes();
                const std::int64_t first = lanes.output * view.outputStride + lanes.y * view.rowStride +
                                           lanes.x * view.columnStride + lanes.input * view.inputStride;
                for (int lane = 0; lane < lanes.count; ++lane) {
                    anyBits |= to[lane] = codeOf(values[first + lane * view.inputStride], zeroPoint);
                }
            });
        },
        view.values);
    expect(anyBits < kWeightCodeCount && std::abs(view.zeroPoint) <= kMaxWeight, "weights lie within -255..255");
    return streams;
}

} // namespace

EncodedParameters encodeParameters(const Operation& op, const Accelerator& accelerator, const WeightView& weights,
                                   std::span<const ScaleRecord> records) {
    expect(records.empty() || countOf(records) == op.ofmShape.depth, "each channel has a scale record");
    const Hardware& hardware = hardwareOf(accelerator);
    EncodedParameters encoded;
    std::vector<std::uint8_t>& bytes = encoded.bytes;
    for (const ScaleRecord& record : records) {
        appendRecord(record, biasBytesOf(op), bytes);
    }
    // The output stage may fetch the records of a whole micro-block.
    const int microDepth =
        hasWeights(op.arithmetic.kind) ? op.block.microBlock.depth : hardware.microBlocks.back().depth;
    bytes.resize(roundUp(records.size(), std::max(microDepth, kBrickDepth)) * kScaleRecordBytes);
    encoded.scales[0] = {0, std::ssize(bytes)};
    if (!hasWeights(op.arithmetic.kind)) {
        return encoded;
    }
    const StreamOrder order(op, hardware);
    const std::vector<std::vector<WeightCode>> streams = reorder(order, weights);
    const bool isFast = op.arithmetic.weightFormat.isFast;
    for (std::size_t index = 0; index < (isFast ? 1 : streams.size()); ++index) {
        const std::int64_t start = std::ssize(bytes);
        if (isFast) {
            writeFastStream(streams, order, bytes);
        } else {
            compressWeights(streams[index], bytes);
        }
        encoded.weights[index] = {start, std::ssize(bytes) - start};
    }
    return encoded;
}

std::vector<std::int16_t> decodeWeights(const Operation& op, const Accelerator& accelerator,
                                        std::span<const std::uint8_t> region) {
    const Hardware& hardware = hardwareOf(accelerator);
    if (std::ranges::count(hardware.microBlocks, op.block.microBlock) == 0 ||
        (op.arithmetic.weightFormat.isFast && op.arithmetic.kind == OpKind::Depthwise)) {
        fail("weight-stream", phrase("No order of weights is known for this micro-block and decoder."));
    }
    const StreamOrder order(op, hardware);
    std::vector<std::vector<std::int16_t>> streams;
    if (op.arithmetic.weightFormat.isFast) {
        streams = readFastStream(bytesAt(region, op.weights.cores[0]), order);
    }
    while (countOf(streams) < order.streams()) {
        streams.push_back(
            decompressWeights(bytesAt(region, op.weights.cores[streams.size()]), order.weightsPerStream()));
    }
    const WeightView dense = denseWeights({}, op.arithmetic.kernel, order.inputs());
    std::vector<std::int16_t> weights(static_cast<std::size_t>(dense.outputStride * op.ofmShape.depth));
    std::array<std::size_t, kMaxCores> positions{};
    bool isPaddingZero = true;
    order.forEach([&](const Lanes& lanes) {
        const std::int16_t* from = streams[lanes.stream].data() + positions[lanes.stream];
        positions[lanes.stream] += order.lanes();
        if (lanes.count > 0) {
            std::copy_n(from, lanes.count,
                        &weights[lanes.output * dense.outputStride + lanes.y * dense.rowStride +
                                 lanes.x * dense.columnStride + lanes.input]);
        }
        isPaddingZero = isPaddingZero && std::all_of(from + lanes.count, from + order.lanes(), std::logical_not());
    });
    if (!isPaddingZero) {
        fail("weight-stream", phrase("A weight stream has values where its operation expects padding."));
    }
    return weights;
}

std::vector<ScaleRecord> decodeScaleRecords(const Operation& op, const Accelerator& /*accelerator*/,
                                            std::span<const std::uint8_t> region) {
    const std::span<const std::uint8_t> bytes = bytesAt(region, op.scales.cores[0]);
    std::vector<ScaleRecord> records(static_cast<std::size_t>(op.ofmShape.depth));
    if (bytes.size() < records.size() * kScaleRecordBytes) {
        fail("parameter-length",
             phrase("Its {0} stream has {1} bytes for {2} channels.", "SCALE", bytes.size(), records.size()));
    }
    const int biasBytes = biasBytesOf(op);
    const int multiplierBytes = kShiftByte - biasBytes;
    for (std::size_t channel = 0; channel < records.size(); ++channel) {
        const std::uint8_t* packed = &bytes[channel * kScaleRecordBytes];
        ScaleRecord& record = records[channel];
        std::uint64_t bias = 0;
        std::memcpy(&bias, packed, biasBytes);
        record = {signExtended(bias, 8 * biasBytes), {0, packed[kShiftByte]}};
        std::memcpy(&record.scale.multiplier, packed + biasBytes, multiplierBytes);
        if (record.scale.shift > kMaxShift || record.scale.multiplier >> (8 * multiplierBytes - 1) != 0) {
            fail("field-range", phrase("The scale record of channel {0} has its reserved bits set.", channel));
        }
    }
    return records;
}

} // namespace carina::npu::u85
