#pragma once

// Where the outputs of a resize lie among its inputs, along one axis. Positions and weights count in 1024ths.

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace carina::compile {

constexpr int64_t kWholeWeight = 1024;

// Output i lies at (i * step + offset) / unit among the inputs.
struct Spacing {
    int64_t step = 1;
    int64_t unit = 1;
    int64_t offset = 0;

    // In the smallest numbers.
    [[nodiscard]] Spacing reduced() const {
        const int64_t common = std::gcd(std::gcd(step, offset), unit);
        return {step / common, unit / common, offset / common};
    }
};

struct Sampling {
    bool alignsCorners = false;
    bool centresPixels = false;

    // The distance between outputs, in inputs, as a fraction.
    [[nodiscard]] std::pair<int64_t, int64_t> spacing(int64_t inputs, int64_t outputs) const {
        return alignsCorners && outputs > 1 ? std::pair(inputs - 1, outputs - 1) : std::pair(inputs, outputs);
    }
    // That distance, rounded.
    [[nodiscard]] Spacing rounded(int64_t inputs, int64_t outputs) const {
        const auto [numerator, denominator] = spacing(inputs, outputs);
        const int64_t step = (kWholeWeight * numerator + denominator / 2) / denominator;
        return {step, kWholeWeight, centresPixels ? step / 2 - kWholeWeight / 2 : 0};
    }
};

// An output takes `upperWeight` from the input after `lower`, and the rest from that one.
struct Blend {
    int64_t lower = 0;
    int64_t upperWeight = 0;

    [[nodiscard]] int64_t upper() const { return upperWeight == 0 ? lower : lower + 1; }
};

// The unit must divide the whole weight.
std::vector<Blend> blendsOf(Spacing spacing, int64_t inputs, int64_t outputs);
std::vector<Blend> blendsOf(Sampling sampling, int64_t inputs, int64_t outputs);

} // namespace carina::compile
