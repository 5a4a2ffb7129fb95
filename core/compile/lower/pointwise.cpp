#include "compile/lower/pointwise.h"

#include "compile/lower/mapping.h"
#include "compile/lower/movement.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

// Whether `a` makes the better second operand.
bool shouldReverse(const Array& a, const Array& b) {
    for (int axis = a.rank() - 1; axis >= 0; --axis) {
        if (a.size(axis) > 1) {
            const bool aRepeats = a.axis(axis).strideBytes == 0;
            if (aRepeats != (b.axis(axis).strideBytes == 0)) {
                return aRepeats;
            }
            break;
        }
    }
    return a.storedCount() < b.storedCount();
}

bool isCommutative(OpKind kind) {
    return kind == OpKind::Add || kind == OpKind::Mul || kind == OpKind::Min || kind == OpKind::Max ||
           kind == OpKind::And || kind == OpKind::Or;
}

// The scaling for the same operands in the other order.
npu::OperandScaling swapped(npu::OperandScaling scaling) {
    using Mode = npu::OperandScaling::Mode;
    if (scaling.mode == Mode::Both16) {
        std::swap(scaling.a.multiplier, scaling.bMultiplier);
    } else if (scaling.mode == Mode::Each) {
        std::swap(scaling.a, scaling.b);
    } else {
        scaling.mode = scaling.mode == Mode::A32 ? Mode::B32 : Mode::A32;
    }
    return scaling;
}

// Where an elementwise operation cannot walk backwards, one reversing copy saves it a pass for each row.
Array forwards(PassWriter& writer, const Array& input) {
    const bool goesBack =
        std::ranges::any_of(input.axes, [](const Axis& axis) { return axis.size > 1 && axis.strideBytes < 0; });
    return goesBack && writer.abilities().reordersOutput ? writer.denseCopy(input) : input;
}

bool isUnscaled(Scale scale) {
    return scale.shift < 32 && scale.multiplier == 1U << scale.shift;
}

// By way of 32 bits, where a subtraction takes the zero point off, and a product applies the multiplier.
void rescaleAsWords(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    const bool onlyWidens = output.type == ElementType::Int32 && isUnscaled(formula.scale);
    const Array words = onlyWidens ? output : writer.temporary(output.sizes(), ElementType::Int32);
    apply(writer, {.kind = OpKind::Sub}, words, input.raw(), writer.scalar(input.zeroPoint, input.type));
    if (!onlyWidens) {
        formula.kind = OpKind::Mul;
        const Array multiplier = writer.scalar(std::exchange(formula.scale.multiplier, 1), ElementType::Int32);
        apply(writer, formula, output, words, multiplier);
    }
}

// A sum of 32-bit input has a precedent only into 32 bits and into INT8. A shift by nothing narrows it to the others.
void sumAndNarrow(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    const Formula narrowing{.kind = OpKind::ShiftRight, .clamp = std::exchange(formula.clamp, std::nullopt)};
    const Array sums = writer.temporary(output.sizes(), ElementType::Int32);
    applyPerPixel(writer, formula, sums, input);
    apply(writer, narrowing, output, sums, writer.scalar(0, ElementType::Int32));
}

} // namespace

bool swapsOperands(const PassWriter& writer, const Array& output, const Array& a, const Array& b) {
    const Array first = a.broadcastTo(output.sizes());
    const Array second = b.broadcastTo(output.sizes());
    return !writer.scalarValue(second) && (writer.scalarValue(first) || shouldReverse(first, second));
}

void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a) {
    const Array input = a.broadcastTo(output.sizes());
    mapElementwise(writer, writer.prepare(formula, output, input), output, input, nullptr);
}

void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a, const Array& b) {
    expect(a.type == b.type, "the operands of an elementwise pass have one type");
    const Sizes sizes = output.sizes();
    Array first = forwards(writer, a).broadcastTo(sizes);
    Array second = forwards(writer, b).broadcastTo(sizes);
    const bool commutes = isCommutative(formula.kind);
    const bool swaps = (commutes || writer.family().mayReverseOperands(formula.kind, a.type, formula.operands)) &&
                       swapsOperands(writer, output, a, b);
    if (swaps) {
        std::swap(first, second);
    }
    Pass pass = writer.prepare(formula, output, first);
    pass.arithmetic.ifm2 = {second.type, second.zeroPoint};
    pass.arithmetic.second.reversed = swaps && !commutes;
    if (swaps && commutes) {
        pass.arithmetic.operandScaling = swapped(formula.operands);
    }
    if (second.elementBytes() < 4 || writer.abilities().takesWideScalars) {
        pass.arithmetic.second.scalar = writer.scalarValue(second);
    }
    const Array* inMemory = pass.arithmetic.readsIfm2() ? &second : nullptr;
    mapElementwise(writer, std::move(pass), output, first, inMemory);
}

Array computed(PassWriter& writer, const Formula& formula, ElementType type, const Array& a, const Array& b) {
    Array result = writer.temporary(commonSizes(a, b), type);
    apply(writer, formula, result, a, b);
    return result;
}

void applyPerPixel(PassWriter& writer, const Formula& formula, const Array& output, const Array& input) {
    const int64_t depth = std::max(input.size(-1), output.size(-1));
    if (depth > npu::kMaxExtent) {
        refuse(Rule::AxisLength, depth);
    }
    if (input.type == ElementType::Int32 && output.type != ElementType::Int32 && output.type != ElementType::Int8) {
        sumAndNarrow(writer, formula, output, input);
        return;
    }
    if (!output.hasAdjacentChannels()) {
        const Array gathered = writer.temporaryLike(output);
        applyPerPixel(writer, formula, gathered, input);
        copy(writer, output, gathered);
        return;
    }
    Sizes sizes = output.sizes();
    sizes.back() = input.size(-1);
    const Array source = writer.withAdjacentChannels(input).broadcastTo(sizes);
    mapPerPixel(writer, writer.prepare(formula, output, source), output, source);
}

void rescale(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    // Pooling has no precedent for these.
    if ((output.type == ElementType::Int32 && input.type != ElementType::Int8) ||
        (input.type == ElementType::Int16 && input.zeroPoint != 0)) {
        rescaleAsWords(writer, formula, output, input);
        return;
    }
    // A pooling of one element is faster than any elementwise operation, and a maximum is the fastest.
    const bool onlyMoves =
        isUnscaled(formula.scale) && input.type == output.type && input.zeroPoint == output.zeroPoint;
    formula.kind = onlyMoves ? OpKind::MaxPool : OpKind::AveragePool;
    apply(writer, formula, output, input);
}

} // namespace carina::compile::lowering
