#include "simulate/checks/interface.h"

#include "base/diagnostic.h"
#include "container/container.h"
#include "model/executorch/npu_part.h"
#include "model/operator_table.h"

#include <map>

namespace carina::simulate {
namespace {

void requireSameCount(const std::vector<int>& wanted, const std::vector<int>& found) {
    if (wanted.size() != found.size()) {
        fail("different-interface", phrase("The files differ in how many inputs or outputs they have: {0} and {1}.",
                                           wanted.size(), found.size()));
    }
}

void requireSameTensor(const model::Subgraph& original, int index, const model::Tensor& found) {
    const auto describe = [](const model::Tensor& tensor) {
        const std::string text = model::typeName(tensor.type) + ' ' + model::shapeText(tensor.shape);
        return tensor.isQuantized() ? phrase("{0} with scale {1} and zero point {2}", text,
                                             double{tensor.quantization.scaleAt()}, tensor.quantization.zeroPointAt())
                                    : Text(text);
    };
    const model::Tensor& wanted = original.tensor(index);
    if (wanted.type != found.type || model::withoutOnes(wanted.shape) != model::withoutOnes(found.shape) ||
        wanted.quantization.scaleAt() != found.quantization.scaleAt() ||
        wanted.quantization.zeroPointAt() != found.quantization.zeroPointAt()) {
        fail("different-interface", phrase("Tensor {0} is {1} in the model and {2} in the compiled file.",
                                           model::tensorLabel(original, index), describe(wanted), describe(found)));
    }
}

// Returns whether all have the same sizes.
bool adopt(const model::Subgraph& original, const std::vector<int>& wanted, model::Subgraph& part,
           const std::vector<int>& found) {
    bool agree = wanted.size() == found.size();
    for (size_t i = 0; agree && i < wanted.size(); ++i) {
        const model::Tensor& like = original.tensor(wanted[i]);
        model::Tensor& tensor = part.tensor(found[i]);
        agree = model::elementBytes(like.type) == model::elementBytes(tensor.type) &&
                (like.elementCount() == tensor.elementCount() || like.hasDynamicShape());
        if (agree) {
            tensor.type = like.type;
            tensor.quantization = like.quantization;
            // Leading axes of one element are not stated.
            if (like.elementCount() == tensor.elementCount()) {
                tensor.shape = like.shape;
            } else if (tensor.rank() < like.rank()) {
                tensor.shape.insert(tensor.shape.begin(), static_cast<size_t>(like.rank() - tensor.rank()), 1);
            }
        }
    }
    return agree;
}

void takeOpenSizes(model::Tensor& input, const model::Shape& sizes) {
    if (input.shape.empty() && !input.hasRank) {
        input.shape = sizes;
    } else if (input.shapeSignature.size() == sizes.size() && input.shape.size() == sizes.size()) {
        for (size_t axis = 0; axis < sizes.size(); ++axis) {
            input.shape[axis] = input.shapeSignature[axis] < 0 ? sizes[axis] : input.shape[axis];
        }
    }
}

} // namespace

std::vector<Entry> entriesOf(const model::Model& original, const model::Model& compiled) {
    std::map<std::string_view, int> twins;
    for (const model::Signature& signature : compiled.signatures) {
        twins.try_emplace(signature.key, signature.subgraph);
    }
    std::vector<Entry> entries;
    for (const model::Signature& signature : original.signatures) {
        if (signature.subgraph == 0) {
            continue;
        }
        const auto twin = twins.find(signature.key);
        if (twin == twins.end()) {
            fail("different-interface", phrase("The compiled file lacks the signature {0}.", signature.key));
        }
        entries.push_back({signature.subgraph, twin->second});
    }
    entries.push_back({0, 0});
    return entries;
}

model::Model withInputSizesOf(model::Model original, const model::Model& compiled, const std::vector<Entry>& entries) {
    for (const Entry entry : entries) {
        model::Subgraph& wanted = original.subgraph(entry.original);
        const model::Subgraph& found = compiled.subgraph(entry.compiled);
        requireSameCount(wanted.inputs, found.inputs);
        for (size_t i = 0; i < wanted.inputs.size(); ++i) {
            takeOpenSizes(wanted.tensor(wanted.inputs[i]), found.tensor(found.inputs[i]).shape);
            requireSameTensor(wanted, wanted.inputs[i], found.tensor(found.inputs[i]));
        }
    }
    return original;
}

std::vector<model::Model> partsLike(const model::Model& original, const model::Model& compiled) {
    const container::CompiledModel decoded = container::readCompiled(compiled);
    const model::Subgraph& wanted = original.subgraph(0);
    std::vector<model::Model> parts;
    for (const npu::Call& call : decoded.calls) {
        const model::Subgraph& graph = compiled.subgraph(call.where.subgraph);
        model::NpuPart part = model::npuPartOf(graph, graph.op(call.where.op));
        part.fastScratchBytes = call.regions[npu::kFastScratchRegion].sizeBytes;
        model::Model raw = model::rawModelOf(part);
        model::Subgraph& own = raw.subgraph(0);
        // With only one, the comparison says where it differs.
        if ((adopt(wanted, wanted.inputs, own, own.inputs) && adopt(wanted, wanted.outputs, own, own.outputs)) ||
            decoded.calls.size() == 1) {
            parts.push_back(std::move(raw));
        }
    }
    if (parts.empty() && !decoded.calls.empty()) {
        fail("different-interface",
             phrase("None of the file's {0} Ethos-U delegates has the model's inputs and outputs.",
                    decoded.calls.size()));
    }
    return parts;
}

void requireSameOutputs(const model::Model& original, const model::Model& compiled, Entry entry) {
    const model::Subgraph& wanted = original.subgraph(entry.original);
    const model::Subgraph& found = compiled.subgraph(entry.compiled);
    requireSameCount(wanted.outputs, found.outputs);
    for (size_t i = 0; i < wanted.outputs.size(); ++i) {
        requireSameTensor(wanted, wanted.outputs[i], found.tensor(found.outputs[i]));
    }
}

} // namespace carina::simulate
