// Elementwise work with two operands.

#include "compile/ir/tuning.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/narrow_sum.h"
#include "compile/lower/words.h"

#include <bit>

namespace carina::compile::lowering {
namespace {

using Mode = npu::OperandScaling::Mode;

// The factor of a scale that is a whole number, or 0.
int64_t wholeFactor(Scale scale) {
    const int64_t factor = int64_t{scale.multiplier} >> scale.shift;
    return factor << scale.shift == scale.multiplier ? factor : 0;
}

// Nothing if the hardware has no mode for these scales.
std::optional<Formula> naturalSum(const PassWriter& writer, OpKind kind, const OperandScales& scales,
                                  ElementType type) {
    Formula formula{kind, scales.output, Rounding::Natural};
    if (writer.abilities().scalesEachOperand) {
        formula.operands = {.mode = Mode::Each, .a = scales.input, .rounding = Rounding::Natural, .b = scales.other};
        return formula;
    }
    const int64_t a = wholeFactor(scales.input);
    const int64_t b = wholeFactor(scales.other);
    if (const int common = std::min(std::countr_zero(static_cast<uint64_t>(a | b)), scales.output.shift);
        std::min(a, b) > 0 && std::max(a, b) >> common <= INT16_MAX) {
        formula.operands = {.a = {static_cast<uint32_t>(a >> common), 0},
                            .bMultiplier = static_cast<uint32_t>(b >> common)};
        formula.scale.shift -= common;
        return formula;
    }
    // One operand is scaled, and the other only shifted, by a fixed amount.
    const int fixedShift = bytesOf(type) == 1 ? 19 : 14;
    const bool scalesA = b == int64_t{1} << fixedShift;
    formula.operands = {.mode = scalesA ? Mode::A32 : Mode::B32,
                        .a = scalesA ? scales.input : scales.other,
                        .rounding = Rounding::Natural};
    return (scalesA || a == int64_t{1} << fixedShift) && formula.operands.a.shift + fixedShift < 63
               ? std::optional(formula)
               : std::nullopt;
}

void sumInWords(PassWriter& writer, OpKind kind, const ScaledSum& work) {
    const auto widened = [&](const Array& operand, Scale scale) {
        Array result = writer.temporary(operand.sizes(), ElementType::Int32);
        rescale(writer, {.scale = scale, .rounding = Rounding::Natural}, result, operand);
        return result;
    };
    Words words(writer);
    const Array first = widened(work.input, work.scales.input);
    const Array sum = words.binary(kind, first, widened(work.other, work.scales.other));
    apply(writer, {OpKind::Mul, {1, work.scales.output.shift}, Rounding::Natural, work.clamp}, work.output, sum,
          words.constant(work.scales.output.multiplier));
}

Formula doubleSum(const PassWriter& writer, OpKind kind, const OperandScales& scales) {
    const auto shifted = [&](Scale scale) { return Scale{scale.multiplier, scale.shift - scales.leftShift}; };
    if (writer.abilities().scalesEachOperand) {
        return {.kind = kind,
                .scale = scales.output,
                .operands = {.mode = Mode::Each,
                             .a = shifted(scales.input),
                             .b = shifted(scales.other),
                             .leftShift = scales.leftShift}};
    }
    // Otherwise the hardware scales one operand and shifts the other, which has the scale one half.
    const bool scalesA = scales.other == scaleOf(kernels::quantizeMultiplier(0.5));
    const Scale operand = shifted(scalesA ? scales.input : scales.other);
    return {.kind = kind, .scale = scales.output, .operands = {.mode = scalesA ? Mode::A32 : Mode::B32, .a = operand}};
}

// A residual connection often pads its channels. The padding is a constant, so it is added as one.
bool sumWithPaddedChannels(PassWriter& writer, const Formula& formula, const ScaledSum& work, size_t position) {
    const Array& output = work.output;
    const Padded* source = work.padded[position];
    const Array& padded = position == 0 ? work.input : work.other;
    const Array& other = position == 0 ? work.other : work.input;
    if (source == nullptr || padded.sizes() != output.sizes() || other.sizes() != output.sizes() ||
        source->array.elementCount() / source->array.size(-1) != output.elementCount() / output.size(-1)) {
        return false;
    }
    const auto emit = [&](const Array& operand, int64_t first, int64_t end) {
        if (first == end) {
            return;
        }
        const Array own = operand.as(padded.type, padded.zeroPoint);
        const Array part = other.slice(-1, first, end - first);
        apply(writer, formula, output.slice(-1, first, end - first), position == 0 ? own : part,
              position == 0 ? part : own);
    };
    writer.alsoFor(source->source);
    const Array padding = writer.scalar(source->value, padded.type);
    const int64_t first = source->before.back();
    const int64_t end = first + source->array.size(-1);
    emit(padding, 0, first);
    emit(source->array, first, end);
    emit(padding, end, output.size(-1));
    return true;
}

} // namespace

void lower(PassWriter& writer, const Binary& work) {
    constexpr std::array kKinds{OpKind::Add,        OpKind::Sub, OpKind::Mul, OpKind::Min, OpKind::Max,
                                OpKind::ShiftRight, OpKind::And, OpKind::Or,  OpKind::Xor, OpKind::Divide};
    if (work.kind >= Binary::Kind::And) {
        writer.requireLogic(work.kind == Binary::Kind::Divide ? phrase("division") : phrase("comparisons or logic"));
    }
    apply(writer, formulaOf(work.result, kKinds[static_cast<size_t>(work.kind)]), work.output, work.input, work.other);
}

void lower(PassWriter& writer, const ScaledSum& work) {
    const OpKind kind = work.subtracts ? OpKind::Sub : OpKind::Add;
    const Array& a = work.input;
    const Array& b = work.other;
    const std::optional<Formula> exact = work.scales.rounding == Rounding::Natural
                                             ? naturalSum(writer, kind, work.scales, a.type)
                                             : doubleSum(writer, kind, work.scales);
    if (!exact) {
        sumInWords(writer, kind, work);
        return;
    }
    Formula formula = *exact;
    // A SUB with narrow scales cannot swap its operands, which would cost more than they gain.
    const bool wantsSwap = work.subtracts && (swapsOperands(writer, work.output, a, b) || work.padded[0] != nullptr);
    if (writer.options().optimisations.rewrites &&
        (formula.operands.mode == Mode::A32 || formula.operands.mode == Mode::B32) && a.elementBytes() == 1 &&
        work.output.elementCount() >= tuning::kLeastNarrowSumElements && !wantsSwap) {
        formula = narrowSum(kind, work.scales, {a.type, a.zeroPoint}, {b.type, b.zeroPoint}).value_or(formula);
    }
    formula.clamp = work.clamp;
    if (!sumWithPaddedChannels(writer, formula, work, 0) && !sumWithPaddedChannels(writer, formula, work, 1)) {
        apply(writer, formula, work.output, a, b);
    }
}

void lower(PassWriter& writer, const SquaredDifference& work) {
    const OperandScales& scales = work.scales;
    if (work.input.type == ElementType::Int16) {
        expect(scales.leftShift == 0, "16-bit operands have no room to be shifted");
        // The difference may need 17 bits.
        Words words(writer);
        const auto scaled = [&](const Array& operand, Scale scale) {
            Array result = writer.temporaryLike(operand);
            rescale(writer, {.scale = scale}, result, operand);
            return result;
        };
        const Array first = scaled(work.input, scales.input);
        const Array difference = words.subtract(first, scaled(work.other, scales.other));
        apply(writer, {.kind = OpKind::Mul, .scale = {1, scales.output.shift}}, work.output,
              words.binary(OpKind::Mul, difference, difference), words.constant(scales.output.multiplier));
        return;
    }
    const auto widened = [&](const Array& operand, Scale scale) {
        // The left shift is a factor of 128, which an INT8 reaches with a zero point.
        return computed(writer, {.kind = OpKind::Mul, .scale = scale}, ElementType::Int16, operand,
                        writer.scalar(127, operand.type).as(operand.type, 127 - (1 << scales.leftShift)));
    };
    const Array first = widened(work.input, scales.input);
    const Array difference =
        computed(writer, {.kind = OpKind::Sub}, ElementType::Int16, first, widened(work.other, scales.other));
    apply(writer, {.kind = OpKind::Mul, .scale = scales.output}, work.output, difference, difference);
}

} // namespace carina::compile::lowering
