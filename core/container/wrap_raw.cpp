#include "container/wrap.h"
#include "model/executorch/npu_part.h"
#include "model/operator_table.h"

namespace carina::container {

Wrapped wrapRaw(const model::Model& model, const npu::Image& image, const Outline& outline) {
    expect(image.calls.size() <= 1, "a model that is wholly on the NPU takes one call");
    const model::Subgraph& graph = model.subgraph(0);
    std::map<int, std::int64_t> offsets;
    for (const Outline::Planned& planned : outline.tensors) {
        offsets[planned.tensor] = planned.offset;
    }
    const auto operandOf = [&](int index) {
        const model::Tensor& tensor = graph.tensor(index);
        if (!offsets.contains(index) || model::elementBytes(tensor.type) > 4) {
            fail("not-for-raw",
                 phrase("The input or output {0} is constant, empty or of {1}. The raw format has only computed ones, "
                        "of up to 32 bits.",
                        model::tensorLabel(graph, index), model::typeName(tensor.type)),
                 phrase("Export the model without it, or with a narrower type."));
        }
        return model::NpuOperand{tensor.shape, model::elementBytes(tensor.type), offsets.at(index)};
    };
    // A graph that only passes its inputs on still needs a stream.
    const npu::Call* call = image.calls.empty() ? nullptr : &image.calls.front();
    model::NpuPart part{
        Bytes(npu::encodePayload(call != nullptr ? call->payload : npu::payloadOf({}, image.accelerator.value()))),
        call != nullptr ? call->regions[npu::kConstantRegion].content : Bytes(), image.scratchBytes,
        image.fastScratchBytes};
    std::ranges::transform(graph.inputs, std::back_inserter(part.inputs), operandOf);
    std::ranges::transform(graph.outputs, std::back_inserter(part.outputs), operandOf);
    Wrapped wrapped{model::rawModelOf(part), std::vector<int>(outline.steps.size()), image.scratchBytes};
    if (const model::Metadata* settings = model.findMetadata(model::kSettingsName)) {
        wrapped.model.metadata = {*settings};
    }
    return wrapped;
}

} // namespace carina::container
