#include "report/render/model_json.h"
#include "analysis/custom_options.h"
#include "analysis/runtime_support.h"
#include "model/archive.h"
#include "model/operator_table.h"

#include <map>

namespace carina::report {
namespace {

Json integerOption(const model::OptionField& field, int64_t value) {
    if (field.type == model::ScalarType::Bool) {
        return value != 0;
    }
    const std::string_view name = field.enumName(value);
    return name.empty() ? Json(value) : Json(name);
}

Json optionJson(const model::OptionField& field, const model::OptionValue& value) {
    if (const auto* integer = std::get_if<int64_t>(&value)) {
        return integerOption(field, *integer);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return realJson(*real);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* integers = std::get_if<std::vector<int64_t>>(&value)) {
        return listOf(*integers, [&](int64_t element) { return integerOption(field, element); });
    }
    if (const auto* reals = std::get_if<std::vector<double>>(&value)) {
        return listOf(*reals, realJson);
    }
    return nullptr;
}

Json valueJson(const analysis::ValueNode& node) {
    using Kind = analysis::ValueNode::Kind;
    switch (node.kind) {
    case Kind::Null: return nullptr;
    case Kind::List: return listOf(node.children, valueJson);
    case Kind::Map: {
        Json map = object(node.children.size());
        for (const analysis::ValueNode& child : node.children) {
            map[child.name] = valueJson(child);
        }
        return map;
    }
    case Kind::String:
    case Kind::Hex: return node.text;
    default: break;
    }
    Json number = Json::parse(node.text, nullptr, false);
    return number.is_discarded() ? Json(node.text) : number;
}

Json operatorJson(const model::Operator& op, const analysis::Workload& workload) {
    Json json = object(14);
    json["type"] = model::opCodeName(op.code);
    if (op.code == model::OpCode::Custom) {
        json["custom_code"] = op.customCode;
    }
    json["version"] = op.version;
    json["inputs"] = op.inputs;
    json["outputs"] = op.outputs;
    if (!op.intermediates.empty()) {
        json["intermediates"] = op.intermediates;
    }
    const std::span<const model::OptionField> fields = op.options.fields();
    Json& options = json["options"] = object(fields.size());
    for (size_t i = 0; i < fields.size(); ++i) {
        if (!fields[i].deprecated) {
            options[std::string(fields[i].name)] = optionJson(fields[i], op.options.values()[i]);
        }
    }
    if (Json custom = valueJson(analysis::customOptions(op)); !custom.is_null()) {
        json["custom_options"] = std::move(custom);
    }
    if (const Text note = analysis::explainOperator(op); !note.empty()) {
        json["note"] = note.english();
    }
    json["macs"] = workload.macs;
    json["parameters"] = workload.parameters;
    json["constant_bytes"] = workload.constantBytes;
    json["activation_bytes"] = workload.activationBytes;
    return json;
}

Json quantizationJson(const model::Quantization& quantization) {
    Json json = object(6);
    json["scale"] = listOf(quantization.scale, realJson);
    json["zero_point"] = quantization.zeroPoint;
    json["quantized_dimension"] = quantization.axis;
    if (!quantization.min.empty() || !quantization.max.empty()) {
        json["min"] = listOf(quantization.min, realJson);
        json["max"] = listOf(quantization.max, realJson);
    }
    if (const auto& details = quantization.details) {
        json["details"] = {{"kind", spelling(details->kind, {"custom", "blockwise", "multi_axis", "microscaling"})},
                           {"scales", details->scalesTensor},
                           {"zero_points", details->zeroPointsTensor},
                           {"block_size", details->blockSize},
                           {"axes", details->axes}};
    }
    return json;
}

Json tensorJson(const model::Tensor& tensor, const model::Tensor& inferred) {
    Json json = object(10);
    json["name"] = tensor.name;
    json["type"] = model::typeName(tensor.type);
    json["shape"] = tensor.shape;
    if (!tensor.shapeSignature.empty()) {
        json["shape_signature"] = tensor.shapeSignature;
    }
    if (inferred.shape != tensor.shape && !inferred.hasDynamicShape()) {
        json["inferred_shape"] = inferred.shape;
    }
    json["quantization"] = quantizationJson(tensor.quantization);
    json["bytes"] = tensor.sizeBytes();
    json["is_constant"] = tensor.isConstant();
    json["is_variable"] = tensor.isVariable;
    json["is_sparse"] = tensor.sparsity.has_value();
    if (tensor.plannedOffset) {
        json["planned_offset"] = *tensor.plannedOffset;
    }
    return json;
}

Json subgraphJson(const Source& source, int index) {
    const model::Subgraph& subgraph = source.stored->subgraph(index);
    Json json = object(5);
    json["name"] = subgraph.name;
    json["inputs"] = subgraph.inputs;
    json["outputs"] = subgraph.outputs;
    auto workload = source.workload.operators.at(index).begin();
    json["operators"] = listOf(subgraph.operators, [&](const auto& op) { return operatorJson(op, *workload++); });
    auto inferred = source.model->subgraph(index).tensors.begin();
    json["tensors"] = listOf(subgraph.tensors, [&](const auto& tensor) { return tensorJson(tensor, *inferred++); });
    return json;
}

Json signatureJson(const model::Signature& signature) {
    const auto entry = [](const model::SignatureTensor& item) {
        return Json{{"name", item.name}, {"tensor", item.tensor}};
    };
    return {{"key", signature.key},
            {"subgraph", signature.subgraph},
            {"inputs", listOf(signature.inputs, entry)},
            {"outputs", listOf(signature.outputs, entry)}};
}

// One entry for each kind and version of operator in use.
Json runtimeSupportJson(const model::Model& model) {
    std::map<std::pair<std::string, int>, const model::Operator*> kinds;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            kinds.try_emplace({model::operatorName(op), op.version}, &op);
        }
    }
    return listOf(kinds, [](const auto& kind) {
        Json json{{"operator", kind.first.first}, {"version", kind.first.second}};
        for (const analysis::Runtime runtime : analysis::kRuntimes) {
            json[spelling(runtime, {"tflite", "tflite_micro", "one"})] =
                spelling(analysis::runtimeSupport(runtime, *kind.second).support,
                         {"supported", "wrong_version", "needs_flex", "missing", "unresolved"});
        }
        return json;
    });
}

} // namespace

Json modelJson(const Source& source) {
    const model::Model& model = *source.stored;
    Json json = object(14);
    json["format"] = spelling(model.format, {"tflite", "circle", "tosa", "executorch", "raw"});
    json["name"] = source.name;
    json["file_bytes"] = source.file.size();
    json["sha256"] = sha256(source.file);
    json["version"] = model.version;
    json["description"] = model.description;
    json["macs"] = source.workload.total.macs;
    json["parameters"] = source.workload.total.parameters;
    int index = 0;
    json["subgraphs"] = listOf(model.subgraphs, [&](const auto&) { return subgraphJson(source, index++); });
    json["signatures"] = listOf(model.signatures, signatureJson);
    json["metadata"] = listOf(model.metadata, [](const model::Metadata& entry) {
        return Json{{"name", entry.name},
                    {"bytes", entry.data.size()},
                    {"content", valueJson(analysis::metadataContent(entry))}};
    });
    json["attached_files"] = listOf(model::listArchive(model.archive), [](const model::ArchiveMember& member) {
        return Json{{"name", member.name}, {"bytes", member.sizeBytes}};
    });
    json["runtime_support"] = model::isTfliteOrCircle(model.format) ? runtimeSupportJson(model) : Json::array();
    return json;
}

} // namespace carina::report
