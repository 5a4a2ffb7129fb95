// Finds what can be folded: runs of operators in one name scope, or blocks that repeat.

#include "layout/folding.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <string_view>

namespace carina::layout {
namespace {

constexpr size_t kDeepestScope = 32;
constexpr int kLongestBlock = 256;
constexpr int kShortestRepetition = 4;
constexpr int kShortestFoldedBlock = 8;

// An operator has no name, so it goes by its result's. A converter joins the names of fused operators with ";".
std::vector<std::string_view> scopesOf(const model::Subgraph& subgraph, const model::Operator& op) {
    std::vector<std::string_view> scopes;
    const model::Tensor* result = subgraph.output(op);
    std::string_view name = result != nullptr ? std::string_view(result->name) : std::string_view();
    name = name.substr(0, name.find(';'));
    for (size_t slash = name.find('/'); slash != std::string_view::npos && scopes.size() < kDeepestScope;
         slash = name.find('/')) {
        if (slash > 0) {
            scopes.push_back(name.substr(0, slash));
        }
        name.remove_prefix(slash + 1);
    }
    return scopes;
}

// Every run of every scope, single operators included.
std::vector<Group> scopeRuns(const model::Subgraph& subgraph) {
    std::vector<Group> runs;
    std::vector<int> open;
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        const std::vector<std::string_view> scopes = scopesOf(subgraph, subgraph.op(op));
        if (scopes.empty()) {
            continue; // What a converter inserts has no scope, and stays in the one around it.
        }
        size_t shared = 0;
        while (shared < open.size() && shared < scopes.size() && runs[open[shared]].scope == scopes[shared]) {
            runs[open[shared++]].end = op + 1;
        }
        open.resize(shared);
        while (open.size() < scopes.size()) {
            runs.push_back({Group::Kind::Scope, op, op + 1, std::string(scopes[open.size()])});
            open.push_back(countOf(runs) - 1);
        }
    }
    return runs;
}

std::vector<Group> scopeGroups(const model::Subgraph& subgraph) {
    std::vector<Group> groups;
    for (Group& run : scopeRuns(subgraph)) {
        const int size = run.end - run.first;
        const bool hidesTheModel = 4 * int64_t{size} > 3 * int64_t{subgraph.operatorCount()};
        if (size < 2 || hidesTheModel) {
            continue;
        }
        if (!groups.empty() && groups.back().first == run.first && groups.back().end == run.end) {
            groups.back().scope += "/" + run.scope;
        } else {
            groups.push_back(std::move(run));
        }
    }
    return groups;
}

// The subgraph as a string in which blocks repeat. Shapes do not count: a stage may shrink as it goes.
struct Pattern {
    std::vector<uint64_t> letters; // by operator: its type, and how far back each of its inputs was made
    std::vector<int> cutWidths;    // by place before an operator: how many results pass it
};

Pattern patternOf(const model::Subgraph& subgraph) {
    const model::Connections links = model::connections(subgraph);
    Pattern pattern{{}, std::vector<int>(subgraph.operators.size() + 2)};
    for (int number = 0; number < subgraph.operatorCount(); ++number) {
        const model::Operator& op = subgraph.op(number);
        uint64_t letter = static_cast<uint64_t>(op.code) + std::hash<std::string>()(op.customCode);
        for (const int input : op.inputs) {
            const bool isData = input != model::kAbsent && !subgraph.tensor(input).isConstant();
            // What many blocks share, such as a mask, is at another distance from each of them.
            const bool isShared = isData && links.consumers[input].size() > 6;
            const int distance = !isData ? 0 : isShared ? -1 : number - links.producer[input];
            letter = letter * 1'000'003 + static_cast<uint64_t>(std::min(distance, kLongestBlock));
        }
        pattern.letters.push_back(letter);
    }
    for (int tensor = 0; tensor < subgraph.tensorCount(); ++tensor) {
        const std::vector<int>& readers = links.consumers[tensor];
        if (!readers.empty() && readers.back() > links.producer[tensor] && !subgraph.tensor(tensor).isConstant()) {
            ++pattern.cutWidths[links.producer[tensor] + 1];
            --pattern.cutWidths[readers.back() + 1];
        }
    }
    for (size_t place = 1; place < pattern.cutWidths.size(); ++place) {
        pattern.cutWidths[place] += pattern.cutWidths[place - 1];
    }
    return pattern;
}

struct Run {
    int first = 0;
    int end = 0;
    int period = 0;
};

// All longest stretches that hold a block at least twice, the longest first.
std::vector<Run> periodicRuns(const std::vector<uint64_t>& letters) {
    std::vector<Run> runs;
    for (int period = 1; period <= kLongestBlock; ++period) {
        int first = 0;
        for (int at = 0; at + period <= countOf(letters); ++at) {
            if (at + period == countOf(letters) || letters[at] != letters[at + period]) {
                if (at - first >= period) {
                    runs.push_back({first, at + period, period});
                }
                first = at + 1;
            }
        }
    }
    std::ranges::stable_sort(runs, std::greater(), [](const Run& run) { return run.end - run.first; });
    return runs;
}

// Cuts a run down to whole blocks that no other repetition has, and that meet where the graph is narrowest.
Run wholeBlocks(Run run, const std::vector<int>& cutWidths, const std::vector<bool>& taken) {
    while (run.first < run.end && taken[run.first]) {
        ++run.first;
    }
    run.end = static_cast<int>(std::find(taken.begin() + run.first, taken.begin() + run.end, true) - taken.begin());
    if (run.end - run.first < 2 * run.period) {
        return {0, 0, run.period};
    }
    const auto secondBlock = cutWidths.begin() + run.first + run.period;
    const auto narrowest = std::min_element(secondBlock, secondBlock + run.period);
    run.first += static_cast<int>(narrowest - secondBlock);
    run.end -= (run.end - run.first) % run.period;
    if (cutWidths[run.end] > *narrowest + 1 || (cutWidths[run.end] > *narrowest && *narrowest == 1)) {
        run.end -= run.period;
    }
    return run;
}

std::vector<Group> repeatGroups(const model::Subgraph& subgraph) {
    const Pattern pattern = patternOf(subgraph);
    std::vector<bool> taken(pattern.letters.size());
    std::vector<Group> groups;
    for (const Run& candidate : periodicRuns(pattern.letters)) {
        const Run run = wholeBlocks(candidate, pattern.cutWidths, taken);
        const int count = (run.end - run.first) / run.period;
        if (count < 2 || run.end - run.first < kShortestRepetition) {
            continue;
        }
        std::fill(taken.begin() + run.first, taken.begin() + run.end, true);
        groups.push_back({Group::Kind::Repetition, run.first, run.end, {}, count});
        for (int block = 0; block < count && run.period >= kShortestFoldedBlock; ++block) {
            const int first = run.first + block * run.period;
            groups.push_back({Group::Kind::Block, first, first + run.period, {}, count, block + 1});
        }
    }
    std::ranges::stable_sort(groups, {}, &Group::first);
    return groups;
}

} // namespace

std::vector<Group> findGroups(const model::Subgraph& subgraph, Folding folding) {
    switch (folding) {
    case Folding::Scopes: return scopeGroups(subgraph);
    case Folding::Repeats: return repeatGroups(subgraph);
    case Folding::None: break;
    }
    return {};
}

std::vector<int> foldedGroups(const std::vector<Group>& groups, const std::set<int>& opened) {
    std::vector<int> folded;
    for (int number = 0; number < countOf(groups); ++number) {
        const bool isHidden = !folded.empty() && groups[folded.back()].holds(groups[number].first);
        if (!isHidden && !opened.contains(number)) {
            folded.push_back(number);
        }
    }
    return folded;
}

} // namespace carina::layout
