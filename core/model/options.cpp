#include "model/options.h"

#include "base/diagnostic.h"
#include "model/operator_table.h"
#include "model/schema.h"
#include "model/tosa/operators.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

namespace carina::model {
namespace {

OptionValue defaultValue(const OptionField& field) {
    if (field.isVector || field.type == ScalarType::String) {
        return {};
    }
    return field.type == ScalarType::Float32 ? OptionValue(field.defaultReal) : OptionValue(field.defaultInteger);
}

// A float is kept as the file will hold it, so that a model equals itself when written and read.
double asFloat(double value) {
    return static_cast<float>(value);
}

// `value` in the form that `field` holds. std::monostate when it cannot be.
OptionValue fitted(const OptionField& field, OptionValue value) {
    const bool isReal = field.type == ScalarType::Float32;
    if (field.isVector) {
        if (auto* reals = std::get_if<std::vector<double>>(&value); reals != nullptr && isReal) {
            std::ranges::transform(*reals, reals->begin(), asFloat);
            return value;
        }
        return !isReal && std::holds_alternative<std::vector<std::int64_t>>(value) ? value : OptionValue();
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        const auto named = std::ranges::find(field.enumValues, *text, &EnumValue::name);
        if (named != field.enumValues.end()) {
            return named->number;
        }
        return field.type == ScalarType::String ? value : OptionValue();
    }
    if (const auto* number = std::get_if<std::int64_t>(&value); number != nullptr && field.type != ScalarType::String) {
        return isReal ? OptionValue(asFloat(static_cast<double>(*number))) : value;
    }
    const auto* real = std::get_if<double>(&value);
    return real != nullptr && isReal ? OptionValue(asFloat(*real)) : OptionValue();
}

std::string integerText(const OptionField& field, std::int64_t number) {
    if (field.type == ScalarType::Bool) {
        return number != 0 ? "true" : "false";
    }
    if (field.enumValues.empty()) {
        return std::to_string(number);
    }
    const std::string_view name = field.enumName(number);
    return name.empty() ? fmt::format("UNKNOWN({})", number) : std::string(name);
}

} // namespace

std::string_view OptionField::enumName(std::int64_t number) const {
    const auto found = std::ranges::find(enumValues, number, &EnumValue::number);
    return found != enumValues.end() ? found->name : std::string_view();
}

Options::Options(const OptionsTable& table) : table_(&table) {
    values_.reserve(table.fields.size());
    for (const OptionField& field : table.fields) {
        values_.push_back(defaultValue(field));
    }
}

Options Options::of(OpCode code, std::initializer_list<OptionSetting> settings) {
    const Format format = isTosa(code) ? Format::Tosa : static_cast<int>(code) < 0 ? Format::Circle : Format::Tflite;
    const OptionsTable* table = findOptionsTable(format, operatorInfo(code).optionsTable);
    Options options = table != nullptr ? Options(*table) : Options();
    for (const OptionSetting& setting : settings) {
        options.set(setting);
    }
    return options;
}

std::span<const OptionField> Options::fields() const {
    return empty() ? std::span<const OptionField>() : std::span(table_->fields).first(table_->liveFieldCount);
}

namespace {

bool isFieldOfSomeTable(std::string_view name) {
    static const std::unordered_set<std::string_view> kNames = [] {
        std::unordered_set<std::string_view> names;
        for (const Format format : {Format::Tflite, Format::Circle, Format::Tosa}) {
            for (const OptionsTable& table : optionsTables(format)) {
                std::ranges::transform(table.fields, std::inserter(names, names.end()), &OptionField::name);
            }
        }
        return names;
    }();
    return kNames.contains(name);
}

} // namespace

const OptionValue* Options::find(std::string_view field) const {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (table_->fields[i].tfliteName == field || table_->fields[i].name == field) {
            return &values_[i];
        }
    }
    expect(isFieldOfSomeTable(field), "an option is asked for by a name that the schema has");
    return nullptr;
}

bool Options::has(std::string_view field) const {
    return find(field) != nullptr;
}

std::int64_t Options::integer(std::string_view field) const {
    const auto* value = std::get_if<std::int64_t>(find(field));
    return value != nullptr ? *value : 0;
}

float Options::real(std::string_view field) const {
    const auto* value = std::get_if<double>(find(field));
    return value != nullptr ? static_cast<float>(*value) : 0.0F;
}

std::string_view Options::string(std::string_view field) const {
    const auto* value = std::get_if<std::string>(find(field));
    return value != nullptr ? std::string_view(*value) : std::string_view();
}

std::span<const std::int64_t> Options::integers(std::string_view field) const {
    const auto* value = std::get_if<std::vector<std::int64_t>>(find(field));
    return value != nullptr ? std::span(*value) : std::span<const std::int64_t>();
}

Options& Options::set(OptionSetting setting) {
    const OptionValue* current = find(setting.name);
    if (current == nullptr) {
        throw std::invalid_argument(fmt::format("options '{}' have no field '{}'", tableName(), setting.name));
    }
    const auto index = static_cast<std::size_t>(current - values_.data());
    OptionValue value = fitted(table_->fields[index], std::move(setting.value));
    if (std::holds_alternative<std::monostate>(value)) {
        throw std::invalid_argument(fmt::format("{}.{} cannot hold that value", tableName(), setting.name));
    }
    values_[index] = std::move(value);
    return *this;
}

std::string optionText(const OptionField& field, const OptionValue& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return integerText(field, *number);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return fmt::format("{}", static_cast<float>(*real));
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    std::vector<std::string> parts;
    if (const auto* numbers = std::get_if<std::vector<std::int64_t>>(&value)) {
        for (const std::int64_t number : *numbers) {
            parts.push_back(integerText(field, number));
        }
    } else if (const auto* reals = std::get_if<std::vector<double>>(&value)) {
        for (const double real : *reals) {
            parts.push_back(fmt::format("{}", static_cast<float>(real)));
        }
    }
    return field.isVector || !parts.empty() ? fmt::format("[{}]", fmt::join(parts, ", ")) : std::string();
}

} // namespace carina::model
