#include "simulate/device.h"

#include "kernels/numbers.h"
#include "model/operator_table.h"

namespace carina::simulate {
namespace {

Text describeCommand(const model::Model& model, Location where, int index, const npu::Command& command) {
    return phrase("command {0} of {1} ({2})", index, model::operatorLabel(model.subgraph(where.subgraph), where.op),
                  npu::summarise(command));
}

Volume volumeOf(const model::Tensor& tensor, const model::Bytes& data) {
    Volume volume;
    const kernels::Integers values = kernels::widen(data, tensor.type);
    if (!values.empty() && std::ssize(values) == tensor.elementCount()) {
        volume.shape = {1, static_cast<int>(std::ssize(values) / tensor.dimension(-1)), tensor.dimension(-1)};
        volume.values.assign(values.begin(), values.end());
    }
    return volume;
}

} // namespace

std::optional<npu::ElementType> narrowElementType(model::TensorType type) {
    switch (type) {
    case model::TensorType::UInt8: return npu::ElementType::UInt8;
    case model::TensorType::Int8: return npu::ElementType::Int8;
    case model::TensorType::Int16: return npu::ElementType::Int16;
    default: return std::nullopt;
    }
}

Text describeStep(const model::Model& model, const Step& step) {
    if (step.operation != nullptr) {
        return describeCommand(model, step.where, step.command, *step.operation);
    }
    return phrase("{0}, on the CPU", model::operatorLabel(model.subgraph(step.where.subgraph), step.where.op));
}

Device::Device(const model::Model& model, const npu::CompiledModel& compiled, const Job& job, uint64_t noiseSeed)
    : Interpreter(model, job), compiled_(compiled), noise_(noiseSeed) {
    if (compiled.arenaBytes > INT32_MAX || compiled.fastScratchBytes > INT32_MAX) {
        fail("cannot-simulate", phrase("its arena of {0} is too large to simulate", formatBytes(compiled.arenaBytes)));
    }
    arena_.resize(static_cast<size_t>(compiled.arenaBytes));
    if (compiled.accelerator) {
        shram_.resize(static_cast<size_t>(compiled.accelerator->banks) * npu::kBankBytes);
        fastMemory_.resize(static_cast<size_t>(compiled.accelerator->isU65 ? compiled.fastScratchBytes : 0));
    }
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        for (int index = 0; index < model.subgraph(subgraph).tensorCount(); ++index) {
            const model::Tensor& tensor = model.subgraph(subgraph).tensor(index);
            if (tensor.isVariable && placeOf(subgraph, index)) {
                states_.push_back({.subgraph = subgraph, .tensor = index});
                Device::store(subgraph, index, initialState(tensor));
            }
        }
    }
}

std::vector<model::Bytes> Device::run(int subgraph, std::span<const model::Bytes> inputs) {
    std::vector<model::Bytes> kept;
    for (const Location& state : states_) {
        kept.push_back(load(state.subgraph, state.tensor));
    }
    noise_.fill(arena_);
    noise_.fill(fastMemory_);
    for (size_t i = 0; i < states_.size(); ++i) {
        store(states_[i].subgraph, states_[i].tensor, kept[i]);
    }
    return Interpreter::run(subgraph, inputs);
}

std::optional<npu::ByteRange> Device::placeOf(int subgraph, int index) const {
    const model::Tensor& tensor = model().subgraph(subgraph).tensor(index);
    const npu::ByteRange place{compiled_.offsetOf(subgraph, index), tensor.sizeBytes()};
    const bool planned = place.address >= 0 && !tensor.isConstant() && model::elementBytes(tensor.type) > 0;
    return planned && place.end() <= std::ssize(arena_) ? std::optional(place) : std::nullopt;
}

model::Bytes Device::load(int subgraph, int tensor) const {
    if (const auto place = placeOf(subgraph, tensor)) {
        return model::Bytes::copyOf(arena_.data() + place->address, static_cast<size_t>(place->sizeBytes));
    }
    return Interpreter::load(subgraph, tensor);
}

void Device::store(int subgraph, int tensor, model::Bytes data) {
    if (const auto place = placeOf(subgraph, tensor)) {
        std::copy_n(data.begin(), std::min(std::ssize(data), place->sizeBytes), arena_.begin() + place->address);
    } else {
        Interpreter::store(subgraph, tensor, std::move(data));
    }
}

void Device::runOperator(int subgraph, int index) {
    if (model().subgraph(subgraph).op(index).isCustom(npu::kNpuOperatorName)) {
        runStream(*compiled_.findCall(subgraph, index));
    } else if (observer_) {
        runOnCpu(subgraph, index);
    } else {
        Interpreter::runOperator(subgraph, index);
    }
}

void Device::runOnCpu(int subgraph, int index) {
    const model::Subgraph& graph = model().subgraph(subgraph);
    const model::Operator& op = graph.op(index);
    Step step{.where = {subgraph, index}};
    const auto capture = [&](const std::vector<int>& operands, Volume& volume, npu::ElementType& type) {
        const int tensor = operands.empty() ? model::kAbsent : operands.front();
        if (const auto narrow =
                tensor == model::kAbsent ? std::nullopt : narrowElementType(graph.tensor(tensor).type)) {
            volume = volumeOf(graph.tensor(tensor), load(subgraph, tensor));
            type = *narrow;
        }
    };
    capture(op.inputs, step.execution.ifm, step.inputType);
    Interpreter::runOperator(subgraph, index);
    capture(op.outputs, step.execution.ofm, step.outputType);
    observer_(step);
}

Memory Device::regionsOf(const npu::NpuCall& call) {
    Memory memory;
    for (int region = 0; region < std::ssize(call.regionTensors); ++region) {
        const int index = call.regionTensors[static_cast<size_t>(region)];
        const model::Tensor& tensor = model().subgraph(call.subgraph).tensor(index);
        if (region == npu::kFastScratchRegion && !fastMemory_.empty()) {
            // The driver of a U65 moves this region to memory of its own.
            memory.map(
                region,
                std::span(fastMemory_).first(std::min(fastMemory_.size(), static_cast<size_t>(tensor.sizeBytes()))));
        } else if (const auto place = placeOf(call.subgraph, index)) {
            memory.map(region, std::span(arena_).subspan(static_cast<size_t>(place->address),
                                                         static_cast<size_t>(place->sizeBytes)));
        } else {
            memory.mapConstant(region, tensor.data.span());
        }
    }
    memory.map(npu::kShramRegion, shram_);
    return memory;
}

void Device::runStream(const npu::NpuCall& call) {
    const npu::Accelerator& accelerator = compiled_.accelerator.value();
    const Location where{call.subgraph, call.op};
    Memory memory = regionsOf(call);
    noise_.fill(std::span(shram_).subspan(static_cast<size_t>(accelerator.tableAddress(0))));
    int index = 0;
    for (const npu::Command& command : call.decoded.stream) {
        job().checkCancelled();
        try {
            if (const auto* dma = std::get_if<npu::Dma>(&command)) {
                memory.transfer(*dma);
            } else if (const auto* operation = std::get_if<npu::Operation>(&command)) {
                const Step step{where,
                                index,
                                operation,
                                execute(*operation, accelerator, memory, parameters_),
                                operation->arithmetic.ifm.type,
                                operation->arithmetic.ofm.type};
                if (observer_) {
                    observer_(step);
                }
            }
        } catch (const Failure& failure) {
            const Diagnostic& cause = failure.diagnostic();
            fail(cause.code.c_str(), phrase("{0}: {1}", describeCommand(model(), where, index, command), cause.message),
                 {}, where);
        }
        ++index;
    }
}

} // namespace carina::simulate
