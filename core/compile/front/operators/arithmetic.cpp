// Elementwise operators with two operands.

#include "compile/front/operators/operators.h"
#include "kernels/scaling.h"

#include <cmath>

namespace carina::compile::front {
namespace {

OperandScales scalesOf(const kernels::SumScaling& scaling) {
    return {scaling.leftShift, scaleOf(scaling.a), scaleOf(scaling.b), scaleOf(scaling.output)};
}

// The old 16-bit kernel for scales that are powers of two.
Array shiftedToOutput(Site& site, size_t position) {
    Array operand = site.input(position);
    const double ratio = site.inputTensor(position).quantization.scaleAt() / site.outputTensor().quantization.scaleAt();
    const auto exponent = static_cast<int>(std::lround(std::log2(ratio)));
    if (exponent == 0) {
        return operand;
    }
    const Scale scale{1U << 31, 31 - std::max(exponent, -31)};
    return site.emit(Rescale{site.builder.temporaryLike(operand), operand, {scale}});
}

} // namespace

void lowerSum(Site& site) {
    const bool subtracts = site.op.code == model::OpCode::Sub;
    const Binary::Kind kind = subtracts ? Binary::Kind::Subtract : Binary::Kind::Add;
    const Array a = site.input(0);
    const Array b = site.input(1);
    const Array output = site.output();
    const IntegerRange clamp = site.activation();
    if (output.type == ElementType::Int32) {
        site.emit(Binary{output, a, b, kind});
    } else if (kernels::addsByShifting(site.subgraph, site.op)) {
        site.emit(Binary{output, shiftedToOutput(site, 0), shiftedToOutput(site, 1), kind, {.clamp = clamp}});
    } else {
        const OperandScales scales =
            scalesOf(kernels::sumScaling(site.inputTensor(0), site.inputTensor(1), site.outputTensor()));
        site.emit(ScaledSum{output, a, b, subtracts, scales, clamp, {site.unpadded(0), site.unpadded(1)}});
    }
}

void lowerProduct(Site& site) {
    const Array a = site.input(0);
    const Array b = site.input(1);
    Binary product{site.output(), a, b, Binary::Kind::Multiply};
    const IntegerRange clamp = site.activation();
    if (product.output.type != ElementType::Int32) {
        const auto multiplier =
            kernels::productMultiplier(site.inputTensor(0), site.inputTensor(1), site.outputTensor());
        product.result = {.scale = scaleOf(multiplier), .clamp = clamp};
    }
    site.emit(product);
}

// The reference compares stored values, whatever their quantization.
void lowerExtremum(Site& site) {
    const Array a = site.input(0).raw();
    const Array b = site.input(1).raw();
    const bool isLargest = site.op.code == model::OpCode::Maximum;
    site.emit(Binary{site.output().raw(), a, b, isLargest ? Binary::Kind::Maximum : Binary::Kind::Minimum});
}

void lowerSquaredDifference(Site& site) {
    const Array a = site.input(0);
    const Array b = site.input(1);
    site.emit(SquaredDifference{
        site.output(), a, b,
        scalesOf(kernels::squaredDifferenceScaling(site.inputTensor(0), site.inputTensor(1), site.outputTensor()))});
}

void lowerNegation(Site& site) {
    const Array input = site.input();
    const Array zero = site.builder.scalar(0, input.type);
    site.emit(Binary{site.output(), zero, input, Binary::Kind::Subtract});
}

void lowerDivision(Site& site) {
    const Array a = site.input(0);
    const Array b = site.input(1);
    (void)site.activation();
    site.emit(Binary{site.output(), a, b, Binary::Kind::Divide});
}

} // namespace carina::compile::front
