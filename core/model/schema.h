#pragma once

// What the reader, the writer and the tables need to know of the schemas in resources/schemas.

#include "model/graph.h"

namespace carina::model {

// The id of an option that no file holds as such.
inline constexpr int kDerivedField = -1;

// The values of an enum of the schema, such as "TensorType".
std::vector<EnumValue> schemaEnum(Format format, std::string_view name);

// The number of field ids that a table of the schema uses. 0 when the format has no such table.
int schemaFieldCount(Format format, std::string_view table);

// Null for a tag that the format lacks.
const OptionsTable* findOptionsTable(Format format, int unionNumber, int tag);
const OptionsTable* findOptionsTable(Format format, std::string_view name);
// For an operator that names the type of its options and leaves the table out. It has the tag, but no name or fields.
const OptionsTable& leftOutOptionsTable(int unionNumber, int tag);

// TFLite and Circle number the types past BFLOAT16 differently.
TensorType typeFromFile(Format format, std::int8_t number);
std::int8_t typeInFile(Format format, TensorType type);

// So too the members of QuantizationDetails. Nothing, and tag 0, for one that the format lacks.
std::optional<QuantizationDetails::Kind> detailsKindFromFile(Format format, int tag);
int detailsTagInFile(Format format, QuantizationDetails::Kind kind);

// Calls `action` with a value of the type in which the file stores a numeric field, and with the field's default in the
// type that OptionValue holds.
template <typename Action>
auto withStoredType(const OptionField& field, Action action) {
    switch (field.type) {
    case ScalarType::Bool:
    case ScalarType::UInt8: return action(std::uint8_t{}, field.defaultInteger);
    case ScalarType::Int8: return action(std::int8_t{}, field.defaultInteger);
    case ScalarType::UInt32: return action(std::uint32_t{}, field.defaultInteger);
    case ScalarType::Int64: return action(std::int64_t{}, field.defaultInteger);
    case ScalarType::Float32: return action(float{}, field.defaultReal);
    default: return action(std::int32_t{}, field.defaultInteger);
    }
}

} // namespace carina::model
