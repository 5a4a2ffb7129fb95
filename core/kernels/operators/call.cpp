#include "kernels/operators/call.h"

#include "base/diagnostic.h"
#include "kernels/scaling.h"
#include "model/values.h"

#include <cmath>

namespace carina::kernels {
namespace {

// With no empty dimension, no product of some of the dimensions is larger than the whole.
const Tensor& checked(const Tensor* tensor) {
    requireShapes(tensor != nullptr);
    requireModestSize(tensor->elementCount() > 0 && tensor->elementCount() <= kMaxElements);
    return *tensor;
}

bool isPacked(TensorType type) {
    return model::isInteger(type) && model::elementBytes(type) == 0;
}

} // namespace

void requireTypes(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("no reference kernel takes these types or this quantization"));
    }
}

void requireShapes(bool condition) {
    if (!condition) {
        fail(kInconsistent, phrase("its operands are missing or do not fit together"));
    }
}

void requireOptions(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("no reference kernel takes these options"));
    }
}

void requireIndices(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("an index or a divisor is out of range"));
    }
}

void requireModestSize(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("an operand is empty, or too large for the kernels here"));
    }
}

void failWithoutValues() {
    fail("no-kernel", phrase("the values of an operand are not known"));
}

Call::Call(const model::Subgraph& subgraph, const model::Operator& op, std::span<const Bytes> inputs)
    : subgraph(subgraph), op(op), inputs_(inputs) {
    result_.outputs.resize(op.outputs.size());
}

bool Call::isKnown(size_t position) const {
    return (position < inputs_.size() && !inputs_[position].empty()) || model::countElements(shape(position)) == 0 ||
           subgraph.input(op, position)->isConstant();
}

const model::Shape& Call::shape(size_t position) const {
    requireShapes(has(position) && model::countElements(subgraph.input(op, position)->shape).has_value());
    return subgraph.input(op, position)->shape;
}

const Tensor& Call::input(size_t position) const {
    return checked(subgraph.input(op, position));
}

const Tensor& Call::output(size_t position) const {
    return checked(subgraph.output(op, position));
}

bool Call::isEmptyOutput(size_t position) const {
    const Tensor* tensor = subgraph.output(op, position);
    return tensor != nullptr && model::countElements(tensor->shape) == 0;
}

Bytes Call::data(size_t position) const {
    const Tensor& tensor = input(position);
    if (!isKnown(position)) {
        failWithoutValues();
    }
    const bool given = position < inputs_.size() && !inputs_[position].empty();
    if (!given && (tensor.sparsity || isPacked(tensor.type))) {
        requireShapes(model::hasNumericValues(tensor));
        return isPacked(tensor.type) ? narrow(model::integerValues(tensor), TensorType::Int8)
                                     : model::denseData(tensor);
    }
    requireTypes(model::elementBytes(tensor.type) > 0);
    const Bytes& bytes = given ? inputs_[position] : tensor.data;
    const auto sizeBytes = static_cast<size_t>(tensor.sizeBytes());
    requireShapes(bytes.size() >= sizeBytes);
    return bytes.slice(0, sizeBytes);
}

Integers Call::integers(size_t position) const {
    if (model::countElements(shape(position)) == 0) {
        return {};
    }
    const TensorType type = input(position).type;
    requireTypes(holdsIntegers(type) || isPacked(type));
    return widen(data(position), isPacked(type) ? TensorType::Int8 : type);
}

Integers Call::indices(size_t position, size_t count) const {
    Integers values = integers(position);
    requireShapes(values.size() == count);
    for (int64_t& value : values) {
        value = clampTo(value, {INT32_MIN, INT32_MAX});
    }
    return values;
}

int64_t Call::scalar(size_t position) const {
    requireShapes(input(position).elementCount() == 1);
    return integers(position).front();
}

Reals Call::reals(size_t position) const {
    requireTypes(input(position).type == TensorType::Float32);
    return data(position).elements<float>();
}

IntegerRange Call::outputRange() const {
    const std::optional<IntegerRange> range = activationRange(op.options.activation(), output());
    requireOptions(range.has_value());
    return *range;
}

void Call::put(Bytes data, size_t position) {
    requireShapes(static_cast<int64_t>(data.size()) == output(position).sizeBytes());
    result_.outputs[position] = std::move(data);
}

void Call::put(const Integers& values) {
    requireTypes(holdsIntegers(output().type));
    put(narrow(values, output().type));
}

void Call::put(const Reals& values) {
    requireTypes(output().type == TensorType::Float32);
    put(Bytes::copyOf(values));
}

void Call::putActivated(Reals values) {
    using model::Activation;
    const Activation activation = op.options.activation();
    requireOptions(activation >= Activation::None && activation <= Activation::Relu6);
    if (activation != Activation::None) {
        const float lowest = activation == Activation::ReluN1To1 ? -1.0F : 0.0F;
        const float highest = activation == Activation::Relu6       ? 6.0F
                              : activation == Activation::ReluN1To1 ? 1.0F
                                                                    : INFINITY;
        for (float& value : values) {
            value = std::clamp(value, lowest, highest);
        }
    }
    put(values);
}

void Call::putState(size_t position, const Integers& values) {
    result_.states.emplace_back(static_cast<int>(position), narrow(values, input(position).type));
}

Evaluation Call::finish() {
    for (size_t position = 0; position < result_.outputs.size(); ++position) {
        requireShapes(!result_.outputs[position].empty() || isEmptyOutput(position));
    }
    return std::move(result_);
}

bool isFixedPoint(const Tensor& tensor) {
    return isFixedPointOrZero(tensor) && scaleOf(tensor) > 0;
}

bool isFixedPointOrZero(const Tensor& tensor) {
    const bool narrowType =
        tensor.type == TensorType::Int8 || tensor.type == TensorType::UInt8 || tensor.type == TensorType::Int16;
    return narrowType && tensor.quantization.scale.size() == 1 && scaleOf(tensor) >= 0 &&
           std::isfinite(scaleOf(tensor));
}

size_t resolveAxis(int64_t axis, size_t rank) {
    const auto count = static_cast<int64_t>(rank);
    requireShapes(axis >= -count && axis < count);
    return static_cast<size_t>(axis < 0 ? axis + count : axis);
}

int64_t product(const model::Shape& shape, size_t first, size_t last) {
    int64_t count = 1;
    for (size_t axis = first; axis < last; ++axis) {
        count *= shape[axis];
    }
    return count;
}

} // namespace carina::kernels
