#include "base/text.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace carina {

Text::Text(double number) : verbatim_(fmt::format("{:.6g}", number)), isNumeral_(true) {}
Text::Text(const char* pattern, std::vector<Text> arguments) : pattern_(pattern), arguments_(std::move(arguments)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::numeral(std::string english) {
    Text text(std::move(english));
    text.isNumeral_ = true;
    return text;
}

std::string Text::english() const {
    const Translator unchanged = [](const char* text) { return text; };
    return translated(unchanged, unchanged);
}

std::string Text::translated(const Translator& translate, const Translator& localiseNumeral) const {
    if (pattern_ == nullptr) {
        return isNumeral_ ? localiseNumeral(verbatim_.c_str()) : verbatim_;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Text& argument : arguments_) {
        store.push_back(argument.translated(translate, localiseNumeral));
    }
    return fmt::vformat(translate(pattern_), store);
}

Text formatBytes(int64_t sizeBytes) {
    constexpr std::array kUnits{"B", "KiB", "MiB", "GiB", "TiB"};
    auto value = static_cast<double>(sizeBytes);
    size_t unit = 0;
    for (; std::abs(value) >= 1024 && unit + 1 < kUnits.size(); ++unit) {
        value /= 1024;
    }
    return Text::numeral(std::abs(value) >= 100 ? fmt::format("{:.0f} {}", value, kUnits[unit])
                                                : fmt::format("{:.3g} {}", value, kUnits[unit]));
}

Text formatCount(int64_t count) {
    constexpr std::array kUnits{"", "k", "M", "G", "T", "P", "E"};
    auto value = static_cast<double>(count);
    size_t unit = 0;
    for (; std::abs(value) >= 999.5; ++unit) {
        value /= 1000;
    }
    return Text::numeral(fmt::format("{:.3g}{}", value, kUnits[unit]));
}

Text formatExact(int64_t count) {
    return Text::numeral((count < 0 ? "-" : "") + fmt::to_string(fmt::group_digits(std::abs(count))));
}

} // namespace carina
