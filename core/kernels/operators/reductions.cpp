// Operators that look at all the values along some axes.

#include "kernels/curves.h"
#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"
#include "kernels/scaling.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace carina::kernels {
namespace {

// The input, reordered so that the values behind each output lie in a row.
struct Rows {
    Bytes data;
    size_t length = 1;
};

Rows reducedRows(const Call& call) {
    const Tensor& input = call.input();
    std::vector<bool> reduced(input.shape.size());
    for (const int64_t axis : input.shape.empty() ? Integers() : call.integers(1)) {
        reduced[resolveAxis(axis, input.shape.size())] = true;
    }
    std::vector<size_t> order;
    size_t length = 1;
    for (const bool wanted : {false, true}) {
        for (size_t axis = 0; axis < reduced.size(); ++axis) {
            if (reduced[axis] == wanted) {
                order.push_back(axis);
                length *= wanted ? static_cast<size_t>(input.shape[axis]) : 1;
            }
        }
    }
    return {Selection(input.shape).permute(order).apply(call.data()), length};
}

template <typename Number, typename Function>
auto mapRows(const std::vector<Number>& values, size_t length, Function function) {
    std::vector<std::invoke_result_t<Function, std::span<const Number>>> result;
    for (size_t start = 0; start < values.size(); start += length) {
        result.push_back(function(std::span(values).subspan(start, length)));
    }
    return result;
}

// Has `function` rewrite each row along the last axis.
template <typename Number, typename Function>
void rewriteRows(Call& call, std::vector<Number> values, Function function) {
    const auto length = static_cast<size_t>(call.input().dimension(-1));
    for (size_t start = 0; start < values.size(); start += length) {
        function(std::span(values).subspan(start, length));
    }
    call.put(values);
}

// Integers are summed in the unsigned type `Sum`, which wraps.
template <typename Sum, typename Number>
Number reduceRow(OpCode code, std::span<const Number> row) {
    switch (code) {
    case OpCode::ReduceMax:
    case OpCode::ReduceAny: return std::ranges::max(row);
    case OpCode::ReduceMin:
    case OpCode::ReduceAll: return std::ranges::min(row);
    case OpCode::ReduceProd:
        return static_cast<Number>(std::accumulate(row.begin(), row.end(), Sum{1}, std::multiplies<Sum>()));
    default: break;
    }
    const auto sum = static_cast<Number>(std::accumulate(row.begin(), row.end(), Sum{0}, std::plus<Sum>()));
    return code == OpCode::Mean ? sum / static_cast<Number>(row.size()) : sum;
}

void sumSteps(Call& call, const Rows& rows) {
    const Tensor& input = call.input();
    const Tensor& output = call.output();
    requireTypes(isFixedPoint(output));
    const auto count = static_cast<int64_t>(rows.length);
    const bool isSum = call.op.code == OpCode::Sum;
    const Multiplier multiplier = isSum ? requantizeMultiplier(input, output) : meanMultiplier(input, output, count);
    const IntegerRange range = model::integerRange(output.type);
    // The reference reads an int8 SUM as unsigned, so TFLite's default kernel, which scales in float, stands in.
    const bool inFloat = isSum && input.type == TensorType::Int8;
    const float scale = scaleOf(input) / scaleOf(output);
    const float offset = static_cast<float>(-zeroPointOf(input)) * scale * static_cast<float>(count);
    const bool wraps = isSum && input.type == TensorType::Int16 && scale == 1;
    call.put(mapRows(widen(rows.data, input.type), rows.length, [&](std::span<const int64_t> row) {
        const int64_t sum = std::accumulate(row.begin(), row.end(), int64_t{0});
        const int64_t steps = inFloat ? std::llround(std::clamp(static_cast<float>(sum) * scale + offset, -1e9F, 1e9F))
                                      : rescale(static_cast<int32_t>(sum - count * zeroPointOf(input)), multiplier);
        if (wraps && sum != clampTo(sum, range)) {
            call.markUndefined();
        }
        return clampTo(steps + zeroPointOf(output), range);
    }));
}

void softmaxOfReals(Call& call, float beta) {
    rewriteRows(call, call.reals(), [&](std::span<float> row) {
        const float largest = std::ranges::max(row);
        float sum = 0;
        for (float& value : row) {
            value = std::exp((value - largest) * beta);
            sum += value;
        }
        for (float& value : row) {
            value /= sum;
        }
    });
}

void softmaxOfBytes(Call& call, float beta) {
    constexpr int kSumIntegerBits = 12;
    const std::array<int32_t, 256> exponentials = softmaxExponentials(scaleOf(call.input()), beta);
    const IntegerRange range = model::integerRange(call.output().type);
    const int outputBits = model::elementBits(call.output().type);
    rewriteRows(call, call.integers(), [&](std::span<int64_t> row) {
        const int64_t largest = std::ranges::max(row);
        uint32_t sum = 0;
        for (int64_t& value : row) {
            value = exponentials[static_cast<size_t>(largest - value)];
            sum += static_cast<uint32_t>(roundingShiftRight(static_cast<int32_t>(value), kSumIntegerBits));
        }
        // The sum is (1 + fraction) * 2^exponent.
        const int leadingZeros = std::countl_zero(sum | 1U);
        const int exponent = kSumIntegerBits - leadingZeros;
        const int32_t reciprocal = reciprocalOfOnePlus(static_cast<int32_t>((sum << leadingZeros) & INT32_MAX));
        const int shift = exponent + 31 - outputBits;
        for (int64_t& value : row) {
            value = clampTo(rescale(static_cast<int32_t>(value), {reciprocal, -shift}) + range.min, range);
        }
    });
}

void softmaxOfWords(Call& call, float beta) {
    const Multiplier multiplier = softmax16Multiplier(scaleOf(call.input()), beta);
    rewriteRows(call, call.integers(), [&](std::span<int64_t> row) {
        const int64_t largest = std::ranges::max(row);
        int64_t sum = 0;
        for (int64_t& value : row) {
            const int64_t distance = rescale(static_cast<int32_t>(value - largest), multiplier);
            if (multiplier.exponent > 0 && largest - value > INT32_MAX >> std::min(multiplier.exponent, 31)) {
                call.markUndefined();
            }
            value = interpolate(softmax16Exponentials(), saturated16(distance + 32767));
            sum += value;
        }
        // With 16 fraction bits the normalised sum runs from 1 to 2, and the table from -32768 to 32767.
        const int shift = static_cast<int>(std::bit_width(static_cast<uint64_t>(sum))) - 1;
        const int64_t normalised = (((sum << 17) >> shift) + 1) >> 1;
        const int64_t reciprocal = interpolate(softmax16Reciprocals(), saturated16(normalised - 65536 - 32768));
        for (int64_t& value : row) {
            value = clampTo((value * reciprocal + (int64_t{1} << (shift - 1))) >> shift, {0, 32767});
        }
    });
}

} // namespace

void reduce(Call& call) {
    const OpCode code = call.op.code;
    // Arithmetic on shapes takes the product of no lengths.
    if (model::countElements(call.shape()) == 0 && (code == OpCode::ReduceProd || code == OpCode::Sum)) {
        requireTypes(!call.output().isQuantized());
        call.put(Integers(static_cast<size_t>(call.output().elementCount()), code == OpCode::Sum ? 0 : 1));
        return;
    }
    const TensorType type = call.input().type;
    requireTypes(type == call.output().type && (type == TensorType::Float32 || holdsIntegers(type)));
    requireTypes(code != OpCode::ReduceProd || !isFixedPoint(call.input()));
    const Rows rows = reducedRows(call);
    if (type == TensorType::Float32) {
        call.put(
            mapRows(rows.data.elements<float>(), rows.length, [&](auto row) { return reduceRow<float>(code, row); }));
    } else if (isFixedPoint(call.input()) && (code == OpCode::Mean || code == OpCode::Sum)) {
        sumSteps(call, rows);
    } else {
        call.put(
            mapRows(widen(rows.data, type), rows.length, [&](auto row) { return reduceRow<uint64_t>(code, row); }));
    }
}

void argExtreme(Call& call) {
    const TensorType type = call.input().type;
    requireTypes(type == TensorType::Float32 || holdsIntegers(type));
    const Rows rows = reducedRows(call);
    const auto find = [&](auto row) -> int64_t {
        return (call.op.code == OpCode::ArgMax ? std::ranges::max_element(row) : std::ranges::min_element(row)) -
               row.begin();
    };
    call.put(type == TensorType::Float32 ? mapRows(rows.data.elements<float>(), rows.length, find)
                                         : mapRows(widen(rows.data, type), rows.length, find));
}

void softmax(Call& call) {
    const float beta = call.op.options.real("beta");
    if (call.input().type == TensorType::Float32) {
        softmaxOfReals(call, beta);
        return;
    }
    requireTypes(isFixedPoint(call.input()) && isFixedPoint(call.output()));
    requireOptions(beta >= 0);
    if (call.input().type == TensorType::Int16) {
        requireTypes(call.output().type == TensorType::Int16);
        softmaxOfWords(call, beta);
    } else {
        softmaxOfBytes(call, beta);
    }
}

void logSoftmax(Call& call) {
    rewriteRows(call, call.reals(), [](std::span<float> row) {
        const float largest = std::ranges::max(row);
        const float logSum = std::log(std::accumulate(
            row.begin(), row.end(), 0.0F, [&](float sum, float value) { return sum + std::exp(value - largest); }));
        std::ranges::transform(row, row.begin(), [&](float value) { return value - largest - logSum; });
    });
}

void l2Normalization(Call& call) {
    const Tensor& input = call.input();
    requireOptions(call.op.options.activation() == model::Activation::None);
    if (input.type == TensorType::Float32) {
        rewriteRows(call, call.reals(), [](std::span<float> row) {
            const float norm =
                std::max(std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0F)), 1e-6F);
            std::ranges::transform(row, row.begin(), [&](float value) { return value / norm; });
        });
        return;
    }
    requireTypes(isFixedPoint(input) && input.type != TensorType::Int16 && call.output().type == input.type);
    const IntegerRange range = model::integerRange(input.type);
    const bool isSigned = input.type == TensorType::Int8;
    rewriteRows(call, call.integers(), [&](std::span<int64_t> row) {
        int64_t squares = 0;
        for (int64_t& value : row) {
            value -= zeroPointOf(input);
            squares += value * value;
        }
        // The output has seven fraction bits. The two kernels gain them at different points, and so round differently.
        const Multiplier norm = inverseSquareRoot(static_cast<int32_t>(squares));
        for (int64_t& value : row) {
            const auto steps = static_cast<int32_t>(value);
            value = clampTo(isSigned ? rescale(steps, {norm.mantissa, norm.exponent + 7})
                                     : 128 + rescale(steps * 128, norm),
                            range);
        }
    });
}

} // namespace carina::kernels
