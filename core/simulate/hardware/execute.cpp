// The arithmetic of the NPU's operations. Each takes the same path: read the IFM and take off its zero point, upscale,
// pad with zeros, compute, scale, and go through the output stage. Only computing differs, and it is done by rows.

#include "simulate/hardware/execute.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "base/parallel.h"
#include "simulate/hardware/output_stage.h"
#include "simulate/hardware/products.h"
#include "simulate/hardware/rows.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace carina::simulate {
namespace {

using npu::OpKind;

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

bool carriesSums(const npu::Arithmetic& arithmetic) {
    return arithmetic.keepsSums || arithmetic.sumSource != npu::SumSource::Zero;
}

// From an accumulator to a scaled value.
class Scaler {
public:
    // Where sums are carried from one operation to another, only the `last` scaler changes them.
    Scaler(const npu::Operation& operation, const Parameters* parameters, bool last = false)
        : spareBits_(operation.arithmetic.accumulator == npu::Accumulator::Int48   ? 16
                     : operation.arithmetic.accumulator == npu::Accumulator::Int40 ? 24
                                                                                   : 32) {
        const npu::Arithmetic& arithmetic = operation.arithmetic;
        if (carriesSums(arithmetic) && !last) {
            channels_.assign(static_cast<size_t>(operation.ofmShape.depth), {0, {Scale{}, Rounding::Natural}});
            return;
        }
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

int64_t gathered(OpKind kind, int64_t soFar, int64_t value) {
    return kind == OpKind::MaxPool   ? std::max(soFar, value)
           : kind == OpKind::MinPool ? std::min(soFar, value)
                                     : soFar + value;
}

RowFunction pooling(const npu::Operation& operation, const Volume& ifm, const Parameters* parameters) {
    return [&operation, canvas = Canvas<int32_t>(operation, ifm, std::identity()),
            scale = Scaler(operation, parameters)](int y, std::span<int64_t> row) {
        const npu::Kernel& kernel = operation.arithmetic.kernel;
        const npu::Padding& padding = operation.padding;
        const OpKind kind = operation.arithmetic.kind;
        const auto channels = static_cast<size_t>(operation.ofmShape.depth);
        const auto [top, bottom] =
            realTaps(y * kernel.strideY, kernel.height, padding.top, canvas.height() - padding.bottom);
        std::ranges::fill(row, kind == OpKind::MaxPool ? INT32_MIN : kind == OpKind::MinPool ? INT32_MAX : 0);
        int64_t* pixel = row.data();
        for (int x = 0; x < operation.ofmShape.width; ++x, pixel += channels) {
            const auto [left, right] =
                realTaps(x * kernel.strideX, kernel.width, padding.left, canvas.width() - padding.right);
            if ((top >= bottom || left >= right) && kind != OpKind::SumPool && !carriesSums(operation.arithmetic)) {
                fail("cannot-simulate", phrase("a pooling window holds nothing but padding"));
            }
            for (int tapRow = top; tapRow < bottom; ++tapRow) {
                for (int tapColumn = left; tapColumn < right; ++tapColumn) {
                    const int32_t* values = canvas.tap(y, x, tapRow, tapColumn);
                    for (size_t c = 0; c < channels; ++c) {
                        pixel[c] = gathered(kind, pixel[c], values[c]);
                    }
                }
            }
            // An extreme cannot rescale, whatever the registers ask for.
            if (kind == OpKind::MaxPool || kind == OpKind::MinPool) {
                continue;
            }
            if (operation.arithmetic.alwaysDivides) {
                const Scale divisor = reciprocalOf(std::max((bottom - top) * (right - left), 1));
                for (size_t c = 0; c < channels; ++c) {
                    pixel[c] = scale(applyScale(pixel[c], divisor, Rounding::Natural), c);
                }
                continue;
            }
            const bool divides = padding.any() && kind == OpKind::AveragePool;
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

RowFunction argMax(const npu::Operation& operation, const Volume& ifm) {
    return [&operation, canvas = Canvas<int32_t>(operation, ifm, std::identity())](int y, std::span<int64_t> row) {
        const npu::Arithmetic& arithmetic = operation.arithmetic;
        const int width = arithmetic.kernel.width;
        const int depth = operation.ofmShape.depth;
        for (int i = 0; i < std::ssize(row); ++i) {
            const auto valueAt = [&](int tap) { return canvas.tap(y, i / depth, tap / width, tap % width)[i % depth]; };
            const int best = std::ranges::max(std::views::iota(0, arithmetic.kernel.height * width), {}, valueAt);
            row[i] = applyScale(int64_t{best} << npu::kIndexShift, arithmetic.ofmScale.value_or(Scale{}),
                                arithmetic.rounding);
        }
    };
}

RowFunction matrixProduct(const npu::Operation& operation, const Volume& ifm, const Memory& memory) {
    const npu::Operand& weight = operation.arithmetic.ifm2;
    Volume weights = memory.read(operation.ifm2, weight.type, operation.ifm2Shape());
    std::ranges::transform(weights.values, weights.values.begin(),
                           [&](int32_t stored) { return stored - zeroPointOf(weight); });
    return [&operation, weights = std::move(weights), canvas = Canvas<int64_t>(operation, ifm, std::identity()),
            scale = Scaler(operation, nullptr)](int y, std::span<int64_t> row) {
        const int depth = operation.ofmShape.depth;
        for (int i = 0; i < std::ssize(row); ++i) {
            const int64_t* values = canvas.tap(y, i / depth, 0, 0);
            row[i] =
                scale(std::inner_product(values, values + operation.ifmDepth, weights.pixel(0, i % depth), int64_t{0}),
                      i % depth);
        }
    };
}

RowFunction rowFunction(const npu::Operation& operation, const Execution& execution, const Memory& memory) {
    const OpKind kind = operation.arithmetic.kind;
    if (npu::isElementwise(kind)) {
        return elementwise(operation, execution.ifm, memory);
    }
    switch (kind) {
    case OpKind::Convolution:
    case OpKind::Depthwise: return convolution(operation, execution.ifm, *execution.parameters);
    case OpKind::MatrixProduct: return matrixProduct(operation, execution.ifm, memory);
    case OpKind::ReduceSum: return reduceSum(operation, execution.ifm, execution.parameters);
    case OpKind::ArgMax: return argMax(operation, execution.ifm);
    case OpKind::Resize: return resize(operation, execution.ifm);
    case OpKind::PassSums: return [](int, std::span<int64_t> row) { std::ranges::fill(row, 0); };
    default: return pooling(operation, execution.ifm, execution.parameters);
    }
}

// Joins the operation's own sums to those that it starts from, and leaves them in the accumulators.
RowFunction withCarriedSums(const npu::Operation& operation, const Execution& execution, Memory& memory,
                            RowFunction own) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    std::vector<int64_t>& sums = memory.keptSums();
    if (arithmetic.sumSource == npu::SumSource::Ifm2) {
        const Volume loaded = memory.read(operation.ifm2, arithmetic.ifm2.type, operation.ifm2Shape());
        sums.assign(loaded.values.begin(), loaded.values.end());
    }
    if (arithmetic.sumSource != npu::SumSource::Zero && sums.size() != execution.ofm.values.size()) {
        fail("accumulator-keep", phrase("the operation before it has left no sums of this shape"));
    }
    sums.resize(execution.ofm.values.size());
    return [&operation, &sums, own = std::move(own),
            scale = Scaler(operation, execution.parameters, true)](int y, std::span<int64_t> row) {
        own(y, row);
        const npu::Arithmetic& carried = operation.arithmetic;
        int64_t* kept = &sums[y * row.size()];
        for (size_t i = 0; i < row.size(); ++i) {
            kept[i] = carried.sumSource == npu::SumSource::Zero ? row[i] : gathered(carried.kind, kept[i], row[i]);
            row[i] = scale(kept[i], i % operation.ofmShape.depth);
        }
    };
}

// A result in the order in which it is stored.
Volume reordered(const Volume& result, const npu::Operation& operation) {
    const npu::OutputOrder& order = operation.outputOrder;
    const std::array sizes{result.shape.height, result.shape.width, result.shape.depth};
    Volume stored(operation.storedShape());
    for (int index = 0; index < std::ssize(result.values); ++index) {
        std::array at{index / sizes[2] / sizes[1], index / sizes[2] % sizes[1], index % sizes[2]};
        if (order.reversedAxis) {
            at[*order.reversedAxis] = sizes[*order.reversedAxis] - 1 - at[*order.reversedAxis];
        }
        stored.pixel(at[order.axes[0]], at[order.axes[1]])[at[order.axes[2]]] = result.values[index];
    }
    return stored;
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
    RowFunction computeRow = rowFunction(operation, execution, memory);
    if (carriesSums(arithmetic)) {
        computeRow = withCarriedSums(operation, execution, memory, std::move(computeRow));
    }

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
    if (arithmetic.keepsSums) {
        return execution;
    }
    memory.keptSums().clear();
    if (operation.outputOrder == npu::OutputOrder{}) {
        memory.write(operation.ofm, arithmetic.ofm.type, execution.ofm);
    } else {
        memory.write(operation.ofm, arithmetic.ofm.type, reordered(execution.ofm, operation));
    }
    return execution;
}

} // namespace carina::simulate
