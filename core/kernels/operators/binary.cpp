// Operators that combine operands element by element, with broadcasting.

#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"
#include "kernels/scaling.h"

#include <cmath>
#include <cstring>

namespace carina::kernels {
namespace {

Bytes stretched(const Call& call, size_t position) {
    const model::Shape& from = call.input(position).shape;
    const model::Shape& to = call.output().shape;
    if (call.input(position).elementCount() == call.output().elementCount()) {
        return call.data(position);
    }
    return Selection::broadcast(from, to).apply(call.data(position));
}

Integers stretchedIntegers(const Call& call, size_t position) {
    requireTypes(holdsIntegers(call.input(position).type));
    return widen(stretched(call, position), call.input(position).type);
}

float combineReals(OpCode code, float a, float b) {
    switch (code) {
    case OpCode::Add: return a + b;
    case OpCode::Sub: return a - b;
    case OpCode::Mul: return a * b;
    case OpCode::Div: return a / b;
    case OpCode::FloorDiv: return static_cast<float>(std::floor(double{a} / b));
    case OpCode::FloorMod: {
        const float rest = std::fmod(a, b);
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }
    case OpCode::Maximum: return a > b ? a : b;
    case OpCode::Minimum: return a < b ? a : b;
    case OpCode::Pow: return std::pow(a, b);
    case OpCode::Prelu: return a >= 0 ? a : a * b;
    default: return (a - b) * (a - b);
    }
}

void realArithmetic(Call& call) {
    Reals a = stretched(call, 0).elements<float>();
    const Reals b = stretched(call, 1).elements<float>();
    for (size_t i = 0; i < a.size(); ++i) {
        a[i] = combineReals(call.op.code, a[i], b[i]);
    }
    call.putActivated(std::move(a));
}

int64_t combineIntegers(OpCode code, int64_t a, int64_t b) {
    // Unsigned arithmetic wraps as the machine does.
    const auto left = static_cast<uint64_t>(a);
    const auto right = static_cast<uint64_t>(b);
    switch (code) {
    case OpCode::Add: return static_cast<int64_t>(left + right);
    case OpCode::Sub: return static_cast<int64_t>(left - right);
    case OpCode::Mul: return static_cast<int64_t>(left * right);
    case OpCode::SquaredDifference: return static_cast<int64_t>((left - right) * (left - right));
    case OpCode::Maximum: return std::max(a, b);
    case OpCode::Minimum: return std::min(a, b);
    default: break;
    }
    requireTypes(code == OpCode::Div || code == OpCode::FloorDiv || code == OpCode::FloorMod);
    requireIndices(b != 0 && a != INT64_MIN);
    const int64_t borrow = code != OpCode::Div && a % b != 0 && (a < 0) != (b < 0) ? 1 : 0;
    return code == OpCode::FloorMod ? a % b + borrow * b : a / b - borrow;
}

void integerArithmetic(Call& call) {
    const Tensor plain{.type = call.output().type};
    const std::optional<IntegerRange> range = activationRange(call.op.options.activation(), plain);
    requireOptions(range.has_value());
    const IntegerRange all = model::integerRange(plain.type);
    Integers a = stretchedIntegers(call, 0);
    const Integers b = stretchedIntegers(call, 1);
    for (size_t i = 0; i < a.size(); ++i) {
        const int64_t value = combineIntegers(call.op.code, a[i], b[i]);
        if (value != clampTo(value, all)) {
            call.markUndefined();
        }
        a[i] = clampTo(value, *range);
    }
    call.put(a);
}

// `combine` takes both operands less their zero points, and gives the output less its own.
template <typename Combine>
void combineSteps(Call& call, Combine combine) {
    const int32_t zeroA = zeroPointOf(call.input(0));
    const int32_t zeroB = zeroPointOf(call.input(1));
    const int64_t zeroOutput = zeroPointOf(call.output());
    const IntegerRange range = call.outputRange();
    Integers a = stretchedIntegers(call, 0);
    const Integers b = stretchedIntegers(call, 1);
    for (size_t i = 0; i < a.size(); ++i) {
        a[i] = clampTo(combine(static_cast<int32_t>(a[i] - zeroA), static_cast<int32_t>(b[i] - zeroB)) + zeroOutput,
                       range);
    }
    call.put(a);
}

void addSteps(Call& call) {
    const int64_t sign = call.op.code == OpCode::Add ? 1 : -1;
    if (addsByShifting(call.subgraph, call.op)) {
        const auto shiftOf = [&](size_t position) {
            return static_cast<int>(
                std::lround(std::log2(double{scaleOf(call.output())} / scaleOf(call.input(position)))));
        };
        const int shiftA = shiftOf(0);
        const int shiftB = shiftOf(1);
        combineSteps(call, [&](int32_t a, int32_t b) {
            return roundingShiftRight(a, shiftA) + sign * roundingShiftRight(b, shiftB);
        });
        return;
    }
    const SumScaling scaling = sumScaling(call.input(0), call.input(1), call.output());
    // With an output multiplier of 1 or more, TFLite's kernels abort or shift by a negative count.
    if (scaling.output.exponent > 0) {
        call.markBeyondTflite();
    }
    const int64_t largest = INT32_MAX >> std::clamp(scaling.output.exponent, 0, 30);
    combineSteps(call, [&](int32_t a, int32_t b) {
        const int64_t sum =
            rescale(a << scaling.leftShift, scaling.a) + sign * rescale(b << scaling.leftShift, scaling.b);
        return rescale(static_cast<int32_t>(clampTo(sum, {-largest, largest})), scaling.output);
    });
}

void fixedPointArithmetic(Call& call) {
    const OpCode code = call.op.code;
    requireTypes(isFixedPointOrZero(call.input(0)) && isFixedPointOrZero(call.input(1)));
    if (code == OpCode::Add || code == OpCode::Sub) {
        addSteps(call);
    } else if (code == OpCode::SquaredDifference) {
        const SumScaling scaling = squaredDifferenceScaling(call.input(0), call.input(1), call.output());
        combineSteps(call, [&](int32_t a, int32_t b) {
            const int64_t gap = rescale(a << scaling.leftShift, scaling.a) - rescale(b << scaling.leftShift, scaling.b);
            return rescale(static_cast<int32_t>(gap * gap), scaling.output);
        });
    } else {
        requireTypes(code == OpCode::Mul || code == OpCode::Prelu);
        const Multiplier both = productMultiplier(call.input(0), call.input(1), call.output());
        const Multiplier first = activationMultiplier(call.input(0), call.output());
        combineSteps(call, [&](int32_t a, int32_t b) {
            return code == OpCode::Prelu && a >= 0 ? rescale(a, first)
                                                   : rescale(static_cast<int32_t>(int64_t{a} * b), both);
        });
    }
}

template <typename Number>
Integers compareAll(OpCode code, const std::vector<Number>& a, const std::vector<Number>& b) {
    const auto holds = [code](Number x, Number y) {
        switch (code) {
        case OpCode::Equal: return x == y;
        case OpCode::NotEqual: return x != y;
        case OpCode::Greater: return x > y;
        case OpCode::GreaterEqual: return x >= y;
        case OpCode::Less: return x < y;
        case OpCode::LessEqual: return x <= y;
        case OpCode::LogicalAnd: return x != 0 && y != 0;
        default: return x != 0 || y != 0;
        }
    };
    Integers result(a.size());
    std::ranges::transform(a, b, result.begin(), holds);
    return result;
}

// TFLite compares real values, with eight fraction bits.
Integers comparable(const Call& call, size_t position) {
    Integers values = stretchedIntegers(call, position);
    const Tensor& tensor = call.input(position);
    if (const std::optional<Multiplier> multiplier = comparisonMultiplier(tensor)) {
        for (int64_t& value : values) {
            value = rescale(static_cast<int32_t>(value - zeroPointOf(tensor)) * (1 << kComparisonShift), *multiplier);
        }
    }
    return values;
}

} // namespace

void arithmetic(Call& call) {
    const OpCode code = call.op.code;
    const TensorType type = call.input(0).type;
    requireTypes(call.input(1).type == type && (call.output().type == type || code == OpCode::Mul));
    // MAXIMUM and MINIMUM compare stored values, whatever the scales.
    if (isFixedPoint(call.output()) && code != OpCode::Maximum && code != OpCode::Minimum) {
        fixedPointArithmetic(call);
    } else if (type == TensorType::Float32) {
        realArithmetic(call);
    } else {
        integerArithmetic(call);
    }
}

void addAll(Call& call) {
    const auto total = [&](auto read) {
        auto sums = read(0);
        for (size_t position = 1; position < call.op.inputs.size(); ++position) {
            const auto terms = read(position);
            requireShapes(terms.size() == sums.size());
            std::ranges::transform(sums, terms, sums.begin(), std::plus());
        }
        return sums;
    };
    if (call.output().type == TensorType::Float32) {
        call.put(total([&](size_t position) { return call.reals(position); }));
    } else {
        call.put(total([&](size_t position) {
            requireTypes(call.input(position).type == TensorType::Int32);
            return call.integers(position);
        }));
    }
}

void comparison(Call& call) {
    requireTypes(call.input(0).type == call.input(1).type);
    if (call.input(0).type == TensorType::Float32) {
        call.put(compareAll(call.op.code, stretched(call, 0).elements<float>(), stretched(call, 1).elements<float>()));
    } else {
        call.put(compareAll(call.op.code, comparable(call, 0), comparable(call, 1)));
    }
}

void select(Call& call) {
    const TensorType type = call.output().type;
    requireTypes(call.input(1).type == type && call.input(2).type == type);
    // SELECT's vector of conditions picks whole rows, where broadcasting would pick columns.
    requireOptions(call.op.code == OpCode::SelectV2 || call.input(0).rank() != 1 || call.output().rank() == 1);
    const Integers conditions = stretchedIntegers(call, 0);
    const Bytes chosen = stretched(call, 1);
    std::vector<uint8_t> result = stretched(call, 2).elements<uint8_t>();
    const size_t bytes = result.size() / conditions.size();
    for (size_t i = 0; i < conditions.size(); ++i) {
        if (conditions[i] != 0) {
            std::memcpy(&result[i * bytes], chosen.data() + i * bytes, bytes);
        }
    }
    call.put(Bytes(std::move(result)));
}

} // namespace carina::kernels
