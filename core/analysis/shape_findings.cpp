#include "analysis/findings.h"
#include "analysis/shape_inference.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"

#include <algorithm>

namespace carina::analysis {
namespace {

using namespace model;

void explainOperator(const Subgraph& stored, const Subgraph& graph, Location where, Findings& findings) {
    const Operator& op = graph.op(where.op);
    const auto isUnsized = [&](int tensor) { return tensor != kAbsent && graph.tensor(tensor).hasDynamicShape(); };
    const bool isCause = std::ranges::none_of(op.inputs, isUnsized);
    for (const int tensor : op.outputs) {
        where.tensor = tensor;
        const Tensor& stated = stored.tensor(tensor);
        const Tensor& truth = graph.tensor(tensor);
        // A custom kernel, such as the detection post-process, may keep its shapes to itself.
        if (isUnsized(tensor) && isCause && (op.code != OpCode::Custom || truth.rank() > 0)) {
            findings.add(Severity::Warning, "sized-by-data", where,
                         phrase("The size of the output of {0} is known only while the model runs: its shape is {1}. "
                                "Memory and cycles leave it out, and all that takes its size from it.",
                                operatorLabel(graph, where.op), shapeText(truth)),
                         phrase("TFLite Micro needs fixed sizes. End the model before this operator, and do the rest "
                                "in the application."));
        } else if (!isUnsized(tensor) && !stated.hasDynamicShape() && stated.rank() > 0 &&
                   stated.elementCount() != truth.elementCount()) {
            findings.add(Severity::Warning, "stored-shape", where,
                         phrase("The file gives tensor {0} the shape {1}, but {2} makes it {3}.",
                                tensorLabel(graph, tensor), shapeText(stated), operatorLabel(graph, where.op),
                                shapeText(truth)),
                         phrase("Carina works with the second, as TFLite does, and writes it to the compiled file."));
        }
    }
}

} // namespace

std::vector<Diagnostic> explainShapes(const Model& stored, const Model& inferred) {
    Findings findings;
    const std::vector<OpenInput> unsized = openInputs(inferred);
    for (const OpenInput& input : unsized) {
        Diagnostic error = missingSize(input);
        findings.add(error.severity, "open-shape", error.where, std::move(error.message), std::move(error.remedy));
    }
    for (int index = 0; index < inferred.subgraphCount() && unsized.empty(); ++index) {
        for (int op = 0; op < inferred.subgraph(index).operatorCount(); ++op) {
            explainOperator(stored.subgraph(index), inferred.subgraph(index), {index, op}, findings);
        }
    }
    return findings.list();
}

} // namespace carina::analysis
