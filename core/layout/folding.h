#pragma once

#include "model/graph.h"

#include <set>
#include <string>
#include <vector>

namespace carina::layout {

enum class Folding { None, Scopes, Repeats };

// Operators that can be shown as one node. They are neighbours in the order of execution, so folding makes no cycle.
struct Group {
    enum class Kind { Scope, Repetition, Block };

    Kind kind = Kind::Scope;
    int first = 0;
    int end = 0;
    std::string scope;
    int count = 0;  // of the repetition's blocks
    int number = 0; // of a block in its repetition, from 1

    [[nodiscard]] bool holds(int op) const { return op >= first && op < end; }
};

// Groups are nested or apart. They come by their first operator, an outer one before those inside it.
std::vector<Group> findGroups(const model::Subgraph& subgraph, Folding folding);

// The groups that show as a node: the outermost ones that are not opened.
std::vector<int> foldedGroups(const std::vector<Group>& groups, const std::set<int>& opened);

} // namespace carina::layout
