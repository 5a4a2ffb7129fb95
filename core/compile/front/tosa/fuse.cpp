#include "compile/front/tosa/fuse.h"
#include "compile/front/tosa/simplify.h"
#include "compile/front/tosa/statements.h"
#include "kernels/evaluate.h"
#include "model/operator_table.h"

namespace carina::compile::front::tosa {
namespace {

// By operator: whether an output or a side effect depends on it.
std::vector<bool> neededIn(const model::Subgraph& graph) {
    std::vector<bool> isRead(graph.tensors.size());
    std::vector<bool> needed(graph.operators.size());
    const auto read = [&](int tensor) { isRead[tensor] = true; };
    std::ranges::for_each(graph.outputs, read);
    for (int index = graph.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = graph.op(index);
        needed[index] = op.outputs.empty() || std::ranges::any_of(op.outputs, [&](int tensor) {
                            return isRead[tensor] || graph.tensor(tensor).isVariable;
                        });
        if (needed[index]) {
            std::ranges::for_each(op.inputs, read);
        }
    }
    return needed;
}

// Refuses what the rewriting need not meet.
void requirePlain(const model::Subgraph& graph, const model::Operator& op) {
    for (const auto* operands : {&op.inputs, &op.outputs}) {
        for (const int index : *operands) {
            const model::Tensor& tensor = graph.tensor(index);
            if (model::isFloat(tensor.type)) {
                refuse(Rule::FloatTensor, model::typeName(tensor.type));
            }
            if (tensor.isVariable) {
                refuse(Rule::Control, model::tensorLabel(graph, index));
            }
            const bool isShape = tensor.type == TensorType::Int64;
            if ((tensor.elementCount() == 0 && !isShape) || tensor.elementCount() > kMaxTensorBytes) {
                refuse(Rule::TensorSize, formatBytes(tensor.sizeBytes()));
            }
        }
    }
    if (!kernels::hasKernel(op.code)) {
        refuse(model::operatorInfo(op.code).category == model::Category::Control ? Rule::Control : Rule::Operator,
               model::operatorName(op));
    }
    // A layer's weights and bias may still turn out to be constant.
    const bool isLayer = model::inputName(op, 1) == "weights";
    for (size_t position = isLayer ? 3 : kernels::tosa::dataInputCount(op); position < op.inputs.size(); ++position) {
        if (const model::Tensor* operand = graph.input(op, position); !kernels::tosa::constantOf(operand)) {
            refuse(Rule::ConstantOperand,
                   phrase("\"{0}\", which is computed while the model runs", model::inputName(op, position)));
        }
    }
}

class Fuser {
public:
    explicit Fuser(const Graph& graph) : graph_(graph), readerCounts_(graph.nodes.tensors.size()) {
        const std::vector<bool> needed = neededIn(graph.nodes);
        const auto read = [&](int tensor) { ++readerCounts_[tensor]; };
        std::ranges::for_each(graph.nodes.outputs, read);
        for (int op = 0; op < graph.nodes.operatorCount(); ++op) {
            if (needed[op]) {
                std::ranges::for_each(graph.nodes.op(op).inputs, read);
            }
        }
    }

    void run(model::Subgraph& fused, std::vector<Fate>& fates) const {
        fused = {.tensors = graph_.nodes.tensors, .inputs = graph_.nodes.inputs, .outputs = graph_.nodes.outputs};
        std::set<int> wanted(fused.outputs.begin(), fused.outputs.end());
        while (!wanted.empty()) {
            const int tensor = wanted.extract(std::prev(wanted.end())).value();
            fused.tensor(tensor).data = graph_.dataOf(tensor);
            if (graph_.kindOf(tensor) == Tosa::None || fused.tensor(tensor).isConstant()) {
                continue;
            }
            model::Operator op = state(tensor, fates.emplace_back());
            op.outputs = {tensor};
            wanted.insert(op.inputs.begin(), op.inputs.end());
            // TFLite has the window of a depthwise filter in its second and third axis.
            if (op.code == model::OpCode::DepthwiseConv2D) {
                model::Tensor weights = fused.tensor(op.inputs[1]);
                weights.shape = {1, weights.shape[0], weights.shape[1], weights.shape[2] * weights.shape[3]};
                op.inputs[1] = fused.addTensor(std::move(weights));
            }
            fused.operators.push_back(std::move(op));
        }
        std::ranges::reverse(fused.operators);
        std::ranges::reverse(fates);
        for (model::Tensor& tensor : fused.tensors) {
            tensor.type = tensor.type == TensorType::Bool ? TensorType::Int8 : tensor.type;
            tensor.quantization = model::Quantization::perTensor(1);
        }
    }

private:
    model::Operator state(int tensor, Fate& fate) const {
        const model::Operator op = graph_.producerOf(tensor);
        if (graph_.kindOf(tensor) == Tosa::Table && model::elementBytes(graph_.at(tensor).type) == 1) {
            fate = {graph_.sourceOf(tensor), Fate::Kind::Table, op.inputs[0], graph_.at(op.inputs[1]).data};
            return likenessOf(model::OpCode::Tanh, {op.inputs[0]});
        }
        Statement statement = statementOf(tensor);
        fate = {.source = statement.source, .lower = std::move(statement.lower)};
        return statement.likeness;
    }

    [[nodiscard]] std::optional<Statement> stateFinished(int tensor, std::optional<IntegerRange> clamp) const {
        const std::optional<Scaling> scaling = graph_.scalingOf(tensor);
        if (!scaling) {
            return std::nullopt;
        }
        const Finish finish{*scaling, clamp};
        std::optional<Statement> whole = stateLayer(graph_, scaling->input, finish);
        whole = whole ? whole : stateArithmetic(graph_, scaling->input, finish, graph_.at(tensor).type);
        if (!whole) {
            whole = stateRescale(finish);
            whole->source = graph_.sourceOf(tensor);
        }
        return whole;
    }

    [[nodiscard]] Statement statementOf(int tensor) const {
        const model::Operator op = graph_.producerOf(tensor);
        const Tosa kind = tosaOf(op.code);
        const TensorType type = graph_.at(tensor).type;
        std::optional<Statement> whole = stateFinished(tensor, std::nullopt);
        if (kind == Tosa::Clamp && type == TensorType::Int16 && readerCounts_[op.inputs[0]] == 1) {
            whole =
                stateFinished(op.inputs[0], IntegerRange{op.options.integer("min_val"), op.options.integer("max_val")});
        }
        whole = whole ? whole : stateLayer(graph_, tensor, {});
        whole = whole ? whole : stateArithmetic(graph_, tensor, {}, type);
        if (whole) {
            return *whole;
        }
        if (kind == Tosa::AvgPool2D || kind == Tosa::MaxPool2D) {
            return statePooling(graph_, tensor);
        }
        if (kind == Tosa::Resize) {
            return stateNearest(graph_, tensor);
        }
        if (kernels::tosa::isElementwise(kind)) {
            return stateElementwise(graph_, tensor);
        }
        return model::operatorInfo(op.code).category == model::Category::Pool ? stateReduction(graph_, tensor)
                                                                              : stateMovement(graph_, tensor);
    }

    const Graph& graph_;
    std::vector<int> readerCounts_;
};

} // namespace

Fused fuse(const model::Subgraph& source, const Job& job) {
    Fused result;
    const std::vector<bool> needed = neededIn(source);
    for (int op = 0; op < source.operatorCount(); ++op) {
        Placement& placement = result.placement.emplace_back(Placement{.op = op, .device = Device::None});
        try {
            if (needed[op]) {
                requirePlain(source, source.op(op));
            }
        } catch (const Refusal& refusal) {
            placement.refuse(refusal);
            return result;
        }
    }
    const Simplified simplified = simplify(source, needed, job);
    for (Placement& placement : result.placement) {
        placement.device = needed[placement.op] && !simplified.isFolded[placement.op] ? Device::Npu : Device::None;
    }
    Fuser(simplified.graph).run(result.graph, result.rewritten.fates);
    result.rewritten.sourceTensors = simplified.sourceTensors;
    return result;
}

} // namespace carina::compile::front::tosa
