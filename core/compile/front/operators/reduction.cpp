// Operators that combine the values along axes.

#include "compile/front/operators/operators.h"
#include "kernels/curves.h"
#include "kernels/evaluate.h"
#include "kernels/scaling.h"

#include <cmath>

namespace carina::compile::front {
namespace {

std::vector<bool> reducedAxes(const Site& site, int rank) {
    std::vector<bool> isReduced(static_cast<size_t>(rank));
    for (const int64_t axis : rank == 0 ? std::vector<int64_t>() : site.integers(1)) {
        isReduced[Site::axisIn(axis, rank)] = true;
    }
    return isReduced;
}

// TFLite has no working integer kernel for an INT8 SUM, and rounds it in float. That is a rising step function of the
// sum, so each step bounds the multipliers that reproduce it.
Scale scaleOfFloatSum(const Site& site, const Array& input, const Array& output, int64_t count) {
    const float scale = site.inputTensor().quantization.scaleAt() / site.outputTensor().quantization.scaleAt();
    const float bias = static_cast<float>(-input.zeroPoint) * scale * static_cast<float>(count);
    const auto resultOf = [&](int64_t sum) {
        return std::round(static_cast<float>(sum + input.zeroPoint * count) * scale + bias);
    };
    const Scale nominal = scaleOf(kernels::quantizeMultiplier(scale));
    double least = nominal.multiplier * 0.999;
    double most = nominal.multiplier * 1.001;
    for (const int sign : {1, -1}) {
        const int64_t reach = count * (sign > 0 ? 127 - input.zeroPoint : 128 + input.zeroPoint);
        for (int steps = 1; steps <= (sign > 0 ? 127 - output.zeroPoint : 128 + output.zeroPoint); ++steps) {
            // The first sum, counted away from zero, that gives as many steps.
            auto first = static_cast<int64_t>(
                std::clamp((steps - 0.5) / scale * 0.999 - 2, 1.0, static_cast<double>(reach + 1)));
            for (; first <= reach && static_cast<float>(sign) * resultOf(sign * first) < static_cast<float>(steps);
                 ++first) {
            }
            const double threshold = std::ldexp(steps - 0.5, nominal.shift);
            least = first <= reach ? std::max(least, threshold / static_cast<double>(first)) : least;
            most = first > 1 ? std::min(most, threshold / static_cast<double>(first - 1)) : most;
        }
    }
    // With a large scale, the floats may not even cancel where the sum is zero.
    if (most - least < 3 || resultOf(0) != 0) {
        refuse(Rule::SumRounding, phrase("that of 32-bit floats"));
    }
    return {static_cast<uint32_t>((least + most) / 2), nominal.shift};
}

// With two classes, a result depends only on the difference of the inputs. The reference kernel gives all 511.
kernels::Table16 softmaxOfTwo(const Site& site, ElementType type) {
    kernels::Table16 knots{};
    std::vector<uint8_t> pairs;
    for (int knot = 0; knot < countOf(knots); ++knot) {
        const int difference = std::clamp(knot - 256, -255, 255);
        for (const int distance : {std::max(difference, 0), std::max(-difference, 0)}) {
            pairs.push_back(static_cast<uint8_t>(lowestOf(type) + distance));
        }
    }
    model::Subgraph probe;
    for (const model::Tensor* tensor : {&site.inputTensor(), &site.outputTensor()}) {
        probe.addTensor({.type = tensor->type, .shape = {countOf(knots), 2}, .quantization = tensor->quantization});
    }
    const model::Operator softmax{.code = site.op.code, .inputs = {0}, .outputs = {1}, .options = site.op.options};
    const Bytes operand(std::move(pairs));
    const Bytes results = kernels::evaluate(probe, softmax, {&operand, 1}).outputs[0];
    const bool widens = site.outputTensor().type == model::TensorType::Int16;
    for (size_t knot = 0; knot < knots.size(); ++knot) {
        knots[knot] = widens ? results.element<int16_t>(2 * knot) : int16_t{results.element<int8_t>(2 * knot)};
    }
    return knots;
}

} // namespace

void lowerMeanOrSum(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    Sum sum{output, input, reducedAxes(site, input.rank())};
    const int64_t count = input.elementCount() / output.elementCount();
    if (site.op.code == model::OpCode::Mean) {
        sum.result = {scaleOf(kernels::meanMultiplier(site.inputTensor(), site.outputTensor(), count))};
    } else if (input.type == ElementType::Int8) {
        sum.result = {scaleOfFloatSum(site, input, output, count), Rounding::Natural};
    } else {
        sum.result = {scaleOf(kernels::requantizeMultiplier(site.inputTensor(), site.outputTensor()))};
    }
    site.emit(sum);
}

void lowerReduceExtremum(Site& site) {
    if (site.inputTensor().type == model::TensorType::Bool) {
        site.builder.requireLogic(phrase("comparisons or logic"));
    }
    const Array input = site.input();
    const bool isLargest = site.op.code == model::OpCode::ReduceMax || site.op.code == model::OpCode::ReduceAny;
    site.outputIs(site.emit(Extremum{input, reducedAxes(site, input.rank()), isLargest}));
}

void lowerArgExtremum(Site& site) {
    const Array input = site.input().raw();
    const Array output = site.output().raw();
    const int axis = Site::axisIn(site.integers(1).at(0), input.rank());
    const model::TensorType type = site.outputTensor().type;
    if (output.elementBytes() != 4) {
        refuse(Rule::TensorType, model::typeName(type), phrase("INT32 or INT64 indices"));
    }
    site.emit(ExtremeIndex{output, input, axis, site.op.code == model::OpCode::ArgMax,
                           type == model::TensorType::Int64 ? 2 : 1});
}

void lowerSoftmax(Site& site) {
    const Array input = site.builder.withAdjacentChannels(site.input().raw());
    const Array output = site.output().raw();
    const bool widens = input.type == ElementType::Int8 && output.type == ElementType::Int16;
    if (output.type != input.type && !widens) {
        refuse(Rule::MixedTypes,
               model::typeName(site.inputTensor().type) + ", " + model::typeName(site.outputTensor().type));
    }
    if (input.rank() == 0) {
        refuse(Rule::Shapes, sizesText({}));
    }
    const float beta = site.op.options.real("beta");
    if (!(beta > 0)) {
        refuse(Rule::ScaleRange, beta);
    }
    const float scale = site.inputTensor().quantization.scaleAt();
    if (input.type == ElementType::Int16) {
        site.emit(Softmax16{output, input, scaleOf(kernels::softmax16Multiplier(scale, beta)),
                            kernels::softmax16Exponentials(), kernels::softmax16Reciprocals()});
        return;
    }
    const std::array exponentials = kernels::softmaxExponentials(scale, beta);
    const auto ofTwo =
        input.size(-1) == 2 && site.rewrites ? std::optional(softmaxOfTwo(site, input.type)) : std::nullopt;
    site.emit(Softmax8{output, input, exponentials, ofTwo ? Knots(*ofTwo) : Knots()});
}

void lowerL2Normalization(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    if (site.op.options.activation() != model::Activation::None) {
        refuse(Rule::Option, "fused_activation_function");
    }
    site.emit(Normalization{output, input});
}

} // namespace carina::compile::front
