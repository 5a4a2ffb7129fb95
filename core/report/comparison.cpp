#include "report/comparison.h"

#include "model/operator_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carina::report {
namespace {

int64_t operatorsOf(const Source& source) {
    int64_t count = 0;
    for (const model::Subgraph& subgraph : source.model->subgraphs) {
        count += subgraph.operatorCount();
    }
    return count;
}

std::vector<ComparedTotal> compareTotals(const Report& before, const Report& after) {
    const Source& a = *before.source;
    const Source& b = *after.source;
    std::vector<ComparedTotal> totals{
        {"operators", phrase("Operators"), false, operatorsOf(a), operatorsOf(b)},
        {"file_bytes", phrase("File size"), true, std::ssize(a.file), std::ssize(b.file)}};
    if (!a.isCompiled && !b.isCompiled) {
        totals.push_back({"macs", phrase("MACs"), false, a.workload.total.macs, b.workload.total.macs});
        totals.push_back(
            {"parameters", phrase("Parameters"), false, a.workload.total.parameters, b.workload.total.parameters});
    }
    if (before.build && after.build) {
        const Usage& x = before.build->usage;
        const Usage& y = after.build->usage;
        totals.push_back({"sram_bytes", "SRAM", true, x.sramBytes, y.sramBytes});
        totals.push_back({"flash_bytes", phrase("Flash"), true, x.flashBytes, y.flashBytes});
        if (before.build->hasCycles && after.build->hasCycles) {
            totals.push_back({"cycles", phrase("Estimated cycles"), false, x.npuCycles, y.npuCycles});
        }
        totals.push_back({"cpu_operators", phrase("Operators on the CPU"), false, x.cpuOperators, y.cpuOperators});
        totals.push_back({"rough_cpu_cycles", phrase("Rough CPU cycles"), false, x.roughCpuCycles, y.roughCpuCycles});
    }
    return totals;
}

// The rows of the two settings tables that differ.
std::vector<analysis::Change> compareSettings(const Report& before, const Report& after) {
    std::vector<analysis::Change> changes{{phrase("Verdict"), before.build->verdict.label, after.build->verdict.label}};
    const auto take = [&](const Report& report, Text analysis::Change::* side) {
        for (const Row& row : settingsTable(report).rows) {
            const auto sameName = [&](const auto& change) { return change.what.english() == row[0].text.english(); };
            const auto known = std::find_if(changes.begin(), changes.end(), sameName);
            (known != changes.end() ? *known : changes.emplace_back(analysis::Change{row[0].text})).*side = row[1].text;
        }
    };
    take(before, &analysis::Change::before);
    take(after, &analysis::Change::after);
    std::erase_if(changes, [](const auto& change) { return change.before.english() == change.after.english(); });
    return changes;
}

void comparePlacement(const Build& before, const Build& after, ComparedOperators& row) {
    const auto resultOf = [&](const Build& build, int op) {
        return op == model::kAbsent ? nullptr : &build.operators[row.subgraph][op];
    };
    const OperatorResult* a = resultOf(before, row.before);
    const OperatorResult* b = resultOf(after, row.after);
    row.cyclesBefore = a != nullptr ? a->cycles : 0;
    row.cyclesAfter = b != nullptr ? b->cycles : 0;
    if (a != nullptr && b != nullptr && a->placement.device != b->placement.device) {
        row.changes.push_back({phrase("Device"), deviceText(a->placement.device), deviceText(b->placement.device)});
    }
}

Text relativeChange(int64_t before, int64_t after) {
    if (before == after || before == 0) {
        return {};
    }
    return fmt::format("{:+.1f}%", 100 * (static_cast<double>(after) / static_cast<double>(before) - 1));
}

Text changesText(const ComparedOperators& row) {
    if (row.before == model::kAbsent || row.after == model::kAbsent) {
        return row.before == model::kAbsent ? phrase("added") : phrase("removed");
    }
    std::vector<Text> parts;
    for (const analysis::Change& change : row.changes) {
        parts.push_back(phrase("{0} from {1} to {2}", change.what, change.before, change.after));
    }
    return joined(parts);
}

} // namespace

Comparison compare(const Report& before, const Report& after) {
    const bool built = before.build && after.build;
    Comparison comparison{before.source->name, after.source->name, compareTotals(before, after)};
    if (built) {
        comparison.settings = compareSettings(before, after);
    }
    const model::Model& a = *before.source->model;
    const model::Model& b = *after.source->model;
    const model::Subgraph none;
    for (int s = 0; s < std::max(a.subgraphCount(), b.subgraphCount()); ++s) {
        const model::Subgraph& left = s < a.subgraphCount() ? a.subgraph(s) : none;
        const model::Subgraph& right = s < b.subgraphCount() ? b.subgraph(s) : none;
        for (analysis::AlignedOperators& aligned : analysis::alignOperators(left, right)) {
            std::string type = model::operatorName(aligned.after != model::kAbsent ? right.op(aligned.after)
                                                                                   : left.op(aligned.before));
            comparison.operators.push_back({std::move(aligned), s, std::move(type)});
            if (built) {
                comparePlacement(*before.build, *after.build, comparison.operators.back());
            }
        }
    }
    return comparison;
}

std::vector<Table> comparisonTables(const Comparison& comparison) {
    const Text before = phrase("Before");
    const Text after = phrase("After");
    Table totals{phrase("{0} against {1}", comparison.nameAfter, comparison.nameBefore),
                 {phrase("Total"), before, after, phrase("Change")}};
    for (const ComparedTotal& total : comparison.totals) {
        const auto cell = total.isBytes ? Cell::bytes : Cell::count;
        totals.rows.push_back(
            {{total.name}, cell(total.before), cell(total.after), {relativeChange(total.before, total.after)}});
    }
    Table settings{phrase("Settings"), {phrase("Setting"), before, after}};
    for (const analysis::Change& change : comparison.settings) {
        settings.rows.push_back({{change.what}, {change.before}, {change.after}});
    }
    Table operators{phrase("Operators that differ"),
                    {phrase("Subgraph"), before, after, phrase("Type"), phrase("Cycles before"), phrase("Cycles after"),
                     phrase("Change")}};
    const auto index = [](int op) { return op == model::kAbsent ? Cell{{}, op} : Cell::number(op); };
    for (const ComparedOperators& row : comparison.operators) {
        if (row.differs()) {
            operators.rows.push_back({Cell::number(row.subgraph),
                                      index(row.before),
                                      index(row.after),
                                      {row.type},
                                      Cell::countOrBlank(row.cyclesBefore),
                                      Cell::countOrBlank(row.cyclesAfter),
                                      {changesText(row)}});
        }
    }
    std::vector<Table> tables{std::move(totals), std::move(settings), withoutBlankColumns(std::move(operators))};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

} // namespace carina::report
