#include "analysis/consistency.h"

#include "analysis/consistency_checks.h"
#include "base/arithmetic.h"
#include "model/model_limits.h"
#include "model/operator_table.h"

#include <algorithm>

namespace carina::analysis {
namespace {

using namespace model;
using Successors = std::vector<std::vector<int>>;

// By node: the length of the longest path to it, or -1 for a node on a cycle or after one.
std::vector<int> depths(const Successors& successors) {
    std::vector<int> waitingFor(successors.size());
    for (const std::vector<int>& list : successors) {
        std::ranges::for_each(list, [&](int node) { ++waitingFor[node]; });
    }
    std::vector<int> depth(successors.size(), -1);
    std::vector<int> ready;
    for (int node = 0; node < countOf(successors); ++node) {
        if (waitingFor[node] == 0) {
            depth[node] = 0;
            ready.push_back(node);
        }
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const int node : successors[ready[next]]) {
            if (--waitingFor[node] == 0) {
                depth[node] = depth[ready[next]] + 1;
                ready.push_back(node);
            }
        }
    }
    return depth;
}

// A node that lies on a cycle itself, or -1.
int nodeOnCycle(const Successors& successors, const std::vector<int>& depth) {
    std::vector<int> predecessor(successors.size(), -1);
    int found = -1;
    for (int node = 0; node < countOf(successors); ++node) {
        if (depth[node] < 0) {
            std::ranges::for_each(successors[node], [&](int next) { predecessor[next] = node; });
            found = node;
        }
    }
    for (std::size_t step = 0; found >= 0 && step < successors.size(); ++step) {
        found = predecessor[found];
    }
    return found;
}

// Follows the tensors through one subgraph, in the order in which a runtime runs its operators.
class DataFlow {
public:
    DataFlow(const Model& model, int index, Findings& findings)
        : graph_(model.subgraph(index)), index_(index), findings_(findings), writer_(graph_.tensors.size(), kAbsent),
          isInput_(graph_.tensors.size()) {
        std::ranges::for_each(graph_.inputs, [&](int tensor) { isInput_[tensor] = true; });
    }

    void check() {
        for (int op = 0; op < graph_.operatorCount(); ++op) {
            std::ranges::for_each(graph_.op(op).outputs, [&](int tensor) { checkWrite(op, tensor); });
        }
        for (int op = 0; op < graph_.operatorCount(); ++op) {
            std::ranges::for_each(graph_.op(op).inputs, [&](int tensor) { checkRead(op, tensor); });
        }
        for (const int tensor : graph_.outputs) {
            if (writer_[tensor] == kAbsent && !hasValueAtStart(tensor)) {
                findings_.add(
                    Severity::Error, "never-written", {index_, -1, tensor},
                    phrase("Tensor {0} is an output, but no operator writes it.", tensorLabel(graph_, tensor)));
            }
        }
        if (!earlyReads_.empty()) {
            explainEarlyReads();
        }
    }

private:
    [[nodiscard]] bool hasValueAtStart(int index) const {
        const Tensor& tensor = graph_.tensor(index);
        return isInput_[index] || tensor.isConstant() || tensor.isVariable || tensor.elementCount() == 0;
    }

    void checkWrite(int op, int tensor) {
        const Location where{index_, op, tensor};
        if (graph_.tensor(tensor).isConstant()) {
            findings_.add(Severity::Error, "writes-constant", where,
                          phrase("{0} writes tensor {1}, which is constant.", operatorLabel(graph_, op),
                                 tensorLabel(graph_, tensor)));
        } else if (isInput_[tensor]) {
            findings_.add(Severity::Error, "written-twice", where,
                          phrase("{0} writes tensor {1}, which is already an input of the subgraph.",
                                 operatorLabel(graph_, op), tensorLabel(graph_, tensor)));
        } else if (writer_[tensor] == kAbsent) {
            writer_[tensor] = op;
        } else if (!graph_.tensor(tensor).isVariable && !graph_.op(op).callsNpu()) {
            // Several calls of the NPU may each write a part of one tensor.
            findings_.add(Severity::Error, "written-twice", where,
                          phrase("Tensor {0} is written twice: by {1} and by {2}.", tensorLabel(graph_, tensor),
                                 operatorLabel(graph_, writer_[tensor]), operatorLabel(graph_, op)));
        }
    }

    void checkRead(int op, int tensor) {
        if (tensor == kAbsent || hasValueAtStart(tensor)) {
            return;
        }
        if (writer_[tensor] >= op) {
            earlyReads_.push_back({index_, op, tensor});
        } else if (writer_[tensor] == kAbsent && graph_.op(op).code != OpCode::Custom) {
            // A custom operator may list its working memory among its inputs, as ethos-u does.
            findings_.add(Severity::Error, "never-written", {index_, op, tensor},
                          phrase("{0} reads tensor {1}, which has no data and which no operator writes.",
                                 operatorLabel(graph_, op), tensorLabel(graph_, tensor)),
                          phrase("If the weights were stripped from the file, export the model again with them."));
        }
    }

    void explainEarlyReads() {
        Successors readers(graph_.operators.size());
        for (int op = 0; op < graph_.operatorCount(); ++op) {
            for (const int tensor : graph_.op(op).inputs) {
                if (tensor != kAbsent && !hasValueAtStart(tensor) && writer_[tensor] != kAbsent) {
                    readers[writer_[tensor]].push_back(op);
                }
            }
        }
        if (const int op = nodeOnCycle(readers, depths(readers)); op >= 0) {
            findings_.add(Severity::Error, "cycle", {index_, op},
                          phrase("The graph has a cycle: {0} depends on its own output.", operatorLabel(graph_, op)));
            return;
        }
        for (const Location& read : earlyReads_) {
            findings_.add(Severity::Error, "out-of-order", read,
                          phrase("The operators are out of order: {0} reads tensor {1} before {2} writes it.",
                                 operatorLabel(graph_, read.op), tensorLabel(graph_, read.tensor),
                                 operatorLabel(graph_, writer_[read.tensor])));
        }
    }

    const Subgraph& graph_;
    int index_;
    Findings& findings_;
    std::vector<int> writer_;
    std::vector<bool> isInput_;
    std::vector<Location> earlyReads_;
};

void checkCalls(const Model& model, Findings& findings) {
    Successors callees(model.subgraphs.size());
    for (int index = 0; index < model.subgraphCount(); ++index) {
        for (const Operator& op : model.subgraph(index).operators) {
            for (const SubgraphCall& call : calledSubgraphs(op)) {
                callees[index].push_back(call.subgraph);
            }
        }
    }
    const std::vector<int> depth = depths(callees);
    if (const int index = nodeOnCycle(callees, depth); index >= 0) {
        findings.add(Severity::Error, "recursion", {index},
                     phrase("Subgraph {0} is recursive: it calls itself.", index));
    } else if (std::ranges::max(depth) > kMaxCallDepth) {
        findings.add(
            Severity::Error, "too-large", {},
            phrase("Subgraphs are nested {0} deep; the limit is {1}.", std::ranges::max(depth), kMaxCallDepth));
    }
}

void checkSchema(const Model& model, Findings& findings) {
    constexpr std::uint32_t kSchemaVersion = 3;
    const Text remedy = phrase("Use a newer Carina, or export the model with an older converter.");
    if (model.format == Format::Tflite && model.version != kSchemaVersion) {
        findings.add(Severity::Error, "schema-version", {},
                     phrase("The model has schema version {0}; runtimes accept only version {1}.", model.version,
                            kSchemaVersion));
    }
    for (const UnknownField& field : model.unknownFields) {
        findings.add(Severity::Error, "unknown-field", {field.subgraph, field.op, field.tensor},
                     field.isUnionMember
                         ? phrase("Member {0} of {1} is unknown: it is from a newer schema.", field.id, field.table)
                         : phrase("Field {0} of {1} is unknown: it is from a newer schema.", field.id, field.table),
                     remedy);
    }
}

} // namespace

std::vector<Diagnostic> checkConsistency(const Model& model) {
    Findings findings;
    checkSchema(model, findings);
    checkCalls(model, findings);
    for (int index = 0; index < model.subgraphCount(); ++index) {
        checkTensors(model, index, findings);
        DataFlow(model, index, findings).check();
        checkOperatorsAndShapes(model, index, findings);
    }
    return findings.list();
}

void requireConsistent(const Model& model) {
    const std::vector<Diagnostic> findings = checkConsistency(model);
    if (!findings.empty() && findings.front().severity == Severity::Error) {
        throw Failure(findings.front());
    }
}

} // namespace carina::analysis
