#pragma once

#include "model/op_code.h"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace carina::model {

// Raw is the .npz in which an Ethos-U compiler hands one command stream to ExecuTorch.
enum class Format : std::uint8_t { Tflite, Circle, Tosa, ExecuTorch, Raw };

constexpr bool isTfliteOrCircle(Format format) {
    return format == Format::Tflite || format == Format::Circle;
}

// Whether ExecuTorch's runtime runs the file.
constexpr bool isForExecuTorch(Format format) {
    return format == Format::ExecuTorch || format == Format::Raw;
}

constexpr std::string_view formatName(Format format) {
    return std::array{"TFLite", "Circle", "TOSA", "ExecuTorch", "Ethos-U raw"}[static_cast<std::size_t>(format)];
}

enum class Padding : std::int8_t { Same = 0, Valid = 1 };
enum class Activation : std::int8_t { None = 0, Relu = 1, ReluN1To1 = 2, Relu6 = 3, Tanh = 4, SignBit = 5 };

enum class ScalarType : std::uint8_t { Bool, Int8, UInt8, Int32, UInt32, Int64, Float32, String };

struct EnumValue {
    std::string_view name;
    std::int64_t number = 0;
};

// One field of an options table, from the schema.
struct OptionField {
    std::string_view name;
    std::string_view tfliteName; // The same, but for two fields that Circle renames.
    int id = 0;
    ScalarType type = ScalarType::Int32;
    bool isVector = false;
    bool deprecated = false;
    std::int64_t defaultInteger = 0;
    double defaultReal = 0;
    std::vector<EnumValue> enumValues; // Empty unless the field is an enum.

    // Such as "SAME". Empty when the number has no name.
    [[nodiscard]] std::string_view enumName(std::int64_t number) const;
};

struct OptionsTable {
    std::string_view name; // Such as "Conv2DOptions".
    int unionNumber = 1;   // 1 for builtin_options, 2 for builtin_options_2.
    int tag = 0;
    std::vector<OptionField> fields; // By id, but the deprecated ones last.
    std::size_t liveFieldCount = 0;
};

// Those of TOSA are named and ordered as its operators.
std::span<const OptionsTable> optionsTables(Format format);

// Booleans and enums are integers. A string or vector that the file leaves out is std::monostate.
using OptionValue =
    std::variant<std::monostate, std::int64_t, double, std::string, std::vector<std::int64_t>, std::vector<double>>;

// A field's name and new value: {"stride_w", 2}, {"padding", Padding::Valid}, {"padding", "VALID"}, {"beta", 1.0}.
struct OptionSetting {
    std::string_view name;
    OptionValue value;

    template <typename T>
    OptionSetting(std::string_view field, T given) : name(field) {
        if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            value = static_cast<std::int64_t>(given);
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<double>(given);
        } else if constexpr (std::is_same_v<T, std::vector<int>>) {
            value = std::vector<std::int64_t>(given.begin(), given.end());
        } else {
            value = std::move(given);
        }
    }
};

// An operator's builtin options, read and set by the schema's field names, with the schema's defaults applied.
class Options {
public:
    Options() = default;
    explicit Options(const OptionsTable& table);
    // The table that `code` takes, at its defaults but for `settings`. Empty when the operator takes none.
    static Options of(OpCode code, std::initializer_list<OptionSetting> settings = {});

    [[nodiscard]] bool empty() const { return table_ == nullptr; }
    [[nodiscard]] const OptionsTable* table() const { return table_; }
    [[nodiscard]] std::string_view tableName() const { return empty() ? std::string_view() : table_->name; }
    [[nodiscard]] bool has(std::string_view field) const;

    // Files may leave the table out, and runtimes then read zeros. So a field that is not there is 0 or empty. A name
    // that no table has is a misspelling, and fails.
    [[nodiscard]] std::int64_t integer(std::string_view field) const;
    [[nodiscard]] int int32(std::string_view field) const { return static_cast<int>(integer(field)); }
    [[nodiscard]] bool flag(std::string_view field) const { return integer(field) != 0; }
    [[nodiscard]] float real(std::string_view field) const;
    [[nodiscard]] std::string_view string(std::string_view field) const;
    [[nodiscard]] std::span<const std::int64_t> integers(std::string_view field) const;
    [[nodiscard]] Padding padding() const { return static_cast<Padding>(integer("padding")); }
    [[nodiscard]] Activation activation() const {
        return static_cast<Activation>(integer("fused_activation_function"));
    }

    // Throws std::invalid_argument when the table has no such field, or the value is of another kind.
    Options& set(OptionSetting setting);
    template <typename T>
    Options& set(std::string_view field, T value) {
        return set(OptionSetting(field, std::move(value)));
    }

    // Every field that is not deprecated, and its value, side by side.
    [[nodiscard]] std::span<const OptionField> fields() const;
    [[nodiscard]] std::span<const OptionValue> values() const { return allValues().first(fields().size()); }
    // Beside table()->fields.
    [[nodiscard]] std::span<const OptionValue> allValues() const { return values_; }
    [[nodiscard]] std::span<OptionValue> allValues() { return values_; }

    bool operator==(const Options& other) const { return tableName() == other.tableName() && values_ == other.values_; }

private:
    [[nodiscard]] const OptionValue* find(std::string_view field) const;

    const OptionsTable* table_ = nullptr;
    std::vector<OptionValue> values_;
};

// For display: "SAME", "true", "0.5", "[1, 2]".
std::string optionText(const OptionField& field, const OptionValue& value);

} // namespace carina::model
