#pragma once

#include "npu/operation.h"

#include <algorithm>
#include <span>

namespace carina::simulate {

// value * multiplier >> shift, as the NPU rounds it. Each mode only adds something before the shift.
class Rescale {
public:
    // `leftShift` is a part of the scale that TFLite applies first, which moves the first of its two roundings.
    Rescale(Scale scale, Rounding rounding, int leftShift = 0)
        : multiplier_(scale.multiplier), shift_(scale.shift & 63) {
        const auto half = static_cast<int64_t>((uint64_t{1} << shift_) >> 1);
        const int64_t second = rounding == Rounding::Double && shift_ + leftShift > 31 ? (1 << 30) >> leftShift : 0;
        nudges_ = {half + second, half - second};
        if (rounding == Rounding::Truncate) {
            nudges_ = {0, static_cast<int64_t>((uint64_t{1} << shift_) - 1)};
        } else if (rounding == Rounding::Away) {
            nudges_ = {half, std::max<int64_t>(half - 1, 0)};
        } else if (rounding == Rounding::Down) {
            nudges_ = {};
        }
    }

    // Results far outside 32 bits are cut short, as they saturate later.
    [[nodiscard]] int64_t operator()(int64_t value) const {
        const int64_t nudge = nudges_[value < 0 ? 1 : 0];
        if (constexpr int64_t kSmall = 1 << 29; value > -kSmall && value < kSmall) {
            return (value * multiplier_ + nudge) >> shift_;
        }
        __extension__ using Wide = __int128;
        constexpr int64_t kLimit = int64_t{1} << 61;
        return static_cast<int64_t>(std::clamp<Wide>((Wide{value} * multiplier_ + nudge) >> shift_, -kLimit, kLimit));
    }

private:
    uint32_t multiplier_;
    int shift_;
    std::array<int64_t, 2> nudges_{}; // For values from zero up, and for negative ones.
};

inline int64_t applyScale(int64_t value, Scale scale, Rounding rounding) {
    return Rescale(scale, rounding)(value);
}

// All that happens to a value after it is scaled: the built-in curve, the zero point, the clamp and the table.
class OutputStage {
public:
    // `table` is the operation's table, if it has one.
    OutputStage(const npu::Arithmetic& arithmetic, std::span<const uint8_t> table);

    void finish(std::span<const int64_t> scaled, int32_t* stored) const;

private:
    [[nodiscard]] int32_t lookUp(int32_t value) const;
    [[nodiscard]] int32_t followCurve(int64_t value) const;
    [[nodiscard]] int32_t wrap(int64_t value) const;

    npu::Activation::Function function_;
    ElementType type_;
    bool wraps_;
    std::span<const uint8_t> table_;
    int64_t zeroPoint_ = 0;
    int64_t lowest_ = INT32_MIN;
    int64_t highest_ = INT32_MAX;
    int32_t firstEntry_ = 0; // The value that the table starts at.
};

} // namespace carina::simulate
