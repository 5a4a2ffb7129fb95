#pragma once

#include "compile/lower/pointwise.h"

namespace carina::compile::lowering {

// Arithmetic on arrays of INT32, one pass a call. Right shifts round ties up. Only `doubled` is sure to saturate.
class Words {
public:
    explicit Words(PassWriter& writer) : writer_(writer) {}

    Array constant(int64_t value) { return writer_.scalar(value, ElementType::Int32); }
    Array binary(OpKind kind, const Array& a, const Array& b, int shift = 0) {
        const Formula formula{.kind = kind, .scale = {1, shift}, .rounding = Rounding::Natural};
        return computed(writer_, formula, ElementType::Int32, a, b);
    }
    Array add(const Array& a, const Array& b) { return binary(OpKind::Add, a, b); }
    // Twice a number that is not negative.
    Array doubled(const Array& a) {
        return add(a,
                   writer_.abilities().saturatesWords ? a : binary(OpKind::Min, a, subtract(constant(INT32_MAX), a)));
    }
    Array subtract(const Array& a, const Array& b) { return binary(OpKind::Sub, a, b); }
    Array times(const Array& a, int64_t factor) { return binary(OpKind::Mul, a, constant(factor)); }
    // Of two numbers with 31 fraction bits.
    Array product(const Array& a, const Array& b) { return binary(OpKind::Mul, a, b, 31); }
    Array rounded(const Array& a, int shift) { return binary(OpKind::ShiftRight, a, constant(shift)); }
    Array floored(const Array& a, int shift) {
        return binary(OpKind::Sub, a, constant((int64_t{1} << shift) / 2), shift);
    }
    Array leadingZeros(const Array& a) {
        Array result = writer_.temporaryLike(a);
        apply(writer_, {.kind = OpKind::CountLeadingZeros}, result, a);
        return result;
    }
    // Along the last axis, which is left with one element.
    Array sums(const Array& values) {
        Sizes sizes = values.sizes();
        sizes.back() = 1;
        Array result = writer_.temporary(sizes, ElementType::Int32);
        applyPerPixel(writer_, {.kind = OpKind::ReduceSum}, result, values);
        return result;
    }

private:
    PassWriter& writer_;
};

// The elements of a temporary in one line, in which passes over them waste nothing.
inline Array flattened(const Array& dense) {
    return *dense.reshaped({dense.elementCount()});
}

// One value for each row of `data`, ready to be broadcast along it.
inline Array byRow(const Array& values, const Array& data) {
    Sizes sizes = data.sizes();
    sizes.back() = 1;
    return *values.reshaped(sizes);
}

} // namespace carina::compile::lowering
