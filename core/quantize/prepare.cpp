#include "quantize/prepare.h"
#include "analysis/consistency.h"
#include "base/diagnostic.h"
#include "kernels/evaluate.h"
#include "kernels/layer_inputs.h"
#include "model/open_inputs.h"
#include "model/values.h"
#include "quantize/rules.h"

#include <algorithm>
#include <map>

namespace carina::quantize {
namespace {

using kernels::Reals;
using model::Activation;
using model::OpCode;

int addConstant(model::Subgraph& graph, std::string name, model::Shape shape, const Reals& values) {
    return graph.addTensor({.name = std::move(name), .shape = std::move(shape), .data = Bytes::copyOf(values)});
}

void become(model::Operator& op, OpCode code, std::vector<int> inputs) {
    const Activation activation = op.options.activation();
    op = {.code = code, .inputs = std::move(inputs), .outputs = op.outputs, .options = model::Options::of(code)};
    if (activation != Activation::None) {
        op.options.set("fused_activation_function", activation);
    }
}

bool poolsWholeMap(const model::Subgraph& graph, const model::Operator& op) {
    return op.code == OpCode::AveragePool2D && op.options.activation() == Activation::None &&
           op.options.padding() == model::Padding::Valid &&
           op.options.int32("filter_height") == graph.input(op, 0)->dimension(1) &&
           op.options.int32("filter_width") == graph.input(op, 0)->dimension(2);
}

void replaceOperator(model::Subgraph& graph, model::Operator& op) {
    if (op.outputs.empty() || !isActivation(graph, op.outputs[0]) || !isActivation(graph, op.input(0))) {
        return;
    }
    const std::string name = graph.output(op)->name;
    if (op.code == OpCode::Square) {
        become(op, OpCode::Mul, {op.inputs[0], op.inputs[0]});
    } else if (op.code == OpCode::Neg) {
        become(op, OpCode::Mul, {op.inputs[0], addConstant(graph, name + "/factor", {1}, {-1})});
    } else if (op.code == OpCode::Div && graph.input(op, 1)->isConstant()) {
        Reals factors = graph.input(op, 1)->data.elements<float>();
        std::ranges::transform(factors, factors.begin(), [](float divisor) { return 1 / divisor; });
        become(op, OpCode::Mul,
               {op.inputs[0], addConstant(graph, name + "/factor", graph.input(op, 1)->shape, factors)});
    } else if (poolsWholeMap(graph, op)) {
        // Averages are much smaller than the largest pixel, and only MEAN gives them a scale of their own.
        const int axes = graph.addTensor({.name = name + "/axes",
                                          .type = model::TensorType::Int32,
                                          .shape = {2},
                                          .data = Bytes::copyOf(std::vector<int32_t>{1, 2})});
        become(op, OpCode::Mean, {op.inputs[0], axes});
        op.options.set("keep_dims", true);
    }
}

// Else half of a tensor's range would go to values that the activation drops.
void fuseActivations(model::Subgraph& graph) {
    const std::map<OpCode, Activation> fusable{{OpCode::Relu, Activation::Relu},
                                               {OpCode::Relu6, Activation::Relu6},
                                               {OpCode::ReluN1To1, Activation::ReluN1To1}};
    const model::Connections links = model::connections(graph);
    for (model::Operator& op : graph.operators) {
        const bool canFuse = (kernels::isLayer(op.code) && op.code != OpCode::TransposeConv) ||
                             op.code == OpCode::Add || op.code == OpCode::Sub || op.code == OpCode::Mul;
        const model::Operator* reader = canFuse ? soleReader(graph, links, op.outputs[0]) : nullptr;
        if (reader != nullptr && fusable.contains(reader->code) && op.options.has("fused_activation_function") &&
            op.options.activation() == Activation::None) {
            op.options.set("fused_activation_function", fusable.at(reader->code));
            op.outputs = std::exchange(graph.op(links.consumers[op.outputs[0]][0]).outputs, {});
        }
    }
    std::erase_if(graph.operators, [](const model::Operator& op) { return op.outputs.empty(); });
}

void separateBiases(model::Subgraph& graph) {
    std::map<std::pair<const uint8_t*, model::Shape>, int> weightsAt;
    for (model::Operator& op : graph.operators) {
        if (ruleOf(graph, op) == Rule::Layer) {
            const model::Tensor& weights = *graph.input(op, 1);
            op.inputs[1] = weightsAt.try_emplace({weights.data.data(), weights.shape}, op.inputs[1]).first->second;
            const size_t position = kernels::biasPosition(op);
            const int channels = graph.output(op)->dimension(-1);
            const model::Tensor* bias = graph.input(op, position);
            const int own = bias != nullptr
                                ? addConstant(graph, bias->name, {channels}, bias->data.elements<float>())
                                : addConstant(graph, graph.output(op)->name + "/bias", {channels}, Reals(channels));
            op.inputs.resize(position + 1);
            op.inputs[position] = own;
        }
    }
}

void requirePlainGraph(const model::Model& model) {
    analysis::requireConsistent(model);
    model::requireSizedInputs(model);
    const model::Subgraph& main = model.subgraph(0);
    const bool hasState = std::ranges::any_of(main.tensors, [](const model::Tensor& tensor) {
        return tensor.isVariable || tensor.type == model::TensorType::Resource;
    });
    if (model.subgraphCount() > 1 || hasState) {
        fail(
            "cannot-quantize",
            phrase("The model has state, control flow or several signatures, and Carina calibrates only plain graphs."),
            phrase("Export one signature, with its loops unrolled and its state as inputs and outputs."));
    }
}

} // namespace

model::Subgraph folded(const model::Model& model) {
    requirePlainGraph(model);
    model::Subgraph graph = model.subgraph(0);
    for (const model::Operator& op : graph.operators) {
        const auto isKnown = [&](int input) { return input == model::kAbsent || graph.tensor(input).isConstant(); };
        if (kernels::readsOnlyShape(op.code) || std::ranges::all_of(op.inputs, isKnown)) {
            const std::vector<Bytes> results = kernels::fold(graph, op).value_or(std::vector<Bytes>());
            for (size_t output = 0; output < results.size(); ++output) {
                graph.tensor(op.outputs[output]).data = results[output];
            }
        }
    }
    return graph;
}

model::Subgraph prepared(const model::Model& model) {
    model::Subgraph graph = folded(model);
    std::erase_if(graph.operators,
                  [&](const model::Operator& op) { return op.outputs.empty() || graph.output(op)->isConstant(); });
    for (model::Tensor& tensor : graph.tensors) {
        tensor.shapeSignature.clear();
        // Weights that are stored as int8 for a float layer are quantized afresh.
        if (tensor.isConstant() && tensor.isQuantized() && tensor.type == model::TensorType::Int8) {
            const std::vector<double> reals = model::realValues(graph, tensor);
            tensor = {
                .name = tensor.name, .shape = tensor.shape, .data = Bytes::copyOf(Reals(reals.begin(), reals.end()))};
        }
        tensor.externalBuffer = 0;
    }
    for (model::Operator& op : graph.operators) {
        replaceOperator(graph, op);
    }
    fuseActivations(graph);
    separateBiases(graph);
    return graph;
}

} // namespace carina::quantize
