#pragma once

#include "compile/primitive/builder.h"

namespace carina::compile::front::tosa {

// Arithmetic on arrays of INT32, one primitive a call. Only `isAbove` lets a value pass 32 bits.
class Words {
public:
    using Kind = Binary::Kind;

    explicit Words(Builder& builder) : builder_(builder) {}

    Array constant(int64_t value) { return builder_.scalar(value, ElementType::Int32); }

    Array widened(const Array& values) {
        return values.type == ElementType::Int32
                   ? values
                   : builder_.emit(Rescale{builder_.temporary(values.sizes(), ElementType::Int32), values});
    }

    // The result is shifted right, with ties up.
    Array binary(Kind kind, const Array& a, const Array& b, int shift = 0) {
        return builder_.emit(Binary{
            builder_.temporary(commonSizes(a, b), ElementType::Int32), a, b, kind, {{1, shift}, Rounding::Natural}});
    }
    Array add(const Array& a, const Array& b) { return binary(Kind::Add, a, b); }
    Array subtract(const Array& a, const Array& b) { return binary(Kind::Subtract, a, b); }
    Array multiply(const Array& a, const Array& b) { return binary(Kind::Multiply, a, b); }
    Array floored(const Array& a, int shift) {
        return shift == 0 ? a : binary(Kind::Subtract, a, constant(int64_t{1} << (shift - 1)), shift);
    }

    // `a` less `multiples` times two to the `bits`, in two halves, since the whole may be 2^31.
    Array less(const Array& a, const Array& multiples, int bits) {
        const Array half = multiply(multiples, constant(int64_t{1} << (bits - 1)));
        return subtract(subtract(a, half), half);
    }

    // The low `bits` of a value, as a signed number.
    Array wrapped(const Array& a, int bits) {
        return bits == 32 ? a : less(a, binary(Kind::Multiply, a, constant(1), bits), bits);
    }

    // 1 or 0. A difference that is too large saturates, on the NPUs that have no comparisons.
    Array isAbove(const Array& a, const Array& b) {
        if (builder_.hasLogic()) {
            return widened(builder_.emit(
                Comparison{builder_.temporary(commonSizes(a, b), ElementType::Int8), a, b, Comparison::Kind::Greater}));
        }
        return subtract(constant(0), floored(subtract(b, a), 31));
    }

    Array opposite(const Array& truth) { return subtract(constant(1), truth); }

    Array choose(const Array& truth, const Array& a, const Array& b) {
        const Array chosen = multiply(a, truth);
        return add(chosen, multiply(b, opposite(truth)));
    }

private:
    Builder& builder_;
};

} // namespace carina::compile::front::tosa
