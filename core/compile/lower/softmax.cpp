// The reference kernels' fixed-point softmax: exponentials of the distances below the row's maximum, the reciprocal
// of their sum, and a product. Only the steps for each element have large temporaries, and those keep the input's
// rows, so the scheduler can stripe them.

#include "compile/lower/extremum.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/movement.h"
#include "compile/lower/window.h"
#include "compile/lower/words.h"

namespace carina::compile::lowering {
namespace {

// Up to here, passes cost more than elements do.
constexpr int64_t kShortSoftmax = 1100;
// A pooling finds the maximum of a short row faster than halving it does.
constexpr int64_t kLongestPooledRow = 64;

// The left shift that brings a positive number to 31 bits.
Array headroomOf(Words& words, const Array& value) {
    const Array zeros = words.leadingZeros(value);
    return words.subtract(zeros, words.constant(1));
}

// A stripe of the wide temporaries is at least one row, so long rows are cut into shorter ones.
void shortenRows(Array& output, Array& input) {
    constexpr int64_t kLongRow = 1024;
    const int64_t depth = input.size(-1);
    const int64_t pixels = input.elementCount() / depth;
    int64_t width = std::max<int64_t>(kLongRow / 2 / depth, 1);
    for (; pixels % width != 0; --width) {
    }
    const Sizes sizes{pixels / width, width, depth};
    if (input.rank() > 2 && input.size(-2) * depth > kLongRow && input.reshaped(sizes) && output.reshaped(sizes)) {
        input = *input.reshaped(sizes);
        output = *output.reshaped(sizes);
    }
}

Array rowMaxima(PassWriter& writer, const Array& input) {
    const int64_t depth = input.size(-1);
    const std::optional<Array> rows = input.reshaped({1, input.elementCount() / depth, depth, 1});
    if (!rows || (input.elementCount() > kShortSoftmax && depth > kLongestPooledRow)) {
        return extremumAlong(writer, OpKind::Max, input, -1);
    }
    const Array maxima = writer.temporary({1, rows->size(1), 1, 1}, input.type);
    applyWindow(writer, {.formula = {.kind = OpKind::MaxPool}, .x = {.taps = depth}}, maxima, *rows);
    return byRow(maxima, input);
}

// 1 / (2 * half) for `half` from 0.5 to 1, by three Newton steps with 29 fraction bits.
Array reciprocalOf(Words& words, const Array& half) {
    constexpr int64_t kFortyEightSeventeenths = 1515870810;
    constexpr int64_t kMinusThirtyTwoSeventeenths = -1010580540;
    Array estimate = words.add(words.product(half, words.constant(kMinusThirtyTwoSeventeenths)),
                               words.constant(kFortyEightSeventeenths));
    for (int step = 0; step < 3; ++step) {
        const Array error = words.subtract(words.constant(1 << 29), words.product(half, estimate));
        estimate = words.add(estimate, words.times(words.product(estimate, error), 4));
    }
    return words.doubled(estimate);
}

// The table's index is the distance below the maximum, plus 127.
Array exponentialsOf(PassWriter& writer, const Array& input, const Array& maxima,
                     std::span<const int32_t, 256> byDistance, int shift) {
    std::array<int32_t, 256> entries{};
    std::ranges::transform(byDistance, entries.rbegin(),
                           [shift](int32_t value) { return kernels::roundingShiftRight(value, shift); });
    const int table = writer.addTable(entries);
    const Array result = writer.temporary(input.sizes(), ElementType::Int32).as(ElementType::Int32, 127);
    apply(writer, {.kind = OpKind::Sub, .table = table}, result, input, maxima);
    return result.raw();
}

void softmaxOfBytes(PassWriter& writer, std::span<const int32_t, 256> table, const Array& output, const Array& input) {
    constexpr int kSumIntegerBits = 12;
    Words words(writer);
    const Array maxima = rowMaxima(writer, input);
    // A large softmax looks its exponentials up twice, which is no slower and saves keeping them.
    const bool keepsExponentials = input.elementCount() <= kShortSoftmax;
    Array exponentials = exponentialsOf(writer, input, maxima, table, keepsExponentials ? 0 : kSumIntegerBits);
    const Array sums =
        flattened(words.sums(keepsExponentials ? words.rounded(exponentials, kSumIntegerBits) : exponentials));
    const Array headroom = headroomOf(words, sums);
    const Array reciprocals = reciprocalOf(words, words.binary(OpKind::ShiftLeft, sums, headroom));
    const int outputBits = 8 * output.elementBytes();
    const Array shifts = words.subtract(words.constant(kSumIntegerBits + 30 - outputBits), headroom);
    if (!keepsExponentials) {
        exponentials = exponentialsOf(writer, input, maxima, table, 0);
    }
    apply(writer, {.kind = OpKind::ShiftRight, .rounding = Rounding::Natural},
          output.as(output.type, static_cast<int>(lowestOf(output.type))),
          words.product(exponentials, byRow(reciprocals, input)), byRow(shifts, input));
}

void softmaxOfInt16(PassWriter& writer, const Softmax16& work, const Array& output, const Array& input) {
    Words words(writer);
    const Array maxima = rowMaxima(writer, input);
    const Array exponentials = writer.temporary(input.sizes(), ElementType::Int16);
    const int table = writer.addTable(work.exponentials);
    if (writer.abilities().takesAnyZeroPoint) {
        apply(writer, {.kind = OpKind::Sub, .scale = work.scale, .table = table},
              exponentials.as(ElementType::Int16, INT16_MAX), input, maxima);
    } else {
        apply(writer, {.kind = OpKind::Add, .table = table}, exponentials,
              computed(writer, {.kind = OpKind::Sub, .scale = work.scale}, ElementType::Int32, input, maxima),
              words.constant(INT16_MAX));
    }
    const Array sums = flattened(words.sums(exponentials));
    const Array headroom = headroomOf(words, sums);
    // The normalised sum runs from 1 to 2, and the table's index from -32768 to 32768.
    const Array reciprocals =
        computed(writer,
                 {.kind = OpKind::Sub,
                  .scale = {1, 14},
                  .rounding = Rounding::Natural,
                  .table = writer.addTable(work.reciprocals)},
                 ElementType::Int16, words.binary(OpKind::ShiftLeft, sums, headroom), words.constant(int64_t{3} << 29));
    const Array shifts = words.subtract(words.constant(30), headroom);
    apply(writer, {.kind = OpKind::ShiftRight, .rounding = Rounding::Natural, .clamp = IntegerRange{0, 32767}}, output,
          words.binary(OpKind::Mul, exponentials, byRow(reciprocals, input)), byRow(shifts, input));
}

// A convolution from UINT8 to INT16 has no precedent.
Array signedBytes(PassWriter& writer, const Array& input) {
    if (input.type == ElementType::Int8) {
        return input;
    }
    Array shifted = writer.temporary(input.sizes(), ElementType::Int8);
    rescale(writer, {}, shifted, input.as(input.type, 128));
    return shifted;
}

// With two classes, a result depends only on the difference of the inputs. The knots of a 16-bit table hold all 511.
void softmaxOfTwo(PassWriter& writer, Knots knots, const Array& output, const Array& input) {
    const bool widens = output.elementBytes() == 2;
    const Formula differences{.kind = OpKind::Convolution,
                              .table = writer.addTable(knots, false),
                              .parameters = writer.addParameters({128, -128, -128, 128}, {}, {{}, {}})};
    const Array wide = widens ? output : writer.temporary(input.sizes(), ElementType::Int16);
    applyPerPixel(writer, differences, wide, signedBytes(writer, input));
    if (!widens) {
        rescale(writer, {}, output.as(ElementType::Int8), wide);
    }
}

} // namespace

void lower(PassWriter& writer, const Softmax8& work) {
    Array input = writer.withAdjacentChannels(work.input);
    Array output = work.output;
    shortenRows(output, input);
    if (work.ofTwo.empty()) {
        softmaxOfBytes(writer, work.exponentials, output, input);
    } else {
        softmaxOfTwo(writer, work.ofTwo, output, input);
    }
}

void lower(PassWriter& writer, const Softmax16& work) {
    Array input = writer.withAdjacentChannels(work.input);
    Array output = work.output;
    shortenRows(output, input);
    softmaxOfInt16(writer, work, output, input);
}

} // namespace carina::compile::lowering
