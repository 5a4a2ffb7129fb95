#pragma once

#include "base/job.h"

namespace carina::workflow {

// The same job, as one of several equal parts.
inline Job partOf(const Job& job, size_t part, size_t parts, const Text& stage) {
    return {job.stop, [=](const Text&, double fraction) {
                job.progress(stage, (static_cast<double>(part) + fraction) / static_cast<double>(parts));
            }};
}

} // namespace carina::workflow
