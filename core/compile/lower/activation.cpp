// Functions of one array.

#include "compile/lower/layer.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

IntegerRange fromZeroUp(const Array& array) {
    return {array.zeroPoint, highestOf(array.type)};
}

Array negativeSide(PassWriter& writer, const Array& input) {
    Array result = writer.temporaryLike(input);
    rescale(writer, {.clamp = IntegerRange{lowestOf(input.type), input.zeroPoint}}, result, input);
    return result;
}

// Whether the result is the larger of its two lines everywhere, as it is when no slope is above 1.
bool isConvex(const SlopedRectifier& work) {
    const int steepest = std::ranges::max(work.slopesByChannel);
    for (int64_t stored = lowestOf(work.input.type); stored <= highestOf(work.input.type); ++stored) {
        const auto x = static_cast<int32_t>(stored - work.input.zeroPoint);
        const int32_t lead = kernels::rescale(x, multiplierOf(work.positive)) -
                             kernels::rescale(x * steepest, multiplierOf(work.negative));
        if (x < 0 ? lead > 0 : lead < 0) {
            return false;
        }
    }
    return true;
}

} // namespace

void lower(PassWriter& writer, const Rescale& work) {
    const Array& output = work.output;
    if (output.type != ElementType::Int32 || output.zeroPoint == 0) {
        rescale(writer, formulaOf(work.result), output, work.input);
        return;
    }
    // The hardware adds no zero point to 32 bits.
    const Array scaled = writer.temporaryLike(output.raw());
    rescale(writer, formulaOf(work.result), scaled, work.input);
    apply(writer, {.kind = OpKind::Add}, output.raw(), scaled, writer.scalar(output.zeroPoint, ElementType::Int32));
}

void lower(PassWriter& writer, const Absolute& work) {
    apply(writer, {.kind = OpKind::Abs, .scale = work.scale}, work.output, work.input);
}

void lower(PassWriter& writer, const LeadingZeros& work) {
    apply(writer, {.kind = OpKind::CountLeadingZeros}, work.output, work.input);
}

void lower(PassWriter& writer, const Rectifier& work) {
    const auto& [output, input, positiveScale, negativeScale, flips] = work;
    if (!flips && writer.abilities().scalesEachOperand) {
        const npu::OperandScaling sides{
            .mode = npu::OperandScaling::Mode::Each, .a = positiveScale, .b = negativeScale};
        apply(writer, {.kind = OpKind::LeakyRelu, .operands = sides}, output, input);
        return;
    }
    if (!flips && positiveScale == scaleOf(kernels::quantizeMultiplier(1))) {
        apply(writer, {.kind = OpKind::LeakyRelu, .scale = negativeScale}, output, input);
        return;
    }
    const IntegerRange ofNegatives = flips ? fromZeroUp(output) : IntegerRange{lowestOf(output.type), output.zeroPoint};
    const Array negative = writer.temporaryLike(output);
    apply(writer, {.kind = OpKind::Mul, .scale = negativeScale, .clamp = ofNegatives}, negative, input,
          writer.scalar(flips ? -1 : 1, input.type));
    const Array positive = writer.temporaryLike(output);
    rescale(writer, {.scale = positiveScale, .clamp = fromZeroUp(output)}, positive, input);
    apply(writer, {.kind = OpKind::Add}, output, positive, negative);
}

void lower(PassWriter& writer, const SlopedRectifier& work) {
    const auto& [output, input, slopes, positiveScale, negativeScale, weights] = work;
    const bool takesLarger = !weights.empty() && isConvex(work);

    const Array sloped = takesLarger ? input : negativeSide(writer, input);
    const Array negative = writer.temporaryLike(output);
    if (weights.empty()) {
        apply(writer, {.kind = OpKind::Mul, .scale = negativeScale}, negative, sloped, slopes);
    } else {
        // A depthwise convolution multiplies faster than MUL does.
        const std::vector<ScaleRecord> records(weights.size(), {0, negativeScale});
        applyPerPixel(writer, channelwise(writer, weights, records), negative, sloped);
    }
    const Array positive = writer.temporaryLike(output);
    rescale(writer, {.scale = positiveScale, .clamp = takesLarger ? std::nullopt : std::optional(fromZeroUp(output))},
            positive, input);
    apply(writer, {.kind = takesLarger ? OpKind::Max : OpKind::Add}, output, positive, negative);
}

} // namespace carina::compile::lowering
