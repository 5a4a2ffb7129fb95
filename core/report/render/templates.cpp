#include "report/render/templates.h"

#include "base/diagnostic.h"

#include <kainjow/mustache.hpp>

namespace carina::report {
namespace {

namespace mustache = kainjow::mustache;

mustache::data dataOf(const Fields& fields) {
    mustache::data data;
    for (const auto& [name, value] : fields.values) {
        data.set(name, value.empty() ? mustache::data(false) : mustache::data(value));
    }
    for (const auto& [name, items] : fields.lists) {
        mustache::data list(mustache::data::type::list);
        for (const Fields& item : items) {
            list.push_back(dataOf(item));
        }
        data.set(name, list);
    }
    return data;
}

} // namespace

std::string fillTemplate(std::string_view name, const Fields& fields) {
    static const std::map<std::string_view, std::string_view> texts{
#include "templates.inc"
    };
    mustache::mustache parsed{std::string(texts.at(name))};
    expect(parsed.is_valid(), "a template is well-formed");
    return parsed.render(dataOf(fields));
}

} // namespace carina::report
