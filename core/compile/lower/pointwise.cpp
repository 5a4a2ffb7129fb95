// The NPU sees height, width and channels. Channels must be adjacent in memory, the other two take any stride, and
// only the second operand can be repeated along the channels. Axes beyond these three are merged where all operands
// allow it, and looped over otherwise.

#include "compile/lower/pointwise.h"

#include "compile/lower/movement.h"
#include "compile/place/rules.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

enum Role : uint8_t { kOutput, kFirst, kSecond };
using ByRole = std::array<int64_t, 3>;

// One axis of all operands at once.
struct SharedAxis {
    int64_t size = 1;
    ByRole strides{};

    [[nodiscard]] bool encloses(const SharedAxis& inner) const { return strides == inner.times(inner.size); }
    [[nodiscard]] ByRole times(int64_t count) const {
        return {strides[kOutput] * count, strides[kFirst] * count, strides[kSecond] * count};
    }
};

ByRole advanced(ByRole offsets, const SharedAxis& axis, int64_t count) {
    const ByRole step = axis.times(count);
    return {offsets[kOutput] + step[kOutput], offsets[kFirst] + step[kFirst], offsets[kSecond] + step[kSecond]};
}

// The second operand is never walked backwards, and the others only along one axis, if the other advances.
bool areWalkable(const SharedAxis& height, const SharedAxis& width) {
    return std::ranges::all_of(std::array{kOutput, kFirst, kSecond}, [&](Role role) {
        const auto step = [role](const SharedAxis& axis) { return axis.size > 1 ? axis.strides[role] : 1; };
        const auto [least, most] = std::minmax({step(height), step(width)});
        return least >= 0 || (role != kSecond && most > 0);
    });
}

// The elements that the hardware works on for a row, which it rounds up to micro-blocks.
int64_t paddedRow(int64_t width, int64_t depth) {
    return roundUp(width, 2) * roundUp(depth, 8);
}

// The depth that cuts `count` adjacent elements into pixels with the least waste. Up to a brick, pixels are written
// in long bursts.
int64_t bestDepth(int64_t count) {
    const auto cost = [count](int64_t depth) {
        return paddedRow(count / depth, depth) * (depth > npu::kBrickDepth ? 3 : 2);
    };
    int64_t best = count;
    for (int64_t depth = 4; depth <= std::min<int64_t>(count, 64); ++depth) {
        best = count % depth == 0 && cost(depth) <= cost(best) ? depth : best;
    }
    return best;
}

// A width for `pixels` that come in no rows: little waste, and short rows for the scheduler to stripe.
int64_t freeWidth(int64_t pixels, int64_t depth) {
    int64_t best = 1;
    double leastCost = 0;
    for (int64_t width = 1; width <= std::min<int64_t>(pixels, 64); ++width) {
        if (pixels % width != 0) {
            continue;
        }
        const int64_t height = pixels / width;
        const auto padded = static_cast<double>(roundUp(width, 2) * (height == 1 ? 1 : roundUp(height, 2)));
        const double cost = padded * (1 + 8 / static_cast<double>(width * depth)) *
                            (1 + std::abs(static_cast<double>(width - 8)) / 256);
        if (width == 1 || cost < leastCost) {
            best = width;
            leastCost = cost;
        }
    }
    return best;
}

class Mapping {
public:
    // The first `axisCount` axes of the operands have the same sizes.
    Mapping(PassWriter& writer, Pass pass, const std::array<const Array*, 3>& operands, int axisCount)
        : writer_(writer), pass_(std::move(pass)) {
        outer_.resize(static_cast<size_t>(axisCount));
        for (size_t role = 0; role < operands.size() && operands[role] != nullptr; ++role) {
            buffers_[role] = operands[role]->buffer;
            offsets_[role] = operands[role]->offset;
            for (size_t i = 0; i < outer_.size(); ++i) {
                outer_[i].size = operands[role]->axes[i].size;
                outer_[i].strides[role] = operands[role]->axes[i].strideBytes;
            }
        }
        std::erase_if(outer_, [](const SharedAxis& axis) { return axis.size == 1; });
        std::stable_sort(outer_.begin(), outer_.end(), [](const SharedAxis& a, const SharedAxis& b) {
            return std::abs(a.strides[kOutput]) > std::abs(b.strides[kOutput]);
        });
    }

    void emitElementwise() {
        const int64_t inputBytes = npu::bytesOf(pass_.arithmetic.ifm.type);
        const bool hasSecond = buffers_[kSecond] != kNone;
        channels_.strides = {npu::bytesOf(pass_.arithmetic.ofm.type), inputBytes, hasSecond ? inputBytes : 0};
        if (!outer_.empty()) {
            const ByRole& inner = outer_.back().strides;
            if (inner[kOutput] == channels_.strides[kOutput] && inner[kFirst] == inputBytes &&
                (inner[kSecond] == inputBytes || inner[kSecond] == 0)) {
                channels_ = outer_.back();
                outer_.pop_back();
            }
        }
        mergeOuterAxes();
        if (outer_.size() > 2 && outer_.back().encloses(channels_)) {
            channels_.size *= outer_.back().size;
            outer_.pop_back();
        }
        if (outer_.empty() && channels_.size > kLongestSingleRow) {
            const int64_t depth = bestDepth(channels_.size);
            outer_.push_back({channels_.size / depth, channels_.times(depth)});
            channels_.size = depth;
        }
        formRows();
        recutRows();
        orientRows();
        emitFrom(0, offsets_);
    }

    void emitPerPixel(int64_t outputDepth, int64_t inputDepth) {
        channels_.size = outputDepth;
        inputDepth_ = inputDepth;
        mergeOuterAxes();
        formRows();
        orientRows();
        emitFrom(0, offsets_);
    }

private:
    static constexpr int64_t kLongestSingleRow = 4096;

    void mergeOuterAxes() {
        for (size_t i = 0; outer_.size() > 2 && i + 1 < outer_.size();) {
            if (outer_[i].encloses(outer_[i + 1])) {
                outer_[i + 1].size *= outer_[i].size;
                outer_.erase(outer_.begin() + static_cast<ptrdiff_t>(i));
            } else {
                ++i;
            }
        }
    }

    // Leaves the loops first, then the height and the width.
    void formRows() {
        if (outer_.empty()) {
            outer_.resize(2);
        } else if (outer_.size() == 1) {
            const SharedAxis pixels = outer_[0];
            const int64_t width = widthFor(pixels);
            outer_ = {{pixels.size / width, pixels.times(width)}, {width, pixels.strides}};
        }
        for (auto loop = outer_.begin(); outer_.end() - loop > 2; ++loop) {
            const auto shortest = std::min_element(
                loop, outer_.end(), [](const SharedAxis& a, const SharedAxis& b) { return a.size < b.size; });
            std::rotate(loop, shortest, shortest + 1);
        }
    }

    [[nodiscard]] int64_t widthFor(const SharedAxis& pixels) const {
        for (const Role role : {kFirst, kOutput, kSecond}) {
            const int64_t strideBytes = pixels.strides[role];
            const int64_t rowBytes = strideBytes > 0 ? writer_.rowBytes(buffers_[role]) : 0;
            if (rowBytes > 0 && rowBytes % strideBytes == 0 && pixels.size % (rowBytes / strideBytes) == 0) {
                return rowBytes / strideBytes;
            }
        }
        return freeWidth(pixels.size, channels_.size);
    }

    // Few channels or one column leave most of a micro-block idle, so such rows are cut into other pixels.
    void recutRows() {
        SharedAxis& width = outer_.back();
        if (width.size > 1 && !width.encloses(channels_)) {
            return;
        }
        const int64_t count = width.size * channels_.size;
        const int64_t padded = paddedRow(width.size, channels_.size);
        const int64_t depth = 2 * padded >= 3 * count ? bestDepth(count) : channels_.size;
        if (2 * padded >= 3 * paddedRow(count / depth, depth)) {
            width = {count / depth, channels_.times(depth)};
            channels_.size = depth;
        }
    }

    // With no window, either axis may be walked from its end. If no way round has a precedent, each row is a pass.
    void orientRows() {
        SharedAxis& height = *(outer_.end() - 2);
        SharedAxis& width = outer_.back();
        for (SharedAxis* next : {&height, &width, &height, &width}) {
            if (areWalkable(height, width)) {
                return;
            }
            offsets_ = advanced(offsets_, *next, next->size - 1);
            next->strides = next->times(-1);
        }
        outer_.insert(outer_.end() - 1, SharedAxis{});
        orientRows();
    }

    void emitFrom(size_t level, const ByRole& offsets) {
        if (level + 2 < outer_.size()) {
            for (int64_t i = 0; i < outer_[level].size; ++i) {
                emitFrom(level + 1, advanced(offsets, outer_[level], i));
            }
            return;
        }
        const SharedAxis& height = outer_[level];
        const SharedAxis& width = outer_[level + 1];
        const auto piece = [](int64_t rest) { return static_cast<int>(std::min<int64_t>(rest, npu::kMaxExtent)); };
        for (int64_t y = 0; y < height.size; y += npu::kMaxExtent) {
            for (int64_t x = 0; x < width.size; x += npu::kMaxExtent) {
                for (int64_t c = 0; c < channels_.size; c += npu::kMaxExtent) {
                    emitOne(advanced(advanced(advanced(offsets, height, y), width, x), channels_, c),
                            {piece(height.size - y), piece(width.size - x), piece(channels_.size - c)});
                }
            }
        }
    }

    void emitOne(const ByRole& offsets, npu::Shape3 shape) {
        const auto viewOf = [&](Role role) {
            return View{buffers_[role], offsets[role], shape, (outer_.end() - 2)->strides[role],
                        outer_.back().strides[role]};
        };
        Pass pass = pass_;
        pass.ofm = viewOf(kOutput);
        pass.ifm = viewOf(kFirst);
        if (inputDepth_ > 0) {
            pass.ifm.shape.depth = static_cast<int>(inputDepth_);
        }
        if (buffers_[kSecond] != kNone) {
            pass.ifm2 = viewOf(kSecond);
            const auto broadcast = [](int& size, int64_t strideBytes) {
                return strideBytes == 0 && std::exchange(size, 1) > 1;
            };
            npu::SecondOperand& second = pass.arithmetic.second;
            second.broadcastHeight = broadcast(pass.ifm2.shape.height, pass.ifm2.strideY);
            second.broadcastWidth = broadcast(pass.ifm2.shape.width, pass.ifm2.strideX);
            second.broadcastDepth = broadcast(pass.ifm2.shape.depth, channels_.strides[kSecond]);
        }
        writer_.add(std::move(pass));
    }

    PassWriter& writer_;
    Pass pass_;
    std::array<int, 3> buffers_{kNone, kNone, kNone};
    ByRole offsets_{};
    std::vector<SharedAxis> outer_;
    SharedAxis channels_;
    int64_t inputDepth_ = 0; // where it is not the output's
};

// Whether `a` makes the better second operand.
bool shouldReverse(const Array& a, const Array& b) {
    for (int axis = a.rank() - 1; axis >= 0; --axis) {
        if (a.size(axis) > 1) {
            const bool aRepeats = a.axis(axis).strideBytes == 0;
            if (aRepeats != (b.axis(axis).strideBytes == 0)) {
                return aRepeats;
            }
            break;
        }
    }
    return a.storedCount() < b.storedCount();
}

bool isCommutative(OpKind kind) {
    return kind == OpKind::Add || kind == OpKind::Mul || kind == OpKind::Min || kind == OpKind::Max;
}

// The scaling for the same operands in the other order.
npu::OperandScaling swapped(npu::OperandScaling scaling) {
    using Mode = npu::OperandScaling::Mode;
    if (scaling.mode == Mode::Both16) {
        std::swap(scaling.a.multiplier, scaling.bMultiplier);
    } else {
        scaling.mode = scaling.mode == Mode::A32 ? Mode::B32 : Mode::A32;
    }
    return scaling;
}

// Whether the hardware's own swap of the operands has a precedent.
bool isReversible(const Formula& formula) {
    const npu::OperandScaling& scaling = formula.operands;
    const bool hasOwnScales =
        scaling.mode == npu::OperandScaling::Mode::Both16 && scaling.a.multiplier != scaling.bMultiplier;
    return formula.kind != OpKind::ShiftRight && !hasOwnScales;
}

bool isUnscaled(npu::Scale scale) {
    return scale.shift < 32 && scale.multiplier == 1U << scale.shift;
}

// By way of 32 bits, where a subtraction takes the zero point off, and a product applies the multiplier.
void rescaleAsWords(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    const bool onlyWidens = output.type == ElementType::Int32 && isUnscaled(formula.scale);
    const Array words = onlyWidens ? output : writer.temporary(output.sizes(), ElementType::Int32);
    apply(writer, {.kind = OpKind::Sub}, words, input.raw(), writer.scalar(input.zeroPoint, input.type));
    if (!onlyWidens) {
        formula.kind = OpKind::Mul;
        const Array multiplier = writer.scalar(std::exchange(formula.scale.multiplier, 1), ElementType::Int32);
        apply(writer, formula, output, words, multiplier);
    }
}

// A sum of 32-bit input has a precedent only into 32 bits and into INT8. A shift by nothing narrows it to the others.
void sumAndNarrow(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    const Formula narrowing{.kind = OpKind::ShiftRight, .clamp = std::exchange(formula.clamp, std::nullopt)};
    const Array sums = writer.temporary(output.sizes(), ElementType::Int32);
    applyPerPixel(writer, formula, sums, input);
    apply(writer, narrowing, output, sums, writer.scalar(0, ElementType::Int32));
}

} // namespace

bool swapsOperands(const PassWriter& writer, const Array& output, const Array& a, const Array& b) {
    const Array first = a.broadcastTo(output.sizes());
    const Array second = b.broadcastTo(output.sizes());
    return !writer.scalarValue(second) && (writer.scalarValue(first) || shouldReverse(first, second));
}

void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a) {
    const Array input = a.broadcastTo(output.sizes());
    Mapping(writer, PassWriter::prepare(formula, output, input), {&output, &input, nullptr}, output.rank())
        .emitElementwise();
}

void apply(PassWriter& writer, const Formula& formula, const Array& output, const Array& a, const Array& b) {
    expect(a.type == b.type, "the operands of an elementwise pass have one type");
    const Sizes sizes = output.sizes();
    Array first = a.broadcastTo(sizes);
    Array second = b.broadcastTo(sizes);
    const bool commutes = isCommutative(formula.kind);
    const bool swaps = (commutes || isReversible(formula)) && swapsOperands(writer, output, a, b);
    if (swaps) {
        std::swap(first, second);
    }
    Pass pass = PassWriter::prepare(formula, output, first);
    pass.arithmetic.ifm2 = {second.type, second.zeroPoint};
    pass.arithmetic.second.reversed = swaps && !commutes;
    if (swaps && commutes) {
        pass.arithmetic.operandScaling = swapped(formula.operands);
    }
    if (second.elementBytes() < 4) {
        pass.arithmetic.second.scalar = writer.scalarValue(second);
    }
    const Array* inMemory = pass.arithmetic.readsIfm2() ? &second : nullptr;
    Mapping(writer, std::move(pass), {&output, &first, inMemory}, output.rank()).emitElementwise();
}

Array computed(PassWriter& writer, const Formula& formula, ElementType type, const Array& a, const Array& b) {
    Array result = writer.temporary(commonSizes(a, b), type);
    apply(writer, formula, result, a, b);
    return result;
}

void applyPerPixel(PassWriter& writer, const Formula& formula, const Array& output, const Array& input) {
    const int64_t depth = std::max(input.size(-1), output.size(-1));
    if (depth > npu::kMaxExtent) {
        refuse(Rule::AxisLength, depth);
    }
    if (input.type == ElementType::Int32 && output.type != ElementType::Int32 && output.type != ElementType::Int8) {
        sumAndNarrow(writer, formula, output, input);
        return;
    }
    if (!output.hasAdjacentChannels()) {
        const Array gathered = writer.temporaryLike(output);
        applyPerPixel(writer, formula, gathered, input);
        copy(writer, output, gathered);
        return;
    }
    Sizes sizes = output.sizes();
    sizes.back() = input.size(-1);
    const Array source = withAdjacentChannels(writer, input).broadcastTo(sizes);
    Mapping(writer, PassWriter::prepare(formula, output, source), {&output, &source, nullptr}, output.rank() - 1)
        .emitPerPixel(output.size(-1), input.size(-1));
}

void rescale(PassWriter& writer, Formula formula, const Array& output, const Array& input) {
    // Pooling has no precedent for these.
    if ((output.type == ElementType::Int32 && input.type != ElementType::Int8) ||
        (input.type == ElementType::Int16 && input.zeroPoint != 0)) {
        rescaleAsWords(writer, formula, output, input);
        return;
    }
    // A pooling of one element is faster than any elementwise operation, and a maximum is the fastest.
    const bool onlyMoves =
        isUnscaled(formula.scale) && input.type == output.type && input.zeroPoint == output.zeroPoint;
    formula.kind = onlyMoves ? OpKind::MaxPool : OpKind::AveragePool;
    apply(writer, formula, output, input);
}

} // namespace carina::compile::lowering
