// Operators with one operand that work element by element.

#include "kernels/curves.h"
#include "kernels/operators/operators.h"
#include "kernels/scaling.h"
#include "model/values.h"

#include <cmath>
#include <functional>
#include <numbers>

namespace carina::kernels {
namespace {

using RealFunction = std::function<float(float)>;
// From a stored value less its zero point to the output, before its zero point and saturation.
using StepFunction = std::function<int64_t(int32_t)>;

float logistic(float x) {
    return 1 / (1 + std::exp(-x));
}

float geluByErfc(float x) {
    return 0.5F * x * std::erfc(x * static_cast<float>(-1 / std::numbers::sqrt2));
}

float geluByTanh(float x) {
    constexpr auto kRootOfTwoOverPi = static_cast<float>(std::numbers::sqrt2 * std::numbers::inv_sqrtpi);
    return 0.5F * x * (1 + std::tanh(kRootOfTwoOverPi * (x + 0.044715F * x * x * x)));
}

RealFunction realFunction(const model::Operator& op) {
    switch (op.code) {
    case OpCode::Abs: return [](float x) { return std::abs(x); };
    case OpCode::Ceil: return [](float x) { return std::ceil(x); };
    case OpCode::Cos: return [](float x) { return std::cos(x); };
    case OpCode::Elu: return [](float x) { return x < 0 ? std::expm1(x) : x; };
    case OpCode::Exp: return [](float x) { return std::exp(x); };
    case OpCode::Floor: return [](float x) { return std::floor(x); };
    case OpCode::Gelu: return op.options.flag("approximate") ? geluByTanh : geluByErfc;
    case OpCode::HardSwish: return [](float x) { return x * std::clamp(x + 3, 0.0F, 6.0F) / 6; };
    case OpCode::LeakyRelu: return [alpha = op.options.real("alpha")](float x) { return x > 0 ? x : x * alpha; };
    case OpCode::Log: return [](float x) { return std::log(x); };
    case OpCode::Logistic: return [](float x) { return x > 16.619047F ? 1 : x < -9 ? std::exp(x) : logistic(x); };
    case OpCode::Neg: return [](float x) { return -x; };
    case OpCode::Relu: return [](float x) { return std::max(x, 0.0F); };
    case OpCode::Relu0To1: return [](float x) { return std::clamp(x, 0.0F, 1.0F); };
    case OpCode::Relu6: return [](float x) { return std::clamp(x, 0.0F, 6.0F); };
    case OpCode::ReluN1To1: return [](float x) { return std::clamp(x, -1.0F, 1.0F); };
    case OpCode::Round: return [](float x) { return std::nearbyint(x); };
    case OpCode::Rsqrt: return [](float x) { return 1 / std::sqrt(x); };
    case OpCode::Sign: return [](float x) { return static_cast<float>((x > 0 ? 1 : 0) - (x < 0 ? 1 : 0)); };
    case OpCode::Sin: return [](float x) { return std::sin(x); };
    case OpCode::Sqrt: return [](float x) { return std::sqrt(x); };
    case OpCode::Square: return [](float x) { return x * x; };
    case OpCode::Tanh: return [](float x) { return std::tanh(x); };
    default: return {};
    }
}

int64_t toSteps(float real) {
    return static_cast<int64_t>(std::fmin(std::fmax(std::round(real), -0x1p31F), 0x1p31F));
}

StepFunction throughReals(const Call& call, RealFunction function) {
    return [function = std::move(function), inputScale = scaleOf(call.input()),
            stepsPerUnit = 1 / scaleOf(call.output())](int32_t x) {
        return toSteps(function(inputScale * static_cast<float>(x)) * stepsPerUnit);
    };
}

StepFunction relu(const Call& call, float lowest, float highest) {
    const float scale = scaleOf(call.output());
    return [multiplier = activationMultiplier(call.input(), call.output()),
            range = IntegerRange{toSteps(lowest / scale), toSteps(highest / scale)}](int32_t x) {
        return clampTo(rescale(x, multiplier), range);
    };
}

StepFunction leakyRelu(const Call& call) {
    const float slope = scaleOf(call.input()) * call.op.options.real("alpha") / scaleOf(call.output());
    return [positive = activationMultiplier(call.input(), call.output()),
            negative = quantizeMultiplier(slope)](int32_t x) { return rescale(x, x >= 0 ? positive : negative); };
}

// x * relu6(x + 3) / 6 in 16-bit fixed point, on an input with seven more fraction bits.
StepFunction hardSwish(const Call& call) {
    const float fineScale = scaleOf(call.input()) / 128;
    const Multiplier toOutput = quantizeMultiplier(fineScale / scaleOf(call.output()));
    const Multiplier toGate = quantizeMultiplier(fineScale / (3.0F / 32768));
    requireTypes(toOutput.exponent <= 0 && toGate.exponent < 31);
    return [=](int32_t x) {
        const auto times = [](int64_t value, Multiplier by) { return (value * shortMantissa(by) + (1 << 14)) >> 15; };
        const int64_t fine = int64_t{x} * 128;
        // The gate runs from -1 to 1 while x runs from -3 to 3. Its last doubling comes after the product.
        const int32_t gate = toGate.exponent > 0
                                 ? saturated16(2 * times(saturated16(fine << (toGate.exponent - 1)), toGate))
                                 : roundingShiftRight(saturated16(times(fine, toGate)), -toGate.exponent);
        const int64_t gated = ((gate + 32768) >> 1) * times(fine, toOutput) / 32768;
        return roundingShiftRight(static_cast<int32_t>(gated), -toOutput.exponent);
    };
}

StepFunction rsqrt8(const Call& call) {
    constexpr int kFractionBits = 20;
    Multiplier toOutput = quantizeMultiplier(1.0 / (std::sqrt(scaleOf(call.input())) * scaleOf(call.output())));
    toOutput.exponent -= kFractionBits;
    return [=](int32_t x) {
        const Multiplier root = inverseSquareRoot(x);
        return x <= 0 ? INT32_MAX : rescale(rescale(1, {root.mantissa, root.exponent + kFractionBits}), toOutput);
    };
}

StepFunction curve16(Call& call) {
    const CurveScaling scaling = curveScaling(call.op.code, scaleOf(call.input()));
    return [&call, scaling, curve = call.op.code == OpCode::Tanh ? tanh16 : sigmoid16](int32_t x) {
        const int64_t scaled = int64_t{x} * scaling.multiplier + ((int64_t{1} << scaling.shift) >> 1);
        if (std::abs(scaled) > INT32_MAX) {
            call.markUndefined();
        }
        return curve(scaled >> scaling.shift);
    };
}

StepFunction stepFunction(Call& call) {
    const bool wide = call.input().type == TensorType::Int16;
    if (const auto table = wide ? table16(call.op.code, call.input(), call.output()) : std::nullopt) {
        requireTypes(zeroPointOf(call.input()) == 0);
        return [table = *table](int32_t x) { return interpolate(table, x); };
    }
    switch (call.op.code) {
    case OpCode::Relu: return relu(call, 0, INFINITY);
    case OpCode::Relu0To1: return relu(call, 0, 1);
    case OpCode::Relu6: return relu(call, 0, 6);
    case OpCode::ReluN1To1: return relu(call, -1, 1);
    case OpCode::LeakyRelu: return leakyRelu(call);
    case OpCode::Abs:
        return [by = activationMultiplier(call.input(), call.output())](int32_t x) { return rescale(std::abs(x), by); };
    case OpCode::Logistic: return wide ? curve16(call) : throughReals(call, logistic);
    case OpCode::Tanh: return wide ? curve16(call) : throughReals(call, realFunction(call.op));
    case OpCode::Log: return throughReals(call, [](float x) { return x > 0 ? std::log(x) : -INFINITY; });
    case OpCode::Rsqrt: return rsqrt8(call);
    case OpCode::HardSwish: return wide ? StepFunction() : hardSwish(call);
    case OpCode::Elu:
    case OpCode::Exp:
    case OpCode::Gelu: return wide ? StepFunction() : throughReals(call, realFunction(call.op));
    default: return {};
    }
}

void mapSteps(Call& call, const StepFunction& function) {
    requireTypes(static_cast<bool>(function));
    const int32_t inputZero = zeroPointOf(call.input());
    const int32_t outputZero = zeroPointOf(call.output());
    const IntegerRange range = model::integerRange(call.output().type);
    const auto result = [&](int64_t stored) {
        return clampTo(function(static_cast<int32_t>(stored - inputZero)) + outputZero, range);
    };
    Integers values = call.integers();
    std::array<int64_t, 256> table{};
    if (model::elementBytes(call.input().type) == 1 && values.size() > table.size()) {
        const int64_t lowest = model::integerRange(call.input().type).min;
        for (int64_t stored = lowest; stored < lowest + std::ssize(table); ++stored) {
            table[static_cast<uint8_t>(stored)] = result(stored);
        }
        std::ranges::transform(values, values.begin(),
                               [&](int64_t stored) { return table[static_cast<uint8_t>(stored)]; });
    } else {
        std::ranges::transform(values, values.begin(), result);
    }
    call.put(values);
}

void mapPlainIntegers(Call& call) {
    const OpCode code = call.op.code;
    requireTypes(code == OpCode::Abs || code == OpCode::Neg || code == OpCode::LogicalNot);
    Integers values = call.integers();
    for (int64_t& value : values) {
        if (code == OpCode::LogicalNot) {
            value = value == 0 ? 1 : 0;
        } else if (code == OpCode::Neg || value < 0) {
            value = static_cast<int64_t>(0 - static_cast<uint64_t>(value));
        }
    }
    call.put(values);
}

} // namespace

void unary(Call& call) {
    requireTypes(call.input().type == call.output().type);
    if (call.input().type == TensorType::Float32) {
        const RealFunction function = realFunction(call.op);
        requireTypes(static_cast<bool>(function));
        Reals values = call.reals();
        std::ranges::transform(values, values.begin(), function);
        call.put(values);
    } else if (isFixedPoint(call.input())) {
        requireTypes(isFixedPoint(call.output()));
        mapSteps(call, stepFunction(call));
        if (call.op.code == OpCode::Rsqrt && std::ranges::min(call.integers()) < zeroPointOf(call.input())) {
            call.markUndefined();
        }
    } else {
        mapPlainIntegers(call);
    }
}

void quantizeOperator(Call& call) {
    const Tensor& output = call.output();
    requireTypes(holdsIntegers(output.type) && output.quantization.scale.size() == 1);
    if (call.input().type == TensorType::Float32) {
        Integers values;
        for (const float real : call.reals()) {
            values.push_back(quantize(real, output));
        }
        call.put(values);
        return;
    }
    requireTypes(call.input().quantization.scale.size() == 1);
    mapSteps(call, [by = requantizeMultiplier(call.input(), output)](int32_t x) { return rescale(x, by); });
}

void dequantizeOperator(Call& call) {
    const Tensor& input = call.input();
    if (input.type == TensorType::Float16) {
        const std::vector<double> values =
            model::storedValues({.type = input.type, .shape = input.shape, .data = call.data()});
        call.put(Reals(values.begin(), values.end()));
        return;
    }
    const model::Quantization& quantization = input.quantization;
    requireTypes(input.isQuantized() && model::elementBits(input.type) <= 16);
    const size_t axis = quantization.isPerChannel() ? resolveAxis(quantization.axis, input.shape.size()) + 1 : 0;
    const auto run = static_cast<size_t>(product(input.shape, axis, input.shape.size()));
    const Integers stored = call.integers();
    Reals values(stored.size());
    for (size_t i = 0; i < values.size(); ++i) {
        const size_t channel = i / run % quantization.scale.size();
        const int64_t steps = stored[i] - static_cast<int32_t>(quantization.zeroPointAt(channel));
        values[i] = quantization.scaleAt(channel) * static_cast<float>(steps);
    }
    call.put(values);
}

void cast(Call& call) {
    const bool toReal = call.output().type == TensorType::Float32;
    const bool toBool = call.output().type == TensorType::Bool;
    Integers values;
    if (call.input().type != TensorType::Float32) {
        values = call.integers();
    } else if (toReal) {
        call.put(call.data());
        return;
    } else {
        for (const float real : call.reals()) {
            values.push_back(toBool ? (real != 0 ? 1 : 0) : std::abs(real) < 0x1p63F ? static_cast<int64_t>(real) : 0);
        }
    }
    if (toBool) {
        std::ranges::replace_if(values, [](int64_t value) { return value != 0; }, 1);
    }
    if (toReal) {
        call.put(Reals(values.begin(), values.end()));
    } else {
        call.put(values);
    }
}

} // namespace carina::kernels
