#include "analysis/shapes/tracker.h"

#include "analysis/operands.h"
#include "analysis/shapes/rules.h"
#include "kernels/evaluate.h"
#include "model/model_limits.h"
#include "model/operator_table.h"

namespace carina::analysis::shapes {
namespace {

using namespace model;

// Far more than any shape arithmetic needs, and small enough that the cost follows the number of operators.
constexpr std::int64_t kMaxComputedElements = 4 * kMaxRank;

bool hasUsableShape(const Tensor& tensor) {
    return !tensor.hasDynamicShape() && storageBytes(TensorType::Int8, countElements(tensor.shape).value_or(-1));
}

Shape narrowed(const Site& site, const Numbers& lengths) {
    if (std::ssize(lengths) > kMaxRank ||
        std::ranges::any_of(lengths, [](auto length) { return length > INT32_MAX; })) {
        mismatch(phrase("The output of {0} would have a shape that is too large.", site.label()));
    }
    Shape shape(lengths.size());
    std::ranges::transform(lengths, shape.begin(), [](auto length) { return static_cast<std::int32_t>(length); });
    return shape;
}

} // namespace

Derived Tracker::derive(int op) const {
    const Site site(graph_, op, computed_);
    const auto isUsable = [&](int index) { return index == kAbsent || hasUsableShape(graph_.tensor(index)); };
    if (site.op.outputs.empty() || !std::ranges::all_of(site.op.inputs, isUsable)) {
        return {};
    }
    try {
        for (const auto family : {layerShapes, layoutShapes, arithmeticShapes}) {
            if (const Outputs outputs = family(site); outputs.size() >= site.op.outputs.size()) {
                Derived derived;
                for (const Numbers& lengths : std::span(outputs).first(site.op.outputs.size())) {
                    derived.shapes.push_back(narrowed(site, lengths));
                }
                return derived;
            }
        }
        return {.hasRule = false};
    } catch (const SizedByData&) {
        return {};
    } catch (const Failure& failure) {
        return {.fault = failure.diagnostic()};
    }
}

void Tracker::evaluate(int op) {
    const Operator& current = graph_.op(op);
    const bool readsOnlyShape = isOneOf(current.code, {OpCode::Shape, OpCode::Rank, OpCode::ZerosLike});
    const auto isSmall = [&](int index) {
        const Tensor& tensor = graph_.tensor(index);
        return hasUsableShape(tensor) && tensor.elementCount() <= kMaxComputedElements && !tensor.isVariable;
    };
    const auto isKnown = [&](int index) {
        if (index == kAbsent) {
            return true;
        }
        const Tensor& tensor = graph_.tensor(index);
        return readsOnlyShape
                   ? hasUsableShape(tensor)
                   : (tensor.isConstant() || !computed_[index].empty() || tensor.elementCount() == 0) && isSmall(index);
    };
    if (current.inputs.empty() || !std::ranges::all_of(current.inputs, isKnown) ||
        !std::ranges::all_of(current.outputs, isSmall)) {
        return;
    }
    std::vector<Bytes> inputs;
    for (const int index : current.inputs) {
        inputs.push_back(index == kAbsent ? Bytes() : computed_[index]);
    }
    try {
        kernels::Evaluation result = kernels::evaluate(graph_, current, inputs);
        for (std::size_t i = 0; i < current.outputs.size() && !result.undefined; ++i) {
            computed_[current.outputs[i]] = std::move(result.outputs[i]);
        }
    } catch (const Failure&) {
        // With no kernel the values stay unknown, and so do the sizes that depend on them.
    }
}

bool isAcceptable(const Operator& op, const Shape& stated, const Shape& derived) {
    if (stated == derived || (countElements(stated) == 1 && countElements(derived) == 1)) {
        return true;
    }
    if (countElements(stated) != countElements(derived) || stated.empty() || derived.empty()) {
        return false;
    }
    // Early converters kept a dense layer's leading dimensions without saying so.
    if (op.code == OpCode::FullyConnected) {
        return stated.back() == derived.back();
    }
    // Leading dimensions of 1 make no difference to an elementwise kernel, and compilers add and drop them.
    const auto common = static_cast<std::ptrdiff_t>(std::min(stated.size(), derived.size()));
    return isOneOf(operatorInfo(op.code).category,
                   {Category::Elementwise, Category::Activation, Category::Normalization, Category::Quantization}) &&
           std::equal(stated.rbegin(), stated.rbegin() + common, derived.rbegin());
}

} // namespace carina::analysis::shapes
