#include "layout/diagram.h"

#include "analysis/operands.h"
#include "analysis/workload.h"
#include "base/arithmetic.h"
#include "model/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carina::layout {
namespace {

using model::Category;
using model::Operator;
using model::Subgraph;
using model::Tensor;

constexpr size_t kTitleLetters = 38;
constexpr size_t kValueLetters = 30;
constexpr size_t kLayerLetters = 26;
constexpr size_t kMostRows = 20;
constexpr size_t kMostTypesInGroup = 4;
constexpr int64_t kMostValuesShown = 8;

std::string lowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return text;
}

std::string shapeOf(const Tensor& tensor) {
    return shortened(withTimesSigns(model::shapeText(tensor)), kValueLetters);
}

// Axes, paddings and single factors say more as their values; weights as their shape.
std::string constantText(const Subgraph& subgraph, const Tensor& tensor, Category category) {
    const int64_t count = tensor.elementCount();
    const bool isIndices = !tensor.isQuantized() && category != Category::Layer &&
                           (tensor.type == model::TensorType::Int32 || tensor.type == model::TensorType::Int64);
    const bool isFactor = count == 1 && category == Category::Elementwise && !tensor.quantization.details;
    if (count < 1 || count > kMostValuesShown || !(isIndices || isFactor) || tensor.sparsity ||
        !model::hasNumericValues(tensor)) {
        return shapeOf(tensor);
    }
    if (!isIndices) {
        return fmt::format("= {:.4g}", model::realValues(subgraph, tensor).front());
    }
    const std::string values = fmt::format("{}", fmt::join(model::integerValues(tensor), ", "));
    return shortened(tensor.rank() == 0 ? "= " + values : "[" + values + "]", kValueLetters);
}

// "block_3/depthwise" of "net/block_3/depthwise/Relu6": neither the network's name nor the operation's.
std::string layerOf(const Tensor* result, Category category) {
    std::string_view name = result == nullptr ? "" : model::plainName(result->name);
    const size_t last = name.rfind('/');
    if (last == std::string_view::npos) {
        // Without a scope it mostly repeats the operator's type, which matters less where there are weights.
        const bool isName =
            category == Category::Layer && name.find_first_not_of("0123456789") != std::string_view::npos;
        return isName ? shortened(name, kLayerLetters) : std::string();
    }
    name = name.substr(0, last);
    for (bool isFirst = true; name.find('/') != std::string_view::npos && (isFirst || name.size() > kLayerLetters);
         isFirst = false) {
        name.remove_prefix(name.find('/') + 1);
    }
    return shortened(name, kLayerLetters);
}

// The options that change the shape of the result. The inspector has the rest.
void addOptionRows(std::vector<Row>& rows, const model::Options& options) {
    const auto addPair = [&](const char* name, std::string_view height, std::string_view width, int64_t usual) {
        if (options.has(height) && (options.integer(height) != usual || options.integer(width) != usual)) {
            rows.push_back({name, fmt::format("{}×{}", options.integer(height), options.integer(width))});
        }
    };
    addPair("filter", "filter_height", "filter_width", 0);
    addPair("stride", "stride_h", "stride_w", 1);
    addPair("dilation", "dilation_h_factor", "dilation_w_factor", 1);
    // TOSA has lists instead.
    for (const auto& [name, usual, separator] : {std::tuple("kernel", 0, "×"),
                                                 {"stride", 1, "×"},
                                                 {"dilation", 1, "×"},
                                                 {"pad", 0, ", "},
                                                 {"perms", -1, ", "}}) {
        if (const auto values = options.integers(name); std::ranges::count(values, usual) != std::ssize(values)) {
            rows.push_back({name, shortened(fmt::to_string(fmt::join(values, separator)), kValueLetters)});
        }
    }
    for (size_t i = 0; i < options.fields().size(); ++i) {
        const model::OptionField& field = options.fields()[i];
        const auto* several = std::get_if<std::vector<double>>(&options.values()[i]);
        const auto* one = std::get_if<double>(&options.values()[i]);
        if (field.name == "factor" && several != nullptr && !several->empty()) {
            rows.push_back(
                {"factor", fmt::format("{:.3g} … {:.3g}", std::ranges::min(*several), std::ranges::max(*several))});
        } else if (field.name == "factor" || field.name == "min_val" || field.name == "max_val") {
            rows.push_back({std::string(field.name), one != nullptr ? fmt::format("{:.6g}", *one)
                                                                    : model::optionText(field, options.values()[i])});
        }
    }
    if (options.has("axis")) {
        rows.push_back({"axis", std::to_string(options.integer("axis"))});
    }
}

std::string fusedActivation(const model::Options& options) {
    const auto fields = options.fields();
    const auto field = std::ranges::find(fields, "fused_activation_function", &model::OptionField::name);
    if (field == fields.end() || options.activation() == model::Activation::None) {
        return {};
    }
    return model::optionText(*field, options.values()[field - fields.begin()]);
}

class Describer {
public:
    Describer(const model::Model& model, int subgraph, const Wording& say)
        : model_(model), subgraph_(model.subgraph(subgraph)), say_(say), isFlowing_(subgraph_.tensors.size()) {
        diagram_.subgraph = subgraph;
        for (const int tensor : subgraph_.inputs) {
            markFlowing(tensor);
        }
        for (const Operator& op : subgraph_.operators) {
            std::ranges::for_each(op.outputs, [this](int tensor) { markFlowing(tensor); });
        }
    }

    Diagram describe(const std::vector<Group>& groups, const std::vector<int>& folded) {
        diagram_.nodes.reserve(subgraph_.inputs.size() + subgraph_.operators.size() + subgraph_.outputs.size());
        addTerminals(subgraph_.inputs, Node::Kind::Input);
        auto next = folded.begin();
        for (int op = 0; op < subgraph_.operatorCount(); op = diagram_.nodes.back().endOp) {
            if (next != folded.end() && groups[*next].first == op) {
                diagram_.nodes.push_back(groupNode(groups[*next], *next));
                ++next;
            } else {
                diagram_.nodes.push_back(operatorNode(op));
            }
        }
        addTerminals(subgraph_.outputs, Node::Kind::Output);
        addWires();
        return std::move(diagram_);
    }

private:
    void markFlowing(int tensor) {
        if (tensor != model::kAbsent) {
            isFlowing_[tensor] = true;
        }
    }

    void addTerminals(const std::vector<int>& tensors, Node::Kind kind) {
        for (const int tensor : tensors) {
            if (tensor != model::kAbsent) {
                diagram_.nodes.push_back(describeTerminal(subgraph_, tensor, kind));
            }
        }
    }

    // The factor stands for a multiplier and a shift, and most zero points are 0.
    [[nodiscard]] bool goesWithoutSaying(const Operator& op, size_t position) const {
        const Tensor& operand = *subgraph_.input(op, position);
        return analysis::isScalingOperand(op, position) &&
               ((op.options.has("factor") && position < 3) ||
                std::ranges::all_of(operand.data, [](uint8_t byte) { return byte == 0; }));
    }

    [[nodiscard]] Node operatorNode(int index) const {
        const Operator& op = subgraph_.op(index);
        Node node{Node::Kind::Operator, model::operatorInfo(op.code).category, index, index, index + 1};
        node.title = shortened(model::operatorName(op), kTitleLetters);
        node.note = "#" + std::to_string(index);
        node.strip = fusedActivation(op.options);
        if (std::string layer = layerOf(subgraph_.output(op), node.category); !layer.empty()) {
            node.rows.push_back({std::move(layer), {}, op.outputs.front()});
        }
        for (const model::SubgraphCall& call : model::calledSubgraphs(op)) {
            if (call.subgraph >= 0 && call.subgraph < model_.subgraphCount()) {
                node.rows.push_back({std::string(call.field.substr(0, call.field.find("_subgraph"))),
                                     subgraphTitle(model_, call.subgraph) + " ›", -1, call.subgraph});
            }
        }
        addOptionRows(node.rows, op.options);
        size_t leftOut = 0;
        for (size_t position = 0; position < op.inputs.size(); ++position) {
            const int tensor = op.inputs[position];
            if (tensor == model::kAbsent || isFlowing_[tensor] || goesWithoutSaying(op, position)) {
                continue;
            }
            if (node.rows.size() < kMostRows) {
                node.rows.push_back(
                    {model::inputName(op, position),
                     constantText(subgraph_, subgraph_.tensor(tensor),
                                  analysis::isScalingOperand(op, position) ? Category::Elementwise : node.category),
                     tensor});
            } else {
                ++leftOut;
            }
        }
        if (leftOut > 0) {
            node.rows.push_back({say_(phrase("and {0} more", leftOut))});
        }
        addMacsRow(node);
        return node;
    }

    [[nodiscard]] Node groupNode(const Group& group, int index) const {
        Node node{Node::Kind::Group, Category::Other, index, group.first, group.end};
        node.title = group.kind == Group::Kind::Scope   ? shortened(group.scope, kTitleLetters)
                     : group.kind == Group::Kind::Block ? say_(phrase("Block {0} of {1}", group.number, group.count))
                                                        : say_(phrase("{0} repeated blocks", group.count));
        node.note = fmt::format("#{}–{}", group.first, group.end - 1);
        node.isFolded = true;

        std::map<std::string, int> counts;
        for (int op = group.first; op < group.end; ++op) {
            ++counts[model::operatorName(subgraph_.op(op))];
        }
        std::vector<std::pair<std::string, int>> types(counts.begin(), counts.end());
        std::ranges::stable_sort(types, std::greater(), &std::pair<std::string, int>::second);
        types.resize(std::min(types.size(), kMostTypesInGroup));
        int leftOut = group.end - group.first;
        for (const auto& [name, count] : types) {
            node.rows.push_back({shortened(name, kTitleLetters), std::to_string(count)});
            leftOut -= count;
        }
        if (leftOut > 0) {
            node.rows.push_back({say_(phrase("and {0} more", leftOut))});
        }
        addMacsRow(node);
        return node;
    }

    void addMacsRow(Node& node) const {
        int64_t macs = 0;
        for (int op = node.firstOp; op < node.endOp; ++op) {
            if (const Tensor* result = subgraph_.output(subgraph_.op(op));
                result != nullptr && result->hasDynamicShape()) {
                return;
            }
            macs = checkedAdd(macs, analysis::countMacs(subgraph_, subgraph_.op(op))).value_or(INT64_MAX);
        }
        if (macs > 0) {
            node.rows.push_back({"MACs", say_(formatCount(macs))});
        }
    }

    template <typename Visit>
    void forEachOperand(const Node& node, Node::Kind terminal, std::vector<int> Operator::* list,
                        const Visit& visit) const {
        if (node.kind == terminal) {
            visit(node.index);
        }
        for (int op = node.firstOp; op < node.endOp; ++op) {
            for (const int tensor : subgraph_.op(op).*list) {
                if (tensor != model::kAbsent) {
                    visit(tensor);
                }
            }
        }
    }

    // A reader is wired to the last writer before it, or else to the first one after it.
    void addWires() {
        std::vector<int> writer(subgraph_.tensors.size(), -1);
        for (int node = countOf(diagram_.nodes) - 1; node >= 0; --node) {
            forEachOperand(diagram_.nodes[node], Node::Kind::Input, &Operator::outputs,
                           [&](int tensor) { writer[tensor] = node; });
        }
        std::vector<int> wireOf(subgraph_.tensors.size(), -1);
        for (int node = 0; node < countOf(diagram_.nodes); ++node) {
            const bool isGroup = diagram_.nodes[node].kind == Node::Kind::Group;
            forEachOperand(diagram_.nodes[node], Node::Kind::Output, &Operator::inputs, [&](int tensor) {
                if (writer[tensor] < 0 || (isGroup && writer[tensor] == node)) {
                    return;
                }
                if (wireOf[tensor] < 0 || diagram_.wires[wireOf[tensor]].source != writer[tensor]) {
                    wireOf[tensor] = countOf(diagram_.wires);
                    diagram_.wires.push_back({writer[tensor], {node}});
                    diagram_.labels.push_back({tensor});
                } else if (diagram_.wires[wireOf[tensor]].targets.back() != node) {
                    diagram_.wires[wireOf[tensor]].targets.push_back(node);
                }
            });
            forEachOperand(diagram_.nodes[node], Node::Kind::Input, &Operator::outputs,
                           [&](int tensor) { writer[tensor] = node; });
        }
        labelWires();
    }

    // Only a type that is not the graph's usual one is spelt out, so that float islands catch the eye.
    void labelWires() {
        std::map<model::TensorType, int> uses;
        for (int tensor = 0; tensor < subgraph_.tensorCount(); ++tensor) {
            uses[subgraph_.tensor(tensor).type] += isFlowing_[tensor] ? 1 : 0;
        }
        const auto usual = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
        for (WireLabel& label : diagram_.labels) {
            const Tensor& tensor = subgraph_.tensor(label.tensor);
            label.text = shapeOf(tensor);
            if (tensor.type != usual->first) {
                label.text += " " + lowerCase(model::typeName(tensor.type));
            }
        }
    }

    const model::Model& model_;
    const Subgraph& subgraph_;
    const Wording& say_;
    std::vector<bool> isFlowing_; // by tensor: it is drawn as a wire, and not inside the nodes that read it
    Diagram diagram_;
};

} // namespace

Diagram describeSubgraph(const model::Model& model, int subgraph, const std::vector<Group>& groups,
                         const std::vector<int>& folded, const Wording& say) {
    return Describer(model, subgraph, say).describe(groups, folded);
}

Node describeTerminal(const Subgraph& subgraph, int tensor, Node::Kind kind) {
    const Tensor& value = subgraph.tensor(tensor);
    Node node{.kind = kind, .index = tensor};
    node.title = value.name.empty() ? "#" + std::to_string(tensor) : shortened(value.name, kTitleLetters);
    node.note = lowerCase(model::typeName(value.type));
    return node;
}

std::string subgraphTitle(const model::Model& model, int subgraph) {
    const std::string& name = model.subgraph(subgraph).name;
    return !name.empty() ? shortened(name, kValueLetters) : subgraph == 0 ? "main" : "#" + std::to_string(subgraph);
}

Text categoryName(Category category) {
    switch (category) {
    case Category::Layer: return phrase("Layer");
    case Category::Pool: return phrase("Pooling");
    case Category::Activation: return phrase("Activation");
    case Category::Normalization: return phrase("Normalization");
    case Category::Elementwise: return phrase("Elementwise");
    case Category::Shape: return phrase("Shape");
    case Category::Transform: return phrase("Data movement");
    case Category::Quantization: return phrase("Quantization");
    case Category::Control: return phrase("Control");
    case Category::Custom: return phrase("Custom");
    case Category::Other: break;
    }
    return phrase("Other");
}

std::string shortened(std::string_view name, size_t letters) {
    constexpr size_t kMostBytesInLetter = 4;
    const auto continues = [&](size_t at) { return at < name.size() && (name[at] & 0xc0) == 0x80; };
    const auto after = [&](size_t count) {
        size_t at = 0;
        for (size_t letter = 0; letter < count && at < name.size(); ++letter) {
            for (const size_t start = at++; continues(at) && at - start < kMostBytesInLetter;) {
                ++at;
            }
        }
        return at;
    };
    std::string line(name.substr(0, after(letters)));
    if (line.size() < name.size()) {
        // The end of a name usually tells it from its neighbours.
        const size_t headLetters = letters / 3;
        size_t tail = name.size();
        for (size_t letter = headLetters + 1; letter < letters; ++letter) {
            for (const size_t end = tail--; continues(tail) && end - tail < kMostBytesInLetter && tail > 0;) {
                --tail;
            }
        }
        line = fmt::format("{}…{}", name.substr(0, after(headLetters)), name.substr(tail));
    }
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return line;
}

std::string withTimesSigns(std::string_view shape) {
    std::string text;
    for (const char c : shape) {
        text += c == 'x' ? std::string_view("×") : std::string_view(&c, 1);
    }
    return text;
}

} // namespace carina::layout
