#include "compile/rewrite/graph_rewrites.h"
#include "model/values.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

using model::OpCode;

// Empty unless the operand is a constant of `count` integers.
std::vector<int32_t> constantOperand(const model::Subgraph& subgraph, const model::Operator& op, size_t position,
                                     int64_t count) {
    const model::Tensor* tensor = subgraph.input(op, position);
    if (tensor == nullptr || tensor->type != model::TensorType::Int32 || tensor->elementCount() != count ||
        !model::hasNumericValues(*tensor)) {
        return {};
    }
    const std::vector<int64_t> values = model::integerValues(*tensor);
    return {values.begin(), values.end()};
}

int addIntegers(model::Subgraph& subgraph, const model::Shape& shape, const std::vector<int32_t>& values) {
    return subgraph.addTensor({.type = model::TensorType::Int32, .shape = shape, .data = model::Bytes::copyOf(values)});
}

void replaceOperator(model::Operator& op, OpCode code, std::vector<int> inputs) {
    op = {.code = code, .inputs = std::move(inputs), .outputs = op.outputs, .options = model::Options::of(code)};
}

bool isPlainConvolution(const model::Operator& op) {
    const auto isOne = [&](std::string_view field) { return op.options.integer(field) == 1; };
    return (op.code == OpCode::Conv2D || op.code == OpCode::DepthwiseConv2D) &&
           op.options.padding() == model::Padding::Valid && isOne("stride_w") && isOne("stride_h") &&
           isOne("dilation_w_factor") && isOne("dilation_h_factor");
}

void restoreDilation(model::Subgraph& subgraph, model::Operator& spread, model::Operator& convolution,
                     model::Operator& collect) {
    const std::vector<int32_t> block = constantOperand(subgraph, spread, 1, 2);
    const std::vector<int32_t> pads = constantOperand(subgraph, spread, 2, 4);
    const std::vector<int32_t> crops = constantOperand(subgraph, collect, 2, 4);
    const model::Tensor& source = subgraph.tensor(spread.inputs[0]);
    if (block.empty() || pads.empty() || crops.empty() || block != constantOperand(subgraph, collect, 1, 2) ||
        source.rank() != 4 || !source.isQuantized() || source.hasDynamicShape() ||
        source.quantization != subgraph.tensor(spread.outputs[0]).quantization) {
        return;
    }
    const int32_t batch = source.shape[0];
    for (const int index : {spread.outputs[0], convolution.outputs[0]}) {
        model::Tensor& tensor = subgraph.tensor(index);
        tensor.shape = {batch, tensor.dimension(1) * block[0], tensor.dimension(2) * block[1], tensor.dimension(3)};
        tensor.shapeSignature.clear();
    }
    convolution.options.set("dilation_h_factor", block[0]).set("dilation_w_factor", block[1]);
    const int paddings = addIntegers(subgraph, {4, 2}, {0, 0, pads[0], pads[1], pads[2], pads[3], 0, 0});
    const int begin = addIntegers(subgraph, {4}, {0, crops[0], crops[2], 0});
    const int size = addIntegers(subgraph, {4}, model::Shape(subgraph.tensor(collect.outputs[0]).shape));
    replaceOperator(spread, OpCode::Pad, {spread.inputs[0], paddings});
    replaceOperator(collect, OpCode::Slice, {collect.inputs[0], begin, size});
}

} // namespace

void restoreDilations(model::Subgraph& subgraph, const std::vector<Fate>& fates) {
    const auto spreads = [](const model::Operator& op) { return op.code == OpCode::SpaceToBatchNd; };
    if (std::none_of(subgraph.operators.begin(), subgraph.operators.end(), spreads)) {
        return;
    }
    model::Connections links = model::connections(subgraph);
    for (const int output : subgraph.outputs) {
        links.consumers[output].clear();
    }
    const auto follower = [&](int op) {
        const int tensor = subgraph.op(op).outputs[0];
        const std::vector<int>& readers = links.consumers[tensor];
        const bool isOnlyOne = readers.size() == 1 && fates[readers[0]].kind == Fate::Kind::Lowered &&
                               subgraph.op(readers[0]).input(0) == tensor;
        return isOnlyOne ? readers[0] : model::kAbsent;
    };
    for (int first = 0; first < subgraph.operatorCount(); ++first) {
        if (!spreads(subgraph.op(first)) || fates[first].kind != Fate::Kind::Lowered) {
            continue;
        }
        const int second = follower(first);
        if (second == model::kAbsent || !isPlainConvolution(subgraph.op(second))) {
            continue;
        }
        const int third = follower(second);
        if (third != model::kAbsent && subgraph.op(third).code == OpCode::BatchToSpaceNd) {
            restoreDilation(subgraph, subgraph.op(first), subgraph.op(second), subgraph.op(third));
        }
    }
}

} // namespace carina::compile::lowering
