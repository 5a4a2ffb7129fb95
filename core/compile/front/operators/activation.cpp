// Functions of one tensor.

#include "compile/front/operators/operators.h"
#include "kernels/curves.h"
#include "kernels/scaling.h"

#include <cmath>

namespace carina::compile::front {
namespace {

Scale positiveSideScale(const Site& site) {
    return scaleOf(kernels::activationMultiplier(site.inputTensor(), site.outputTensor()));
}

// One slope for each channel, less its zero point. Empty if the slopes are not constant, or vary along other axes.
std::vector<int16_t> slopesByChannel(const Site& site, const Array& slopes, const Array& output) {
    if (!site.inputTensor(1).isConstant() || output.rank() == 0 || slopes.rank() == 0 ||
        slopes.size(-1) != output.size(-1) || slopes.elementCount() != output.size(-1)) {
        return {};
    }
    std::vector<int16_t> weights;
    for (const int64_t slope : site.integers(1)) {
        weights.push_back(static_cast<int16_t>(slope - slopes.zeroPoint));
    }
    return weights;
}

} // namespace

void lowerTable(Builder& builder, Values& values, const model::Subgraph& subgraph, int op, const Fate& fate,
                std::vector<int> sources, bool mayFuse) {
    const int result = subgraph.op(op).outputs[0];
    const ElementType resultType = *elementTypeOf(subgraph.tensor(result).type);
    Value& source = values.of(fate.tableInput);
    const Array input = source.array.reshaped(sizesOf(subgraph.tensor(result))).value();
    const std::optional<Array>& planned = values.plannedPlace(result);
    Value value{input.as(resultType)};
    if (mayFuse && values.readerCount(fate.tableInput) == 1 && !source.writers.empty() &&
        (!planned || planned->isSamePlace(input))) {
        value.writers = std::move(source.writers);
    } else {
        value.array = values.placeFor(result);
        builder.emit(Rescale{value.array.as(input.type), input});
        value.writers = builder.stepsWriting(kNone);
    }
    builder.emit(FusedLookup{value.writers, input.type, fate.table, std::move(sources)});
    values.set(result, std::move(value));
}

// No input passes the checks, which then say why.
void lowerOnlyAsTable(Site& site) {
    site.input();
}

void lowerRelu(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const auto activation = site.op.code == model::OpCode::Relu6 ? model::Activation::Relu6 : model::Activation::Relu;
    const auto clamp = kernels::activationRange(activation, site.outputTensor());
    site.emit(Rescale{output, input, {.scale = positiveSideScale(site), .clamp = clamp}});
}

void lowerLeakyRelu(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const float slope = site.inputTensor().quantization.scaleAt() * site.op.options.real("alpha") /
                        site.outputTensor().quantization.scaleAt();
    const Scale negative = scaleOf(kernels::quantizeMultiplier(std::abs(slope)));
    site.emit(Rectifier{output, input, positiveSideScale(site), negative, slope < 0});
}

void lowerPrelu(Site& site) {
    const Array input = site.input(0);
    const Array slopes = site.input(1);
    const Array output = site.output();
    const Scale negative =
        scaleOf(kernels::productMultiplier(site.inputTensor(0), site.inputTensor(1), site.outputTensor()));
    site.emit(SlopedRectifier{output, input, slopes, positiveSideScale(site), negative,
                              slopesByChannel(site, slopes, output)});
}

void lowerAbs(Site& site) {
    const Array input = site.input();
    site.emit(Absolute{site.output(), input, positiveSideScale(site)});
}

void lowerCurve(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const kernels::CurveScaling scaling =
        kernels::curveScaling(site.op.code, site.inputTensor().quantization.scaleAt());
    // The shift is at most 31, where double rounding rounds once, as the reference does.
    site.emit(Curve{output,
                    input,
                    site.op.code == model::OpCode::Tanh,
                    {static_cast<uint32_t>(scaling.multiplier), scaling.shift},
                    kernels::centredSigmoidKnots()});
}

void lowerInterpolated(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const kernels::Table16 knots = kernels::table16(site.op.code, site.inputTensor(), site.outputTensor()).value();
    site.emit(Interpolation{output, input, knots});
}

void lowerQuantize(Site& site) {
    const Array input = site.input();
    Array output = site.output();
    output.zeroPoint = static_cast<int>(site.outputTensor().quantization.zeroPointAt());
    site.emit(
        Rescale{output, input, {scaleOf(kernels::requantizeMultiplier(site.inputTensor(), site.outputTensor()))}});
}

void lowerCast(Site& site) {
    const Array input = site.input().raw();
    const Array output = site.output().raw();
    // A cast wraps, so to a type that is no wider it only keeps the low bytes.
    if (site.outputTensor().type == model::TensorType::Bool) {
        site.emit(Comparison{output, input, site.builder.scalar(0, input.type), Comparison::Kind::NotEqual});
    } else if (output.elementBytes() <= input.elementBytes()) {
        site.emit(Copy{output, input.as(output.type)});
    } else {
        site.emit(Rescale{output, input});
    }
}

} // namespace carina::compile::front
