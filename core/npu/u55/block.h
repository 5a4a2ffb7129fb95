#pragma once

#include "npu/operation.h"

#include <optional>

namespace carina::npu::u55 {

constexpr int kOutputBanks = 2; // The first banks belong to the output stage.
constexpr int kMaxStride = 3;
constexpr Shape3 kMaxBlock{32, 64, 128};

// The banks by which the buffers grow.
struct Granules {
    int input = 0; // For 8- and 16-bit input; twice this for 32-bit input.
    int accumulator32 = 0;
    int accumulator40 = 0;
};
Granules granulesOf(const Accelerator& accelerator);

// The block that the timing model likes best. It looks at the arithmetic, the shapes, the regions, layouts and strides
// of the maps, and the regions and sizes of the parameters (a byte a weight if that size is 0), but at no address.
// Stripes that share weights pass the `order` of the first. Fails if nothing fits the shared buffer, which cannot
// happen with legal strides and a free order.
BlockConfig chooseBlock(const Operation& operation, const Target& target, std::optional<WeightOrder> order = {});

// The shared buffer divided for a given block, or nothing if the block does not fit.
std::optional<BlockConfig> fitBlock(const Operation& operation, const Accelerator& accelerator, Shape3 block,
                                    Traversal traversal);

// Input channels that an operation which sums over channels fetches at a time.
int ifmSliceDepth(ElementType ifmType, Traversal traversal);

// The piece of the IFM that the shared buffer holds for one OFM block.
Shape3 ifmBlockShape(const Operation& operation, const Accelerator& accelerator, Shape3 block, Traversal traversal);

// Banks for two IFM blocks.
int inputBanks(const Accelerator& accelerator, Shape3 ifmBlock, ElementType type);

// Banks for the accumulators of two OFM blocks; 0 for an elementwise operation.
int accumulatorBanks(const Operation& operation, const Accelerator& accelerator, Shape3 block);

// The first byte of the shared buffer that an operation leaves alone.
std::int64_t buffersEnd(const Operation& operation, const Accelerator& accelerator);

} // namespace carina::npu::u55
