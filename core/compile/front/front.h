#pragma once

// The front ends for TFLite, Circle and TOSA. They know their operators and reference kernels, and no NPU.

#include "base/job.h"
#include "compile/front/layerwise_arena.h"
#include "compile/primitive/builder.h"
#include "compile/primitive/placement.h"

namespace carina::compile::front {

struct Choices {
    std::vector<Location> pinnedToCpu;
    bool rewrites = true;
    bool usesOnlyFirstSubgraph = false;
    double stagedPerOutput = 0; // for layerwiseArenaOf
};

struct Translation {
    // The source as TFLite, with its subgraphs, inputs, outputs and signatures. Tensors and operators may have been
    // added or changed; of TOSA only the fused operators are left. `CpuOperator::op` and `Buffer::homeOf` are
    // indices into it.
    model::Model model;
    std::vector<Placement> placement; // one for each operator of the source, in its order
    LayerwiseArena layerwiseArena;
};

// Infers the shapes, rewrites the graph, and gives each operator to the builder. Fails for a model that is faulty,
// unsized or compiled already.
Translation translate(const model::Model& source, const Choices& choices, Builder& builder, const Job& job);

} // namespace carina::compile::front
