#pragma once

#include "base/job.h"
#include "base/parallel.h"

#include <algorithm>
#include <vector>

namespace carina::samples {

// Runs `work(sample)` on all threads, and hands each result to `take` in order. Only a few results exist at a time.
template <typename Work, typename Take>
void forEachSample(int count, const Job& job, const Text& stage, const Work& work, const Take& take) {
    const int together = 4 * threadCount();
    for (int first = 0; first < count; first += together) {
        job.progress(stage, static_cast<double>(first) / count);
        std::vector<std::invoke_result_t<Work, int>> results(std::min(together, count - first));
        parallelFor(results.size(), [&](size_t index) {
            job.checkCancelled();
            results[index] = work(first + static_cast<int>(index));
        });
        std::ranges::for_each(results, take);
    }
}

// Number `index` of `count` samples that are spread evenly over all.
inline int spread(int index, int count, int all) {
    return static_cast<int>(int64_t{index} * all / count);
}

} // namespace carina::samples
