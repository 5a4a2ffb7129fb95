#pragma once

#include "base/integers.h"

#include <variant>

namespace carina {

// The bias and scale of one output channel.
struct ScaleRecord {
    std::int64_t bias = 0;
    Scale scale;

    auto operator<=>(const ScaleRecord&) const = default;
};

// Weights where they already lie: weight (output, y, x, input) is
// `values[output * outputStride + y * rowStride + x * columnStride + input * inputStride] - zeroPoint`, and must come
// to -255..255. Strides count elements and may be negative, so a flipped or transposed kernel needs no copy.
struct WeightView {
    std::variant<const std::int8_t*, const std::uint8_t*, const std::int16_t*> values;
    std::int64_t outputStride = 0;
    std::int64_t rowStride = 0;
    std::int64_t columnStride = 0;
    std::int64_t inputStride = 1; // A depthwise operation has only input 0.
    int zeroPoint = 0;

    // The same weights from a later output channel on, for a layer that is cut along its depth.
    [[nodiscard]] WeightView fromOutput(int output) const { return shifted(output * outputStride); }
    [[nodiscard]] WeightView shifted(std::int64_t elements) const {
        WeightView view = *this;
        std::visit([elements](auto& first) { first += elements; }, view.values);
        return view;
    }
    // Less the zero point.
    [[nodiscard]] int at(std::int64_t index) const {
        return std::visit([index](const auto* first) { return int{first[index]}; }, values) - zeroPoint;
    }

    auto operator<=>(const WeightView&) const = default;
};

} // namespace carina
