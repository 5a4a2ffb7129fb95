#pragma once

// Each emits the passes that compute a primitive bit for bit, or refuses.

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// convolution.cpp
void lower(PassWriter& writer, const Convolution& work);
void lower(PassWriter& writer, const TransposedConvolution& work);
void lower(PassWriter& writer, const Pooling& work);

// matrix.cpp
void lower(PassWriter& writer, const WeightedProduct& work);
void lower(PassWriter& writer, const MatrixProduct& work);

// arithmetic.cpp, select.cpp
void lower(PassWriter& writer, const Binary& work);
void lower(PassWriter& writer, const ScaledSum& work);
void lower(PassWriter& writer, const SquaredDifference& work);
void lower(PassWriter& writer, const Select& work);

// logic.cpp
void lower(PassWriter& writer, const Comparison& work);
void lower(PassWriter& writer, const ComputedSelect& work);

// indexed_copy.cpp
void lower(PassWriter& writer, const IndexedCopy& work);

// activation.cpp
void lower(PassWriter& writer, const Rescale& work);
void lower(PassWriter& writer, const Absolute& work);
void lower(PassWriter& writer, const LeadingZeros& work);
void lower(PassWriter& writer, const Rectifier& work);
void lower(PassWriter& writer, const SlopedRectifier& work);

// reduction.cpp, softmax.cpp, normalization.cpp
void lower(PassWriter& writer, const Sum& work);
Array lower(PassWriter& writer, const Extremum& work);
void lower(PassWriter& writer, const ExtremeIndex& work);
void lower(PassWriter& writer, const Softmax8& work);
void lower(PassWriter& writer, const Softmax16& work);
void lower(PassWriter& writer, const Normalization& work);

// resize.cpp
void lower(PassWriter& writer, const NearestResize& work);
void lower(PassWriter& writer, const BilinearResize& work);
void lower(PassWriter& writer, const WeightedResize& work);

// tables.cpp
void lower(PassWriter& writer, const Lookup& work);
void lower(PassWriter& writer, const FusedLookup& work);
void lower(PassWriter& writer, const Interpolation& work);
void lower(PassWriter& writer, const Curve& work);

} // namespace carina::compile::lowering
