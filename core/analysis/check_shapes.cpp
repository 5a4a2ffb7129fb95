// Compares each operator's output shapes with those that follow from its inputs and options. It takes the model at its
// word, as TFLite Micro and the NPU do.

#include "analysis/consistency_checks.h"

#include "analysis/shapes/tracker.h"
#include "kernels/tosa/operands.h"
#include "model/operator_table.h"

#include <algorithm>

namespace carina::analysis {
namespace {

using namespace model;

Text contradiction(const Subgraph& graph, int index, const shapes::Derived& derived) {
    const Operator& op = graph.op(index);
    for (std::size_t position = 0; position < derived.shapes.size(); ++position) {
        const Tensor& output = *graph.output(op, position);
        const Shape& shape = derived.shapes[position];
        // TFLite Micro's kernel copies the bytes, whatever the new shape.
        const bool isReshaped =
            operatorInfo(op.code).category == Category::Shape && countElements(shape) == output.elementCount();
        if (!output.hasDynamicShape() && std::ranges::count(shape, -1) == 0 && !isReshaped &&
            !shapes::isAcceptable(op, output.shape, shape)) {
            return phrase("The output of {0} has shape {1}, but its inputs and options give {2}.",
                          operatorLabel(graph, index), shapeText(output.shape), shapeText(shape));
        }
    }
    return derived.fault ? derived.fault->message : Text();
}

} // namespace

void checkOperatorsAndShapes(const Model& model, int subgraph, Findings& findings) {
    const Subgraph& graph = model.subgraph(subgraph);
    shapes::Tracker tracker(graph);
    for (int op = 0; op < graph.operatorCount(); ++op) {
        if (isTosa(graph.op(op).code) && isKnown(graph.op(op).code)) {
            if (const Text misfit = kernels::tosa::misfitOf(graph, graph.op(op)); !misfit.empty()) {
                findings.add(Severity::Error, "shape-mismatch", {subgraph, op},
                             phrase("{0} breaks the rules of TOSA: {1}.", operatorLabel(graph, op), misfit),
                             phrase("Export the model again, with fixed sizes."));
            }
            continue;
        }
        if (!checkOperator(model, {subgraph, op}, findings)) {
            continue;
        }
        if (Text message = contradiction(graph, op, tracker.derive(op)); message.empty()) {
            tracker.evaluate(op);
        } else {
            findings.add(Severity::Error, "shape-mismatch", {subgraph, op}, std::move(message));
        }
    }
}

} // namespace carina::analysis
