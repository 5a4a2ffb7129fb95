#pragma once

#include "npu/operation.h"

#include <optional>

namespace carina::npu {

/// What an encoded weight stream fixes for every operation that reads it.
struct WeightOrder {
    Traversal traversal = Traversal::DepthFirst;
    int blockDepth = 0;

    bool operator==(const WeightOrder&) const = default;
};

/// The block that the timing model likes best. It looks at the arithmetic, the shapes, the regions, layouts and strides
/// of the maps, and the regions and sizes of the parameters (a byte a weight if that size is 0), but at no address.
/// Stripes that share weights pass the `order` of the first. Fails if nothing fits the shared buffer, which cannot
/// happen with legal strides and a free order.
BlockConfig chooseBlock(const Operation& operation, const Target& target, std::optional<WeightOrder> order = {});

/// The shared buffer divided for a given block, or nothing if the block does not fit.
std::optional<BlockConfig> fitBlock(const Operation& operation, const Accelerator& accelerator, Shape3 block,
                                    Traversal traversal);

/// Input channels that an operation which sums over channels fetches at a time.
int ifmSliceDepth(ElementType ifmType, Traversal traversal);

/// The piece of the IFM that the shared buffer holds for one OFM block.
Shape3 ifmBlockShape(const Operation& operation, const Accelerator& accelerator, Shape3 block, Traversal traversal);

/// Banks for two IFM blocks.
int inputBanks(const Accelerator& accelerator, Shape3 ifmBlock, ElementType type);

/// Banks for the accumulators of two OFM blocks; 0 for an elementwise operation.
int accumulatorBanks(const Operation& operation, const Accelerator& accelerator, Shape3 block);

} // namespace carina::npu
