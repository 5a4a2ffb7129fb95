#include "boards/ini.h"

#include "base/files.h"
#include "base/spelling.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

namespace carina::boards {
namespace {

constexpr std::int64_t kMaxFileBytes = std::int64_t{256} * 1024;
constexpr std::size_t kMaxKeysInSection = 256;
constexpr std::size_t kMaxSections = 1024;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::optional<double> numberIn(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? std::optional(value)
                                                                                            : std::nullopt;
}

class Parser {
public:
    explicit Parser(std::string_view fileName) : fileName_(fileName) {}

    std::vector<IniSection> parse(std::string_view text) {
        while (!text.empty()) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            ++line_;
            parseLine(text.substr(0, end));
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        }
        return std::move(sections_);
    }

private:
    void parseLine(std::string_view whole) {
        const std::string_view line = trimmed(whole);
        if (line.empty() || line.front() == ';' || line.front() == '#') {
            return;
        }
        const auto indent = static_cast<std::size_t>(line.data() - whole.data());
        const std::size_t sign = line.find_first_of("=:");
        if (line.front() == '[') {
            openSection(line);
        } else if (sections_.empty()) {
            refuse(phrase("a section name, such as [System_Config.My_Board], must come first"));
        } else if (sign != std::string_view::npos && sign > 0) {
            // ConfigParser would join an indented key to the value above, which no configuration means.
            addEntry(trimmed(line.substr(0, sign)), trimmed(line.substr(sign + 1)));
            keyIndent_ = indent;
        } else if (indent > keyIndent_ && !sections_.back().entries.empty()) {
            std::string& value = sections_.back().entries.back().value;
            value.append(value.empty() ? "" : " ").append(line);
        } else {
            refuse(phrase("this is not a section name, a comment or KEY=VALUE"));
        }
    }

    void openSection(std::string_view line) {
        const std::size_t close = line.rfind(']');
        if (close == std::string_view::npos) {
            refuse(phrase("the section name has no closing bracket"));
        }
        const std::string_view name = trimmed(line.substr(1, close - 1));
        for (const IniSection& section : sections_) {
            if (sameName(section.name, name)) {
                refuse(phrase("the section [{0}] was already given on line {1}", name, section.line));
            }
        }
        if (sections_.size() == kMaxSections) {
            refuse(phrase("a file may have at most {0} sections", kMaxSections));
        }
        sections_.push_back({std::string(name), line_});
    }

    void addEntry(std::string_view key, std::string_view value) {
        IniSection& section = sections_.back();
        if (const IniEntry* earlier = section.find(key)) {
            refuse(phrase("{0} was already given on line {1}", key, earlier->line));
        }
        if (section.entries.size() == kMaxKeysInSection) {
            refuse(phrase("a section may have at most {0} keys", kMaxKeysInSection));
        }
        section.entries.push_back({std::string(key), std::string(value), std::string(fileName_), line_});
    }

    [[noreturn]] void refuse(const Text& cause) const {
        fail("config-syntax", phrase("{0}, line {1}: {2}.", fileName_, line_, cause));
    }

    std::string_view fileName_;
    std::vector<IniSection> sections_;
    int line_ = 0;
    std::size_t keyIndent_ = 0;
};

} // namespace

double IniEntry::positiveNumber() const {
    const std::optional<double> number = numberIn(value);
    if (!number || *number <= 0) {
        refuse(phrase("a number above 0"));
    }
    return *number;
}

std::int64_t IniEntry::wholeNumber(std::int64_t least, std::int64_t most) const {
    const std::optional<double> number = numberIn(value);
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
        *number > static_cast<double>(most)) {
        refuse(phrase("a whole number from {0} to {1}", least, most));
    }
    return static_cast<std::int64_t>(*number);
}

void IniEntry::refuse(const Text& allowed) const {
    const bool hasComment = value.find_first_of(";#") != std::string::npos;
    fail("config-value", phrase("{0}, line {1}: {2} is \"{3}\", but must be {4}.", file, line, key, value, allowed),
         hasComment ? phrase("Put the comment on a line of its own.") : Text());
}

const IniEntry* IniSection::find(std::string_view key) const {
    const auto found = std::ranges::find_if(entries, [&](const IniEntry& entry) { return sameName(entry.key, key); });
    return found == entries.end() ? nullptr : &*found;
}

std::vector<IniSection> parseIni(std::string_view text, std::string_view fileName) {
    if (text.find('\0') != std::string_view::npos) {
        fail("config-syntax", phrase("{0} is not UTF-8 text: it is binary, or was saved as UTF-16.", fileName),
             phrase("Save the configuration file as UTF-8."));
    }
    text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    return Parser(fileName).parse(text);
}

std::string readIniFile(const std::filesystem::path& path) {
    return std::string(textOf(readFile(path, kMaxFileBytes)));
}

} // namespace carina::boards
