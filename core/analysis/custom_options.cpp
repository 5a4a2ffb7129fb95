#include "analysis/custom_options.h"

#include "analysis/runtime_support.h"
#include "analysis/value_tree.h"
#include "model/operator_table.h"

#include <algorithm>
#include <array>

namespace carina::analysis {
namespace {

using namespace model;

constexpr std::string_view kFlexPrefix = "Flex";
constexpr std::string_view kDetection = "TFLite_Detection_PostProcess";

struct EarlyOperator {
    std::string_view name;
    OpCode builtin;
};
constexpr auto kEarlyOperators = std::to_array<EarlyOperator>({
    {"CAST", OpCode::Cast},
    {"DEPTH_TO_SPACE", OpCode::DepthToSpace},
    {"FAKE_QUANT", OpCode::FakeQuant},
    {"ADDN", OpCode::AddN},
    {"NEG", OpCode::Neg},
    {"RSQRT", OpCode::Rsqrt},
});

// The kernel reads a missing key as 0, but for one.
void addDetectionDefaults(ValueNode& options) {
    const auto add = [&](std::string_view name, ValueNode value) {
        if (std::ranges::count(options.children, name, &ValueNode::name) == 0) {
            value.isDefault = true;
            options.children.push_back(named(name, std::move(value)));
        }
    };
    add("detections_per_class", integerLeaf(100));
    add("use_regular_nms", boolLeaf(false));
    for (const char* name : {"max_detections", "max_classes_per_detection", "num_classes"}) {
        add(name, integerLeaf(0));
    }
    for (const char* name : {"nms_score_threshold", "nms_iou_threshold", "y_scale", "x_scale", "h_scale", "w_scale"}) {
        add(name, realLeaf(0));
    }
    std::ranges::stable_sort(options.children, {}, &ValueNode::name);
}

Bytes optionBytes(const Operator& op) {
    for (const char* field : {"composite_attributes", "custom_attributes"}) {
        if (const auto bytes = op.options.integers(field); !bytes.empty()) {
            return Bytes(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
        }
    }
    return op.customOptions;
}

// TensorFlow names its operators in CamelCase, and most carry their element type as an attribute.
bool looksLikeTensorFlow(const Operator& op) {
    const ValueNode options = customOptions(op);
    return runtimeSupport(Runtime::One, op).support == Support::Supported ||
           std::ranges::any_of(options.children, [](const ValueNode& child) {
               return child.name == "T" || child.name == "dtype" || child.name == "_output_shapes" ||
                      child.name == "Tidx";
           });
}

Text explainCustom(const Operator& op) {
    const std::string_view name = op.customCode;
    if (name.starts_with(kFlexPrefix)) {
        return phrase("The TensorFlow operator {0}. It needs the Flex delegate, and does not run on a microcontroller.",
                      name.substr(kFlexPrefix.size()));
    }
    if (const auto* early = std::ranges::find(kEarlyOperators, name, &EarlyOperator::name);
        early != kEarlyOperators.end()) {
        return phrase(
            "The builtin {0}, which early TOCO converters wrote as a custom operator. Convert the model again: "
            "no runtime resolves it in this form.",
            opCodeName(early->builtin));
    }
    if (name == kDetection) {
        return phrase(
            "Decodes a detector's boxes against their anchors, and keeps the best by non-maximum suppression.");
    }
    if (name == model::kNpuOperatorName) {
        return phrase(
            "A part of the network, compiled for an Ethos-U NPU. Its inputs start with the commands, the weights "
            "and the working memory.");
    }
    if (name == "edgetpu-custom-op") {
        return phrase("A part of the network, compiled for a Coral Edge TPU. Only that device's delegate runs it.");
    }
    if (runtimeSupport(Runtime::Tflite, op).support == Support::Supported || !microResolverMethod(op).empty()) {
        return phrase("A custom operator that comes with {0}.",
                      microResolverMethod(op).empty() ? "TFLite" : "TFLite Micro");
    }
    if (looksLikeTensorFlow(op)) {
        return phrase(
            "The TensorFlow operator {0}, which the converter left unconverted, with its attributes as options. "
            "The application must register a kernel for it.",
            name);
    }
    return phrase("A custom operator that no runtime comes with. The application must register a kernel of this name.");
}

} // namespace

ValueNode customOptions(const Operator& op) {
    const Bytes bytes = optionBytes(op);
    if (bytes.empty()) {
        return {};
    }
    std::optional<ValueNode> tree = op.customCode.starts_with(kFlexPrefix) ? flexOperatorTree(bytes) : std::nullopt;
    if (!tree) {
        tree = flexbufferTree(bytes);
    }
    if (tree && tree->kind == ValueNode::Kind::Map && op.isCustom(kDetection)) {
        addDetectionDefaults(*tree);
    }
    return tree ? *std::move(tree) : hexLeaf(bytes.span());
}

Text explainOperator(const Operator& op) {
    switch (op.code) {
    case OpCode::Custom: return explainCustom(op);
    case OpCode::Delegate:
        return phrase(
            "Stands for a part of the graph that a delegate took over. Runtimes make such nodes while they run, "
            "and cannot load one from a file.");
    case OpCode::StablehloComposite:
        return phrase("The operation \"{0}\". A runtime that does not know it runs subgraph {1} in its place.",
                      op.options.string("name"), op.options.integer("decomposition_subgraph_index"));
    default:
        return isKnown(op.code) ? Text()
                                : phrase("Operator code {0} is from a newer schema.", static_cast<int>(op.code));
    }
}

} // namespace carina::analysis
