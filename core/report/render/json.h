#pragma once

#include "report/render/comparison.h"

namespace carina::report {

std::string toJson(const Report& report);
std::string toJson(const std::vector<Report>& reports);
std::string toJson(const simulate::Verification& verification);
std::string toJson(const std::vector<SweepPoint>& points);
std::string toJson(const Comparison& comparison);
std::string toJson(const std::vector<boards::Board>& boards);
std::string toJson(const std::vector<BoardResult>& results);

// Bytes that are not UTF-8 become U+FFFD.
std::string validUtf8(const std::string& text);

} // namespace carina::report
