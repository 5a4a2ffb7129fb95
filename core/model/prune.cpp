#include "model/prune.h"

#include <algorithm>

namespace carina::model {
namespace {

// Calls `visit` on every tensor index that the subgraph's edges, operators and signatures hold.
template <typename Visit>
void forEachUse(Subgraph& subgraph, std::span<Signature* const> signatures, Visit visit) {
    const auto visitAll = [&](std::vector<int>& list) { std::ranges::for_each(list, visit); };
    visitAll(subgraph.inputs);
    visitAll(subgraph.outputs);
    for (Operator& op : subgraph.operators) {
        visitAll(op.inputs);
        visitAll(op.outputs);
        visitAll(op.intermediates);
    }
    for (Signature* signature : signatures) {
        for (auto* list : {&signature->inputs, &signature->outputs}) {
            std::ranges::for_each(*list, visit, &SignatureTensor::tensor);
        }
    }
}

template <typename Visit>
void forEachScaleTable(Tensor& tensor, Visit visit) {
    if (auto& details = tensor.quantization.details) {
        visit(details->scalesTensor);
        visit(details->zeroPointsTensor);
    }
}

std::vector<int> dropUnusedTensors(Subgraph& subgraph, std::span<Signature* const> signatures) {
    std::vector<bool> used(subgraph.tensors.size());
    std::vector<int> pending;
    const auto mark = [&](int index) {
        if (index != kAbsent && !used[index]) {
            used[index] = true;
            pending.push_back(index);
        }
    };
    forEachUse(subgraph, signatures, mark);
    while (!pending.empty()) {
        Tensor& tensor = subgraph.tensor(pending.back());
        pending.pop_back();
        forEachScaleTable(tensor, mark);
    }

    std::vector<int> newIndex(used.size(), kAbsent);
    std::vector<Tensor> kept;
    kept.reserve(std::count(used.begin(), used.end(), true));
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (used[index]) {
            newIndex[index] = static_cast<int>(kept.size());
            kept.push_back(std::move(subgraph.tensors[index]));
        }
    }
    subgraph.tensors = std::move(kept);
    const auto renumber = [&](int& index) { index = index == kAbsent ? kAbsent : newIndex[index]; };
    forEachUse(subgraph, signatures, renumber);
    for (Tensor& tensor : subgraph.tensors) {
        forEachScaleTable(tensor, renumber);
    }
    return newIndex;
}

// A changed model is saved elsewhere and runs on devices with no files, so it takes its data along where it can.
void takeDataInside(Model& model) {
    const bool plain = std::ranges::all_of(model.externalBuffers, [](const auto& b) { return b.packing.empty(); });
    bool needsFiles = false;
    for (Subgraph& subgraph : model.subgraphs) {
        for (Tensor& tensor : subgraph.tensors) {
            tensor.externalBuffer = plain && !tensor.data.empty() ? 0 : tensor.externalBuffer;
            needsFiles = needsFiles || tensor.externalBuffer != 0;
        }
        for (Operator& op : subgraph.operators) {
            op.customOptionsOutside = false;
        }
    }
    if (!needsFiles) {
        model.externalBuffers.clear();
        model.externalFiles.clear();
    }
    std::erase_if(model.metadata, [](const Metadata& entry) { return entry.name == "buffer_location"; });
}

} // namespace

std::vector<std::vector<int>> dropUnused(Model& model) {
    std::vector<std::vector<Signature*>> signatures(model.subgraphs.size());
    for (Signature& signature : model.signatures) {
        signatures[signature.subgraph].push_back(&signature);
    }
    std::vector<std::vector<int>> newIndices;
    for (int index = 0; index < model.subgraphCount(); ++index) {
        newIndices.push_back(dropUnusedTensors(model.subgraph(index), signatures[index]));
    }
    takeDataInside(model);
    model.layout = {};
    return newIndices;
}

} // namespace carina::model
