#include "compile/lower/layer.h"
#include "compile/lower/movement.h"
#include "compile/lower/operators.h"
#include "compile/lower/words.h"
#include "kernels/scaling.h"

#include <cmath>

namespace carina::compile::lowering {
namespace {

using MatrixAction = std::function<void(const Array& output, const Array& left, const Array& right)>;

// All three have the same leading axes.
void forEachMatrix(const Array& output, const Array& left, const Array& right, const MatrixAction& action) {
    if (output.rank() == 2) {
        action(output, left, right);
        return;
    }
    for (int64_t i = 0; i < output.size(0); ++i) {
        forEachMatrix(output.at(0, i), left.at(0, i), right.at(0, i), action);
    }
}

Array withBatchesOf(const Array& output, const Array& operand) {
    Sizes sizes = output.sizes();
    *(sizes.end() - 2) = operand.size(-2);
    sizes.back() = operand.size(-1);
    return operand.broadcastTo(sizes);
}

// Weights must be compressed beforehand, so two computed operands are multiplied element by element and then summed.
// `left` is rows by depth, and `right` columns by depth.
void sumProducts(PassWriter& writer, Formula formula, const Array& output, const Array& left, const Array& right) {
    formula.kind = OpKind::ReduceSum;
    applyPerPixel(writer, formula, output.repeated(-1),
                  Words(writer).binary(OpKind::Mul, left.repeated(1), right.repeated(0)));
}

// value = upper * 2^bits + lower, with the smallest `lower`.
std::pair<Array, Array> splitWord(Words& words, const Array& value, int bits) {
    Array upper = words.rounded(value, bits);
    Array lower = words.subtract(value, words.times(upper, int64_t{1} << bits));
    return {std::move(upper), std::move(lower)};
}

// Sums of 16-bit products need 40 bits, and their scaling 55, so this is long multiplication in 32-bit digits.
void sumWideProducts(PassWriter& writer, npu::Scale scale, model::IntegerRange clamp, const Array& output,
                     const Array& left, const Array& right) {
    if (left.size(-1) > kMaxProductLength16) {
        refuse(Rule::AxisLength, left.size(-1), phrase("at most {0}", kMaxProductLength16));
    }
    if (scale.shift < 16) {
        refuse(Rule::ScaleRange, std::ldexp(scale.multiplier, -scale.shift), phrase("a ratio below 0.5"));
    }
    Words words(writer);
    const Array highBytes = writer.temporaryLike(right);
    rescale(writer, {.scale = {1, 8}, .rounding = npu::Rounding::Natural}, highBytes, right);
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
    const int middleBits = std::max(scale.shift - 31, 0);
    const auto [top, middle] = splitWord(words, words.add(carried, carry), middleBits);
    const Array fromLowest = words.floored(words.times(lowest, scale.multiplier), 16);
    const Array fromMiddle = words.floored(words.add(words.times(middle, scale.multiplier), fromLowest), middleBits);
    apply(writer,
          {.kind = OpKind::Add,
           .scale = {1, scale.shift - 16 - middleBits},
           .rounding = npu::Rounding::Natural,
           .clamp = clamp},
          output, words.times(top, scale.multiplier), fromMiddle);
}

void multiplyComputed(Site& site, const Array& output, const Array& left, const Array& right) {
    const kernels::LayerScaling scaling = kernels::layerScaling(site.subgraph, site.op);
    const Array rows = withAdjacentChannels(site.writer, left);
    const Array columns = withAdjacentChannels(site.writer, right);
    if (left.elementBytes() == 2 && !scaling.wide) {
        refuse(Rule::Option, "quantized_bias_type = INT32");
    }
    const kernels::Multiplier multiplier = scaling.multipliers[0];
    const model::IntegerRange clamp = site.activation();
    forEachMatrix(output, withBatchesOf(output, rows), withBatchesOf(output, columns),
                  [&](const Array& result, const Array& a, const Array& b) {
                      if (scaling.wide) {
                          sumWideProducts(site.writer, shortScaleOf(multiplier), clamp, result, a, b);
                      } else {
                          sumProducts(site.writer, {.scale = scaleOf(multiplier), .clamp = clamp}, result, a, b);
                      }
                  });
}

void multiplyByConstant(Site& site, const Array& output, const Array& left, const Array& right) {
    const int columnAxis = right.axis(-1).strideBytes == 1 ? -2 : -1;
    Layer layer = layerOf(site, weightsOf(site, 1, right.rank() + columnAxis, true), biasOf(site, 2, right.size(-2)));
    npu::WeightView& weights = layer.parameters.weights;
    weights.outputStride = right.axis(-2).strideBytes;
    weights.inputStride = right.axis(-1).strideBytes;
    if (right.elementCount() == right.size(-2) * right.size(-1)) {
        applyPerPixel(site.writer, layer.whole(site.writer), output, left);
        return;
    }
    const npu::WeightView first = weights;
    forEachMatrix(output, withBatchesOf(output, left), withBatchesOf(output, right),
                  [&](const Array& result, const Array& a, const Array& b) {
                      weights = shiftedWeights(first, b.offset);
                      applyPerPixel(site.writer, layer.whole(site.writer), result, a);
                  });
}

} // namespace

void lowerFullyConnected(Site& site) {
    if (site.op.options.integer("weights_format") != 0) {
        refuse(Rule::Option, "weights_format = SHUFFLED4x16INT8");
    }
    PassWriter& writer = site.writer;
    const Array input = site.input();
    const Array output = site.output();
    const model::Tensor& filter = site.inputTensor(1);
    const int64_t depth = filter.dimension(-1);
    const int64_t units = filter.dimension(0);
    if (filter.rank() != 2 || output.rank() == 0 || output.size(-1) != units) {
        refuse(Rule::Shapes, model::shapeText(filter));
    }
    Sizes inputSizes = output.sizes();
    inputSizes.back() = depth;
    const Array rows = withSizes(writer, input, inputSizes);
    if (!filter.isConstant() && !site.has(2)) {
        const bool isVector = output.rank() == 1;
        multiplyComputed(site, isVector ? output.repeated(0) : output, isVector ? rows.repeated(0) : rows,
                         site.input(1));
        return;
    }
    Parameters parameters = weightsOf(site, 1, 0, input.elementBytes() == 1);
    parameters.weights.outputStride = depth;
    const Layer layer = layerOf(site, std::move(parameters), biasOf(site, 2, units));
    for (int64_t first = 0; first < units; first += npu::kMaxExtent) {
        const int64_t count = std::min<int64_t>(units - first, npu::kMaxExtent);
        applyPerPixel(writer, layer.channels(writer, first, count), output.slice(-1, first, count), rows);
    }
}

void lowerBatchMatMul(Site& site) {
    const model::Tensor& second = site.inputTensor(1);
    const bool hasWeights = second.isConstant() && second.type == model::TensorType::Int8;
    Array left = site.input(0);
    Array right = hasWeights ? Array::dense(kNone, sizesOf(second), ElementType::Int8) : site.input(1);
    const Array output = site.output();
    if (std::min({left.rank(), right.rank(), output.rank()}) < 2) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    // Circle has other names for these options.
    const auto isTransposed = [&](std::string_view name, std::string_view circleName) {
        return site.op.options.flag(name) || site.op.options.flag(circleName);
    };
    left = isTransposed("adj_x", "adjoint_lhs") ? left.swapped(-2, -1) : left;
    right = isTransposed("adj_y", "adjoint_rhs") ? right : right.swapped(-2, -1);
    if (left.size(-1) != right.size(-1) || left.size(-2) != output.size(-2) || right.size(-2) != output.size(-1)) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    if (hasWeights) {
        multiplyByConstant(site, output, withAdjacentChannels(site.writer, left), right);
    } else {
        multiplyComputed(site, output, left, right);
    }
}

} // namespace carina::compile::lowering
