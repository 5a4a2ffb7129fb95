// Integer convolutions and matrix products.

#include "base/parallel.h"
#include "kernels/operators/operators.h"
#include "kernels/operators/patches.h"
#include "kernels/scaling.h"

#include <functional>

namespace carina::kernels {
namespace {

// Stored values less their zero point.
using Steps = std::vector<int16_t>;

Steps toSteps(const Bytes& data, const Tensor& tensor) {
    const int32_t zeroPoint = zeroPointOf(tensor);
    if (tensor.type == TensorType::Int16) {
        requireTypes(zeroPoint == 0);
        return data.elements<int16_t>();
    }
    requireTypes(tensor.type == TensorType::Int8 || tensor.type == TensorType::UInt8 ||
                 tensor.type == TensorType::Int4);
    requireTypes(zeroPoint == clampTo(zeroPoint, model::integerRange(tensor.type)));
    // Flipping the top bit of a signed byte adds 128 to it.
    const int flip = tensor.type == TensorType::UInt8 ? 0 : 128;
    Steps steps(data.size());
    std::ranges::transform(data.span(), steps.begin(),
                           [=](uint8_t byte) { return static_cast<int16_t>((byte ^ flip) - flip - zeroPoint); });
    return steps;
}

Steps stepsOf(const Call& call, size_t position) {
    return toSteps(call.data(position), call.input(position));
}

// From the sums of a layer to its outputs.
class OutputStage {
public:
    OutputStage(const Call& call, size_t inputPosition, size_t biasPosition, int channels)
        : range_(call.outputRange()), zeroPoint_(zeroPointOf(call.output())) {
        const Tensor& weights = call.input(1);
        const size_t scales = weights.quantization.scale.size();
        requireTypes(isFixedPointOrZero(call.input(inputPosition)) && isFixedPoint(call.output()));
        requireTypes((scales == 1 || scales == static_cast<size_t>(channels)) && !weights.quantization.details);
        requireShapes(call.output().dimension(-1) == channels);
        scaling_ = layerScaling(call.subgraph, call.op);
        bias_ = call.has(biasPosition) ? call.integers(biasPosition) : Integers(static_cast<size_t>(channels));
        requireShapes(bias_.size() == static_cast<size_t>(channels));
        // A product of two 8-bit operands has 17 bits, and one of a 16-bit and an 8-bit operand 24.
        const bool wideInput = call.input(inputPosition).type == TensorType::Int16;
        safeTerms_ = weights.type == TensorType::Int16 ? 1 : wideInput ? 128 : 16384;
    }

    [[nodiscard]] int64_t dot(const int16_t* a, const int16_t* b, int64_t count) const {
        int64_t total = 0;
        for (int64_t start = 0; start < count; start += safeTerms_) {
            const int64_t end = std::min(start + safeTerms_, count);
            int32_t part = 0;
            for (int64_t i = start; i < end; ++i) {
                part += a[i] * b[i];
            }
            total += part;
        }
        return total;
    }

    [[nodiscard]] int64_t finish(int64_t sum, int64_t channel) const {
        const auto index = static_cast<size_t>(channel);
        const auto biased = static_cast<int64_t>(static_cast<uint64_t>(sum) + static_cast<uint64_t>(bias_[index]));
        const Multiplier multiplier = scaling_.multipliers[index];
        const int64_t scaled =
            scaling_.wide ? rescaleWide(biased, multiplier) : rescale(static_cast<int32_t>(biased), multiplier);
        return clampTo(scaled + zeroPoint_, range_);
    }

private:
    IntegerRange range_;
    int32_t zeroPoint_;
    LayerScaling scaling_;
    Integers bias_;
    int64_t safeTerms_ = 1; // How many products can be summed in 32 bits.
};

// Has `fill` compute the output, one row of `rowLength` elements at a time.
void computeRows(Call& call, int64_t rowLength, const std::function<void(int64_t row, int64_t* outputs)>& fill) {
    constexpr int64_t kElementsPerTask = 8192;
    const int64_t rows = call.output().elementCount() / rowLength;
    const int64_t rowsPerTask = kElementsPerTask / rowLength + 1;
    Integers outputs(static_cast<size_t>(rows * rowLength));
    parallelFor(static_cast<size_t>((rows + rowsPerTask - 1) / rowsPerTask), [&](size_t task) {
        const int64_t first = static_cast<int64_t>(task) * rowsPerTask;
        for (int64_t row = first; row < std::min(first + rowsPerTask, rows); ++row) {
            fill(row, outputs.data() + row * rowLength);
        }
    });
    call.put(outputs);
}

} // namespace

void convolution(Call& call) {
    const size_t inputPosition = dataPosition(call.op);
    const Patches patches(call, stepsOf(call, inputPosition));
    const int channels = call.input(1).shape[0];
    const int64_t depth = call.input(1).shape[3];
    const int64_t groups = call.input(inputPosition).shape[3] / depth;
    requireShapes(groups * depth == call.input(inputPosition).shape[3] && channels % groups == 0);
    const OutputStage stage(call, inputPosition, biasPosition(call.op), channels);
    const Steps weights = stepsOf(call, 1);
    const int64_t length = patches.tapCount() * depth;
    const int64_t groupChannels = channels / groups;
    const int64_t width = call.output().shape[2];
    computeRows(call, width * channels, [&](int64_t row, int64_t* outputs) {
        Steps patch(static_cast<size_t>(length));
        for (int64_t x = 0; x < width; ++x) {
            for (int64_t group = 0; group < groups; ++group) {
                patches.gather(row, x, group * depth, depth, patch.data());
                for (int64_t channel = group * groupChannels; channel < (group + 1) * groupChannels; ++channel) {
                    *outputs++ =
                        stage.finish(stage.dot(patch.data(), weights.data() + channel * length, length), channel);
                }
            }
        }
    });
}

void depthwiseConvolution(Call& call) {
    const Patches patches(call, stepsOf(call, 0));
    const int channels = call.input(1).shape[3];
    const int multiplier = channels / call.input(0).shape[3];
    requireShapes(call.input(1).shape[0] == 1 && multiplier * call.input(0).shape[3] == channels);
    const OutputStage stage(call, 0, 2, channels);
    const Steps weights = stepsOf(call, 1);
    const int64_t width = call.output().shape[2];
    computeRows(call, width * channels, [&](int64_t row, int64_t* outputs) {
        Steps repeated(static_cast<size_t>(channels));
        for (int64_t x = 0; x < width; ++x, outputs += channels) {
            for (int64_t tap = 0; tap < patches.tapCount(); ++tap) {
                const int16_t* pixel = patches.pixel(row, x, tap);
                if (pixel == nullptr) {
                    continue;
                }
                if (multiplier > 1) {
                    for (int channel = 0; channel < channels; ++channel) {
                        repeated[static_cast<size_t>(channel)] = pixel[channel / multiplier];
                    }
                    pixel = repeated.data();
                }
                const int16_t* filter = weights.data() + tap * channels;
                for (int channel = 0; channel < channels; ++channel) {
                    outputs[channel] += pixel[channel] * filter[channel];
                }
            }
            for (int channel = 0; channel < channels; ++channel) {
                outputs[channel] = stage.finish(outputs[channel], channel);
            }
        }
    });
}

void fullyConnected(Call& call) {
    requireOptions(call.op.options.integer("weights_format") == 0);
    requireShapes(call.input(1).rank() == 2);
    const int units = call.input(1).shape[0];
    const int64_t depth = call.input(1).shape[1];
    const OutputStage stage(call, 0, 2, units);
    requireShapes(call.output().elementCount() / units * depth == call.input(0).elementCount());
    const Steps inputs = stepsOf(call, 0);
    const Steps weights = stepsOf(call, 1);
    computeRows(call, units, [&](int64_t row, int64_t* outputs) {
        for (int unit = 0; unit < units; ++unit) {
            outputs[unit] =
                stage.finish(stage.dot(inputs.data() + row * depth, weights.data() + unit * depth, depth), unit);
        }
    });
}

void batchMatMul(Call& call) {
    const auto [rows, depth, columns] = productSizes(call);
    // With a scale for each column, it computes as FULLY_CONNECTED does.
    const Tensor& second = call.input(1);
    requireTypes(!second.quantization.isPerChannel() ||
                 second.quantization.axis == second.rank() - (call.op.options.flag("adj_y") ? 2 : 1));
    const OutputStage stage(call, 0, 2, columns);
    const Steps left = toSteps(matricesOf(call, 0), call.input(0));
    const Steps right = toSteps(matricesOf(call, 1), second);
    computeRows(call, columns, [&](int64_t row, int64_t* outputs) {
        const int16_t* matrix = right.data() + row / rows * columns * depth;
        for (int column = 0; column < columns; ++column) {
            outputs[column] =
                stage.finish(stage.dot(left.data() + row * depth, matrix + column * depth, depth), column);
        }
    });
}

} // namespace carina::kernels
