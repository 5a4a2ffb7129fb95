#include "model/schema.h"

#include "circle/model_bfbs_generated.h"
#include "tflite/model_bfbs_generated.h"
#include "tosa_bfbs_generated.h"

#include <flatbuffers/reflection_generated.h>

#include <algorithm>
#include <array>

namespace carina::model {
namespace {

const reflection::Schema& schemaOf(Format format) {
    return *reflection::GetSchema(format == Format::Circle ? circle::ModelBinarySchema::data()
                                                           : tflite::ModelBinarySchema::data());
}

std::string qualified(Format format, std::string_view name) {
    return std::string(format == Format::Circle ? "circle." : "tflite.").append(name);
}

std::string_view view(const flatbuffers::String* text) {
    return {text->c_str(), text->size()};
}

std::vector<EnumValue> valuesOf(const reflection::Enum& definition) {
    std::vector<EnumValue> values;
    values.reserve(definition.values()->size());
    for (const reflection::EnumVal* value : *definition.values()) {
        values.push_back({view(value->name()), value->value()});
    }
    return values;
}

ScalarType scalarType(reflection::BaseType type) {
    switch (type) {
    case reflection::Bool: return ScalarType::Bool;
    case reflection::Byte: return ScalarType::Int8;
    case reflection::UByte: return ScalarType::UInt8;
    case reflection::UInt: return ScalarType::UInt32;
    case reflection::Long: return ScalarType::Int64;
    case reflection::Float: return ScalarType::Float32;
    case reflection::String: return ScalarType::String;
    default: return ScalarType::Int32;
    }
}

OptionField describeField(const reflection::Schema& schema, const reflection::Field& source) {
    constexpr std::string_view kDeprecated = "deprecated_";
    const reflection::Type& type = *source.type();
    OptionField field;
    field.name = view(source.name());
    field.deprecated = field.name.starts_with(kDeprecated);
    if (field.deprecated) {
        field.name.remove_prefix(kDeprecated.size());
    }
    field.tfliteName = field.name;
    field.id = source.id();
    field.isVector = type.base_type() == reflection::Vector;
    field.type = scalarType(field.isVector ? type.element() : type.base_type());
    field.defaultInteger = source.default_integer();
    field.defaultReal = source.default_real();
    if (type.index() >= 0) {
        field.enumValues = valuesOf(*schema.enums()->Get(static_cast<flatbuffers::uoffset_t>(type.index())));
    }
    return field;
}

OptionsTable describeTable(const reflection::Schema& schema, int unionNumber, const reflection::EnumVal& member) {
    OptionsTable table{view(member.name()), unionNumber, static_cast<int>(member.value()), {}, 0};
    const auto index = static_cast<flatbuffers::uoffset_t>(member.union_type()->index());
    for (const reflection::Field* field : *schema.objects()->Get(index)->fields()) {
        table.fields.push_back(describeField(schema, *field));
        table.liveFieldCount += table.fields.back().deprecated ? 0 : 1;
    }
    std::ranges::sort(table.fields, {}, [](const OptionField& f) { return std::pair(f.deprecated, f.id); });
    return table;
}

struct OptionsIndex {
    std::vector<OptionsTable> tables;
    std::array<std::array<const OptionsTable*, 256>, 2> byTag{};

    explicit OptionsIndex(Format format) {
        const reflection::Schema& schema = schemaOf(format);
        for (const int unionNumber : {1, 2}) {
            const std::string name = qualified(format, unionNumber == 1 ? "BuiltinOptions" : "BuiltinOptions2");
            for (const reflection::EnumVal* member : *schema.enums()->LookupByKey(name.c_str())->values()) {
                if (member->value() != 0) {
                    tables.push_back(describeTable(schema, unionNumber, *member));
                }
            }
        }
        for (OptionsTable& table : tables) {
            byTag.at(static_cast<std::size_t>(table.unionNumber - 1)).at(static_cast<std::size_t>(table.tag)) = &table;
            if (format == Format::Circle) {
                addTfliteNames(table);
            }
        }
    }

    static void addTfliteNames(OptionsTable& table) {
        if (const OptionsTable* twin = findOptionsTable(Format::Tflite, table.unionNumber, table.tag)) {
            for (std::size_t i = 0; i < table.fields.size(); ++i) {
                table.fields[i].tfliteName = twin->fields.at(i).name;
            }
        }
    }
};

// The reader works out a few attributes that the file holds only as bytes, names or operands.
void addDerivedFields(OptionsTable& table) {
    const auto add = [&](std::string_view name, ScalarType type) {
        table.fields.push_back({.name = name, .tfliteName = name, .id = kDerivedField, .type = type});
    };
    if (table.name == "CLAMP") {
        table.fields.erase(table.fields.begin(), table.fields.begin() + 2);
        add("min_val", ScalarType::Int64);
        add("max_val", ScalarType::Int64);
    } else if (table.name == "RESCALE") {
        add("factor", ScalarType::Float32);
    } else if (table.name == "COND_IF") {
        add("then_subgraph_index", ScalarType::Int32);
        add("else_subgraph_index", ScalarType::Int32);
    } else if (table.name == "WHILE_LOOP") {
        add("cond_subgraph_index", ScalarType::Int32);
        add("body_subgraph_index", ScalarType::Int32);
    }
    table.liveFieldCount = table.fields.size();
}

const std::vector<OptionsTable>& tosaTables() {
    static const std::vector<OptionsTable> tables = [] {
        const reflection::Schema& schema = *reflection::GetSchema(tosa::GraphBinarySchema::data());
        std::vector<OptionsTable> all;
        for (const reflection::EnumVal* member : *schema.enums()->LookupByKey("tosa.Attribute")->values()) {
            if (member->value() != 0) {
                addDerivedFields(all.emplace_back(describeTable(schema, 1, *member)));
            }
        }
        return all;
    }();
    return tables;
}

const OptionsIndex& optionsIndex(Format format) {
    if (format == Format::Circle) {
        static const OptionsIndex circleIndex(Format::Circle);
        return circleIndex;
    }
    static const OptionsIndex tfliteIndex(Format::Tflite);
    return tfliteIndex;
}

constexpr std::int8_t kCircleUInt4 = -1;

// By tag, from 1.
std::array<QuantizationDetails::Kind, 3> detailsKinds(Format format) {
    using enum QuantizationDetails::Kind;
    return format == Format::Circle ? std::array{Custom, Microscaling, Blockwise}
                                    : std::array{Custom, Blockwise, MultiAxis};
}

} // namespace

std::vector<EnumValue> schemaEnum(Format format, std::string_view name) {
    return valuesOf(*schemaOf(format).enums()->LookupByKey(qualified(format, name).c_str()));
}

int schemaFieldCount(Format format, std::string_view table) {
    const reflection::Object* object = schemaOf(format).objects()->LookupByKey(qualified(format, table).c_str());
    return object != nullptr ? static_cast<int>(object->fields()->size()) : 0;
}

std::span<const OptionsTable> optionsTables(Format format) {
    return format == Format::Tosa ? tosaTables() : optionsIndex(format).tables;
}

const OptionsTable* findOptionsTable(Format format, int unionNumber, int tag) {
    return optionsIndex(format).byTag.at(static_cast<std::size_t>(unionNumber - 1)).at(static_cast<std::size_t>(tag));
}

const OptionsTable* findOptionsTable(Format format, std::string_view name) {
    const auto tables = optionsTables(format);
    const auto found = std::ranges::find(tables, name, &OptionsTable::name);
    return found != tables.end() ? &*found : nullptr;
}

const OptionsTable& leftOutOptionsTable(int unionNumber, int tag) {
    constexpr int kTagCount = 256;
    static const std::vector<OptionsTable> tables = [] {
        std::vector<OptionsTable> all;
        for (int index = 0; index < 2 * kTagCount; ++index) {
            all.push_back({.unionNumber = 1 + (index / kTagCount), .tag = index % kTagCount});
        }
        return all;
    }();
    const int index = ((unionNumber - 1) * kTagCount) + tag;
    return tables.at(static_cast<std::size_t>(index));
}

TensorType typeFromFile(Format format, std::int8_t number) {
    if (format == Format::Circle && number == kCircleUInt4) {
        return TensorType::UInt4;
    }
    const auto type = static_cast<TensorType>(number);
    const bool inSchema = format == Format::Circle ? type >= TensorType::MxInt8 && type <= TensorType::BFloat16
                                                   : type >= TensorType::Float32 && type <= TensorType::Float8E5M2;
    return inSchema ? type : static_cast<TensorType>(kUnknownTypeBase + number);
}

std::int8_t typeInFile(Format format, TensorType type) {
    if (format == Format::Circle && type == TensorType::UInt4) {
        return kCircleUInt4;
    }
    const int number = static_cast<int>(type);
    return static_cast<std::int8_t>(number > INT8_MAX ? number - kUnknownTypeBase : number);
}

std::optional<QuantizationDetails::Kind> detailsKindFromFile(Format format, int tag) {
    const auto kinds = detailsKinds(format);
    return tag >= 1 && tag <= std::ssize(kinds) ? std::optional(kinds.at(tag - 1)) : std::nullopt;
}

int detailsTagInFile(Format format, QuantizationDetails::Kind kind) {
    const auto kinds = detailsKinds(format);
    const auto* found = std::ranges::find(kinds, kind);
    return found != kinds.end() ? static_cast<int>(found - kinds.begin()) + 1 : 0;
}

} // namespace carina::model
