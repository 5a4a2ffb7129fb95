// With an open batch the converter writes a dilated convolution as SPACE_TO_BATCH_ND, a plain convolution of the
// resulting small images, and BATCH_TO_SPACE_ND. A one-dimensional one has reshapes in between, and several
// convolutions may share the first operator. All that lies between the two is a *region*. Its tensors are put back
// into space, where each convolution has the block as its dilation, and its ends are a PAD and SLICEs.

#include "base/arithmetic.h"
#include "compile/front/rewrite/graph_rewrites.h"
#include "kernels/evaluate.h"
#include "model/values.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

using model::kAbsent;
using model::OpCode;

// Empty unless the operand is a constant of INT32.
std::vector<int32_t> constantOperand(const model::Subgraph& subgraph, const model::Operator& op, size_t position) {
    const model::Tensor& tensor = *subgraph.input(op, position);
    if (tensor.type != model::TensorType::Int32 || !model::hasNumericValues(tensor)) {
        return {};
    }
    return model::denseData(tensor).elements<int32_t>();
}

int addIntegers(model::Subgraph& subgraph, const model::Shape& shape, const std::vector<int32_t>& values) {
    return subgraph.addTensor({.type = model::TensorType::Int32, .shape = shape, .data = Bytes::copyOf(values)});
}

void replaceOperator(model::Operator& op, OpCode code, std::vector<int> inputs) {
    op = {.code = code, .inputs = std::move(inputs), .outputs = op.outputs, .options = model::Options::of(code)};
}

void replaceByReshape(model::Subgraph& subgraph, model::Operator& op) {
    const model::Shape shape = subgraph.output(op)->shape;
    replaceOperator(op, OpCode::Reshape, {op.inputs[0], addIntegers(subgraph, {countOf(shape)}, shape)});
}

bool isPlainConvolution(const model::Operator& op) {
    const auto isOne = [&](std::string_view field) { return op.options.integer(field) == 1; };
    return (op.code == OpCode::Conv2D || op.code == OpCode::DepthwiseConv2D) &&
           op.options.padding() == model::Padding::Valid && isOne("stride_w") && isOne("stride_h") &&
           isOne("dilation_w_factor") && isOne("dilation_h_factor");
}

bool isReshape(const model::Operator& op) {
    return op.code == OpCode::Reshape || op.code == OpCode::Squeeze || op.code == OpCode::ExpandDims;
}

// For each axis of a tensor between its batch and its channels: the entry of the block that divides it, or kAbsent.
using Division = std::vector<int>;

// Nothing unless the reshape only adds or drops undivided axes of one element.
std::optional<Division> divisionAfter(const model::Shape& from, const Division& division, const model::Shape& to) {
    if (to.size() < 3 || from.front() != to.front() || from.back() != to.back()) {
        return std::nullopt;
    }
    Division result(to.size() - 2, kAbsent);
    size_t next = 0;
    for (size_t axis = 0; axis < division.size(); ++axis) {
        const int32_t length = from[axis + 1];
        if (length == 1 && division[axis] == kAbsent) {
            continue;
        }
        while (next < result.size() && to[next + 1] == 1 && length != 1) {
            ++next;
        }
        if (next == result.size() || to[next + 1] != length) {
            return std::nullopt;
        }
        result[next++] = division[axis];
    }
    return result;
}

class Region {
public:
    Region(model::Subgraph& subgraph, const std::vector<Fate>& fates, const model::Connections& links,
           const std::vector<bool>& isOutput)
        : subgraph_(subgraph), fates_(fates), links_(links), isOutput_(isOutput) {}

    // Returns whether all that follows this SPACE_TO_BATCH_ND can be put back into space.
    bool find(int first) {
        const model::Operator& op = subgraph_.op(first);
        block_ = constantOperand(subgraph_, op, 1);
        pads_ = constantOperand(subgraph_, op, 2);
        const model::Tensor& input = *subgraph_.input(op, 0);
        if (block_.empty() || pads_.empty() || input.rank() != countOf(block_) + 2 || !input.isQuantized() ||
            input.quantization != subgraph_.output(op)->quantization) {
            return false;
        }
        Division division;
        for (int entry = 0; entry < countOf(block_); ++entry) {
            division.push_back(block_[entry] > 1 ? entry : kAbsent);
            surplus_.push_back(block_[entry] > 1 ? pads_[(2 * entry) + 1] : 0);
        }
        members_ = {{first, division}};
        for (size_t next = 0; next < members_.size(); ++next) {
            const Member member = members_[next];
            const int tensor = subgraph_.op(member.op).outputs[0];
            const auto joins = [&](int reader) { return add(reader, tensor, member.division); };
            if (isOutput_[tensor] || subgraph_.tensor(tensor).hasDynamicShape() ||
                !std::ranges::all_of(links_.consumers[tensor], joins)) {
                return false;
            }
        }
        return !ends_.empty();
    }

    void restore() {
        const int32_t batch = subgraph_.input(subgraph_.op(members_[0].op), 0)->shape[0];
        for (const auto& [index, division] : members_) {
            model::Operator& op = subgraph_.op(index);
            model::Shape& shape = subgraph_.tensor(op.outputs[0]).shape;
            shape[0] = batch;
            for (size_t axis = 0; axis < division.size(); ++axis) {
                if (const int entry = division[axis]; entry != kAbsent) {
                    shape[axis + 1] = (shape[axis + 1] * block_[entry]) - surplus_[entry];
                }
            }
            if (isPlainConvolution(op)) {
                op.options.set("dilation_h_factor", factorOf(division[0]));
                op.options.set("dilation_w_factor", factorOf(division[1]));
            } else if (isReshape(op)) {
                replaceByReshape(subgraph_, op);
            }
        }
        std::vector<int32_t> amounts{0, 0};
        for (size_t entry = 0; entry < block_.size(); ++entry) {
            amounts.insert(amounts.end(), {pads_[2 * entry], pads_[(2 * entry) + 1] - surplus_[entry]});
        }
        amounts.insert(amounts.end(), {0, 0});
        replaceEnd(members_[0].op, OpCode::Pad, {amounts});
        for (const int end : ends_) {
            const std::vector<int32_t> crops = constantOperand(subgraph_, subgraph_.op(end), 2);
            std::vector<int32_t> begin((crops.size() / 2) + 2);
            for (size_t axis = 0; axis < crops.size() / 2; ++axis) {
                begin[axis + 1] = crops[2 * axis];
            }
            replaceEnd(end, OpCode::Slice, {begin, subgraph_.output(subgraph_.op(end))->shape});
        }
    }

private:
    struct Member {
        int op = 0;
        Division division; // of its output
    };

    [[nodiscard]] int32_t factorOf(int entry) const { return entry == kAbsent ? 1 : block_[entry]; }

    bool add(int reader, int tensor, const Division& division) {
        const model::Operator& op = subgraph_.op(reader);
        if (fates_[reader].kind == Fate::Kind::Removed) {
            return true;
        }
        if (fates_[reader].kind != Fate::Kind::Lowered || op.input(0) != tensor ||
            std::ranges::count(op.inputs, tensor) != 1) {
            return false;
        }
        std::optional<Division> next;
        if (op.code == OpCode::BatchToSpaceNd) {
            return addEnd(reader, division);
        }
        if (isReshape(op)) {
            next = divisionAfter(subgraph_.tensor(tensor).shape, division, subgraph_.output(op)->shape);
        } else if (isPlainConvolution(op) || (op.inputs.size() == 1 && kernels::isElementwise(op.code) &&
                                              subgraph_.tensor(tensor).shape == subgraph_.output(op)->shape)) {
            next = division;
        }
        if (next) {
            members_.push_back({reader, std::move(*next)});
        }
        return next.has_value();
    }

    bool addEnd(int reader, const Division& division) {
        const model::Operator& op = subgraph_.op(reader);
        const std::vector<int32_t> block = constantOperand(subgraph_, op, 1);
        const std::vector<int32_t> crops = constantOperand(subgraph_, op, 2);
        if (crops.empty() || subgraph_.output(op)->elementCount() == 0 ||
            !std::ranges::equal(block, division, {}, {}, [&](int entry) { return factorOf(entry); })) {
            return false;
        }
        for (size_t axis = 0; axis < division.size(); ++axis) {
            if (const int entry = division[axis]; entry != kAbsent) {
                surplus_[entry] = std::min(surplus_[entry], crops[(2 * axis) + 1]);
            }
        }
        ends_.push_back(reader);
        return true;
    }

    void replaceEnd(int index, OpCode code, const std::vector<std::vector<int32_t>>& operands) {
        model::Operator& op = subgraph_.op(index);
        if (subgraph_.input(op, 0)->shape == subgraph_.output(op)->shape) {
            replaceByReshape(subgraph_, op);
            return;
        }
        std::vector<int> inputs{op.inputs[0]};
        for (const std::vector<int32_t>& values : operands) {
            const int count = countOf(values);
            inputs.push_back(
                addIntegers(subgraph_, code == OpCode::Pad ? model::Shape{count / 2, 2} : model::Shape{count}, values));
        }
        replaceOperator(op, code, std::move(inputs));
    }

    model::Subgraph& subgraph_;
    const std::vector<Fate>& fates_;
    const model::Connections& links_;
    const std::vector<bool>& isOutput_;
    std::vector<int32_t> block_;
    std::vector<int32_t> pads_;
    std::vector<int32_t> surplus_; // by entry of the block: padding that only fills it up, and is cropped again
    std::vector<Member> members_;
    std::vector<int> ends_;
};

} // namespace

void restoreDilations(model::Subgraph& subgraph, const std::vector<Fate>& fates) {
    const auto spreads = [](const model::Operator& op) { return op.code == OpCode::SpaceToBatchNd; };
    if (std::none_of(subgraph.operators.begin(), subgraph.operators.end(), spreads)) {
        return;
    }
    const model::Connections links = model::connections(subgraph);
    std::vector<bool> isOutput(subgraph.tensors.size());
    for (const int output : subgraph.outputs) {
        isOutput[output] = true;
    }
    for (int first = 0; first < subgraph.operatorCount(); ++first) {
        Region region(subgraph, fates, links, isOutput);
        if (spreads(subgraph.op(first)) && fates[first].kind == Fate::Kind::Lowered && region.find(first)) {
            region.restore();
        }
    }
}

} // namespace carina::compile::front
