#pragma once

// Reports as documents. All are in English and valid UTF-8, whatever the model's names hold.

#include "layout/overlay.h"
#include "report/comparison.h"
#include "report/tables.h"

#include <string>
#include <vector>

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

std::string toJson(const Report& report);
std::string toJson(const std::vector<Report>& reports);
std::string toJson(const simulate::Verification& verification);
std::string toJson(const std::vector<SweepPoint>& points);
std::string toJson(const Comparison& comparison);
std::string toJson(const std::vector<npu::Board>& boards);

// One page that needs nothing else, and has no script.
std::string toHtml(const Report& report, const Job& job = {});
// Its charts, each one <svg> element, or empty when there is nothing to show.
std::string memorySvg(const Report& report);
std::string cyclesSvg(const Report& report);
layout::Overlay placementOverlay(const Build& build);

// With the columns of Vela's summary, and of its table of layers.
std::string velaSummaryCsv(const Source& source, const Build& build);
std::string velaLayersCsv(const Source& source, const Build& build);

// Bytes that are not UTF-8 become U+FFFD.
std::string validUtf8(const std::string& text);

} // namespace carina::report
