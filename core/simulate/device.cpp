#include "simulate/device.h"

#include "interpret/inputs.h"
#include "kernels/numbers.h"
#include "model/operator_table.h"
#include "npu/footprint.h"

namespace carina::simulate {
namespace {

Volume volumeOf(const model::Tensor& tensor, const Bytes& data) {
    Volume volume;
    const kernels::Integers values = kernels::widen(data, tensor.type);
    if (!values.empty() && std::ssize(values) == tensor.elementCount()) {
        volume.shape = {1, static_cast<int>(std::ssize(values) / tensor.dimension(-1)), tensor.dimension(-1)};
        volume.values.assign(values.begin(), values.end());
    }
    return volume;
}

} // namespace

std::optional<ElementType> narrowElementType(model::TensorType type) {
    switch (type) {
    case model::TensorType::UInt8: return ElementType::UInt8;
    case model::TensorType::Int8: return ElementType::Int8;
    case model::TensorType::Int16: return ElementType::Int16;
    default: return std::nullopt;
    }
}

Text describeCommand(const std::string& callName, int index, const npu::Command& command) {
    return phrase("command {0} of {1} ({2})", index, callName, npu::summarise(command));
}

Text describeStep(const model::Model& model, const Step& step) {
    if (step.operation != nullptr) {
        return describeCommand(model::operatorLabel(model.subgraph(step.where.subgraph), step.where.op), step.command,
                               *step.operation);
    }
    return phrase("{0}, on the CPU", model::operatorLabel(model.subgraph(step.where.subgraph), step.where.op));
}

Device::Device(const model::Model& model, const container::CompiledModel& compiled, const Job& job, uint64_t noiseSeed)
    : Interpreter(model, job), compiled_(compiled), noise_(noiseSeed), layout_(compiled), ram_(layout_.sizeBytes()),
      written_{{0, std::ssize(ram_)}} {
    if (compiled.accelerator) {
        shram_.resize(static_cast<size_t>(compiled.accelerator->banks) * npu::kBankBytes);
    }
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        for (int index = 0; index < model.subgraph(subgraph).tensorCount(); ++index) {
            const model::Tensor& tensor = model.subgraph(subgraph).tensor(index);
            if (const auto place = placeOf(subgraph, index); place && tensor.isVariable) {
                states_.push_back(*place);
                Device::store(subgraph, index, interpret::initialState(tensor));
            }
        }
    }
    std::ranges::sort(states_, {}, &npu::ByteRange::address);
}

std::vector<Bytes> Device::run(int subgraph, std::span<const Bytes> inputs) {
    refreshNoise();
    return Interpreter::run(subgraph, inputs);
}

// Only where it was written over, since one of many signatures may use little of the arena.
void Device::refreshNoise() {
    std::ranges::sort(written_, {}, &npu::ByteRange::address);
    int64_t next = 0;
    const auto fillUpTo = [&](int64_t end) {
        if (next < end) {
            noise_.fill(bytesAt({next, end - next}));
            next = end;
        }
    };
    for (const npu::ByteRange& range : std::exchange(written_, {})) {
        next = std::max(next, range.address);
        for (auto state = std::ranges::upper_bound(states_, next, {}, &npu::ByteRange::end);
             state != states_.end() && state->address < range.end(); ++state) {
            fillUpTo(state->address);
            next = std::max(next, state->end());
        }
        fillUpTo(range.end());
    }
}

void Device::noteWrite(const npu::Call& call, const npu::Footprint& bytes) {
    const int region = bytes.region();
    if (const auto place = region < std::ssize(call.regions) ? layout_.ofRegion(call, region) : std::nullopt) {
        const int64_t begin = std::clamp<int64_t>(bytes.begin(), 0, place->sizeBytes);
        written_.push_back({place->address + begin, std::clamp(bytes.end(), begin, place->sizeBytes) - begin});
    }
}

std::optional<npu::ByteRange> Device::placeOf(int subgraph, int tensor) const {
    const model::Tensor& stated = model().subgraph(subgraph).tensor(tensor);
    const int64_t offset = compiled_.offsetOf(subgraph, tensor);
    if (offset < 0 || stated.isConstant() || model::elementBytes(stated.type) == 0) {
        return std::nullopt;
    }
    return layout_.inArena(offset, stated.sizeBytes());
}

std::span<uint8_t> Device::bytesAt(npu::ByteRange place) {
    return std::span(ram_).subspan(static_cast<size_t>(place.address), static_cast<size_t>(place.sizeBytes));
}

Bytes Device::load(int subgraph, int tensor) const {
    if (const auto place = placeOf(subgraph, tensor)) {
        return Bytes::copyOf(ram_.data() + place->address, static_cast<size_t>(place->sizeBytes));
    }
    return Interpreter::load(subgraph, tensor);
}

void Device::store(int subgraph, int tensor, Bytes data) {
    if (const auto place = placeOf(subgraph, tensor)) {
        std::copy_n(data.begin(), std::min(std::ssize(data), place->sizeBytes), bytesAt(*place).begin());
        written_.push_back(*place);
    } else {
        Interpreter::store(subgraph, tensor, std::move(data));
    }
}

void Device::resize(int subgraph, int tensor, const model::Shape& shape) {
    const model::Subgraph& graph = model().subgraph(subgraph);
    const model::Tensor& stated = graph.tensor(tensor);
    if (stated.shape == shape) {
        return;
    }
    // No one shape is true of a tensor that grows in a loop, so the file may leave it, and what follows from it, to the
    // runtime.
    if ((isNested() || hasResized_) && interpret::hasOpenAxis(stated) && !placeOf(subgraph, tensor)) {
        hasResized_ = true;
        Interpreter::resize(subgraph, tensor, shape);
    } else if (model::withoutOnes(stated.shape) != model::withoutOnes(shape)) {
        fail("wrong-shape",
             phrase("It states the shape {0} for tensor {1}, which is {2} when the model runs.",
                    model::shapeText(stated.shape), model::tensorLabel(graph, tensor), model::shapeText(shape)),
             {}, {.subgraph = subgraph, .tensor = tensor});
    }
}

void Device::runOperator(int subgraph, int index) {
    if (model().subgraph(subgraph).op(index).callsNpu()) {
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
    const auto capture = [&](const std::vector<int>& operands, Volume& volume, ElementType& type) {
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

Memory Device::regionsOf(const npu::Call& call) {
    Memory memory;
    for (int region = 0; region < std::ssize(call.regions); ++region) {
        if (const auto place = layout_.ofRegion(call, region)) {
            memory.map(region, bytesAt(*place));
        } else {
            memory.mapConstant(region, call.regions[static_cast<size_t>(region)].content.span());
        }
    }
    memory.map(npu::kShramRegion, shram_);
    return memory;
}

void Device::runStream(const npu::Call& call) {
    const npu::Accelerator& accelerator = compiled_.accelerator.value();
    const Location where = call.where;
    Memory memory = regionsOf(call);
    noise_.fill(std::span(shram_).subspan(static_cast<size_t>(accelerator.tableAddress(0))));
    int index = 0;
    for (const npu::Command& command : call.decoded.stream) {
        job().checkCancelled();
        try {
            if (const auto* dma = std::get_if<npu::Dma>(&command)) {
                memory.transfer(*dma);
                noteWrite(call, npu::destinationOf(*dma));
            } else if (const auto* operation = std::get_if<npu::Operation>(&command)) {
                const Step step{where,
                                index,
                                operation,
                                execute(*operation, accelerator, memory, parameters_),
                                operation->arithmetic.ifm.type,
                                operation->arithmetic.ofm.type};
                noteWrite(call, npu::storedBytes(*operation, npu::Box::whole(operation->ofmShape)));
                if (observer_ && !operation->arithmetic.keepsSums) {
                    observer_(step);
                }
            }
        } catch (const Failure& failure) {
            const Diagnostic& cause = failure.diagnostic();
            fail(cause.code.c_str(), phrase("{0}: {1}", describeCommand(call.name, index, command), cause.message), {},
                 where);
        }
        ++index;
    }
}

} // namespace carina::simulate
