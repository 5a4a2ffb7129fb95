#pragma once

// NumPy's .npy files. An array is a Tensor with a type, a shape and data.

#include "model/graph.h"

namespace carina::model {

// Fails with the cause on a damaged file, or on an element type that no tensor has.
Tensor readNpy(const Bytes& content);

// The values as stored, dense. Packed integers widen to 8 bits, INT48 to 64, and floats that NumPy lacks to float32.
Bytes writeNpy(const Tensor& tensor);
// The dequantized values, as float32.
Bytes writeRealNpy(const Subgraph& subgraph, const Tensor& tensor);

} // namespace carina::model
