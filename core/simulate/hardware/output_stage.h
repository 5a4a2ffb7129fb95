#pragma once

#include "npu/operation.h"

#include <algorithm>
#include <span>

namespace carina::simulate {

// value * multiplier >> shift, as the NPU rounds it. Results far outside 32 bits are cut short, as they saturate later.
inline int64_t applyScale(int64_t value, npu::Scale scale, npu::Rounding rounding) {
    __extension__ using Wide = __int128;
    constexpr int64_t kLimit = int64_t{1} << 40;
    const int shift = scale.shift & 63;
    const int64_t half = static_cast<int64_t>((uint64_t{1} << shift) >> 1);
    int64_t nudge = half;
    if (rounding == npu::Rounding::Truncate) {
        nudge = value < 0 && shift > 0 ? half - 1 + half : 0;
    } else if (rounding == npu::Rounding::Double && shift > 31) {
        nudge += value < 0 ? -(1 << 30) : 1 << 30;
    }
    const Wide result = (Wide{value} * int64_t{scale.multiplier} + nudge) >> shift;
    return static_cast<int64_t>(std::clamp<Wide>(result, -kLimit, kLimit));
}

// All that happens to a value after it is scaled: the built-in curve, the zero point, the clamp and the table.
class OutputStage {
public:
    // `table` is the operation's table, if it has one.
    OutputStage(const npu::Arithmetic& arithmetic, std::span<const uint8_t> table);

    void finish(std::span<const int64_t> scaled, int32_t* stored) const;

private:
    [[nodiscard]] int32_t lookUp(int32_t value) const;

    npu::Activation::Function function_;
    npu::ElementType type_;
    std::span<const uint8_t> table_;
    int64_t zeroPoint_ = 0;
    int64_t lowest_ = INT32_MIN;
    int64_t highest_ = INT32_MAX;
    int32_t firstEntry_ = 0; // The value that the table starts at.
};

} // namespace carina::simulate
