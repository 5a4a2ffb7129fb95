#include "plan/plan.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace carina::plan {
namespace {

struct Event {
    int step = 0;
    bool isBirth = false;
    int block = 0;
    int64_t begin = 0;
    int64_t end = 0;
};

Diagnostic fault(const char* code, Text message) {
    return {.code = code, .message = std::move(message)};
}

} // namespace

std::vector<Diagnostic> checkPlan(std::span<const Block> blocks, const Plan& plan) {
    if (plan.offsets.size() != blocks.size()) {
        return {fault("plan-count",
                      phrase("The plan has {0} offsets for {1} blocks.", plan.offsets.size(), blocks.size()))};
    }
    std::vector<Event> events;
    for (size_t index = 0; index < blocks.size(); ++index) {
        const int64_t offset = plan.offsets[index];
        for (const Piece& piece : blocks[index].pieces) {
            const int64_t begin = offset + piece.offset;
            const int64_t end = begin + piece.sizeBytes;
            if (offset < 0 || offset % blocks[index].alignment != 0 || end > plan.sizeBytes) {
                return {fault("plan-bounds", phrase("Block {0} is misaligned or outside the arena.", index))};
            }
            if (begin < end && piece.begin < piece.end) {
                events.push_back({piece.begin, true, static_cast<int>(index), begin, end});
                events.push_back({piece.end, false, static_cast<int>(index), begin, end});
            }
        }
    }
    std::ranges::sort(events, {},
                      [](const Event& event) { return std::tuple(event.step, event.isBirth, event.block); });

    std::map<int64_t, const Event*> aliveByEnd;
    for (const Event& event : events) {
        if (!event.isBirth) {
            aliveByEnd.erase(event.end);
            continue;
        }
        const auto next = aliveByEnd.upper_bound(event.begin);
        if (next != aliveByEnd.end() && next->second->begin < event.end) {
            return {fault("plan-overlap", phrase("Blocks {0} and {1} share bytes during step {2}.", next->second->block,
                                                 event.block, event.step))};
        }
        aliveByEnd.emplace(event.end, &event);
    }
    return {};
}

} // namespace carina::plan
