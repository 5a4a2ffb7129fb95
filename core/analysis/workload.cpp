#include "analysis/workload.h"

#include "analysis/operands.h"
#include "model/tosa/operators.h"

#include <unordered_set>

namespace carina::analysis {
namespace {

using namespace model;

std::int64_t elementsOf(const Tensor* tensor) {
    return tensor != nullptr ? tensor->elementCount() : 0;
}

// The elements for each index of one dimension.
std::int64_t elementsPer(const Tensor* tensor, int axis) {
    return elementsOf(tensor) > 0 ? tensor->elementCount() / tensor->dimension(axis) : 0;
}

// A recurrent cell applies each of its matrices once to every row of the input.
std::int64_t recurrentMacs(const Subgraph& subgraph, const Operator& op) {
    std::int64_t weights = 0;
    for (std::size_t position = 1; position < op.inputs.size(); ++position) {
        const Tensor* operand = subgraph.input(op, position);
        if (operand != nullptr && operand->isConstant() && operand->rank() == 2) {
            weights = saturatingAdd(weights, operand->elementCount());
        }
    }
    return saturatingMultiply(elementsPer(subgraph.input(op, 0), -1), weights);
}

// The product of the dimensions that `axes` names, or of those that it does not.
std::int64_t extent(const Tensor& tensor, std::span<const std::int64_t> axes, bool named) {
    std::int64_t product = 1;
    for (int axis = 0; axis < tensor.rank(); ++axis) {
        if ((std::ranges::count(axes, axis) > 0) == named) {
            product = saturatingMultiply(product, std::max(tensor.dimension(axis), 0));
        }
    }
    return product;
}

// The operands of ethos-u are its commands and encoded weights, whose sizes count no parameters.
bool isParameter(const Operator& op, std::size_t position) {
    return !isGeometryOperand(op, position) && !isScalingOperand(op, position) && !op.callsNpu();
}

void accumulate(std::int64_t& total, std::int64_t amount) {
    total = saturatingAdd(total, amount);
}

class Counter {
public:
    Workload measure(const Subgraph& subgraph, const Operator& op) {
        Workload work{.macs = countMacs(subgraph, op)};
        const bool counts = !subgraph.isValidation();
        for (std::size_t position = 0; position < op.inputs.size(); ++position) {
            const Tensor* operand = subgraph.input(op, position);
            if (operand == nullptr) {
                continue;
            }
            if (!operand->isConstant()) {
                accumulate(work.activationBytes, operand->sizeBytes());
                continue;
            }
            const std::int64_t parameters = isParameter(op, position) ? operand->elementCount() : 0;
            accumulate(work.parameters, parameters);
            accumulate(work.constantBytes, std::ssize(operand->data));
            const void* identity = operand->data.empty() ? static_cast<const void*>(operand) : operand->data.data();
            if (counts && seen_.insert(identity).second) {
                accumulate(total_.parameters, parameters);
                accumulate(total_.constantBytes, std::ssize(operand->data));
            }
        }
        for (const int output : op.outputs) {
            accumulate(work.activationBytes, subgraph.tensor(output).sizeBytes());
        }
        if (counts) {
            accumulate(total_.macs, work.macs);
            accumulate(total_.activationBytes, work.activationBytes);
        }
        return work;
    }

    [[nodiscard]] const Workload& total() const { return total_; }

private:
    Workload total_;
    std::unordered_set<const void*> seen_;
};

} // namespace

std::int64_t countMacs(const Subgraph& subgraph, const Operator& op) {
    const Tensor* input = subgraph.input(op, 0);
    const Tensor* weights = subgraph.input(op, 1);
    if (input == nullptr || weights == nullptr) {
        return 0;
    }
    const auto eachOutput = [&](std::int64_t macs) {
        return saturatingMultiply(elementsOf(subgraph.output(op)), macs);
    };
    const auto eachInput = [&](std::int64_t macs) {
        return saturatingMultiply(elementsOf(subgraph.input(op, 2)), macs);
    };
    switch (tosaOf(op.code)) {
    case Tosa::Conv2D:
    case Tosa::Conv3D: return eachOutput(elementsPer(weights, 0));
    case Tosa::DepthwiseConv2D: return eachOutput(extent(*weights, std::array<std::int64_t, 2>{0, 1}, true));
    case Tosa::TransposeConv2D: return saturatingMultiply(elementsOf(input), elementsPer(weights, -1));
    case Tosa::MatMul: return eachOutput(std::max(input->dimension(-1), 0));
    default: break;
    }
    using enum OpCode;
    switch (op.code) {
    case Conv2D:
    case FullyConnected: return eachOutput(elementsPer(weights, 0));
    case DepthwiseConv2D:
    case Conv3D: return eachOutput(elementsPer(weights, -1));
    case TransposeConv:
    case Conv3DTranspose: return eachInput(elementsPer(weights, -1));
    case BatchMatMul: return eachOutput(std::max(input->dimension(op.options.flag("adj_x") ? -2 : -1), 0));
    case BcqFullyConnected: return eachOutput(std::max(op.options.int32("weights_hidden_size"), 0));
    case StablehloDotGeneral:
        return eachOutput(extent(*input, op.options.integers("lhs_contracting_dimensions"), true));
    case StablehloConvolution:
        return eachOutput(extent(*weights, std::array{op.options.integer("kernel_output_feature_dimension")}, false));
    case Svdf:
    case Rnn:
    case Gru:
    case Lstm:
    case UnidirectionalSequenceRnn:
    case UnidirectionalSequenceLstm:
    case BidirectionalSequenceRnn:
    case BidirectionalSequenceLstm: return recurrentMacs(subgraph, op);
    default: return 0;
    }
}

ModelWorkload measureWorkload(const Model& model) {
    ModelWorkload result;
    Counter counter;
    for (const Subgraph& subgraph : model.subgraphs) {
        std::vector<Workload>& operators = result.operators.emplace_back();
        operators.reserve(subgraph.operators.size());
        for (const Operator& op : subgraph.operators) {
            operators.push_back(counter.measure(subgraph, op));
        }
    }
    result.total = counter.total();
    return result;
}

} // namespace carina::analysis
