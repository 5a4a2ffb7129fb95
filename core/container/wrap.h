#pragma once

// Writes an image into a model. In TFLite that is an `ethos-u` operator for each call, and the arena plan.

#include "container/container.h"

namespace carina::container {

// How an image fits into the model that it was compiled from.
struct Outline {
    struct Step {
        int subgraph = 0;
        int cpuOperator = model::kAbsent; // or else the image's next call
    };
    // A tensor that the CPU or the application sees.
    struct Planned {
        int subgraph = 0;
        int tensor = 0;
        int id = 0; // as in the image's bindings
        std::int64_t offset = 0;
    };

    std::vector<Step> steps;
    std::vector<Planned> tensors;
};

struct Wrapped {
    model::Model model;
    std::vector<int> operatorOfStep; // within its subgraph
    std::int64_t arenaBytes = 0;     // the end of the plan
};

// Of the model's operators, only those in the outline stay.
Wrapped wrap(model::Model model, const npu::Image& image, const Outline& outline);

// The same for an image of one call at most, in the raw format. Of the model it takes the inputs, outputs and metadata.
Wrapped wrapRaw(const model::Model& model, const npu::Image& image, const Outline& outline);

} // namespace carina::container
