// Gives every box a layer: as early as its inputs allow, but side inputs wait until they are needed.

#include "base/arithmetic.h"
#include "layout/layered/skeleton.h"

#include <algorithm>
#include <limits>

namespace carina::layout {
namespace {

constexpr int kUnbounded = std::numeric_limits<int>::max() / 2;

// A topological order. In a cycle the box with the lowest number goes first, so the wires into it lead back.
std::vector<int> flowOrder(int boxCount, const Buckets& successors) {
    std::vector<int> waitingFor(boxCount);
    for (const int target : successors.range(0, boxCount)) {
        ++waitingFor[target];
    }
    std::vector<int> order;
    order.reserve(boxCount);
    for (int box = 0; box < boxCount; ++box) {
        if (waitingFor[box] == 0) {
            order.push_back(box);
        }
    }
    int firstWaiting = 0;
    for (int next = 0; next < boxCount; ++next) {
        if (next == countOf(order)) {
            while (waitingFor[firstWaiting] <= 0) {
                ++firstWaiting;
            }
            waitingFor[firstWaiting] = 0;
            order.push_back(firstWaiting);
        }
        for (const int target : successors[order[next]]) {
            if (--waitingFor[target] == 0) {
                order.push_back(target);
            }
        }
    }
    return order;
}

// How late each box could be without making any wire longer: all that feeds only this box would sink with it, and any
// other input lasts until its last reader anyway.
std::vector<int> latestLayers(const Problem& problem, const std::vector<int>& order, const Buckets& successors,
                              const std::vector<int>& earliest) {
    const Buckets wiresOf = wiresBySource(problem);
    std::vector<int> latest(order.size(), kUnbounded);
    for (const int box : order) {
        const bool forks = std::ranges::adjacent_find(successors[box], std::not_equal_to()) != successors[box].end();
        for (const int wire : wiresOf[box]) {
            const std::vector<int>& targets = problem.wires[wire].targets;
            const int lastReader = std::ranges::max(targets, {}, [&](int target) { return earliest[target]; });
            for (const int target : targets) {
                latest[target] = std::min(latest[target], forks ? earliest[lastReader] : latest[box] + 1);
            }
        }
    }
    return latest;
}

} // namespace

Buckets wiresBySource(const Problem& problem) {
    return {countOf(problem.boxes), [&](const auto& add) {
                for (int wire = 0; wire < countOf(problem.wires); ++wire) {
                    add(problem.wires[wire].source, wire);
                }
            }};
}

std::vector<int> assignLayers(const Problem& problem) {
    const int boxCount = countOf(problem.boxes);
    const Buckets successors(boxCount, [&](const auto& add) {
        for (const Wire& wire : problem.wires) {
            for (const int target : wire.targets) {
                add(wire.source, target);
            }
        }
    });
    const std::vector<int> order = flowOrder(boxCount, successors);
    std::vector<int> position(boxCount);
    for (int i = 0; i < boxCount; ++i) {
        position[order[i]] = i;
    }

    std::vector<int> layers(boxCount);
    for (const int box : order) {
        for (const int target : successors[box]) {
            if (position[target] > position[box]) {
                layers[target] = std::max(layers[target], layers[box] + 1);
            }
        }
    }

    const std::vector<int> latest = latestLayers(problem, order, successors, layers);
    for (int i = boxCount - 1; i >= 0; --i) {
        const int box = order[i];
        int neededAt = kUnbounded;
        for (const int target : successors[box]) {
            if (position[target] > i) {
                neededAt = std::min(neededAt, layers[target]);
            }
        }
        if (neededAt != kUnbounded) {
            layers[box] = std::clamp(latest[box], layers[box], neededAt - 1);
        }
    }
    return layers;
}

} // namespace carina::layout
