#include "model/sample.h"

#include "model/builder.h"

namespace carina::model {
namespace {

// Names the last operator's output and constants, as a converter would.
int nameLayer(GraphBuilder& b, int output, const std::string& name) {
    const Operator& op = b.subgraph().operators.back();
    if (op.inputs.size() == 3) {
        b.named(op.inputs[1], name + "/weights");
        b.named(op.inputs[2], name + "/bias");
    } else if (b.at(op.inputs.back()).isConstant()) {
        b.named(op.inputs.back(), name + "/axes");
    }
    return b.named(output, name);
}

// MobileNetV2's block: widen, filter each channel, narrow, and add the input where the shapes allow.
int invertedResidual(GraphBuilder& b, int input, int channels, int stride, const std::string& scope) {
    constexpr int kExpansion = 4;
    const WindowSpec pointwise{.kernelHeight = 1, .kernelWidth = 1};
    const WindowSpec widening{.kernelHeight = 1, .kernelWidth = 1, .activation = Activation::Relu6};
    int x = nameLayer(b, b.conv(input, b.at(input).dimension(-1) * kExpansion, widening), scope + "/expand");
    x = nameLayer(b, b.depthwise(x, {.stride = stride, .activation = Activation::Relu6}), scope + "/depthwise");
    x = nameLayer(b, b.conv(x, channels, pointwise), scope + "/project");
    return b.at(x).shape == b.at(input).shape ? nameLayer(b, b.add(input, x), scope + "/add") : x;
}

// A grid of pixels that GATHER_ND picks. That operator stays on the CPU, and both TFLite and TFLite Micro have it.
int probe(GraphBuilder& b, int input) {
    constexpr int kSide = 4;
    const int step = b.at(input).dimension(1) / kSide;
    std::vector<std::int64_t> places;
    for (int cell = 0; cell < kSide * kSide; ++cell) {
        places.insert(places.end(), {0, cell / kSide * step + step / 2, cell % kSide * step + step / 2});
    }
    const int indices = b.named(b.integers({1, kSide, kSide, 3}, TensorType::Int32, places), "head/probe/indices");
    const int output = b.like(input, {1, kSide, kSide, b.at(input).dimension(-1)});
    return b.named(b.op(OpCode::GatherNd, {input, indices}, output), "head/probe");
}

} // namespace

Model sampleModel() {
    GraphBuilder b;
    const int image = b.named(b.input({1, 64, 64, 3}), "image");
    int x = nameLayer(b, b.conv(image, 16, {.stride = 2, .activation = Activation::Relu6}), "stem");
    x = invertedResidual(b, x, 16, 1, "block1");
    x = invertedResidual(b, x, 32, 2, "block2");
    x = invertedResidual(b, x, 32, 1, "block3");
    x = probe(b, x);
    x = nameLayer(b, b.mean(x, {1, 2}), "head/pool");
    x = nameLayer(b, b.fullyConnected(x, 10), "head/logits");
    const int scores = nameLayer(b, b.softmax(x), "scores");

    Model model = b.finish({scores});
    model.description = "Carina's sample, with untrained weights";
    model.signatures.push_back(
        {.key = "serving_default", .inputs = {{"image", image}}, .outputs = {{"scores", scores}}});
    return model;
}

} // namespace carina::model
