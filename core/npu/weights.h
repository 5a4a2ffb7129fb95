#pragma once

#include "npu/operation.h"

#include <array>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace carina::npu {

constexpr int kScaleRecordBytes = 10;

/// The bias and scale of one output channel.
struct ScaleRecord {
    std::int64_t bias = 0; ///< 40 bits.
    Scale scale;

    bool operator==(const ScaleRecord&) const = default;
};

/// Weights where they already lie: weight (output, y, x, input) is
/// `values[output * outputStride + y * rowStride + x * columnStride + input * inputStride] - zeroPoint`, and must come
/// to -255..255. Strides count elements and may be negative, so a flipped or transposed kernel needs no copy.
struct WeightView {
    std::variant<const std::int8_t*, const std::uint8_t*, const std::int16_t*> values;
    std::int64_t outputStride = 0;
    std::int64_t rowStride = 0;
    std::int64_t columnStride = 0;
    std::int64_t inputStride = 1; ///< A depthwise operation has only input 0.
    int zeroPoint = 0;

    /// The same weights from a later output channel on, for a layer that is cut along its depth.
    [[nodiscard]] WeightView fromOutput(int output) const;
};

/// A view of dense weights in the order output, y, x, input. `inputs` is 1 for a depthwise operation.
WeightView denseWeights(std::span<const std::int16_t> values, const Kernel& kernel, int inputs);

/// All that one operation reads besides its feature maps, in one piece so that one transfer can stage it.
struct EncodedParameters {
    std::vector<std::uint8_t> bytes;            ///< A multiple of 16.
    std::array<ByteRange, kMaxCores> weights{}; ///< Within `bytes`.
    std::array<ByteRange, kMaxCores> scales{};

    /// Points an operation at a copy of `bytes`.
    void attach(Operation& operation, int region, std::int64_t address) const;
};

/// Reorders and compresses the weights of the operation's `ofmShape.depth` channels, and packs their records. Of the
/// operation it reads the kind, kernel, IFM type, depths, block depth and traversal. Long streams are split over
/// threads; the bytes are the same on any number of them.
EncodedParameters encodeParameters(const Operation& operation, const Accelerator& accelerator,
                                   const WeightView& weights, std::span<const ScaleRecord> records);

/// An operation's weights, in the order output, y, x, input, from the bytes of its weight region. Fails if a stream
/// lies outside the region, is damaged, or does not hold what the block configuration asks for.
std::vector<std::int16_t> decodeWeights(const Operation& operation, const Accelerator& accelerator,
                                        std::span<const std::uint8_t> region);

/// A record for each of the operation's channels, from the bytes of its scale region. Fails if they are not all there.
std::vector<ScaleRecord> decodeScaleRecords(const Operation& operation, const Accelerator& accelerator,
                                            std::span<const std::uint8_t> region);

} // namespace carina::npu
