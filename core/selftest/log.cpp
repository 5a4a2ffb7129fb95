#include "selftest/log.h"

#include "base/files.h"
#include "selftest/signal.h"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <sstream>

namespace carina::selftest {
namespace {

constexpr std::string_view kStart = "carina self-test: ";
constexpr std::string_view kSumKey = " sum=";
constexpr size_t kLongestLine = 1024;

std::optional<int64_t> numberOf(const std::string& text) {
    uint32_t number = 0;
    const auto [last, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && last == text.data() + text.size() ? std::optional<int64_t>(number) : std::nullopt;
}

// `text` begins with kStart, and may run on past the line.
std::optional<Line> readLine(std::string_view text) {
    const size_t end = text.find(kSumKey, kStart.size());
    const std::string_view content = text.substr(0, end);
    if (end == std::string_view::npos ||
        !text.substr(end + kSumKey.size()).starts_with(fmt::format("{:08x}", checksum(bytesOf(content))))) {
        return std::nullopt;
    }
    std::istringstream words{std::string(content.substr(kStart.size()))};
    std::string result;
    words >> result;
    std::map<std::string, std::string> values;
    for (std::string word; words >> word;) {
        if (const size_t mark = word.find('='); mark != std::string::npos) {
            values[word.substr(0, mark)] = word.substr(mark + 1);
        }
    }
    const std::map<std::string, Outcome> outcomes{
        {"PASS", Outcome::Pass}, {"FAIL", Outcome::Fail}, {"UNCHECKED", Outcome::Unchecked}};
    const std::optional<int64_t> unchecked = numberOf(values["unchecked"]);
    if (!outcomes.contains(result) || values["id"].empty() || !unchecked) {
        return std::nullopt;
    }
    return Line{outcomes.at(result),        values["cause"], values["model"], values["id"],
                numberOf(values["cycles"]), *unchecked};
}

} // namespace

Log readLog(std::string_view bytes) {
    // The line is ASCII, so without its zero bytes UTF-16 of either order reads the same.
    std::string text(bytes);
    std::erase(text, '\0');
    Log log;
    for (size_t at = text.find(kStart); at != std::string::npos; at = text.find(kStart, at + 1)) {
        if (const std::optional<Line> line = readLine(std::string_view(text).substr(at, kLongestLine))) {
            log.lines.push_back(*line);
        } else {
            ++log.damagedLines;
        }
    }
    return log;
}

} // namespace carina::selftest
