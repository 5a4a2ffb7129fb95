// Operators are paired in rounds, from the most telling key to the least: type and output name, then type and shapes,
// then type alone. Each round works only inside the gaps that earlier ones left.

#include "analysis/alignment.h"

#include "analysis/custom_options.h"
#include "base/arithmetic.h"
#include "model/operator_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace carina::analysis {
namespace {

using namespace model;
using Keys = std::vector<std::size_t>;

struct Pair {
    int before = 0;
    int after = 0;
};

// Operators from `begin` up to but not including `end`, on both sides.
struct Gap {
    Pair begin;
    Pair end;
};

enum class Likeness : std::uint8_t { Name, Shapes, Type };

Keys keysOf(const Subgraph& subgraph, Likeness likeness) {
    Keys keys;
    for (const Operator& op : subgraph.operators) {
        std::string key = operatorName(op);
        for (const int output : likeness != Likeness::Type ? op.outputs : std::vector<int>()) {
            key += ' ' + shapeText(subgraph.tensor(output).shape);
            key += likeness == Likeness::Name ? subgraph.tensor(output).name : "";
        }
        keys.push_back(std::hash<std::string>()(key));
    }
    return keys;
}

// The longest common subsequence, exactly.
void matchExactly(const Keys& before, const Keys& after, Gap gap, std::vector<Pair>& pairs) {
    const int rows = gap.end.before - gap.begin.before;
    const int columns = gap.end.after - gap.begin.after;
    std::vector<int> table(static_cast<std::size_t>(rows + 1) * (columns + 1));
    const auto longest = [&](int row, int column) -> int& { return table[(row * (columns + 1)) + column]; };
    const auto same = [&](int row, int column) {
        return before[gap.begin.before + row] == after[gap.begin.after + column];
    };
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = columns - 1; column >= 0; --column) {
            longest(row, column) = same(row, column) ? longest(row + 1, column + 1) + 1
                                                     : std::max(longest(row + 1, column), longest(row, column + 1));
        }
    }
    for (int row = 0, column = 0; row < rows && column < columns;) {
        if (same(row, column)) {
            pairs.push_back({gap.begin.before + row++, gap.begin.after + column++});
        } else if (longest(row + 1, column) >= longest(row, column + 1)) {
            ++row;
        } else {
            ++column;
        }
    }
}

// For a gap too large for the table: pairs the n-th occurrence of a key with the other side's n-th, and keeps the
// longest run of pairs that is in order.
void matchByOccurrence(const Keys& before, const Keys& after, Gap gap, std::vector<Pair>& pairs) {
    std::unordered_map<std::size_t, std::vector<int>> places;
    for (int index = gap.end.after - 1; index >= gap.begin.after; --index) {
        places[after[index]].push_back(index);
    }
    std::vector<Pair> candidates;
    std::vector<int> previous;
    std::vector<int> runEnds; // By length less one: the candidate that ends the best such run.
    for (int index = gap.begin.before; index < gap.end.before; ++index) {
        std::vector<int>& free = places[before[index]];
        if (free.empty()) {
            continue;
        }
        const auto length =
            std::ranges::lower_bound(runEnds, free.back(), {}, [&](int c) { return candidates[c].after; }) -
            runEnds.begin();
        previous.push_back(length > 0 ? runEnds[length - 1] : -1);
        runEnds.resize(std::max<std::size_t>(runEnds.size(), length + 1));
        runEnds[length] = countOf(candidates);
        candidates.push_back({index, free.back()});
        free.pop_back();
    }
    for (int last = runEnds.empty() ? -1 : runEnds.back(); last >= 0; last = previous[last]) {
        pairs.push_back(candidates[last]);
    }
}

void matchGap(const Keys& before, const Keys& after, Gap gap, std::vector<Pair>& pairs) {
    const auto isOpen = [&] { return gap.begin.before < gap.end.before && gap.begin.after < gap.end.after; };
    while (isOpen() && before[gap.begin.before] == after[gap.begin.after]) {
        pairs.push_back({gap.begin.before++, gap.begin.after++});
    }
    while (isOpen() && before[gap.end.before - 1] == after[gap.end.after - 1]) {
        pairs.push_back({--gap.end.before, --gap.end.after});
    }
    constexpr std::int64_t kLargestTable = 4'000'000;
    const bool isSmall =
        std::int64_t{gap.end.before - gap.begin.before} * (gap.end.after - gap.begin.after) <= kLargestTable;
    if (isOpen()) {
        (isSmall ? matchExactly : matchByOccurrence)(before, after, gap, pairs);
    }
}

// In order, and ending with the pair just past both lists.
std::vector<Pair> matchOperators(const Subgraph& before, const Subgraph& after) {
    std::vector<Pair> pairs = {{before.operatorCount(), after.operatorCount()}};
    for (const Likeness likeness : {Likeness::Name, Likeness::Shapes, Likeness::Type}) {
        const Keys beforeKeys = keysOf(before, likeness);
        const Keys afterKeys = keysOf(after, likeness);
        std::vector<Pair> found;
        Pair begin;
        for (const Pair end : pairs) {
            matchGap(beforeKeys, afterKeys, {begin, end}, found);
            begin = {end.before + 1, end.after + 1};
        }
        pairs.insert(pairs.end(), found.begin(), found.end());
        std::ranges::sort(pairs, {}, &Pair::before);
    }
    return pairs;
}

std::string quantizationText(const Quantization& quantization) {
    if (quantization.empty()) {
        return "-";
    }
    const auto [least, most] = std::ranges::minmax(quantization.scale);
    const std::string scale = least == most ? fmt::format("{}", least) : fmt::format("{}..{}", least, most);
    return fmt::format("{} * (q {:+})", scale, -static_cast<double>(quantization.zeroPointAt()) + 0.0);
}

void compareTensors(const std::string& role, const Tensor* before, const Tensor* after, std::vector<Change>& changes) {
    if (before == nullptr || after == nullptr) {
        if (before != after) {
            changes.push_back(
                {role, before != nullptr ? shapeText(*before) : "-", after != nullptr ? shapeText(*after) : "-"});
        }
        return;
    }
    if (before->type != after->type) {
        changes.push_back({phrase("{0}: type", role), typeName(before->type), typeName(after->type)});
    }
    if (before->shape != after->shape) {
        changes.push_back({phrase("{0}: shape", role), shapeText(*before), shapeText(*after)});
    }
    if (before->quantization != after->quantization) {
        changes.push_back({phrase("{0}: quantization", role), quantizationText(before->quantization),
                           quantizationText(after->quantization)});
    }
    if (before->type == after->type && before->shape == after->shape && before->data != after->data) {
        changes.push_back({phrase("{0}: values", role), before->isConstant() ? phrase("constant") : phrase("computed"),
                           !after->isConstant()
                               ? phrase("computed")
                               : (before->isConstant() ? phrase("other values") : phrase("constant"))});
    }
}

void compareOptions(const Operator& before, const Operator& after, std::vector<Change>& changes) {
    if (before.version != after.version) {
        changes.push_back({phrase("version"), before.version, after.version});
    }
    const Options& old = before.options;
    const Options& now = after.options;
    if (old.tableName() == now.tableName()) {
        for (std::size_t i = 0; i < old.fields().size(); ++i) {
            if (old.values()[i] != now.values()[i]) {
                changes.push_back({old.fields()[i].name, optionText(old.fields()[i], old.values()[i]),
                                   optionText(now.fields()[i], now.values()[i])});
            }
        }
    } else if (!old.fields().empty() || !now.fields().empty()) {
        changes.push_back(
            {phrase("options"), old.empty() ? "-" : old.tableName(), now.empty() ? "-" : now.tableName()});
    }
    if (before.customOptions != after.customOptions) {
        changes.push_back(
            {phrase("custom options"), valueText(customOptions(before)), valueText(customOptions(after))});
    }
}

std::vector<Change> changesBetween(const Subgraph& before, const Subgraph& after, Pair pair) {
    const Operator& old = before.op(pair.before);
    const Operator& now = after.op(pair.after);
    std::vector<Change> changes;
    compareOptions(old, now, changes);
    for (std::size_t position = 0; position < std::max(old.inputs.size(), now.inputs.size()); ++position) {
        compareTensors(inputName(old, position), before.input(old, position), after.input(now, position), changes);
    }
    const std::size_t outputs = std::max(old.outputs.size(), now.outputs.size());
    for (std::size_t position = 0; position < outputs; ++position) {
        compareTensors(outputs == 1 ? "output" : fmt::format("output {}", position), before.output(old, position),
                       after.output(now, position), changes);
    }
    return changes;
}

} // namespace

std::vector<AlignedOperators> alignOperators(const Subgraph& before, const Subgraph& after) {
    std::vector<AlignedOperators> rows;
    Pair next;
    for (const Pair pair : matchOperators(before, after)) {
        while (next.before < pair.before) {
            rows.push_back({next.before++, kAbsent});
        }
        while (next.after < pair.after) {
            rows.push_back({kAbsent, next.after++});
        }
        if (pair.before < before.operatorCount()) {
            rows.push_back({next.before++, next.after++, changesBetween(before, after, pair)});
        }
    }
    return rows;
}

} // namespace carina::analysis
