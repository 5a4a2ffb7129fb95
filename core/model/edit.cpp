#include "model/edit.h"

#include "base/diagnostic.h"
#include "model/prune.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace carina::model {
namespace {

void keepOperators(Subgraph& subgraph, const std::vector<bool>& keep) {
    std::vector<Operator> kept;
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        if (keep[index]) {
            kept.push_back(std::move(subgraph.op(index)));
        }
    }
    subgraph.operators = std::move(kept);
}

// Operators such as ASSIGN_VARIABLE change a resource for the next run, which no output shows. By tensor: those that
// update the resource that it is a handle of. Several handles may name one variable.
class ResourceUpdates {
public:
    ResourceUpdates(const Subgraph& subgraph, const Connections& links) : subgraph_(subgraph), links_(links) {
        for (int index = 0; index < subgraph.operatorCount(); ++index) {
            const Operator& op = subgraph.op(index);
            if (op.outputs.empty() && isHandle(op.input(0))) {
                updates_[nameOf(op.inputs[0])].push_back(index);
            }
        }
    }

    // Each is given once only.
    std::vector<int> take(int tensor) {
        return isHandle(tensor) ? std::exchange(updates_[nameOf(tensor)], {}) : std::vector<int>();
    }

private:
    [[nodiscard]] bool isHandle(int tensor) const {
        return tensor != kAbsent && subgraph_.tensor(tensor).type == TensorType::Resource;
    }

    [[nodiscard]] std::string_view nameOf(int handle) const {
        const int producer = links_.producer[handle];
        return producer != kAbsent ? subgraph_.op(producer).options.string("shared_name") : std::string_view();
    }

    const Subgraph& subgraph_;
    const Connections& links_;
    std::map<std::string_view, std::vector<int>> updates_;
};

// The operators that `last` need: those that write their inputs, and those that update the resources they read.
std::vector<bool> neededOperators(const Subgraph& subgraph, std::span<const int> last) {
    const Connections links = connections(subgraph);
    ResourceUpdates updates(subgraph, links);
    std::vector<bool> needed(subgraph.operators.size());
    std::vector<int> pending(last.begin(), last.end());
    while (!pending.empty()) {
        const int index = pending.back();
        pending.pop_back();
        if (index == kAbsent || needed[index]) {
            continue;
        }
        needed[index] = true;
        for (const int input : subgraph.op(index).inputs) {
            pending.push_back(input != kAbsent ? links.producer[input] : kAbsent);
            std::ranges::copy(updates.take(input), std::back_inserter(pending));
        }
    }
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        needed[index] = needed[index] || subgraph.op(index).code == OpCode::CallOnce;
    }
    return needed;
}

void dropUnreadInputs(Subgraph& subgraph) {
    const Connections links = connections(subgraph);
    std::erase_if(subgraph.inputs, [&](int input) { return links.consumers[input].empty(); });
}

// Keeps the names of the tensors that stay, and names the new ones.
void matchSignature(std::vector<SignatureTensor>& entries, const std::vector<int>& tensors) {
    std::set<int> unnamed(tensors.begin(), tensors.end());
    std::erase_if(entries, [&](const SignatureTensor& entry) { return unnamed.erase(entry.tensor) == 0; });
    std::set<std::string> names;
    for (const SignatureTensor& entry : entries) {
        names.insert(entry.name);
    }
    int number = 0;
    for (const int tensor : tensors) {
        while (unnamed.contains(tensor)) {
            if (std::string name = "output_" + std::to_string(number++); !names.contains(name)) {
                entries.push_back({std::move(name), tensor});
                unnamed.erase(tensor);
            }
        }
    }
}

// An arena plan goes by tensor index, and TFLITE_METADATA describes the old inputs and outputs.
Model finishEdit(Model model) {
    if (model.findMetadata("COMPRESSION_METADATA") != nullptr) {
        fail("cannot-edit", phrase("A model with compressed tensors cannot be edited."),
             phrase("Edit the model before it is compressed."));
    }
    if (std::ranges::any_of(model.subgraph(0).operators, [](const Operator& op) { return op.callsNpu(); })) {
        fail("cannot-edit", phrase("A compiled model cannot be edited: its commands hold the tensors' addresses."),
             phrase("Edit the original model, and compile it again."));
    }
    std::erase_if(model.metadata, [](const Metadata& entry) {
        return entry.name == "OfflineMemoryAllocation" || entry.name == "TFLITE_METADATA" ||
               entry.name == kEqualizationName;
    });
    dropUnused(model);
    return model;
}

struct FloatEdge {
    int op = 0;
    int floatTensor = 0;
    int quantizedTensor = 0;
};

std::vector<FloatEdge> floatEdges(const Subgraph& subgraph) {
    const Connections links = connections(subgraph);
    const std::set<int> inputs(subgraph.inputs.begin(), subgraph.inputs.end());
    const std::set<int> outputs(subgraph.outputs.begin(), subgraph.outputs.end());
    std::vector<FloatEdge> edges;
    for (int index = 0; index < subgraph.operatorCount(); ++index) {
        const Operator& op = subgraph.op(index);
        if (op.input(0) == kAbsent || op.outputs.size() != 1) {
            continue;
        }
        const int from = op.inputs[0];
        const int to = op.outputs[0];
        const Tensor& source = subgraph.tensor(from);
        if (op.code == OpCode::Quantize && isFloat(source.type) && inputs.contains(from) && !outputs.contains(from) &&
            links.consumers[from].size() == 1) {
            edges.push_back({index, from, to});
        } else if (op.code == OpCode::Dequantize && source.isQuantized() && !source.isConstant() &&
                   outputs.contains(to) && links.consumers[to].empty()) {
            edges.push_back({index, to, from});
        }
    }
    return edges;
}

} // namespace

Model endAt(const Model& model, std::span<const int> operators) {
    Model result = model;
    Subgraph& main = result.subgraph(0);
    main.outputs.clear();
    std::set<int> seen;
    for (const int index : operators) {
        if (index < 0 || index >= main.operatorCount()) {
            fail("cannot-edit", phrase("There is no operator #{0}: the model has {1}.", index, main.operatorCount()));
        }
        if (seen.insert(index).second) {
            main.outputs.insert(main.outputs.end(), main.op(index).outputs.begin(), main.op(index).outputs.end());
        }
    }
    if (main.outputs.empty()) {
        fail("cannot-edit", phrase("The model cannot end there: no operator with an output is chosen."));
    }
    keepOperators(main, neededOperators(main, operators));
    dropUnreadInputs(main);
    for (Signature& signature : result.signatures) {
        if (signature.subgraph == 0) {
            matchSignature(signature.inputs, main.inputs);
            matchSignature(signature.outputs, main.outputs);
        }
    }
    return finishEdit(std::move(result));
}

bool hasFloatEdges(const Model& model) {
    return !floatEdges(model.subgraph(0)).empty();
}

Model stripFloatEdges(const Model& model) {
    const std::vector<FloatEdge> edges = floatEdges(model.subgraph(0));
    if (edges.empty()) {
        fail("cannot-edit", phrase("The model has no float input or output that it merely converts."));
    }
    Model result = model;
    Subgraph& main = result.subgraph(0);
    std::vector<bool> keep(main.operators.size(), true);
    std::vector<int> replacement(main.tensors.size());
    std::iota(replacement.begin(), replacement.end(), 0);
    for (const FloatEdge& edge : edges) {
        keep[edge.op] = false;
        replacement[edge.floatTensor] = edge.quantizedTensor;
    }
    keepOperators(main, keep);
    const auto replace = [&](int& tensor) { tensor = replacement[tensor]; };
    std::ranges::for_each(main.inputs, replace);
    std::ranges::for_each(main.outputs, replace);
    for (Signature& signature : result.signatures) {
        if (signature.subgraph == 0) {
            std::ranges::for_each(signature.inputs, replace, &SignatureTensor::tensor);
            std::ranges::for_each(signature.outputs, replace, &SignatureTensor::tensor);
        }
    }
    return finishEdit(std::move(result));
}

} // namespace carina::model
