#pragma once

#include "analysis/alignment.h"
#include "report/render/tables.h"

#include <vector>

namespace carina::report {

// A figure of both sides.
struct ComparedTotal {
    enum class Unit { Count, Bytes, Nanoseconds };

    const char* key = ""; // for JSON
    Text name;
    Unit unit = Unit::Count;
    int64_t before = 0;
    int64_t after = 0;
    bool isWorthShowing = true; // not where it only repeats another, or is about a CPU that has no work

    [[nodiscard]] Text format(int64_t amount) const;
    [[nodiscard]] Text relativeChange() const; // "+3.1%"; empty if there is none
};

struct ComparedOperators : analysis::AlignedOperators {
    int subgraph = 0;
    std::string type;
    int64_t cyclesBefore = 0; // on the NPU; 0 without a build
    int64_t cyclesAfter = 0;

    // `changes` include the placement, but not the cycles.
    [[nodiscard]] bool isChanged() const {
        return before == model::kAbsent || after == model::kAbsent || !changes.empty();
    }
    [[nodiscard]] bool differs() const { return isChanged() || cyclesBefore != cyclesAfter; }
};

struct Comparison {
    std::string nameBefore;
    std::string nameAfter;
    std::vector<ComparedTotal> totals;
    std::vector<analysis::Change> settings;         // those that differ, and the verdict if it does
    std::vector<ComparedOperators> operators;       // every one of both sides, in order
    std::vector<analysis::Change> inputsAndOutputs; // of the main subgraph, if they differ

    // Those that were added, removed or changed; then the others whose cycles differ, by how much.
    [[nodiscard]] std::vector<const ComparedOperators*> differences() const;
};

// SRAM, cycles, placement and settings are compared when both sides have a build.
Comparison compare(const Report& before, const Report& after);

// The totals, the settings, and the operators that differ, without the empty tables.
std::vector<Table> comparisonTables(const Comparison& comparison);

} // namespace carina::report
