#pragma once

// A report as titled tables, which the terminal, CSV, HTML and the window's PDF each lay out in their own way.

#include "report/assess/report.h"

#include <string>
#include <vector>

namespace carina::report {

struct Cell {
    Text text;
    std::optional<int64_t> exact; // the number that `text` rounds

    static Cell bytes(int64_t sizeBytes) { return {formatBytes(sizeBytes), sizeBytes}; }
    static Cell count(int64_t count) { return {formatCount(count), count}; }
    static Cell countOrBlank(int64_t count) { return {count == 0 ? "" : formatCount(count), count}; }
    static Cell number(int64_t number) { return {number, number}; }
    static Cell duration(double seconds); // exact in nanoseconds
};
using Row = std::vector<Cell>;

struct Table {
    Text title;
    std::vector<Text> header; // empty for a list of names and values
    std::vector<Row> rows;

    // Whether a column is aligned at the right.
    [[nodiscard]] bool isFigures(size_t column) const;
};

// Those that need a build are empty without one.
Table modelTable(const Report& report);
Table interfaceTable(const Report& report); // the main subgraph's inputs and outputs
Table settingsTable(const Report& report);
Table usageTable(const Report& report);
Table peakTable(const Report& report); // what is in SRAM at the peak
Table operatorTable(const Report& report);
Table slowestTable(const Report& report, size_t mostRows); // of those, the ones that take the most time
Table tensorTable(const Report& report);
Table allocationTable(const Report& report);
// Each is empty without its part of the report.
Table previewTable(const Report& report);
Table trialTable(const Report& report);
Table accuracyTable(const Report& report); // the summary
Table blameTable(const Report& report);    // by operator
Table sweepTable(const std::vector<SweepPoint>& points);
Table surveyTable(const std::vector<BoardResult>& results);

// For reading: also without the subgraph's number where there is only one.
Table withoutBlankColumns(Table table);
// The tables of a printed document that follow its verdict, findings and charts, without the empty ones.
std::vector<Table> documentTables(const Report& report);

} // namespace carina::report
