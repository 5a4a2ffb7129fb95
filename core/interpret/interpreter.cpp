#include "interpret/interpreter.h"

#include "interpret/difference.h"
#include "interpret/inputs.h"
#include "kernels/evaluate.h"
#include "kernels/output_shapes.h"
#include "model/operator_table.h"

#include <algorithm>

namespace carina::interpret {
namespace {

using model::OpCode;

constexpr int kMaxCallDepth = 64;
constexpr int kMaxCalls = 100'000; // In one inference.

[[noreturn]] void failAsInconsistent(const model::Model& model, Location where) {
    const model::Subgraph& graph = model.subgraph(where.subgraph);
    std::string shapes;
    for (const int input : graph.op(where.op).inputs) {
        if (input != model::kAbsent) {
            shapes += (shapes.empty() ? "" : ", ") + model::shapeText(graph.tensor(input).shape);
        }
    }
    fail(kernels::kInconsistent,
         phrase("{0} cannot run, since its operands do not fit together. The shapes of its inputs are {1}.",
                nameOperator(model, where), shapes),
         {}, where);
}

// Of an output whose shape could not be worked out. An operator with no rule is taken to pass an open batch on,
// unless it is one of TensorFlow's own, which may size its results as it likes.
bool sizeStaysOpen(const model::Operator& op, const model::Tensor& output, bool followsOpenSize) {
    const bool hasNoRank = output.shape.empty() && !output.hasRank;
    if (followsOpenSize || kernels::hasShapeRule(op.code) || op.customCode.starts_with("Flex")) {
        return hasNoRank || hasOpenAxis(output);
    }
    return hasOpenAxis(output, 1) || (hasNoRank && op.code == OpCode::Custom);
}

} // namespace

Bytes initialState(const model::Tensor& tensor) {
    requireSimulable(tensor);
    const auto byte =
        static_cast<uint8_t>(tensor.type == model::TensorType::Int8 ? tensor.quantization.zeroPointAt() : 0);
    return Bytes(std::vector<uint8_t>(static_cast<size_t>(tensor.sizeBytes()), byte));
}

bool hasOpenAxis(const model::Tensor& tensor, size_t firstAxis) {
    const model::Shape& lengths = tensor.shapeSignature;
    return std::ranges::any_of(std::span(lengths).subspan(std::min(firstAxis, lengths.size())),
                               [](int32_t length) { return length < 0; });
}

Interpreter::Interpreter(model::Model model, const Job& job) : model_(std::move(model)), job_(&job) {
    for (const model::Subgraph& subgraph : model_.subgraphs) {
        Values& slots = slots_.emplace_back();
        for (const model::Tensor& tensor : subgraph.tensors) {
            slots.push_back({.data = tensor.isVariable ? initialState(tensor) : Bytes(),
                             .origin = tensor.isConstant() && !tensor.isVariable ? Origin::Constant : Origin::Input});
        }
    }
}

std::vector<Bytes> Interpreter::run(int subgraph, std::span<const Bytes> inputs) {
    log_ = {};
    replaced_ = {};
    callDepth_ = calls_ = 0;
    const model::Subgraph& graph = model_.subgraph(subgraph);
    expect(inputs.size() == graph.inputs.size(), "an inference has a value for each input");
    Values arguments;
    for (size_t i = 0; i < inputs.size(); ++i) {
        arguments.push_back({inputs[i], graph.tensor(graph.inputs[i]).shape});
    }
    std::vector<Bytes> outputs;
    for (const Value& output : call(subgraph, arguments)) {
        outputs.push_back(output.data);
    }
    return outputs;
}

void Interpreter::undo() {
    for (const auto& [place, data] : replaced_.states) {
        store(place.first, place.second, data);
    }
    for (const auto& [name, assignment] : replaced_.variables) {
        if (assignment) {
            variables_[name] = *assignment;
        } else {
            variables_.erase(name);
        }
    }
    for (const int subgraph : replaced_.initialised) {
        initialised_.erase(subgraph);
    }
}

std::optional<Interpreter::Variable> Interpreter::variable(const std::string& name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? std::nullopt
                                     : std::optional(Variable{found->second.value.data, found->second.source});
}

const Interpreter::Value& Interpreter::slot(int subgraph, int tensor) const {
    return slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensor)];
}

Bytes Interpreter::load(int subgraph, int tensor) const {
    return slot(subgraph, tensor).data;
}

void Interpreter::store(int subgraph, int tensor, Bytes data) {
    slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensor)].data = std::move(data);
}

void Interpreter::resize(int subgraph, int tensor, const model::Shape& shape) {
    model_.subgraph(subgraph).tensor(tensor).shape = shape;
}

void Interpreter::update(int subgraph, int tensor, Bytes data) {
    if (model_.subgraph(subgraph).tensor(tensor).isVariable) {
        replaced_.states.try_emplace({subgraph, tensor}, load(subgraph, tensor));
    }
    store(subgraph, tensor, std::move(data));
}

Interpreter::Values Interpreter::read(int subgraph, std::span<const int> tensors) const {
    Values values;
    for (const int index : tensors) {
        if (index == model::kAbsent) {
            values.push_back({.origin = Origin::Constant});
            continue;
        }
        const model::Tensor& tensor = model_.subgraph(subgraph).tensor(index);
        const Bytes data = load(subgraph, index);
        const Value& known = slot(subgraph, index);
        values.push_back({data.empty() ? tensor.data : data, tensor.shape,
                          tensor.elementCount() == 0 && !known.sizeIsOpen ? Origin::Constant : known.origin,
                          known.sizeIsOpen});
    }
    return values;
}

void Interpreter::write(int subgraph, std::span<const int> tensors, const Values& values) {
    if (tensors.size() != values.size()) {
        fail("cannot-simulate",
             phrase("subgraph {0} passes {1} tensors where {2} are expected", subgraph, values.size(), tensors.size()));
    }
    for (size_t i = 0; i < tensors.size(); ++i) {
        if (tensors[i] == model::kAbsent) {
            continue;
        }
        if (!values[i].sizeIsOpen) {
            resize(subgraph, tensors[i], values[i].shape);
        }
        update(subgraph, tensors[i], values[i].data);
        Value& known = slots_[static_cast<size_t>(subgraph)][static_cast<size_t>(tensors[i])];
        known.origin = values[i].origin;
        known.sizeIsOpen = values[i].sizeIsOpen;
    }
}

Interpreter::Values Interpreter::call(int subgraph, const Values& arguments) {
    if (subgraph < 0 || subgraph >= model_.subgraphCount()) {
        fail("cannot-simulate", phrase("there is no subgraph {0}", subgraph));
    }
    if (++callDepth_ > kMaxCallDepth || ++calls_ > kMaxCalls) {
        fail("cannot-simulate", phrase("its control flow does not end within {0} calls, nested at most {1} deep",
                                       kMaxCalls, kMaxCallDepth));
    }
    log_.subgraphs.insert(subgraph);
    const model::Subgraph& graph = model_.subgraph(subgraph);
    write(subgraph, graph.inputs, arguments);
    for (int index = 0; index < graph.operatorCount(); ++index) {
        job_->checkCancelled();
        runOperator(subgraph, index);
    }
    --callDepth_;
    return read(subgraph, graph.outputs);
}

void Interpreter::runOperator(int subgraph, int index) {
    const model::Operator& op = model_.subgraph(subgraph).op(index);
    const Values inputs = read(subgraph, op.inputs);
    Values outputs;
    switch (op.code) {
    case OpCode::CallOnce:
    case OpCode::If:
    case OpCode::While: outputs = runControl(op, inputs); break;
    case OpCode::VarHandle:
    case OpCode::ReadVariable:
    case OpCode::AssignVariable: outputs = runVariable(subgraph, op, inputs); break;
    default: outputs = runKernel({subgraph, index}, inputs); break;
    }
    write(subgraph, op.outputs, outputs);
}

Interpreter::Values Interpreter::runControl(const model::Operator& op, Values inputs) {
    if (op.code == OpCode::CallOnce) {
        const int subgraph = op.options.int32("init_subgraph_index");
        if (!initialised_.insert(subgraph).second) {
            return {};
        }
        replaced_.initialised.push_back(subgraph);
        return call(subgraph, {});
    }
    // A result is no firmer than the conditions that led to it.
    Origin decidedBy = Origin::Constant;
    const auto isTrue = [&](const Values& values) {
        decidedBy = values.empty() ? decidedBy : std::max(decidedBy, values[0].origin);
        return !values.empty() && !values[0].data.empty() && values[0].data[0] != 0;
    };
    if (op.code == OpCode::If) {
        const int branch = op.options.int32(isTrue(inputs) ? "then_subgraph_index" : "else_subgraph_index");
        inputs = call(branch, inputs.empty() ? inputs : Values(inputs.begin() + 1, inputs.end()));
    } else {
        while (isTrue(call(op.options.int32("cond_subgraph_index"), inputs))) {
            inputs = call(op.options.int32("body_subgraph_index"), inputs);
        }
    }
    for (Value& result : inputs) {
        result.origin = std::max(result.origin, decidedBy);
    }
    return inputs;
}

// A handle holds its variable's name.
Interpreter::Values Interpreter::runVariable(int subgraph, const model::Operator& op, const Values& inputs) {
    const bool assigns = op.code == OpCode::AssignVariable;
    const size_t operands = op.code == OpCode::VarHandle ? 0 : assigns ? 2 : 1;
    const model::Tensor* output = model_.subgraph(subgraph).output(op);
    if (inputs.size() != operands || (!assigns && output == nullptr)) {
        fail("cannot-simulate", phrase("{0} lacks an operand", model::operatorName(op)));
    }
    if (op.code == OpCode::VarHandle) {
        const std::string name =
            std::string(op.options.string("container")) + '/' + std::string(op.options.string("shared_name"));
        return {{Bytes::copyOf(name), output->shape}};
    }
    const std::string name(inputs[0].data.text());
    const auto found = variables_.find(name);
    if (!assigns) {
        Value value = found == variables_.end() ? Value{initialState(*output), output->shape} : found->second.value;
        value.origin = std::max(value.origin, Origin::Input);
        return {value};
    }
    replaced_.variables.try_emplace(name, found == variables_.end() ? std::nullopt : std::optional(found->second));
    log_.assignedVariables.insert(name);
    variables_[name] = {inputs[1], {.subgraph = subgraph, .tensor = op.inputs[1]}};
    return {};
}

// Gives the outputs their shapes. False if those have no rule here, or depend on the data.
bool Interpreter::settleShapes(Location where, const Values& inputs) {
    const model::Subgraph& graph = model_.subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    std::vector<Bytes> computedConstants;
    for (size_t position = 0; position < inputs.size(); ++position) {
        const bool isComputed = op.inputs[position] != model::kAbsent && !graph.input(op, position)->isConstant();
        computedConstants.push_back(isComputed && inputs[position].origin == Origin::Constant ? inputs[position].data
                                                                                              : Bytes());
    }
    std::optional<std::vector<model::Shape>> shapes;
    try {
        shapes = kernels::outputShapes(graph, op, computedConstants);
    } catch (const Failure&) {
        failAsInconsistent(model_, where);
    }
    for (size_t position = 0; shapes && position < op.outputs.size(); ++position) {
        if (op.outputs[position] != model::kAbsent) {
            resize(where.subgraph, op.outputs[position], (*shapes)[position]);
        }
    }
    return shapes.has_value();
}

std::vector<Bytes> Interpreter::evaluate(Location where, const Values& inputs) {
    const model::Subgraph& graph = model_.subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    std::vector<Bytes> operands;
    for (size_t position = 0; position < inputs.size(); ++position) {
        // The kernels unpack constants themselves.
        const model::Tensor* tensor = graph.input(op, position);
        operands.push_back(tensor != nullptr && tensor->data.isSameView(inputs[position].data) ? Bytes()
                                                                                               : inputs[position].data);
    }
    kernels::Evaluation result = kernels::evaluate(graph, op, operands);
    if (result.undefined && !log_.undefinedAt) {
        log_.undefinedAt = where;
    }
    if (result.beyondTflite && !log_.beyondTfliteAt) {
        log_.beyondTfliteAt = where;
    }
    for (const auto& [position, data] : result.states) {
        update(where.subgraph, op.input(static_cast<size_t>(position)), data);
    }
    return std::move(result.outputs);
}

Interpreter::Values Interpreter::runKernel(Location where, const Values& inputs) {
    const model::Subgraph& graph = model_.subgraph(where.subgraph);
    const model::Operator& op = graph.op(where.op);
    const bool followsOpenSize = std::ranges::any_of(inputs, &Value::sizeIsOpen);
    const bool isSettled = !followsOpenSize && settleShapes(where, inputs);
    Origin origin = Origin::Constant;
    std::vector<Bytes> given;
    for (const Value& input : inputs) {
        origin = std::max(origin, isSettled && kernels::readsOnlyShape(op.code) ? Origin::Constant : input.origin);
        given.push_back(input.data);
    }
    const auto isEmpty = [&](int output) {
        return output != model::kAbsent && graph.tensor(output).elementCount() == 0;
    };
    std::vector<Bytes> results(op.outputs.size());
    try {
        if (!isSettled || !std::ranges::all_of(op.outputs, isEmpty)) {
            results = evaluate(where, inputs);
        }
    } catch (const Failure& failure) {
        const bool misfits = failure.diagnostic().code == kernels::kInconsistent;
        // The file's sizes excuse a misfit only where it says that they are open.
        const auto isOpen = [&](int output) {
            return output != model::kAbsent && sizeStaysOpen(op, graph.tensor(output), true);
        };
        if (misfits && !followsOpenSize && (isSettled || std::ranges::none_of(op.outputs, isOpen))) {
            failAsInconsistent(model_, where);
        }
        const Text reason = misfits ? phrase("its sizes depend on the data") : failure.diagnostic().message;
        results = log_.standIns.emplace_back(model_, where, reason, std::move(given)).outputs;
        origin = Origin::MadeUp;
    }
    Values outputs;
    for (size_t position = 0; position < results.size(); ++position) {
        Value& value = outputs.emplace_back(Value{.data = results[position], .origin = origin});
        if (const model::Tensor* output = graph.output(op, position)) {
            value.shape = output->shape;
            value.sizeIsOpen = !isSettled && sizeStaysOpen(op, *output, followsOpenSize);
        }
    }
    return outputs;
}

} // namespace carina::interpret
