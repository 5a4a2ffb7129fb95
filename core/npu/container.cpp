#include "npu/container.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"

#include <algorithm>
#include <cstring>

namespace carina::npu {
namespace {

// A plan starts with its version, the number of subgraphs and the number of tensors.
constexpr std::size_t kPlanHeaderWords = 3;

// A flexbuffer ends with its root's value, type and width.
bool isIntegerOne(const model::Bytes& options) {
    const std::size_t width = options.empty() ? 0 : options[options.size() - 1];
    std::uint64_t value = 0;
    if (width == 0 || width > sizeof value || options.size() < width + 2) {
        return false;
    }
    std::memcpy(&value, options.end() - 2 - width, width);
    return value == 1;
}

NpuCall readCall(const model::Subgraph& graph, int subgraph, int index) {
    const model::Operator& op = graph.op(index);
    if (!isIntegerOne(op.customOptions)) {
        fail("container", phrase("The options of an ethos-u operator must be the flexbuffer integer 1."));
    }
    const auto hasGap = [](const std::vector<int>& tensors) { return std::ranges::count(tensors, model::kAbsent) > 0; };
    if (countOf(op.inputs) < kFixedInputs || hasGap(op.inputs) || hasGap(op.outputs)) {
        fail("container", phrase("An ethos-u operator lacks its payload, constants, scratch or another operand."));
    }
    NpuCall call{.subgraph = subgraph,
                 .op = index,
                 .payloadTensor = op.inputs.front(),
                 .regionTensors = {op.inputs.begin() + 1, op.inputs.end()},
                 .inputs = {op.inputs.begin() + kFixedInputs, op.inputs.end()},
                 .outputs = op.outputs};
    call.regionTensors.insert(call.regionTensors.end(), op.outputs.begin(), op.outputs.end());
    call.regionTensors.resize(std::min<std::size_t>(call.regionTensors.size(), kRegionCount));
    call.payload = decodePayload(graph.tensor(call.payloadTensor).data.span());
    if (const std::optional<Accelerator> accelerator = call.payload.accelerator()) {
        call.decoded = decodeCommands(call.payload.words, *accelerator);
    }
    return call;
}

bool namesRegion(const Command& command, int region) {
    if (const auto* op = std::get_if<Operation>(&command)) {
        return op->ifm.region == region || op->ifm2.region == region || op->ofm.region == region ||
               op->weights.region == region || op->scales.region == region;
    }
    const auto* transfer = std::get_if<Dma>(&command);
    return transfer != nullptr && (transfer->sourceRegion == region || transfer->destinationRegion == region);
}

void measure(const model::Model& model, CompiledModel& compiled) {
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        const model::Subgraph& graph = model.subgraph(subgraph);
        for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
            const std::int32_t offset = compiled.offsetOf(subgraph, tensor);
            if (offset != kUnplanned && !graph.tensor(tensor).isConstant()) {
                const std::int64_t end = checkedAdd(offset, graph.tensor(tensor).sizeBytes()).value_or(INT64_MAX);
                compiled.arenaBytes = std::max(compiled.arenaBytes, end);
            }
        }
    }
    std::vector<std::pair<const std::uint8_t*, std::size_t>> constants;
    for (const NpuCall& call : compiled.calls) {
        const model::Subgraph& graph = model.subgraph(call.subgraph);
        const auto region = [&](std::size_t number) -> const model::Tensor& {
            return graph.tensor(call.regionTensors[number]);
        };
        constants.emplace_back(region(kConstantRegion).data.data(), region(kConstantRegion).data.size());
        compiled.commandBytes += static_cast<std::int64_t>(graph.tensor(call.payloadTensor).data.size());
        compiled.scratchBytes = std::max(compiled.scratchBytes, region(kScratchRegion).sizeBytes());
        if (call.usesRegion(kFastScratchRegion)) {
            compiled.fastScratchBytes = std::max(compiled.fastScratchBytes, region(kFastScratchRegion).sizeBytes());
        }
    }
    std::ranges::sort(constants);
    constants.erase(std::unique(constants.begin(), constants.end()), constants.end());
    for (const auto& buffer : constants) {
        compiled.constantBytes += static_cast<std::int64_t>(buffer.second);
    }
}

} // namespace

model::Bytes encodePlan(const ArenaOffsets& offsets) {
    std::vector<std::int32_t> words{0, countOf(offsets), 0};
    for (const std::vector<std::int32_t>& ofSubgraph : offsets) {
        words.insert(words.end(), ofSubgraph.begin(), ofSubgraph.end());
    }
    words[2] = static_cast<std::int32_t>(words.size() - kPlanHeaderWords);
    return model::Bytes::copyOf(words);
}

std::optional<ArenaOffsets> readPlan(const model::Model& model) {
    const auto entry = std::find_if(model.metadata.rbegin(), model.metadata.rend(),
                                    [](const model::Metadata& metadata) { return metadata.name == kPlanMetadataName; });
    if (entry == model.metadata.rend()) {
        return std::nullopt;
    }
    const std::vector<std::int32_t> words = entry->data.elements<std::int32_t>();
    std::size_t tensors = 0;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        tensors += subgraph.tensors.size();
    }
    if (words.size() < kPlanHeaderWords + tensors || static_cast<std::size_t>(words[2]) != tensors) {
        fail("container", phrase("The arena plan does not list the model's {0} tensors.", tensors));
    }
    ArenaOffsets offsets;
    auto next = words.begin() + kPlanHeaderWords;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        offsets.emplace_back(next, next + subgraph.tensorCount());
        next += subgraph.tensorCount();
        if (std::ranges::any_of(offsets.back(), [](std::int32_t offset) { return offset < kUnplanned; })) {
            fail("container", phrase("The arena plan has a negative offset."));
        }
    }
    return offsets;
}

bool NpuCall::usesRegion(int region) const {
    return std::ranges::any_of(decoded.stream, [&](const Command& command) { return namesRegion(command, region); });
}

const NpuCall* CompiledModel::findCall(int subgraph, int op) const {
    const auto placeOf = [](const NpuCall& call) { return std::pair(call.subgraph, call.op); };
    const auto found = std::ranges::lower_bound(calls, std::pair(subgraph, op), {}, placeOf);
    return found != calls.end() && placeOf(*found) == std::pair(subgraph, op) ? &*found : nullptr;
}

bool isCompiled(const model::Model& model) {
    return std::ranges::any_of(model.subgraphs, [](const model::Subgraph& subgraph) {
        return std::ranges::any_of(subgraph.operators,
                                   [](const model::Operator& op) { return op.isCustom(kNpuOperatorName); });
    });
}

bool takesWorkBuffer(const model::Operator& op) {
    using model::OpCode;
    constexpr std::array kCodes{OpCode::AddN,           OpCode::AveragePool2D, OpCode::BatchMatMul,
                                OpCode::Conv2D,         OpCode::Custom,        OpCode::DepthwiseConv2D,
                                OpCode::FullyConnected, OpCode::Mean,          OpCode::MirrorPad,
                                OpCode::ReduceMax,      OpCode::ReduceMin,     OpCode::Sum,
                                OpCode::Svdf,           OpCode::TransposeConv, OpCode::UnidirectionalSequenceLstm};
    return std::ranges::count(kCodes, op.code) > 0;
}

CompiledModel readCompiled(const model::Model& model) {
    CompiledModel compiled;
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        const model::Subgraph& graph = model.subgraph(subgraph);
        compiled.offsets.emplace_back(graph.tensors.size(), kUnplanned);
        for (int op = 0; op < graph.operatorCount(); ++op) {
            try {
                if (graph.op(op).isCustom(kNpuOperatorName)) {
                    compiled.calls.push_back(readCall(graph, subgraph, op));
                }
            } catch (const Failure& failure) {
                Diagnostic located = failure.diagnostic();
                located.where = {subgraph, op};
                throw Failure(std::move(located));
            }
        }
    }
    for (const NpuCall& call : compiled.calls) {
        const std::string name = call.payload.acceleratorName();
        if (!compiled.acceleratorName.empty() && name != compiled.acceleratorName) {
            fail("container", phrase("The model has commands for both {0} and {1}.", compiled.acceleratorName, name),
                 {}, {call.subgraph, call.op});
        }
        compiled.acceleratorName = name;
        compiled.accelerator = call.payload.accelerator();
    }
    if (std::optional<ArenaOffsets> plan = readPlan(model)) {
        compiled.hasPlan = true;
        compiled.offsets = std::move(*plan);
    }
    measure(model, compiled);
    return compiled;
}

} // namespace carina::npu
