#pragma once

// What lies between the languages and the hardware. A primitive is integer arithmetic on arrays, stated exactly: every
// scale is a multiplier and a shift, and every rounding is named. A front end knows how its operators come to these,
// and a lowering knows how an NPU computes them.

#include "base/bytes.h"
#include "base/weights.h"
#include "compile/primitive/array.h"
#include "compile/primitive/sampling.h"

#include <memory>
#include <span>
#include <variant>

namespace carina::compile {

// The last step of most primitives. Then the output's zero point is added.
struct Rescaling {
    Scale scale;
    Rounding rounding = Rounding::Double;
    std::optional<IntegerRange> clamp; // the output type's range if empty
};

// An array that is `array` with a border of `value`. Whoever reads it may do the padding on the way instead.
struct Padded {
    Array array;
    Sizes before;
    int64_t value = 0;
    int source = 0; // the operator that pads
};

// The trained part of a layer.
struct Parameters {
    WeightView weights;
    std::vector<ScaleRecord> records;  // one for each output channel
    std::shared_ptr<const void> owner; // keeps the weights alive
};

struct Filter {
    Parameters parameters;
    Rounding rounding = Rounding::Double;
    std::optional<IntegerRange> clamp;
};

// Output i reads the inputs i * stride - padBefore + tap * dilation. Those that do not exist are padding.
struct Slide {
    int64_t taps = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t padBefore = 0;

    [[nodiscard]] int64_t span() const { return (taps - 1) * dilation + 1; }
    // How far the windows of `outputs` positions reach into the input.
    [[nodiscard]] int64_t reach(int64_t outputs) const { return (outputs - 1) * stride + span() - padBefore; }
};

// 513 values of a function of 16 bits, 128 apart.
using Knots = std::span<const int16_t>;

// Windows, over arrays of batch, height, width and channels.

struct Convolution {
    Array output, input;
    Filter filter;
    Slide y, x;
    int64_t groups = 1;
    bool isDepthwise = false; // each input channel is a group
    const Padded* padded = nullptr;
};

// The slides are those of the convolution from the output to the input.
struct TransposedConvolution {
    Array output, input;
    Filter filter;
    Slide y, x;
};

// The largest of the real elements of each window, or their average with ties away from zero.
struct Pooling {
    Array output, input;
    Slide y, x;
    bool averages = false;
    IntegerRange clamp;
    const Padded* padded = nullptr;
};

// Matrix products, along the last axis.

// Products that name the same filter share one copy of it.
struct WeightedProduct {
    Array output, input;
    std::shared_ptr<const Filter> filter;
};

// `input` is rows by depth, and `other` columns by depth.
struct MatrixProduct {
    Array output, input, other;
    Rescaling result;
    bool hasWideSums = false; // over 32 bits, with a multiplier of 15
};

// Elementwise work. The operands are broadcast to the output, and their zero points are taken off.

struct Rescale {
    Array output, input;
    Rescaling result;
};

struct Binary {
    enum class Kind : uint8_t { Add, Subtract, Multiply, Minimum, Maximum, ShiftRight, And, Or, Xor, Divide };

    Array output, input, other;
    Kind kind = Kind::Add;
    Rescaling result;
};

// Both operands are shifted left and scaled before they are combined.
struct OperandScales {
    int leftShift = 0;
    Scale input, other, output;
    Rounding rounding = Rounding::Double; // of all three; only a ScaledSum takes natural rounding, and then no shift
};

// With double rounding, the operand with the larger step has the scale one half.
struct ScaledSum {
    Array output, input, other;
    bool subtracts = false;
    OperandScales scales;
    IntegerRange clamp;
    std::array<const Padded*, 2> padded{};
};

struct SquaredDifference {
    Array output, input, other;
    OperandScales scales;
};

struct Absolute {
    Array output, input;
    Scale scale;
};

struct LeadingZeros {
    Array output, input;
};

// One scale from zero up, and another below.
struct Rectifier {
    Array output, input;
    Scale positive, negative;
    bool flipsNegatives = false;
};

// The same, where a negative value is first multiplied by its element of `other`.
struct SlopedRectifier {
    Array output, input, other;
    Scale positive, negative;
    std::vector<int16_t> slopesByChannel; // if `other` is constant, and varies along no other axis
};

// `input` where the mask is not 0, and else `other`.
struct Select {
    Array output, input, other;
    Sizes maskSizes;
    std::vector<int64_t> mask;
};

// The same, by a computed condition of INT8.
struct ComputedSelect {
    Array output, input, other, condition;
};

// 1 where it holds, and else 0. With `scales`, the operands have 8 bits, and the scale of the output is not used.
struct Comparison {
    enum class Kind : uint8_t { Equal, NotEqual, GreaterEqual, Greater };

    Array output, input, other;
    Kind kind = Kind::Equal;
    std::optional<OperandScales> scales;
};

// Reductions.

struct Sum {
    Array output, input;
    std::vector<bool> isReduced; // by axis
    Rescaling result;
};

// It has no output: the lowering says where the result lies. The reduced axes are left with one element.
struct Extremum {
    Array input;
    std::vector<bool> isReduced;
    bool isLargest = true;
};

// The position of the first extreme element, as one word or as two.
struct ExtremeIndex {
    Array output, input;
    int axis = 0;
    bool isLargest = true;
    int words = 1;
};

// These three work along the last axis, in gemmlowp's fixed-point steps.
struct Softmax8 {
    Array output, input;
    std::span<const int32_t, 256> exponentials; // by the distance below the maximum
    Knots ofTwo;                                // if not empty: the first result by the difference of two inputs
};

struct Softmax16 {
    Array output, input;
    Scale scale; // from that distance to the index of the exponentials
    Knots exponentials, reciprocals;
};

struct Normalization {
    Array output, input;
};

// Resizes.

struct NearestResize {
    Array output, input;
    std::vector<int64_t> rows, columns; // of the input, for each of the output
};

struct BilinearResize {
    Array output, input;
    Sampling sampling;
    bool blendsAreExact = true; // if not, only a doubling with aligned corners gives the language's result
};

// A bilinear blend whose weights add up to the product of the units, and are not divided by it.
struct WeightedResize {
    Array output, input;
    Spacing down, across;
    Rescaling result;
};

// Tables. Those for 8 bits have 256 entries, from the lowest value of the type.

struct Lookup {
    Array output, input;
    Bytes entries;
};

// Looks up the results of earlier steps as they are written, reading them as `type`.
struct FusedLookup {
    std::vector<int> steps;
    ElementType type = ElementType::Int8;
    Bytes entries;
    std::vector<int> sources; // the operators that the table stands for
};

struct Interpolation {
    Array output, input;
    Knots knots;
};

// Of 16 bits, whose scaled input has 12,288 steps to the unit.
struct Curve {
    Array output, input;
    bool isTanh = true; // or else the sigmoid
    Scale scale;
    Knots knots; // 65536 * sigmoid(i / 24) - 32768, for i from -256 to 256, which both curves follow
};

// Copies, of stored values.

// It does nothing if the input lies there already. The input is broadcast.
struct Copy {
    Array output, input;
};

struct Fill {
    Array output;
    int64_t value = 0;
};

// `before` says where the input starts in the output, for each axis.
struct Pad {
    Array output, input;
    Sizes before;
    int64_t value = 0;
};

// Position i of the output's axis is position indices[i] of the input's.
struct Gather {
    Array output, input;
    int axis = 0;
    std::vector<int64_t> indices;
};

// Moves the rows of one matrix to another. The computed INT32 `indices` say from which row each comes, or with
// `scatters` to which it goes. What an index that is out of range does is not defined.
struct IndexedCopy {
    Array output, input, indices;
    bool scatters = false;
};

using Primitive = std::variant<Convolution, TransposedConvolution, Pooling, WeightedProduct, MatrixProduct, Rescale,
                               Binary, ScaledSum, SquaredDifference, Absolute, LeadingZeros, Rectifier, SlopedRectifier,
                               Select, ComputedSelect, Comparison, Sum, Extremum, ExtremeIndex, Softmax8, Softmax16,
                               Normalization, NearestResize, BilinearResize, WeightedResize, Lookup, FusedLookup,
                               Interpolation, Curve, Copy, Fill, Pad, Gather, IndexedCopy>;

// One line: "Rescale b3+0:int16[1x8] <- b2+0:int8[1x8] zero -3 by 1073741824>>30".
std::string dump(const Primitive& primitive);

} // namespace carina::compile
