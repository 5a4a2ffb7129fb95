// Each row times the fixed-point inverse square root of its sum of squares. The reference shifts by
// amounts that depend on the size of that sum; here they are looked up by its leading zeros.

#include "compile/lower/lowerings.h"
#include "compile/lower/words.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

constexpr int kOutputFractionBits = 7;

// The left shift, in pairs of bits, that brings a sum to 28 or 29 bits.
int shiftPairsOf(int leadingZeros) {
    return std::clamp((leadingZeros - 1) / 2 - 1, 0, 14);
}

// The right shift that goes with the inverse root of the shifted sum. It is negative for the smallest sums.
int rootShiftOf(int leadingZeros) {
    return 11 - shiftPairsOf(leadingZeros);
}

// What is looked up by a sum's leading zeros. Each has a stretch of one table.
enum Quantity : uint8_t { kSumShift, kRootFactor, kGain, kPlaces };
constexpr int kStretch = 64;

int tableByLeadingZeros(PassWriter& writer, bool hasSign) {
    std::array<int32_t, 256> table{};
    for (int zeros = 0; zeros <= 32; ++zeros) {
        const int rootShift = rootShiftOf(zeros);
        // The UINT8 kernel shifts left by all the fraction bits first. The INT8 one nets them against the right shift.
        const int netted = hasSign ? std::clamp(rootShift, 0, kOutputFractionBits) : 0;
        table[kSumShift * kStretch + zeros] = 2 * shiftPairsOf(zeros);
        table[kRootFactor * kStretch + zeros] = 1 << std::max(-rootShift, 0);
        table[kGain * kStretch + zeros] = 1 << (kOutputFractionBits - netted);
        table[kPlaces * kStretch + zeros] = 30 - std::max(rootShift, 0) + netted;
    }
    return writer.addTable(table);
}

// Five Newton steps with 28 fraction bits.
Array inverseRootOf(Words& words, const Array& shiftedSums) {
    constexpr int64_t kHalfRootOfTwo = 1518500250;
    const Array half = words.rounded(words.floored(shiftedSums, 1), 1);
    // From an estimate of 1, the first step has a constant cube.
    Array estimate = words.constant(1 << 28);
    Array cube = estimate;
    Array threeHalves = words.constant(3 << 24);
    for (int step = 0; step < 5; ++step) {
        if (step > 0) {
            cube = words.times(words.product(words.product(estimate, estimate), estimate), 64);
            threeHalves = words.product(estimate, words.constant(3 << 27));
        }
        estimate = words.times(words.subtract(threeHalves, words.product(half, cube)), 8);
    }
    return words.product(estimate, words.constant(kHalfRootOfTwo));
}

} // namespace

void lower(PassWriter& writer, const Normalization& work) {
    const auto& [output, input] = work;
    Words words(writer);
    if (input.rank() == 0 || input.size(-1) > kMaxNormLength) {
        refuse(Rule::AxisLength, input.elementCount(), phrase("at most {0}", kMaxNormLength));
    }
    const bool saturates = writer.abilities().saturatesWords;
    Array sums = flattened(words.sums(words.binary(OpKind::Mul, input, input)));
    // The inverse root of 0 overflows. A row of zeros gives zeros with any other.
    sums = saturates ? sums : words.binary(OpKind::Max, sums, words.constant(1));
    const Array zeros = words.leadingZeros(sums);
    const bool hasSign = isSigned(input.type);
    const Formula lookingUp{.kind = OpKind::Add, .table = tableByLeadingZeros(writer, hasSign)};
    const auto lookUp = [&](Quantity quantity) {
        return computed(writer, lookingUp, ElementType::Int32, zeros, words.constant(quantity * kStretch - 128));
    };
    Array root = inverseRootOf(words, words.binary(OpKind::ShiftLeft, sums, lookUp(kSumShift)));
    const Array factors = lookUp(kRootFactor);
    if (!saturates) {
        // That of 1 just overflows, and a hair less gives the same extreme results.
        const Array bits = words.subtract(words.constant(31), words.leadingZeros(factors));
        root = words.binary(OpKind::Min, root, words.binary(OpKind::ShiftRight, words.constant(INT32_MAX - 15), bits));
    }
    const Array multipliers = words.binary(OpKind::Mul, root, factors);
    const Array gains = lookUp(kGain);
    const Array places = lookUp(kPlaces);
    // A hair over the power of two, so that ties leave zero.
    const Array fractions = words.add(words.binary(OpKind::ShiftLeft, words.constant(1), places), words.constant(1));

    const Array wide = writer.temporary(input.sizes(), ElementType::Int32);
    rescale(writer, {}, wide, input);
    const Array scaled = words.product(words.binary(OpKind::Mul, wide, byRow(gains, input)), byRow(multipliers, input));
    apply(writer, {.kind = OpKind::Mul, .scale = {1, 30}, .rounding = Rounding::Natural},
          output.as(output.type, hasSign ? 0 : 128), scaled, byRow(fractions, input));
}

} // namespace carina::compile::lowering
