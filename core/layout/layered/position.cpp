// Gives each column its x: packed towards the spine, then slid towards the columns it is joined to.

#include "base/arithmetic.h"
#include "layout/layered/skeleton.h"

#include <algorithm>
#include <limits>
#include <set>

namespace carina::layout {
namespace {

constexpr double kBetweenBoxes = 22;
constexpr double kBesideLane = 18;
constexpr double kBetweenLanes = 9;
constexpr int kSlidingPasses = 4;

struct Separation {
    int left = 0; // columns
    int right = 0;
    double distance = 0;
};

// Sweeps down the layers. Only a piece that starts needs new separations: the older ones still hold for the rest.
std::vector<Separation> findSeparations(const Skeleton& skeleton, const std::vector<int>& order,
                                        const std::vector<Reach>& reaches) {
    std::vector<int> rank(order.size());
    for (int i = 0; i < countOf(order); ++i) {
        rank[order[i]] = i;
    }
    const Buckets starting(skeleton.layerCount, [&](const auto& add) {
        for (int piece = 0; piece < countOf(skeleton.pieces); ++piece) {
            add(skeleton.pieces[piece].firstLayer, piece);
        }
    });
    const Buckets ending(skeleton.layerCount, [&](const auto& add) {
        for (int column = 0; column < countOf(skeleton.columns); ++column) {
            add(skeleton.columns[column].lastLayer, column);
        }
    });

    std::vector<Separation> separations;
    std::set<int> present;
    std::vector<int> pieceAt(order.size()); // by rank
    const auto separate = [&](int leftRank, int rightRank) {
        const int left = pieceAt[leftRank];
        const int right = pieceAt[rightRank];
        const int lanes = (skeleton.isLane(left) ? 1 : 0) + (skeleton.isLane(right) ? 1 : 0);
        const double space = lanes == 2 ? kBetweenLanes : lanes == 1 ? kBesideLane : kBetweenBoxes;
        separations.push_back({order[leftRank], order[rightRank], reaches[left].right + space + reaches[right].left});
    };
    for (int layer = 0; layer < skeleton.layerCount; ++layer) {
        for (const int piece : starting[layer]) {
            const int at = rank[skeleton.pieces[piece].column];
            present.insert(at);
            pieceAt[at] = piece;
        }
        for (const int piece : starting[layer]) {
            const auto at = present.find(rank[skeleton.pieces[piece].column]);
            if (at != present.begin()) {
                separate(*std::prev(at), *at);
            }
            if (std::next(at) != present.end()) {
                separate(*at, *std::next(at));
            }
        }
        for (const int column : ending[layer]) {
            present.erase(rank[column]);
        }
    }
    return separations;
}

class Positions {
public:
    Positions(const Skeleton& skeleton, std::vector<Separation> separations)
        : skeleton_(skeleton), separations_(std::move(separations)), toLeft_(separationsBy(&Separation::right)),
          toRight_(separationsBy(&Separation::left)), x_(skeleton.columns.size()) {}

    void packLeftwards(int column) { x_[column] = leftmost(column); }
    void packRightwards(int column) { x_[column] = rightmost(column); }

    // Anywhere between the two middle neighbours, the links are as short as they can be.
    void slide(int column) {
        neighbours_.clear();
        for (const int link : skeleton_.connectors[column]) {
            neighbours_.push_back(x_[skeleton_.otherColumn(skeleton_.links[link], column)]);
        }
        if (neighbours_.empty()) {
            return;
        }
        std::ranges::sort(neighbours_);
        const double wanted =
            std::clamp(x_[column], neighbours_[(neighbours_.size() - 1) / 2], neighbours_[neighbours_.size() / 2]);
        x_[column] = std::max(leftmost(column), std::min(wanted, rightmost(column)));
    }

    std::vector<double> take() { return std::move(x_); }

private:
    [[nodiscard]] Buckets separationsBy(int Separation::* side) const {
        return {countOf(skeleton_.columns), [&](const auto& add) {
                    for (int number = 0; number < countOf(separations_); ++number) {
                        add(separations_[number].*side, number);
                    }
                }};
    }

    [[nodiscard]] double leftmost(int column) const {
        double limit = std::numeric_limits<double>::lowest();
        for (const int number : toLeft_[column]) {
            limit = std::max(limit, x_[separations_[number].left] + separations_[number].distance);
        }
        return limit;
    }

    [[nodiscard]] double rightmost(int column) const {
        double limit = std::numeric_limits<double>::max();
        for (const int number : toRight_[column]) {
            limit = std::min(limit, x_[separations_[number].right] - separations_[number].distance);
        }
        return limit;
    }

    const Skeleton& skeleton_;
    std::vector<Separation> separations_;
    Buckets toLeft_;
    Buckets toRight_;
    std::vector<double> x_;
    std::vector<double> neighbours_;
};

} // namespace

std::vector<double> positionColumns(const Skeleton& skeleton, const std::vector<int>& order,
                                    const std::vector<Reach>& reaches) {
    Positions positions(skeleton, findSeparations(skeleton, order, reaches));
    // The spine is in every layer, so each other column has a neighbour on the spine's side.
    std::vector<int> outwards;
    const int spineAt = static_cast<int>(std::ranges::find(order, 0) - order.begin());
    for (int at = spineAt + 1; at < countOf(order); ++at) {
        positions.packLeftwards(order[at]);
        outwards.push_back(order[at]);
    }
    for (int at = spineAt - 1; at >= 0; --at) {
        positions.packRightwards(order[at]);
        outwards.push_back(order[at]);
    }
    for (int pass = 0; pass < kSlidingPasses; ++pass) {
        std::ranges::reverse(outwards);
        for (const int column : outwards) {
            positions.slide(column);
        }
    }
    return positions.take();
}

} // namespace carina::layout
