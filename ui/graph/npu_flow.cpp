#include "ui/graph/npu_flow.h"

#include "base/arithmetic.h"
#include "npu/footprint.h"

#include <map>
#include <set>

namespace carina::ui {
namespace {

// A grid with more runs than this counts as one run from end to end.
constexpr int64_t kMostRuns = 1 << 17;

template <typename Visit>
void forEachRun(const npu::Footprint& bytes, const Visit& visit) {
    for (const npu::Grid& grid : bytes.grids()) {
        if (grid.runCount() > kMostRuns) {
            visit(grid.start, grid.end());
        } else {
            grid.forEachRun(visit);
        }
    }
}

// Which item last wrote each byte.
class Authors {
public:
    void write(const npu::Footprint& bytes, int item) {
        std::map<int64_t, int>& starts = startsOf(bytes.region());
        forEachRun(bytes, [&](int64_t begin, int64_t end) {
            const int following = std::prev(starts.upper_bound(end))->second;
            starts.erase(starts.lower_bound(begin), starts.upper_bound(end));
            starts.emplace(end, following);
            starts.emplace(begin, item);
        });
    }

    void read(const npu::Footprint& bytes, std::set<int>& items) {
        const std::map<int64_t, int>& starts = startsOf(bytes.region());
        forEachRun(bytes, [&](int64_t begin, int64_t end) {
            for (auto at = std::prev(starts.upper_bound(begin)); at != starts.end() && at->first < end; ++at) {
                if (at->second >= 0) {
                    items.insert(at->second);
                }
            }
        });
    }

private:
    // The author of the bytes from each address up to the next; -1 for nobody.
    std::map<int64_t, int>& startsOf(int region) {
        std::map<int64_t, int>& starts = regions_[region];
        starts.try_emplace(INT64_MIN, -1);
        return starts;
    }

    std::map<int, std::map<int64_t, int>> regions_;
};

class Replay {
public:
    Replay(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call)
        : subgraph_(model.subgraph(call.subgraph)), compiled_(compiled), call_(call) {}

    std::vector<FlowItem> run(const Job& job) {
        for (const int tensor : call_.inputs) {
            const int item = add(FlowItem::Kind::Input, tensor);
            forEachPlaceOf(tensor, [&](const npu::Footprint& bytes) { authors_.write(bytes, item); });
        }
        for (int step = 0; step < countOf(call_.decoded.stream); ++step) {
            job.checkCancelled();
            if (!std::holds_alternative<npu::Wait>(call_.decoded.stream[step])) {
                addStep(step);
            }
        }
        for (const int tensor : call_.outputs) {
            forEachPlaceOf(tensor, [&](const npu::Footprint& bytes) { authors_.read(bytes, sources_); });
            add(FlowItem::Kind::Output, tensor);
        }
        return std::move(items_);
    }

private:
    // An input or output may be addressed inside the scratch region, or as a region of its own.
    template <typename Visit>
    void forEachPlaceOf(int tensor, const Visit& visit) const {
        const int64_t sizeBytes = subgraph_.tensor(tensor).sizeBytes();
        if (const int64_t offset = compiled_.offsetOf(call_.subgraph, tensor); offset != npu::kUnplanned) {
            const int64_t base = compiled_.offsetOf(call_.subgraph, call_.regionTensors[npu::kScratchRegion]);
            visit({npu::kScratchRegion, {offset - std::max<int64_t>(base, 0), sizeBytes}});
        }
        for (int region = npu::kFastScratchRegion + 1; region < countOf(call_.regionTensors); ++region) {
            if (call_.regionTensors[region] == tensor) {
                visit({region, {0, sizeBytes}});
            }
        }
    }

    // Its sources are all that was read since the last item.
    int add(FlowItem::Kind kind, int index) {
        items_.push_back({kind, index, {sources_.begin(), sources_.end()}});
        sources_.clear();
        return countOf(items_) - 1;
    }

    void addStep(int step) {
        using Role = npu::Access::Role;
        npu::listAccesses(call_.decoded.stream[step], *compiled_.accelerator, accesses_);
        for (const npu::Access& access : accesses_) {
            if (!access.writes()) {
                authors_.read(access.bytes, sources_);
            } else if (access.role != Role::Buffers) {
                authors_.write(access.bytes, countOf(items_));
            }
        }
        add(FlowItem::Kind::Step, step);
    }

    const model::Subgraph& subgraph_;
    const npu::CompiledModel& compiled_;
    const npu::NpuCall& call_;
    Authors authors_;
    std::vector<npu::Access> accesses_;
    std::set<int> sources_;
    std::vector<FlowItem> items_;
};

} // namespace

std::vector<FlowItem> traceFlow(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call,
                                const Job& job) {
    return Replay(model, compiled, call).run(job);
}

} // namespace carina::ui
