#pragma once

#include "kernels/evaluate.h"
#include "kernels/numbers.h"

#include <algorithm>

namespace carina::kernels {

using model::OpCode;
using model::Tensor;
using model::TensorType;

// No tensor that a kernel reads or writes has more.
inline constexpr int64_t kMaxElements = int64_t{1} << 27;

// Kernels trust nothing in a model. This fails with "inconsistent" unless its condition holds: no runtime could go on.
void requireShapes(bool condition);
// These fail with "no-kernel": only the kernels here cannot.
void requireTypes(bool condition);
void requireOptions(bool condition);
void requireIndices(bool condition);
void requireModestSize(bool condition);
[[noreturn]] void failWithoutValues();

// What a kernel sees of its operator. Every access checks that the operand is there and has the right type and size.
class Call {
public:
    Call(const model::Subgraph& subgraph, const model::Operator& op, std::span<const Bytes> inputs);

    const model::Subgraph& subgraph;
    const model::Operator& op;

    [[nodiscard]] bool has(size_t position) const { return op.input(position) != model::kAbsent; }
    // Whether an input's values are at hand.
    [[nodiscard]] bool isKnown(size_t position) const;
    // Of an input, which here may be empty or huge.
    [[nodiscard]] const model::Shape& shape(size_t position = 0) const;
    [[nodiscard]] const Tensor& input(size_t position = 0) const;
    [[nodiscard]] const Tensor& output(size_t position = 0) const;
    // Such an output needs no result.
    [[nodiscard]] bool isEmptyOutput(size_t position) const;

    // Dense, and a byte an element for 4- and 2-bit integers.
    [[nodiscard]] Bytes data(size_t position = 0) const;
    [[nodiscard]] Integers integers(size_t position = 0) const;
    // An operand that holds `count` sizes or positions. They are far enough from overflow to be added and multiplied.
    [[nodiscard]] Integers indices(size_t position, size_t count) const;
    // The only element of an integer operand.
    [[nodiscard]] int64_t scalar(size_t position) const;
    [[nodiscard]] Reals reals(size_t position = 0) const;
    // The range of the first output under the fused activation.
    [[nodiscard]] IntegerRange outputRange() const;

    void put(Bytes data, size_t position = 0);
    void put(const Integers& values);
    void put(const Reals& values);
    // Under the fused activation.
    void putActivated(Reals values);
    void putState(size_t position, const Integers& values);
    void markUndefined() { result_.undefined = true; }
    void markBeyondTflite() { result_.beyondTflite = true; }

    Evaluation finish();

private:
    std::span<const Bytes> inputs_;
    Evaluation result_;
};

// An 8- or 16-bit tensor with one positive scale.
bool isFixedPoint(const Tensor& tensor);
// The same, or with the scale 0, which converters give to a constant of zeros. Only an input may be such.
bool isFixedPointOrZero(const Tensor& tensor);
inline int32_t zeroPointOf(const Tensor& tensor) {
    return static_cast<int16_t>(tensor.quantization.zeroPointAt());
}
inline float scaleOf(const Tensor& tensor) {
    return tensor.quantization.scaleAt();
}
inline int64_t clampTo(int64_t value, IntegerRange range) {
    return std::min(std::max(value, range.min), range.max);
}
inline int32_t saturated16(int64_t value) {
    return static_cast<int32_t>(clampTo(value, {INT16_MIN, INT16_MAX}));
}
// An axis that may count from the end, as an index below `rank`.
size_t resolveAxis(int64_t axis, size_t rank);
// The product of the dimensions from `first` up to `last`.
int64_t product(const model::Shape& shape, size_t first, size_t last);

} // namespace carina::kernels
