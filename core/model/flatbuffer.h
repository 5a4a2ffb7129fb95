#pragma once

// The flatbuffer of a TFLite or Circle file, beneath reader.h and writer.h.

#include "model/graph.h"

namespace carina::model {

// Verifies the structure and copies it out. Indices into buffers and operator codes are checked; the others are not.
Model readFlatbuffer(const Bytes& file, Format format);

// The flatbuffer and the data that lies past it; no archive.
Bytes writeFlatbuffer(const Model& model);

} // namespace carina::model
