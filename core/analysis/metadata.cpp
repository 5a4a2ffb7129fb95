#include "analysis/value_tree.h"

#include "metadata_generated.h"

#include <flatbuffers/minireflect.h>

namespace carina::analysis {
namespace {

using Kind = ValueNode::Kind;

// Builds the tree of any table, from the names that flatc generates.
class TreeBuilder final : public flatbuffers::IterationVisitor {
public:
    ValueNode take() { return std::move(open_.front().children.at(0)); }

    void StartSequence() override { begin(Kind::Map); }
    void EndSequence() override { end(); }
    void StartVector() override { begin(Kind::List); }
    void EndVector() override { end(); }
    void Field(size_t /*index*/, size_t /*setIndex*/, flatbuffers::ElementaryType /*type*/, bool /*isVector*/,
               const flatbuffers::TypeTable* /*table*/, const char* name, const uint8_t* /*value*/) override {
        fieldName_ = name;
    }
    void UType(uint8_t value, const char* name) override { number(value, name); }
    void Char(int8_t value, const char* name) override { number(value, name); }
    void Int(int32_t value, const char* name) override { number(value, name); }
    void UInt(uint32_t value, const char* name) override { number(value, name); }
    void ULong(uint64_t value) override { add({.kind = Kind::Integer, .text = std::to_string(value)}); }
    void Bool(bool value) override { add(boolLeaf(value)); }
    void Float(float value) override { add(realLeaf(value)); }
    void String(const flatbuffers::String* value) override { add(textLeaf({value->c_str(), value->size()})); }

private:
    [[nodiscard]] std::string_view nextName() const { return open_.back().kind == Kind::Map ? fieldName_ : ""; }
    void number(std::int64_t value, const char* name) { add(name != nullptr ? textLeaf(name) : integerLeaf(value)); }
    void begin(Kind kind) { open_.push_back(named(nextName(), {.kind = kind})); }

    void end() {
        ValueNode finished = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(finished));
    }

    void add(ValueNode leaf) {
        if (++leafCount_ <= kMaxTreeNodes) {
            open_.back().children.push_back(named(nextName(), std::move(leaf)));
        }
    }

    std::vector<ValueNode> open_ = std::vector<ValueNode>(1);
    std::string_view fieldName_;
    int leafCount_ = 0;
};

template <typename Root>
std::optional<ValueNode> tableTree(const Bytes& data) {
    constexpr std::size_t kLargestBytes = std::size_t{1} << 20;
    constexpr flatbuffers::uoffset_t kDepth = 16;
    constexpr flatbuffers::uoffset_t kMostTables = 2000;
    if (data.size() > kLargestBytes) {
        return std::nullopt;
    }
    const std::vector<std::uint8_t> aligned(data.begin(), data.end());
    if (!flatbuffers::Verifier(aligned.data(), aligned.size(), kDepth, kMostTables).VerifyBuffer<Root>(nullptr)) {
        return std::nullopt;
    }
    TreeBuilder builder;
    flatbuffers::IterateFlatBuffer(aligned.data(), Root::MiniReflectTypeTable(), &builder);
    return builder.take();
}

std::optional<ValueNode> arenaPlanTree(const Bytes& data) {
    const std::vector<std::int32_t> words = data.elements<std::int32_t>();
    constexpr std::size_t kHeaderWords = 3;
    if (words.size() < kHeaderWords) {
        return std::nullopt;
    }
    ValueNode offsets{.name = "offsets", .kind = Kind::List};
    for (std::size_t i = kHeaderWords; i < std::min<std::size_t>(words.size(), kMaxTreeNodes); ++i) {
        offsets.children.push_back(integerLeaf(words[i]));
    }
    return ValueNode{.kind = Kind::Map,
                     .children = {named("version", integerLeaf(words[0])), named("subgraphs", integerLeaf(words[1])),
                                  named("tensors", integerLeaf(words[2])), std::move(offsets)}};
}

} // namespace

ValueNode metadataContent(const model::Metadata& entry) {
    std::optional<ValueNode> tree;
    if (entry.name == "TFLITE_METADATA") {
        tree = tableTree<metadata::ModelMetadata>(entry.data);
    } else if (entry.name == "CONVERSION_METADATA") {
        tree = tableTree<metadata::ConversionMetadata>(entry.data);
    } else if (entry.name == "OfflineMemoryAllocation") {
        tree = arenaPlanTree(entry.data);
    }
    if (tree) {
        return *std::move(tree);
    }
    // Converters pad text with zeros.
    const std::string_view text = entry.data.text();
    ValueNode leaf = textLeaf(text.substr(0, text.find_last_not_of('\0') + 1));
    return leaf.kind == Kind::String ? leaf : hexLeaf(entry.data.span());
}

} // namespace carina::analysis
