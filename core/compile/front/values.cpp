#include "compile/front/values.h"

#include "compile/primitive/refusal.h"
#include "model/values.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using model::OpCode;

// An INT64 is two words. Of other types that the NPU cannot read only the buffer matters.
Array arrayOver(int buffer, const model::Tensor& tensor) {
    Sizes sizes = sizesOf(tensor);
    if (tensor.type == model::TensorType::Int64) {
        sizes.push_back(2);
    }
    return Array::dense(buffer, sizes, elementTypeOf(tensor.type).value_or(ElementType::Int32));
}

bool hasFixedSize(const model::Tensor& tensor) {
    return !tensor.hasDynamicShape() && model::storageBytes(tensor.type, tensor.elementCount()).value_or(0) > 0;
}

bool canBePlanned(const model::Tensor& tensor) {
    return elementTypeOf(tensor.type) && hasFixedSize(tensor) && !tensor.isConstant() && !tensor.isVariable;
}

} // namespace

Values::Values(Builder& builder, const model::Subgraph& subgraph, int subgraphIndex, const std::vector<Fate>& fates)
    : builder_(builder), subgraph_(subgraph), subgraphIndex_(subgraphIndex), homes_(subgraph.tensors.size(), kNone),
      values_(subgraph.tensors.size()), plans_(subgraph.tensors.size()), readerCounts_(subgraph.tensors.size()) {
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        for (const int input : fates[op].inputs(subgraph.op(op))) {
            ++readerCounts_[input];
        }
        // State that an operator writes as its output is shared, too.
        for (const int output : subgraph.op(op).outputs) {
            if (output != model::kAbsent && subgraph.tensor(output).isVariable) {
                ++readerCounts_[output];
            }
        }
    }
    for (const int output : subgraph.outputs) {
        ++readerCounts_[output];
    }
}

void Values::planJoins(const std::vector<Fate>& fates) {
    std::vector<int> producers(subgraph_.tensors.size(), kNone);
    int64_t largestBytes = 0;
    for (int op = 0; op < subgraph_.operatorCount(); ++op) {
        for (const int output : subgraph_.op(op).outputs) {
            if (output != model::kAbsent) {
                producers[output] = op;
                largestBytes = std::max(largestBytes, subgraph_.tensor(output).sizeBytes());
            }
        }
    }
    for (int index = subgraph_.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = subgraph_.op(index);
        if (fates[index].kind == Fate::Kind::Table) {
            planInput(fates[index].tableInput, op.outputs[0], true);
        } else if (fates[index].kind != Fate::Kind::Lowered) {
            continue;
        } else if (op.code == OpCode::Concatenation || op.code == OpCode::Pack) {
            planParts(index, producers, largestBytes);
        } else if (op.code == OpCode::Reshape || op.code == OpCode::Squeeze || op.code == OpCode::ExpandDims) {
            planInput(op.inputs[0], op.outputs[0], false);
        }
    }
}

void Values::planInput(int input, int output, bool overwrites) {
    const Plan& result = plans_[output];
    const model::Tensor& tensor = subgraph_.tensor(input);
    const bool isOverwritten = overwrites || result.isOverwritten;
    if (!result.place || plans_[input].place || !canBePlanned(tensor) || (isOverwritten && readerCount(input) > 1) ||
        tensor.elementCount() != result.place->elementCount() ||
        model::elementBytes(tensor.type) != result.place->elementBytes()) {
        return;
    }
    const std::optional<Array> place = result.place->reshaped(sizesOf(tensor));
    if (place && place->hasAdjacentChannels()) {
        plans_[input] = {place->as(*elementTypeOf(tensor.type)), isOverwritten};
    }
}

void Values::planParts(int op, const std::vector<int>& producers, int64_t largestBytes) {
    // A part that is written early keeps the whole result alive, unless it has rows of its own.
    constexpr int kNearOperators = 12;
    constexpr int kSmallShare = 8;
    const model::Operator& join = subgraph_.op(op);
    const model::Tensor& result = subgraph_.tensor(join.outputs[0]);
    const int given = join.options.int32("axis");
    const int axis = given < 0 ? given + result.rank() : given;
    if (!canBePlanned(result) || axis < 0 || axis >= result.rank()) {
        return;
    }
    const Array whole = placeFor(join.outputs[0]);
    const bool isOverwritten = plans_[join.outputs[0]].isOverwritten;
    plans_[join.outputs[0]].place = whole;
    const bool isCheapToKeep = whole.slice(axis, 0, 1).isDense() || result.sizeBytes() * kSmallShare <= largestBytes;
    int64_t end = 0;
    for (const int input : join.inputs) {
        const model::Tensor& part = subgraph_.tensor(input);
        const int64_t length = join.code == OpCode::Pack ? 1 : part.dimension(axis);
        end += length;
        if (!canBePlanned(part) || part.type != result.type || part.quantization != result.quantization ||
            end > whole.size(axis) || plans_[input].place || (isOverwritten && readerCount(input) > 1) ||
            (!isCheapToKeep && op - producers[input] > kNearOperators)) {
            continue;
        }
        const Array place =
            join.code == OpCode::Pack ? whole.at(axis, end - 1) : whole.slice(axis, end - length, length);
        if (place.sizes() == sizesOf(part) && place.hasAdjacentChannels()) {
            plans_[input] = {place, isOverwritten};
        }
    }
}

Value& Values::of(int tensor) {
    Value& value = values_[tensor];
    if (value.array.buffer != kNone) {
        return value;
    }
    const model::Tensor& source = subgraph_.tensor(tensor);
    if (!model::hasNumericValues(source)) {
        refuse(Rule::DynamicShape, model::shapeText(source));
    }
    const Bytes data = model::denseData(source);
    const Buffer constant{
        static_cast<int64_t>(data.size()), data, false, {.subgraph = subgraphIndex_, .tensor = tensor}};
    value.array = arrayOver(builder_.addBuffer(constant), source);
    return value;
}

Array Values::allocate(int tensor, bool isState) {
    const model::Tensor& source = subgraph_.tensor(tensor);
    Array array = arrayOver(kNone, source);
    const int buffer = array.buffer = builder_.addBuffer({.sizeBytes = source.sizeBytes(),
                                                          .isState = isState,
                                                          .origin = {.subgraph = subgraphIndex_, .tensor = tensor},
                                                          .type = array.type,
                                                          .shape = array.sizes()});
    if (source.rank() == 4 && array.size(1) > 1) {
        builder_.suggestRows(buffer, array.axis(1).strideBytes);
    }
    return array;
}

Array Values::placeFor(int tensor) {
    return plans_[tensor].place ? *plans_[tensor].place : allocate(tensor);
}

void Values::giveHome(int tensor) {
    const model::Tensor& source = subgraph_.tensor(tensor);
    if (homes_[tensor] != kNone || !hasFixedSize(source) || (source.isConstant() && !source.isVariable)) {
        return;
    }
    values_[tensor] = {allocate(tensor, source.isVariable)};
    settle(tensor, values_[tensor].array.buffer);
}

void Values::bringHome(int tensor) {
    const model::Tensor& source = subgraph_.tensor(tensor);
    Array array = values_[tensor].array;
    if (homes_[tensor] != kNone || source.isConstant() || array.buffer == kNone) {
        return;
    }
    const Buffer& buffer = builder_.buffer(array.buffer);
    const bool isTaken = buffer.homeOf != kNone;
    if (isTaken || !buffer.constant.empty() || !array.isDense() || buffer.sizeBytes != source.sizeBytes()) {
        array = allocate(tensor);
        builder_.emit(Copy{array, values_[tensor].array});
    }
    settle(tensor, array.buffer);
}

void Values::settle(int tensor, int buffer) {
    const Array array = arrayOver(buffer, subgraph_.tensor(tensor));
    Buffer& home = builder_.buffer(buffer);
    home.origin = {.subgraph = subgraphIndex_, .tensor = tensor};
    home.type = array.type;
    home.shape = array.sizes();
    home.homeOf = tensor;
    homes_[tensor] = buffer;
}

} // namespace carina::compile::front
