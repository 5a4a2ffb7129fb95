#include "quantize/float_sample.h"
#include "model/builder.h"
#include "quantize/runner.h"

#include <Eigen/Cholesky>
#include <cmath>
#include <fmt/format.h>
#include <random>

namespace carina::quantize {
namespace {

constexpr int kSide = 32;
constexpr int kFeatures = 48;
constexpr std::array kClasses{"checks", "columns", "diagonals", "rows"};
constexpr int kClassCount = kClasses.size();

samples::Picture drawPattern(int kind, std::mt19937& random) {
    // The standard distributions differ between libraries.
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
    };
    const double frequency = between(0.7, 1.3);
    const double phase = between(0, 6);
    const double contrast = between(45, 80);
    const std::array colour{between(100, 155), between(100, 155), between(100, 155)};
    samples::Picture picture{kSide, kSide};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const auto wave = [&](int place) { return std::sin(frequency * place + phase); };
            const double pattern = std::array{wave(x) * wave(y), wave(x), wave(x + y), wave(y)}[kind];
            for (const double base : colour) {
                picture.pixels.push_back(static_cast<uint8_t>(base + contrast * pattern + between(-18, 18)));
            }
            picture.pixels.push_back(UINT8_MAX);
        }
    }
    return picture;
}

Reals inputOf(const samples::Picture& picture) {
    Reals input;
    for (size_t index = 0; index < picture.pixels.size(); ++index) {
        if (index % samples::Picture::kChannels < 3) {
            input.push_back(static_cast<float>(picture.pixels[index]) / 127.5F - 1);
        }
    }
    return input;
}

// By ridge regression, with a constant feature for the bias.
void fitLastLayer(model::Subgraph& graph, const model::Operator& layer, std::mt19937& random) {
    constexpr int kPictures = 400;
    constexpr float kRightLogit = 6;
    Eigen::MatrixXf features = Eigen::MatrixXf::Ones(kPictures, kFeatures + 1);
    Eigen::MatrixXf logits = Eigen::MatrixXf::Zero(kPictures, kClassCount);
    for (int row = 0; row < kPictures; ++row) {
        const Reals found =
            runAll(graph, {inputOf(drawPattern(row % kClassCount, random))})[layer.inputs[0]].elements<float>();
        std::ranges::copy(found, features.row(row).begin());
        logits(row, row % kClassCount) = kRightLogit;
    }
    Eigen::MatrixXf products = features.transpose() * features;
    products.diagonal().head(kFeatures).array() += products.diagonal().head(kFeatures).mean() / 300;
    const Eigen::MatrixXf fitted = products.llt().solve(features.transpose() * logits);
    const auto valuesOf = [](const Eigen::MatrixXf& matrix) {
        return Bytes::copyOf(matrix.data(), matrix.size() * sizeof(float));
    };
    graph.tensor(layer.inputs[1]).data = valuesOf(fitted.topRows(kFeatures));
    graph.tensor(layer.inputs[2]).data = valuesOf(fitted.bottomRows(1));
}

} // namespace

FloatSample floatSample() {
    constexpr int kPictures = 128;
    constexpr auto kRelu = model::Activation::Relu;
    model::GraphBuilder b;
    int x = b.named(b.input({1, kSide, kSide, 3}, model::TensorType::Float32), "picture");
    x = b.named(b.conv(x, 24, {.activation = kRelu}), "edges");
    x = b.named(b.depthwise(x, {.stride = 2, .activation = kRelu}), "pooled");
    x = b.named(b.conv(x, kFeatures, {.kernelHeight = 1, .kernelWidth = 1, .activation = kRelu}), "textures");
    x = b.named(b.mean(x, {1, 2}), "features");
    x = b.named(b.fullyConnected(x, kClassCount), "logits");
    FloatSample sample{b.finish({b.named(b.softmax(x), "scores")})};
    model::Subgraph& graph = sample.model.subgraph(0);
    std::mt19937 random;
    fitLastLayer(graph, graph.operators.rbegin()[1], random);
    for (int number = 0; number < kPictures; ++number) {
        sample.pictures.emplace_back(fmt::format("{}/{:03}.png", kClasses[number % kClassCount], number),
                                     drawPattern(number % kClassCount, random));
    }
    return sample;
}

} // namespace carina::quantize
