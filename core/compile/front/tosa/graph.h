#pragma once

#include "kernels/tosa/operands.h"

#include <map>

namespace carina::compile::front::tosa {

using model::Shape;
using model::TensorType;
using model::Tosa;
using Numbers = std::vector<int64_t>;

// A RESCALE's operands. The zero points are stored values.
struct Scaling {
    int input = 0;
    std::vector<Scale> scales; // one, or one for each channel
    Rounding rounding = Rounding::Natural;
    int inputZeroPoint = 0;
    int outputZeroPoint = 0;

    // Whether it only takes the zero point off.
    [[nodiscard]] bool isUnit() const;
};

// A TOSA graph that grows at its end. A tensor stands for its value: equal constants are one tensor, as are the results
// of equal operators on equal inputs, and what follows from constants alone is a constant.
class Graph {
public:
    model::Subgraph nodes;
    int source = 0; // the operator of the file that new operators work for

    int addInput(const model::Tensor& like);
    int constant(const model::Tensor& tensor);
    int constant(Shape shape, TensorType type, const Numbers& values);
    int sizes(const Numbers& values) {
        return constant({static_cast<int32_t>(values.size())}, TensorType::Int64, values);
    }
    // Returns the operator's one result.
    int add(model::Operator op, Shape shape, TensorType type);
    // The same, even for an operator on constants.
    int append(model::Operator op, Shape shape, TensorType type);

    [[nodiscard]] const model::Tensor& at(int tensor) const { return nodes.tensor(tensor); }
    // By value, since the graph moves as it grows.
    [[nodiscard]] Shape shapeOf(int tensor) const { return at(tensor).shape; }
    [[nodiscard]] model::Operator producerOf(int tensor) const { return nodes.op(producers_[tensor]); }
    // None for an input or a constant.
    [[nodiscard]] Tosa kindOf(int tensor) const;
    [[nodiscard]] int sourceOf(int tensor) const { return sources_[producers_[tensor]]; }
    // Empty unless the tensor is a constant.
    [[nodiscard]] Numbers numbersOf(int tensor) const;

    // Nothing unless a RESCALE with constant operands and signed values gives the tensor.
    [[nodiscard]] std::optional<Scaling> scalingOf(int tensor) const;
    // The same, if that widens 8 or 16 bits to 32 with one scale. The NPU does this as it reads an operand, so such a
    // RESCALE of a constant is not folded.
    [[nodiscard]] std::optional<Scaling> wideningOf(int tensor) const;
    // The tensor, or the narrow one that it widens.
    [[nodiscard]] int narrowOf(int tensor) const;
    // Of a constant, or a widened one. Else empty.
    [[nodiscard]] Bytes dataOf(int tensor) const;

private:
    int addTensor(model::Tensor tensor, int producer = model::kAbsent);
    [[nodiscard]] Bytes resultOf(model::Operator op, Shape shape, TensorType type) const;

    using Key = std::tuple<model::OpCode, std::vector<int>, std::vector<model::OptionValue>, Shape, TensorType>;
    std::map<Key, int> results_;
    std::map<std::tuple<TensorType, Shape, std::string_view>, int> constants_;
    std::vector<int> producers_; // by tensor
    std::vector<int> sources_;   // by operator
};

model::Operator operatorOf(Tosa kind, std::vector<int> inputs,
                           std::initializer_list<model::OptionSetting> options = {});

} // namespace carina::compile::front::tosa
