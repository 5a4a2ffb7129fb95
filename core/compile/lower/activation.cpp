// Functions of one tensor.

#include "compile/lower/layer.h"
#include "compile/lower/movement.h"
#include "compile/lower/operators.h"
#include "compile/lower/pointwise.h"
#include "kernels/scaling.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

constexpr int kTableEntries = 256;

// The entry of a table that a stored byte selects. Tables start at the lowest value of the type.
size_t entryOf(uint8_t byte, ElementType type) {
    return npu::isSigned(type) ? byte ^ 0x80U : byte;
}

// The range that a table clamps to, if it does nothing else.
std::optional<model::IntegerRange> clampOf(const model::Bytes& table, ElementType type) {
    const size_t first = entryOf(table[0], type);
    const size_t last = entryOf(table[kTableEntries - 1], type);
    for (size_t entry = 0; entry < kTableEntries; ++entry) {
        if (first > last || entryOf(table[entry], type) != std::clamp(entry, first, last)) {
            return std::nullopt;
        }
    }
    return model::IntegerRange{npu::lowestOf(type) + static_cast<int64_t>(first),
                               npu::lowestOf(type) + static_cast<int64_t>(last)};
}

// Makes `pass`, whose 8-bit results are read as `type`, look them up as well.
void appendTable(PassWriter& writer, Pass& pass, const model::Bytes& table, ElementType type) {
    npu::Activation& activation = pass.arithmetic.activation;
    const ElementType written = pass.arithmetic.ofm.type;
    if (const auto range = clampOf(table, type); range && pass.table == kNone && written == type) {
        activation.min = static_cast<int>(std::clamp<int64_t>(activation.min, range->min, range->max));
        activation.max = static_cast<int>(std::clamp<int64_t>(activation.max, range->min, range->max));
        return;
    }
    std::vector<uint8_t> joined(kTableEntries);
    for (size_t entry = 0; entry < kTableEntries; ++entry) {
        const auto plain = static_cast<uint8_t>(entryOf(static_cast<uint8_t>(entry), written));
        joined[entry] = table[entryOf(pass.table == kNone ? plain : writer.table(pass.table)[entry], type)];
    }
    pass.table = writer.addTable(std::move(joined));
    activation.function = npu::Activation::Function::Table;
}

model::IntegerRange fromZeroUp(const Array& array) {
    return {array.zeroPoint, npu::highestOf(array.type)};
}

npu::Scale positiveSideScale(const Site& site) {
    return scaleOf(kernels::activationMultiplier(site.inputTensor(), site.outputTensor()));
}

Array negativeSide(PassWriter& writer, const Array& input) {
    Array result = writer.temporaryLike(input);
    rescale(writer, {.clamp = model::IntegerRange{npu::lowestOf(input.type), input.zeroPoint}}, result, input);
    return result;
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

// Whether PRELU is the larger of its two lines everywhere, as it is when no slope is above 1.
bool isConvex(const Site& site, const Array& input, int steepest, kernels::Multiplier negative) {
    const kernels::Multiplier positive = kernels::activationMultiplier(site.inputTensor(), site.outputTensor());
    for (int64_t stored = npu::lowestOf(input.type); stored <= npu::highestOf(input.type); ++stored) {
        const auto x = static_cast<int32_t>(stored - input.zeroPoint);
        const int32_t lead = kernels::rescale(x, positive) - kernels::rescale(x * steepest, negative);
        if (x < 0 ? lead > 0 : lead < 0) {
            return false;
        }
    }
    return true;
}

} // namespace

void lowerTable(PassWriter& writer, Values& values, const model::Subgraph& subgraph, int op, const Fate& fate) {
    const int result = subgraph.op(op).outputs[0];
    const ElementType resultType = *elementTypeOf(subgraph.tensor(result).type);
    Value& source = values.of(fate.tableInput);
    const Array input = source.array.reshaped(sizesOf(subgraph.tensor(result))).value();
    const std::optional<Array>& planned = values.plannedPlace(result);
    Value value{input.as(resultType)};
    if (writer.options().optimisations.rewrites && values.readerCount(fate.tableInput) == 1 &&
        !source.writers.empty() && (!planned || planned->isSamePlace(input))) {
        value.writers = std::move(source.writers);
    } else {
        value.array = values.placeFor(result);
        rescale(writer, {}, value.array.as(input.type), input);
        for (int step = writer.firstStep(); step < writer.stepCount(); ++step) {
            writer.pass(step).sources.clear();
            value.writers.push_back(step);
        }
    }
    for (const int step : value.writers) {
        Pass& pass = writer.pass(step);
        appendTable(writer, pass, fate.table, input.type);
        pass.sources.insert(pass.sources.end(), fate.chain.begin(), fate.chain.end());
    }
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
    rescale(site.writer, {.scale = positiveSideScale(site), .clamp = clamp}, output, input);
}

void lowerLeakyRelu(Site& site) {
    PassWriter& writer = site.writer;
    const Array input = site.input();
    const Array output = site.output();
    const float slope = site.inputTensor().quantization.scaleAt() * site.op.options.real("alpha") /
                        site.outputTensor().quantization.scaleAt();
    const npu::Scale negativeScale = scaleOf(kernels::quantizeMultiplier(std::abs(slope)));
    const npu::Scale positiveScale = positiveSideScale(site);
    if (slope >= 0 && positiveScale == scaleOf(kernels::quantizeMultiplier(1))) {
        apply(writer, {.kind = OpKind::LeakyRelu, .scale = negativeScale}, output, input);
        return;
    }
    const model::IntegerRange ofNegatives =
        slope < 0 ? fromZeroUp(output) : model::IntegerRange{npu::lowestOf(output.type), output.zeroPoint};
    const Array negative = writer.temporaryLike(output);
    apply(writer, {.kind = OpKind::Mul, .scale = negativeScale, .clamp = ofNegatives}, negative, input,
          writer.scalar(slope < 0 ? -1 : 1, input.type));
    const Array positive = writer.temporaryLike(output);
    rescale(writer, {.scale = positiveScale, .clamp = fromZeroUp(output)}, positive, input);
    apply(writer, {.kind = OpKind::Add}, output, positive, negative);
}

void lowerPrelu(Site& site) {
    PassWriter& writer = site.writer;
    const Array input = site.input(0);
    const Array slopes = site.input(1);
    const Array output = site.output();
    const kernels::Multiplier multiplier =
        kernels::productMultiplier(site.inputTensor(0), site.inputTensor(1), site.outputTensor());
    const npu::Scale negativeScale = scaleOf(multiplier);
    const npu::Scale positiveScale = positiveSideScale(site);
    const std::vector<int16_t> weights = slopesByChannel(site, slopes, output);
    const bool takesLarger =
        !weights.empty() && isConvex(site, input, *std::max_element(weights.begin(), weights.end()), multiplier);
    const Array sloped = takesLarger ? input : negativeSide(writer, input);
    const Array negative = writer.temporaryLike(output);
    if (weights.empty()) {
        apply(writer, {.kind = OpKind::Mul, .scale = negativeScale}, negative, sloped, slopes);
    } else {
        // A depthwise convolution multiplies faster than MUL does.
        const std::vector<npu::ScaleRecord> records(weights.size(), {0, negativeScale});
        applyPerPixel(writer, channelwise(writer, weights, records), negative, sloped);
    }
    const Array positive = writer.temporaryLike(output);
    rescale(writer, {.scale = positiveScale, .clamp = takesLarger ? std::nullopt : std::optional(fromZeroUp(output))},
            positive, input);
    apply(writer, {.kind = takesLarger ? OpKind::Max : OpKind::Add}, output, positive, negative);
}

void lowerAbs(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    apply(site.writer, {.kind = OpKind::Abs, .scale = positiveSideScale(site)}, output, input);
}

void lowerCurve(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const kernels::CurveScaling scaling =
        kernels::curveScaling(site.op.code, site.inputTensor().quantization.scaleAt());
    using Function = npu::Activation::Function;
    // The shift is at most 31, where double rounding rounds once, as the reference does.
    rescale(site.writer,
            {.scale = {static_cast<uint32_t>(scaling.multiplier), scaling.shift},
             .curve = site.op.code == model::OpCode::Tanh ? Function::Tanh : Function::Sigmoid},
            output, input);
}

void lowerInterpolated(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const kernels::Table16 knots = kernels::table16(site.op.code, site.inputTensor(), site.outputTensor()).value();
    rescale(site.writer, {.table = site.writer.addTable(knots)}, output, input);
}

void lowerQuantize(Site& site) {
    PassWriter& writer = site.writer;
    const Array input = site.input();
    const Array output = site.output();
    const Formula formula{.scale = scaleOf(kernels::requantizeMultiplier(site.inputTensor(), site.outputTensor()))};
    const int64_t zeroPoint = site.outputTensor().quantization.zeroPointAt();
    if (output.type != ElementType::Int32 || zeroPoint == 0) {
        rescale(writer, formula, output, input);
        return;
    }
    // The hardware adds no zero point to 32 bits.
    const Array scaled = writer.temporaryLike(output);
    rescale(writer, formula, scaled, input);
    apply(writer, {.kind = OpKind::Add}, output, scaled, writer.scalar(zeroPoint, ElementType::Int32));
}

void lowerCast(Site& site) {
    const Array input = site.input().raw();
    const Array output = site.output().raw();
    // A cast wraps, so to a type that is no wider it only keeps the low bytes.
    if (output.elementBytes() <= input.elementBytes()) {
        copy(site.writer, output, input.as(output.type));
    } else {
        rescale(site.writer, {}, output, input);
    }
}

} // namespace carina::compile::lowering
