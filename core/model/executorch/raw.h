#pragma once

// Vela's raw format: an .npz with one command stream, its constants, and the places of its inputs and outputs.

#include "model/graph.h"

namespace carina::model {

bool isRawFile(const Bytes& content);

// A model with one `ethos-u` operator.
Model readRaw(const Bytes& file);

// Of such a model. Its metadata becomes further arrays, which ExecuTorch passes over.
Bytes writeRaw(const Model& model);

} // namespace carina::model
