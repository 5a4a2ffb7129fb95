#include "report/render/comparison.h"

#include "model/operator_table.h"
#include "report/assess/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace carina::report {
namespace {

using Unit = ComparedTotal::Unit;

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
        {"operators", phrase("Operators"), Unit::Count, operatorsOf(a), operatorsOf(b)},
        {"file_bytes", phrase("File size"), Unit::Bytes, std::ssize(a.file), std::ssize(b.file)}};
    if (!a.isCompiled && !b.isCompiled) {
        totals.push_back({"macs", phrase("MACs"), Unit::Count, a.workload.total.macs, b.workload.total.macs});
        totals.push_back({"parameters", phrase("Parameters"), Unit::Count, a.workload.total.parameters,
                          b.workload.total.parameters});
    }
    if (before.build && after.build) {
        const Usage& x = before.build->usage;
        const Usage& y = after.build->usage;
        const bool usesCpu = x.cpuOperators > 0 || y.cpuOperators > 0;
        totals.push_back({"sram_bytes", "SRAM", Unit::Bytes, x.sramBytes, y.sramBytes});
        totals.push_back({"flash_bytes", phrase("Flash"), Unit::Bytes, x.flashBytes, y.flashBytes});
        if (before.build->isWhollyTimed() && after.build->isWhollyTimed()) {
            totals.push_back({"time_ns", phrase("Estimated time"), Unit::Nanoseconds, nanoseconds(x.seconds()),
                              nanoseconds(y.seconds()), usesCpu});
        }
        if (before.build->hasCycles && after.build->hasCycles) {
            totals.push_back({"npu_time_ns", phrase("Estimated NPU time"), Unit::Nanoseconds, nanoseconds(x.npuSeconds),
                              nanoseconds(y.npuSeconds)});
            totals.push_back({"cycles", phrase("Estimated cycles"), Unit::Count, x.npuCycles, y.npuCycles});
        }
        totals.push_back(
            {"cpu_operators", phrase("Operators on the CPU"), Unit::Count, x.cpuOperators, y.cpuOperators, usesCpu});
        totals.push_back(
            {"rough_cpu_cycles", phrase("Rough CPU cycles"), Unit::Count, x.roughCpuCycles, y.roughCpuCycles, usesCpu});
        totals.push_back({"rough_cpu_time_ns", phrase("Rough CPU time"), Unit::Nanoseconds,
                          nanoseconds(x.roughCpuSeconds), nanoseconds(y.roughCpuSeconds), usesCpu});
    }
    return totals;
}

bool isSame(const analysis::Change& change) {
    return change.before.english() == change.after.english();
}

std::vector<analysis::Change> compareInterfaces(const model::Subgraph& before, const model::Subgraph& after) {
    const auto formsOf = [](const model::Subgraph& subgraph, const std::vector<int>& tensors) {
        std::vector<Text> forms;
        for (const int index : tensors) {
            if (index != model::kAbsent) {
                forms.emplace_back(model::typeName(subgraph.tensor(index).type) + " " +
                                   model::shapeText(subgraph.tensor(index)));
            }
        }
        return joined(forms);
    };
    std::vector<analysis::Change> changes{
        {phrase("Inputs"), formsOf(before, before.inputs), formsOf(after, after.inputs)},
        {phrase("Outputs"), formsOf(before, before.outputs), formsOf(after, after.outputs)}};
    std::erase_if(changes, isSame);
    return changes;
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
    std::erase_if(changes, isSame);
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

Text ComparedTotal::format(int64_t amount) const {
    switch (unit) {
    case Unit::Bytes: return formatBytes(amount);
    case Unit::Nanoseconds: return formatSeconds(static_cast<double>(amount) / 1e9);
    case Unit::Count: break;
    }
    return formatCount(amount);
}

Text ComparedTotal::relativeChange() const {
    if (before == after || before == 0) {
        return {};
    }
    return Text::numeral(fmt::format("{:+.1f}%", 100 * (static_cast<double>(after) / static_cast<double>(before) - 1)));
}

std::vector<const ComparedOperators*> Comparison::differences() const {
    std::vector<const ComparedOperators*> rows;
    for (const ComparedOperators& row : operators) {
        if (row.differs()) {
            rows.push_back(&row);
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const ComparedOperators* row) {
        return row->isChanged() ? INT64_MAX : std::abs(row->cyclesAfter - row->cyclesBefore);
    });
    return rows;
}

Comparison compare(const Report& before, const Report& after) {
    const bool built = before.build && after.build;
    Comparison comparison{before.source->name, after.source->name, compareTotals(before, after)};
    if (built) {
        comparison.settings = compareSettings(before, after);
    }
    const model::Model& a = *before.source->model;
    const model::Model& b = *after.source->model;
    comparison.inputsAndOutputs = compareInterfaces(a.subgraph(0), b.subgraph(0));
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
        const auto cell = [&](int64_t amount) { return Cell{total.format(amount), amount}; };
        if (total.isWorthShowing) {
            totals.rows.push_back({{total.name}, cell(total.before), cell(total.after), {total.relativeChange()}});
        }
    }
    Table settings{phrase("Settings"), {phrase("Setting"), before, after}};
    for (const analysis::Change& change : comparison.settings) {
        settings.rows.push_back({{change.what}, {change.before}, {change.after}});
    }
    Table operands{phrase("Inputs and outputs"), {phrase("Role"), before, after}};
    for (const analysis::Change& change : comparison.inputsAndOutputs) {
        operands.rows.push_back({{change.what}, {change.before}, {change.after}});
    }
    Table operators{phrase("Operators that differ"),
                    {phrase("Subgraph"), before, after, phrase("Type"), phrase("Cycles before"), phrase("Cycles after"),
                     phrase("Change")}};
    const auto index = [](int op) { return op == model::kAbsent ? Cell{{}, op} : Cell::number(op); };
    for (const ComparedOperators* row : comparison.differences()) {
        operators.rows.push_back({Cell::number(row->subgraph),
                                  index(row->before),
                                  index(row->after),
                                  {row->type},
                                  Cell::countOrBlank(row->cyclesBefore),
                                  Cell::countOrBlank(row->cyclesAfter),
                                  {changesText(*row)}});
    }
    std::vector<Table> tables{std::move(totals), std::move(settings), std::move(operands),
                              withoutBlankColumns(std::move(operators))};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

} // namespace carina::report
