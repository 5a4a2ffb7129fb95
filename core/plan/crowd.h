#pragma once

// Where very many blocks live together, the smaller ones are packed in one quick pass, and then placed as one block.

#include "plan/plan.h"

namespace carina::plan {

struct Crowd {
    struct Member {
        int block = 0;
        int64_t offset = 0; // within the outline
    };
    std::vector<Member> members;
    Block outline; // holds every member at every step
};

// Takes in blocks until no more than `mostOutside` others live at any step.
Crowd gatherCrowd(std::span<const Block> blocks, int mostOutside);

} // namespace carina::plan
