#pragma once

// Like every rendering, these are in English and valid UTF-8, whatever the model's names hold.

#include "report/render/tables.h"

namespace carina::report {

// For a terminal: aligned columns, and no control characters.
std::string printable(std::string_view text);
std::string shortened(std::string_view text, size_t limitBytes); // also printable
std::string toText(const Table& table);
std::string toText(const Verdict& verdict);
std::string toText(const Finding& finding);
std::string toText(const Report& report);

// No cell is a formula to a spreadsheet. Numbers are exact.
std::string toCsv(const std::vector<std::vector<std::string>>& rows);
std::string toCsv(const Table& table);

} // namespace carina::report
