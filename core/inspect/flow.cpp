#include "inspect/flow.h"

#include "base/arithmetic.h"
#include "inspect/replay.h"

#include <map>
#include <set>

namespace carina::inspect {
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

// An input or output may be addressed inside the scratch region, or as a region of its own.
std::vector<npu::Footprint> placesOf(const npu::Call& call, const npu::Binding& binding) {
    std::vector<npu::Footprint> places;
    if (binding.offset) {
        const int64_t base = call.regions[npu::kScratchRegion].arenaOffset.value_or(0);
        places.emplace_back(binding.region, npu::ByteRange{*binding.offset - base, binding.sizeBytes});
    }
    for (int region = npu::kFastScratchRegion + 1; region < countOf(call.regions); ++region) {
        if (call.regions[region].id == binding.id) {
            places.emplace_back(region, npu::ByteRange{0, binding.sizeBytes});
        }
    }
    return places;
}

} // namespace

std::vector<FlowItem> traceFlow(const npu::Call& call, const npu::Accelerator& accelerator, const Job& job) {
    Authors authors;
    std::vector<FlowItem> items;
    std::set<int> sources;
    const auto add = [&](FlowItem::Kind kind, int index) {
        items.push_back({kind, index, {sources.begin(), sources.end()}});
        sources.clear();
    };
    for (const npu::Binding& input : call.inputs) {
        for (const npu::Footprint& bytes : placesOf(call, input)) {
            authors.write(bytes, countOf(items));
        }
        add(FlowItem::Kind::Input, input.id);
    }
    replay(call, accelerator, [&](int command, std::span<const npu::Access> accesses) {
        job.checkCancelled();
        for (const npu::Access& access : accesses) {
            if (access.writes()) {
                authors.write(access.bytes, countOf(items));
            } else {
                authors.read(access.bytes, sources);
            }
        }
        add(FlowItem::Kind::Step, command);
    });
    for (const npu::Binding& output : call.outputs) {
        for (const npu::Footprint& bytes : placesOf(call, output)) {
            authors.read(bytes, sources);
        }
        add(FlowItem::Kind::Output, output.id);
    }
    return items;
}

} // namespace carina::inspect
