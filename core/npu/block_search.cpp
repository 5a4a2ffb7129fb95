#include "npu/block_search.h"
#include "base/arithmetic.h"
#include "base/diagnostic.h"

#include <algorithm>

namespace carina::npu {
namespace {

// Among blocks of about the same speed, the one that leaves the ports to the transfers is the better.
constexpr double kTrafficWeight = 1.0 / 16;

// The smallest block that cuts `extent` into as many pieces as `block` does.
int evened(int extent, int block, int multiple) {
    return roundUp(ceilDiv(extent, ceilDiv(extent, block)), multiple);
}

} // namespace

BlockConfig BlockSearch::fastest(std::span<const Way> ways, std::optional<WeightOrder> order) {
    // The most promising first, so that it may rule the others out.
    std::vector<std::pair<double, const Way*>> ranked;
    for (const Way& way : ways) {
        ranked.emplace_back(way.estimator.leastCycles(), &way);
    }
    std::ranges::sort(ranked);
    for (const auto& [leastCycles, way] : ranked) {
        if (leastCycles >= bestScore_) {
            break;
        }
        if (order) {
            tryDepth(*way, order->blockDepth);
        } else {
            tryDepths(*way);
        }
    }
    if (bestScore_ == kNoScore) {
        fail("no-block",
             phrase("No block of this {0} operation fits the NPU's shared buffer.", nameOf(op_.arithmetic.kind)));
    }
    return best_;
}

// A block that splits the depth is a whole number of bricks deep.
void BlockSearch::tryDepths(const Way& way) {
    const int depth = op_.ofmShape.depth;
    const int wholeDepth = depth > way.unit.depth ? roundUp(depth, way.depthUnit) : way.unit.depth;
    if (wholeDepth <= largest_.depth) {
        tryDepth(way, wholeDepth);
    }
    const int multiple = std::max(kBrickDepth, way.unit.depth);
    for (int limit = std::min(depth - 1, largest_.depth) / multiple * multiple; limit > 0;) {
        const int blockDepth = evened(depth, limit, multiple);
        tryDepth(way, blockDepth);
        limit = blockDepth - multiple;
    }
}

// Goes up in height, where the widest block that fits can only shrink.
void BlockSearch::tryDepth(const Way& way, int depth) {
    const Shape3 shape = op_.ofmShape;
    const Shape3 unit = way.unit;
    const int tallest = std::min(roundUp(shape.height, unit.height), largest_.height);
    int widest = std::min(roundUp(shape.width, unit.width), largest_.width);
    for (int height = unit.height; height <= tallest; height += unit.height) {
        if (evened(shape.height, height, unit.height) != height) {
            continue;
        }
        widest = widestFitting(way, {height, widest, depth});
        if (widest == 0) {
            return;
        }
        const int width = evened(shape.width, widest, unit.width);
        consider(way, {height, width, depth});
        // A smaller block fills and drains the pipeline sooner.
        if (height == unit.height && width > unit.width) {
            consider(way, {height, roundUp(width / 2, unit.width), depth});
        }
    }
}

int BlockSearch::widestFitting(const Way& way, Shape3 block) const {
    BlockConfig config = way.config;
    const auto fits = [&](int steps) {
        config.shape = {block.height, steps * way.unit.width, block.depth};
        return fits_(config);
    };
    int tooWide = block.width / way.unit.width;
    if (fits(tooWide)) {
        return block.width;
    }
    int fitting = 0;
    while (tooWide - fitting > 1) {
        const int middle = (fitting + tooWide) / 2;
        (fits(middle) ? fitting : tooWide) = middle;
    }
    return fitting * way.unit.width;
}

void BlockSearch::consider(const Way& way, Shape3 block) {
    const Estimate estimate = way.estimator.with(block);
    const double score = estimate.cycles + kTrafficWeight * (estimate.portCycles[0] + estimate.portCycles[1]);
    if (score < bestScore_) {
        bestScore_ = score;
        best_ = way.config;
        best_.shape = block;
    }
}

} // namespace carina::npu
