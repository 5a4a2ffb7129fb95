#pragma once

// The kernels, by the file that holds them. evaluate.cpp says which operator each one serves.

#include "kernels/operators/call.h"

namespace carina::kernels {

// unary.cpp
void unary(Call& call);
void quantizeOperator(Call& call);
void dequantizeOperator(Call& call);
void cast(Call& call);

// binary.cpp
void arithmetic(Call& call);
void addAll(Call& call);
void comparison(Call& call);
void select(Call& call);

// layers.cpp
void convolution(Call& call);
void depthwiseConvolution(Call& call);
void fullyConnected(Call& call);
void batchMatMul(Call& call);

// real_layers.cpp
void realLayer(Call& call);

// resampling.cpp
void pool(Call& call);
void resizeBilinear(Call& call);
void resizeNearest(Call& call);

// reductions.cpp
void reduce(Call& call);
void argExtreme(Call& call);
void softmax(Call& call);
void logSoftmax(Call& call);
void l2Normalization(Call& call);

// recurrent.cpp
void lstm(Call& call);
void svdf(Call& call);

// layout.cpp
void copy(Call& call);
void join(Call& call);
void split(Call& call);
void slice(Call& call);
void stridedSlice(Call& call);
void pad(Call& call);
void transpose(Call& call);
void reverse(Call& call);
void tile(Call& call);
void broadcast(Call& call);
void gather(Call& call);
void gatherNd(Call& call);
void moveDepthBlocks(Call& call);
void spaceToBatch(Call& call);
void batchToSpace(Call& call);

// generators.cpp
void shapeOf(Call& call);
void broadcastArguments(Call& call);
void fill(Call& call);
void sequence(Call& call);

} // namespace carina::kernels
