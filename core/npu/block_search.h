#pragma once

#include "npu/estimator.h"

#include <functional>
#include <limits>

namespace carina::npu {

// Finds the block that the timing model likes best, among those that a family's buffers hold.
class BlockSearch {
public:
    // One choice of all but the block's shape.
    struct Way {
        BlockConfig config;
        Estimator estimator;
        Shape3 unit;   // A block is a whole number of these.
        int depthUnit; // And of this in depth, once it is deeper than one unit.
    };
    using Fits = std::function<bool(const BlockConfig&)>;

    BlockSearch(const Operation& op, Shape3 largest, Fits fits) : op_(op), largest_(largest), fits_(std::move(fits)) {}

    // With an `order`, only at its depth. Fails if nothing fits.
    BlockConfig fastest(std::span<const Way> ways, std::optional<WeightOrder> order);

private:
    static constexpr double kNoScore = std::numeric_limits<double>::infinity();

    void tryDepths(const Way& way);
    void tryDepth(const Way& way, int depth);
    // No wider than `block`; 0 if none fits.
    [[nodiscard]] int widestFitting(const Way& way, Shape3 block) const;
    void consider(const Way& way, Shape3 block);

    const Operation& op_;
    Shape3 largest_;
    Fits fits_;
    double bestScore_ = kNoScore;
    BlockConfig best_;
};

} // namespace carina::npu
