#include "selftest/probe_models.h"

#include "model/builder.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace carina::selftest::models {
namespace {

using model::GraphBuilder;
using model::Model;
using model::OpCode;
using model::Padding;
using model::Quantization;
using model::Shape;
using model::TensorType;

constexpr model::WindowSpec kPointwise{.kernelHeight = 1, .kernelWidth = 1};

// With 16 bits, so that the average of so many values still moves with them.
Model wholeAverage(int height, int width) {
    GraphBuilder b;
    const int x = b.input({1, height, width, 4}, TensorType::Int16);
    return b.finish(
        {b.pool(OpCode::AveragePool2D, x, {.kernelHeight = height, .kernelWidth = width, .padding = Padding::Valid})});
}

Model curve(OpCode code) {
    GraphBuilder b;
    const Shape shape{1, 16, 16, 16};
    const int x = b.input(shape, TensorType::Int16, Quantization::perTensor(1.0F / 4096));
    return b.finish({b.op(code, {x}, b.tensor(shape, TensorType::Int16, Quantization::perTensor(1.0F / 32768)))});
}

Model ofUnequalOperands(OpCode code) {
    GraphBuilder b;
    const Shape shape{1, 16, 16, 16};
    const int first = b.input(shape, TensorType::Int8, Quantization::perTensor(0.0371F, -3));
    const int second = b.input(shape, TensorType::Int8, Quantization::perTensor(0.0213F, 5));
    return b.finish({b.binary(code, first, second)});
}

Bytes& weightsOfLastLayer(GraphBuilder& b) {
    return b.at(b.subgraph().operators.back().inputs[1]).data;
}

} // namespace

Model oneConvolution() {
    GraphBuilder b;
    return b.finish({b.conv(b.input({1, 12, 12, 16}), 8)});
}

Model twoConvolutions() {
    GraphBuilder b;
    return b.finish({b.conv(b.conv(b.input({1, 32, 32, 16}), 16, kPointwise), 8, kPointwise)});
}

Model deepChain() {
    GraphBuilder b;
    const int x = b.conv(b.input({1, 32, 32, 16}), 16, kPointwise);
    return b.finish({b.conv(b.depthwise(x), 16, kPointwise)});
}

// A slow layer, a quick one that does not depend on it, and then one that reads the first's result. Each is one block,
// and the inputs are still needed at the end, so BLOCKDEP holds back none of them.
Model joinedBranches() {
    GraphBuilder b;
    const int x = b.input({1, 4, 4, 32});
    const int other = b.input({1, 1, 1, 32});
    const int slow = b.conv(x, 8, {.kernelHeight = 4, .kernelWidth = 4, .padding = Padding::Valid});
    const int quick = b.conv(other, 32, kPointwise);
    const int reader = b.conv(slow, 32, kPointwise);
    return b.finish({b.add(b.add(b.add(reader, quick), other), x)});
}

Model heavyLayers() {
    GraphBuilder b;
    int x = b.input({1, 24, 24, 16});
    for (int layer = 0; layer < 4; ++layer) {
        x = b.conv(x, 16);
    }
    return b.finish({x});
}

Model paddedAverage() {
    GraphBuilder b;
    return b.finish({b.pool(OpCode::AveragePool2D, b.input({1, 8, 8, 16}), {.kernelHeight = 4, .kernelWidth = 5})});
}

Model wideAverage() {
    return wholeAverage(2, 80);
}

Model tallAverage() {
    return wholeAverage(72, 12);
}

Model wideTanh() {
    return curve(OpCode::Tanh);
}

Model wideSigmoid() {
    return curve(OpCode::Logistic);
}

Model unequalSum() {
    return ofUnequalOperands(OpCode::Add);
}

Model unequalDifference() {
    return ofUnequalOperands(OpCode::Sub);
}

Model broadcast() {
    GraphBuilder b;
    const int x = b.input({1, 1, 8, 16});
    return b.finish({b.op(OpCode::Tile, {x, b.int32s({1, 8, 1, 1})}, b.like(x, {1, 8, 8, 16}))});
}

Model upsideDown() {
    GraphBuilder b;
    const int x = b.input({1, 12, 12, 16});
    return b.finish({b.op(OpCode::ReverseV2, {x, b.int32s({1})}, b.like(x))});
}

Model firstLayer() {
    GraphBuilder b;
    return b.finish(
        {b.conv(b.input({1, 32, 32, 1}), 32, {.kernelHeight = 4, .kernelWidth = 8, .padding = Padding::Valid})});
}

Model residualBlock() {
    GraphBuilder b;
    const int wide = b.conv(b.input({1, 48, 24, 2}), 32, kPointwise);
    return b.finish({b.conv(b.depthwise(b.add(wide, b.depthwise(wide))), 2, kPointwise)});
}

Model thinBottleneck() {
    GraphBuilder b;
    const int wide = b.conv(b.input({1, 48, 24, 2}), 20, kPointwise);
    return b.finish({b.conv(b.depthwise(wide), 2, kPointwise)});
}

Model channelSum() {
    GraphBuilder b;
    const int x = b.input({1, 2, 4, 32});
    const int sums = b.tensor({1, 2, 4}, TensorType::Int8, Quantization::perTensor(0.5F));
    return b.finish({b.op(OpCode::Sum, {x, b.int32s({3})}, sums)});
}

Model unsignedArgMax() {
    GraphBuilder b;
    const int x = b.input({1, 4, 4, 21}, TensorType::UInt8);
    return b.finish({b.op(OpCode::ArgMax, {x, b.int32s({3})}, b.tensor({1, 4, 4}, TensorType::Int32),
                          {{"output_type", TensorType::Int32}})});
}

Model softmax() {
    GraphBuilder b;
    return b.finish({b.softmax(b.input({8, 40}))});
}

Model unsignedResize() {
    GraphBuilder b;
    const int x = b.input({1, 5, 5, 8}, TensorType::UInt8);
    return b.finish(
        {b.op(OpCode::ResizeBilinear, {x, b.int32s({17, 17})}, b.like(x, {1, 17, 17, 8}), {{"align_corners", true}})});
}

Model matrixProduct() {
    GraphBuilder b;
    const int left = b.input({1, 8, 16});
    const int right = b.input({1, 16, 8});
    const int product = b.tensor({1, 8, 8}, TensorType::Int8, Quantization::perTensor(0.5F));
    return b.finish({b.op(OpCode::BatchMatMul, {left, right}, product)});
}

Model convolutionAndSum() {
    GraphBuilder b;
    const int x = b.input({1, 16, 16, 16});
    return b.finish({b.add(b.conv(x, 16), x)});
}

Model sparseLayer() {
    GraphBuilder b;
    const int y = b.conv(b.input({1, 16, 16, 64}), 32, {.kernelHeight = 2, .kernelWidth = 2});
    Bytes& data = weightsOfLastLayer(b);
    std::vector<uint8_t> weights(data.begin(), data.end());
    // Two of every four, and another two from one group to the next.
    for (size_t group = 0; group < weights.size() / 4; ++group) {
        weights[group * 4 + group % 4] = 0;
        weights[group * 4 + (group + 1 + group / 4 % 3) % 4] = 0;
    }
    data = Bytes(std::move(weights));
    return b.finish({y});
}

// With few distinct weights the transfers are short, and the decoder sets the pace.
Model denseLayer() {
    GraphBuilder b;
    const int y = b.conv(b.input({1, 1, 2, 128}), 128, kPointwise);
    Bytes& data = weightsOfLastLayer(b);
    std::vector<uint8_t> weights(data.begin(), data.end());
    for (uint8_t& weight : weights) {
        weight = (weight & 0xC0U) | 0x20U;
    }
    data = Bytes(std::move(weights));
    return b.finish({y});
}

Model resize() {
    GraphBuilder b;
    const int x = b.input({1, 6, 6, 8});
    return b.finish({b.op(OpCode::ResizeBilinear, {x, b.int32s({24, 24})}, b.like(x, {1, 24, 24, 8}),
                          {{"half_pixel_centers", true}})});
}

Model transposition() {
    GraphBuilder b;
    const int x = b.input({1, 12, 20, 24});
    return b.finish({b.op(OpCode::Transpose, {x, b.int32s({0, 3, 1, 2})}, b.like(x, {1, 24, 12, 20}))});
}

Model argMax() {
    GraphBuilder b;
    const int x = b.input({4, 40, 32});
    return b.finish({b.op(OpCode::ArgMax, {x, b.int32s({1})}, b.tensor({4, 32}, TensorType::Int32),
                          {{"output_type", TensorType::Int32}})});
}

Model gather() {
    GraphBuilder b;
    const int table = b.input({128, 16});
    const int indices = b.input({24}, TensorType::Int32);
    return b.finish({b.op(OpCode::Gather, {table, indices}, b.like(table, {24, 16}))});
}

Model selection() {
    GraphBuilder b;
    const Shape shape{1, 8, 8, 16};
    const int first = b.input(shape);
    const int second = b.input(shape);
    const int isGreater = b.op(OpCode::Greater, {first, second}, b.tensor(shape, TensorType::Bool));
    return b.finish({b.op(OpCode::SelectV2, {isGreater, second, first}, b.like(first))});
}

Model division() {
    GraphBuilder b;
    const int dividends = b.input({1, 8, 16}, TensorType::Int32);
    const int divisors = b.input({1, 8, 16}, TensorType::Int32);
    return b.finish({b.op(OpCode::Div, {dividends, divisors}, b.like(dividends))});
}

} // namespace carina::selftest::models
