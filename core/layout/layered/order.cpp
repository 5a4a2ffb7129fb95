// Orders the columns from left to right, with few crossings.
//
// Columns go in one by one, starting from the spine, the long ones first, each at the place where it crosses the
// fewest lines. A tie goes to the place nearest the column it hangs on, which nests short branches inside long ones.
// Then every column in turn may move to a better place. A small graph that still has crossings is tried again in
// other orders. Effort is counted in steps: when they run out, a column simply goes beside the one it hangs on.

#include "base/arithmetic.h"
#include "layout/layered/ordered_list.h"
#include "layout/layered/skeleton.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <random>

namespace carina::layout {
namespace {

constexpr int64_t kStepsPerPiece = 600;
constexpr int64_t kStepsForRetries = 3'000'000;
constexpr int kMostAttempts = 200;
constexpr int kMostSiftingPasses = 3;

// What lies in each gap: the links between columns, and the columns that run through it.
class Gaps {
public:
    explicit Gaps(const Skeleton& skeleton) : count_(skeleton.layerCount) {
        connectors_ = Buckets(count_, [&](const auto& add) {
            for (int number = 0; number < countOf(skeleton.links); ++number) {
                const Link& link = skeleton.links[number];
                if (link.gap != Link::kTurn && skeleton.upperColumn(link) != skeleton.lowerColumn(link)) {
                    add(link.gap, number);
                }
            }
        });
        // A segment tree, so that a column is stored O(log n) times, and not once for every gap.
        tree_ = Buckets(2 * count_, [&](const auto& add) {
            for (int number = 0; number < countOf(skeleton.columns); ++number) {
                const Column& column = skeleton.columns[number];
                for (int low = column.firstLayer + count_, high = column.lastLayer + count_; low < high;
                     low /= 2, high /= 2) {
                    if (low % 2 == 1) {
                        add(low++, number);
                    }
                    if (high % 2 == 1) {
                        add(--high, number);
                    }
                }
            }
        });
    }

    [[nodiscard]] std::span<const int> connectors(int firstGap, int endGap) const {
        return connectors_.range(firstGap, endGap);
    }

    [[nodiscard]] int lineCount(int gap) const {
        int count = countOf(connectors_[gap]);
        for (int node = gap + count_; node > 0; node /= 2) {
            count += countOf(tree_[node]);
        }
        return count;
    }

    template <typename Visit>
    void forEachColumnThrough(int gap, const Visit& visit) const {
        for (int node = gap + count_; node > 0; node /= 2) {
            std::ranges::for_each(tree_[node], visit);
        }
    }

private:
    int count_;
    Buckets connectors_;
    Buckets tree_;
};

// One attempt at an order. Attempt 0 is the plain greedy one; the others draw their choices from their number.
class Attempt {
public:
    Attempt(const Skeleton& skeleton, const Gaps& gaps, int number, const Job& job)
        : skeleton_(skeleton), gaps_(gaps), job_(job), varied_(number > 0), random_(number + 1),
          stepLimit_(kStepsForRetries + kStepsPerPiece * countOf(skeleton.pieces)), list_(countOf(skeleton.columns)),
          anchors_(skeleton.columns.size(), -1), lean_(skeleton.columns.size()), changes_(skeleton.columns.size()),
          isLandmark_(skeleton.columns.size()) {}

    void run() {
        insertAll();
        for (int pass = 0; pass < kMostSiftingPasses && crossings_ > 0; ++pass) {
            const int64_t before = crossings_;
            for (int column = 1; column < countOf(skeleton_.columns); ++column) {
                sift(column);
            }
            if (crossings_ == before) {
                break;
            }
        }
    }

    [[nodiscard]] int64_t crossings() const { return crossings_; }
    [[nodiscard]] int64_t steps() const { return steps_; }
    [[nodiscard]] std::vector<int> order() const { return list_.numbers(); }

private:
    // Place p lies between the landmarks p - 1 and p.
    struct Choice {
        int after = 0;
        int64_t crossings = 0;
    };

    void insertAll() {
        std::priority_queue<std::pair<int64_t, int>> waiting;
        const auto hangOn = [&](int column, int anchor) {
            if (anchors_[column] < 0) {
                anchors_[column] = anchor;
                const Column& extent = skeleton_.columns[column];
                const int64_t length = 2 * (extent.lastLayer - extent.firstLayer + 1) + std::min(extent.boxCount, 1);
                waiting.emplace(varied_ ? length * static_cast<int64_t>(4 + random_() % 12) : length, -column);
            }
        };
        // A part that nothing joins to the rest starts at the far right.
        for (int root = 0; root < countOf(skeleton_.columns); ++root) {
            hangOn(root, root);
            while (!waiting.empty()) {
                const int column = -waiting.top().second;
                waiting.pop();
                list_.insertAfter(column == root ? list_.previous(list_.head()) : firstPlace(column), column);
                for (const int link : skeleton_.connectors[column]) {
                    hangOn(skeleton_.otherColumn(skeleton_.links[link], column), column);
                }
            }
        }
    }

    // The column after which `column` goes in.
    int firstPlace(int column) {
        const int anchor = anchors_[column];
        if (!survey(column)) {
            return ++lean_[anchor] % 2 == 1 ? anchor : list_.previous(anchor);
        }
        const Choice choice = bestPlace(column);
        crossings_ += choice.crossings;
        return choice.after;
    }

    void sift(int column) {
        if (anchors_[column] == column || !survey(column)) {
            return;
        }
        int64_t now = crossingsAtFarLeft_;
        for (const int landmark : landmarks_) {
            now += isLeftOf(landmark, column) ? changes_[landmark] : 0;
        }
        const Choice choice = bestPlace(column);
        if (choice.crossings < now && choice.after != column) {
            list_.erase(column);
            list_.insertAfter(choice.after, column);
            crossings_ -= now - choice.crossings;
        }
    }

    // Works out how the crossings of `column` change as it passes other columns, its landmarks, from left to right.
    // False if that would take more steps than are left.
    bool survey(int column) {
        const Column& extent = skeleton_.columns[column];
        const auto passing = gaps_.connectors(extent.firstLayer, extent.lastLayer);
        int64_t needed = countOf(passing) + 1;
        for (const int number : skeleton_.connectors[column]) {
            const int gap = skeleton_.links[number].gap;
            needed += gap == Link::kTurn ? 0 : gaps_.lineCount(gap);
        }
        if (steps_ + needed > stepLimit_) {
            return false;
        }
        steps_ += needed;
        job_.checkCancelled();

        for (const int landmark : landmarks_) {
            changes_[landmark] = 0;
            isLandmark_[landmark] = false;
        }
        landmarks_.clear();
        crossingsAtFarLeft_ = 0;
        note(anchors_[column], 0);
        for (const int number : passing) {
            const int upper = skeleton_.upperColumn(skeleton_.links[number]);
            const int lower = skeleton_.lowerColumn(skeleton_.links[number]);
            if (upper != column && lower != column && list_.contains(upper) && list_.contains(lower)) {
                noteBetween(upper, lower, 1);
            }
        }
        for (const int number : skeleton_.connectors[column]) {
            surveyConnector(column, skeleton_.links[number]);
        }
        std::ranges::sort(landmarks_, {}, [this](int landmark) { return list_.key(landmark); });
        return true;
    }

    // Two lines in a gap cross if their ends are in one order above and in the other below.
    void surveyConnector(int column, const Link& link) {
        const int farEnd = skeleton_.otherColumn(link, column);
        if (link.gap == Link::kTurn || !list_.contains(farEnd)) {
            return;
        }
        const bool leaves = skeleton_.upperColumn(link) == column;
        const auto meet = [&](int near, int far) {
            if (near == column || far == farEnd || !list_.contains(near)) {
                return;
            }
            if (far == column) {
                // One line leaves the column where another joins it. They cross unless it stands between their ends.
                if (leaves && near != farEnd) {
                    ++crossingsAtFarLeft_;
                    noteBetween(near, farEnd, -1);
                }
            } else if (list_.contains(far)) {
                const bool crossesFromLeft = isLeftOf(far, farEnd);
                crossingsAtFarLeft_ += crossesFromLeft ? 1 : 0;
                note(near, crossesFromLeft ? -1 : 1);
            }
        };
        gaps_.forEachColumnThrough(link.gap, [&](int other) { meet(other, other); });
        for (const int number : gaps_.connectors(link.gap, link.gap + 1)) {
            const int upper = skeleton_.upperColumn(skeleton_.links[number]);
            const int lower = skeleton_.lowerColumn(skeleton_.links[number]);
            meet(leaves ? upper : lower, leaves ? lower : upper);
        }
    }

    Choice bestPlace(int column) {
        const int anchorAt = static_cast<int>(std::ranges::find(landmarks_, anchors_[column]) - landmarks_.begin());
        const bool prefersLeft = varied_ ? random_() % 2 == 0 : isLighterOnLeft(anchorAt);
        std::pair<int64_t, int> best{std::numeric_limits<int64_t>::max(), 0};
        int after = 0;
        int64_t crossings = crossingsAtFarLeft_;
        for (int place = 0; place <= countOf(landmarks_); ++place) {
            const bool left = place <= anchorAt;
            const int distance = 2 * (left ? anchorAt - place : place - anchorAt - 1) + (left == prefersLeft ? 0 : 1);
            if (std::pair(crossings, distance) < best) {
                best = {crossings, distance};
                after = left ? list_.previous(landmarks_[place]) : landmarks_[place - 1];
            }
            crossings += place < countOf(landmarks_) ? changes_[landmarks_[place]] : 0;
        }
        return {after, best.first};
    }

    [[nodiscard]] bool isLighterOnLeft(int anchorAt) const {
        constexpr int kLanesPerBox = 8;
        int leftExcess = 0;
        for (int at = 0; at < countOf(landmarks_); ++at) {
            const int weight = skeleton_.columns[landmarks_[at]].boxCount > 0 ? kLanesPerBox : 1;
            leftExcess += at == anchorAt ? 0 : at < anchorAt ? weight : -weight;
        }
        return leftExcess < 0;
    }

    void note(int landmark, int change) {
        if (!isLandmark_[landmark]) {
            isLandmark_[landmark] = true;
            landmarks_.push_back(landmark);
        }
        changes_[landmark] += change;
    }

    void noteBetween(int one, int other, int change) {
        const int entering = isLeftOf(one, other) ? change : -change;
        note(one, entering);
        note(other, -entering);
    }

    [[nodiscard]] bool isLeftOf(int one, int other) const { return list_.key(one) < list_.key(other); }

    const Skeleton& skeleton_;
    const Gaps& gaps_;
    const Job& job_;
    bool varied_;
    std::minstd_rand random_;
    int64_t stepLimit_;
    int64_t steps_ = 0;
    int64_t crossings_ = 0;
    OrderedList list_;
    std::vector<int> anchors_; // by column: the one it hangs on, or itself
    std::vector<int> lean_;    // by column: how many were put beside it unsurveyed, to alternate the sides

    // The last survey.
    std::vector<int> landmarks_;
    std::vector<int> changes_; // by column
    std::vector<bool> isLandmark_;
    int64_t crossingsAtFarLeft_ = 0;
};

} // namespace

std::vector<int> orderColumns(const Skeleton& skeleton, const Job& job) {
    const Gaps gaps(skeleton);
    std::vector<int> best;
    int64_t fewest = std::numeric_limits<int64_t>::max();
    int64_t steps = 0;
    for (int number = 0; number < kMostAttempts && fewest > 0; ++number) {
        Attempt attempt(skeleton, gaps, number, job);
        attempt.run();
        if (attempt.crossings() < fewest) {
            fewest = attempt.crossings();
            best = attempt.order();
        }
        steps += attempt.steps();
        if (steps + attempt.steps() > kStepsForRetries) {
            break;
        }
    }
    return best;
}

} // namespace carina::layout
