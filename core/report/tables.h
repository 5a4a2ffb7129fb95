#pragma once

// A report as titled tables, which the terminal, CSV, HTML and the window's PDF each lay out in their own way.

#include "report/report.h"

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
};
using Row = std::vector<Cell>;

struct Table {
    Text title;
    std::vector<Text> header; // empty for a list of names and values
    std::vector<Row> rows;
};

// Those that need a build are empty without one.
Table modelTable(const Report& report);
Table interfaceTable(const Report& report); // the main subgraph's inputs and outputs
Table settingsTable(const Report& report);
Table usageTable(const Report& report);
Table peakTable(const Report& report); // what is in SRAM at the peak
Table findingsTable(const Report& report);
Table operatorTable(const Report& report);
Table tensorTable(const Report& report);
Table allocationTable(const Report& report);
Table sweepTable(const std::vector<SweepPoint>& points);

// For reading: also without the subgraph's number where there is only one.
Table withoutBlankColumns(Table table);
// The tables of a document, in order, without the empty ones. The verdict goes before them.
std::vector<Table> documentTables(const Report& report);

// Words that the tables and the window share.
Text severityText(Severity severity);
Text deviceText(compile::Device device);
Text unitText(npu::Unit unit, const Settings& settings); // "MAC array", "off-chip flash"
Text memoryText(npu::MemoryKind kind);
Text allocationText(const model::Model& source, const compile::Allocation& allocation);
Text savingText(const Saving& saving);       // empty when nothing is saved
Text joined(const std::vector<Text>& parts); // with commas
std::string formatSeconds(double seconds);   // "15.4 ms"

// The memory of a subgraph as the CPU would run it, with a step for each operator.
compile::MemoryMap uncompiledMemory(const model::Model& model, int subgraphIndex);
// The bytes of an allocation that are in use during a step.
int64_t liveBytes(const compile::Allocation& allocation, int step);
// The first and the last step during which any of it is.
std::pair<int, int> liveSteps(const compile::Allocation& allocation);
// The bytes in use during each step, in the NPU's cache or in the arena.
std::vector<int64_t> sramByStep(const compile::MemoryMap& memory, bool inCache);
// The allocations in SRAM at the peak, largest first.
std::vector<const compile::Allocation*> liveAtPeak(const Build& build);

} // namespace carina::report
