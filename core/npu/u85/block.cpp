#include "npu/u85/block.h"
#include "base/arithmetic.h"
#include "npu/block_search.h"
#include "npu/u85/rates.h"

#include <algorithm>

namespace carina::npu::u85 {
namespace {

bool isConvolution(OpKind kind) {
    return kind == OpKind::Convolution || kind == OpKind::MatrixProduct;
}

// The input buffer is given out in units of one size, which hold the fewer pixels the deeper those are. The depth is
// in bytes.
Shape3 inputUnit(int pixelBytes, Shape3 microBlock, const Hardware& hardware) {
    const int depth = pixelBytes <= 16 ? 16 : pixelBytes <= 32 || hardware.macs == 128 ? 32 : 64;
    const int unitBytes = hardware.macs == 128 ? 32 : std::max(hardware.macs, 512) / 8;
    const int pixels = unitBytes / depth;
    const bool isFlat = pixels < 4 || (pixels == 4 && microBlock.height == 1 && microBlock.width == 4);
    const int height = isFlat ? 1 : pixels == 16 ? 4 : 2;
    return {height, pixels / height, depth};
}

} // namespace

std::vector<Shape3> microBlocksFor(const Arithmetic& arithmetic, Traversal traversal, const Hardware& hardware) {
    const OpKind kind = arithmetic.kind;
    const int bytes = bytesOf(arithmetic.ifm.type);
    bool takesShallow = true;
    bool takesDeep = true;
    if (hardware.macs > 512) {
        takesShallow = kind != OpKind::MatrixProduct;
        takesDeep = isConvolution(kind);
    } else if (hardware.macs < 512 && kind != OpKind::Resize) {
        const Kernel& kernel = arithmetic.kernel;
        takesShallow = bytes > 1 || sumsChannels(kind);
        takesDeep = !takesShallow || (kind == OpKind::Convolution && bytes == 2 && kernel.height * kernel.width == 1 &&
                                      traversal == Traversal::DepthFirst);
    }
    const bool takesAny = isElementwise(kind) || (kind == OpKind::PassSums && arithmetic.keepsSums);
    std::vector<Shape3> allowed;
    std::ranges::copy_if(hardware.microBlocks, std::back_inserter(allowed), [&](Shape3 micro) {
        return takesAny || (micro.depth == hardware.microBlocks.front().depth ? takesShallow : takesDeep);
    });
    return allowed;
}

int sliceDepthOf(const Arithmetic& arithmetic, const BlockConfig& block, const Hardware& hardware) {
    const int bytes = bytesOf(arithmetic.ifm.type);
    if (!sumsChannels(arithmetic.kind)) {
        return 0;
    }
    if (block.traversal == Traversal::PartKernelFirst) {
        return 16;
    }
    if (arithmetic.weightFormat.isSparse) {
        return bytes == 1 ? 128 : 64;
    }
    return bytes == 4 || (hardware.macs < 512 && block.microBlock.depth == 16) ? 32 : 64;
}

int accumulatorBytes(const Arithmetic& arithmetic, Shape3 block) {
    return block.height * block.width * roundUp(block.depth, kBrickDepth) *
           (arithmetic.accumulator == Accumulator::Int32 ? 4 : 8);
}

std::int64_t inputBytes(const Operation& op, const BlockConfig& block, const Hardware& hardware,
                        std::optional<Shape3> stored) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const bool sums = sumsChannels(arithmetic.kind);
    const int bytes = bytesOf(arithmetic.ifm.type);
    const Shape3 unit = inputUnit((sums ? block.sliceDepth : block.shape.depth) * bytes, block.microBlock, hardware);
    const auto reach = [&](int outputs, int stride, int window) {
        const int positions = (outputs - 1) * stride + std::min(window, kSubKernel);
        return arithmetic.upscale == Upscale::None
                   ? positions
                   : ceilDiv(positions + (arithmetic.upscale == Upscale::Nearest ? 1 : 0), 2);
    };
    const Shape3 most = stored.value_or(Shape3{kMaxExtent, kMaxExtent, kMaxExtent});
    return Shape3{
        roundUp(std::min(reach(block.shape.height, kernel.strideY, kernel.dilatedHeight()), most.height), unit.height),
        roundUp(std::min(reach(block.shape.width, kernel.strideX, kernel.dilatedWidth()), most.width), unit.width),
        roundUp(std::min(sums ? std::min(block.sliceDepth, op.ifmDepth) : block.shape.depth, most.depth) * bytes,
                unit.depth)}
        .elements();
}

bool fitsWell(const Operation& op, const BlockConfig& block, const Hardware& hardware) {
    const int copies = isConvolution(op.arithmetic.kind) ? 2 : 1;
    if (copies * accumulatorBytes(op.arithmetic, block.shape) > hardware.accumulatorBytes) {
        return false;
    }
    const std::int64_t needed = inputBytes(op, block, hardware);
    if (needed * copies <= hardware.inputBufferBytes || needed > hardware.inputBufferBytes) {
        return needed <= hardware.inputBufferBytes;
    }
    // Once will do if no block fits twice.
    BlockConfig least = block;
    least.shape = block.microBlock;
    return copies * inputBytes(op, least, hardware) > hardware.inputBufferBytes;
}

// The input pixels under a block wait in a sixth of the chaining RAM.
int widestResizeBlock(const Arithmetic& arithmetic, const Hardware& hardware) {
    const int pixels = hardware.chainingBytes() / 6 / (kBrickDepth * bytesOf(arithmetic.ifm.type));
    const ResizeAxis& across = arithmetic.resize.x;
    return std::max(ceilDiv(std::max(pixels - 2, 0) * across.unit + 1, std::max(across.step, 1)), 1);
}

Shape3 largestBlock(const OutputOrder& order) {
    const bool movesDepth = order.axes[2] != 2;
    return {kMaxBlock.height, kMaxBlock.width,
            order.reversedAxis == 2 ? kBrickDepth
            : movesDepth            ? kMaxBlock.width
                                    : kMaxBlock.depth};
}

BlockConfig chooseBlock(const Operation& op, const Target& target, std::optional<WeightOrder> order) {
    const Hardware& hardware = hardwareOf(target.accelerator);
    const Arithmetic& arithmetic = op.arithmetic;
    if (arithmetic.kind == OpKind::Resize) {
        const int width = std::min({widestResizeBlock(arithmetic, hardware), op.ofmShape.width, kMaxBlock.width});
        return {.shape = {1, width, kBrickDepth}, .microBlock = hardware.microBlocks.front()};
    }
    std::vector<BlockSearch::Way> ways;
    for (const Traversal traversal : {Traversal::DepthFirst, Traversal::PartKernelFirst}) {
        if (traversal == Traversal::PartKernelFirst && arithmetic.kind != OpKind::Convolution) {
            continue;
        }
        for (const Shape3 micro : microBlocksFor(arithmetic, traversal, hardware)) {
            if (order && (order->traversal != traversal || order->microDepth != micro.depth)) {
                continue;
            }
            BlockConfig block{.traversal = traversal, .microBlock = micro};
            block.sliceDepth = sliceDepthOf(arithmetic, block, hardware);
            ways.push_back({block, Estimator(op, target, ratesOf(op, block, hardware)), micro, micro.depth});
            // The output stage alone sets an elementwise operation's pace, whatever its micro-block.
            if (isElementwise(arithmetic.kind)) {
                break;
            }
        }
    }
    const auto fits = [&](const BlockConfig& block) {
        // No buffer limits an elementwise block, but a small one lets the next operation start sooner.
        return isElementwise(arithmetic.kind) ? accumulatorBytes(arithmetic, block.shape) <= hardware.accumulatorBytes
                                              : fitsWell(op, block, hardware);
    };
    return BlockSearch(op, largestBlock(op.outputOrder), fits).fastest(ways, order);
}

} // namespace carina::npu::u85
