#pragma once

// What the JSON documents are built with.

#include <cmath>
#include <fmt/format.h>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>

namespace carina::report {

using Json = nlohmann::ordered_json;

// An object is a vector whose keys cannot move, so growing it copies every value. This one has its room at once.
inline Json object(size_t capacity) {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(capacity);
    return json;
}

template <typename Items, typename Convert>
Json listOf(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

template <typename Enum>
const char* spelling(Enum value, std::initializer_list<const char*> names) {
    return std::data(names)[static_cast<size_t>(value)];
}

// JSON has no number for these.
inline Json realJson(double value) {
    return std::isfinite(value) ? Json(value) : Json(fmt::to_string(value));
}

template <typename Number>
Json optionalJson(const std::optional<Number>& value) {
    return value ? Json(*value) : Json();
}

} // namespace carina::report
