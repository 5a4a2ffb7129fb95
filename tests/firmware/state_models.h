#pragma once

// Models whose results depend on the inferences before.

#include "model/builder.h"

#include <vector>

namespace carina::test {

// Wholly on the NPU, with its state in the arena.
inline model::Model lstmModel() {
    using model::Quantization;
    using model::TensorType;
    model::GraphBuilder b;
    std::vector<int> inputs(24, model::kAbsent);
    inputs[0] = b.input({1, 1, 8});
    for (int index = 1; index <= 8; ++index) {
        inputs[index] = b.random({8, 8}, TensorType::Int8, Quantization::perTensor(0.005F));
    }
    for (int index = 12; index <= 15; ++index) {
        inputs[index] =
            b.integers({8}, TensorType::Int32, std::vector<int64_t>(8, 100), Quantization::perTensor(1e-4F));
    }
    inputs[18] = b.tensor({1, 8}, TensorType::Int8, Quantization::perTensor(0.007F, 5));
    inputs[19] = b.tensor({1, 8}, TensorType::Int16, Quantization::perTensor(0x1p-11F));
    b.at(inputs[18]).isVariable = b.at(inputs[19]).isVariable = true;
    const int hidden = b.op(model::OpCode::UnidirectionalSequenceLstm, inputs, b.like(inputs[18], {1, 1, 8}),
                            {{"fused_activation_function", model::Activation::Tanh}});
    for (int index = 0; index < 5; ++index) {
        const int intermediate = b.like(inputs[18], {1});
        b.subgraph().operators.back().intermediates.push_back(intermediate);
    }
    return b.finish({b.fullyConnected(hidden, 8)});
}

// The CPU keeps its state in a resource variable.
inline model::Model runningSumModel() {
    using model::OpCode;
    model::GraphBuilder b;
    const int x = b.conv(b.input({1, 4, 4, 8}), 8);
    const int total =
        b.op(OpCode::VarHandle, {}, b.tensor({}, model::TensorType::Resource), {{"shared_name", std::string("total")}});
    b.append(OpCode::AssignVariable, {total, x}, {});
    return b.finish({b.add(b.op(OpCode::ReadVariable, {total}, b.like(x)), x)});
}

} // namespace carina::test
