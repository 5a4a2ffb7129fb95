#include "analysis/value_tree.h"

#include "base/files.h"

#include <flatbuffers/flexbuffers.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carina::analysis {
namespace {

using Kind = ValueNode::Kind;

class Flexbuffer {
public:
    // The copy is aligned, and the zero after it ends a key that the library's verifier lets run on.
    explicit Flexbuffer(const Bytes& data) {
        constexpr std::size_t kLargestBytes = std::size_t{16} << 20;
        if (data.size() <= kLargestBytes) {
            copy_.reserve(data.size() + 1);
            copy_.assign(data.begin(), data.end());
            copy_.push_back(0);
            std::vector<std::uint8_t> verified;
            if (flexbuffers::VerifyBuffer(copy_.data(), data.size(), &verified)) {
                root_ = flexbuffers::GetRoot(copy_.data(), data.size());
            }
        }
    }

    [[nodiscard]] const flexbuffers::Reference& root() const { return root_; }

    ValueNode tree(const flexbuffers::Reference& value, int depth = 0) {
        constexpr int kDeepest = 32;
        --nodesLeft_;
        if (value.IsAnyVector() && depth < kDeepest) {
            return container(value, depth + 1);
        }
        if (value.IsString()) {
            return textLeaf({value.AsString().c_str(), value.AsString().size()});
        }
        if (value.IsBlob()) {
            return hexLeaf({value.AsBlob().data(), value.AsBlob().size()});
        }
        if (value.IsUInt()) {
            return {.kind = Kind::Integer, .text = std::to_string(value.AsUInt64())};
        }
        if (value.IsNumeric()) {
            return value.IsFloat() ? realLeaf(value.AsDouble()) : integerLeaf(value.AsInt64());
        }
        if (value.IsKey()) {
            return textLeaf(value.AsKey());
        }
        return value.IsBool() ? boolLeaf(value.AsBool()) : ValueNode();
    }

private:
    template <typename Vector>
    ValueNode list(const Vector& values, int depth) {
        ValueNode node{.kind = Kind::List};
        for (std::size_t i = 0; i < values.size() && nodesLeft_ > 0; ++i) {
            node.children.push_back(tree(values[i], depth));
        }
        if (node.children.size() < values.size()) {
            node.children.push_back(textLeaf("..."));
        }
        return node;
    }

    ValueNode container(const flexbuffers::Reference& value, int depth) {
        if (value.IsTypedVector()) {
            return list(value.AsTypedVector(), depth);
        }
        if (value.IsFixedTypedVector()) {
            auto values = value.AsFixedTypedVector();
            ValueNode node{.kind = Kind::List};
            for (std::size_t i = 0; i < values.size(); ++i) {
                node.children.push_back(tree(values[i], depth));
            }
            return node;
        }
        ValueNode node = list(value.AsVector(), depth);
        if (value.IsMap()) {
            node.kind = Kind::Map;
            const flexbuffers::TypedVector keys = value.AsMap().Keys();
            for (std::size_t i = 0; i < node.children.size(); ++i) {
                node.children[i].name = textLeaf(keys[i].AsKey()).text;
            }
        }
        return node;
    }

    std::vector<std::uint8_t> copy_;
    flexbuffers::Reference root_;
    int nodesLeft_ = kMaxTreeNodes;
};

} // namespace

ValueNode hexLeaf(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t kShownBytes = 256;
    std::string text = fmt::format("{:02x}", fmt::join(bytes.first(std::min(bytes.size(), kShownBytes)), " "));
    return {.kind = Kind::Hex,
            .text = bytes.size() > kShownBytes ? fmt::format("{} ... ({} B)", text, bytes.size()) : text};
}

ValueNode textLeaf(std::string_view text) {
    constexpr std::size_t kShownBytes = 4096;
    const std::string_view shown = text.substr(0, kShownBytes);
    if (std::ranges::any_of(shown, [](unsigned char c) { return c < ' ' && std::isspace(c) == 0; })) {
        return hexLeaf(bytesOf(text));
    }
    return {.kind = Kind::String,
            .text = shown.size() < text.size() ? fmt::format("{}... ({} B)", shown, text.size()) : std::string(text)};
}

ValueNode integerLeaf(std::int64_t value) {
    return {.kind = Kind::Integer, .text = std::to_string(value)};
}

// Most were floats, whose shortest form is the one that their author wrote.
ValueNode realLeaf(double value) {
    const auto narrow = static_cast<float>(value);
    return {.kind = Kind::Real, .text = narrow == value ? fmt::format("{}", narrow) : fmt::format("{}", value)};
}

ValueNode boolLeaf(bool value) {
    return {.kind = Kind::Bool, .text = value ? "true" : "false"};
}

ValueNode named(std::string_view name, ValueNode node) {
    node.name = name;
    return node;
}

std::optional<ValueNode> flexbufferTree(const Bytes& data) {
    Flexbuffer buffer(data);
    return buffer.root().IsAnyVector() ? std::optional(buffer.tree(buffer.root())) : std::nullopt;
}

// A list of two strings: the operator's name, and its node.
std::optional<ValueNode> flexOperatorTree(const Bytes& options) {
    const Flexbuffer buffer(options);
    const flexbuffers::Reference node = buffer.root().AsVector()[1];
    return node.IsString() ? tensorFlowAttributes({node.AsString().c_str(), node.AsString().size()}) : std::nullopt;
}

std::string valueText(const ValueNode& node) {
    if (node.kind != Kind::List && node.kind != Kind::Map) {
        return node.text;
    }
    std::vector<std::string> parts;
    for (const ValueNode& child : node.children) {
        parts.push_back(node.kind == Kind::Map ? child.name + ": " + valueText(child) : valueText(child));
    }
    return node.kind == Kind::Map ? fmt::format("{{{}}}", fmt::join(parts, ", "))
                                  : fmt::format("[{}]", fmt::join(parts, ", "));
}

} // namespace carina::analysis
