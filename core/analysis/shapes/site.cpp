#include "analysis/shapes/site.h"

#include "analysis/operands.h"
#include "model/model_limits.h"
#include "model/operator_table.h"
#include "model/values.h"

#include <numeric>

namespace carina::analysis::shapes {

using namespace model;

Site::Site(const Subgraph& graph, int index, std::span<const Bytes> computed)
    : op(graph.op(index)), options(op.options), graph_(graph), index_(index), computed_(computed) {}

std::string Site::label() const {
    return operatorLabel(graph_, index_);
}

const Tensor& Site::in(std::size_t position) const {
    if (!has(position)) {
        mismatch(phrase("{0} lacks its required operand \"{1}\".", label(), inputName(op, position)));
    }
    return graph_.tensor(op.inputs[position]);
}

Numbers Site::shape(std::size_t position) const {
    const Shape& stated = in(position).shape;
    return {stated.begin(), stated.end()};
}

Numbers Site::shape(std::size_t position, int rank) const {
    if (in(position).rank() != rank) {
        mismatch(phrase("In {0}, the operand \"{1}\" has shape {2}, where {3} dimensions are needed.", label(),
                        inputName(op, position), shapeText(in(position).shape), rank));
    }
    return shape(position);
}

bool Site::knows(std::size_t position) const {
    const Tensor& tensor = in(position);
    const bool isStored = !tensor.isVariable && !tensor.sparsity && hasNumericValues(tensor);
    return tensor.elementCount() == 0 ||
           (tensor.elementCount() <= kMaxExpandedElements && (isStored || !computed_[op.inputs[position]].empty()));
}

Tensor Site::withValues(std::size_t position) const {
    if (!knows(position)) {
        throw SizedByData();
    }
    const Tensor& tensor = in(position);
    return {.type = tensor.type,
            .shape = tensor.shape,
            .data = tensor.isConstant() ? tensor.data : computed_[op.inputs[position]]};
}

Numbers Site::integers(std::size_t position) const {
    const Tensor tensor = withValues(position);
    if (tensor.elementCount() == 0) {
        return {};
    }
    const auto most = std::max<std::int64_t>(16 * kMaxRank, std::ssize(op.outputs));
    requireValues(isInteger(tensor.type) && tensor.elementCount() <= most, position);
    Numbers values = integerValues(tensor);
    std::ranges::for_each(values, [](auto& value) { value = std::clamp<std::int64_t>(value, INT32_MIN, INT32_MAX); });
    return values;
}

std::int64_t Site::integer(std::size_t position) const {
    requireValues(in(position).elementCount() == 1, position);
    return integers(position).front();
}

double Site::real(std::size_t position) const {
    requireValues(in(position).elementCount() == 1, position);
    return storedValues(withValues(position)).front();
}

Numbers Site::lengths(std::size_t position) const {
    Numbers values = integers(position);
    requireValues(std::ranges::all_of(values, [](auto value) { return value >= 0; }), position);
    return values;
}

std::ptrdiff_t Site::axisIn(std::int64_t axis, int rank) const {
    if (axis < -rank || axis >= rank) {
        mismatch(phrase("{0} works along axis {1}, which a shape of {2} dimensions lacks.", label(), axis, rank));
    }
    return axis < 0 ? axis + rank : axis;
}

void Site::requireFit(bool holds, std::size_t position, std::size_t other) const {
    if (!holds) {
        mismatch(phrase("In {0}, the operand \"{1}\" of shape {2} does not suit \"{3}\" of shape {4}.", label(),
                        inputName(op, position), shapeText(in(position).shape), inputName(op, other),
                        shapeText(in(other).shape)));
    }
}

void Site::requireValues(bool hold, std::size_t position, std::size_t data) const {
    if (!hold) {
        mismatch(phrase("In {0}, the values of \"{1}\" do not suit an input of shape {2}.", label(),
                        inputName(op, position), shapeText(in(data).shape)));
    }
}

void mismatch(Text message) {
    fail("shape-mismatch", std::move(message));
}

std::int64_t productOf(std::span<const std::int64_t> lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), std::int64_t{1}, saturatingMultiply);
}

Numbers joined(std::span<const std::int64_t> first, std::span<const std::int64_t> second) {
    Numbers all(first.begin(), first.end());
    all.insert(all.end(), second.begin(), second.end());
    return all;
}

} // namespace carina::analysis::shapes
