// Turns wires into lanes and links, and chains the pieces into columns, the paths with the most boxes first.

#include "layout/layered/skeleton.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace carina::layout {
namespace {

int addLane(Skeleton& skeleton, int firstLayer, int lastLayer) {
    skeleton.pieces.push_back({firstLayer, lastLayer});
    return countOf(skeleton.pieces) - 1;
}

void addWire(Skeleton& skeleton, const Wire& wire, int number, const std::vector<int>& layers) {
    const int start = layers[wire.source];
    int end = start;
    for (const int target : wire.targets) {
        end = std::max(end, layers[target]);
    }
    int lane = -1;
    if (end > start + 1) {
        lane = addLane(skeleton, start + 1, end - 1);
        skeleton.links.push_back({wire.source, lane, number, start});
    }
    for (const int target : wire.targets) {
        const int layer = layers[target];
        if (layer > start) {
            skeleton.links.push_back({layer == start + 1 ? wire.source : lane, target, number, layer - 1});
        } else {
            const int loop = addLane(skeleton, layer, start);
            skeleton.links.push_back({wire.source, loop, number, Link::kTurn});
            skeleton.links.push_back({loop, target, number, Link::kTurn});
        }
    }
}

Buckets linksBy(const Skeleton& skeleton, int Link::* end) {
    return {countOf(skeleton.pieces), [&](const auto& add) {
                for (int link = 0; link < countOf(skeleton.links); ++link) {
                    add(skeleton.links[link].*end, link);
                }
            }};
}

// Follows the links in one direction, to pieces that could continue a column.
class Walk {
public:
    Walk(const Skeleton& skeleton, const Buckets& links, int Link::* end, std::span<const int> farthestFirst)
        : skeleton_(skeleton), links_(links), end_(end), boxesAhead_(skeleton.pieces.size()) {
        for (const int piece : farthestFirst) {
            const int following = next(piece);
            boxesAhead_[piece] = (skeleton.isLane(piece) ? 0 : 1) + (following < 0 ? 0 : boxesAhead_[following]);
        }
    }

    // On the richest path from a piece, its own box included.
    [[nodiscard]] int boxesAhead(int piece) const { return boxesAhead_[piece]; }

    // The free neighbour with the most boxes ahead, or -1.
    [[nodiscard]] int next(int piece) const {
        int best = -1;
        for (const int number : links_[piece]) {
            const Link& link = skeleton_.links[number];
            const int candidate = link.*end_;
            const bool adjoins = link.gap == skeleton_.pieces[link.from].lastLayer;
            if (adjoins && skeleton_.pieces[candidate].column < 0 &&
                (best < 0 || boxesAhead_[candidate] > boxesAhead_[best])) {
                best = candidate;
            }
        }
        return best;
    }

private:
    const Skeleton& skeleton_;
    const Buckets& links_;
    int Link::* end_;
    std::vector<int> boxesAhead_;
};

void chainColumns(Skeleton& skeleton) {
    std::vector<int> seeds(skeleton.pieces.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    std::ranges::stable_sort(seeds, {}, [&](int piece) { return skeleton.pieces[piece].firstLayer; });
    const Walk up(skeleton, skeleton.linksInto, &Link::from, seeds);
    const Walk down(skeleton, skeleton.linksOutOf, &Link::to, std::vector(seeds.rbegin(), seeds.rend()));
    std::ranges::stable_sort(seeds, std::greater(), [&](int piece) {
        return up.boxesAhead(piece) + down.boxesAhead(piece) - (skeleton.isLane(piece) ? 0 : 1);
    });

    for (const int seed : seeds) {
        if (skeleton.pieces[seed].column >= 0) {
            continue;
        }
        Column column{skeleton.pieces[seed].firstLayer, skeleton.pieces[seed].lastLayer};
        const auto follow = [&](const Walk& walk, int start) {
            for (int number = start; number >= 0; number = walk.next(number)) {
                Piece& piece = skeleton.pieces[number];
                piece.column = countOf(skeleton.columns);
                column.firstLayer = std::min(column.firstLayer, piece.firstLayer);
                column.lastLayer = std::max(column.lastLayer, piece.lastLayer);
                column.boxCount += skeleton.isLane(number) ? 0 : 1;
            }
        };
        follow(down, seed);
        follow(up, up.next(seed));
        skeleton.columns.push_back(column);
    }
}

} // namespace

Skeleton buildSkeleton(const Problem& problem, const std::vector<int>& layers) {
    Skeleton skeleton;
    skeleton.boxCount = countOf(problem.boxes);
    for (const int layer : layers) {
        skeleton.pieces.push_back({layer, layer});
        skeleton.layerCount = std::max(skeleton.layerCount, layer + 1);
    }
    for (int wire = 0; wire < countOf(problem.wires); ++wire) {
        addWire(skeleton, problem.wires[wire], wire, layers);
    }
    skeleton.linksInto = linksBy(skeleton, &Link::to);
    skeleton.linksOutOf = linksBy(skeleton, &Link::from);
    chainColumns(skeleton);
    skeleton.connectors = Buckets(countOf(skeleton.columns), [&](const auto& add) {
        for (int number = 0; number < countOf(skeleton.links); ++number) {
            const Link& link = skeleton.links[number];
            if (skeleton.upperColumn(link) != skeleton.lowerColumn(link)) {
                add(skeleton.upperColumn(link), number);
                add(skeleton.lowerColumn(link), number);
            }
        }
    });
    return skeleton;
}

} // namespace carina::layout
