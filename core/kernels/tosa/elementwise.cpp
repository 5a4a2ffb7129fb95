#include "kernels/tosa/kernels.h"

#include <bit>

namespace carina::kernels::tosa {
namespace {

using model::Tosa;

Integers stretched(const Call& call, size_t position) {
    Integers values = call.integers(position);
    if (call.shape(position) == call.output().shape) {
        return values;
    }
    Integers all = indicesOf(call.output().shape, stridesOf(call.shape(position)));
    std::ranges::transform(all, all.begin(), [&](int64_t index) { return values[index]; });
    return all;
}

int64_t wrapped(int64_t value, int bits) {
    return static_cast<int64_t>(static_cast<uint64_t>(value) << (64 - bits)) >> (64 - bits);
}

using Function = std::function<int64_t(int64_t, int64_t)>;

Function shiftOf(Call& call, Tosa op) {
    const TensorType type = call.input().type;
    const int bits = model::elementBits(type);
    const bool rounds = op == Tosa::ArithmeticRightShift && call.op.options.flag("round");
    return [=, &call](int64_t a, int64_t b) {
        if (b < 0 || b >= bits) {
            call.markUndefined();
            return a;
        }
        if (op == Tosa::ArithmeticRightShift) {
            return rounds && b > 0 ? scaled(a, 1, b) : a >> b;
        }
        return wrapped(op == Tosa::LogicalLeftShift ? a << b : asUnsigned(a, type) >> b, bits);
    };
}

Function binaryOf(Call& call, Tosa op) {
    using enum Tosa;
    switch (op) {
    case Add: return std::plus();
    case Sub: return std::minus();
    case Maximum: return [](int64_t a, int64_t b) { return std::max(a, b); };
    case Minimum: return [](int64_t a, int64_t b) { return std::min(a, b); };
    case Equal: return std::equal_to();
    case Greater: return std::greater();
    case GreaterEqual: return std::greater_equal();
    case BitwiseAnd: return std::bit_and();
    case BitwiseOr: return std::bit_or();
    case BitwiseXor: return std::bit_xor();
    case LogicalAnd: return std::logical_and();
    case LogicalOr: return std::logical_or();
    case LogicalXor: return [](int64_t a, int64_t b) { return (a != 0) != (b != 0); };
    case Mul:
        return [shift = call.scalar(2) & 63](int64_t a, int64_t b) { return shift > 0 ? scaled(a, b, shift) : a * b; };
    // A result beyond the type marks it as undefined.
    case IntDiv: return [](int64_t a, int64_t b) { return b == 0 ? INT64_MAX : a / b; };
    case ArithmeticRightShift:
    case LogicalLeftShift:
    case LogicalRightShift: return shiftOf(call, op);
    default: return nullptr;
    }
}

std::function<int64_t(int64_t)> unaryOf(const Call& call, Tosa op) {
    using enum Tosa;
    const TensorType to = call.output().type;
    switch (op) {
    case Abs: return [](int64_t x) { return std::abs(x); };
    case BitwiseNot: return std::bit_not();
    case LogicalNot: return std::logical_not();
    case Clz: return [](int64_t x) { return std::countl_zero(static_cast<uint32_t>(x)); };
    case Clamp:
        return [range = IntegerRange{call.op.options.integer("min_val"), call.op.options.integer("max_val")}](
                   int64_t x) { return clampTo(x, range); };
    case Negate:
        return [sum = call.scalar(1) + call.scalar(2), to](int64_t x) {
            return to == TensorType::Int32 ? sum - x : clampTo(sum - x, model::integerRange(to));
        };
    case Cast:
        requireOptions(!call.op.options.flag("input_unsigned"));
        return
            [to](int64_t x) { return to == TensorType::Bool ? int64_t{x != 0} : wrapped(x, model::elementBits(to)); };
    case Table:
        return [table = call.integers(1), to](int64_t x) {
            if (to == TensorType::Int8) {
                return table[x - INT8_MIN];
            }
            const int64_t knot = (x - INT16_MIN) >> 7;
            return table[knot] * 128 + (table[knot + 1] - table[knot]) * (x & 127);
        };
    default: return nullptr;
    }
}

} // namespace

void elementwise(Call& call) {
    const Tosa op = model::tosaOf(call.op.code);
    const size_t count = dataInputCount(call.op);
    requireTypes(holdsIntegers(call.output().type) && model::elementBits(call.output().type) <= 32 &&
                 model::elementBits(call.input(count - 1).type) <= 32);
    Integers values = stretched(call, 0);
    if (op == Tosa::Select) {
        const Integers whenTrue = stretched(call, 1);
        const Integers whenFalse = stretched(call, 2);
        for (size_t i = 0; i < values.size(); ++i) {
            values[i] = values[i] != 0 ? whenTrue[i] : whenFalse[i];
        }
    } else if (count == 2) {
        const Function function = binaryOf(call, op);
        requireTypes(function != nullptr);
        std::ranges::transform(values, stretched(call, 1), values.begin(), function);
    } else {
        const auto function = unaryOf(call, op);
        requireTypes(function != nullptr);
        std::ranges::transform(values, values.begin(), function);
    }
    putChecked(call, values);
}

void rescale(Call& call) {
    const model::Options& options = call.op.options;
    const auto rounding = static_cast<model::TosaRounding>(options.integer("rounding_mode"));
    const TensorType from = call.input().type;
    const TensorType to = call.output().type;
    const bool readsUnsigned = options.flag("input_unsigned");
    const bool writesUnsigned = options.flag("output_unsigned");
    requireOptions(rounding != model::TosaRounding::Inexact);
    requireTypes(from != TensorType::Int64 && (!readsUnsigned || model::elementBits(from) <= 16));
    const Integers multipliers = call.integers(1);
    const Integers shifts = call.integers(2);
    requireOptions(std::ranges::min(shifts) >= 2 && std::ranges::max(shifts) <= 62);
    const int64_t before = readsUnsigned ? asUnsigned(call.scalar(3), from) : call.scalar(3);
    const int64_t after = writesUnsigned ? asUnsigned(call.scalar(4), to) : call.scalar(4);
    const IntegerRange range = writesUnsigned ? IntegerRange{0, asUnsigned(-1, to)} : model::integerRange(to);
    Integers values = call.integers();
    size_t channel = 0;
    for (int64_t& value : values) {
        const int64_t centred = (readsUnsigned ? asUnsigned(value, from) : value) - before;
        value = scaled(centred, multipliers[channel], shifts[channel], rounding == model::TosaRounding::Double) + after;
        if (value != static_cast<int32_t>(value)) {
            call.markUndefined();
        }
        value = clampTo(value, range);
        channel = channel + 1 < shifts.size() ? channel + 1 : 0;
    }
    call.put(values);
}

} // namespace carina::kernels::tosa
