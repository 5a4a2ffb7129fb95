#pragma once

#include "npu/u85/hardware.h"

namespace carina::npu::u85 {

// The micro-blocks that an operation may use.
std::vector<Shape3> microBlocksFor(const Arithmetic& arithmetic, Traversal traversal, const Hardware& hardware);

// Input channels that an operation which sums over them fetches at a time; 0 for the others.
int sliceDepthOf(const Arithmetic& arithmetic, const BlockConfig& block, const Hardware& hardware);

// What one block takes of the accumulators.
int accumulatorBytes(const Arithmetic& arithmetic, Shape3 block);
// And one job of the input buffer. With `stored`, no more than an IFM of that shape has.
std::int64_t inputBytes(const Operation& op, const BlockConfig& block, const Hardware& hardware,
                        std::optional<Shape3> stored = {});
// Whether both buffers have as much room as Arm's compiler leaves: a convolution's block fits twice.
bool fitsWell(const Operation& op, const BlockConfig& block, const Hardware& hardware);

int widestResizeBlock(const Arithmetic& arithmetic, const Hardware& hardware);

// The limits hold for a block as it is stored, too.
Shape3 largestBlock(const OutputOrder& order);

BlockConfig chooseBlock(const Operation& op, const Target& target, std::optional<WeightOrder> order);

} // namespace carina::npu::u85
