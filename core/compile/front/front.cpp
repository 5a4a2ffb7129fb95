#include "compile/front/front.h"

#include "analysis/consistency.h"
#include "analysis/shape_inference.h"
#include "compile/front/subgraph_lowering.h"
#include "compile/front/tosa/fuse.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"

#include <numeric>

namespace carina::compile::front {
namespace {

std::vector<Fate> rewrite(model::Subgraph& subgraph, int index, const Choices& choices) {
    std::vector<Fate> fates(subgraph.operators.size());
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        fates[op].source = op;
    }
    for (const Location& pin : choices.pinnedToCpu) {
        if (pin.subgraph == index && pin.op >= 0 && pin.op < subgraph.operatorCount()) {
            fates[pin.op].kind = Fate::Kind::Pinned;
        }
    }
    modernizeSelects(subgraph);
    if (!mayUseNpu(subgraph, index, choices)) {
        return fates;
    }
    // Shape arithmetic goes first, since every later step wants constant operands.
    foldConstants(subgraph, fates);
    // These two shrink the islands of floats to what a table can do. The first makes new constants.
    if (quantizeEarly(subgraph, fates)) {
        foldConstants(subgraph, fates);
    }
    dequantizeLate(subgraph, fates);
    if (choices.rewrites) {
        bypassDetours(subgraph, fates);
    }
    // The last two count a tensor's readers, so those that the steps above left idle must be gone.
    removeDeadOperators(subgraph, fates);
    if (choices.rewrites) {
        restoreDilations(subgraph, fates);
    }
    findTables(subgraph, fates, choices.rewrites);
    return fates;
}

// Fails for a model that cannot become a TFLite file with `ethos-u` operators.
model::Model asTflite(model::Model source) {
    for (int index = 0; index < source.subgraphCount(); ++index) {
        const model::Subgraph& subgraph = source.subgraph(index);
        for (int op = 0; op < subgraph.operatorCount(); ++op) {
            const Location where{.subgraph = index, .op = op};
            if (subgraph.op(op).callsNpu()) {
                fail("already-compiled", phrase("The model is already compiled for an Ethos-U."),
                     phrase("Compile the original model."), where);
            }
            if (static_cast<int>(subgraph.op(op).code) < 0) {
                fail("circle-operator", phrase("{0} exists only in Circle.", model::operatorLabel(subgraph, op)),
                     phrase("Export the model with operators that TFLite has too."), where);
            }
        }
        if (subgraph.dataFormat != 0) {
            fail("channels-first", phrase("Subgraph {0} has its channels first, which TFLite cannot express.", index),
                 phrase("Export the model with its channels last."), {.subgraph = index});
        }
    }
    source.format = model::Format::Tflite;
    source.version = 3;
    return source;
}

model::Model sizedAndChecked(const model::Model& source) {
    model::Model sized = analysis::inferShapes(source);
    model::requireSizedInputs(sized);
    analysis::requireConsistent(sized);
    return sized;
}

// A file has no signature for a tensor whose rank is unknown.
void dropRankMarks(model::Model& model) {
    for (model::Subgraph& subgraph : model.subgraphs) {
        for (model::Tensor& tensor : subgraph.tensors) {
            if (tensor.shape.empty()) {
                tensor.shapeSignature.clear();
            }
        }
    }
}

Translation translateTflite(model::Model source, const Choices& choices, Builder& builder, const Job& job) {
    Translation result{asTflite(std::move(source))};
    result.layerwiseArena = layerwiseArenaOf(result.model, choices.stagedPerOutput);
    for (int index = 0; index < result.model.subgraphCount(); ++index) {
        model::Subgraph& subgraph = result.model.subgraph(index);
        const size_t first = result.placement.size();
        for (int op = 0; op < subgraph.operatorCount(); ++op) {
            result.placement.push_back({.subgraph = index, .op = op, .device = Device::None});
        }
        Rewritten rewritten{.sourceTensors = std::vector<int>(subgraph.tensors.size())};
        std::iota(rewritten.sourceTensors.begin(), rewritten.sourceTensors.end(), 0);
        rewritten.fates = rewrite(subgraph, index, choices);
        lowerSubgraph(builder, subgraph, index, rewritten, choices, std::span(result.placement).subspan(first), job);
    }
    dropRankMarks(result.model);
    return result;
}

Translation translateTosa(const model::Model& source, const Choices& choices, Builder& builder, const Job& job) {
    tosa::Fused fused = tosa::fuse(source.subgraph(0), job);
    Translation result{{.format = model::Format::Tosa, .subgraphs = {std::move(fused.graph)}},
                       std::move(fused.placement)};
    for (const Location& pin : choices.pinnedToCpu) {
        if (pin.subgraph == 0 && pin.op < countOf(result.placement)) {
            result.placement[pin.op].refuse({Rule::Pinned, phrase("pinned to the CPU"), {}});
        }
    }
    result.layerwiseArena = layerwiseArenaOf(result.model, choices.stagedPerOutput);
    lowerSubgraph(builder, result.model.subgraph(0), 0, fused.rewritten, choices, result.placement, job);
    return result;
}

} // namespace

Translation translate(const model::Model& source, const Choices& choices, Builder& builder, const Job& job) {
    job.progress(phrase("Checking the model"), 0);
    if (model::isForExecuTorch(source.format)) {
        fail("already-compiled", phrase("The model is already compiled for an Ethos-U."),
             phrase("Compile the original model."));
    }
    model::Model sized = sizedAndChecked(source);
    job.progress(phrase("Placing operators"), 0);
    return source.format == model::Format::Tosa ? translateTosa(sized, choices, builder, job)
                                                : translateTflite(std::move(sized), choices, builder, job);
}

} // namespace carina::compile::front
