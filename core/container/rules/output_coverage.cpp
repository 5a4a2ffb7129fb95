#include "container/rules/output_coverage.h"

#include <algorithm>
#include <utility>

namespace carina::container {

OutputCoverage::OutputCoverage(const PlanView& plan) {
    std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
    for (int op = 0; op < plan.graph.operatorCount(); ++op) {
        if (plan.callAt(op) == nullptr) {
            continue;
        }
        ++streams_;
        for (const int output : plan.graph.op(op).outputs) {
            if (const PlannedTensor* tensor = plan.find(output)) {
                ranges.emplace_back(tensor->begin, std::min<std::int64_t>(tensor->end, INT32_MAX));
            }
        }
    }
    std::sort(ranges.begin(), ranges.end());
    for (const auto& [begin, end] : ranges) {
        if (stretches_.empty() || begin > stretches_.back().end) {
            stretches_.push_back({begin, end});
        }
        stretches_.back().end = std::max(stretches_.back().end, end);
    }
}

void OutputCoverage::record(const npu::Grid& grid, ByteSet& set) const {
    const auto firstPast = [&](std::int64_t address) {
        return std::ranges::upper_bound(stretches_, address, {}, &Stretch::end);
    };
    if (const auto first = firstPast(grid.start); first == stretches_.end() || first->begin >= grid.end()) {
        return;
    }
    grid.forEachRun([&](std::int64_t begin, std::int64_t end) {
        for (auto stretch = firstPast(begin); stretch != stretches_.end() && stretch->begin < end; ++stretch) {
            set.add(std::max(begin, stretch->begin), std::min(end, stretch->end));
        }
    });
}

void OutputCoverage::write(const npu::Grid& grid) {
    record(grid, writing_);
}

// With one stream there are no parts to tell apart.
void OutputCoverage::read(const npu::Grid& grid) {
    if (streams_ > 1) {
        record(grid, reading_);
    }
}

void OutputCoverage::endStream() {
    everWritten_.add(writing_);
    parts_.add(writing_);
    parts_.remove(std::exchange(reading_, {}));
    lastWritten_ = std::exchange(writing_, {});
}

bool OutputCoverage::keepAsOutput(std::int64_t begin, std::int64_t end) {
    parts_.add(lastWritten_, begin, end);
    return parts_.countIn(begin, end) == end - begin;
}

bool OutputCoverage::holdsData(const npu::Grid& grid, std::int64_t begin, std::int64_t end) const {
    bool holds = false;
    grid.forEachRun([&](std::int64_t first, std::int64_t last) {
        holds = holds || parts_.countIn(std::max(first, begin), std::min(last, end)) > 0;
    });
    return holds;
}

} // namespace carina::container
