#pragma once

// The probes' models. Each is about the smallest for which the compiler chooses what its probe tries, on every NPU.

#include "model/graph.h"

namespace carina::selftest::models {

model::Model oneConvolution();
model::Model twoConvolutions();
model::Model deepChain();
model::Model joinedBranches();
model::Model heavyLayers();
model::Model paddedAverage();
model::Model wideAverage();
model::Model tallAverage();
model::Model wideTanh();
model::Model wideSigmoid();
model::Model unequalSum();
model::Model unequalDifference();
model::Model broadcast();
model::Model upsideDown();
model::Model firstLayer();
model::Model residualBlock();
model::Model thinBottleneck();
model::Model channelSum();
model::Model softmax();
model::Model unsignedResize();
model::Model matrixProduct();
model::Model unsignedArgMax();
model::Model convolutionAndSum();
model::Model sparseLayer();
model::Model denseLayer();
model::Model resize();
model::Model transposition();
model::Model argMax();
model::Model gather();
model::Model selection();
model::Model division();

} // namespace carina::selftest::models
