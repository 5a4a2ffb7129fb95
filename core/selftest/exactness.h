#pragma once

// Which values a board must reproduce bit for bit.
//
// The NPU's arithmetic is the same everywhere. The CPU's is not: CMSIS-NN, single rounding, another revision of TFLite
// Micro or another maths library may each move the last bit, and a checksum cannot allow for that. So only operators
// that move values, and conversions to and from float that no implementation can round differently, count as exact.

#include "model/graph.h"

#include <vector>

namespace carina::selftest {

// The QUANTIZE result whose steps a float input can be put on, so that quantizing it rounds nothing. Null if none.
const model::Tensor* stepsOfFloatInput(const model::Subgraph& graph, int input);

// By tensor. What the NPU writes is exact, since the test replaces each of its inputs that is not.
std::vector<bool> exactTensors(const model::Subgraph& graph);

} // namespace carina::selftest
