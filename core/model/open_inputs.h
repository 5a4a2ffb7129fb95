#pragma once

// The sizes of inputs that a model leaves open. An open first axis is a batch, and is 1 unless the user says otherwise.

#include "base/diagnostic.h"
#include "model/input_shape.h"

#include <span>
#include <string>
#include <string_view>

namespace carina::model {

// Reads "1x96x96x3" or "NAME=1x96x96x3". Fails with "bad-input-shape".
InputShape parseInputShape(std::string_view text);
// What parseInputShape reads.
std::string inputShapeText(const InputShape& shape);

// An input of the main subgraph or of a signature, with an axis that the model leaves open.
struct OpenInput {
    int subgraph = 0;
    int tensor = 0;
    std::string name;     // for InputShape::name; no other input has it
    Shape shape;          // -1 on the open axes; empty if even the rank is open
    bool hasBatch = true; // not a lone vector, whose length is more likely that of a signal

    // False when only the batch is open.
    [[nodiscard]] bool needsSize() const;
    // Such as "?x?x?x3".
    [[nodiscard]] std::string shapeText() const;
};

// Of a stored model, all that may be given a size. Of one whose shapes are inferred, those that still lack one.
std::vector<OpenInput> openInputs(const Model& model);

// The error "open-shape", which names the input and its open axes.
Diagnostic missingSize(const OpenInput& input);
// Fails with that, for the first input that needs a size.
void requireSizedInputs(const Model& model);

// Gives the inputs these sizes, and 1 to every other open batch. Fails with "bad-input-shape" for a name that no input
// has, and for a size that the model does not leave open. The other tensors are left as they are.
void sizeInputs(Model& model, std::span<const InputShape> shapes);

} // namespace carina::model
