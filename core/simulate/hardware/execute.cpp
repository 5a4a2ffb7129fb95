// The arithmetic of the NPU's operations. Each takes the same path: read the IFM and take off its zero point, upscale,
// pad with zeros, compute, scale, and go through the output stage. Only computing differs, and it is done by rows.

#include "simulate/hardware/execute.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "base/parallel.h"
#include "simulate/hardware/output_stage.h"
#include "simulate/hardware/products.h"

#include <bit>
#include <numeric>

namespace carina::simulate {
namespace {

using npu::OpKind;

// Gives the scaled values of OFM row `y`.
using RowFunction = std::function<void(int y, std::span<int64_t> row)>;

int32_t zeroPointOf(const npu::Operand& operand) {
    return bytesOf(operand.type) == 4 ? 0 : operand.zeroPoint;
}

// The IFM as the windows see it: upscaled and padded, and each value put through `convert` without its zero point.
template <typename Value>
class Canvas {
public:
    template <typename Convert>
    Canvas(const npu::Operation& operation, const Volume& ifm, Convert convert)
        : kernel_(operation.arithmetic.kernel), depth_(ifm.shape.depth),
          height_((operation.ofmShape.height - 1) * kernel_.strideY + kernel_.dilatedHeight()),
          width_((operation.ofmShape.width - 1) * kernel_.strideX + kernel_.dilatedWidth()) {
        const npu::Padding& padding = operation.padding;
        const npu::Upscale upscale = operation.arithmetic.upscale;
        const int halving = upscale == npu::Upscale::None ? 0 : 1;
        const int step = upscale == npu::Upscale::Zeros ? 2 : 1;
        const int32_t zeroPoint = zeroPointOf(operation.arithmetic.ifm);
        values_.resize(checkedElements({height_, width_, depth_}));
        for (int y = 0; y < height_ - padding.top - padding.bottom; y += step) {
            for (int x = 0; x < width_ - padding.left - padding.right; x += step) {
                const int32_t* pixel = ifm.pixel(y >> halving, x >> halving);
                std::transform(pixel, pixel + depth_, &values_[offsetOf(y + padding.top, x + padding.left)],
                               [&](int32_t stored) { return static_cast<Value>(convert(stored - zeroPoint)); });
            }
        }
    }

    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int width() const { return width_; }
    // The channels under a tap of the window of OFM pixel (y, x).
    [[nodiscard]] const Value* tap(int y, int x, int row, int column) const {
        return &values_[offsetOf(y * kernel_.strideY + row * kernel_.dilationY,
                                 x * kernel_.strideX + column * kernel_.dilationX)];
    }

private:
    [[nodiscard]] size_t offsetOf(int64_t y, int64_t x) const { return static_cast<size_t>((y * width_ + x) * depth_); }

    npu::Kernel kernel_;
    int depth_;
    int height_;
    int width_;
    std::vector<Value> values_;
};

// From an accumulator to a scaled value.
class Scaler {
public:
    Scaler(const npu::Operation& operation, const Parameters* parameters)
        : spareBits_(operation.arithmetic.accumulator == npu::Accumulator::Int40 ? 24 : 32) {
        const npu::Arithmetic& arithmetic = operation.arithmetic;
        const bool hasRecords = parameters != nullptr && !parameters->records.empty();
        for (size_t channel = 0; channel < static_cast<size_t>(operation.ofmShape.depth); ++channel) {
            const ScaleRecord record = hasRecords ? parameters->records[channel] : ScaleRecord();
            channels_.push_back({record.bias, {arithmetic.ofmScale.value_or(record.scale), arithmetic.rounding}});
        }
    }

    // What overflow does on silicon is unknown. Here it wraps, so that it shows.
    [[nodiscard]] int64_t operator()(int64_t sum, size_t channel) const {
        return channels_[channel].rescale((sum << spareBits_ >> spareBits_) + channels_[channel].bias);
    }

private:
    struct Channel {
        int64_t bias;
        Rescale rescale;
    };

    int spareBits_;
    std::vector<Channel> channels_;
};

// The sums of one OFM pixel of a convolution or a depthwise operation.
void sumWindow(const npu::Operation& operation, const Parameters& parameters, const Canvas<int16_t>& canvas, int y,
               int x, std::vector<int16_t>& patch, std::vector<int32_t>& sums) {
    const npu::Kernel& kernel = operation.arithmetic.kernel;
    const bool depthwise = operation.arithmetic.kind == OpKind::Depthwise;
    const auto depth = static_cast<size_t>(depthwise ? operation.ofmShape.depth : operation.ifmDepth);
    if (depthwise) {
        std::ranges::fill(sums, 0);
    }
    size_t offset = 0;
    for (int row = 0; row < kernel.height; ++row) {
        for (int column = 0; column < kernel.width; ++column, offset += depth) {
            if (depthwise) {
                multiplyAdd(canvas.tap(y, x, row, column), &parameters.weights[offset], depth, sums.data());
            } else {
                std::copy_n(canvas.tap(y, x, row, column), depth, &patch[offset]);
            }
        }
    }
    if (!depthwise) {
        dotProducts(patch.data(), parameters.weights.data(), patch.size(), sums.size(), sums.data());
    }
}

RowFunction convolution(const npu::Operation& operation, const Volume& ifm, const Parameters& parameters) {
    // A 16-bit IFM is summed as its high and its low bytes, so that each sum fits a vector's 32 bits.
    std::vector<Canvas<int16_t>> digits;
    if (bytesOf(operation.arithmetic.ifm.type) == 1) {
        digits.emplace_back(operation, ifm, [](int32_t value) { return value; });
    } else {
        digits.emplace_back(operation, ifm, [](int32_t value) { return value >> 8; });
        digits.emplace_back(operation, ifm, [](int32_t value) { return value & 255; });
    }
    return [&, digits = std::move(digits), scale = Scaler(operation, &parameters)](int y, std::span<int64_t> row) {
        const auto channels = static_cast<size_t>(operation.ofmShape.depth);
        std::vector<int16_t> patch(parameters.channelStride);
        std::vector<int32_t> sums(roundUp(channels, kDotFilterStep));
        std::vector<int32_t> high(sums.size());
        int64_t* pixel = row.data();
        for (int x = 0; x < operation.ofmShape.width; ++x, pixel += channels) {
            if (digits.size() > 1) {
                sumWindow(operation, parameters, digits.front(), y, x, patch, high);
            }
            sumWindow(operation, parameters, digits.back(), y, x, patch, sums);
            for (size_t channel = 0; channel < channels; ++channel) {
                pixel[channel] = scale(int64_t{high[channel]} * 256 + sums[channel], channel);
            }
        }
    };
}

// The taps of a window, along one axis, that are not padding.
std::pair<int, int> realTaps(int start, int taps, int before, int end) {
    return {std::max(before - start, 0), std::min(end - start, taps)};
}

// A padded average divides by the number of real elements, with ties away from zero.
Scale reciprocalOf(int count) {
    const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(count - 1)));
    return {static_cast<uint32_t>((((int64_t{1} << 31) + 1) << bits) / count), 31 + bits};
}

RowFunction pooling(const npu::Operation& operation, const Volume& ifm, const Parameters* parameters) {
    return [&operation, canvas = Canvas<int32_t>(operation, ifm, std::identity()),
            scale = Scaler(operation, parameters)](int y, std::span<int64_t> row) {
        const npu::Kernel& kernel = operation.arithmetic.kernel;
        const npu::Padding& padding = operation.padding;
        const bool isMax = operation.arithmetic.kind == OpKind::MaxPool;
        const auto channels = static_cast<size_t>(operation.ofmShape.depth);
        const auto [top, bottom] =
            realTaps(y * kernel.strideY, kernel.height, padding.top, canvas.height() - padding.bottom);
        std::ranges::fill(row, isMax ? INT32_MIN : 0);
        int64_t* pixel = row.data();
        for (int x = 0; x < operation.ofmShape.width; ++x, pixel += channels) {
            const auto [left, right] =
                realTaps(x * kernel.strideX, kernel.width, padding.left, canvas.width() - padding.right);
            if (top >= bottom || left >= right) {
                fail("cannot-simulate", phrase("a pooling window holds nothing but padding"));
            }
            for (int tapRow = top; tapRow < bottom; ++tapRow) {
                for (int tapColumn = left; tapColumn < right; ++tapColumn) {
                    const int32_t* values = canvas.tap(y, x, tapRow, tapColumn);
                    for (size_t c = 0; c < channels; ++c) {
                        pixel[c] = isMax ? std::max<int64_t>(pixel[c], values[c]) : pixel[c] + values[c];
                    }
                }
            }
            // A maximum cannot rescale, whatever the registers ask for.
            if (isMax) {
                continue;
            }
            const bool divides = padding.any();
            const Scale divisor = divides ? reciprocalOf((bottom - top) * (right - left)) : Scale{};
            for (size_t c = 0; c < channels; ++c) {
                pixel[c] = divides ? applyScale(pixel[c], divisor, operation.arithmetic.rounding) : scale(pixel[c], c);
            }
        }
    };
}

RowFunction reduceSum(const npu::Operation& operation, const Volume& ifm, const Parameters* parameters) {
    const npu::Kernel& kernel = operation.arithmetic.kernel;
    if (operation.ofmShape.depth != 1 || kernel.height != 1 || kernel.width != 1) {
        fail("cannot-simulate", phrase("a sum over the depth is known only for one output channel and a 1x1 kernel"));
    }
    return [&operation, canvas = Canvas<int32_t>(operation, ifm, std::identity()),
            scale = Scaler(operation, parameters)](int y, std::span<int64_t> row) {
        for (size_t x = 0; x < row.size(); ++x) {
            const int32_t* values = canvas.tap(y, static_cast<int>(x), 0, 0);
            row[x] = scale(std::accumulate(values, values + operation.ifmDepth, int64_t{0}), 0);
        }
    };
}

// A + B or A - B, with both brought to one scale.
int64_t scaledSum(const npu::Arithmetic& arithmetic, int64_t a, int64_t b) {
    using Mode = npu::OperandScaling::Mode;
    const npu::OperandScaling& scaling = arithmetic.operandScaling;
    if (scaling.mode == Mode::Both16) {
        a *= scaling.a.multiplier & 0xFFFF;
        b *= scaling.bMultiplier & 0xFFFF;
    } else {
        const int headroom = bytesOf(arithmetic.ifm.type) == 1 ? 20 : 15;
        const Scale scale{scaling.a.multiplier, std::min(scaling.a.shift + headroom, 63)};
        int64_t& scaled = scaling.mode == Mode::A32 ? a : b;
        int64_t& shifted = scaling.mode == Mode::A32 ? b : a;
        scaled = applyScale(scaled << headroom, scale, scaling.rounding);
        shifted <<= headroom - 1;
    }
    return arithmetic.kind == OpKind::Add ? a + b : a - b;
}

int64_t combine(const npu::Arithmetic& arithmetic, int64_t a, int64_t b) {
    const Scale scale = arithmetic.ofmScale.value_or(Scale{});
    const Rounding rounding = arithmetic.rounding;
    switch (arithmetic.kind) {
    case OpKind::Mul:
        return applyScale(a * b, bytesOf(arithmetic.ifm.type) == 4 ? Scale{1, scale.shift} : scale, rounding);
    case OpKind::Min: return std::min(a, b);
    case OpKind::Max: return std::max(a, b);
    case OpKind::LeakyRelu: return a >= 0 ? a : applyScale(a, scale, rounding);
    case OpKind::Abs: return applyScale(std::abs(a), scale, rounding);
    case OpKind::CountLeadingZeros: return std::countl_zero(static_cast<uint32_t>(a));
    case OpKind::ShiftRight: return applyScale(a, {1, static_cast<int>(std::clamp<int64_t>(b, 0, 63))}, rounding);
    case OpKind::ShiftLeft: return a << std::clamp<int64_t>(b, 0, 31);
    default: return applyScale(scaledSum(arithmetic, a, b), scale, rounding);
    }
}

RowFunction elementwise(const npu::Operation& operation, const Volume& ifm, const Memory& memory) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    if (ifm.shape != operation.ofmShape) {
        fail("cannot-simulate", phrase("an elementwise operation is known only without padding and upscaling"));
    }
    Volume ifm2({1, 1, 1});
    if (arithmetic.readsIfm2()) {
        ifm2 = memory.read(operation.ifm2, arithmetic.ifm2.type, operation.ifm2Shape());
    } else {
        ifm2.values[0] = arithmetic.second.scalar.value_or(0);
    }
    return [&arithmetic, &ifm, ifm2 = std::move(ifm2)](int y, std::span<int64_t> row) {
        const int64_t zeroPoint = zeroPointOf(arithmetic.ifm);
        const int64_t zeroPoint2 = zeroPointOf(arithmetic.ifm2);
        const bool reversed = npu::isBinary(arithmetic.kind) && arithmetic.second.reversed;
        const int64_t channelStep = ifm2.shape.depth > 1 ? 1 : 0;
        int64_t* result = row.data();
        for (int x = 0; x < ifm.shape.width; ++x) {
            const int32_t* first = ifm.pixel(y, x);
            const int32_t* second = ifm2.pixel(ifm2.shape.height > 1 ? y : 0, ifm2.shape.width > 1 ? x : 0);
            for (int64_t c = 0; c < ifm.shape.depth; ++c) {
                const int64_t a = first[c] - zeroPoint;
                const int64_t b = second[c * channelStep] - zeroPoint2;
                *result++ = combine(arithmetic, reversed ? b : a, reversed ? a : b);
            }
        }
    };
}

RowFunction rowFunction(const npu::Operation& operation, const Execution& execution, const Memory& memory) {
    const OpKind kind = operation.arithmetic.kind;
    if (npu::isElementwise(kind)) {
        return elementwise(operation, execution.ifm, memory);
    }
    if (npu::hasWeights(kind)) {
        return convolution(operation, execution.ifm, *execution.parameters);
    }
    return (kind == OpKind::ReduceSum ? reduceSum : pooling)(operation, execution.ifm, execution.parameters);
}

} // namespace

Execution execute(const npu::Operation& operation, const npu::Accelerator& accelerator, Memory& memory,
                  ParameterCache& cache) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    Execution execution{memory.read(operation.ifm, arithmetic.ifm.type, operation.ifmShape()),
                        Volume(operation.ofmShape)};
    if (npu::hasWeights(arithmetic.kind) || operation.readsScaleRecords()) {
        execution.parameters = &cache.decode(operation, accelerator, memory);
    }
    const npu::ByteRange table{accelerator.tableAddress(arithmetic.activation.tableSlot), arithmetic.tableBytes()};
    const OutputStage stage(arithmetic, memory.bytes(npu::kShramRegion, table));
    const RowFunction computeRow = rowFunction(operation, execution, memory);

    // Less than this is not worth waking a thread for.
    constexpr size_t kElementsPerTask = 16384;
    const auto rows = static_cast<size_t>(operation.ofmShape.height);
    const size_t rowLength = execution.ofm.values.size() / rows;
    const size_t rowsPerTask = ceilDiv(kElementsPerTask, rowLength);
    parallelFor(ceilDiv(rows, rowsPerTask), [&](size_t task) {
        std::vector<int64_t> row(rowLength);
        for (size_t y = task * rowsPerTask; y < std::min((task + 1) * rowsPerTask, rows); ++y) {
            computeRow(static_cast<int>(y), row);
            stage.finish(row, &execution.ofm.values[y * rowLength]);
        }
    });
    memory.write(operation.ofm, arithmetic.ofm.type, execution.ofm);
    return execution;
}

} // namespace carina::simulate
