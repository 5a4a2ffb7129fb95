#pragma once

#include "base/diagnostic.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace carina::boards {

struct IniEntry {
    std::string key; // As spelt.
    std::string value;
    std::string file;
    int line = 0;

    // These fail with the file, the line and what is allowed.
    [[nodiscard]] double positiveNumber() const;
    [[nodiscard]] std::int64_t wholeNumber(std::int64_t least, std::int64_t most) const;
    [[noreturn]] void refuse(const Text& allowed) const;
};

struct IniSection {
    std::string name;
    int line = 0;
    std::vector<IniEntry> entries;

    // In any letter case; null if it is not there.
    [[nodiscard]] const IniEntry* find(std::string_view key) const;
};

// Follows Python's ConfigParser, as vendors' files expect: "=" or ":", whole-line comments with ";" or "#", indented
// lines that continue a value, and no section or key twice. Fails with the line.
std::vector<IniSection> parseIni(std::string_view text, std::string_view fileName);

// Fails for a file far larger than any configuration.
std::string readIniFile(const std::filesystem::path& path);

} // namespace carina::boards
