#include "interpret/stand_in.h"

#include "interpret/inputs.h"
#include "model/operator_table.h"

namespace carina::interpret {
namespace {

uint64_t hashOnto(uint64_t hash, std::string_view bytes) {
    return scramble(hash + std::hash<std::string_view>()(bytes));
}

uint64_t identityOf(const model::Subgraph& subgraph, const model::Operator& op) {
    uint64_t hash = hashOnto(hashOnto(0, model::operatorName(op)), op.customOptions.text());
    for (size_t field = 0; field < op.options.fields().size(); ++field) {
        hash = hashOnto(hash, model::optionText(op.options.fields()[field], op.options.values()[field]));
    }
    for (const std::vector<int>* operands : {&op.inputs, &op.outputs}) {
        for (size_t position = 0; position < operands->size(); ++position) {
            if (const int index = (*operands)[position]; index != model::kAbsent) {
                const model::Tensor& tensor = subgraph.tensor(index);
                hash = hashOnto(hash + position,
                                model::typeName(tensor.type) + model::shapeText(model::withoutOnes(tensor.shape)));
                hash = hashOnto(hash + static_cast<uint64_t>(tensor.quantization.zeroPointAt()),
                                Bytes::copyOf(tensor.quantization.scale).text());
            }
        }
    }
    return hash;
}

} // namespace

StandIn::StandIn(const model::Model& model, Location place, Text cause, std::vector<Bytes> given)
    : where(place), reason(std::move(cause)), inputs(std::move(given)) {
    const model::Subgraph& graph = model.subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    call = identity = identityOf(graph, op);
    for (const Bytes& input : inputs) {
        call = hashOnto(call, input.text());
    }
    Random random(call);
    for (const int output : op.outputs) {
        outputs.push_back(output == model::kAbsent ? Bytes()
                                                   : seededValues(graph.tensor(output), Signal::Noise, random));
    }
}

} // namespace carina::interpret
