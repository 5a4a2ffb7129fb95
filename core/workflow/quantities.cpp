#include "workflow/quantities.h"
#include "base/spelling.h"

#include <cctype>
#include <charconv>
#include <cmath>
#include <map>
#include <optional>

namespace carina::workflow {
namespace {

using Units = std::map<std::string, double, std::less<>>;

struct Quantity {
    double number = 0;
    double unit = 1;
};

// A number of 0 or more with one of the units, in any letter case and with any spaces.
std::optional<Quantity> quantityOf(std::string_view text, const Units& units) {
    text = trimmed(text);
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [rest, error] = std::from_chars(text.data(), end, number, std::chars_format::fixed);
    const auto unit = units.find(lowerCase(trimmed({rest, end})));
    const bool isSound = error == std::errc() && unit != units.end() && number >= 0 && std::isfinite(number);
    return isSound ? std::optional(Quantity{number, unit->second}) : std::nullopt;
}

template <typename Amount>
Result<Tolerance> parseTolerance(std::string_view text, Result<Amount> (*parseAmount)(std::string_view),
                                 const char* example) {
    if (const std::optional<Quantity> share = quantityOf(text, {{"%", 0.01}})) {
        return Tolerance{share->number * share->unit, true};
    }
    if (trimmed(text) == "0") {
        return Tolerance();
    }
    if (const Result<Amount> amount = parseAmount(text)) {
        return Tolerance{static_cast<double>(*amount)};
    }
    return tl::make_unexpected(
        Diagnostic{.code = "bad-tolerance",
                   .message = phrase("\"{0}\" is not a tolerance.", text),
                   .remedy = phrase("Write a share such as 5%, or an amount such as {0}.", example)});
}

} // namespace

Result<int64_t> parseSize(std::string_view text) {
    constexpr double kLargestBytes = 0x1p50;
    static const Units units{{"", 1},         {"b", 1},       {"k", 0x1p10},  {"kb", 0x1p10},
                             {"kib", 0x1p10}, {"m", 0x1p20},  {"mb", 0x1p20}, {"mib", 0x1p20},
                             {"g", 0x1p30},   {"gb", 0x1p30}, {"gib", 0x1p30}};
    if (const std::optional<Quantity> size = quantityOf(text, units)) {
        const double sizeBytes = size->number * size->unit;
        if (sizeBytes <= kLargestBytes && (size->unit > 1 || sizeBytes == std::floor(sizeBytes))) {
            return static_cast<int64_t>(sizeBytes);
        }
    }
    return tl::make_unexpected(Diagnostic{.code = "bad-size",
                                          .message = phrase("\"{0}\" is not a size.", text),
                                          .remedy = phrase("Write one such as 524288, 512K, 512KiB or 1.5M.")});
}

Result<std::vector<float>> parseReals(std::string_view text) {
    return attempt([&] {
        std::string bare(text);
        std::erase(bare, ' ');
        std::vector<float> numbers;
        for (size_t start = 0; start <= bare.size();) {
            const size_t end = std::min(bare.find(',', start), bare.size());
            const auto [rest, error] = std::from_chars(bare.data() + start, bare.data() + end, numbers.emplace_back());
            if (error != std::errc() || rest != bare.data() + end || !std::isfinite(numbers.back())) {
                fail("bad-number", phrase("\"{0}\" is not a number, or numbers with commas between them.", text));
            }
            start = end + 1;
        }
        return numbers;
    });
}

Result<double> parseDuration(std::string_view text) {
    static const Units perSecond{{"s", 1}, {"ms", 1e3}, {"us", 1e6}, {"µs", 1e6}, {"μs", 1e6}};
    if (const std::optional<Quantity> time = quantityOf(text, perSecond); time && time->number > 0) {
        return time->number / time->unit;
    }
    return tl::make_unexpected(Diagnostic{.code = "bad-time",
                                          .message = phrase("\"{0}\" is not a time.", text),
                                          .remedy = phrase("Write one with its unit, such as 10ms, 0.5s or 250us.")});
}

Result<int> parseCount(std::string_view text) {
    int count = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || rest != text.data() + text.size() || count < 0) {
        return tl::make_unexpected(
            Diagnostic{.code = "bad-number", .message = phrase("\"{0}\" is not a whole number of 0 or more.", text)});
    }
    return count;
}

Result<Tolerance> parseSizeTolerance(std::string_view text) {
    return parseTolerance(text, parseSize, "2K");
}

Result<Tolerance> parseTimeTolerance(std::string_view text) {
    return parseTolerance(text, parseDuration, "0.5ms");
}

} // namespace carina::workflow
