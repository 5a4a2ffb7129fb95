#include "kernels/curves.h"

#include <algorithm>
#include <cmath>

namespace carina::kernels {
namespace {

// About 65536 * sigmoid(i / 24). No rounding rule gives these values, and exact results depend on them.
constexpr std::array<uint16_t, 256> kSigmoidKnots{
    32768, 33451, 34133, 34813, 35493, 36169, 36843, 37513, 38180, 38841, 39498, 40149, 40794, 41432, 42064, 42688,
    43304, 43912, 44511, 45102, 45683, 46255, 46817, 47369, 47911, 48443, 48964, 49475, 49975, 50464, 50942, 51409,
    51865, 52311, 52745, 53169, 53581, 53983, 54374, 54755, 55125, 55485, 55834, 56174, 56503, 56823, 57133, 57433,
    57724, 58007, 58280, 58544, 58800, 59048, 59288, 59519, 59743, 59959, 60168, 60370, 60565, 60753, 60935, 61110,
    61279, 61441, 61599, 61750, 61896, 62036, 62172, 62302, 62428, 62549, 62666, 62778, 62886, 62990, 63090, 63186,
    63279, 63368, 63454, 63536, 63615, 63691, 63765, 63835, 63903, 63968, 64030, 64090, 64148, 64204, 64257, 64308,
    64357, 64405, 64450, 64494, 64536, 64576, 64614, 64652, 64687, 64721, 64754, 64786, 64816, 64845, 64873, 64900,
    64926, 64950, 64974, 64997, 65019, 65039, 65060, 65079, 65097, 65115, 65132, 65149, 65164, 65179, 65194, 65208,
    65221, 65234, 65246, 65258, 65269, 65280, 65291, 65301, 65310, 65319, 65328, 65337, 65345, 65352, 65360, 65367,
    65374, 65381, 65387, 65393, 65399, 65404, 65410, 65415, 65420, 65425, 65429, 65433, 65438, 65442, 65445, 65449,
    65453, 65456, 65459, 65462, 65465, 65468, 65471, 65474, 65476, 65479, 65481, 65483, 65485, 65488, 65489, 65491,
    65493, 65495, 65497, 65498, 65500, 65501, 65503, 65504, 65505, 65507, 65508, 65509, 65510, 65511, 65512, 65513,
    65514, 65515, 65516, 65517, 65517, 65518, 65519, 65520, 65520, 65521, 65522, 65522, 65523, 65523, 65524, 65524,
    65525, 65525, 65526, 65526, 65526, 65527, 65527, 65528, 65528, 65528, 65529, 65529, 65529, 65529, 65530, 65530,
    65530, 65530, 65531, 65531, 65531, 65531, 65531, 65532, 65532, 65532, 65532, 65532, 65532, 65533, 65533, 65533,
    65533, 65533, 65533, 65533, 65533, 65534, 65534, 65534, 65534, 65534, 65534, 65534, 65534, 65534, 65534, 65535};

// The sigmoid of magnitude / (24 << fractionBits), with 16 + fractionBits fraction bits.
int64_t betweenKnots(int64_t magnitude, int fractionBits, int64_t beyond) {
    const auto knot = static_cast<size_t>(magnitude >> fractionBits);
    if (knot >= kSigmoidKnots.size() - 1) {
        return beyond << fractionBits;
    }
    const int64_t fraction = magnitude & ((1 << fractionBits) - 1);
    return (int64_t{kSigmoidKnots[knot]} << fractionBits) + fraction * (kSigmoidKnots[knot + 1] - kSigmoidKnots[knot]);
}

// Samples `function` from `first` to `last`. Each sample is moved by half the error that interpolation would make in
// the middle of its step. All arithmetic is in `Real`, since its rounding shows in the table.
template <typename Real, typename Function>
Table16 sample(Real first, Real last, Real outputScale, Function function) {
    constexpr size_t kSteps = 512;
    const Real step = (last - first) / kSteps;
    const Real stepsPerUnit = Real{65536} / (outputScale * 32767 - outputScale * -32768);
    const auto saturated = [](Real value) {
        return static_cast<int16_t>(std::fmin(std::fmax(value, Real{-32768}), Real{32767}));
    };
    Table16 table{};
    for (size_t i = 0; i < kSteps; ++i) {
        const Real start = first + static_cast<Real>(i) * step;
        const Real left = std::round(function(start) * stepsPerUnit);
        const Real right = function(first + static_cast<Real>(i + 1) * step) * stepsPerUnit;
        const Real error = std::round((right + left) / 2) - std::round(function(start + step / 2) * stepsPerUnit);
        table[i] = saturated(left - std::round(error / 2));
    }
    table[kSteps] = saturated(std::round(function(last) * stepsPerUnit));
    return table;
}

constexpr double kInt16Span = 65535;

} // namespace

int32_t interpolate(const Table16& table, int32_t value) {
    const auto step = static_cast<size_t>((value + 32768) >> 7);
    const auto slope = static_cast<int16_t>(table[step + 1] - table[step]);
    return static_cast<int16_t>(table[step] + ((slope * (value & 127) + 64) >> 7));
}

std::optional<Table16> table16(model::OpCode code, const model::Tensor& input, const model::Tensor& output) {
    if (code != model::OpCode::Exp && code != model::OpCode::Log && code != model::OpCode::Rsqrt) {
        return std::nullopt;
    }
    const float inputScale = input.quantization.scaleAt();
    const float outputScale = output.quantization.scaleAt();
    return sample(inputScale * -32768, inputScale * 32767, outputScale, [&](float x) {
        if (code == model::OpCode::Exp) {
            return std::exp(x);
        }
        if (code == model::OpCode::Log) {
            return x > 0 ? std::log(x) : -32768 * outputScale;
        }
        return x > 0 ? 1 / std::sqrt(x) : 32767 * outputScale;
    });
}

int32_t sigmoid16(int64_t x) {
    const int64_t y = betweenKnots(std::abs(x), 9, 65534);
    return static_cast<int32_t>((x >= 0 ? y + 512 : (1 << 25) - y + 511) >> 10);
}

int32_t tanh16(int64_t x) {
    const int64_t y = betweenKnots(std::abs(x), 8, 65535) - (1 << 23);
    return static_cast<int32_t>((x >= 0 ? y + 128 : 127 - y) >> 8);
}

const Table16& centredSigmoidKnots() {
    static const Table16 table = [] {
        Table16 knots{};
        for (int i = -256; i <= 256; ++i) {
            const int rise = kSigmoidKnots[std::min(std::abs(i), 255)] - 32768;
            knots[i + 256] = static_cast<int16_t>(i < 0 ? -rise : rise);
        }
        return knots;
    }();
    return table;
}

CurveScaling curveScaling(model::OpCode code, float inputScale) {
    const auto isNear = [&](float exponent) { return std::abs(std::log2(inputScale) - exponent) < 1e-3F; };
    if (isNear(-12)) {
        return {3, 0};
    }
    if (code == model::OpCode::Tanh && isNear(-11)) {
        return {6, 0};
    }
    double multiplier = inputScale * 12288.0;
    int shift = 0;
    for (; multiplier <= 32767.0 / 2 && shift <= 30; ++shift) {
        multiplier *= 2;
    }
    return {static_cast<int32_t>(std::fmin(std::fmax(multiplier, 0), INT32_MAX)), shift};
}

std::array<int32_t, 256> softmaxExponentials(float inputScale, float beta) {
    constexpr int kFractionBits = 26;
    const Multiplier multiplier =
        quantizeMultiplier(std::clamp<double>(std::ldexp(double{beta} * inputScale, kFractionBits), 0, INT32_MAX));
    const int64_t farthest = (int64_t{31} << kFractionBits) >> std::max(multiplier.exponent, 0);
    std::array<int32_t, 256> exponentials{};
    for (int distance = 0; distance <= std::min<int64_t>(farthest, 255); ++distance) {
        exponentials[static_cast<size_t>(distance)] = expOfNegative(rescale(-distance, multiplier));
    }
    return exponentials;
}

Multiplier softmax16Multiplier(float inputScale, float beta) {
    return quantizeMultiplier(inputScale * beta / (10 / kInt16Span));
}

const Table16& softmax16Exponentials() {
    static const Table16 table =
        sample(10 / kInt16Span * -kInt16Span, 0.0, 2 / kInt16Span, [](double x) { return std::exp(x); });
    return table;
}

const Table16& softmax16Reciprocals() {
    static const Table16 table =
        sample(0.0, 1 / kInt16Span * kInt16Span, 2 / kInt16Span, [](double x) { return 1 / (1 + x); });
    return table;
}

} // namespace carina::kernels
