// Elementwise operators with two operands.

#include "compile/lower/narrow_sum.h"
#include "compile/lower/operators.h"
#include "compile/lower/words.h"

#include <cmath>

namespace carina::compile::lowering {
namespace {

// The hardware scales one operand and shifts the other, as the reference does to the one with the larger scale.
Formula referenceSum(OpKind kind, const kernels::SumScaling& scaling) {
    const bool scalesA = scaling.b == kernels::quantizeMultiplier(0.5);
    npu::Scale operand = scaleOf(scalesA ? scaling.a : scaling.b);
    operand.shift -= scaling.leftShift;
    using Mode = npu::OperandScaling::Mode;
    return {.kind = kind,
            .scale = scaleOf(scaling.output),
            .operands = {.mode = scalesA ? Mode::A32 : Mode::B32, .a = operand}};
}

// The old 16-bit kernel for scales that are powers of two.
Array shiftedToOutput(Site& site, size_t position) {
    Array operand = site.input(position);
    const double ratio = site.inputTensor(position).quantization.scaleAt() / site.outputTensor().quantization.scaleAt();
    const auto exponent = static_cast<int>(std::lround(std::log2(ratio)));
    if (exponent == 0) {
        return operand;
    }
    Array shifted = site.writer.temporaryLike(operand);
    rescale(site.writer, {.scale = {1U << 31, 31 - std::clamp(exponent, -31, 15)}}, shifted, operand);
    return shifted;
}

// A residual connection often pads its channels. The padding is a constant, so it is added as one.
bool sumWithPaddedChannels(Site& site, const Formula& formula, const Array& output, size_t position) {
    const Unpadded* source = site.unpadded(position);
    const Array padded = site.input(position);
    const Array other = site.input(1 - position);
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
        apply(site.writer, formula, output.slice(-1, first, end - first), position == 0 ? own : part,
              position == 0 ? part : own);
    };
    site.writer.alsoFor(source->op);
    const Array padding = site.writer.scalar(source->value, padded.type);
    const int64_t first = source->before.back();
    const int64_t end = first + source->array.size(-1);
    emit(padding, 0, first);
    emit(source->array, first, end);
    emit(padding, end, output.size(-1));
    return true;
}

} // namespace

void lowerSum(Site& site) {
    // Below this the search for narrow scales takes longer than it is worth.
    constexpr int64_t kFewElements = 2048;
    const OpKind kind = site.op.code == model::OpCode::Add ? OpKind::Add : OpKind::Sub;
    const Array a = site.input(0);
    const Array b = site.input(1);
    const Array output = site.output();
    const model::IntegerRange clamp = site.activation();
    if (output.type == ElementType::Int32) {
        apply(site.writer, {.kind = kind}, output, a, b);
        return;
    }
    if (kernels::addsByShifting(site.subgraph, site.op)) {
        const Array first = shiftedToOutput(site, 0);
        apply(site.writer, {.kind = kind, .clamp = clamp}, output, first, shiftedToOutput(site, 1));
        return;
    }
    const kernels::SumScaling scaling =
        kernels::sumScaling(site.inputTensor(0), site.inputTensor(1), site.outputTensor());
    Formula formula = referenceSum(kind, scaling);
    // A SUB with narrow scales cannot swap its operands, which would cost more than they gain.
    const bool wantsSwap =
        kind == OpKind::Sub && (swapsOperands(site.writer, output, a, b) || site.unpadded(0) != nullptr);
    if (site.rewrites && a.elementBytes() == 1 && output.elementCount() >= kFewElements && !wantsSwap) {
        formula = narrowSum(kind, scaling, {a.type, a.zeroPoint}, {b.type, b.zeroPoint}).value_or(formula);
    }
    formula.clamp = clamp;
    if (!sumWithPaddedChannels(site, formula, output, 0) && !sumWithPaddedChannels(site, formula, output, 1)) {
        apply(site.writer, formula, output, a, b);
    }
}

void lowerProduct(Site& site) {
    const Array a = site.input(0);
    const Array b = site.input(1);
    const Array output = site.output();
    const model::IntegerRange clamp = site.activation();
    Formula formula{.kind = OpKind::Mul};
    if (output.type != ElementType::Int32) {
        formula.scale =
            scaleOf(kernels::productMultiplier(site.inputTensor(0), site.inputTensor(1), site.outputTensor()));
        formula.clamp = clamp;
    }
    apply(site.writer, formula, output, a, b);
}

// The reference compares stored values, whatever their quantization.
void lowerExtremum(Site& site) {
    const Array a = site.input(0).raw();
    const Array b = site.input(1).raw();
    const OpKind kind = site.op.code == model::OpCode::Maximum ? OpKind::Max : OpKind::Min;
    apply(site.writer, {.kind = kind}, site.output().raw(), a, b);
}

void lowerSquaredDifference(Site& site) {
    PassWriter& writer = site.writer;
    const Array a = site.input(0);
    const Array b = site.input(1);
    const Array output = site.output();
    const kernels::SumScaling scaling =
        kernels::squaredDifferenceScaling(site.inputTensor(0), site.inputTensor(1), site.outputTensor());
    if (a.type == ElementType::Int16) {
        // The difference may need 17 bits. The reference does not shift these operands.
        Words words(writer);
        const auto scaled = [&](const Array& operand, kernels::Multiplier multiplier) {
            Array result = writer.temporaryLike(operand);
            rescale(writer, {.scale = scaleOf(multiplier)}, result, operand);
            return result;
        };
        const Array first = scaled(a, scaling.a);
        const Array difference = words.subtract(first, scaled(b, scaling.b));
        const npu::Scale scale = scaleOf(scaling.output);
        apply(writer, {.kind = OpKind::Mul, .scale = {1, scale.shift}}, output,
              words.binary(OpKind::Mul, difference, difference), words.constant(scale.multiplier));
        return;
    }
    const auto widened = [&](const Array& operand, kernels::Multiplier multiplier) {
        // The left shift is a factor of 128, which an INT8 reaches with a zero point.
        return computed(writer, {.kind = OpKind::Mul, .scale = scaleOf(multiplier)}, ElementType::Int16, operand,
                        writer.scalar(127, operand.type).as(operand.type, 127 - (1 << scaling.leftShift)));
    };
    const Array first = widened(a, scaling.a);
    const Array difference = computed(writer, {.kind = OpKind::Sub}, ElementType::Int16, first, widened(b, scaling.b));
    apply(writer, {.kind = OpKind::Mul, .scale = scaleOf(scaling.output)}, output, difference, difference);
}

void lowerNegation(Site& site) {
    const Array input = site.input();
    apply(site.writer, {.kind = OpKind::Sub}, site.output(), site.writer.scalar(0, input.type), input);
}

} // namespace carina::compile::lowering
