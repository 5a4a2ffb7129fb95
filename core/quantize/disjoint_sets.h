#pragma once

#include <numeric>
#include <vector>

namespace carina::quantize {

class DisjointSets {
public:
    explicit DisjointSets(int count = 0) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    // The member that stands for its set.
    int find(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }
    void join(int one, int other) { parents_[find(one)] = find(other); }

private:
    std::vector<int> parents_;
};

} // namespace carina::quantize
