#pragma once

#include "model/graph.h"

namespace carina::model {

// A small int8 image classifier with untrained weights. It has residual branches, and one operator that the NPU
// cannot run.
Model sampleModel();

} // namespace carina::model
