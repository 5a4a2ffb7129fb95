#include "container/container.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "model/executorch/npu_part.h"
#include "model/operator_table.h"
#include "npu/family.h"
#include "npu/footprint.h"

#include <algorithm>
#include <cstring>

namespace carina::container {
namespace {

// A plan starts with its version, the number of subgraphs and the number of tensors.
constexpr std::size_t kPlanHeaderWords = 3;

// A flexbuffer ends with its root's value, type and width.
bool isIntegerOne(const Bytes& options) {
    const std::size_t width = options.empty() ? 0 : options[options.size() - 1];
    std::uint64_t value = 0;
    if (width == 0 || width > sizeof value || options.size() < width + 2) {
        return false;
    }
    std::memcpy(&value, options.end() - 2 - width, width);
    return value == 1;
}

npu::Binding bindingOf(const model::Subgraph& graph, std::span<const std::int32_t> offsets, int index) {
    const model::Tensor& tensor = graph.tensor(index);
    const bool isPlanned = offsets[index] != kUnplanned && !tensor.isConstant();
    return {.id = index,
            .offset = isPlanned ? std::optional<std::int64_t>(offsets[index]) : std::nullopt,
            .sizeBytes = std::min(tensor.sizeBytes(), kLargestTensorBytes),
            .shape = {tensor.shape.begin(), tensor.shape.end()},
            .type = model::elementTypeOf(tensor.type),
            .isState = tensor.isVariable};
}

// The driver moves region 2 if the firmware gives it a memory for that, and the file does not say. Where an NPU's
// drivers usually do not, the region stays in the arena, unless the plan puts it on top of region 1, which starts the
// arena: such a file can be meant only for a board with a cache.
void moveFastScratch(npu::Call& call, const npu::Accelerator& accelerator, bool hasNoPlace) {
    std::optional<std::int64_t>& offset = call.regions[npu::kFastScratchRegion].arenaOffset;
    call.hasFastMemory =
        call.usesRegion(npu::kFastScratchRegion) && (hasNoPlace || accelerator.product->expectsFastMemory ||
                                                     (offset && *offset < call.regions[npu::kScratchRegion].sizeBytes));
    if (call.hasFastMemory) {
        offset.reset();
    }
}

// That runtime sets three regions, and copies the operands to and from the scratch.
void bindAsExecuTorch(const model::Operator& op, npu::Call& call) {
    if (op.scratchOffsets.size() != call.inputs.size() + call.outputs.size()) {
        fail("container", phrase("An ethos-u operator lacks its payload, constants, scratch or another operand."));
    }
    call.regions.resize(npu::kFastScratchRegion + 1);
    auto offset = op.scratchOffsets.begin();
    for (std::vector<npu::Binding>* bindings : {&call.inputs, &call.outputs}) {
        for (npu::Binding& binding : *bindings) {
            binding.offset = *offset++;
        }
    }
}

// A .pte does not state the size of the fast scratch, so it is what the commands reach.
void sizeFastScratch(npu::Call& call, const npu::Accelerator& accelerator) {
    std::int64_t& sizeBytes = call.regions[npu::kFastScratchRegion].sizeBytes;
    std::vector<npu::Access> accesses;
    for (const npu::Command& command : call.decoded.stream) {
        npu::listAccesses(command, accelerator, accesses);
        for (const npu::Access& access : accesses) {
            if (access.bytes.region() == npu::kFastScratchRegion && !access.bytes.empty()) {
                sizeBytes = std::max(
                    sizeBytes, roundUp<std::int64_t>(std::clamp<std::int64_t>(access.bytes.end(), 0, INT32_MAX / 2),
                                                     npu::kAlignmentBytes));
            }
        }
    }
}

npu::Call readCall(const model::Subgraph& graph, std::span<const std::int32_t> offsets, Location where,
                   bool forExecuTorch) {
    const model::Operator& op = graph.op(where.op);
    if (!forExecuTorch && !isIntegerOne(op.customOptions)) {
        fail("container", phrase("The options of an ethos-u operator must be the flexbuffer integer 1."));
    }
    const auto hasGap = [](const std::vector<int>& tensors) { return std::ranges::count(tensors, model::kAbsent) > 0; };
    if (countOf(op.inputs) < kFixedInputs || hasGap(op.inputs) || hasGap(op.outputs)) {
        fail("container", phrase("An ethos-u operator lacks its payload, constants, scratch or another operand."));
    }
    npu::Call call{where, model::operatorLabel(graph, where.op),
                   npu::decodePayload(graph.tensor(op.inputs.front()).data.span())};
    // Every operand but the payload is a region, as long as there are numbers.
    const auto addOperand = [&](int index, std::vector<npu::Binding>* bindings) {
        const model::Tensor& tensor = graph.tensor(index);
        npu::Binding binding = bindingOf(graph, offsets, index);
        const bool isConstant = call.regions.empty() || tensor.isConstant();
        if (countOf(call.regions) < npu::kRegionCount) {
            call.regions.push_back(
                {tensor.sizeBytes(), isConstant, tensor.data, isConstant ? std::nullopt : binding.offset, index});
        }
        if (bindings != nullptr) {
            bindings->push_back(std::move(binding));
        }
    };
    for (int position = 1; position < countOf(op.inputs); ++position) {
        addOperand(op.inputs[position], position < kFixedInputs ? nullptr : &call.inputs);
    }
    for (const int output : op.outputs) {
        addOperand(output, &call.outputs);
    }
    if (forExecuTorch) {
        bindAsExecuTorch(op, call);
    }
    return call;
}

// A sound file may use something that Carina cannot decode. It still opens, with its target and its plan.
void decodeCalls(CompiledModel& compiled, const npu::Accelerator& accelerator, model::Format format) {
    std::vector<npu::DecodedStream> streams;
    for (const npu::Call& call : compiled.calls) {
        try {
            streams.push_back(accelerator.family().decodeCommands(call.payload.words, accelerator));
        } catch (const Failure& failure) {
            Diagnostic located = failure.diagnostic();
            if (located.code == "undecoded") {
                compiled.undecodedBecause = located.message;
                return;
            }
            located.where = call.where;
            throw Failure(std::move(located));
        }
    }
    compiled.accelerator = accelerator;
    for (std::size_t index = 0; index < streams.size(); ++index) {
        compiled.calls[index].decoded = std::move(streams[index]);
        moveFastScratch(compiled.calls[index], accelerator, model::isForExecuTorch(format));
        if (format == model::Format::ExecuTorch) {
            sizeFastScratch(compiled.calls[index], accelerator);
        }
    }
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
    for (const npu::Call& call : compiled.calls) {
        const model::Subgraph& graph = model.subgraph(call.where.subgraph);
        const Bytes& content = call.regions[npu::kConstantRegion].content;
        constants.emplace_back(content.data(), content.size());
        compiled.commandBytes += std::ssize(graph.input(graph.op(call.where.op), 0)->data);
        compiled.scratchBytes = std::max(compiled.scratchBytes, call.regions[npu::kScratchRegion].sizeBytes);
        if (call.usesRegion(npu::kFastScratchRegion)) {
            compiled.fastScratchBytes =
                std::max(compiled.fastScratchBytes, call.regions[npu::kFastScratchRegion].sizeBytes);
        }
    }
    std::ranges::sort(constants);
    constants.erase(std::unique(constants.begin(), constants.end()), constants.end());
    for (const auto& buffer : constants) {
        compiled.constantBytes += static_cast<std::int64_t>(buffer.second);
    }
}

} // namespace

Bytes encodePlan(const ArenaOffsets& offsets) {
    std::vector<std::int32_t> words{0, countOf(offsets), 0};
    for (const std::vector<std::int32_t>& ofSubgraph : offsets) {
        words.insert(words.end(), ofSubgraph.begin(), ofSubgraph.end());
    }
    words[2] = static_cast<std::int32_t>(words.size() - kPlanHeaderWords);
    return Bytes::copyOf(words);
}

std::optional<ArenaOffsets> readPlan(const model::Model& model) {
    if (model::isForExecuTorch(model.format)) {
        ArenaOffsets offsets;
        for (const model::Subgraph& subgraph : model.subgraphs) {
            std::ranges::transform(
                subgraph.tensors, std::back_inserter(offsets.emplace_back()), [](const model::Tensor& tensor) {
                    return static_cast<std::int32_t>(
                        std::min<std::int64_t>(tensor.plannedOffset.value_or(kUnplanned), INT32_MAX));
                });
        }
        return offsets;
    }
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

const npu::Call* CompiledModel::findCall(int subgraph, int op) const {
    const auto placeOf = [](const npu::Call& call) { return std::pair(call.where.subgraph, call.where.op); };
    const auto found = std::ranges::lower_bound(calls, std::pair(subgraph, op), {}, placeOf);
    return found != calls.end() && placeOf(*found) == std::pair(subgraph, op) ? &*found : nullptr;
}

std::int64_t flashBytesOf(const model::Model& model, const Bytes& file) {
    if (model.format != model::Format::Raw) {
        return std::ssize(file);
    }
    const model::NpuPart part = model::npuPartOf(model.subgraph(0), model.subgraph(0).op(0));
    return std::ssize(part.payload) + std::ssize(part.constants);
}

bool isCompiled(const model::Model& model) {
    return model::isForExecuTorch(model.format) ||
           std::ranges::any_of(model.subgraphs, [](const model::Subgraph& subgraph) {
               return std::ranges::any_of(subgraph.operators, [](const model::Operator& op) { return op.callsNpu(); });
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
    if (std::optional<ArenaOffsets> plan = readPlan(model)) {
        compiled.hasPlan = true;
        compiled.offsets = std::move(*plan);
    }
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        const model::Subgraph& graph = model.subgraph(subgraph);
        if (!compiled.hasPlan) {
            compiled.offsets.emplace_back(graph.tensors.size(), kUnplanned);
        }
        for (int op = 0; op < graph.operatorCount(); ++op) {
            try {
                if (graph.op(op).callsNpu()) {
                    compiled.calls.push_back(readCall(graph, compiled.offsets[subgraph], {subgraph, op},
                                                      model::isForExecuTorch(model.format)));
                }
            } catch (const Failure& failure) {
                Diagnostic located = failure.diagnostic();
                located.where = {subgraph, op};
                throw Failure(std::move(located));
            }
        }
    }
    for (const npu::Call& call : compiled.calls) {
        const std::string name = call.payload.acceleratorName();
        if (!compiled.acceleratorName.empty() && name != compiled.acceleratorName) {
            fail("container", phrase("The model has commands for both {0} and {1}.", compiled.acceleratorName, name),
                 {}, call.where);
        }
        compiled.acceleratorName = name;
    }
    if (const auto accelerator = compiled.statedAccelerator()) {
        decodeCalls(compiled, *accelerator, model.format);
    } else if (!compiled.calls.empty()) {
        compiled.undecodedBecause =
            phrase("The commands are for {0}, which Carina cannot check.", compiled.acceleratorName);
    }
    measure(model, compiled);
    return compiled;
}

} // namespace carina::container
