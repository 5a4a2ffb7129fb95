// The reference kernels' fixed-point softmax: exponentials of the distances below the row's maximum, the reciprocal
// of their sum, and a product. Only the steps for each element have large temporaries, and those keep the input's
// rows, so the scheduler can stripe them.

#include "compile/lower/extremum.h"
#include "compile/lower/movement.h"
#include "compile/lower/operators.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"
#include "kernels/evaluate.h"

namespace carina::compile::lowering {
namespace {

// Up to here, passes cost more than elements do.
constexpr int64_t kShortSoftmax = 1100;
// A pooling finds the maximum of a short row faster than halving it does.
constexpr int64_t kLongestPooledRow = 64;

// Arithmetic on arrays of INT32, with ties rounded up.
class Words {
public:
    explicit Words(PassWriter& writer) : writer_(writer) {}

    Array constant(int64_t value) { return writer_.scalar(value, ElementType::Int32); }
    Array binary(OpKind kind, const Array& a, const Array& b, int shift = 0) {
        const Formula formula{.kind = kind, .scale = {1, shift}, .rounding = npu::Rounding::Natural};
        return computed(writer_, formula, ElementType::Int32, a, b);
    }
    // Of two numbers with 31 fraction bits.
    Array product(const Array& a, const Array& b) { return binary(OpKind::Mul, a, b, 31); }
    // The left shift that brings a positive number to 31 bits.
    Array headroom(const Array& value) {
        const Array zeros = writer_.temporaryLike(value);
        apply(writer_, {.kind = OpKind::CountLeadingZeros}, zeros, value);
        return binary(OpKind::Sub, zeros, constant(1));
    }
    Array rowSums(const Array& values) {
        Sizes sizes = values.sizes();
        sizes.back() = 1;
        Array sums = writer_.temporary(sizes, ElementType::Int32);
        applyPerPixel(writer_, {.kind = OpKind::ReduceSum}, sums, values);
        return *sums.reshaped({sums.elementCount()});
    }

private:
    PassWriter& writer_;
};

// One value for each row of `data`, ready to be broadcast along it.
Array byRow(const Array& values, const Array& data) {
    Sizes sizes = data.sizes();
    sizes.back() = 1;
    return *values.reshaped(sizes);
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
    Array estimate = words.binary(OpKind::Add, words.product(half, words.constant(kMinusThirtyTwoSeventeenths)),
                                  words.constant(kFortyEightSeventeenths));
    for (int step = 0; step < 3; ++step) {
        const Array error = words.binary(OpKind::Sub, words.constant(1 << 29), words.product(half, estimate));
        const Array correction = words.binary(OpKind::Mul, words.product(estimate, error), words.constant(4));
        estimate = words.binary(OpKind::Add, estimate, correction);
    }
    return words.binary(OpKind::Add, estimate, estimate);
}

// The table's index is the distance below the maximum, plus 127.
Array exponentialsOf(PassWriter& writer, const Array& input, const Array& maxima, std::array<int32_t, 256> byDistance,
                     int shift) {
    std::reverse(byDistance.begin(), byDistance.end());
    for (int32_t& value : byDistance) {
        value = kernels::roundingShiftRight(value, shift);
    }
    const auto* bytes = reinterpret_cast<const uint8_t*>(byDistance.data());
    const int table = writer.addTable(std::vector<uint8_t>(bytes, bytes + sizeof byDistance));
    const Array result = writer.temporary(input.sizes(), ElementType::Int32, 127);
    apply(writer, {.kind = OpKind::Sub, .table = table}, result, input, maxima);
    return result.raw();
}

void softmaxOfBytes(Site& site, const Array& output, const Array& input) {
    constexpr int kSumIntegerBits = 12;
    PassWriter& writer = site.writer;
    Words words(writer);
    const auto table =
        kernels::softmaxExponentials(site.inputTensor().quantization.scaleAt(), site.op.options.real("beta"));
    const Array maxima = rowMaxima(writer, input);
    // A large softmax looks its exponentials up twice, which is no slower and saves keeping them.
    const bool keepsExponentials = input.elementCount() <= kShortSoftmax;
    Array exponentials = exponentialsOf(writer, input, maxima, table, keepsExponentials ? 0 : kSumIntegerBits);
    const Array sums = words.rowSums(
        keepsExponentials ? words.binary(OpKind::ShiftRight, exponentials, words.constant(kSumIntegerBits))
                          : exponentials);
    const Array headroom = words.headroom(sums);
    const Array reciprocals = reciprocalOf(words, words.binary(OpKind::ShiftLeft, sums, headroom));
    const int outputBits = 8 * output.elementBytes();
    const Array shifts = words.binary(OpKind::Sub, words.constant(kSumIntegerBits + 30 - outputBits), headroom);
    if (!keepsExponentials) {
        exponentials = exponentialsOf(writer, input, maxima, table, 0);
    }
    apply(writer, {.kind = OpKind::ShiftRight, .rounding = npu::Rounding::Natural},
          output.as(output.type, static_cast<int>(npu::lowestOf(output.type))),
          words.product(exponentials, byRow(reciprocals, input)), byRow(shifts, input));
}

void softmaxOfInt16(Site& site, const Array& output, const Array& input) {
    PassWriter& writer = site.writer;
    Words words(writer);
    const kernels::Multiplier multiplier =
        kernels::softmax16Multiplier(site.inputTensor().quantization.scaleAt(), site.op.options.real("beta"));
    const Array maxima = rowMaxima(writer, input);
    const Array exponentials = writer.temporary(input.sizes(), ElementType::Int16);
    apply(
        writer,
        {.kind = OpKind::Sub, .scale = scaleOf(multiplier), .table = writer.addTable(kernels::softmax16Exponentials())},
        exponentials.as(ElementType::Int16, 32767), input, maxima);
    const Array sums = words.rowSums(exponentials);
    const Array headroom = words.headroom(sums);
    // The normalised sum runs from 1 to 2, and the table's index from -32768 to 32768.
    const Array reciprocals =
        computed(writer,
                 {.kind = OpKind::Sub,
                  .scale = {1, 14},
                  .rounding = npu::Rounding::Natural,
                  .table = writer.addTable(kernels::softmax16Reciprocals())},
                 ElementType::Int16, words.binary(OpKind::ShiftLeft, sums, headroom), words.constant(int64_t{3} << 29));
    const Array shifts = words.binary(OpKind::Sub, words.constant(30), headroom);
    apply(writer,
          {.kind = OpKind::ShiftRight, .rounding = npu::Rounding::Natural, .clamp = model::IntegerRange{0, 32767}},
          output, words.binary(OpKind::Mul, exponentials, byRow(reciprocals, input)), byRow(shifts, input));
}

// With two classes, a result depends only on the difference of the inputs. The knots of a 16-bit table hold all 511.
void softmaxOfTwo(Site& site, const Array& output, const Array& input) {
    PassWriter& writer = site.writer;
    kernels::Table16 knots{};
    std::vector<uint8_t> pairs;
    for (int knot = 0; knot < countOf(knots); ++knot) {
        const int difference = std::clamp(knot - 256, -255, 255);
        for (const int distance : {std::max(difference, 0), std::max(-difference, 0)}) {
            pairs.push_back(static_cast<uint8_t>(npu::lowestOf(input.type) + distance));
        }
    }
    model::Subgraph probe;
    for (const model::Tensor* tensor : {&site.inputTensor(), &site.outputTensor()}) {
        probe.addTensor({.type = tensor->type, .shape = {countOf(knots), 2}, .quantization = tensor->quantization});
    }
    const model::Operator softmax{.code = site.op.code, .inputs = {0}, .outputs = {1}, .options = site.op.options};
    const model::Bytes operand(std::move(pairs));
    const model::Bytes results = kernels::evaluate(probe, softmax, {&operand, 1}).outputs[0];
    for (size_t knot = 0; knot < knots.size(); ++knot) {
        knots[knot] = int16_t{results.element<int8_t>(2 * knot)};
    }
    const Formula differences{.kind = OpKind::Convolution,
                              .table = writer.addTable(knots),
                              .parameters = writer.addParameters({128, -128, -128, 128}, {}, {{}, {}})};
    const Array wide = writer.temporary(input.sizes(), ElementType::Int16);
    applyPerPixel(writer, differences, wide, input);
    rescale(writer, {}, output.as(ElementType::Int8), wide);
}

} // namespace

void lowerSoftmax(Site& site) {
    const Array input = withAdjacentChannels(site.writer, site.input().raw());
    const Array output = site.output().raw();
    const bool widens = input.type == ElementType::Int8 && output.type == ElementType::Int16;
    if (output.type != input.type && !widens) {
        refuse(Rule::MixedTypes,
               model::typeName(site.inputTensor().type) + ", " + model::typeName(site.outputTensor().type));
    }
    if (input.rank() == 0) {
        refuse(Rule::Shapes, sizesText({}));
    }
    if (const float beta = site.op.options.real("beta"); !(beta > 0)) {
        refuse(Rule::ScaleRange, beta);
    }
    if (input.type == ElementType::Int16) {
        softmaxOfInt16(site, output, input);
    } else if (input.size(-1) == 2 && !widens && site.rewrites) {
        softmaxOfTwo(site, output, input);
    } else {
        softmaxOfBytes(site, output, input);
    }
}

} // namespace carina::compile::lowering
