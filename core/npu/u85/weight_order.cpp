#include "npu/u85/weight_order.h"
#include "npu/estimator.h"
#include "npu/u85/block.h"

namespace carina::npu::u85 {

StreamOrder::StreamOrder(const Operation& op, const Hardware& hardware)
    : kernel_(op.arithmetic.kernel), streams_(hardware.decoders), outputs_(op.ofmShape.depth),
      blockDepth_(op.block.shape.depth), microDepth_(op.block.microBlock.depth) {
    const bool isWide = bytesOf(op.arithmetic.ifm.type) > 1;
    if (op.arithmetic.kind == OpKind::Depthwise) {
        tapMultiple_ = 10;
        tapGap_ = hardware.macs > 512 ? 6 : isWide || hardware.macs == 512 ? 2 : 0;
        return;
    }
    const bool isSparse = op.arithmetic.weightFormat.isSparse;
    inputs_ = op.ifmDepth;
    inputStep_ = sliceDepth_ = sliceDepthOf(op.arithmetic, op.block, hardware);
    lanes_ = isSparse ? 16 : 8;
    if (op.block.traversal == Traversal::DepthFirst) {
        kernel_.strideY = kernel_.strideX = 1;
        return;
    }
    inputStep_ = isWide && !isSparse ? 8 : 16;
    tapMultiple_ = isWide || isSparse ? 10 : 5;
}

std::size_t StreamOrder::weightsPerStream() const {
    const std::int64_t outputs = std::int64_t{outputs_ / blockDepth_} * roundUp(blockDepth_, microDepth_) +
                                 roundUp(outputs_ % blockDepth_, microDepth_);
    const auto taps =
        static_cast<std::int64_t>(sumOverSubKernels(kernel_, [&](int count) { return paddedTaps(count); }));
    return static_cast<std::size_t>(checkedMultiply(outputs * roundUp(inputs_, inputStep_), taps).value_or(INT64_MAX) /
                                    streams_);
}

std::vector<StreamOrder::Taps> StreamOrder::listSubKernels() const {
    const int height = kSubKernel / kernel_.dilationY;
    const int width = kSubKernel / kernel_.dilationX;
    std::vector<Taps> subKernels;
    for (int left = 0; left < kernel_.width; left += width) {
        for (int top = 0; top < kernel_.height; top += height) {
            subKernels.push_back(
                tapsOf(top, left, std::min(height, kernel_.height - top), std::min(width, kernel_.width - left)));
        }
    }
    return subKernels;
}

// Taps that are a stride apart read neighbouring pixels of one phase, and go in a snake so that each move is one pixel.
StreamOrder::Taps StreamOrder::tapsOf(int top, int left, int rows, int columns) const {
    Taps taps;
    for (int phase = 0; phase < kernel_.strideY * kernel_.strideX; ++phase) {
        for (int y = phase / kernel_.strideX; y < rows; y += kernel_.strideY) {
            const auto rowStart = std::ssize(taps);
            for (int x = phase % kernel_.strideX; x < columns; x += kernel_.strideX) {
                taps.push_back({top + y, left + x});
            }
            if (y / kernel_.strideY % 2 == 1) {
                std::reverse(taps.begin() + rowStart, taps.end());
            }
        }
    }
    Taps padded(static_cast<std::size_t>(paddedTaps(countOf(taps))));
    for (int index = 0; index < countOf(taps); ++index) {
        padded[index + index / tapMultiple_ * tapGap_] = taps[index];
    }
    return padded;
}

} // namespace carina::npu::u85
