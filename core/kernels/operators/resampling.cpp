// Pooling and resizing. These work on stored values, and take the output to be quantized as the input is.

#include "kernels/operators/operators.h"
#include "kernels/operators/selection.h"
#include "kernels/operators/window.h"

#include <cmath>

namespace carina::kernels {
namespace {

void requireImages(const Call& call) {
    const Tensor& input = call.input();
    const Tensor& output = call.output();
    requireTypes(input.type == output.type);
    requireShapes(input.rank() == 4 && output.rank() == 4);
    requireShapes(input.shape[0] == output.shape[0] && input.shape[3] == output.shape[3]);
}

// The output, from `compute(channel, y, x)`, where `channel(y, x)` reads the input's plane for that batch and channel.
template <typename Number, typename Compute>
std::vector<Number> mapPixels(const Call& call, const std::vector<Number>& values, Compute compute) {
    const model::Shape& from = call.input().shape;
    const model::Shape& to = call.output().shape;
    const int64_t depth = from[3];
    const int64_t rowLength = from[2] * depth;
    std::vector<Number> result;
    result.reserve(static_cast<size_t>(call.output().elementCount()));
    for (int64_t batch = 0; batch < to[0]; ++batch) {
        for (int y = 0; y < to[1]; ++y) {
            for (int x = 0; x < to[2]; ++x) {
                for (int64_t c = 0; c < depth; ++c) {
                    const Number* plane = values.data() + batch * from[1] * rowLength + c;
                    const auto at = [&](int64_t row, int64_t column) {
                        return plane[row * rowLength + column * depth];
                    };
                    result.push_back(static_cast<Number>(compute(at, y, x)));
                }
            }
        }
    }
    return result;
}

// Ties go away from zero.
int64_t roundedQuotient(int64_t value, int64_t divisor) {
    return (value + (value > 0 ? divisor / 2 : -(divisor / 2))) / divisor;
}

// How a resize maps the output's height or width to the input's.
struct ResizeAxis {
    int64_t inputSize;
    int64_t outputSize;
    bool centres;
    int64_t corner; // 1 if the first and last pixels coincide.

    ResizeAxis(const Call& call, int axis)
        : inputSize(call.input().dimension(axis)), outputSize(call.output().dimension(axis)),
          centres(call.op.options.flag("half_pixel_centers")),
          corner(call.op.options.flag("align_corners") && outputSize > 1 ? 1 : 0) {
        const Integers size = call.integers(1);
        requireShapes(size.size() == 2 && size[static_cast<size_t>(axis - 1)] == outputSize);
    }

    [[nodiscard]] float step() const {
        return static_cast<float>(inputSize - corner) / static_cast<float>(outputSize - corner);
    }
};

// Two neighbours, and how far the output lies from the first.
template <typename Weight>
struct Between {
    int64_t low;
    int64_t high;
    Weight share;
};

constexpr int64_t kPixel = 1024; // In the fixed-point positions of the signed kernels.

Between<int64_t> fixedNeighbours(const ResizeAxis& axis, int output) {
    const int64_t step = roundedQuotient(kPixel * (axis.inputSize - axis.corner), axis.outputSize - axis.corner);
    const int64_t position = output * step + (axis.centres ? step / 2 - kPixel / 2 : 0);
    const int64_t low = std::clamp<int64_t>(position / kPixel, 0, axis.inputSize - 1);
    return {low, std::min((position + kPixel - 1) / kPixel, axis.inputSize - 1), position - low * kPixel};
}

Between<float> realNeighbours(const ResizeAxis& axis, int output) {
    const auto index = static_cast<float>(output);
    const float position = axis.centres ? (index + 0.5F) * axis.step() - 0.5F : index * axis.step();
    const auto inside = [&](float at) { return std::clamp<int64_t>(static_cast<int64_t>(at), 0, axis.inputSize - 1); };
    const int64_t low = inside(std::floor(position));
    return {low, inside(std::ceil(position)), position - static_cast<float>(low)};
}

template <typename Weight>
std::vector<Between<Weight>> neighboursAlong(const Call& call, int axis,
                                             Between<Weight> (*find)(const ResizeAxis&, int)) {
    const ResizeAxis resize(call, axis);
    std::vector<Between<Weight>> neighbours;
    for (int output = 0; output < resize.outputSize; ++output) {
        neighbours.push_back(find(resize, output));
    }
    return neighbours;
}

// Interpolates with weights that sum to `one` along each axis. In float, the order of the terms shows in the result.
template <typename Number, typename Weight, typename Finish>
void interpolateAll(Call& call, const std::vector<Number>& values, Between<Weight> (*find)(const ResizeAxis&, int),
                    Weight one, Finish finish) {
    const std::vector<Between<Weight>> rows = neighboursAlong(call, 1, find);
    const std::vector<Between<Weight>> columns = neighboursAlong(call, 2, find);
    call.put(mapPixels(call, values, [&](const auto& at, int y, int x) {
        const auto [top, bottom, down] = rows[static_cast<size_t>(y)];
        const auto [left, right, across] = columns[static_cast<size_t>(x)];
        const auto value = [&](int64_t row, int64_t column) { return static_cast<Weight>(at(row, column)); };
        return finish(value(top, left) * (one - down) * (one - across) + value(bottom, left) * down * (one - across) +
                      value(top, right) * (one - down) * across + value(bottom, right) * down * across);
    }));
}

} // namespace

void pool(Call& call) {
    requireImages(call);
    const model::Options& options = call.op.options;
    const model::Shape& shape = call.input().shape;
    const WindowAxis rows(options.padding(), shape[1], options.int32("filter_height"), options.int32("stride_h"));
    const WindowAxis columns(options.padding(), shape[2], options.int32("filter_width"), options.int32("stride_w"));
    requireShapes(rows.outputSize == call.output().shape[1] && columns.outputSize == call.output().shape[2]);
    const bool averages = call.op.code == OpCode::AveragePool2D;
    const auto covered = [](const WindowAxis& axis, int output) {
        return std::pair(std::max<int64_t>(axis.position(output, 0), 0),
                         std::min(axis.position(output, axis.taps), axis.inputSize));
    };
    // `finish` takes the window's sum, its size and its largest value.
    const auto pooled = [&]<typename Number>(const std::vector<Number>& values, auto finish) {
        return mapPixels(call, values, [&](const auto& at, int y, int x) {
            const auto [top, bottom] = covered(rows, y);
            const auto [left, right] = covered(columns, x);
            Number sum = 0;
            Number largest = std::numeric_limits<Number>::lowest();
            for (int64_t row = top; row < bottom; ++row) {
                for (int64_t column = left; column < right; ++column) {
                    sum += at(row, column);
                    largest = std::max(largest, at(row, column));
                }
            }
            return finish(sum, (bottom - top) * (right - left), largest);
        });
    };
    if (call.input().type == TensorType::Float32) {
        call.putActivated(pooled(call.reals(), [&](float sum, int64_t count, float largest) {
            return averages ? sum / static_cast<float>(count) : largest;
        }));
        return;
    }
    requireTypes(holdsIntegers(call.input().type) && model::elementBytes(call.input().type) <= 2);
    const IntegerRange range = call.outputRange();
    call.put(pooled(call.integers(), [&](int64_t sum, int64_t count, int64_t largest) {
        return clampTo(averages ? roundedQuotient(sum, count) : largest, range);
    }));
}

void resizeBilinear(Call& call) {
    requireImages(call);
    const TensorType type = call.input().type;
    if (type == TensorType::Float32) {
        interpolateAll(call, call.reals(), realNeighbours, 1.0F, [](float sum) { return sum; });
    } else if (type == TensorType::UInt8) {
        interpolateAll(call, call.integers(), realNeighbours, 1.0F, [](float sum) { return sum + 0.5F; });
    } else {
        requireTypes(type == TensorType::Int8 || type == TensorType::Int16);
        interpolateAll(call, call.integers(), fixedNeighbours, kPixel,
                       [](int64_t sum) { return roundedQuotient(sum, kPixel * kPixel); });
    }
}

void resizeNearest(Call& call) {
    requireImages(call);
    const bool rounds = call.op.options.flag("align_corners");
    Selection selection(call.input().shape);
    for (const int axis : {1, 2}) {
        const ResizeAxis resize(call, axis);
        selection.pick(static_cast<size_t>(axis), resize.outputSize, [&](int64_t output) {
            const float position = (static_cast<float>(output) + (resize.centres ? 0.5F : 0.0F)) * resize.step();
            return std::min(static_cast<int64_t>(rounds ? std::round(position) : position), resize.inputSize - 1);
        });
    }
    call.put(selection.apply(call.data()));
}

} // namespace carina::kernels
