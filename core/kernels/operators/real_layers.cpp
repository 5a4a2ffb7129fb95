// Convolutions and matrix products of floats. The order of the sums is Eigen's, so the last bits differ from TFLite's.

#include "kernels/operators/operators.h"
#include "kernels/operators/patches.h"

#include <Eigen/Core>

namespace carina::kernels {
namespace {

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Rows = Eigen::Map<Matrix, 0, Eigen::OuterStride<>>;

Rows rowsOf(float* values, int64_t count, int64_t length, int64_t stride = 0) {
    return {values, count, length, Eigen::OuterStride<>(stride > 0 ? stride : length)};
}

void multiply(Rows result, const Rows& left, const Rows& right) {
    result.noalias() = left * right.transpose();
}

void finish(Call& call, Reals sums) {
    const int64_t channels = call.output().dimension(-1);
    if (call.has(biasPosition(call.op))) {
        Reals bias = call.reals(biasPosition(call.op));
        requireShapes(std::ssize(bias) == channels);
        rowsOf(sums.data(), std::ssize(sums) / channels, channels).rowwise() += rowsOf(bias.data(), 1, channels).row(0);
    }
    call.putActivated(std::move(sums));
}

void convolve(Call& call) {
    constexpr int64_t kPatchValuesAtOnce = 1 << 16;
    const Patches patches(call, call.reals(dataPosition(call.op)));
    const int64_t channels = call.input(1).shape[0];
    const int64_t depth = call.input(1).shape[3];
    const int64_t inputDepth = call.input(dataPosition(call.op)).shape[3];
    const int64_t groups = inputDepth / depth;
    requireShapes(groups * depth == inputDepth && channels % groups == 0 && call.output().shape[3] == channels);
    const int64_t length = patches.tapCount() * depth;
    const int64_t width = call.output().shape[2];
    const int64_t pixels = call.output().elementCount() / channels;
    const int64_t together = std::min(pixels, kPatchValuesAtOnce / length + 1);
    const int64_t groupChannels = channels / groups;
    Reals weights = call.reals(1);
    Reals sums(pixels * channels);
    Reals gathered(together * length);
    for (int64_t first = 0; first < pixels; first += together) {
        const int64_t count = std::min(together, pixels - first);
        for (int64_t group = 0; group < groups; ++group) {
            for (int64_t pixel = first; pixel < first + count; ++pixel) {
                patches.gather(pixel / width, pixel % width, group * depth, depth, &gathered[(pixel - first) * length]);
            }
            multiply(rowsOf(&sums[first * channels + group * groupChannels], count, groupChannels, channels),
                     rowsOf(gathered.data(), count, length),
                     rowsOf(&weights[group * groupChannels * length], groupChannels, length));
        }
    }
    finish(call, std::move(sums));
}

void filterByChannel(Call& call) {
    const Patches patches(call, call.reals(0));
    const int64_t channels = call.input(1).shape[3];
    const int64_t depth = call.input(0).shape[3];
    const int64_t multiplier = channels / depth;
    requireShapes(call.input(1).shape[0] == 1 && multiplier * depth == channels && call.output().shape[3] == channels);
    const Reals weights = call.reals(1);
    const int64_t width = call.output().shape[2];
    Reals sums(call.output().elementCount());
    for (int64_t pixel = 0; pixel < std::ssize(sums) / channels; ++pixel) {
        Eigen::Map<Eigen::ArrayXf> sum(&sums[pixel * channels], channels);
        for (int64_t tap = 0; tap < patches.tapCount(); ++tap) {
            const float* input = patches.pixel(pixel / width, pixel % width, tap);
            const Eigen::Map<const Eigen::ArrayXf> filter(&weights[tap * channels], channels);
            if (input != nullptr && multiplier == 1) {
                sum += filter * Eigen::Map<const Eigen::ArrayXf>(input, channels);
            } else if (input != nullptr) {
                for (int64_t channel = 0; channel < channels; ++channel) {
                    sum[channel] += filter[channel] * input[channel / multiplier];
                }
            }
        }
    }
    finish(call, std::move(sums));
}

void connectFully(Call& call) {
    requireOptions(call.op.options.integer("weights_format") == 0);
    requireShapes(call.input(1).rank() == 2 && call.input(1).shape[0] == call.output().dimension(-1));
    const int64_t units = call.input(1).shape[0];
    const int64_t depth = call.input(1).shape[1];
    const int64_t rows = call.output().elementCount() / units;
    requireShapes(rows * depth == call.input(0).elementCount());
    Reals inputs = call.reals(0);
    Reals weights = call.reals(1);
    Reals sums(rows * units);
    multiply(rowsOf(sums.data(), rows, units), rowsOf(inputs.data(), rows, depth),
             rowsOf(weights.data(), units, depth));
    finish(call, std::move(sums));
}

void multiplyBatches(Call& call) {
    requireTypes(call.input(0).type == TensorType::Float32 && call.input(1).type == TensorType::Float32);
    const auto [rows, depth, columns] = productSizes(call);
    Reals left = matricesOf(call, 0).elements<float>();
    Reals right = matricesOf(call, 1).elements<float>();
    Reals sums(call.output().elementCount());
    for (int64_t batch = 0; batch < std::ssize(sums) / rows / columns; ++batch) {
        multiply(rowsOf(&sums[batch * rows * columns], rows, columns), rowsOf(&left[batch * rows * depth], rows, depth),
                 rowsOf(&right[batch * columns * depth], columns, depth));
    }
    call.put(sums);
}

} // namespace

void realLayer(Call& call) {
    switch (call.op.code) {
    case OpCode::DepthwiseConv2D: filterByChannel(call); break;
    case OpCode::FullyConnected: connectFully(call); break;
    case OpCode::BatchMatMul: multiplyBatches(call); break;
    default: convolve(call); break;
    }
}

Reals layerInputs(const model::Subgraph& subgraph, const model::Operator& op, Reals input, int64_t first,
                  int64_t step) {
    const Call call(subgraph, op, {});
    const int64_t pixels = call.output().elementCount() / call.output().dimension(-1);
    Reals rows;
    if (op.code == OpCode::FullyConnected) {
        const int64_t length = std::ssize(input) / pixels;
        for (int64_t pixel = first; pixel < pixels; pixel += step) {
            rows.insert(rows.end(), input.begin() + pixel * length, input.begin() + (pixel + 1) * length);
        }
        return rows;
    }
    const Patches patches(call, std::move(input));
    const int64_t depth = call.input(dataPosition(op)).shape[3];
    const int64_t width = call.output().shape[2];
    for (int64_t pixel = first; pixel < pixels; pixel += step) {
        rows.resize(rows.size() + patches.tapCount() * depth);
        patches.gather(pixel / width, pixel % width, 0, depth, &rows[rows.size() - patches.tapCount() * depth]);
    }
    return rows;
}

} // namespace carina::kernels
