#include "plan/crowd.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace carina::plan {
namespace {

struct Event {
    int step = 0;
    bool isBirth = false;
    int lead = 0; // of those born together, the longest lived come first, so that they lie lowest
    int block = 0;

    auto operator<=>(const Event&) const = default;
};

std::vector<Event> eventsOf(std::span<const Block> blocks) {
    std::vector<Event> events;
    for (int index = 0; index < countOf(blocks); ++index) {
        if (const std::vector<Piece>& pieces = blocks[index].pieces; extentOf(blocks[index]) > 0) {
            events.push_back({pieces.front().begin, true, -pieces.back().end, index});
            events.push_back({pieces.back().end, false, 0, index});
        }
    }
    std::ranges::sort(events);
    return events;
}

// Hands out the smallest hole that fits, or else the top.
class Heap {
public:
    int64_t take(int64_t sizeBytes) {
        const auto hole = bySize_.lower_bound({sizeBytes, 0});
        if (hole == bySize_.end()) {
            return std::exchange(top_, top_ + sizeBytes);
        }
        const auto [holeBytes, offset] = *hole;
        removeHole(byOffset_.find(offset));
        addHole(offset + sizeBytes, holeBytes - sizeBytes);
        return offset;
    }

    void release(int64_t offset, int64_t sizeBytes) {
        int64_t end = offset + sizeBytes;
        if (const auto above = byOffset_.find(end); above != byOffset_.end()) {
            end += above->second;
            removeHole(above);
        }
        if (auto below = byOffset_.lower_bound(offset);
            below != byOffset_.begin() && (--below, below->first + below->second == offset)) {
            offset = below->first;
            removeHole(below);
        }
        if (end == top_) {
            top_ = offset;
        } else {
            addHole(offset, end - offset);
        }
    }

    [[nodiscard]] int64_t top() const { return top_; }

private:
    void addHole(int64_t offset, int64_t sizeBytes) {
        if (sizeBytes > 0) {
            byOffset_.emplace(offset, sizeBytes);
            bySize_.emplace(sizeBytes, offset);
        }
    }

    void removeHole(std::map<int64_t, int64_t>::iterator hole) {
        bySize_.erase({hole->second, hole->first});
        byOffset_.erase(hole);
    }

    std::map<int64_t, int64_t> byOffset_;
    std::set<std::pair<int64_t, int64_t>> bySize_;
    int64_t top_ = 0;
};

// The smallest go first, and of equal ones the oldest, which leaves the search the blocks that come and go.
std::vector<bool> chooseMembers(std::span<const Block> blocks, const std::vector<Event>& events, int mostOutside) {
    std::vector<bool> isMember(blocks.size());
    std::set<std::tuple<int64_t, int, int>> outside;
    for (const Event& event : events) {
        const Block& block = blocks[event.block];
        const std::tuple key{extentOf(block), block.pieces.front().begin, event.block};
        if (!event.isBirth) {
            outside.erase(key);
        } else if (outside.insert(key); countOf(outside) > mostOutside) {
            isMember[std::get<2>(outside.extract(outside.begin()).value())] = true;
        }
    }
    return isMember;
}

} // namespace

Crowd gatherCrowd(std::span<const Block> blocks, int mostOutside) {
    Crowd crowd;
    std::vector<Event> events = eventsOf(blocks);
    const std::vector<bool> isMember = chooseMembers(blocks, events, mostOutside);
    std::erase_if(events, [&](const Event& event) { return !isMember[event.block]; });
    for (const Event& event : events) {
        crowd.outline.alignment = std::max(crowd.outline.alignment, blocks[event.block].alignment);
    }
    Heap heap;
    std::vector<int64_t> offsets(blocks.size());
    for (size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        const int64_t sizeBytes = roundUp(extentOf(blocks[event.block]), crowd.outline.alignment);
        if (event.isBirth) {
            offsets[event.block] = heap.take(sizeBytes);
            crowd.members.push_back({event.block, offsets[event.block]});
        } else {
            heap.release(offsets[event.block], sizeBytes);
        }
        if (heap.top() > 0 && events[index + 1].step > event.step) {
            crowd.outline.pieces.push_back({0, heap.top(), event.step, events[index + 1].step});
        }
    }
    return crowd;
}

} // namespace carina::plan
