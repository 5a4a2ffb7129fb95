#pragma once

// What a model computes after its last trained layers, such as the decoding of boxes or the enlarging of a mask. An
// application can do that itself, and for only the results that it needs.

#include "report/assess/report.h"

namespace carina::report {

// In the main subgraph.
struct PostProcessing {
    std::vector<int> operators; // in order; empty if there is none
    std::vector<int> ends;      // where the model would end without them
};

// Of the operators before `firstDropped`, it takes only those that the board cannot run, and what depends on them.
PostProcessing findPostProcessing(const Source& source, const Build& build, int firstDropped = 0);

} // namespace carina::report
