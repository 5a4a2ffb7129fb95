#pragma once

// A file's shapes are not to be trusted: where a converter could not work a size out, it stores 1. These functions
// derive every shape from the inputs, as TFLite does when it runs a model.

#include "base/diagnostic.h"
#include "model/input_shape.h"

#include <span>
#include <vector>

namespace carina::analysis {

// The same model with its true shapes. An open batch is 1, and `inputShapes` gives other open sizes; this fails only
// if those do not suit the model. A shape signature remains where a size is still unknown, and is {-1} for an unknown
// rank. An operator whose operands do not agree keeps its stored shapes, for checkConsistency to report. Inferring a
// second time changes nothing.
model::Model inferShapes(const model::Model& stored, std::span<const model::InputShape> inputShapes = {});

// What the user should know of the result: inputs that lack a size, sizes that depend on the data, and sizes that the
// file states wrongly.
std::vector<Diagnostic> explainShapes(const model::Model& stored, const model::Model& inferred);

} // namespace carina::analysis
