// A fraction of two 15-bit numbers comes within about 2^-30 of the ratio of the operands' scales, which is closer than
// the reference kernel computes. So the two can differ only where the real result is all but half-way between two
// integers. Those few pairs of operands are found, and tried with the real arithmetic of both.

#include "compile/lower/narrow_sum.h"

#include <algorithm>
#include <cmath>

namespace carina::compile::lowering {
namespace {

constexpr int64_t kLargestOperandScale = 32767;
constexpr int kOperandValues = 256;
// In steps of the output. Neither the reference nor a candidate strays from the real result by as much.
constexpr double kNearTie = 1.0 / 8192;
// The reference's error grows with the ratio of an operand's scale to the output's.
constexpr double kLargestGain = 16;

double realOf(Scale scale) {
    return std::ldexp(scale.multiplier, -scale.shift);
}

int64_t roundedOnce(int64_t product, int shift) {
    return (product + (int64_t{1} << (shift - 1))) >> shift;
}

// The last convergent of the continued fraction that fits.
std::pair<int64_t, int64_t> fractionNear(double ratio) {
    std::pair<int64_t, int64_t> before{0, 1};
    std::pair<int64_t, int64_t> best{1, 0};
    for (double rest = ratio; rest <= kLargestOperandScale;) {
        const auto whole = static_cast<int64_t>(rest);
        const std::pair next{whole * best.first + before.first, whole * best.second + before.second};
        if (std::max(next.first, next.second) > kLargestOperandScale) {
            break;
        }
        before = std::exchange(best, next);
        rest = 1 / std::max(rest - static_cast<double>(whole), 1e-9);
    }
    return best;
}

struct Tie {
    int32_t a;
    int32_t b; // negated for a subtraction
    int32_t expected;
};

std::vector<Tie> nearTies(int sign, const OperandScales& reference, int32_t lowestA, int32_t lowestB, double gainA,
                          double gainB) {
    // Fractions of an output step, in 32 bits, so that whole steps wrap away.
    const auto phaseOf = [](double steps) { return static_cast<uint32_t>(std::llround(std::ldexp(steps, 32))); };
    const uint32_t margin = phaseOf(kNearTie);
    const uint32_t stepB = phaseOf(sign * gainB);
    const auto rounded = [&](int32_t value, Scale scale) {
        return reference.rounding == Rounding::Natural
                   ? static_cast<int32_t>(roundedOnce(int64_t{value} * scale.multiplier, scale.shift))
                   : kernels::rescale(value, multiplierOf(scale));
    };
    const auto scaled = [&](int32_t value, Scale scale) { return rounded(value * (1 << reference.leftShift), scale); };
    std::vector<Tie> ties;
    for (int32_t a = lowestA; a < lowestA + kOperandValues; ++a) {
        uint32_t phase = phaseOf(a * gainA + sign * lowestB * gainB + 0.5) + margin;
        for (int32_t b = lowestB; b < lowestB + kOperandValues; ++b, phase += stepB) {
            if (phase < 2 * margin) {
                const int32_t sum = scaled(a, reference.input) + sign * scaled(b, reference.other);
                ties.push_back({a, sign * b, rounded(sum, reference.output)});
            }
        }
    }
    return ties;
}

} // namespace

std::optional<Formula> narrowSum(OpKind kind, const OperandScales& reference, const npu::Operand& a,
                                 const npu::Operand& b) {
    const double toOutput = std::ldexp(realOf(reference.output), reference.leftShift);
    const double gainA = realOf(reference.input) * toOutput;
    const double gainB = realOf(reference.other) * toOutput;
    // The operands must be rounded far below a step of the output.
    if (realOf(reference.output) > kNearTie / 4 || std::max(gainA, gainB) > kLargestGain ||
        std::min(gainA, gainB) * kLargestOperandScale < 1) {
        return std::nullopt;
    }
    const std::pair<int64_t, int64_t> fraction = fractionNear(gainA / gainB);
    const int64_t scaleA = fraction.first;
    const int64_t scaleB = fraction.second;
    const double unit = (gainA + gainB) / static_cast<double>(scaleA + scaleB);
    if (2 * kOperandValues * std::abs(unit * static_cast<double>(scaleA) - gainA) > kNearTie / 2) {
        return std::nullopt;
    }
    const auto lowest = [](const npu::Operand& operand) {
        return static_cast<int32_t>(lowestOf(operand.type) - operand.zeroPoint);
    };
    const std::vector<Tie> ties = nearTies(kind == OpKind::Sub ? -1 : 1, reference, lowest(a), lowest(b), gainA, gainB);
    const Scale exact = scaleOf(kernels::quantizeMultiplier(unit));
    // The reference rounds twice, which pushes results a little away from zero. A larger multiplier does the same.
    for (const int32_t nudge : {2, 8, 16, 0, 32, -8}) {
        const int64_t multiplier = int64_t{exact.multiplier} + nudge;
        const auto agrees = [&](const Tie& tie) {
            const int64_t product = (tie.a * scaleA + tie.b * scaleB) * multiplier;
            return roundedOnce(product, exact.shift) == tie.expected;
        };
        if (multiplier <= INT32_MAX && std::all_of(ties.begin(), ties.end(), agrees)) {
            return Formula{
                .kind = kind,
                .scale = {static_cast<uint32_t>(multiplier), exact.shift},
                .rounding = Rounding::Natural,
                .operands = {.a = {static_cast<uint32_t>(scaleA), 0}, .bMultiplier = static_cast<uint32_t>(scaleB)}};
        }
    }
    return std::nullopt;
}

} // namespace carina::compile::lowering
