#pragma once

// A program as a TFLite model, or in the raw format.

#include "compile/schedule/program.h"
#include "container/wrap.h"

namespace carina::compile {

// `model` is the front end's. The steps of the result are the Dataflow's segments.
container::Wrapped emitModel(const model::Model& model, const Dataflow& flow, const Program& program,
                             const npu::Image& image);

// What a program would come to, found without copying its weights: the model lacks them.
struct SizedModel {
    model::Model model;
    int64_t arenaBytes = 0;
    int64_t fileBytes = 0;
};

SizedModel sizeModel(const model::Model& model, const Dataflow& flow, const Program& program);

} // namespace carina::compile
