// Two blocks that live at the same time forbid each other one interval of distances. For plain tensors that interval
// is "any overlap"; for staircases it is narrower, which is how an output comes to lie over its input's dead rows.
// Given those intervals, an order of the blocks fixes a plan: each goes to the lowest offset left. Some order gives the
// best plan, so the search is over orders: blocks that end too high are moved forward, and the plan is made again.
//
// A block's pieces must be in order of time, with no two in one step.

#include "plan/plan.h"

#include "base/arithmetic.h"
#include "plan/crowd.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <random>

namespace carina::plan {
namespace {

constexpr int64_t kConflictVisits = 400'000;
constexpr int64_t kFewestRounds = 4;
constexpr int64_t kMostRounds = 600;
// The search weighs each pair of blocks that live together, so it takes only so many at a time. The rest form a crowd.
constexpr int kMostConflicts = 20'000;
constexpr int kFewestSearchedAtOnce = 16;

// The offset of one block, less that of `other`, must not lie strictly between `below` and `above`.
struct Conflict {
    int other = 0;
    int64_t below = 0;
    int64_t above = 0;
};

std::optional<Conflict> conflictBetween(const Block& block, const Block& other) {
    const int begin = std::max(block.pieces.front().begin, other.pieces.front().begin);
    auto a = std::ranges::upper_bound(block.pieces, begin, {}, &Piece::end);
    auto b = std::ranges::upper_bound(other.pieces, begin, {}, &Piece::end);
    Conflict conflict{0, std::numeric_limits<int64_t>::max(), std::numeric_limits<int64_t>::min()};
    while (a != block.pieces.end() && b != other.pieces.end()) {
        if (a->begin < b->end && b->begin < a->end && a->sizeBytes > 0 && b->sizeBytes > 0) {
            conflict.below = std::min(conflict.below, b->offset - (a->offset + a->sizeBytes));
            conflict.above = std::max(conflict.above, b->offset + b->sizeBytes - a->offset);
        }
        ++(a->end < b->end ? a : b);
    }
    return conflict.below < conflict.above ? std::optional(conflict) : std::nullopt;
}

class Planner {
public:
    explicit Planner(std::span<const Block> blocks)
        : blocks_(blocks), sizes_(blocks.size()), conflicts_(blocks.size()) {
        for (int index = 0; index < countOf(blocks); ++index) {
            sizes_[index] = extentOf(blocks[index]);
            if (sizes_[index] > 0) {
                byBirth_.push_back(index);
            }
        }
        std::ranges::stable_sort(byBirth_, {}, [&](int index) { return blocks[index].pieces.front().begin; });
        findConflicts(blocks);
    }

    [[nodiscard]] Plan search(int64_t targetBytes) const {
        Plan best{.sizeBytes = std::numeric_limits<int64_t>::max()};
        std::vector<int> bestOrder;
        for (const std::vector<int>& order : {largestFirst(), lowLyingFirst(), byBirth_}) {
            if (Plan plan = place(order); plan.sizeBytes < best.sizeBytes) {
                best = std::move(plan);
                bestOrder = order;
            }
            if (best.sizeBytes <= targetBytes) {
                return best;
            }
        }
        return improve(std::move(best), std::move(bestOrder), targetBytes);
    }

private:
    void findConflicts(std::span<const Block> blocks) {
        std::vector<int> alive;
        for (const int index : byBirth_) {
            const int birth = blocks[index].pieces.front().begin;
            std::erase_if(alive, [&](int other) { return blocks[other].pieces.back().end <= birth; });
            for (const int other : alive) {
                if (const auto conflict = conflictBetween(blocks[index], blocks[other])) {
                    conflicts_[index].push_back({other, conflict->below, conflict->above});
                    conflicts_[other].push_back({index, -conflict->above, -conflict->below});
                    conflictCount_ += 2;
                }
            }
            alive.push_back(index);
        }
    }

    [[nodiscard]] std::vector<int> largestFirst() const {
        std::vector<int> order = byBirth_;
        std::ranges::stable_sort(order, std::greater(), [&](int index) { return sizes_[index]; });
        return order;
    }

    // Staircases nest one way round only. Those that belong underneath come first, then the ones on top of them.
    [[nodiscard]] std::vector<int> lowLyingFirst() const {
        std::vector<int> layer(sizes_.size());
        for (const int index : byBirth_) {
            int64_t gainBelow = 0;
            for (const Conflict& conflict : conflicts_[index]) {
                gainBelow += (sizes_[index] + conflict.below) - (sizes_[conflict.other] - conflict.above);
            }
            const int64_t noise = sizes_[index] / 8 + 4 * kAlignment;
            layer[index] = gainBelow > noise ? 0 : (gainBelow < -noise ? 2 : 1);
        }
        std::vector<int> order = largestFirst();
        std::ranges::stable_sort(order, {}, [&](int index) { return layer[index]; });
        return order;
    }

    [[nodiscard]] Plan place(const std::vector<int>& order) const {
        Plan plan{std::vector<int64_t>(sizes_.size()), 0};
        std::vector<char> placed(sizes_.size());
        std::vector<std::pair<int64_t, int64_t>> forbidden;
        for (const int index : order) {
            forbidden.clear();
            for (const Conflict& conflict : conflicts_[index]) {
                if (placed[conflict.other] != 0) {
                    const int64_t base = plan.offsets[conflict.other];
                    forbidden.emplace_back(base + conflict.below, base + conflict.above);
                }
            }
            std::ranges::sort(forbidden);
            int64_t offset = 0;
            for (const auto& [below, above] : forbidden) {
                if (below < offset && offset < above) {
                    offset = roundUp(above, blocks_[index].alignment);
                }
            }
            plan.offsets[index] = offset;
            plan.sizeBytes = std::max(plan.sizeBytes, offset + sizes_[index]);
            placed[index] = 1;
        }
        return plan;
    }

    // How far all blocks stick out over the target. It falls when one of several peaks does.
    [[nodiscard]] double excess(const Plan& plan, int64_t targetBytes) const {
        double sum = 0;
        for (const int index : byBirth_) {
            const auto over = static_cast<double>(plan.offsets[index] + sizes_[index] - targetBytes);
            sum += over > 0 ? over * over : 0;
        }
        return sum;
    }

    // Moves some of the blocks that end too high in front of one that they conflict with.
    [[nodiscard]] std::vector<int> reordered(const std::vector<int>& order, const Plan& plan, int64_t ceilingBytes,
                                             std::minstd_rand& random) const {
        std::vector<int64_t> rank(sizes_.size());
        for (int position = 0; position < countOf(order); ++position) {
            rank[order[position]] = 2 * int64_t{position};
        }
        const auto anyConflictOf = [&](int index) {
            return conflicts_[index][random() % conflicts_[index].size()].other;
        };
        for (const int index : order) {
            if (plan.offsets[index] + sizes_[index] < ceilingBytes || conflicts_[index].empty()) {
                continue;
            }
            // What stands in a block's way may itself be pushed up by a third.
            const int mover = random() % 3 == 0 ? anyConflictOf(index) : index;
            const int other = anyConflictOf(mover);
            rank[mover] = random() % 4 == 0 ? -1 : rank[other] + (rank[other] < rank[mover] ? -1 : 1);
        }
        std::vector<int> result = order;
        std::ranges::stable_sort(result, {}, [&](int index) { return rank[index]; });
        return result;
    }

    [[nodiscard]] Plan improve(Plan best, std::vector<int> order, int64_t targetBytes) const {
        std::minstd_rand random(1);
        Plan current = best;
        double currentExcess = excess(current, targetBytes);
        const int64_t rounds =
            std::clamp(kConflictVisits / (conflictCount_ + 4 * countOf(order) + 1), kFewestRounds, kMostRounds);
        for (int64_t round = 0; round < rounds && best.sizeBytes > targetBytes; ++round) {
            std::vector<int> next = reordered(order, current, current.sizeBytes, random);
            Plan plan = place(next);
            const double nextExcess = excess(plan, targetBytes);
            if (plan.sizeBytes < best.sizeBytes) {
                best = plan;
            }
            // Taking a slightly worse order now and then leaves local minima.
            if (nextExcess <= currentExcess * (round % 8 == 7 ? 2.0 : 1.0)) {
                order = std::move(next);
                current = std::move(plan);
                currentExcess = nextExcess;
            }
        }
        return best;
    }

    std::span<const Block> blocks_;
    std::vector<int64_t> sizes_;
    std::vector<std::vector<Conflict>> conflicts_;
    std::vector<int> byBirth_; // without empty blocks
    int64_t conflictCount_ = 0;
};

} // namespace

int64_t extentOf(const Block& block) {
    int64_t end = 0;
    for (const Piece& piece : block.pieces) {
        end = std::max(end, piece.offset + piece.sizeBytes);
    }
    return roundUp(end, kAlignment);
}

int64_t peakBytes(std::span<const Block> blocks) {
    std::vector<int64_t> change;
    for (const Block& block : blocks) {
        for (const Piece& piece : block.pieces) {
            change.resize(std::max<size_t>(change.size(), piece.end + 1));
            change[piece.begin] += piece.sizeBytes;
            change[piece.end] -= piece.sizeBytes;
        }
    }
    std::partial_sum(change.begin(), change.end(), change.begin());
    return change.empty() ? 0 : std::ranges::max(change);
}

Plan planArena(std::span<const Block> blocks, int64_t goodEnoughBytes) {
    const int64_t floorBytes = roundUp(peakBytes(blocks), kAlignment);
    // Alignment alone can cost this much.
    const int64_t targetBytes = std::max(goodEnoughBytes, floorBytes + floorBytes / 1024);
    const Crowd crowd = gatherCrowd(blocks, std::max(kFewestSearchedAtOnce, kMostConflicts / (countOf(blocks) + 1)));
    if (crowd.members.empty()) {
        return Planner(blocks).search(targetBytes);
    }
    std::vector<Block> searched(blocks.begin(), blocks.end());
    for (const Crowd::Member& member : crowd.members) {
        searched[member.block] = {};
    }
    searched.push_back(crowd.outline);
    Plan plan = Planner(searched).search(targetBytes);
    for (const Crowd::Member& member : crowd.members) {
        plan.offsets[member.block] = plan.offsets.back() + member.offset;
    }
    plan.offsets.pop_back();
    return plan;
}

} // namespace carina::plan
