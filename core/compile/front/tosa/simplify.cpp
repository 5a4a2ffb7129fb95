#include "compile/front/tosa/simplify.h"
#include "base/arithmetic.h"
#include "compile/front/tosa/functions.h"
#include "compile/front/tosa/layout.h"

namespace carina::compile::front::tosa {
namespace {

class Simplifier {
public:
    explicit Simplifier(Graph& graph)
        : graph_(graph), functions_(graph), layout_(graph, std::bind_front(&Simplifier::plain, this)) {}

    int add(const model::Operator& op, const Shape& shape, TensorType type) {
        return tosaOf(op.code) == Tosa::Rescale ? rescaled(op, shape, type) : layout_.add(op, shape, type);
    }

private:
    // Unsigned bytes become signed ones by a table, which costs nothing next to another operator.
    int flipped(int tensor) {
        Numbers entries;
        for (int64_t value = INT8_MIN; value <= INT8_MAX; ++value) {
            entries.push_back(value ^ INT8_MIN);
        }
        const int table = graph_.constant({countOf(entries)}, TensorType::Int8, entries);
        return add(operatorOf(Tosa::Table, {tensor, table}), graph_.shapeOf(tensor), TensorType::Int8);
    }

    void makeSigned(model::Operator& op, std::string_view flag, size_t zeroPoint) {
        op.options.set(flag, false);
        op.inputs[zeroPoint] =
            graph_.constant({1}, TensorType::Int8, {graph_.numbersOf(op.inputs[zeroPoint]).at(0) ^ INT8_MIN});
    }

    int rescaled(model::Operator op, const Shape& shape, TensorType type) {
        if (op.options.flag("input_unsigned") && graph_.at(op.inputs[0]).type == TensorType::Int8) {
            makeSigned(op, "input_unsigned", 3);
            op.inputs[0] = flipped(op.inputs[0]);
        }
        if (op.options.flag("output_unsigned") && type == TensorType::Int8) {
            makeSigned(op, "output_unsigned", 4);
            return flipped(layout_.add(op, shape, type));
        }
        return layout_.add(op, shape, type);
    }

    int plain(const model::Operator& op, const Shape& shape, TensorType type) {
        const Tosa kind = tosaOf(op.code);
        const Tosa before = graph_.kindOf(op.inputs.front());
        // A RESCALE keeps the order of values, so the extreme can be taken after it, in few bits.
        if (kind == Tosa::Rescale && (before == Tosa::Maximum || before == Tosa::Minimum) &&
            model::elementBytes(type) < 4 && graph_.at(op.inputs[1]).elementCount() == 1) {
            model::Operator extreme = graph_.producerOf(op.inputs.front());
            if (std::ranges::all_of(extreme.inputs, [&](int input) { return graph_.wideningOf(input).has_value(); })) {
                const int source = std::exchange(graph_.source, graph_.sourceOf(op.inputs.front()));
                for (int& input : extreme.inputs) {
                    model::Operator narrowing = op;
                    narrowing.inputs.front() = input;
                    input = plain(narrowing, graph_.shapeOf(input), type);
                }
                const int result = plain(extreme, shape, type);
                graph_.source = source;
                return result;
            }
        }
        return kernels::tosa::isElementwise(kind) ? functions_.add(op, shape, type) : graph_.add(op, shape, type);
    }

    Graph& graph_;
    Functions functions_;
    Layout layout_;
};

} // namespace

Simplified simplify(const model::Subgraph& source, const std::vector<bool>& needed, const Job& job) {
    Simplified result{.isFolded = std::vector<bool>(needed.size())};
    Graph& graph = result.graph;
    Simplifier simplifier(graph);
    std::vector<int> values(source.tensors.size(), model::kAbsent);
    const auto settle = [&](int tensor, int value) {
        result.sourceTensors.resize(graph.nodes.tensors.size(), model::kAbsent);
        for (int holder = values[tensor] = value; result.sourceTensors[holder] == model::kAbsent;
             holder = graph.producerOf(holder).inputs.front()) {
            result.sourceTensors[holder] = tensor;
            if (graph.kindOf(holder) != Tosa::Transpose && graph.kindOf(holder) != Tosa::Reshape) {
                break;
            }
        }
    };
    const auto valueOf = [&](int tensor) {
        if (values[tensor] == model::kAbsent) {
            settle(tensor, graph.constant(source.tensor(tensor)));
        }
        return values[tensor];
    };
    for (const int input : source.inputs) {
        settle(input, graph.addInput(source.tensor(input)));
    }
    for (graph.source = 0; graph.source < source.operatorCount(); ++graph.source) {
        job.checkCancelled();
        if (model::Operator op = source.op(graph.source); needed[graph.source]) {
            const int output = op.outputs.front();
            std::ranges::transform(op.inputs, op.inputs.begin(), valueOf);
            settle(output, simplifier.add(op, source.tensor(output).shape, source.tensor(output).type));
            result.isFolded[graph.source] = graph.at(graph.narrowOf(values[output])).isConstant();
        }
    }
    // The runtime finds every output in the scratch, so a constant one must be copied there.
    graph.source = 0;
    for (const int output : source.outputs) {
        int value = valueOf(output);
        if (graph.at(graph.narrowOf(value)).isConstant()) {
            value = graph.append(operatorOf(Tosa::Identity, {value}), graph.shapeOf(value), graph.at(value).type);
        }
        graph.nodes.outputs.push_back(value);
    }
    result.sourceTensors.resize(graph.nodes.tensors.size(), model::kAbsent);
    return result;
}

} // namespace carina::compile::front::tosa
