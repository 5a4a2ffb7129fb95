#include "analysis/consistency_checks.h"

#include "analysis/custom_options.h"
#include "analysis/operands.h"
#include "base/arithmetic.h"
#include "model/operator_table.h"

#include <algorithm>

namespace carina::analysis {
namespace {

using namespace model;

bool mustBePositive(std::string_view field) {
    return field.starts_with("stride_") || field.starts_with("dilation_") || field.starts_with("filter_") ||
           field == "block_size" || field == "num_splits" || field == "rank";
}

// The input whose type every output has; -1 when the operator may change the type.
int typeGivingInput(OpCode code) {
    using enum OpCode;
    if (code == Split) {
        return 1;
    }
    const bool keepsType = isOneOf(code, {Reshape,
                                          Squeeze,
                                          ExpandDims,
                                          Concatenation,
                                          Pack,
                                          Unpack,
                                          SplitV,
                                          Slice,
                                          StridedSlice,
                                          Pad,
                                          PadV2,
                                          MirrorPad,
                                          Transpose,
                                          ReverseV2,
                                          Tile,
                                          BroadcastTo,
                                          DepthToSpace,
                                          SpaceToDepth,
                                          BatchToSpaceNd,
                                          SpaceToBatchNd,
                                          ResizeBilinear,
                                          ResizeNearestNeighbor,
                                          Gather,
                                          GatherNd,
                                          AveragePool2D,
                                          MaxPool2D,
                                          L2Pool2D,
                                          Mean,
                                          Sum,
                                          ReduceMax,
                                          ReduceMin,
                                          Add,
                                          Sub,
                                          Div,
                                          Maximum,
                                          Minimum,
                                          SquaredDifference,
                                          AddN,
                                          Relu,
                                          Relu6,
                                          ReluN1To1,
                                          Relu0To1,
                                          LeakyRelu,
                                          Prelu,
                                          HardSwish,
                                          Tanh,
                                          Logistic,
                                          Abs,
                                          Neg,
                                          Exp,
                                          Log,
                                          Sqrt,
                                          Rsqrt});
    return keepsType ? 0 : -1;
}

class OperatorCheck {
public:
    OperatorCheck(const Model& model, Location where, Findings& findings)
        : model_(model), graph_(model.subgraph(where.subgraph)), op_(graph_.op(where.op)),
          info_(operatorInfo(op_.code)), where_(where), findings_(findings) {}

    bool run() {
        if (!isKnown(op_.code)) {
            findings_.add(Severity::Warning, "unknown-operator", where_,
                          phrase("{0} has an operator code from a newer schema, so it cannot be checked.", label()));
            return false;
        }
        checkCounts();
        checkOptions();
        if (sound_) {
            checkTypes();
            checkCalls();
        }
        return sound_;
    }

private:
    [[nodiscard]] std::string label() const { return operatorLabel(graph_, where_.op); }

    void error(const char* code, Text message) {
        findings_.add(Severity::Error, code, where_, std::move(message));
        sound_ = false;
    }

    static Text countText(int least, int most) {
        if (least == most) {
            return least;
        }
        return most == kAnyCount ? phrase("at least {0}", least) : phrase("{0} to {1}", least, most);
    }

    void checkCounts() {
        const int inputs = countOf(op_.inputs);
        const int outputs = countOf(op_.outputs);
        if (inputs < info_.minInputs || inputs > info_.maxInputs) {
            error("operand-count", phrase("{0} has the wrong number of inputs: {1}, where it takes {2}.", label(),
                                          inputs, countText(info_.minInputs, info_.maxInputs)));
        }
        if (outputs < info_.minOutputs || outputs > info_.maxOutputs) {
            error("operand-count", phrase("{0} has the wrong number of outputs: {1}, where it gives {2}.", label(),
                                          outputs, countText(info_.minOutputs, info_.maxOutputs)));
        }
        const bool allRequired =
            isOneOf(op_.code, {OpCode::Concatenation, OpCode::Pack, OpCode::AddN, OpCode::While, OpCode::If});
        for (int position = 0; position < inputs; ++position) {
            const bool required =
                position < countOf(info_.inputOptional) ? !info_.inputOptional[position] : allRequired;
            if (required && op_.inputs[position] == kAbsent) {
                error("operand-missing",
                      phrase("{0} lacks its required operand \"{1}\".", label(), inputName(op_, position)));
            }
        }
    }

    void checkOptions() {
        if (op_.isCustom("TFLite_Detection_PostProcess") && customOptions(op_).kind != ValueNode::Kind::Map) {
            error("bad-option",
                  phrase("The options of {0} are missing or damaged: they must be a flexbuffer map.", label()));
        }
        if (op_.options.tableName() != info_.optionsTable) {
            checkOtherTable();
            return;
        }
        const auto fields = op_.options.fields();
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto* number = std::get_if<std::int64_t>(&op_.options.values()[i]);
            if (number == nullptr) {
                continue;
            }
            if (!fields[i].enumValues.empty() && fields[i].enumName(*number).empty()) {
                error("bad-option",
                      phrase("{0} has the unknown value {1} for its option {2}.", label(), *number, fields[i].name));
            } else if (*number <= 0 && mustBePositive(fields[i].name)) {
                error("bad-option",
                      phrase("{0} has {1} = {2}; that option must be at least 1.", label(), fields[i].name, *number));
            }
        }
    }

    // Runtimes read zeros in place of a table that is missing, and many converters rely on that.
    void checkOtherTable() {
        const Options expected = Options::of(op_.code);
        if (!op_.options.tableName().empty() && !expected.fields().empty()) {
            error("wrong-options", phrase("{0} has the options table {1}, where it takes {2}.", label(),
                                          op_.options.tableName(), info_.optionsTable));
        } else if (std::ranges::any_of(expected.fields(), mustBePositive, &OptionField::name) ||
                   std::ranges::any_of(expected.fields(),
                                       [](const auto& f) { return f.name.ends_with("subgraph_index"); })) {
            error("wrong-options",
                  phrase("{0} has no options, and cannot run without {1}.", label(), info_.optionsTable));
        }
    }

    void requireType(bool acceptable, std::size_t position, const Text& expected) {
        if (!acceptable) {
            error("operand-type",
                  phrase("The operand \"{0}\" of {1} has type {2}, where {3} is needed.", inputName(op_, position),
                         label(), typeName(graph_.input(op_, position)->type), expected));
        }
    }

    void requireSameType(std::size_t position, TensorType type) {
        if (const Tensor* operand = graph_.input(op_, position); operand != nullptr && operand->type != type) {
            requireType(false, position, typeName(type));
        }
    }

    void checkTypes() {
        using enum OpCode;
        for (std::size_t position = 0; position < op_.inputs.size(); ++position) {
            if (op_.inputs[position] != kAbsent && isGeometryOperand(op_, position)) {
                requireType(isInteger(graph_.input(op_, position)->type), position, "INT32");
            }
        }
        if (const int source = typeGivingInput(op_.code); source >= 0) {
            for (const int output : op_.outputs) {
                requireSameType(source, graph_.tensor(output).type);
            }
        }
        if (isBroadcasting(op_.code) || isOneOf(op_.code, {Concatenation, Pack, AddN})) {
            for (std::size_t position = 1; position < op_.inputs.size(); ++position) {
                requireSameType(position, graph_.input(op_, 0)->type);
            }
        }
        if (const auto layer = weightedOperands(op_)) {
            checkLayerTypes(*layer);
        }
    }

    // A float layer may have quantized weights, but not the other way round.
    void checkLayerTypes(const WeightedOperands& layer) {
        const Tensor& input = *graph_.input(op_, layer.input);
        const Tensor& weights = *graph_.input(op_, layer.weights);
        const Tensor* bias = graph_.input(op_, layer.bias);
        const Tensor& output = *graph_.output(op_);
        if (isInteger(input.type) != isInteger(output.type)) {
            requireSameType(layer.input, output.type);
        } else if (isInteger(input.type)) {
            requireType(isInteger(weights.type), layer.weights, "INT8");
            requireType(bias == nullptr || (isInteger(bias->type) && elementBits(bias->type) >= 32), layer.bias,
                        "INT32");
            const bool hasScales =
                input.isQuantized() && output.isQuantized() && (weights.isQuantized() || weights.quantization.details);
            if (!hasScales && sound_) {
                error("bad-scale", phrase("{0} works on integers, but one of its operands has no scale.", label()));
            }
        }
    }

    void checkCalls() {
        if (!isOneOf(op_.code, {OpCode::While, OpCode::If, OpCode::CallOnce, OpCode::StablehloComposite})) {
            return;
        }
        for (const SubgraphCall& call : calledSubgraphs(op_)) {
            const Subgraph& callee = model_.subgraph(call.subgraph);
            const std::size_t passed = op_.inputs.size() - (op_.code == OpCode::If ? 1 : 0);
            const std::size_t expected = call.field == "cond_subgraph_index" ? 1 : op_.outputs.size();
            if (callee.inputs.size() != passed || callee.outputs.size() != expected) {
                error("operand-count",
                      phrase("{0} passes {1} inputs to subgraph {2} and expects {3} outputs, but it has {4} and {5}.",
                             label(), passed, call.subgraph, expected, callee.inputs.size(), callee.outputs.size()));
            }
        }
    }

    const Model& model_;
    const Subgraph& graph_;
    const Operator& op_;
    const OperatorInfo& info_;
    Location where_;
    Findings& findings_;
    bool sound_ = true;
};

} // namespace

bool checkOperator(const Model& model, Location where, Findings& findings) {
    return OperatorCheck(model, where, findings).run();
}

} // namespace carina::analysis
