#include "kernels/operators/call.h"

#include "base/diagnostic.h"
#include "kernels/scaling.h"
#include "model/values.h"

#include <cmath>

namespace carina::kernels {
namespace {

// With no empty dimension, no product of some of the dimensions is larger than the whole.
const Tensor& checked(const Tensor* tensor) {
    requireShapes(tensor != nullptr && tensor->elementCount() > 0 && tensor->elementCount() <= kMaxElements);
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
        fail("no-kernel", phrase("its operands are missing, too large, or not of the shapes that the file states"));
    }
}

void requireOptions(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("no reference kernel takes these options"));
    }
}

void requireIndices(bool condition) {
    if (!condition) {
        fail("no-kernel", phrase("an axis, an index or a divisor is out of range"));
    }
}

Call::Call(const model::Subgraph& subgraph, const model::Operator& op, std::span<const model::Bytes> inputs)
    : subgraph(subgraph), op(op), inputs_(inputs) {
    result_.outputs.resize(op.outputs.size());
}

const Tensor& Call::input(size_t position) const {
    return checked(subgraph.input(op, position));
}

const Tensor& Call::output(size_t position) const {
    return checked(subgraph.output(op, position));
}

model::Bytes Call::data(size_t position) const {
    const Tensor& tensor = input(position);
    const bool given = position < inputs_.size() && !inputs_[position].empty();
    if (!given && (tensor.sparsity || isPacked(tensor.type))) {
        requireShapes(model::hasNumericValues(tensor));
        return isPacked(tensor.type) ? narrow(model::integerValues(tensor), TensorType::Int8)
                                     : model::denseData(tensor);
    }
    requireTypes(model::elementBytes(tensor.type) > 0);
    const model::Bytes& bytes = given ? inputs_[position] : tensor.data;
    const auto sizeBytes = static_cast<size_t>(tensor.sizeBytes());
    requireShapes(bytes.size() >= sizeBytes);
    return bytes.slice(0, sizeBytes);
}

Integers Call::integers(size_t position) const {
    const TensorType type = input(position).type;
    requireTypes(holdsIntegers(type) || isPacked(type));
    return widen(data(position), isPacked(type) ? TensorType::Int8 : type);
}

int64_t Call::scalar(size_t position) const {
    requireShapes(input(position).elementCount() == 1);
    return integers(position).front();
}

Reals Call::reals(size_t position) const {
    requireTypes(input(position).type == TensorType::Float32);
    return data(position).elements<float>();
}

model::IntegerRange Call::outputRange() const {
    const std::optional<model::IntegerRange> range = activationRange(op.options.activation(), output());
    requireOptions(range.has_value());
    return *range;
}

void Call::put(model::Bytes data, size_t position) {
    requireShapes(static_cast<int64_t>(data.size()) == output(position).sizeBytes());
    result_.outputs[position] = std::move(data);
}

void Call::put(const Integers& values) {
    requireTypes(holdsIntegers(output().type));
    put(narrow(values, output().type));
}

void Call::put(const Reals& values) {
    requireTypes(output().type == TensorType::Float32);
    put(model::Bytes::copyOf(values));
}

void Call::putState(size_t position, const Integers& values) {
    result_.states.emplace_back(static_cast<int>(position), narrow(values, input(position).type));
}

Evaluation Call::finish() {
    requireShapes(std::ranges::none_of(result_.outputs, &model::Bytes::empty));
    return std::move(result_);
}

bool isFixedPoint(const Tensor& tensor) {
    const bool narrowType =
        tensor.type == TensorType::Int8 || tensor.type == TensorType::UInt8 || tensor.type == TensorType::Int16;
    return narrowType && tensor.quantization.scale.size() == 1 && scaleOf(tensor) > 0 && std::isfinite(scaleOf(tensor));
}

size_t resolveAxis(int64_t axis, int rank) {
    requireIndices(axis >= -rank && axis < rank);
    return static_cast<size_t>(axis < 0 ? axis + rank : axis);
}

int64_t product(const model::Shape& shape, size_t first, size_t last) {
    int64_t count = 1;
    for (size_t axis = first; axis < last; ++axis) {
        count *= shape[axis];
    }
    return count;
}

} // namespace carina::kernels
