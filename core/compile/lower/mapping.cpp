// The NPU sees height, width and channels. Channels must be adjacent in memory, the other two take any stride, and
// only the second operand can be repeated along the channels. Axes beyond these three are merged where all operands
// allow it, and looped over otherwise.

#include "compile/lower/mapping.h"
#include "compile/ir/tuning.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

enum Slot : uint8_t { kOutput, kFirst, kSecond };
using BySlot = std::array<int64_t, 3>;

// One axis of all operands at once.
struct SharedAxis {
    int64_t size = 1;
    BySlot strides{};

    [[nodiscard]] bool encloses(const SharedAxis& inner) const { return strides == inner.times(inner.size); }
    [[nodiscard]] BySlot times(int64_t count) const {
        return {strides[kOutput] * count, strides[kFirst] * count, strides[kSecond] * count};
    }
};

BySlot advanced(BySlot offsets, const SharedAxis& axis, int64_t count) {
    const BySlot step = axis.times(count);
    return {offsets[kOutput] + step[kOutput], offsets[kFirst] + step[kFirst], offsets[kSecond] + step[kSecond]};
}

// The second operand is never walked backwards, and the others only along one axis, if the other advances.
bool areWalkable(const SharedAxis& height, const SharedAxis& width) {
    return std::ranges::all_of(std::array{kOutput, kFirst, kSecond}, [&](Slot slot) {
        const auto step = [slot](const SharedAxis& axis) { return axis.size > 1 ? axis.strides[slot] : 1; };
        const auto [least, most] = std::minmax({step(height), step(width)});
        return least >= 0 || (slot != kSecond && most > 0);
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
        const double cost =
            padded * (1 + tuning::kRowOverheadElements / static_cast<double>(width * depth)) *
            (1 + std::abs(static_cast<double>(width - tuning::kBestFreeWidth)) / tuning::kFreeWidthTolerance);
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
        for (size_t slot = 0; slot < operands.size() && operands[slot] != nullptr; ++slot) {
            buffers_[slot] = operands[slot]->buffer;
            offsets_[slot] = operands[slot]->offset;
            for (size_t i = 0; i < outer_.size(); ++i) {
                outer_[i].size = operands[slot]->axes[i].size;
                outer_[i].strides[slot] = operands[slot]->axes[i].strideBytes;
            }
        }
        std::erase_if(outer_, [](const SharedAxis& axis) { return axis.size == 1; });
        std::stable_sort(outer_.begin(), outer_.end(), [](const SharedAxis& a, const SharedAxis& b) {
            return std::abs(a.strides[kOutput]) > std::abs(b.strides[kOutput]);
        });
    }

    void emitElementwise() {
        const int64_t inputBytes = bytesOf(pass_.arithmetic.ifm.type);
        const bool hasSecond = buffers_[kSecond] != kNone;
        channels_.strides = {bytesOf(pass_.arithmetic.ofm.type), inputBytes, hasSecond ? inputBytes : 0};
        if (!outer_.empty()) {
            const BySlot& inner = outer_.back().strides;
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
    static constexpr int64_t kLongestPlainPixel = 256; // its channels stay channels, so that dead ones can be found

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
        for (const Slot slot : {kFirst, kOutput, kSecond}) {
            const int64_t strideBytes = pixels.strides[slot];
            const int64_t rowBytes = strideBytes > 0 ? writer_.rowBytes(buffers_[slot]) : 0;
            if (rowBytes > 0 && rowBytes % strideBytes == 0 && pixels.size % (rowBytes / strideBytes) == 0) {
                return rowBytes / strideBytes;
            }
        }
        return freeWidth(pixels.size, channels_.size);
    }

    // Few channels or one column leave most of a micro-block idle, so such rows are cut into other pixels.
    void recutRows() {
        SharedAxis& width = outer_.back();
        const bool isOnePixel =
            width.size == 1 && (outer_.end() - 2)->size == 1 && channels_.size <= kLongestPlainPixel;
        if (isOnePixel || (width.size > 1 && !width.encloses(channels_))) {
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

    void emitFrom(size_t level, const BySlot& offsets) {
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

    void emitOne(const BySlot& offsets, npu::Shape3 shape) {
        const auto viewOf = [&](Slot slot) {
            return View{buffers_[slot], offsets[slot], shape, (outer_.end() - 2)->strides[slot],
                        outer_.back().strides[slot]};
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
    BySlot offsets_{};
    std::vector<SharedAxis> outer_;
    SharedAxis channels_;
    int64_t inputDepth_ = 0; // where it is not the output's
};

} // namespace

void mapElementwise(PassWriter& writer, Pass pass, const Array& output, const Array& first, const Array* second) {
    Mapping(writer, std::move(pass), {&output, &first, second}, output.rank()).emitElementwise();
}

void mapPerPixel(PassWriter& writer, Pass pass, const Array& output, const Array& input) {
    Mapping(writer, std::move(pass), {&output, &input, nullptr}, output.rank() - 1)
        .emitPerPixel(output.size(-1), input.size(-1));
}

} // namespace carina::compile::lowering
