#pragma once

// The shape rules, by the file that holds them. output_shapes.cpp says which operator each one serves.

#include "kernels/operators/call.h"

namespace carina::kernels {

using Shapes = std::vector<model::Shape>;

namespace shapes {

// Fails unless the number can be the length of an axis.
int32_t lengthOf(int64_t number);
model::Shape toShape(const Integers& lengths);
// The shape to which both stretch.
model::Shape broadcast(model::Shape a, model::Shape b);

// computing.cpp
Shapes unchanged(const Call& call);
Shapes elementwise(const Call& call);
Shapes likeSecond(const Call& call);
Shapes convolved(const Call& call);
Shapes convolvedVolume(const Call& call);
Shapes pooled(const Call& call);
Shapes fullyConnected(const Call& call);
Shapes matrixProduct(const Call& call);
Shapes recurrent(const Call& call);
Shapes bidirectional(const Call& call);
Shapes resized(const Call& call);
Shapes reduced(const Call& call);
Shapes topK(const Call& call);
Shapes suppressed(const Call& call);
Shapes segmented(const Call& call);
Shapes sampled(const Call& call);
Shapes spectrum(const Call& call);
Shapes oneHot(const Call& call);
Shapes described(const Call& call);
Shapes broadcastSizes(const Call& call);
Shapes sequence(const Call& call);
Shapes sizedByData(const Call& call);

// moving.cpp
Shapes reshaped(const Call& call);
Shapes squeezed(const Call& call);
Shapes expanded(const Call& call);
Shapes concatenated(const Call& call);
Shapes packed(const Call& call);
Shapes unpacked(const Call& call);
Shapes splitEvenly(const Call& call);
Shapes splitBySizes(const Call& call);
Shapes sliced(const Call& call);
Shapes slicedWithSteps(const Call& call);
Shapes padded(const Call& call);
Shapes transposed(const Call& call);
Shapes dilated(const Call& call);
Shapes diagonal(const Call& call);
Shapes reinterpreted(const Call& call);
Shapes tiled(const Call& call);
Shapes gathered(const Call& call);
Shapes gatheredByTuples(const Call& call);
Shapes lookedUp(const Call& call);
Shapes depthBlocksMoved(const Call& call);
Shapes batchBlocksMoved(const Call& call);

// An operand lists the lengths.
template <size_t Position>
Shapes givenBy(const Call& call) {
    return {toShape(call.integers(Position))};
}

} // namespace shapes
} // namespace carina::kernels
