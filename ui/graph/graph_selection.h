#pragma once

#include <vector>

namespace carina::ui {

struct GraphSelection {
    int subgraph = 0;
    std::vector<int> operators; // the last is the current one
    int tensor = -1;
    int npuStep = -1; // inside an ethos-u operator, which is then the one in `operators`: an index into its stream

    bool operator==(const GraphSelection&) const = default;
};

} // namespace carina::ui
