#include "model/graph.h"

#include "model/operator_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carina::model {

Quantization Quantization::perTensor(float scale, std::int64_t zeroPoint) {
    Quantization result;
    result.scale = {scale};
    result.zeroPoint = {zeroPoint};
    return result;
}

Quantization Quantization::perChannel(std::vector<float> scales, int axis) {
    Quantization result;
    result.zeroPoint.assign(scales.size(), 0);
    result.scale = std::move(scales);
    result.axis = axis;
    return result;
}

int Tensor::dimension(int axis) const {
    const int index = axis < 0 ? axis + rank() : axis;
    return index >= 0 && index < rank() ? shape[static_cast<std::size_t>(index)] : 1;
}

std::int64_t Tensor::sizeBytes() const {
    return storageBytes(type, elementCount()).value_or(static_cast<std::int64_t>(data.size()));
}

bool Tensor::hasDynamicShape() const {
    return std::ranges::any_of(shapeSignature, [](int length) { return length < 0; });
}

const Tensor* Subgraph::input(const Operator& op, std::size_t position) const {
    const int index = op.input(position);
    return index != kAbsent ? &tensor(index) : nullptr;
}

const Tensor* Subgraph::output(const Operator& op, std::size_t position) const {
    return position < op.outputs.size() ? &tensor(op.outputs[position]) : nullptr;
}

int Subgraph::addTensor(Tensor tensor) {
    tensors.push_back(std::move(tensor));
    return tensorCount() - 1;
}

const Metadata* Model::findMetadata(std::string_view name) const {
    const auto found = std::ranges::find(metadata, name, &Metadata::name);
    return found != metadata.end() ? &*found : nullptr;
}

void Model::setMetadata(std::string_view name, Bytes data) {
    const auto found = std::ranges::find(metadata, name, &Metadata::name);
    if (found != metadata.end()) {
        found->data = std::move(data);
    } else {
        metadata.push_back({std::string(name), std::move(data), {}});
    }
}

Connections connections(const Subgraph& subgraph) {
    Connections result;
    result.producer.assign(subgraph.tensors.size(), kAbsent);
    result.consumers.resize(subgraph.tensors.size());
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        for (const int input : subgraph.op(index).inputs) {
            if (input == kAbsent) {
                continue;
            }
            std::vector<int>& readers = result.consumers[static_cast<std::size_t>(input)];
            if (readers.empty() || readers.back() != index) {
                readers.push_back(index);
            }
        }
        for (const int output : subgraph.op(index).outputs) {
            int& producer = result.producer[static_cast<std::size_t>(output)];
            producer = producer == kAbsent ? index : producer;
        }
    }
    return result;
}

std::vector<SubgraphCall> calledSubgraphs(const Operator& op) {
    std::vector<SubgraphCall> calls;
    for (const OptionField& field : op.options.fields()) {
        if (field.name.ends_with("subgraph_index") || field.name == "subgraph") {
            calls.push_back({field.name, op.options.int32(field.name)});
        } else if (field.name == "branch_subgraph_indices" || field.name == "called_computations") {
            for (const std::int64_t index : op.options.integers(field.name)) {
                calls.push_back({field.name, static_cast<int>(index)});
            }
        }
    }
    return calls;
}

std::string shapeText(const Shape& shape) {
    return shape.empty() ? "scalar" : fmt::to_string(fmt::join(shape, "x"));
}

std::string shapeText(const Tensor& tensor) {
    if (!tensor.hasDynamicShape()) {
        return shapeText(tensor.shape);
    }
    if (tensor.shapeSignature.size() != tensor.shape.size()) {
        return "?";
    }
    std::string text;
    for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
        text += axis > 0 ? "x" : "";
        text += tensor.shapeSignature[axis] < 0 ? "?" : std::to_string(tensor.shape[axis]);
    }
    return text;
}

std::string dump(const Model& model) {
    std::string text;
    for (const Subgraph& subgraph : model.subgraphs) {
        text +=
            fmt::format("subgraph ({}) -> ({})\n", fmt::join(subgraph.inputs, ", "), fmt::join(subgraph.outputs, ", "));
        for (const Operator& op : subgraph.operators) {
            text +=
                fmt::format("  {} = {}({})", fmt::join(op.outputs, ", "), operatorName(op), fmt::join(op.inputs, ", "));
            for (const int output : op.outputs) {
                text +=
                    fmt::format(" {} {}", typeName(subgraph.tensor(output).type), shapeText(subgraph.tensor(output)));
            }
            text += '\n';
        }
    }
    return text;
}

Shape withoutOnes(Shape shape) {
    std::erase(shape, 1);
    return shape;
}

} // namespace carina::model
