#include "kernels/tosa/kernels.h"

#include <bit>
#include <functional>

namespace carina::kernels::tosa {
namespace {

using model::Tosa;
using Centred = std::vector<int32_t>;

// An operand less its zero point.
Centred centred(const Call& call, size_t position, size_t zeroPoint) {
    requireTypes(model::elementBits(call.input(position).type) <= 16);
    const Integers values = call.integers(position);
    Centred result(values.size());
    std::ranges::transform(values, result.begin(), [zero = call.scalar(zeroPoint)](int64_t value) {
        return static_cast<int32_t>(value - zero);
    });
    return result;
}

int64_t dot(const int32_t* a, const int32_t* b, int64_t count) {
    int64_t sum = 0;
    for (int64_t i = 0; i < count; ++i) {
        sum += int64_t{a[i]} * b[i];
    }
    return sum;
}

// The sums as they start.
Integers biased(const Call& call) {
    const Integers bias = call.integers(2);
    Integers sums(static_cast<size_t>(call.output().elementCount()));
    for (size_t i = 0; i < sums.size(); ++i) {
        sums[i] = bias[i % bias.size()];
    }
    return sums;
}

// One tap of the kernel on one pixel of the input. Both count in row-major order.
struct Touch {
    int64_t pixel = 0;
    int64_t tap = 0;
};

// Calls `visit` with each pixel of the output and the pixels under its window, along any number of axes.
void forEachWindow(const Call& call, std::span<const int64_t> kernel,
                   const std::function<void(int64_t pixel, const std::vector<Touch>&)>& visit) {
    const model::Shape& from = call.shape();
    const model::Shape& to = call.output().shape;
    const model::Options& options = call.op.options;
    const auto strides = options.integers("stride");
    const auto pads = options.integers("pad");
    const auto dilations = options.integers("dilation");
    int64_t next = 0;
    const std::function<void(size_t, const std::vector<Touch>&)> walk = [&](size_t axis, const auto& outer) {
        if (axis == kernel.size()) {
            visit(next++, outer);
            return;
        }
        const int64_t dilation = dilations.empty() ? 1 : dilations[axis];
        std::vector<Touch> touches;
        for (int64_t position = 0; position < to[axis + 1]; ++position) {
            const int64_t start = position * strides[axis] - pads[2 * axis];
            touches.clear();
            for (const Touch& touch : outer) {
                for (int64_t tap = start < 0 ? (dilation - 1 - start) / dilation : 0;
                     tap < kernel[axis] && start + tap * dilation < from[axis + 1]; ++tap) {
                    touches.push_back(
                        {touch.pixel * from[axis + 1] + start + tap * dilation, touch.tap * kernel[axis] + tap});
                }
            }
            walk(axis + 1, touches);
        }
    };
    for (int64_t batch = 0; batch < from[0]; ++batch) {
        walk(0, {{batch, 0}});
    }
}

} // namespace

void convolution(Call& call) {
    const bool isDepthwise = model::tosaOf(call.op.code) == Tosa::DepthwiseConv2D;
    const model::Shape& filter = call.shape(1);
    const Integers kernel(filter.begin() + (isDepthwise ? 0 : 1), filter.end() - (isDepthwise ? 2 : 1));
    const Centred input = centred(call, 0, 3);
    const Centred weights = centred(call, 1, 4);
    const int64_t inputs = call.shape().back();
    const int64_t outputs = call.output().shape.back();
    const int64_t perOutput = std::ssize(weights) / outputs;
    const int64_t multiplier = outputs / inputs;
    Integers sums = biased(call);
    forEachWindow(call, kernel, [&](int64_t pixel, const std::vector<Touch>& touches) {
        int64_t* sum = &sums[pixel * outputs];
        for (const auto& [source, tap] : touches) {
            const int32_t* values = &input[source * inputs];
            for (int64_t c = 0; c < outputs; ++c) {
                sum[c] += isDepthwise
                              ? int64_t{values[multiplier == 1 ? c : c / multiplier]} * weights[tap * outputs + c]
                              : dot(values, &weights[c * perOutput + tap * inputs], inputs);
            }
        }
    });
    putChecked(call, sums);
}

void transposedConvolution(Call& call) {
    const model::Shape& from = call.shape();
    const model::Shape& to = call.output().shape;
    const model::Shape& filter = call.shape(1);
    const auto strides = call.op.options.integers("stride");
    const auto pads = call.op.options.integers("out_pad");
    const Centred input = centred(call, 0, 3);
    const Centred weights = centred(call, 1, 4);
    const int64_t taps = product(filter, 1, 3);
    Integers sums = biased(call);
    for (int64_t pixel = 0; pixel < product(from, 0, 3); ++pixel) {
        for (int64_t tap = 0; tap < taps; ++tap) {
            const int64_t y = pixel / from[2] % from[1] * strides[0] + pads[0] + tap / filter[2];
            const int64_t x = pixel % from[2] * strides[1] + pads[2] + tap % filter[2];
            if (y < 0 || y >= to[1] || x < 0 || x >= to[2]) {
                continue;
            }
            int64_t* sum = &sums[((pixel / from[2] / from[1] * to[1] + y) * to[2] + x) * to[3]];
            for (int64_t c = 0; c < to[3]; ++c) {
                sum[c] += dot(&input[pixel * from[3]], &weights[(c * taps + tap) * from[3]], from[3]);
            }
        }
    }
    putChecked(call, sums);
}

void pooling(Call& call) {
    const bool averages = model::tosaOf(call.op.code) == Tosa::AvgPool2D;
    requireTypes(model::elementBits(call.input().type) <= 16);
    const Integers input = call.integers();
    const int64_t before = averages ? call.scalar(1) : 0;
    const int64_t after = averages ? call.scalar(2) : 0;
    const int64_t depth = call.shape().back();
    const IntegerRange range = model::integerRange(call.output().type);
    Integers results;
    forEachWindow(call, call.op.options.integers("kernel"), [&](int64_t /*pixel*/, const std::vector<Touch>& touches) {
        const int64_t count = std::ssize(touches);
        const auto bits = static_cast<int>(std::bit_width(static_cast<uint64_t>(count - 1)));
        requireModestSize(count > 0 && count <= UINT16_MAX + 1);
        const int64_t reciprocal = (((int64_t{1} << 30) + 1) << bits) / count;
        for (int64_t c = 0; c < depth; ++c) {
            int64_t result = averages ? 0 : range.min;
            for (const Touch& touch : touches) {
                const int64_t value = input[touch.pixel * depth + c];
                result = averages ? result + value - before : std::max(result, value);
            }
            results.push_back(averages ? clampTo(scaled(result, reciprocal, 30 + bits) + after, range) : result);
        }
    });
    call.put(results);
}

void matrixProduct(Call& call) {
    const Centred left = centred(call, 0, 2);
    const Centred right = centred(call, 1, 3);
    const int64_t rows = call.shape()[1];
    const int64_t depth = call.shape()[2];
    const int64_t columns = call.shape(1)[2];
    Integers sums(static_cast<size_t>(call.output().elementCount()));
    for (int64_t row = 0; row < call.shape()[0] * rows; ++row) {
        for (int64_t k = 0; k < depth; ++k) {
            const int64_t factor = left[row * depth + k];
            const int32_t* others = &right[(row / rows * depth + k) * columns];
            for (int64_t column = 0; column < columns; ++column) {
                sums[row * columns + column] += factor * others[column];
            }
        }
    }
    putChecked(call, sums);
}

void resize(Call& call) {
    const model::Shape& from = call.shape();
    const model::Shape& to = call.output().shape;
    const Integers scale = call.indices(1, 4);
    const Integers offset = call.indices(2, 2);
    requireOptions(call.input(1).isConstant() && call.input(2).isConstant() && call.input(3).isConstant());
    requireTypes(model::elementBits(call.input().type) <= 16);
    const bool blends = static_cast<model::TosaResize>(call.op.options.integer("mode")) == model::TosaResize::Bilinear;
    // The two neighbours of a position, each with its weight.
    const auto neighbours = [&](size_t axis, int64_t position) {
        const int64_t unit = scale[2 * axis];
        const int64_t shifted = position * scale[2 * axis + 1] + offset[axis] + unit;
        const int64_t rest = shifted % unit;
        const int64_t upperWeight = blends ? rest : int64_t{2 * rest >= unit};
        const auto inside = [&](int64_t index) { return std::clamp<int64_t>(index, 0, from[axis + 1] - 1); };
        return std::array{std::pair(inside(shifted / unit - 1), (blends ? unit : 1) - upperWeight),
                          std::pair(inside(shifted / unit), upperWeight)};
    };
    const Integers input = call.integers();
    Integers sums(static_cast<size_t>(call.output().elementCount()));
    for (int64_t pixel = 0; pixel < product(to, 0, 3); ++pixel) {
        for (const auto& [y, down] : neighbours(0, pixel / to[2] % to[1])) {
            for (const auto& [x, across] : neighbours(1, pixel % to[2])) {
                const int64_t source = (pixel / to[2] / to[1] * from[1] + y) * from[2] + x;
                for (int64_t c = 0; c < to[3]; ++c) {
                    sums[pixel * to[3] + c] += input[source * to[3] + c] * down * across;
                }
            }
        }
    }
    putChecked(call, sums);
}

} // namespace carina::kernels::tosa
