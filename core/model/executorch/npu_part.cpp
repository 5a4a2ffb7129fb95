#include "model/executorch/npu_part.h"
#include "base/diagnostic.h"

#include <fmt/format.h>
#include <map>

namespace carina::model {
namespace {

Tensor byteTensor(std::string name, std::int64_t sizeBytes, Bytes data = {}) {
    Tensor tensor{.name = std::move(name),
                  .type = TensorType::UInt8,
                  .shape = {static_cast<std::int32_t>(sizeBytes)},
                  .data = std::move(data)};
    tensor.plannedOffset = tensor.data.empty() ? std::optional(0) : std::nullopt;
    return tensor;
}

// Two outputs in one place are one tensor, listed twice.
std::vector<int> addOperands(Subgraph& graph, const std::vector<NpuOperand>& operands, std::string_view role) {
    std::vector<int> tensors;
    std::map<std::tuple<std::int64_t, std::int64_t, Shape>, int> known;
    for (const auto& [shape, elementBytes, offset] : operands) {
        const auto [entry, isNew] = known.try_emplace({offset, elementBytes, shape}, graph.tensorCount());
        if (isNew || role == "input") {
            entry->second = graph.addTensor({.name = fmt::format("{}_{}", role, tensors.size()),
                                             .type = elementBytes == 1   ? TensorType::Int8
                                                     : elementBytes == 2 ? TensorType::Int16
                                                                         : TensorType::Int32,
                                             .shape = shape,
                                             .hasRank = true,
                                             .plannedOffset = offset});
        }
        tensors.push_back(entry->second);
    }
    return tensors;
}

} // namespace

void checkOperands(const NpuPart& part) {
    const Text remedy = phrase("Compile the network again.");
    for (const std::int64_t sizeBytes :
         {part.scratchBytes, part.fastScratchBytes, std::ssize(part.payload), std::ssize(part.constants)}) {
        if (sizeBytes < 0 || sizeBytes > INT32_MAX) {
            fail("too-large", phrase("An NPU part has a region of {0} bytes; the limit is 2 GiB.", sizeBytes));
        }
    }
    for (const auto* operands : {&part.inputs, &part.outputs}) {
        for (const auto& [shape, elementBytes, offset] : *operands) {
            if (elementBytes != 1 && elementBytes != 2 && elementBytes != 4) {
                fail("container",
                     phrase("An input or output of the NPU has elements of {0} bytes. ExecuTorch takes 1, 2 or 4.",
                            elementBytes),
                     remedy);
            }
            const std::optional<std::int64_t> count = countElements(shape);
            if (!count || offset < 0 || offset > part.scratchBytes ||
                *count > (part.scratchBytes - offset) / elementBytes) {
                fail("container",
                     phrase("An input or output of {0} at offset {1} lies outside the NPU's scratch of {2} bytes.",
                            shapeText(shape), offset, part.scratchBytes),
                     remedy);
            }
        }
    }
}

Operator addNpuOperator(Subgraph& graph, const NpuPart& part, std::vector<int> inputs, std::vector<int> outputs) {
    // A tensor with no data would not be constant.
    const Bytes constants = part.constants.empty() ? Bytes(std::vector<std::uint8_t>(1)) : part.constants;
    inputs.insert(inputs.begin(), {graph.addTensor(byteTensor("npu_commands", std::ssize(part.payload), part.payload)),
                                   graph.addTensor(byteTensor("npu_constants", std::ssize(constants), constants)),
                                   graph.addTensor(byteTensor("npu_scratch", part.scratchBytes)),
                                   graph.addTensor(byteTensor("npu_fast_scratch", part.fastScratchBytes))});
    graph.tensors.back().plannedOffset.reset();
    Operator op{.code = OpCode::Custom,
                .inputs = std::move(inputs),
                .outputs = std::move(outputs),
                .customCode = std::string(kNpuOperatorName)};
    for (const auto* operands : {&part.inputs, &part.outputs}) {
        std::ranges::transform(*operands, std::back_inserter(op.scratchOffsets), &NpuOperand::offset);
    }
    return op;
}

NpuPart npuPartOf(const Subgraph& graph, const Operator& op) {
    NpuPart part{graph.input(op, 0)->data, graph.input(op, 1)->data, graph.input(op, 2)->sizeBytes(),
                 graph.input(op, 3)->sizeBytes()};
    auto offset = op.scratchOffsets.begin();
    const auto operandOf = [&](int index) {
        return NpuOperand{graph.tensor(index).shape, elementBytes(graph.tensor(index).type), *offset++};
    };
    std::transform(op.inputs.begin() + 4, op.inputs.end(), std::back_inserter(part.inputs), operandOf);
    std::ranges::transform(op.outputs, std::back_inserter(part.outputs), operandOf);
    return part;
}

Model rawModelOf(const NpuPart& part) {
    checkOperands(part);
    Subgraph graph{.name = "main"};
    graph.inputs = addOperands(graph, part.inputs, "input");
    graph.outputs = addOperands(graph, part.outputs, "output");
    graph.operators.push_back(addNpuOperator(graph, part, graph.inputs, graph.outputs));
    return {.format = Format::Raw, .version = 0, .subgraphs = {std::move(graph)}};
}

} // namespace carina::model
