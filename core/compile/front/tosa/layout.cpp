#include "compile/front/tosa/layout.h"
#include "compile/primitive/array.h"

#include <numeric>

namespace carina::compile::front::tosa {
namespace {

using Order = Layout::Order;

template <typename Values>
Values permuted(const Values& values, const Order& order, size_t perAxis = 1) {
    Values result;
    for (const size_t axis : order) {
        result.insert(result.end(), values.begin() + static_cast<ptrdiff_t>(axis * perAxis),
                      values.begin() + static_cast<ptrdiff_t>((axis + 1) * perAxis));
    }
    return result;
}

Order inverseOf(const Order& order) {
    Order inverse(order.size());
    for (int axis = 0; axis < countOf(order); ++axis) {
        inverse[order[axis]] = axis;
    }
    return inverse;
}

// From the longest stride to the shortest. An axis of one element has none, and stays behind the one before it.
Order byStride(const Shape& shape, Numbers strides) {
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        strides[axis] = shape[axis] > 1 ? strides[axis] : axis > 0 ? strides[axis - 1] : INT64_MAX;
    }
    Order order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int axis) { return strides[axis]; });
    return order;
}

bool isReduction(Tosa kind) {
    return kind >= Tosa::ReduceAll && kind <= Tosa::ReduceSum;
}

} // namespace

int Layout::add(const model::Operator& op, const Shape& shape, TensorType type) {
    const Tosa kind = tosaOf(op.code);
    const int first = op.inputs.front();
    if (kind == Tosa::Reshape || kind == Tosa::Identity) {
        return reshaped(first, shape);
    }
    if (kind == Tosa::Transpose) {
        const std::span<const int64_t> order = op.options.integers("perms");
        return transposed(first, {order.begin(), order.end()});
    }
    if (kind == Tosa::Slice && graph_.wideningOf(first)) {
        model::Operator narrow = op;
        narrow.inputs.front() = graph_.narrowOf(first);
        return beforeWidening(first, add(narrow, shape, graph_.at(narrow.inputs.front()).type));
    }
    const bool widens = type == TensorType::Int32 && model::elementBytes(graph_.at(first).type) < 4;
    const bool stays = kind == Tosa::Rescale && (widens || graph_.at(op.inputs[1]).elementCount() > 1);
    const bool isElementwise = kernels::tosa::isElementwise(kind) && !stays;
    if (isElementwise && kernels::tosa::dataInputCount(op) == 1 && graph_.kindOf(first) == Tosa::Reshape) {
        model::Operator before = op;
        before.inputs.front() = graph_.producerOf(first).inputs.front();
        return reshaped(add(before, graph_.shapeOf(before.inputs.front()), type), shape);
    }
    const bool takesAnyOrder = isElementwise || isReduction(kind) || kind == Tosa::Slice || kind == Tosa::Concat;
    const std::optional<int> leader = takesAnyOrder ? leaderOf(op, shape) : std::nullopt;
    return leader ? inStoredOrder(op, shape, type, *leader) : plain_(op, shape, type);
}

Order Layout::orderOf(int tensor) const {
    const model::Operator transposition = graph_.producerOf(tensor);
    const std::span<const int64_t> order = transposition.options.integers("perms");
    return {order.begin(), order.end()};
}

// The transposed operand in whose stored order the work is best done, if there is one.
std::optional<int> Layout::leaderOf(const model::Operator& op, const Shape& shape) const {
    const size_t count = kernels::tosa::dataInputCount(op);
    std::optional<int> leader;
    bool othersFollow = true;
    bool isMixed = false;
    const auto isInput = [&](int tensor) { return graph_.kindOf(tensor) == Tosa::None; };
    const auto storedOf = [&](int tensor) { return graph_.producerOf(tensor).inputs.front(); };
    for (const int input : std::span(op.inputs).first(count)) {
        const int tensor = graph_.narrowOf(input);
        const bool isRepeated = count > 1 && tosaOf(op.code) != Tosa::Concat && graph_.shapeOf(tensor) != shape;
        if (isRepeated || graph_.at(tensor).isConstant()) {
            continue;
        }
        if (graph_.kindOf(tensor) != Tosa::Transpose) {
            isMixed = true;
            othersFollow = othersFollow && (isInput(tensor) || transposedOnce_.contains(tensor) ||
                                            graph_.kindOf(tensor) == Tosa::Pad || tosaOf(op.code) == Tosa::Concat);
        } else if (!leader || isInput(storedOf(*leader))) {
            leader = tensor;
        }
    }
    // An input has PyTorch's order, which is no reason to take other operands out of the NPU's.
    return leader && (!isMixed || (othersFollow && !isInput(storedOf(*leader)))) ? leader : std::nullopt;
}

int Layout::inStoredOrder(model::Operator op, const Shape& shape, TensorType type, int leader) {
    const Order order = orderOf(leader);
    const Order inverse = inverseOf(order);
    const size_t count = kernels::tosa::dataInputCount(op);
    for (size_t position = 0; position < op.inputs.size(); ++position) {
        int& input = op.inputs[position];
        if (position < count) {
            input = transposed(input, inverse);
        } else if (tosaOf(op.code) == Tosa::Slice) {
            input = graph_.sizes(permuted(graph_.numbersOf(input), inverse));
        }
    }
    if (op.options.has("axis")) {
        op.options.set("axis", order[op.options.int32("axis")]);
    }
    const int stored =
        count == 1 ? add(op, permuted(shape, inverse), type) : plain_(op, permuted(shape, inverse), type);
    const int source = std::exchange(graph_.source, graph_.sourceOf(leader));
    const int result = transposed(stored, order);
    graph_.source = source;
    return result;
}

int Layout::beforeWidening(int tensor, int narrow) {
    model::Operator widening = graph_.producerOf(tensor);
    widening.inputs.front() = narrow;
    const int source = std::exchange(graph_.source, graph_.sourceOf(tensor));
    const int result = plain_(widening, graph_.shapeOf(narrow), TensorType::Int32);
    graph_.source = source;
    return result;
}

int Layout::transposed(int tensor, const Order& order) {
    const Shape from = graph_.shapeOf(tensor);
    const Shape shape = permuted(from, order);
    const TensorType type = graph_.at(tensor).type;
    Order moved = order;
    std::erase_if(moved, [&](int axis) { return from[axis] == 1; });
    if (graph_.kindOf(tensor) == Tosa::Transpose) {
        return transposed(graph_.producerOf(tensor).inputs.front(), permuted(orderOf(tensor), order));
    }
    if (graph_.wideningOf(tensor)) {
        return beforeWidening(tensor, transposed(graph_.narrowOf(tensor), order));
    }
    // A window can do a PAD that comes right before it.
    if (graph_.kindOf(tensor) == Tosa::Pad && graph_.kindOf(graph_.producerOf(tensor).inputs.front()) != Tosa::Pad) {
        model::Operator pad = graph_.producerOf(tensor);
        pad.inputs[0] = transposed(pad.inputs[0], order);
        pad.inputs[1] = graph_.sizes(permuted(graph_.numbersOf(pad.inputs[1]), order, 2));
        const int source = std::exchange(graph_.source, graph_.sourceOf(tensor));
        const int result = graph_.add(pad, shape, type);
        graph_.source = source;
        return result;
    }
    if (std::ranges::is_sorted(moved)) {
        return reshaped(tensor, shape);
    }
    transposedOnce_.insert(tensor);
    return graph_.add(operatorOf(Tosa::Transpose, {tensor}, {{"perms", order}}), shape, type);
}

int Layout::reshaped(int tensor, const Shape& shape) {
    if (graph_.shapeOf(tensor) == shape) {
        return tensor;
    }
    if (graph_.wideningOf(tensor)) {
        return beforeWidening(tensor, reshaped(graph_.narrowOf(tensor), shape));
    }
    if (graph_.kindOf(tensor) == Tosa::Reshape) {
        return reshaped(graph_.producerOf(tensor).inputs.front(), shape);
    }
    if (const auto stored =
            graph_.kindOf(tensor) == Tosa::Transpose ? reshapedInStoredOrder(tensor, shape) : std::nullopt) {
        return *stored;
    }
    return graph_.add(operatorOf(Tosa::Reshape, {tensor, graph_.sizes({shape.begin(), shape.end()})}), shape,
                      graph_.at(tensor).type);
}

// Of a TRANSPOSE's result. Nothing if no order of the new axes is nearer to the stored one.
std::optional<int> Layout::reshapedInStoredOrder(int tensor, const Shape& shape) {
    const int stored = graph_.producerOf(tensor).inputs.front();
    const Shape storedShape = graph_.shapeOf(stored);
    const Array view =
        Array::dense(kNone, {storedShape.begin(), storedShape.end()}, ElementType::Int8).permuted(orderOf(tensor));
    Numbers strides;
    if (const std::optional<Array> same = view.reshaped({shape.begin(), shape.end()})) {
        std::ranges::transform(same->axes, std::back_inserter(strides), &Axis::strideBytes);
        const Order order = byStride(shape, strides);
        return transposed(reshaped(stored, permuted(shape, order)), inverseOf(order));
    }
    // Axes that are not adjacent are merged, as in a shuffle of channels. The copy then keeps its groups in their
    // order.
    std::vector<Order> groups(shape.size());
    int next = 0;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        int64_t size = 1;
        strides.push_back(INT64_MAX);
        for (; next < view.rank() && (size < shape[axis] || view.size(next) == 1); ++next) {
            size *= view.size(next);
            strides.back() =
                view.size(next) > 1 ? std::min(strides.back(), view.axis(next).strideBytes) : strides.back();
            groups[axis].push_back(next);
        }
        if (size != shape[axis]) {
            return std::nullopt;
        }
    }
    const Order order = byStride(shape, strides);
    if (std::ranges::is_sorted(order)) {
        return std::nullopt;
    }
    Order axes;
    for (const int group : order) {
        axes.insert(axes.end(), groups[group].begin(), groups[group].end());
    }
    return transposed(reshaped(transposed(tensor, axes), permuted(shape, order)), inverseOf(order));
}

} // namespace carina::compile::front::tosa
