#include "compile/lower/layer.h"
#include "compile/lower/lowerings.h"
#include "compile/lower/movement.h"
#include "compile/lower/window.h"
#include "compile/lower/words.h"

#include <algorithm>
#include <cmath>

namespace carina::compile::lowering {
namespace {

// Where the NPU has no matrix product for them, two computed operands are multiplied element by element and summed.
// `left` is rows by depth, and `right` columns by depth.
void sumProducts(PassWriter& writer, Formula formula, const Array& output, const Array& left, const Array& right) {
    formula.kind = OpKind::ReduceSum;
    applyPerPixel(writer, formula, output.repeated(-1),
                  Words(writer).binary(OpKind::Mul, left.repeated(1), right.repeated(0)));
}

// With 16 bits the NPU has only wide sums. A product of UINT8 has no precedent.
bool isNativeProduct(const PassWriter& writer, const MatrixProduct& work) {
    const ElementType type = work.input.type;
    return writer.abilities().multipliesMatrices && type == work.other.type &&
           type == (work.hasWideSums ? ElementType::Int16 : ElementType::Int8) &&
           std::max({work.input.size(-1), work.output.size(-1), work.output.size(-2)}) <= npu::kMaxExtent;
}

// The rows of `left` are the pixels of one row, and those of `right` are the filters.
void multiplyNatively(PassWriter& writer, const Rescaling& result, const Array& output, const Array& left,
                      const Array& right) {
    const auto isPlain = [&](const Array& matrix) { return hasReadableRows(writer, matrix.repeated(0).repeated(0)); };
    const auto viewOf = [&](const Array& matrix) {
        return viewOfBatch((isPlain(matrix) ? matrix : writer.denseCopy(matrix)).repeated(0).repeated(0), 0);
    };
    const Array target = isPlain(output) ? output : writer.temporaryLike(output);
    Pass pass = writer.prepare(formulaOf(result, OpKind::MatrixProduct), target, left);
    pass.arithmetic.ifm2 = {right.type, right.zeroPoint};
    pass.ifm = viewOf(left);
    pass.ifm2 = viewOf(right);
    pass.ofm = viewOf(target);
    writer.add(std::move(pass));
    copy(writer, output, target);
}

// value = upper * 2^bits + lower, with the smallest `lower`.
std::pair<Array, Array> splitWord(Words& words, const Array& value, int bits) {
    Array upper = words.rounded(value, bits);
    Array lower = words.subtract(value, words.times(upper, int64_t{1} << bits));
    return {std::move(upper), std::move(lower)};
}

// Sums of 16-bit products need 40 bits, and their scaling 55, so this is long multiplication in 32-bit digits.
void sumWideProducts(PassWriter& writer, const Rescaling& result, const Array& output, const Array& left,
                     const Array& right) {
    const Scale scale = result.scale;
    if (left.size(-1) > kMaxProductLength16) {
        refuse(Rule::AxisLength, left.size(-1), phrase("at most {0}", kMaxProductLength16));
    }
    if (!writer.abilities().saturatesWords) {
        refuse(Rule::AxisLength, std::max(output.size(0), output.size(1)));
    }
    if (scale.shift < 16) {
        refuse(Rule::ScaleRange, std::ldexp(scale.multiplier, -scale.shift), phrase("a ratio below 0.5"));
    }
    // A longer middle digit would pass 32 bits when it is multiplied.
    const int middleBits = std::clamp(scale.shift - 31, 0, 16);
    // The top digit's product may saturate only where the result does too. Each term adds at most 2^14 to `upper`.
    if (output.type == ElementType::Int32 && scale.multiplier > 0) {
        const int64_t longest = (int64_t{INT32_MAX} / scale.multiplier - 2) << middleBits >> 14;
        if (left.size(-1) > longest) {
            refuse(Rule::AxisLength, left.size(-1), phrase("at most {0}", longest));
        }
    }
    Words words(writer);
    const Array highBytes = writer.temporaryLike(right);
    rescale(writer, {.scale = {1, 8}, .rounding = Rounding::Natural}, highBytes, right);
    const Array lowBytes =
        computed(writer, {.kind = OpKind::Sub, .operands = {.bMultiplier = 256}}, right.type, right, highBytes);
    const auto sumsWith = [&](const Array& bytes) {
        Array sums = writer.temporary(output.sizes(), ElementType::Int32);
        sumProducts(writer, {}, sums, left, bytes);
        return sums;
    };
    // The sum is 256 * high + low. That becomes 2^16 * upper + lowest, and upper becomes 2^middleBits * top + middle.
    const auto [carried, rest] = splitWord(words, sumsWith(highBytes), 8);
    const Array shifted = words.times(rest, 256);
    const auto [carry, lowest] = splitWord(words, words.add(shifted, sumsWith(lowBytes)), 16);
    const auto [top, middle] = splitWord(words, words.add(carried, carry), middleBits);
    // The last step that drops bits must be the one that rounds.
    const Array lowProduct = words.times(lowest, scale.multiplier);
    const Array fromLowest = scale.shift == 16 ? words.rounded(lowProduct, 16) : words.floored(lowProduct, 16);
    const Array fromMiddle = words.floored(words.add(words.times(middle, scale.multiplier), fromLowest), middleBits);
    apply(writer,
          {.kind = OpKind::Add,
           .scale = {1, scale.shift - 16 - middleBits},
           .rounding = Rounding::Natural,
           .clamp = result.clamp},
          output, words.times(top, scale.multiplier), fromMiddle);
}

} // namespace

void lower(PassWriter& writer, const WeightedProduct& work) {
    const Layer layer(writer, *work.filter, 1, 1, work.input.size(-1));
    const int64_t units = work.output.size(-1);
    if (units <= npu::kMaxExtent) {
        Formula formula = layer.formula;
        formula.parameters = writer.sharedParameters(work.filter, [&] { return layer.whole(writer).parameters; });
        applyPerPixel(writer, formula, work.output, work.input);
        return;
    }
    for (int64_t first = 0; first < units; first += npu::kMaxExtent) {
        const int64_t count = std::min<int64_t>(units - first, npu::kMaxExtent);
        applyPerPixel(writer, layer.channels(writer, first, count), work.output.slice(-1, first, count), work.input);
    }
}

void lower(PassWriter& writer, const MatrixProduct& work) {
    const Array rows = writer.withAdjacentChannels(work.input);
    const Array columns = writer.withAdjacentChannels(work.other);
    forEachMatrix(work.output, withBatchesOf(work.output, rows), withBatchesOf(work.output, columns),
                  [&](const Array& result, const Array& a, const Array& b) {
                      if (isNativeProduct(writer, work)) {
                          multiplyNatively(writer, work.result, result, a, b);
                      } else if (work.hasWideSums) {
                          sumWideProducts(writer, work.result, result, a, b);
                      } else {
                          sumProducts(writer, formulaOf(work.result), result, a, b);
                      }
                  });
}

} // namespace carina::compile::lowering
