// Operators that make or take a BOOL, which is a byte of 0 or 1.

#include "compile/front/operators/operators.h"
#include "kernels/scaling.h"
#include "model/values.h"

namespace carina::compile::front {

using model::OpCode;

void lowerComparison(Site& site) {
    using enum Comparison::Kind;
    site.builder.requireLogic(phrase("comparisons or logic"));
    const OpCode code = site.op.code;
    const size_t first = code == OpCode::Less || code == OpCode::LessEqual ? 1 : 0;
    const Array a = site.input(first);
    const Array b = site.input(1 - first);
    const Comparison::Kind kind = code == OpCode::Equal                             ? Equal
                                  : code == OpCode::NotEqual                        ? NotEqual
                                  : code == OpCode::Greater || code == OpCode::Less ? Greater
                                                                                    : GreaterEqual;
    const std::optional<kernels::Multiplier> ofA = kernels::comparisonMultiplier(site.inputTensor(first));
    const std::optional<kernels::Multiplier> ofB = kernels::comparisonMultiplier(site.inputTensor(1 - first));
    if (ofA.has_value() != ofB.has_value()) {
        refuse(Rule::Quantization, phrase("missing"));
    }
    // TFLite would compare the stored values, where it takes them at all.
    if (!ofA && site.inputTensor(0).quantization != site.inputTensor(1).quantization) {
        refuse(Rule::Quantization, phrase("different for the two operands"), phrase("one scale for both, or 8 bits"));
    }
    if (ofA && ofB) {
        site.emit(Comparison{site.output().raw(), a, b, kind,
                             OperandScales{kernels::kComparisonShift, scaleOf(*ofA), scaleOf(*ofB)}});
    } else {
        site.emit(Comparison{site.output().raw(), a.raw(), b.raw(), kind});
    }
}

void lowerLogic(Site& site) {
    site.builder.requireLogic(phrase("comparisons or logic"));
    const Array a = site.input(0).raw();
    if (site.op.code == OpCode::LogicalNot) {
        site.emit(Binary{site.output().raw(), site.builder.scalar(1, a.type), a, Binary::Kind::Subtract});
        return;
    }
    const Array b = site.input(1).raw();
    site.emit(
        Binary{site.output().raw(), a, b, site.op.code == OpCode::LogicalAnd ? Binary::Kind::And : Binary::Kind::Or});
}

void lowerSelect(Site& site) {
    const Array whenTrue = site.input(1).raw();
    const Array whenFalse = site.input(2).raw();
    const Array output = site.output().raw();
    if (const model::Tensor& condition = site.inputTensor(0);
        model::hasNumericValues(condition) && !condition.isVariable) {
        site.emit(Select{output, whenTrue, whenFalse, sizesOf(condition), model::integerValues(condition)});
    } else {
        site.emit(ComputedSelect{output, whenTrue, whenFalse, site.condition(0)});
    }
}

} // namespace carina::compile::front
