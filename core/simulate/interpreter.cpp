#include "simulate/interpreter.h"

#include "kernels/evaluate.h"
#include "model/operator_table.h"
#include "simulate/inputs.h"
#include "simulate/random.h"

#include <algorithm>

namespace carina::simulate {
namespace {

using model::OpCode;

constexpr int kMaxCallDepth = 64;
constexpr int kMaxCalls = 100'000; // In one inference.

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
                hash = hashOnto(hash + position, model::typeName(tensor.type) + model::shapeText(tensor.shape));
                hash = hashOnto(hash + static_cast<uint64_t>(tensor.quantization.zeroPointAt()),
                                model::Bytes::copyOf(tensor.quantization.scale).text());
            }
        }
    }
    return hash;
}

} // namespace

model::Bytes initialState(const model::Tensor& tensor) {
    requireSimulable(tensor);
    const auto byte =
        static_cast<uint8_t>(tensor.type == model::TensorType::Int8 ? tensor.quantization.zeroPointAt() : 0);
    return model::Bytes(std::vector<uint8_t>(static_cast<size_t>(tensor.sizeBytes()), byte));
}

Interpreter::Interpreter(const model::Model& model, const Job& job) : model_(&model), job_(&job) {
    for (const model::Subgraph& subgraph : model.subgraphs) {
        Values& slots = slots_.emplace_back();
        for (const model::Tensor& tensor : subgraph.tensors) {
            slots.push_back({tensor.isVariable ? initialState(tensor) : model::Bytes()});
        }
    }
}

std::vector<model::Bytes> Interpreter::run(int subgraph, std::span<const model::Bytes> inputs) {
    standIns_.clear();
    undefinedAt_.reset();
    callDepth_ = calls_ = 0;
    Values arguments;
    for (const model::Bytes& input : inputs) {
        arguments.push_back({input});
    }
    std::vector<model::Bytes> outputs;
    for (const Slot& output : call(subgraph, arguments)) {
        outputs.push_back(output.data);
    }
    return outputs;
}

const Interpreter::Slot& Interpreter::slot(int subgraph, int tensor) const {
    return slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensor)];
}

model::Bytes Interpreter::load(int subgraph, int tensor) const {
    return slot(subgraph, tensor).data;
}

void Interpreter::store(int subgraph, int tensor, model::Bytes data) {
    slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensor)].data = std::move(data);
}

Interpreter::Values Interpreter::read(int subgraph, std::span<const int> tensors) const {
    Values values;
    for (const int index : tensors) {
        if (index == model::kAbsent) {
            values.emplace_back();
        } else if (model::Bytes data = load(subgraph, index); !data.empty()) {
            values.push_back({std::move(data), isMadeUp(subgraph, index)});
        } else {
            values.push_back({model_->subgraph(subgraph).tensor(index).data, isMadeUp(subgraph, index)});
        }
    }
    return values;
}

void Interpreter::write(int subgraph, std::span<const int> tensors, const Values& values) {
    if (tensors.size() != values.size()) {
        fail("cannot-simulate",
             phrase("subgraph {0} passes {1} tensors where {2} are expected", subgraph, values.size(), tensors.size()));
    }
    for (size_t i = 0; i < tensors.size(); ++i) {
        if (tensors[i] != model::kAbsent) {
            store(subgraph, tensors[i], values[i].data);
            slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensors[i])].madeUp = values[i].madeUp;
        }
    }
}

Interpreter::Values Interpreter::call(int subgraph, const Values& arguments) {
    if (subgraph < 0 || subgraph >= model_->subgraphCount()) {
        fail("cannot-simulate", phrase("there is no subgraph {0}", subgraph));
    }
    if (++callDepth_ > kMaxCallDepth || ++calls_ > kMaxCalls) {
        fail("cannot-simulate", phrase("its control flow does not end within {0} calls, nested at most {1} deep",
                                       kMaxCalls, kMaxCallDepth));
    }
    const model::Subgraph& graph = model_->subgraph(subgraph);
    write(subgraph, graph.inputs, arguments);
    for (int index = 0; index < graph.operatorCount(); ++index) {
        job_->checkCancelled();
        runOperator(subgraph, index);
    }
    --callDepth_;
    return read(subgraph, graph.outputs);
}

void Interpreter::runOperator(int subgraph, int index) {
    const model::Operator& op = model_->subgraph(subgraph).op(index);
    const Values inputs = read(subgraph, op.inputs);
    Values outputs;
    switch (op.code) {
    case OpCode::CallOnce:
    case OpCode::If:
    case OpCode::While: outputs = runControl(op, inputs); break;
    case OpCode::VarHandle:
    case OpCode::ReadVariable:
    case OpCode::AssignVariable: outputs = runVariable(subgraph, op, inputs); break;
    default: outputs = runKernel(subgraph, index, inputs); break;
    }
    const bool madeUp = std::ranges::any_of(inputs, &Slot::madeUp);
    for (Slot& output : outputs) {
        output.madeUp = output.madeUp || madeUp;
    }
    write(subgraph, op.outputs, outputs);
}

Interpreter::Values Interpreter::runControl(const model::Operator& op, Values inputs) {
    const auto isTrue = [](const Values& values) {
        return !values.empty() && !values[0].data.empty() && values[0].data[0] != 0;
    };
    if (op.code == OpCode::CallOnce) {
        const int subgraph = op.options.int32("init_subgraph_index");
        return initialised_.insert(subgraph).second ? call(subgraph, {}) : Values();
    }
    if (op.code == OpCode::If) {
        const int branch = op.options.int32(isTrue(inputs) ? "then_subgraph_index" : "else_subgraph_index");
        return call(branch, inputs.empty() ? inputs : Values(inputs.begin() + 1, inputs.end()));
    }
    while (isTrue(call(op.options.int32("cond_subgraph_index"), inputs))) {
        inputs = call(op.options.int32("body_subgraph_index"), inputs);
    }
    return inputs;
}

// A handle holds its variable's name.
Interpreter::Values Interpreter::runVariable(int subgraph, const model::Operator& op, const Values& inputs) {
    if (op.code == OpCode::VarHandle) {
        const std::string name =
            std::string(op.options.string("container")) + '/' + std::string(op.options.string("shared_name"));
        return {{model::Bytes::copyOf(name)}};
    }
    const bool assigns = op.code == OpCode::AssignVariable;
    const model::Tensor* output = model_->subgraph(subgraph).output(op);
    if (inputs.size() != (assigns ? 2U : 1U) || (!assigns && output == nullptr)) {
        fail("cannot-simulate", phrase("{0} lacks an operand", model::operatorName(op)));
    }
    const std::string name(inputs[0].data.text());
    if (assigns) {
        variables_[name] = {inputs[1].data, {.subgraph = subgraph, .tensor = op.inputs[1]}, inputs[1].madeUp};
        return {};
    }
    const auto found = variables_.find(name);
    return {found == variables_.end() ? Slot{initialState(*output)} : Slot{found->second.data, found->second.madeUp}};
}

Interpreter::Values Interpreter::runKernel(int subgraph, int index, const Values& inputs) {
    const model::Subgraph& graph = model_->subgraph(subgraph);
    const model::Operator& op = graph.op(index);
    std::vector<model::Bytes> operands;
    for (size_t position = 0; position < inputs.size(); ++position) {
        // The kernels unpack constants themselves.
        const model::Tensor* tensor = graph.input(op, position);
        operands.push_back(tensor != nullptr && tensor->data.isSameView(inputs[position].data) ? model::Bytes()
                                                                                               : inputs[position].data);
    }
    kernels::Evaluation result;
    try {
        result = kernels::evaluate(graph, op, operands);
    } catch (const Failure& failure) {
        return standIn({subgraph, index}, failure.diagnostic().message, inputs);
    }
    if (result.undefined && !undefinedAt_) {
        undefinedAt_ = Location{subgraph, index};
    }
    for (const auto& [position, data] : result.states) {
        store(subgraph, op.input(static_cast<size_t>(position)), data);
    }
    Values outputs;
    for (model::Bytes& data : result.outputs) {
        outputs.push_back({std::move(data)});
    }
    return outputs;
}

Interpreter::Values Interpreter::standIn(Location where, const Text& reason, const Values& inputs) {
    const model::Subgraph& graph = model_->subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    StandIn& record = standIns_.emplace_back(StandIn{where, reason, identityOf(graph, op)});
    record.call = record.identity;
    for (const Slot& input : inputs) {
        record.call = hashOnto(record.call, input.data.text());
        record.inputs.push_back(input.data);
    }
    Random random(record.call);
    Values outputs;
    for (const int output : op.outputs) {
        outputs.push_back(
            {output == model::kAbsent ? model::Bytes() : seededValues(graph.tensor(output), Signal::Noise, random),
             true});
    }
    return outputs;
}

} // namespace carina::simulate
