#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace carina::report {

// What a Mustache template can refer to. An empty value or list is false in a section.
struct Fields {
    std::map<std::string, std::string> values;
    std::map<std::string, std::vector<Fields>> lists;
};

// Fills resources/report/NAME.mustache. {{value}} is escaped for HTML, and {{{value}}} is not.
std::string fillTemplate(std::string_view name, const Fields& fields);

} // namespace carina::report
