// L2_NORMALIZATION: each row times the fixed-point inverse square root of its sum of squares. The reference shifts by
// amounts that depend on the size of that sum; here they are looked up by its leading zeros.

#include "compile/lower/operators.h"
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

// `function` gives 0 to 255.
Array byLeadingZeros(PassWriter& writer, const Array& sums, const std::function<int(int)>& function) {
    std::vector<uint8_t> table(256);
    for (int zeros = 0; zeros <= 32; ++zeros) {
        table[zeros] = static_cast<uint8_t>(function(zeros));
    }
    const Array narrow = writer.temporary(sums.sizes(), ElementType::UInt8);
    apply(writer, {.kind = OpKind::CountLeadingZeros, .table = writer.addTable(std::move(table))}, narrow, sums);
    Array wide = writer.temporaryLike(sums);
    rescale(writer, {}, wide, narrow);
    return wide;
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

void lowerL2Normalization(Site& site) {
    PassWriter& writer = site.writer;
    Words words(writer);
    const Array input = site.input();
    const Array output = site.output();
    if (site.op.options.activation() != model::Activation::None) {
        refuse(Rule::Option, "fused_activation_function");
    }
    if (input.rank() == 0 || input.size(-1) > kMaxNormLength) {
        refuse(Rule::AxisLength, input.elementCount(), phrase("at most {0}", kMaxNormLength));
    }
    const Array sums = flattened(words.sums(words.binary(OpKind::Mul, input, input)));
    const auto lookUp = [&](const std::function<int(int)>& function) { return byLeadingZeros(writer, sums, function); };
    const Array shifted =
        words.binary(OpKind::ShiftLeft, sums, lookUp([](int zeros) { return 2 * shiftPairsOf(zeros); }));
    const Array root = inverseRootOf(words, shifted);
    const Array multipliers =
        words.binary(OpKind::Mul, root, lookUp([](int zeros) { return 1 << std::max(-rootShiftOf(zeros), 0); }));

    // The UINT8 kernel shifts left by all the fraction bits first. The INT8 one nets them against the right shift.
    const bool isSigned = npu::isSigned(input.type);
    const auto netted = [&](int zeros) {
        return isSigned ? std::clamp(rootShiftOf(zeros), 0, kOutputFractionBits) : 0;
    };
    const Array gains = lookUp([&](int zeros) { return 1 << (kOutputFractionBits - netted(zeros)); });
    const Array places = lookUp([&](int zeros) { return 30 - std::max(rootShiftOf(zeros), 0) + netted(zeros); });
    // A hair over the power of two, so that ties leave zero.
    const Array fractions = words.add(words.binary(OpKind::ShiftLeft, words.constant(1), places), words.constant(1));

    const Array wide = writer.temporary(input.sizes(), ElementType::Int32);
    rescale(writer, {}, wide, input);
    const Array scaled = words.product(words.binary(OpKind::Mul, wide, byRow(gains, input)), byRow(multipliers, input));
    apply(writer, {.kind = OpKind::Mul, .scale = {1, 30}, .rounding = npu::Rounding::Natural},
          output.as(output.type, isSigned ? 0 : 128), scaled, byRow(fractions, input));
}

} // namespace carina::compile::lowering
