// Gives every box a layer: as early as its inputs allow, but side inputs wait until they are needed.

#include "base/arithmetic.h"
#include "layout/layered/skeleton.h"

#include <algorithm>
#include <limits>

namespace carina::layout {
namespace {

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

} // namespace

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

    // A box is anchored if something before it also feeds another box. The others can sink with all that feeds them.
    std::vector<int> layers(boxCount);
    std::vector<bool> anchored(boxCount);
    for (const int box : order) {
        const auto targets = successors[box];
        const bool forks = std::ranges::adjacent_find(targets, std::not_equal_to()) != targets.end();
        for (const int target : targets) {
            if (position[target] > position[box]) {
                layers[target] = std::max(layers[target], layers[box] + 1);
                anchored[target] = anchored[target] || anchored[box] || forks;
            }
        }
    }

    constexpr int kUnbounded = std::numeric_limits<int>::max();
    for (int i = boxCount - 1; i >= 0; --i) {
        const int box = order[i];
        int neededAt = kUnbounded;
        for (const int target : successors[box]) {
            if (position[target] > i) {
                neededAt = std::min(neededAt, layers[target]);
            }
        }
        if (!anchored[box] && neededAt != kUnbounded) {
            layers[box] = neededAt - 1;
        }
    }
    return layers;
}

} // namespace carina::layout
