// Each subgraph is walked in the order of its operators, from the entry points down through the calls. Where no rule
// can tell a length, only what the file states as fixed is believed. A subgraph that is called with differing shapes,
// as the body of a loop may be, is walked again with those lengths unknown.

#include "analysis/shape_inference.h"

#include "analysis/consistency_checks.h"
#include "analysis/operands.h"
#include "analysis/shapes/tracker.h"
#include "model/model_limits.h"
#include "model/open_inputs.h"

namespace carina::analysis {
namespace {

using namespace model;

constexpr std::int32_t kOpen = -1;

// Lengths, with kOpen for those that are unknown. Nothing if even the rank is.
using Extent = std::optional<Shape>;

Extent extentOf(const Tensor& tensor) {
    if (!tensor.hasDynamicShape()) {
        return tensor.shape;
    }
    if (tensor.shapeSignature.size() != tensor.shape.size()) {
        return std::nullopt;
    }
    Shape shape(tensor.shape.size());
    std::ranges::transform(tensor.shapeSignature, tensor.shape, shape.begin(),
                           [](auto stated, auto stored) { return stated < 0 ? kOpen : stored; });
    return shape;
}

// What a file says of a tensor that an operator writes. No shape at all may be a scalar or an unknown rank.
Extent statedExtent(const Tensor& stored) {
    return stored.shape.empty() && !stored.hasRank && elementBits(stored.type) > 0 ? std::nullopt : extentOf(stored);
}

bool hasNegativeLength(const Tensor& tensor) {
    return std::ranges::any_of(tensor.shape, [](auto length) { return length < 0; });
}

void setExtent(Tensor& tensor, const Extent& extent) {
    // Such a tensor is damaged, which checkConsistency must still see.
    if (tensor.isConstant() || hasNegativeLength(tensor)) {
        return;
    }
    tensor.shape = extent.value_or(Shape());
    tensor.shapeSignature.clear();
    if (!extent || std::ranges::count(*extent, kOpen) > 0) {
        tensor.shapeSignature = extent.value_or(Shape{kOpen});
        std::ranges::replace(tensor.shape, kOpen, 1);
    }
}

// What holds for both.
Extent either(Extent a, const Extent& b) {
    if (!a || !b || a->size() != b->size()) {
        return std::nullopt;
    }
    std::ranges::transform(*a, *b, a->begin(), [](auto x, auto y) { return x == y ? x : kOpen; });
    return a;
}

// Fills what is unknown from what the file states.
Extent completed(Extent derived, const Extent& stated) {
    if (!derived || !stated || derived->size() != stated->size()) {
        return derived ? derived : stated;
    }
    std::ranges::transform(*derived, *stated, derived->begin(), [](auto x, auto y) { return x == kOpen ? y : x; });
    return derived;
}

class Inference {
public:
    Inference(const Model& stored, std::span<const InputShape> inputShapes)
        : stored_(stored), model_(stored), visits_(stored.subgraphs.size()) {
        sizeInputs(model_, inputShapes);
    }

    Model run() && {
        std::vector<int> entries{0};
        std::ranges::transform(stored_.signatures, std::back_inserter(entries), &Signature::subgraph);
        std::vector<std::vector<Extent>> arguments;
        for (const int index : entries) {
            arguments.push_back(extentsOf(index, model_.subgraph(index).inputs));
            for (const Extent& input : arguments.back()) {
                hasSingleBatch_ = hasSingleBatch_ && input && (input->size() < 2 || input->front() == 1);
            }
        }
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            call(entries[entry], arguments[entry]);
        }
        for (int index = 0; index < model_.subgraphCount(); ++index) {
            if (visits_[index].count == 0) {
                call(index, extentsOf(index, model_.subgraph(index).inputs));
            }
        }
        return std::move(model_);
    }

private:
    struct Visits {
        int count = 0;
        bool isUnderWay = false;
    };
    // After so many walks a subgraph's inputs are wholly unknown, so that the work stays linear.
    static constexpr int kMostVisits = 3;

    [[nodiscard]] std::vector<Extent> extentsOf(int subgraph, std::span<const int> tensors) const {
        std::vector<Extent> extents;
        for (const int tensor : tensors) {
            extents.push_back(tensor == kAbsent ? std::nullopt : extentOf(model_.subgraph(subgraph).tensor(tensor)));
        }
        return extents;
    }

    // Returns whether the subgraph was walked, for the first time or because the arguments are new to it.
    bool call(int index, const std::vector<Extent>& arguments) {
        Subgraph& graph = model_.subgraph(index);
        Visits& visits = visits_[index];
        if (visits.isUnderWay || depth_ > kMaxCallDepth || arguments.size() != graph.inputs.size()) {
            return false;
        }
        bool isNew = visits.count == 0;
        std::vector<Extent> extents = arguments;
        for (std::size_t i = 0; i < extents.size() && visits.count > 0; ++i) {
            const Extent known = extentOf(graph.tensor(graph.inputs[i]));
            extents[i] = either(known, arguments[i]);
            isNew = isNew || extents[i] != known;
        }
        if (!isNew || visits.count > kMostVisits) {
            return false;
        }
        for (std::size_t i = 0; i < extents.size(); ++i) {
            setExtent(graph.tensor(graph.inputs[i]), visits.count < kMostVisits ? extents[i] : std::nullopt);
        }
        ++visits.count;
        visits.isUnderWay = true;
        ++depth_;
        walk(index);
        --depth_;
        visits.isUnderWay = false;
        return true;
    }

    // Constants, states and work space have the shape that the file gives them, also where it calls it open.
    void settleUnwritten(Subgraph& graph) {
        std::vector<bool> isWritten(graph.tensors.size());
        const auto mark = [&](int tensor) { isWritten[tensor] = true; };
        std::ranges::for_each(graph.inputs, mark);
        for (const Operator& op : graph.operators) {
            std::ranges::for_each(op.outputs, mark);
        }
        for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
            if (!isWritten[tensor] || graph.tensor(tensor).isVariable) {
                graph.tensor(tensor).shapeSignature.clear();
            }
        }
    }

    void walk(int index) {
        Subgraph& graph = model_.subgraph(index);
        settleUnwritten(graph);
        std::vector<bool> isOutput(graph.tensors.size());
        std::ranges::for_each(graph.outputs, [&](int tensor) { isOutput[tensor] = true; });
        shapes::Tracker tracker(graph);
        for (int op = 0; op < graph.operatorCount(); ++op) {
            const std::vector<int>& outputs = graph.op(op).outputs;
            for (const int tensor : outputs) {
                setExtent(graph.tensor(tensor), extentOf(stored_.subgraph(index).tensor(tensor)));
            }
            const bool isSound = checkOperator(model_, {index, op}, ignored_);
            if (isSound && followCalls(index, graph.op(op))) {
                continue;
            }
            const shapes::Derived derived = isSound ? tracker.derive(op) : shapes::Derived{.hasRule = false};
            if (derived.shapes.empty() && !derived.fault) {
                believeFile(index, graph.op(op), derived.hasRule);
            }
            for (std::size_t position = 0; position < derived.shapes.size(); ++position) {
                Tensor& tensor = graph.tensor(outputs[position]);
                const Shape& shape = derived.shapes[position];
                // Between operators, a scalar and a vector of one give different results.
                const bool mayStay = isOutput[outputs[position]] || (tensor.rank() > 0 && !shape.empty());
                if (tensor.hasDynamicShape() || !mayStay || !shapes::isAcceptable(graph.op(op), tensor.shape, shape)) {
                    setExtent(tensor, shape);
                }
            }
            if (!derived.shapes.empty()) {
                tracker.evaluate(op);
            }
        }
    }

    void believeFile(int index, const Operator& op, bool hasRule) {
        Subgraph& graph = model_.subgraph(index);
        const Subgraph& stored = stored_.subgraph(index);
        // A converter that took an operand for fixed has based the outputs on that.
        const bool isMisled = std::ranges::any_of(op.inputs, [&](int tensor) {
            return tensor != kAbsent && graph.tensor(tensor).hasDynamicShape() && stored.tensor(tensor).rank() > 0 &&
                   !stored.tensor(tensor).hasDynamicShape();
        });
        // A custom kernel for TFLite Micro cannot change a shape. One of TensorFlow's own can.
        const bool keepsBatch =
            !hasRule && hasSingleBatch_ && !op.customCode.starts_with("Flex") && op.code != OpCode::ReadVariable;
        for (const int tensor : op.outputs) {
            const Tensor& stated = stored.tensor(tensor);
            Extent extent = statedExtent(stated);
            if (stated.elementCount() == 0) {
                // Older converters write 0 for a length that they do not know.
                extent.reset();
            } else if (extent && isMisled) {
                std::ranges::fill(*extent, kOpen);
            } else if (extent && keepsBatch && !extent->empty() && extent->front() == kOpen) {
                extent->front() = 1;
            } else if (!extent && !hasRule && op.code != OpCode::Custom && !stated.hasDynamicShape()) {
                extent.emplace();
            }
            setExtent(graph.tensor(tensor), extent);
        }
    }

    [[nodiscard]] std::vector<Extent> resultsOf(int callee) const {
        return extentsOf(callee, model_.subgraph(callee).outputs);
    }

    std::vector<Extent> followLoop(const Operator& op, const std::vector<Extent>& arguments) {
        const int body = op.options.int32("body_subgraph_index");
        const std::vector<int>& variables = model_.subgraph(body).inputs;
        const auto nextRound = [&] {
            std::vector<Extent> results = resultsOf(body);
            for (std::size_t i = 0; i < results.size() && i < variables.size(); ++i) {
                results[i] = completed(results[i], statedExtent(stored_.subgraph(body).tensor(variables[i])));
            }
            return results;
        };
        call(body, arguments);
        while (call(body, nextRound())) {
        }
        std::vector<Extent> settled = extentsOf(body, variables);
        call(op.options.int32("cond_subgraph_index"), settled);
        return settled;
    }

    // Returns whether the operator is one whose outputs are those of the subgraphs that it runs.
    bool followCalls(int index, const Operator& op) {
        if (!isOneOf(op.code, {OpCode::While, OpCode::If, OpCode::StablehloComposite})) {
            return false;
        }
        const std::vector<Extent> arguments =
            extentsOf(index, std::span(op.inputs).subspan(op.code == OpCode::If ? 1 : 0));
        std::vector<Extent> results;
        if (op.code == OpCode::While) {
            results = followLoop(op, arguments);
        } else {
            for (const SubgraphCall& branch : calledSubgraphs(op)) {
                call(branch.subgraph, arguments);
                std::vector<Extent> own = resultsOf(branch.subgraph);
                std::ranges::transform(results, own, own.begin(), either);
                results = std::move(own);
            }
        }
        for (std::size_t i = 0; i < op.outputs.size() && i < results.size(); ++i) {
            setExtent(model_.subgraph(index).tensor(op.outputs[i]), results[i]);
        }
        return true;
    }

    const Model& stored_;
    Model model_;
    std::vector<Visits> visits_; // by subgraph
    int depth_ = 0;
    bool hasSingleBatch_ = true;
    Findings ignored_; // checkConsistency reports them
};

} // namespace

Model inferShapes(const Model& stored, std::span<const InputShape> inputShapes) {
    // The other formats state every shape.
    if (!isTfliteOrCircle(stored.format)) {
        Model same = stored;
        sizeInputs(same, inputShapes);
        return same;
    }
    return Inference(stored, inputShapes).run();
}

} // namespace carina::analysis
