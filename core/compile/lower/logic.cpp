// Comparisons and choices. To the NPU true is -1, so that a result serves as a mask. In a tensor it is 1.

#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"

namespace carina::compile::lowering {
namespace {

// The value by which a stored byte is compared.
int32_t comparedValue(int64_t stored, const Array& operand, Scale scale, int leftShift) {
    return kernels::rescale(static_cast<int32_t>(stored - operand.zeroPoint) * (1 << leftShift), multiplierOf(scale));
}

// The NPU has no shift before its multiplier here, and so rounds at another bit. That seldom shows.
std::optional<Scale> withShiftIncluded(const Array& operand, Scale scale, int leftShift) {
    const Scale joined{scale.multiplier, scale.shift - leftShift};
    for (int64_t stored = lowestOf(operand.type); stored <= highestOf(operand.type); ++stored) {
        if (comparedValue(stored, operand, joined, 0) != comparedValue(stored, operand, scale, leftShift)) {
            return std::nullopt;
        }
    }
    return joined;
}

Array comparedValues(PassWriter& writer, const Array& operand, Scale scale, int leftShift) {
    std::array<int32_t, 256> table{};
    for (int entry = 0; entry < countOf(table); ++entry) {
        const int index = entry + INT8_MIN;
        table[entry] =
            comparedValue(isSigned(operand.type) ? index : static_cast<uint8_t>(index), operand, scale, leftShift);
    }
    Array values = writer.temporary(operand.sizes(), ElementType::Int32);
    rescale(writer, {.table = writer.addTable(table)}, values, operand.as(ElementType::Int8));
    return values;
}

} // namespace

void lower(PassWriter& writer, const Comparison& work) {
    writer.requireLogic(phrase("comparisons or logic"));
    constexpr std::array kKinds{OpKind::Equal, OpKind::NotEqual, OpKind::GreaterEqual, OpKind::Greater};
    Formula formula{.kind = kKinds[static_cast<size_t>(work.kind)]};
    Array a = work.input;
    Array b = work.other;
    if (const std::optional<OperandScales>& scales = work.scales) {
        const std::optional<Scale> ofA = withShiftIncluded(a, scales->input, scales->leftShift);
        const std::optional<Scale> ofB = withShiftIncluded(b, scales->other, scales->leftShift);
        if (ofA && ofB) {
            formula.operands = {.mode = npu::OperandScaling::Mode::Each, .a = *ofA, .b = *ofB};
        } else {
            a = comparedValues(writer, a, scales->input, scales->leftShift);
            b = comparedValues(writer, b, scales->other, scales->leftShift);
        }
    }
    const Array mask = computed(writer, formula, ElementType::Int8, a, b);
    apply(writer, {.kind = OpKind::And}, work.output, mask, writer.scalar(1, ElementType::Int8));
}

void lower(PassWriter& writer, const ComputedSelect& work) {
    writer.requireLogic(phrase("comparisons or logic"));
    const ElementType type = work.output.type == ElementType::UInt8 ? ElementType::Int8 : work.output.type;
    const Array mask =
        computed(writer, {.kind = OpKind::NotEqual}, type, work.condition, writer.scalar(0, ElementType::Int8));
    const Array chosen = computed(writer, {.kind = OpKind::And}, type, work.input.as(type), mask);
    const Array others = computed(writer, {.kind = OpKind::AndNot}, type, work.other.as(type), mask);
    apply(writer, {.kind = OpKind::Or}, work.output.as(type), others, chosen);
}

} // namespace carina::compile::lowering
