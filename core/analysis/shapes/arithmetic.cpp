#include "base/arithmetic.h"
#include "analysis/shapes/rules.h"
#include "model/operator_table.h"
#include "model/shapes.h"

#include <cmath>

namespace carina::analysis::shapes {
namespace {

using namespace model;

// Of all inputs from `first` on.
Numbers broadcast(const Site& site, std::size_t first = 0) {
    Shape shape = site.in(first).shape;
    for (std::size_t position = first + 1; position < site.op.inputs.size(); ++position) {
        std::optional<Shape> common = broadcastShape(shape, site.in(position).shape);
        if (!common) {
            mismatch(phrase("The inputs of {0} do not broadcast: their shapes are {1} and {2}.", site.label(),
                            shapeText(shape), shapeText(site.in(position).shape)));
        }
        shape = std::move(*common);
    }
    return {shape.begin(), shape.end()};
}

Numbers reduction(const Site& site) {
    if (site.in(0).rank() == 0) {
        return {};
    }
    const std::optional<Shape> shape = reducedShape(site.in(0).shape, site.integers(1), site.options.flag("keep_dims"));
    site.requireValues(shape.has_value(), 1);
    return {shape->begin(), shape->end()};
}

// One row for each segment, in place of the axes that the segments' numbers have.
Numbers segments(const Site& site, std::int64_t count) {
    const Numbers input = site.shape(0);
    site.requireFit(site.in(1).rank() <= countOf(input) && count >= 0, 1);
    return joined(Numbers{count}, std::span(input).subspan(site.in(1).shape.size()));
}

Numbers sortedSegments(const Site& site) {
    const Numbers numbers = site.in(1).isConstant() && site.in(1).elementCount() < 1024 ? site.lengths(1) : Numbers();
    if (numbers.empty()) {
        throw SizedByData();
    }
    return segments(site, numbers.back() + 1);
}

Numbers range(const Site& site) {
    double steps = (site.real(1) - site.real(0)) / site.real(2);
    if (site.in(0).type == TensorType::Float32) {
        steps = static_cast<float>(site.real(1) - site.real(0)) / static_cast<float>(site.real(2));
    }
    site.requireValues(steps >= 0 && steps <= INT32_MAX, 2);
    return {static_cast<std::int64_t>(std::ceil(steps))};
}

std::int64_t countIn(const Site& site, std::size_t position) {
    const std::int64_t count = site.integer(position);
    site.requireValues(count >= 0, position);
    return count;
}

Numbers oneHot(const Site& site) {
    Numbers shape = site.shape(0);
    shape.insert(shape.begin() + site.axisIn(site.options.integer("axis"), countOf(shape) + 1), countIn(site, 1));
    return shape;
}

Outputs topK(const Site& site) {
    Numbers shape = site.shape(0);
    site.requireValues(!shape.empty() && countIn(site, 1) <= shape.back(), 1);
    shape.back() = countIn(site, 1);
    return {shape, shape};
}

Numbers fourierTransform(const Site& site) {
    const Numbers input = site.shape(0);
    const Numbers lengths = site.lengths(1);
    site.requireValues(input.size() >= 2 && lengths.size() == 2, 1);
    return joined(std::span(input).first(input.size() - 2), Numbers{lengths[0], (lengths[1] / 2) + 1});
}

} // namespace

Outputs arithmeticShapes(const Site& site) {
    using enum OpCode;
    switch (site.op.code) {
    case Mean:
    case Sum:
    case ReduceMax:
    case ReduceMin:
    case ReduceProd:
    case ReduceAny:
    case ReduceAll:
    case ArgMax:
    case ArgMin: return {reduction(site)};
    case SegmentSum: return {sortedSegments(site)};
    case UnsortedSegmentMax:
    case UnsortedSegmentMin:
    case UnsortedSegmentProd:
    case UnsortedSegmentSum: return {segments(site, site.integer(2))};
    case Shape: return {Numbers{site.in(0).rank()}};
    case Rank: return {Numbers()};
    case HashtableSize: return {Numbers{1}};
    case BroadcastArgs: return {Numbers{std::max(site.in(0).elementCount(), site.in(1).elementCount())}};
    case Fill:
    case RandomStandardNormal:
    case RandomUniform: return {site.lengths(0)};
    case Multinomial: return {Numbers{site.in(0).dimension(0), countIn(site, 1)}};
    case Range: return {range(site)};
    case OneHot: return {oneHot(site)};
    case TopKV2: return topK(site);
    case Rfft2D: return {fourierTransform(site)};
    case Where: return {Numbers{kUnknown, site.in(0).rank()}};
    case Unique: return {Numbers{kUnknown}, site.shape(0)};
    case NonMaxSuppressionV4: return {Numbers{countIn(site, 2)}, Numbers()};
    case NonMaxSuppressionV5: return {Numbers{countIn(site, 2)}, Numbers{countIn(site, 2)}, Numbers()};
    case Select: return {broadcast(site, 1)}; // the condition may choose whole rows
    case Prelu: return {broadcast(site)};
    case Bucketize:
    case Cumsum:
    case Rope:
    case ZerosLike: return {site.shape(0)};
    default: break;
    }
    switch (operatorInfo(site.op.code).category) {
    case Category::Elementwise: return {broadcast(site)};
    case Category::Activation:
    case Category::Normalization:
    case Category::Quantization: return {site.shape(0)};
    default: return {};
    }
}

} // namespace carina::analysis::shapes
