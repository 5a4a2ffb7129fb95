// The attributes of a TensorFlow NodeDef, read from the wire format of protocol buffers: a message is a run of fields,
// each a varint that holds its number and wire type, and then its value.

#include "analysis/value_tree.h"

#include "base/files.h"

#include <algorithm>
#include <array>
#include <bit>

namespace carina::analysis {
namespace {

using Kind = ValueNode::Kind;

enum class Wire : std::uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, Fixed32 = 5 };

struct Field {
    std::uint64_t number = 0;
    Wire wire = Wire::Varint;
    std::uint64_t scalar = 0;
    std::string_view bytes;
};

// Field numbers of AttrValue, which its ListValue shares.
constexpr std::uint64_t kList = 1;
constexpr std::uint64_t kString = 2;
constexpr std::uint64_t kInteger = 3;
constexpr std::uint64_t kFloat = 4;
constexpr std::uint64_t kBool = 5;
constexpr std::uint64_t kType = 6;
constexpr std::uint64_t kShape = 7;
constexpr std::uint64_t kFunction = 10;

// By DataType.
constexpr auto kTypeNames = std::to_array<std::string_view>(
    {"invalid",   "float32", "float64",    "int32",   "uint8",    "int16",   "int8",     "string",
     "complex64", "int64",   "bool",       "qint8",   "quint8",   "qint32",  "bfloat16", "qint16",
     "quint16",   "uint16",  "complex128", "float16", "resource", "variant", "uint32",   "uint64"});

bool takeVarint(std::string_view& rest, std::uint64_t& value) {
    value = 0;
    for (unsigned shift = 0; shift < 64 && !rest.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(rest.front());
        rest.remove_prefix(1);
        value |= std::uint64_t{byte & 127U} << shift;
        if (byte < 128) {
            return true;
        }
    }
    return false;
}

bool takeValue(std::string_view& rest, Field& field) {
    if (field.wire == Wire::Varint) {
        return takeVarint(rest, field.scalar);
    }
    std::uint64_t length = field.wire == Wire::Fixed32 ? 4 : 8;
    const bool isFixed = field.wire == Wire::Fixed32 || field.wire == Wire::Fixed64;
    if ((!isFixed && (field.wire != Wire::Bytes || !takeVarint(rest, length))) || length > rest.size()) {
        return false;
    }
    field.bytes = rest.substr(0, length);
    std::memcpy(&field.scalar, rest.data(), isFixed ? length : 0);
    rest.remove_prefix(length);
    return true;
}

// Empty for a damaged message.
std::vector<Field> fieldsOf(std::string_view message) {
    std::vector<Field> fields;
    for (std::uint64_t tag = 0; !message.empty() && fields.size() < kMaxTreeNodes;) {
        if (!takeVarint(message, tag) ||
            !takeValue(message, fields.emplace_back(Field{tag >> 3U, static_cast<Wire>(tag & 7U)}))) {
            return {};
        }
    }
    return fields;
}

Field fieldOf(std::string_view message, std::uint64_t number) {
    const std::vector<Field> fields = fieldsOf(message);
    const auto found = std::ranges::find(fields, number, &Field::number);
    return found != fields.end() ? *found : Field();
}

ValueNode shapeValue(std::string_view message) {
    constexpr std::uint64_t kDimension = 2;
    ValueNode shape{.kind = Kind::List};
    for (const Field& field : fieldsOf(message)) {
        if (field.number != kDimension) {
            return textLeaf("unknown rank");
        }
        shape.children.push_back(integerLeaf(static_cast<std::int64_t>(fieldOf(field.bytes, 1).scalar)));
    }
    return shape;
}

ValueNode singleValue(const Field& field) {
    switch (field.number) {
    case kString: return textLeaf(field.bytes);
    case kInteger: return integerLeaf(static_cast<std::int64_t>(field.scalar));
    case kFloat: return realLeaf(std::bit_cast<float>(static_cast<std::uint32_t>(field.scalar)));
    case kBool: return boolLeaf(field.scalar != 0);
    case kType:
        return field.scalar < kTypeNames.size() ? textLeaf(kTypeNames[field.scalar])
                                                : integerLeaf(static_cast<std::int64_t>(field.scalar));
    case kShape: return shapeValue(field.bytes);
    case kFunction: return textLeaf(fieldOf(field.bytes, 1).bytes);
    default: return hexLeaf(bytesOf(field.bytes));
    }
}

ValueNode listValue(std::string_view message) {
    ValueNode list{.kind = Kind::List};
    for (Field field : fieldsOf(message)) {
        if (field.wire != Wire::Bytes || field.number < kInteger || field.number > kType) {
            list.children.push_back(singleValue(field));
            continue;
        }
        std::string_view packed = field.bytes;
        field.wire = field.number == kFloat ? Wire::Fixed32 : Wire::Varint;
        while (list.children.size() < kMaxTreeNodes && takeValue(packed, field)) {
            list.children.push_back(singleValue(field));
        }
    }
    return list;
}

ValueNode attributeValue(std::string_view message) {
    const std::vector<Field> fields = fieldsOf(message);
    if (fields.empty()) {
        return {};
    }
    return fields[0].number == kList ? listValue(fields[0].bytes) : singleValue(fields[0]);
}

} // namespace

std::optional<ValueNode> tensorFlowAttributes(std::string_view node) {
    constexpr std::uint64_t kAttribute = 5;
    constexpr std::size_t kMostAttributes = 200;
    const std::vector<Field> fields = fieldsOf(node);
    ValueNode attributes{.kind = Kind::Map};
    for (const Field& field : fields) {
        if (field.number == kAttribute && attributes.children.size() < kMostAttributes) {
            attributes.children.push_back(
                named(fieldOf(field.bytes, 1).bytes, attributeValue(fieldOf(field.bytes, 2).bytes)));
        }
    }
    std::ranges::stable_sort(attributes.children, {}, &ValueNode::name);
    return fields.empty() ? std::nullopt : std::optional(std::move(attributes));
}

} // namespace carina::analysis
