#include "compile/passes/lean_order.h"

#include "base/arithmetic.h"
#include "compile/passes/step_uses.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace carina::compile {
namespace {

// Consecutive steps of one device. Steps and buffers are numbered within the run.
class Run {
public:
    Run(const Lowered& lowered, std::span<const StepUses> allUses, const std::vector<int>& lastReads, int end) {
        std::unordered_map<int, int> numbers;
        std::vector<int> lastWriters;
        for (const StepUses& uses : allUses) {
            const int step = countOf(steps_);
            Node& node = steps_.emplace_back();
            const auto touch = [&](int buffer, bool writes) {
                const auto [entry, isNew] = numbers.try_emplace(buffer, countOf(buffers_));
                if (isNew) {
                    buffers_.push_back({lowered.buffers[buffer].sizeBytes, !writes, lastReads[buffer] >= end});
                    lastWriters.push_back(kNone);
                }
                node.buffers.push_back(entry->second);
                if (int& writer = lastWriters[entry->second]; writer != kNone && writer != step) {
                    node.needs.push_back(writer);
                    node.depth = std::max(node.depth, steps_[writer].depth + 1);
                    steps_[writer].isNeeded = true;
                }
                lastWriters[entry->second] = writes ? step : lastWriters[entry->second];
            };
            for (const int buffer : uses.reads) {
                touch(buffer, false);
            }
            for (const int buffer : uses.writes) {
                touch(buffer, true);
            }
        }
    }

    // The file's order, unless another has a lower peak.
    std::vector<int> leanestOrder() {
        std::vector<int> best(steps_.size());
        std::iota(best.begin(), best.end(), 0);
        int64_t lowest = peakBytes(best);
        for (const bool byDepth : {true, false}) {
            std::vector<int> order = onDemand(byDepth);
            if (const int64_t peak = peakBytes(order); peak < lowest) {
                lowest = peak;
                best = std::move(order);
            }
        }
        std::vector<int> releasing = releasingEarly(best);
        return peakBytes(releasing) <= lowest ? releasing : best;
    }

private:
    struct Node {
        std::vector<int> needs;
        std::vector<int> buffers;
        int depth = 0; // the longest chain of steps that leads to it
        bool isNeeded = false;
    };
    struct Storage {
        int64_t sizeBytes = 0;
        bool comesIn = false;
        bool goesOn = false;
    };

    // Each step follows what it needs, of which the longest chain comes first, or else the earliest.
    std::vector<int> onDemand(bool byDepth) {
        for (Node& node : steps_) {
            std::sort(node.needs.begin(), node.needs.end(), [&](int a, int b) {
                return byDepth ? std::pair(-steps_[a].depth, a) < std::pair(-steps_[b].depth, b) : a < b;
            });
        }
        std::vector<int> order;
        std::vector<bool> isSeen(steps_.size());
        std::vector<std::pair<int, size_t>> path; // a step, and how many of its needs are met
        for (int result = 0; result < countOf(steps_); ++result) {
            if (!steps_[result].isNeeded) {
                path.emplace_back(result, 0);
            }
            while (!path.empty()) {
                const Node& node = steps_[path.back().first];
                if (path.back().second == node.needs.size()) {
                    order.push_back(path.back().first);
                    path.pop_back();
                } else if (const int need = node.needs[path.back().second++]; !isSeen[need]) {
                    isSeen[need] = true;
                    path.emplace_back(need, 0);
                }
            }
        }
        return order;
    }

    // A step that is the last to need a buffer, and makes a smaller one, follows that buffer's other readers at once.
    // So a residual block's shortcut comes before its main branch, which then has room for its weights.
    [[nodiscard]] std::vector<int> releasingEarly(const std::vector<int>& order) const {
        std::vector<std::vector<int>> users(buffers_.size());
        for (const int step : order) {
            for (const int buffer : steps_[step].buffers) {
                users[buffer].push_back(step);
            }
        }
        std::vector<int> result;
        std::vector<bool> isDone(steps_.size());
        const auto take = [&](int step) {
            if (!isDone[step]) {
                isDone[step] = true;
                result.push_back(step);
            }
        };
        for (const int step : order) {
            take(step);
            for (const int buffer : steps_[step].buffers) {
                const std::vector<int>& all = users[buffer];
                const Node& last = steps_[all.back()];
                const bool isOnlyOneLeft = all.size() > 1 && all[all.size() - 2] == step && !buffers_[buffer].goesOn;
                if (isOnlyOneLeft && buffers_[last.buffers.back()].sizeBytes < buffers_[buffer].sizeBytes &&
                    std::ranges::all_of(last.needs, [&](int need) { return isDone[need]; })) {
                    take(all.back());
                }
            }
        }
        return result;
    }

    [[nodiscard]] int64_t peakBytes(const std::vector<int>& order) const {
        std::vector<std::pair<int, int>> lives(buffers_.size(), {countOf(order), 0});
        for (int time = 0; time < countOf(order); ++time) {
            for (const int buffer : steps_[order[time]].buffers) {
                lives[buffer] = {std::min(lives[buffer].first, time), time + 1};
            }
        }
        std::vector<int64_t> changes(order.size() + 1);
        for (size_t buffer = 0; buffer < buffers_.size(); ++buffer) {
            const Storage& storage = buffers_[buffer];
            changes[storage.comesIn ? 0 : lives[buffer].first] += storage.sizeBytes;
            changes[storage.goesOn ? countOf(order) : lives[buffer].second] -= storage.sizeBytes;
        }
        std::partial_sum(changes.begin(), changes.end(), changes.begin());
        return *std::max_element(changes.begin(), changes.end());
    }

    std::vector<Node> steps_;
    std::vector<Storage> buffers_;
};

} // namespace

void computeOnDemand(Lowered& lowered) {
    std::vector<Step>& steps = lowered.steps;
    std::vector<StepUses> allUses;
    std::vector<int> lastReads(lowered.buffers.size(), kNone);
    for (int step = 0; step < countOf(steps); ++step) {
        for (const int buffer : allUses.emplace_back(usesOf(lowered, steps[step])).reads) {
            lastReads[buffer] = step;
        }
    }
    for (const Edges& edges : lowered.edges) {
        for (const int buffer : edges.outputs) {
            lastReads[buffer] = countOf(steps);
        }
    }
    for (int first = 0, end = 0; first < countOf(steps); first = end) {
        bool mayMove = true;
        for (; end < countOf(steps) && steps[end].subgraph == steps[first].subgraph &&
               steps[end].work.index() == steps[first].work.index();
             ++end) {
            mayMove = mayMove && allUses[end].isComplete;
        }
        if (mayMove) {
            Run run(lowered, {allUses.begin() + first, allUses.begin() + end}, lastReads, end);
            reorderSteps({steps.begin() + first, steps.begin() + end}, run.leanestOrder());
        }
    }
}

} // namespace carina::compile
